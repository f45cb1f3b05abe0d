"""What a board needs of a player. Badges, and the generator's certificate, rest on this."""

from dataclasses import dataclass
from typing import Any

from flowlink._board.board import Board
from flowlink._coach.coach import Coach
from flowlink._coach.proof import proof_of, proving
from flowlink._coach.propagation.forcing import Work, follow
from flowlink._coach.propagation.position import Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.cases import nearby
from flowlink._coach.techniques.choice import is_long
from flowlink._coach.techniques.either import Examiner
from flowlink._coach.techniques.ground import loose_ends
from flowlink._coach.techniques.rims import hugs
from flowlink._coach.techniques.sweep import Sweep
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


def techniques_of(
    board: Board, verdict: Verdict, work: Budget, *, thrifty: bool = False
) -> Task[set[Technique] | None]:
    """Those of `explain`, or if `thrifty` of `needing`. None unless `work` finds each move a reason."""
    coach, used = Coach(board, proof_of(board, verdict), work), set()
    sweep = Sweep(coach.position) if coach.position.is_large and not thrifty else None
    while plan := (yield from coach.reasoned(thrifty=thrifty, sweep=sweep)):
        used.add(plan.technique)
        plan.apply(coach.position)
        yield None
    return used if coach.position.solved else None


def coast(position: Position, solution: frozenset[int], *, dead_ends: bool) -> None:
    """Make every move of the beginners' techniques, with or without the last of them, in any order.

    It weighs no move against another, so it tells cheaply, if not surely, whether a board needs more.
    """
    work = Work()
    while True:
        follow(position, work)
        position.changed.clear()
        found = (plan.links for plan in hugs(position) if solution.issuperset(plan.links))
        if not (links := next(found, None)) and dead_ends:
            examiner = Examiner(position, work)
            tried = filter(None, (examiner.infer(end, [nearby]) for end in loose_ends(position)))
            links = next((list(one.links) for one in tried if not one.technique.is_advanced), None)
        if not links:
            return
        position.take(links)
