"""A hint for a stuck player: mistakes if there are any, or else the way forward."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, Literal, get_args

from flowlink._board.board import Board, BoardError, BoardLike, as_board, graph
from flowlink._board.graph import Cell, Link, Path
from flowlink._board.notebook import about, scene
from flowlink._coach.check import without_solution
from flowlink._coach.coach import Coach, coach_for
from flowlink._coach.drawing import Drawing, Pipe, read_drawing
from flowlink._coach.forgiving import forgiving
from flowlink._coach.proof import PROOF_SHARE, proving
from flowlink._coach.propagation.forcing import Work
from flowlink._coach.stuck import growth, triage
from flowlink._coach.stuck.arguments import Prosecutor
from flowlink._coach.stuck.blame import Blame
from flowlink._coach.stuck.directions import Direction
from flowlink._coach.stuck.ideas import after
from flowlink._coach.stuck.shown import in_turn, shown
from flowlink._coach.table import Technique
from flowlink._coach.techniques.ground import pipes_in
from flowlink._coach.telling.moves import Move
from flowlink._coach.telling.objections import Objection, impossible_step
from flowlink._solve.task import Budget, Task, finish
from flowlink._words import English, Message, plain, sentences, worded

Until = Literal["idea", "drawable", "pipe"]
HINT_SECONDS = 20.0
_MISTAKES_WEIGHED = 6


@dataclass(frozen=True)
class Hint:
    """Advice in three stages: `where` to look (at the cell `focus`), `why`, and the `move`.

    By `kind`: "wrong" takes back the links in `off` and the marks in `unmark`; "step" draws the links `on`;
    "reveal" draws some from the solver's solution, since no reason was found. Then `moves` are its ideas or
    mistakes in order, `coach` is the first, and `pipes` and `marks` are the player's after them all. A hint
    for the game also has the pipes as they are `held` there, and `directions` to draw them.
    "solved", "impossible" and "unknown" have only `why`.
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
    moves: tuple[Move, ...] = ()
    held: tuple[Path, ...] = ()
    directions: tuple[Direction, ...] = ()

    def facts(self) -> dict[str, Any]:
        """As `to_json`, with a message in place of each text that is not empty."""
        lists = {key: [[list(cell) for cell in item] for item in getattr(self, key)] for key in _CELL_LISTS}
        texts = {key: plain(text) for key in ("where", "why", "move") if (text := getattr(self, key))}
        parts = {key: [part.facts() for part in getattr(self, key)] for key in ("moves", "directions")}
        first = {"coach": self.coach and parts["moves"][0], "focus": self.focus and list(self.focus)}
        return vars(self) | lists | texts | parts | first

    def to_json(self) -> dict[str, Any]:
        """The hint as a JSON object."""
        return dict(worded(self.facts()))

    def _repr_html_(self) -> str:
        return scene(self, [self.pipes], self.where, self.why, self.move)


_CELL_LISTS = ("on", "off", "pipes", "held", "marks", "unmark")


def _hint(
    kind: Literal["wrong", "step", "reveal"], moves: Sequence[Move], pipes: Sequence[Path], drawing: Drawing
) -> Hint:
    *before, last = moves
    notes = filter(None, dict.fromkeys(move.note for move in moves))
    why = sentences(*(move.spoken for move in before), last._speech.why, *notes)
    said = last._speech._replace(where=moves[0]._speech.where, why=why)
    on = tuple(link for move in moves for link in move.on)
    off = tuple(link for move in moves for link in move.off) if kind == "wrong" else ()
    marks = tuple(drawing.marks.values())
    return Hint(
        kind, *said.in_english(), moves[0].focus, on, off, tuple(pipes), moves[0], marks, moves=(*moves,)
    )


def _taken_back(drawing: Drawing, culprit: Pipe) -> list[Path]:
    """The pipes with one cut at its mistake. What is right at its other dot stays."""
    return [cells for pipe in drawing.pipes for cells in (pipe.kept if pipe is culprit else [pipe.cells])]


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
    unique = coach.proof.verdict.unique
    astray = [pipe for pipe in drawing.pipes if pipe.wrong]
    for pipe in astray:
        if fault := (stroke := pipe.strokes[pipe.wrong[0]]).fault:
            move = impossible_step(coach.position, stroke.cells, pipe.pair, fault)
            return _hint("wrong", [move], _taken_back(drawing, pipe), drawing)
    found = []
    for pipe in astray[:_MISTAKES_WEIGHED]:
        strokes = list(takewhile(lambda stroke: not stroke.fault, pipe.strokes[pipe.wrong[0] :]))
        found.append((_objection(coach, strokes[0].cells[0], [stroke.link for stroke in strokes]), pipe))
        yield None
    objection, pipe = min(found, key=lambda entry: entry[0].effort)
    move = _told(coach, objection, Message("advice-unexplained" if unique else "advice-unexplained-together"))
    return _hint("wrong", [shown(move, coach.position, drawing)], _taken_back(drawing, pipe), drawing)


def _against_mark(coach: Coach, drawing: Drawing, link: int) -> Move:
    objection = _objection(coach, drawing.marks[link][0], [link], marked=True)
    return _told(coach, objection, Message("advice-unexplained-mark"))


