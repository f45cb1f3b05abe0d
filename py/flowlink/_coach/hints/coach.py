"""The coach at work on a board that the solver has proven things about: move after move, to the end."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from flowlink._board.board import Board
from flowlink._board.graph import Path
from flowlink._coach.hints.drawn import Drawing, judging, read_drawing
from flowlink._coach.hints.proof import Proof, proving
from flowlink._coach.propagation.position import OPEN, TRIED, Position
from flowlink._coach.propagation.trials import OutOfWorkError, Work
from flowlink._coach.techniques import TECHNIQUES, Move
from flowlink._coach.techniques.choice import Chooser, is_long
from flowlink._coach.techniques.glance import run_on
from flowlink._coach.techniques.ground import along, pipes_in
from flowlink._coach.techniques.moves import told
from flowlink._coach.techniques.plans import Inference, Plan
from flowlink._coach.techniques.table import Technique
from flowlink._solve.task import Budget, Task, within
from flowlink._solve.verdict import Verdict

_WORK = 300_000  # on one move: a player may be waiting for it


class Coach:
    """Finds moves for a position. The `solution` only vetoes rules of thumb, and gives what is revealed."""

    def __init__(self, board: Board, proof: Proof, solution: frozenset[int] | None, whole: Budget) -> None:
        self.proof, self.solution, self.whole = proof, solution, whole
        self.fill_is_proven = proof.fills and not board.fill
        self.position = Position(
            replace(board, fill=True) if self.fill_is_proven else board, tight=proof.tight
        )

    def start_from(self, links: Iterable[int], marks: Iterable[int]) -> None:
        """Take links that are in the solution, and marks on links that are not."""
        position = self.position
        position.take(sorted(links))
        for link in marks:
            if not position.state[link]:
                position.shut(link, TRIED)
        position.prune()

    @property
    def is_late(self) -> bool:
        """Whether the clock has stopped the coach, or the proof that its best reasons need."""
        return self.whole.exhausted or self.proof.verdict.limit == "time"

    def _vetoes(self, links: list[int]) -> bool:
        return not (self.solution and self.solution.issuperset(links))

    def _reasoning(self, pair: int | None, *, thrifty: bool) -> Task[Plan | None]:
        veto = self._vetoes if self.proof.verdict.unique else None
        try:
            return (yield from Chooser(self.position, Work(_WORK), veto, thrifty=thrifty).next(pair))
        except OutOfWorkError:
            return None

    def reasoned(self, pair: int | None = None, *, thrifty: bool = False) -> Task[Plan | None]:
        """The next move that has a reason, for one pair if it can be."""
        return (yield from within(self.whole, self._reasoning(pair, thrifty=thrifty)))

    def revealed(self, pair: int | None = None) -> Plan:
        """A link from the solution, and what it forces. That is no reason, so it is called what it is."""
        position, solution = self.position, self.solution or ()
        head = min(position.heads(), key=lambda head: (position.pair[head] != pair, position.free[head]))
        link, to = next(
            way for way in position.around[head] if way[0] in solution and not position.state[way[0]]
        )
        first, trial = Inference(Technique.REVEAL, head, (link,)), position.copy()
        first.apply(trial)
        rest, _ = run_on(trial, along(trial, to, head)[-1], Technique.FORCED_RUN)
        return Plan(Technique.REVEAL, (head,), (first, *rest))

    def next_plan(self, *, thrifty: bool = False) -> Task[Plan | None]:
        """The next move of a walk-through. Only where the solution is the only one is anything revealed."""
        if self.position.solved or self.whole.exhausted:
            return None
        plan = yield from self.reasoned(thrifty=thrifty)
        may_reveal = self.proof.verdict.unique and not self.whole.exhausted
        return plan or (self.revealed() if may_reveal else None)

    def tell(self, plan: Plan) -> Move:
        return told(self.position, plan, fill_is_proven=self.fill_is_proven)


def coach_for(board: Board, proof: Proof, drawing: Drawing, budget: Budget, whole: Budget) -> Task[Coach]:
    """A coach at the right part of what a player drew, whose mistakes are noted in the drawing."""
    solution = (yield from judging(board, proof, drawing, budget)) if proof.verdict.paths else None
    coach = Coach(board, proof, solution, whole)
    if solution is not None:
        coach.start_from(drawing.right_links & solution, set(drawing.marks) - solution)
    return coach


@dataclass(frozen=True)
class Course:
    """Moves from the pipes in `start`. If `coached`, they finish the board and none is a reveal."""

    start: tuple[Path, ...]
    moves: tuple[Move, ...]
    coached: bool
    summary: str
    verdict: Verdict


def _summary(coach: Coach, moves: Sequence[Move]) -> str:
    count = f"{len(moves)} move{'' if len(moves) == 1 else 's'}"
    reveals = sum(move.technique == Technique.REVEAL.label for move in moves)
    if not coach.position.solved:
        stop = "The time ran out" if coach.whole.exhausted else "The reasons run out"
        several = " The board has more than one solution." * (coach.proof.verdict.unique is False)
        return f"{stop} {f'after {count}' if moves else 'at once'}.{several}"
    if not moves:
        return "The board is solved."
    revealed = f", {reveals} of them taken from the solution" if reveals else ""
    filled = (
        " The solver proved that this puzzle fills the board, and the moves use that." * coach.fill_is_proven
    )
    return f"Solved in {count}{revealed}.{filled}"


def walking(coach: Coach) -> Task[Course]:
    """Every move from the coach's position on. It reports the ``fraction`` of the links that are decided."""
    position, moves = coach.position, []
    start = pipes_in(position)
    while plan := (yield from coach.next_plan()):
        moves.append(coach.tell(plan))
        plan.apply(position)
        yield {"fraction": 1 - position.state.count(OPEN) / len(position.state)}
    coached = position.solved and all(move.technique != Technique.REVEAL.label for move in moves)
    return Course(start, tuple(moves), coached, _summary(coach, moves), coach.proof.verdict)


