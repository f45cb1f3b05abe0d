"""A move as a player meets it: where to look, why, and what to draw."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from flowlink._board.board import graph
from flowlink._board.graph import Cell, Link, Path
from flowlink._coach.propagation.position import NO_PAIR, Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.choice import is_long
from flowlink._coach.techniques.ground import colour_of, is_joined, strokes
from flowlink._coach.techniques.plans import Plan
from flowlink._coach.telling.arguments import steps_of
from flowlink._coach.telling.marks import Mark, pair_or_none
from flowlink._coach.telling.reasons import action, each_case, reason
from flowlink._coach.telling.story import Step
from flowlink._coach.telling.voice import Voice
from flowlink._words import English, Message, plain, sentences, worded


class Draw(NamedTuple):
    cells: Path
    pair: int | None  # None while the stroke touches no dot


class Speech(NamedTuple):
    """A move's three stages, in one voice."""

    where: Message
    why: Message
    action: Message

    def in_english(self) -> tuple[str, str, str]:
        return English(self.where), English(self.why), English(self.action)


@dataclass(frozen=True)
class Move:
    """One idea: a named `technique`, the `text` that says why, and the links that it turns `on`.

    `where`, `text` and `action` point at the marks of `picture`; `spoken` gives coordinates instead, and
    `steps` give one fact at a time. A move that is not `proven` is a rule of thumb, or is taken from a
    solution.
    """

    technique: str
    where: str
    text: str
    action: str
    proven: bool
    assumes: tuple[str, ...]  # what the solver proved and the reason uses: "fill", "tight"
    pair: int | None
    focus: Cell
    steps: tuple[Step, ...] = field(compare=False, repr=False)
    _speech: Speech = field(repr=False)
    draws: tuple[Draw, ...] = ()
    off: tuple[Link, ...] = ()
    long: bool = False  # a what-if that is too long to hold in the head
    cases: tuple[str, ...] = ()  # the words for each supposition in the picture, if there are several

    @property
    def title(self) -> str:
        return English(Message(f"technique-title-{self.technique}"))

    @property
    def picture(self) -> tuple[Mark, ...]:
        """The marks of all the steps, each once."""
        found: list[Mark] = []
        for step in self.steps:
            found += [mark for mark in step.marks[len(step.marks) - step.new :] if mark not in found]
        return tuple(found)

    @property
    def on(self) -> tuple[Link, ...]:
        return tuple(link for draw in self.draws for link in pairwise(draw.cells))

    @property
    def spoken(self) -> str:
        return English(sentences(self._speech.why, self._speech.action))

    @property
    def note(self) -> str:
        """The small print: what the move rests on, beyond the rules of the game."""
        kind = "thumb" if self.technique == Technique.HUG_THE_WALL.label else "-".join(self.assumes)
        return kind and English(Message(f"coach-note-{kind}"))

    def facts(self) -> dict[str, Any]:
        """As `to_json`, with a message in place of each text that is not empty."""
        texts = {key: getattr(self, key) for key in ("title", "where", "text", "action", "note")}
        return {
            **{key: getattr(self, key) for key in ("technique", "proven", "long", "pair")},
            **{key: text and plain(text) for key, text in texts.items()},
            **{key: [[list(a), list(b)] for a, b in getattr(self, key)] for key in ("on", "off")},
            "spoken": sentences(self._speech.why, self._speech.action),
            "assumes": list(self.assumes),
            "cases": list(map(plain, self.cases)),
            "focus": list(self.focus),
            "draws": [{"cells": [list(cell) for cell in cells], "pair": pair} for cells, pair in self.draws],
            "picture": list(self.picture),
            "steps": [step.facts() for step in self.steps],
        }

    def to_json(self) -> dict[str, Any]:
        """The move as a JSON object."""
        return dict(worded(self.facts()))


def premises(position: Position, plan: Plan, *, fill_is_proven: bool) -> tuple[str, ...]:
    """What the solver had to prove for a move's reason to hold. In doubt a premise is named."""
    if plan.technique in (Technique.HUG_THE_WALL, Technique.REVEAL):
        return ()
    kinds = {one.technique for one in plan.inferences}
    tight = Technique.NO_U_TURN in kinds or (position.tight and bool(plan.cases))
    fill = fill_is_proven and plan.technique != Technique.FORCED_RUN
    return ("fill",) * fill + ("tight",) * tight


def told(position: Position, plan: Plan, asked: int | None, stuck: Message, *, fill_is_proven: bool) -> Move:
    """A plan in words and marks. It says so if it does nothing for the pair that was `asked` about.

    `stuck` is the reason for a reveal. `fill_is_proven` if the board has no fill rule, and the position has.
    """
    net, start, after = graph(position.board), plan.starts[0], position.scratch()
    plan.apply(after)
    heads = (node for link in plan.links for node in position.links[link] if position.pair[node] != NO_PAIR)
    runs = strokes(position, plan.links, [*plan.starts, *heads])
    pairs = [colour_of(after, nodes[0]) for nodes in runs]
    waiting = [asked] if asked is not None and asked not in pairs and not is_joined(position, asked) else []

    def speech(voice: Voice) -> Speech:
        waits = (Message("coach-wait", pair=voice.pair(pair)) for pair in waiting)
        return Speech(
            sentences(*waits, Message("coach-look", spot=voice.spot(start))),
            stuck if plan.technique == Technique.REVEAL else reason(voice, plan),
            sentences(*map(voice.route, pairs, runs)) if voice.spoken else action(voice, after, pairs, plan),
        )

    refuted = [case.supposition.on[0] for case in plan.cases if len(case.supposition.on) == 1]
    pointing = speech(Voice(position, spoken=False))
    return Move(
        plan.technique.label,
        *pointing.in_english(),
        plan.technique not in (Technique.HUG_THE_WALL, Technique.REVEAL),
        premises(position, plan, fill_is_proven=fill_is_proven),
        pair_or_none(position.pair[start]),
        net.cells[start],
        steps_of(position, plan, pointing.why),
        speech(Voice(position, spoken=True)),
        tuple(map(Draw, map(net.path_of, runs), map(pair_or_none, pairs))),
        tuple((net.cells[u], net.cells[v]) for u, v in map(position.links.__getitem__, refuted)),
        is_long(plan.cases),
        tuple(map(English, each_case(position, plan))),
    )
