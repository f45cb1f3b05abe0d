"""What a board needs of a player. Badges, and the generator's certificate, rest on this."""

from dataclasses import dataclass
from typing import Any

from flowlink._board.board import Board
from flowlink._coach.coach import Coach
from flowlink._coach.proof import proof_of, proving
from flowlink._coach.table import Technique
from flowlink._coach.techniques.choice import is_long
from flowlink._solve.task import Budget, Task
from flowlink._solve.verdict import Verdict


@dataclass(frozen=True)
class Needs:
    """The techniques that a board takes when the easiest is always used, easiest first.

    A board needs *no guessing* if it is `coached` with no `long_what_if`.
    """

    techniques: tuple[str, ...]
    long_what_if: bool
    coached: bool

    def to_json(self) -> dict[str, Any]:
        return {"techniques": list(self.techniques), "longWhatIf": self.long_what_if, "coached": self.coached}


def needing(board: Board, budget: Budget) -> Task[Needs]:
    """What a board needs. `budget` limits the solver's proof."""
    proof = yield from proving(board, budget)
    coach, plans = Coach(board, proof, Budget()), []
    while proof.verdict.paths and (plan := (yield from coach.next_plan(thrifty=True))):
        plans.append(plan)
        plan.apply(coach.position)
        yield None
    used = {plan.technique for plan in plans}
    return Needs(
        tuple(technique.label for technique in sorted(used)),
        any(is_long(plan.cases) for plan in plans),
        coach.position.solved and Technique.REVEAL not in used,
    )


def is_coached(board: Board, verdict: Verdict, work: int) -> Task[bool]:
    """Whether `explain` finishes a board with a reason for each move, in so many units of work."""
    coach = Coach(board, proof_of(board, verdict), Budget(steps=work))
    while plan := (yield from coach.reasoned()):
        plan.apply(coach.position)
        yield None
    return coach.position.solved