def coaching(
    board: Board, budget: Budget, pipes: object = (), marks: object = (), whole: Budget | None = None
) -> Task[Course]:
    """The moves from where a player is. `budget` limits the solver's proofs, and `whole` everything."""
    drawing = read_drawing(board, pipes, marks)
    proof = yield from proving(board, budget)
    if proof.verdict.status == "impossible":
        return Course((), (), False, proof.verdict.message, proof.verdict)
    return (yield from walking((yield from coach_for(board, proof, drawing, budget, whole or Budget()))))


@dataclass(frozen=True)
class Needs:
    """The techniques that a board takes when the easiest is always used, easiest first."""

    techniques: tuple[str, ...]
    what_ifs: int
    long_what_if: bool
    coached: bool

    @property
    def hardest(self) -> str | None:
        return self.techniques[-1] if self.techniques else None

    def to_json(self) -> dict[str, Any]:
        return {
            "techniques": list(self.techniques),
            "hardest": self.hardest,
            "title": TECHNIQUES[self.hardest].title if self.hardest else "",
            "whatIfs": self.what_ifs,
            "longWhatIf": self.long_what_if,
            "coached": self.coached,
        }


def needing(board: Board, budget: Budget) -> Task[Needs]:
    """What a board needs. `budget` limits the solver's proof."""
    proof = yield from proving(board, budget)
    if not proof.verdict.paths:
        return Needs((), 0, False, False)
    coach = yield from coach_for(board, proof, read_drawing(board, (), ()), budget, Budget())
    plans = []
    while plan := (yield from coach.next_plan(thrifty=True)):
        plans.append(plan)
        plan.apply(coach.position)
        yield None
    used = [plan.technique for plan in plans]
    return Needs(
        tuple(technique.label for technique in sorted(set(used))),
        used.count(Technique.WHAT_IF),
        any(is_long(plan.cases) for plan in plans),
        coach.position.solved and Technique.REVEAL not in used,
    )
