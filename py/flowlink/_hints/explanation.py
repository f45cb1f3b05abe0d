"""The walk-through of a board, from its dots to its solution."""

from dataclasses import dataclass
from typing import Any, Literal

from flowlink._board import Board, BoardLike, as_board, graph
from flowlink._deduce.position import OPEN, Position
from flowlink._deduce.steps import Narrator, Step, contradiction, pipes_of
from flowlink._deduce.trials import Refutation, Work
from flowlink._deduce.walk import DEFAULT_WORK, Walk
from flowlink._engines import EngineError
from flowlink._hints.proof import Proof, proving
from flowlink._solve import Status
from flowlink._task import Budget, Task, finish, within
from flowlink._verify import verify

EXPLAIN_SECONDS = 60.0
PROOF_SHARE = 0.5  # of a time limit, so that a proof that fails leaves the rules some time


@dataclass(frozen=True)
class Explanation:
    """Steps that hold in every solution. If `complete`, their `on` links are exactly the solution's.

    `status` and `unique` are as in a `Verdict`. An impossible board has steps only if they show why.
    `limit` is "time" if the clock stopped the rules short.
    """

    complete: bool
    steps: tuple[Step, ...]
    status: Status
    unique: bool | None
    message: str
    limit: Literal["time"] | None = None

    def to_json(self) -> dict[str, Any]:
        """The explanation as a JSON object."""
        return vars(self) | {"steps": [step.to_json() for step in self.steps]}


def why_stuck(board: Board, proof: Proof) -> str:
    """What is known about a solvable or undecided board on which the rules stop short."""
    verdict = proof.verdict
    if verdict.unique is False:
        return "The board has more than one solution, and no reason can choose between them."
    if verdict.unique is None:
        return "The solver ran out of time before it could tell whether the board has exactly one solution."
    if not board.fill and sum(map(len, verdict.paths or ())) == len(graph(board).cells):
        return "The board has one solution. It fills every square, so the rules get further with fill on."
    return "The board has one solution, but only a search finds it."


def _ending(board: Board, proof: Proof, walk: Walk, count: int, *, late: bool) -> str:
    steps = f"{count} step{'' if count == 1 else 's'}"
    if walk.position.solved:
        return f"Solved by logic alone, in {steps}."
    when = f"after {steps}" if count else "at once"
    if late and proof.verdict.unique:
        return f"The search for a reason reached its time limit {when}. The board has one solution."
    limit = "time limit" if late else "limit"
    stop = f"The search for a reason reached its {limit}" if late or walk.gave_up else "The rules run out"
    return f"{stop} {when}. {why_stuck(board, proof)}"


def explaining(board: Board, budget: Budget, whole: Budget | None = None) -> Task[Explanation]:
    """`explain` as a task. After each slow step it reports the ``fraction`` of the links that are decided.

    `budget` limits the solver's proof. The rules stop when `whole` is spent, or at their own limit on work.
    """
    whole = whole or Budget()
    proof = yield from proving(board, budget)
    verdict = proof.verdict
    refuted = Explanation(False, (), "impossible", None, verdict.message)
    if verdict.reason == "parity":
        return refuted
    narrator = Narrator(Position(board, tight=proof.tight))
    walk = Walk(narrator.position, Work(DEFAULT_WORK))
    while deduction := (yield from within(whole, walk.next())):
        narrator.tell(deduction)
        if isinstance(deduction, Refutation):
            yield {"fraction": 1 - walk.position.state.count(OPEN) / len(walk.position.state)}
    steps = tuple(narrator.steps)
    position = walk.position
    if position.solved and (faults := verify(board, pipes_of(position)[::2])):
        raise EngineError(f"The rules' answer failed the check {faults[0].check}: {faults[0].message}")
    if walk.flaw and not verdict.paths:
        message = f"There is no solution. {contradiction(position, walk.flaw)}"
        return Explanation(False, steps, "impossible", None, message)
    if verdict.status == "impossible":
        return refuted
    status = "solved" if position.solved else verdict.status
    late = whole.exhausted and not position.solved
    message = _ending(board, proof, walk, len(steps), late=late)
    return Explanation(position.solved, steps, status, verdict.unique, message, "time" if late else None)


def explain(board: BoardLike, *, timeout: float | None = EXPLAIN_SECONDS) -> Explanation:
    """Solve a board by named rules, easiest first, as far as they go.

    ``timeout`` limits the whole call, in seconds. The solver's proof, which one rule needs, may take half.
    """
    whole = Budget(timeout)
    return finish(explaining(as_board(board), whole.part(PROOF_SHARE), whole))
