"""A move as a player meets it: where to look, why, and what to draw."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from flowlink._board.board import graph
from flowlink._board.graph import Cell, Link, Path
from flowlink._coach.propagation.position import NO_PAIR, Position
from flowlink._coach.table import TECHNIQUES, Technique
from flowlink._coach.techniques.choice import is_long
from flowlink._coach.techniques.ground import colours, strokes
from flowlink._coach.techniques.plans import Plan
from flowlink._coach.telling.pictures import Mark, pair_or_none, picture_of
from flowlink._coach.telling.voice import Voice
from flowlink._coach.telling.wording import action, each_case, reason
from flowlink._coach.telling.words import route

NOTES = {
    "fill": "The solver proved that this puzzle fills the board.",
    "tight": "The solver proved that no pipe here runs alongside itself.",
}
_BOTH_NOTES = "The solver proved that this puzzle fills the board, and that no pipe runs alongside itself."
_RULE_OF_THUMB = "A rule of thumb, not a proof. The solver confirms it here."


class Draw(NamedTuple):
    cells: Path
    pair: int | None  # None while the stroke touches no dot


class Speech(NamedTuple):
    """A move's three stages with coordinates."""

    where: str
    why: str
    action: str


@dataclass(frozen=True)
class Move:
    """One idea: a named `technique`, the `text` that says why, and the links that it turns `on`.

    `where`, `text` and `action` point at the marks of `picture`; `spoken` gives coordinates instead. A move
    that is not `proven` is a rule of thumb, or is taken from a solution.
    """

    technique: str
    where: str
    text: str
    action: str
    proven: bool
    assumes: tuple[str, ...]  # what the solver proved and the reason uses: "fill", "tight"
    pair: int | None
    focus: Cell
    picture: tuple[Mark, ...] = field(compare=False)
    _speech: Speech = field(repr=False)
    draws: tuple[Draw, ...] = ()
    off: tuple[Link, ...] = ()
    long: bool = False  # a what-if that is too long to hold in the head
    cases: tuple[str, ...] = ()  # a sentence for each supposition in the picture, if there are several

    @property
    def title(self) -> str:
        return TECHNIQUES[self.technique].title

    @property
    def on(self) -> tuple[Link, ...]:
        return tuple(link for draw in self.draws for link in pairwise(draw.cells))

    @property
    def spoken(self) -> str:
        return f"{self._speech.why} {self._speech.action}"

    @property
    def note(self) -> str:
        """The small print: what the move rests on, beyond the rules of the game."""
        if self.technique == Technique.HUG_THE_WALL.label:
            return _RULE_OF_THUMB
        return _BOTH_NOTES if self.assumes[1:] else "".join(NOTES[premise] for premise in self.assumes)

    def to_json(self) -> dict[str, Any]:
        """The move as a JSON object."""
        words = ("technique", "title", "where", "text", "action", "spoken", "note", "proven", "long", "pair")
        return {
            **{key: getattr(self, key) for key in words},
            **{key: [[list(a), list(b)] for a, b in getattr(self, key)] for key in ("on", "off")},
            "assumes": list(self.assumes),
            "cases": list(self.cases),
            "focus": list(self.focus),
            "draws": [{"cells": [list(cell) for cell in cells], "pair": pair} for cells, pair in self.draws],
            "picture": list(self.picture),
        }


def speech(move: Move) -> Speech:
    return move._speech


def premises(position: Position, plan: Plan, *, fill_is_proven: bool) -> tuple[str, ...]:
    """What the solver had to prove for a move's reason to hold. In doubt a premise is named."""
    if plan.technique in (Technique.HUG_THE_WALL, Technique.REVEAL):
        return ()
    kinds = {one.technique for one in plan.inferences}
    tight = Technique.NO_U_TURN in kinds or (position.tight and bool(plan.cases))
    fill = fill_is_proven and plan.technique != Technique.FORCED_RUN
    return ("fill",) * fill + ("tight",) * tight


def told(position: Position, plan: Plan, *, fill_is_proven: bool = False) -> Move:
    """A plan in words and marks. `fill_is_proven` if the board has no fill rule, and the position has."""
    board, net, start = position.board, graph(position.board), plan.starts[0]
    pointing, speaking = Voice(position, spoken=False), Voice(position, spoken=True)
    after = position.copy()
    plan.apply(after)
    pairs = colours(after)
    runs = strokes(position, plan.links, [*plan.starts, *position.heads()])
    routes = (
        f"From {speaking.place(nodes[0])}, take "
        f"{'a pipe' if pairs[nodes[0]] == NO_PAIR else speaking.pair(pairs[nodes[0]])} "
        f"{route(board, net.path_of(nodes))}."
        for nodes in runs
    )
    refuted = [case.supposition.on[0] for case in plan.cases if len(case.supposition.on) == 1]
    return Move(
        plan.technique.label,
        f"Look at {pointing.spot(start)}.",
        reason(pointing, plan),
        action(pointing, after, runs, plan),
        plan.technique not in (Technique.HUG_THE_WALL, Technique.REVEAL),
        premises(position, plan, fill_is_proven=fill_is_proven),
        pair_or_none(position.pair[start]),
        net.cells[start],
        tuple(picture_of(position, plan)),
        Speech(f"Look at {speaking.spot(start)}.", reason(speaking, plan), " ".join(routes)),
        tuple(Draw(net.path_of(nodes), pair_or_none(pairs[nodes[0]])) for nodes in runs),
        tuple((net.cells[u], net.cells[v]) for u, v in map(position.links.__getitem__, refuted)),
        is_long(plan.cases),
        each_case(position, plan),
    )
