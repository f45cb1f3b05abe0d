"""The fewest deductions that lead to a new link."""

from flowlink._coach.propagation.position import ON, Position
from flowlink._coach.propagation.regions import dead_end, survey
from flowlink._coach.propagation.rules import Rule
from flowlink._coach.propagation.trials import Work, move, needed
from flowlink._coach.propagation.walk import Deduction, Forced, Walk, apply
from flowlink._solve.task import Task

_LONGEST_WALK = 400  # trimming costs the square of this


def _again(position: Position, deduction: Deduction) -> Deduction | None:
    """A deduction as it stands in another position, if it still holds there."""
    if isinstance(deduction, Forced):
        node = deduction.node
        return Forced(node, position.rule_at(node)) if position.forced(node) else None
    if position.state[deduction.guess.link]:
        return None
    trial = deduction.guess.made(position)
    if not all(move(trial, node) for node in deduction.chain):
        return None
    flaw = (dead_end if deduction.flaw.rule == Rule.DEAD_END else survey)(trial)
    return deduction._replace(flaw=flaw) if flaw else None


def _replay(position: Position, deduction: Deduction) -> Deduction | None:
    if current := _again(position, deduction):
        apply(position, current)
    return current


def until_a_link(start: Position, work: Work) -> Task[list[Deduction]]:
    """Deductions of which the last turns some link on. Empty if the rules find none."""
    drawn = start.state.count(ON)

    def reached(position: Position) -> bool:
        return position.state.count(ON) > drawn

    walk = Walk(start.copy(), work)
    taken: list[Deduction] = []
    while not reached(walk.position):
        deduction = yield from walk.next()
        if not deduction or len(taken) == _LONGEST_WALK:
            return []
        taken.append(deduction)
        apply(walk.position, deduction)
    kept = yield from needed(start, taken, _replay, reached, Work())
    position = start.copy()
    return [current for deduction in kept if (current := _replay(position, deduction))]