def _wrong_mark(coach: Coach, drawing: Drawing) -> Hint:
    move = _against_mark(coach, drawing, link := drawing.wrong_marks[0])
    unmark = (drawing.marks.pop(link),)
    return replace(_hint("wrong", [move], drawing.kept, drawing), unmark=unmark)


def _every_mistake(coach: Coach, drawing: Drawing) -> Task[Hint]:
    blame, moves = Blame(coach, drawing), list[Move]()
    for index in Prosecutor(coach, drawing).plainest_first():
        moves.append((yield from blame.mistake(drawing.pipes[index])))
    has_wrong_pipes = bool(moves)
    for link in drawing.wrong_marks:
        moves.append(shown(_against_mark(coach, drawing, link), coach.position, drawing))
        yield None
    unmark = tuple(drawing.marks.pop(link) for link in drawing.wrong_marks)
    where = triage.count(drawing) if has_wrong_pipes else moves[0]._speech.where
    notes = filter(None, dict.fromkeys(move.note for move in moves))
    return replace(
        _hint("wrong", moves, drawing.kept, drawing),
        where=English(where),
        why=English(sentences(*(move._speech.why for move in moves), *notes)),
        move=English(sentences(*(move._speech.action for move in moves))),
        unmark=unmark,
        held=triage.held(drawing),
    )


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
    return _hint("reveal" if is_revealed else "step", [move], pipes_in(coach.position), drawing)


def _to_carry(coach: Coach, drawing: Drawing, until: growth.Reach, pair: int | None) -> Task[Hint]:
    pair, moves = growth.waiting(coach.position, pair), None
    with forgiving():
        if plans := (yield from growth.reasoned(coach, until, pair)):
            moves = in_turn(coach, plans, drawing)
    if not (moves and plans):
        moves = in_turn(coach, plans := [growth.revealed(coach, until, pair)], drawing)
    now = after(coach.position, plans)
    drawn = {link for plan in plans for link in plan.links}
    drawing.marks = {link: cells for link, cells in drawing.marks.items() if link not in drawn}
    ways, held = growth.carried(coach.position, now, pair)
    found = _hint(
        "reveal" if plans[0].technique == Technique.REVEAL else "step", moves, pipes_in(now), drawing
    )
    return replace(found, move=English(sentences(*(way.text for way in ways))), directions=ways, held=held)


def hinting(
    board: Board,
    drawn: object,
    budget: Budget,
    whole: Budget | None = None,
    *,
    marks: object = (),
    pair: object = None,
    until: object = "idea",
) -> Task[Hint]:
    """`hint` as a task. `budget` limits the solver's proofs, and `whole` the search for a reason."""
    drawing = read_drawing(board, drawn, marks)
    if pair is not None and not (type(pair) is int and 0 <= pair < len(board.pairs)):
        raise BoardError(Message("board-no-such-pair", last=len(board.pairs) - 1, given=f"{pair!r:.40}"))
    if not (reach := next((one for one in get_args(Until) if one == until), None)):
        raise BoardError(Message("advice-bad-until", given=f"{until!r:.40}"))
    proof = yield from proving(board, budget)
    if answer := without_solution(proof):
        if answer.kind == "impossible":
            return Hint("impossible", why=English(answer.message))
        return Hint("unknown", why=English(answer.message), limit="time")
    coach = yield from coach_for(board, proof, drawing, budget, whole or Budget(), sparing=reach != "idea")
    found = yield from _advice(coach, drawing, reach, pair)
    lacks_a_reason = any(move.technique == Technique.REVEAL.label for move in found.moves)
    return replace(found, limit="time") if lacks_a_reason and coach.is_late else found


def _advice(coach: Coach, drawing: Drawing, until: Until, pair: int | None) -> Task[Hint]:
    if any(pipe.wrong for pipe in drawing.pipes):
        return (yield from (_wrong_pipe if until == "idea" else _every_mistake)(coach, drawing))
    if drawing.unsure:
        return Hint("unknown", why=English(Message("advice-unchecked")), limit="time")
    if coach.position.solved:
        return Hint("solved", why=English(Message("advice-solved")))
    if until == "idea":
        if drawing.wrong_marks:
            return _wrong_mark(coach, drawing)
        return (yield from _next_move(coach, drawing, pair))
    if drawing.wrong_marks:
        return (yield from _every_mistake(coach, drawing))
    return (yield from _to_carry(coach, drawing, until, pair))


def hint(
    board: BoardLike,
    pipes: Sequence[Sequence[Sequence[int]]] = (),
    *,
    marks: Sequence[Sequence[Sequence[int]]] = (),
    pair: int | None = None,
    until: Until = "idea",
    timeout: float | None = HINT_SECONDS,
) -> Hint:
    """The best next thing for a player who has drawn `pipes`: lists of cells, in any order and direction.

    ``marks`` are links where the player has noted that no pipe goes, and ``pair`` asks about one pair.
    ``until`` is how far to go: one "idea" or mistake; until a pipe grows from a dot, and so is "drawable" in
    the game; or until a "pipe" is joined. The last two take back every mistake at once.
    ``timeout`` limits the whole call, in seconds. Raises `BoardError` if a cell is not on the board.
    """
    board, whole = as_board(board), Budget(timeout)
    budget = whole.part(PROOF_SHARE)
    return about(board, finish(hinting(board, pipes, budget, whole, marks=marks, pair=pair, until=until)))
