"""The coach's moves as steps of an argument: what each costs to follow, and whether it holds without others.

Nothing here tracks what a move depends on. A move is worked out again in the position that lacks the others,
by the techniques that first found it, so whatever is left after trimming is sound as it stands.
"""

from collections.abc import Iterable, Iterator, Sequence

from flowlink._coach.coach import Coach
from flowlink._coach.propagation.forcing import Work
from flowlink._coach.propagation.position import Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.cases import (
    Refuter,
    any_chain,
    crowded,
    effort,
    far_off,
    plainest,
    replayed,
    short_chain,
    surveyed,
    trimmed,
)
from flowlink._coach.techniques.either import Examiner, followed_through
from flowlink._coach.techniques.glance import at_a_glance
from flowlink._coach.techniques.plans import Case, Plan
from flowlink._coach.techniques.rims import hugs

PLAIN: list[Refuter] = [plainest]
PATTERNS: list[Refuter] = [plainest, far_off, crowded]
CHAINS: list[Refuter] = [*PATTERNS, short_chain, any_chain]

# Costs are in forced runs, the easiest idea.
_AT_A_GLANCE = {Technique.FORCED_RUN: 1.0, Technique.NO_U_TURN: 1.4, Technique.HUG_THE_WALL: 1.4}
_AT_A_SQUARE = 1.1
_TO_SUPPOSE = 2.0
_A_GHOST = 0.5  # a forced move that a what-if asks the player to hold in mind
_TO_COUNT = 4.0
_LEEWAY = 1.0  # how much harder a move may get for the lack of another


def case_cost(case: Case) -> float:
    counts = case.fault.odd or case.fault.technique == Technique.CHESSBOARD
    ghosts = len(case.chain) if case.technique == Technique.WHAT_IF else 0
    return effort(case) + _A_GHOST * ghosts + _TO_COUNT * counts


def cost(plans: Iterable[Plan]) -> float:
    """What it takes to follow some moves."""
    return sum(
        _TO_SUPPOSE + sum(map(case_cost, plan.cases if _is_sweep(plan) else plan.inferences[0].cases))
        if plan.cases
        else _AT_A_GLANCE.get(plan.technique, _AT_A_SQUARE)
        for plan in plans
    )


def after(position: Position, plans: Iterable[Plan]) -> Position:
    """A copy of a position, with some moves drawn."""
    position = position.copy()
    for plan in plans:
        plan.apply(position)
    return position


def _is_sweep(plan: Plan) -> bool:
    """Whether a move rules out single links at several spots, as `by_elimination` does."""
    return any(one.off or not case.supposition.on for one in plan.inferences for case in one.cases)


def shorter(position: Position, plan: Plan) -> Iterator[Plan]:
    """The same idea, drawing less: the least first."""
    if plan.rim or _is_sweep(plan):
        return
    easier = [] if plan.cases else list(at_a_glance(position, plan.starts[:1]))
    for count in range(1, len(plan.inferences)):
        if whole := next((one for one in easier or [plan] if one.key < count <= len(one.inferences)), None):
            yield whole._replace(inferences=whole.inferences[:count])


class Ideas:
    """Finds moves in any position on the way to a coach's solution. If `proven`, no rules of thumb."""

    def __init__(self, coach: Coach, work: Work, *, proven: bool = False) -> None:
        self.veto, self.work = None if proven else coach.veto, work

    def _hugs(self, position: Position) -> list[Plan]:
        veto = self.veto
        return [plan for plan in hugs(position) if not veto(plan.links)] if veto else []

    def easy(self, position: Position) -> list[Plan]:
        """All that needs no supposing. Of the moves from one spot, the longest comes last."""
        self.work.done += len(position.need) // 5
        return [*at_a_glance(position, range(len(position.need))), *self._hugs(position)]

    def either_or(self, position: Position, node: int, refuters: Sequence[Refuter]) -> Plan | None:
        inference = Examiner(position, self.work).infer(node, refuters) if position.need[node] else None
        if not inference:
            return None
        cases = tuple(trimmed(position, case, self.work) for case in inference.cases)
        inference = inference._replace(technique=max(case.technique for case in cases), cases=cases)
        return followed_through(position, inference, self.work)

    def _swept(self, position: Position, plan: Plan) -> Plan | None:
        trial, made = position.copy(), []
        for one in plan.inferences:
            cases = []
            for case in one.cases:
                _, on, off = case.supposition
                is_open = not any(trial.state[link] for link in on + off)
                end = replayed(trial, case.supposition, list(case.chain)) if is_open else None
                if not (end and (fault := surveyed(end, self.work))):
                    return None
                cases.append(case._replace(fault=fault))
            if one.links and (one.off or not cases):
                denied = trial.copy()
                one._replace(links=()).apply(denied)
                if tuple(denied.forced(one.node)) != one.links:
                    return None
            made.append(one._replace(cases=tuple(cases)))
            one.apply(trial)
        return plan._replace(inferences=tuple(made))

    def again(self, position: Position, plan: Plan) -> Plan | None:
        """A move's idea at the same spot of another position, if it still draws some of the same."""
        start, wanted = plan.starts[0], set(plan.links)
        if _is_sweep(plan):
            return self._swept(position, plan)
        found = self._hugs(position) if plan.rim else list(at_a_glance(position, [start]))
        is_used = position.fill or position.need[start] == 1
        if plan.cases and is_used and not found:
            what_if = any(case.technique == Technique.WHAT_IF for case in plan.cases)
            anew = self.either_or(position, start, CHAINS if what_if else PATTERNS)
            found = [anew] if anew and cost([anew]) <= cost([plan]) + _LEEWAY else []
        best = max(found, key=lambda one: len(wanted.intersection(one.links)), default=None)
        return best if best and not wanted.isdisjoint(best.links) else None
