"""A hint for a stuck player: a mistake if there is one, or else one move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, Literal

from flowlink._board.board import Board, BoardError, BoardLike, as_board, graph
from flowlink._board.graph import Cell, Link, Path
from flowlink._coach.check import without_solution
from flowlink._coach.coach import Coach, coach_for
from flowlink._coach.drawing import Drawing, Pipe, read_drawing
from flowlink._coach.forgiving import forgiving
from flowlink._coach.proof import PROOF_SHARE, proving
from flowlink._coach.propagation.forcing import Work
from flowlink._coach.table import Technique
from flowlink._coach.techniques.ground import pipes_in
from flowlink._coach.telling.moves import Move
from flowlink._coach.telling.objections import Objection, impossible_step
from flowlink._solve.task import Budget, Task, finish
from flowlink._words import English, Message, plain, sentences, worded

HINT_SECONDS = 20.0
_MISTAKES_WEIGHED = 6


@dataclass(frozen=True)
class Hint:
    """Advice in three stages: `where` to look (at the cell `focus`), `why`, and the `move`.

    By `kind`: "wrong" takes back the link in `off`, or the mark in `unmark`; "step" draws the links in `on`;
    "reveal" draws some from the solver's solution, since no reason was found. Then `coach` is the `Move`,
    and `pipes` and `marks` are the player's after it. "solved", "impossible" and "unknown" have only `why`.
    `limit` is "time" if the clock is why there is no advice, or no reason for it.
    """

    kind: Literal["wrong", "step", "reveal", "solved", "impossible", "unknown"]
    where: str = ""
    why: str = ""
    move: str = ""
    focus: Cell | None = None
    on: tuple[Link, ...] = ()
    off: tuple[Link, ...] = ()
    pipes: tuple[Path, ...] = ()
    coach: Move | None = None
    marks: tuple[Link, ...] = ()
    unmark: tuple[Link, ...] = ()
    limit: Literal["time"] | None = None

    def facts(self) -> dict[str, Any]:
        """As `to_json`, with a message in place of each text that is not empty."""
        lists = {key: [[list(cell) for cell in item] for item in getattr(self, key)] for key in _CELL_LISTS}
        texts = {key: plain(text) for key in ("where", "why", "move") if (text := getattr(self, key))}
        parts = {"coach": self.coach and self.coach.facts(), "focus": self.focus and list(self.focus)}
        return vars(self) | lists | texts | parts

    def to_json(self) -> dict[str, Any]:
        """The hint as a JSON object."""
        return dict(worded(self.facts()))


_CELL_LISTS = ("on", "off", "pipes", "marks", "unmark")


def _hint(
    kind: Literal["wrong", "step", "reveal"], move: Move, pipes: Sequence[Path], drawing: Drawing
) -> Hint:
    said = move._speech._replace(why=sentences(move._speech.why, *filter(None, [move.note])))
    off = move.off if kind == "wrong" else ()
    marks = tuple(drawing.marks.values())
    return Hint(kind, *said.in_english(), move.focus, move.on, off, tuple(pipes), move, marks)


def _taken_back(board: Board, pipes: list[Pipe], culprit: Pipe, *, unique: bool) -> list[Path]:
    """The pipes with one cut at its mistake. What is right at its other dot stays."""
    parts = [culprit.cells[: culprit.wrong[0] + 1]]
    if unique and (culprit.pair is None or any(culprit.cells[-1] in dots for dots in board.pairs)):
        parts.append(culprit.cells[: culprit.wrong[-1] : -1])
    return [cells for pipe in pipes for cells in (parts if pipe is culprit else [pipe.cells]) if cells[1:]]


def _objection(coach: Coach, cell: Cell, links: list[int], *, marked: bool = False) -> Objection:
    position = coach.position
    node = next(node for node in position.links[links[0]] if graph(position.board).cells[node] == cell)
    objection = Objection(position, node, links, marked=marked)
    if not coach.whole.exhausted:
        with forgiving():
            objection.look_for_reason(Work())
    return objection


def _told(coach: Coach, objection: Objection, unexplained: Message) -> Move:
    with forgiving():
        return objection.told(unexplained, fill_is_proven=coach.fill_is_proven)
    objection.case = None
    return objection.told(unexplained, fill_is_proven=coach.fill_is_proven)


def _wrong_pipe(coach: Coach, drawing: Drawing) -> Task[Hint]:
    """Of the first wrong link of each pipe, the one with the plainest reason."""
    board, unique = coach.position.board, bool(coach.proof.verdict.unique)
    astray = [pipe for pipe in drawing.pipes if pipe.wrong]
    for pipe in astray:
        if fault := (stroke := pipe.strokes[pipe.wrong[0]]).fault:
            move = impossible_step(coach.position, stroke.cells, pipe.pair, fault)
            return _hint("wrong", move, _taken_back(board, drawing.pipes, pipe, unique=unique), drawing)
    found = []
    for pipe in astray[:_MISTAKES_WEIGHED]:
        strokes = list(takewhile(lambda stroke: not stroke.fault, pipe.strokes[pipe.wrong[0] :]))
        found.append((_objection(coach, strokes[0].cells[0], [stroke.link for stroke in strokes]), pipe))
        yield None
    objection, pipe = min(found, key=lambda entry: entry[0].effort)
    move = _told(coach, objection, Message("advice-unexplained" if unique else "advice-unexplained-together"))
    return _hint("wrong", move, _taken_back(board, drawing.pipes, pipe, unique=unique), drawing)


def _wrong_mark(coach: Coach, drawing: Drawing) -> Hint:
    link, pipes = drawing.wrong_marks[0], [pipe.cells for pipe in drawing.pipes]
    cells = drawing.marks.pop(link)
    objection = _objection(coach, cells[0], [link], marked=True)
    move = _told(coach, objection, Message("advice-unexplained-mark"))
    return replace(_hint("wrong", move, pipes, drawing), unmark=(cells,))


def _next_move(coach: Coach, drawing: Drawing, pair: int | None) -> Task[Hint]:
    move = None
    with forgiving():
        if plan := (yield from coach.reasoned(pair)):
            move = coach.tell(plan, pair)
    if not (move and plan):
        move = coach.tell(plan := coach.revealed(pair), pair)
    plan.apply(coach.position)
    drawing.marks = {link: cells for link, cells in drawing.marks.items() if link not in plan.links}
    is_revealed = plan.technique == Technique.REVEAL
    return _hint("reveal" if is_revealed else "step", move, pipes_in(coach.position), drawing)


def hinting(
    board: Board,
    drawn: object,
    budget: Budget,
    whole: Budget | None = None,
    *,
    marks: object = (),
    pair: object = None,
) -> Task[Hint]:
    """`hint` as a task. `budget` limits the solver's proofs, and `whole` the search for a reason."""
    drawing = read_drawing(board, drawn, marks)
    if pair is not None and not (type(pair) is int and 0 <= pair < len(board.pairs)):
        raise BoardError(Message("board-no-such-pair", last=len(board.pairs) - 1, given=f"{pair!r:.40}"))
    proof = yield from proving(board, budget)
    if answer := without_solution(proof):
        if answer.kind == "impossible":
            return Hint("impossible", why=English(answer.message))
        return Hint("unknown", why=English(answer.message), limit="time")
    coach = yield from coach_for(board, proof, drawing, budget, whole or Budget())
    found = yield from _advice(coach, drawing, pair)
    lacks_a_reason = found.coach and found.coach.technique == Technique.REVEAL.label
    return replace(found, limit="time") if lacks_a_reason and coach.is_late else found


def _advice(coach: Coach, drawing: Drawing, pair: int | None) -> Task[Hint]:
    if any(pipe.wrong for pipe in drawing.pipes):
        return (yield from _wrong_pipe(coach, drawing))
    if drawing.unsure:
        return Hint("unknown", why=English(Message("advice-unchecked")), limit="time")
    if coach.position.solved:
        return Hint("solved", why=English(Message("advice-solved")))
    if drawing.wrong_marks:
        return _wrong_mark(coach, drawing)
    return (yield from _next_move(coach, drawing, pair))


def hint(
    board: BoardLike,
    pipes: Sequence[Sequence[Sequence[int]]] = (),
    *,
    marks: Sequence[Sequence[Sequence[int]]] = (),
    pair: int | None = None,
    timeout: float | None = HINT_SECONDS,
) -> Hint:
    """The best next thing for a player who has drawn `pipes`: lists of cells, in any order and direction.

    ``marks`` are links where the player has noted that no pipe goes, and ``pair`` asks about one pair.
    ``timeout`` limits the whole call, in seconds. Raises `BoardError` if a cell is not on the board.
    """
    whole = Budget(timeout)
    return finish(hinting(as_board(board), pipes, whole.part(PROOF_SHARE), whole, marks=marks, pair=pair))
