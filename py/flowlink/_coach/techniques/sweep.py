"""Moves on a large board, found by looking only where something has changed."""

from flowlink._coach.propagation.faults import survey
from flowlink._coach.propagation.forcing import Work
from flowlink._coach.propagation.position import NO_PAIR, Position
from flowlink._coach.techniques.glance import at_a_glance, rippled
from flowlink._coach.techniques.ground import is_joined
from flowlink._coach.techniques.plans import Plan


def _to_the_end(position: Position, plan: Plan) -> Plan:
    """A move that finishes its pair if the other end then has no choice, or else with what it sets off."""
    trial, start = position.scratch(), plan.starts[0]
    plan.apply(trial)
    if (pair := position.pair[start]) != NO_PAIR:
        for rest in list(at_a_glance(trial, [position.mate[start]]))[-1:]:
            rest.apply(trial)
            if is_joined(trial, pair):
                return Plan(
                    max(plan.technique, rest.technique), plan.starts, plan.inferences + rest.inferences
                )
    return rippled(position, plan)


class Sweep:
    """Works through one position as a player would: on from the last move, and then from the top.

    A node can have a forced move only once it has changed, so each is looked at a few times in all.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self._waiting = list(reversed(range(len(position.need))))
        self._is_surveyed = False
        position.changed.clear()

    def next(self, work: Work) -> Plan | None:
        """The next move that is seen at a glance. With none, or a fault, it is for a `Chooser` to look."""
        position, waiting = self.position, self._waiting
        if position.stuck is not None or (not self._is_surveyed and survey(position)):
            return None
        self._is_surveyed = True
        waiting += reversed(dict.fromkeys(position.changed))
        position.changed.clear()
        while waiting:
            work.done += 1
            if plans := list(at_a_glance(position, waiting[-1:])):
                return _to_the_end(position, plans[-1])
            waiting.pop()
        self._is_surveyed = False
        return None
