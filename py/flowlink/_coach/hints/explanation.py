"""The walk-through of a board, from its dots to its solution."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from flowlink._board.board import Board, BoardLike, as_board
from flowlink._board.verify import verify
from flowlink._coach.hints.coach import Coach, walking
from flowlink._coach.hints.proof import Proof, link_set, proving
from flowlink._coach.propagation.position import ON, OPEN, Position
from flowlink._coach.propagation.steps import Narrator, Step, contradiction, pipes_of
from flowlink._coach.propagation.trials import Refutation, Work
from flowlink._coach.propagation.walk import DEFAULT_WORK, Walk
from flowlink._coach.techniques import Move
from flowlink._solve.engines import EngineError
from flowlink._solve.task import Budget, Task, finish, within
from flowlink._solve.verdict import Status

EXPLAIN_SECONDS = 60.0
PROOF_SHARE = 0.5  # of a time limit, so that a proof that fails leaves the rules some time
_MOVES_SHARE = 0.5  # of what is left after that; the steps have the rest


@dataclass(frozen=True)
class Explanation:
    """Steps that hold in every solution. If `complete`, their `on` links are exactly the solution's.

    `status` and `unique` are as in a `Verdict`. An impossible board has steps only if they show why.
    `limit` is "time" if the clock stopped the rules short.

    `moves` are a coach's way through the same board, one idea each, and `summary` says how they end. If
    `coached`, they finish it with a reason for each.
    """

    complete: bool
    steps: tuple[Step, ...]
    status: Status
    unique: bool | None
    message: str
    limit: Literal["time"] | None = None
    moves: tuple[Move, ...] = ()
    coached: bool = False
    summary: str = ""

    def to_json(self) -> dict[str, Any]:
        """The explanation as a JSON object."""
        return vars(self) | {key: [one.to_json() for one in getattr(self, key)] for key in ("steps", "moves")}


def why_stuck(proof: Proof) -> str:
    """What is known about a solvable or undecided board on which the rules stop short."""
    verdict = proof.verdict
    if verdict.unique is False:
        return "The board has more than one solution, and no reason can choose between them."
    if verdict.unique is None:
        return "The solver ran out of time before it could tell whether the board has exactly one solution."
    return "The board has one solution, but only a search finds it."


def _ending(proof: Proof, walk: Walk, count: int, *, late: bool) -> str:
    steps = f"{count} step{'' if count == 1 else 's'}"
    if walk.position.solved:
        return f"Solved by logic alone, in {steps}."
    when = f"after {steps}" if count else "at once"
    if late and proof.verdict.unique:
        return f"The search for a reason reached its time limit {when}. The board has one solution."
    limit = "time limit" if late else "limit"
    stop = f"The search for a reason reached its {limit}" if late or walk.gave_up else "The rules run out"
    return f"{stop} {when}. {why_stuck(proof)}"


def _narrated(narrator: Narrator, whole: Budget) -> Task[Walk]:
    walk = Walk(narrator.position, Work(DEFAULT_WORK))
    while deduction := (yield from within(whole, walk.next())):
        narrator.tell(deduction)
        if isinstance(deduction, Refutation):
            yield {"fraction": 1 - walk.position.state.count(OPEN) / len(walk.position.state)}
    return walk


def _filled(position: Position) -> Position:
    """The same pipes under the fill rule."""
    filled = Position(replace(position.board, fill=True), tight=position.tight)
    filled.take([link for link, state in enumerate(position.state) if state == ON])
    return filled


def _in_steps(board: Board, proof: Proof, whole: Budget) -> Task[Explanation]:
    verdict = proof.verdict
    refuted = Explanation(False, (), "impossible", None, verdict.message)
    if verdict.reason == "parity":
        return refuted
    narrator, premise = Narrator(Position(board, tight=proof.tight)), ""
    walk = yield from _narrated(narrator, whole)
    if proof.fills and not (board.fill or walk.position.solved or whole.exhausted):
        premise = (
            f" From step {len(narrator.steps) + 1} on, the steps use what the solver proved: "
            "this puzzle fills the board."
        )
        narrator.position = _filled(narrator.position)
        walk = yield from _narrated(narrator, whole)
    steps, position = tuple(narrator.steps), walk.position
    if position.solved and (faults := verify(board, pipes_of(position)[::2])):
        raise EngineError(f"The rules' answer failed the check {faults[0].check}: {faults[0].message}")
    if walk.flaw and not verdict.paths:
        message = f"There is no solution. {contradiction(position, walk.flaw)}"
        return Explanation(False, steps, "impossible", None, message)
    if verdict.status == "impossible":
        return refuted
    status = "solved" if position.solved else verdict.status
    late = whole.exhausted and not position.solved
    message = _ending(proof, walk, len(steps), late=late) + premise
    return Explanation(position.solved, steps, status, verdict.unique, message, "time" if late else None)


def explaining(board: Board, budget: Budget, whole: Budget | None = None) -> Task[Explanation]:
    """`explain` as a task. It reports the ``fraction`` of the links that are decided, by moves, then steps.

    `budget` limits the solver's proof. The rules stop when `whole` is spent, or at their own limit on work.
    """
    whole = whole or Budget()
    proof = yield from proving(board, budget)
    if proof.verdict.status == "impossible":
        found = yield from _in_steps(board, proof, whole)
        return replace(found, summary=found.message)
    solution = proof.verdict.paths and link_set(board, proof.verdict.paths)
    coach = Coach(board, proof, solution or None, whole.part(_MOVES_SHARE))
    course = yield from walking(coach)
    late = coach.is_late and not coach.position.solved
    found = yield from _in_steps(board, proof, whole)
    if found.status == "impossible":
        return replace(found, summary=found.message)
    found = replace(found, limit="time") if late else found
    return replace(found, moves=course.moves, coached=course.coached, summary=course.summary)


def explain(board: BoardLike, *, timeout: float | None = EXPLAIN_SECONDS) -> Explanation:
    """Solve a board by reasons, as far as they go: in a coach's `moves`, and in fine-grained `steps`.

    ``timeout`` limits the whole call, in seconds. The solver's proof, which one rule needs, may take half.
    """
    whole = Budget(timeout)
    return finish(explaining(as_board(board), whole.part(PROOF_SHARE), whole))
