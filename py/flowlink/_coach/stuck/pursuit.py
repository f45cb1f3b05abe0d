"""The fewest and easiest ideas that reach a goal: reason on, then trim what it does not need."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from flowlink._coach.coach import Coach
from flowlink._coach.propagation.forcing import OutOfWorkError, Work
from flowlink._coach.propagation.position import Position
from flowlink._coach.stuck.ideas import CHAINS, PLAIN, Ideas, after, cost, shorter
from flowlink._coach.table import Technique
from flowlink._coach.techniques.cases import Refuter
from flowlink._coach.techniques.choice import Chooser
from flowlink._coach.techniques.glance import at_a_glance, gathered
from flowlink._coach.techniques.plans import Plan
from flowlink._solve.task import Task, within

Goal: TypeAlias = Callable[[Position], bool]

_WORK = 400_000  # on one goal: a player is waiting for it
_HASTY_WORK = 150_000
_WORTH_TRIMMING = 4  # either-ors in a trail, when in haste: trimming weighs each of them many times
_FINALISTS = 5  # last moves whose arguments are trimmed before one is chosen
_FEWER_FINALISTS = 2  # where trimming has to weigh either-ors again
_WORTH_OF_LENGTH = 0.4  # the power of its links by which a longer stretch may cost more
_LONG_ENOUGH = 8  # links
# An argument with more ideas than this is weighed against one either-or, by these refuters.
_SHORTCUTS = ((2, PLAIN), (4, CHAINS))


def _price(plans: Sequence[Plan]) -> float:
    """The cost of an argument, less a little for what its last move draws."""
    return float(cost(plans) / min(len(plans[-1].links), _LONG_ENOUGH) ** _WORTH_OF_LENGTH)


class Pursuit:
    """Looks for a way from a coach's position to a goal that it has not reached. `pair` is where to look.

    If `proven`, it uses no rule of thumb. If `hasty`, it gives up sooner, and trims no long argument.
    """

    def __init__(
        self, coach: Coach, goal: Goal, pair: int | None = None, *, proven: bool = False, hasty: bool = False
    ) -> None:
        self.coach, self.start, self.goal, self.pair = coach, coach.position, goal, pair
        self.work = Work(coach.whole.allowance(_HASTY_WORK if hasty else _WORK))
        self.hasty = hasty
        self.ideas = Ideas(coach, self.work, proven=proven)

    def argument(self, *, only_easy: bool = False) -> Task[list[Plan] | None]:
        """Moves, each for the position that those before it leave. None if the reasons run out first."""
        try:
            return (yield from within(self.coach.whole, self._argument(only_easy=only_easy)))
        except OutOfWorkError:
            return None
        finally:
            self.coach.whole.spend(self.work.done)

    def _argument(self, *, only_easy: bool) -> Task[list[Plan] | None]:
        best = yield from self._search(only_easy=only_easy)
        for most, refuters in () if only_easy else _SHORTCUTS:
            if best and len(best) > most:
                direct = self._reaching(self.start, (yield from self._at_ends(self.start, refuters)))
                best = min([best, *([plan] for plan in direct)], key=_price)
        return best

    def _reaching(self, position: Position, plans: Sequence[Plan]) -> list[Plan]:
        return [plan for plan in plans if self.goal(after(position, [plan]))]

    def _at_ends(self, position: Position, refuters: Sequence[Refuter]) -> Task[list[Plan]]:
        found = []
        for head in position.heads():
            if self.pair in (None, position.pair[head]):
                found.append(self.ideas.either_or(position, head, refuters))
                yield None
        return list(filter(None, found))

    def _harder(self, position: Position) -> Task[list[Plan]]:
        if found := (yield from self._at_ends(position, PLAIN)):
            return sorted(found, key=lambda plan: _price([plan]))
        plan = yield from Chooser(position, self.work, None).next(self.pair)
        return [plan] if plan else []

    def _search(self, *, only_easy: bool) -> Task[list[Plan] | None]:
        """In rounds: every easy move there is, or else one that is harder."""
        position, trail = self.start, list[Plan]()
        while True:
            if plans := self.ideas.easy(position):
                longest = {(plan.starts[0], bool(plan.rim)): plan for plan in plans}
                made, further = self._replayed(position, list(longest.values()))
            else:
                plans = [] if only_easy else (yield from self._harder(position))
                made = self._reaching(position, plans)[:1] or plans[:1]
                further = after(position, made)
            if not made:
                return None
            if self.goal(further):
                if self.hasty and sum(bool(plan.cases) for plan in trail) > _WORTH_TRIMMING:
                    return trail + made
                last = sorted(self._reaching(position, plans), key=lambda plan: _price([plan]))
                return (yield from self._best(trail, last) if last else self._best(trail + made, []))
            position, trail = further, trail + made
            self.work.due()
            yield None

    def _best(self, trail: list[Plan], last: list[Plan]) -> Task[list[Plan]]:
        """The cheapest argument that a trail gives, with one of the `last` moves if it needs any."""
        is_dear = any(plan.cases for plan in trail)
        found = []
        for ending in [[plan] for plan in last[: _FEWER_FINALISTS if is_dear else _FINALISTS]] or [[]]:
            kept = yield from self._needed(self.start, trail, ending)
            found.append(self._to_goal(self.start, kept + ending) or trail + ending)
        return (yield from self._polished(min(found, key=_price)))

    def _replayed(self, position: Position, plans: Sequence[Plan]) -> tuple[list[Plan], Position]:
        """Those of some moves that hold in turn, and the position after them."""
        position, made = position.copy(), []
        for plan in plans:
            if anew := self.ideas.again(position, plan):
                anew.apply(position)
                made.append(anew)
        return made, position

    def _to_goal(self, position: Position, plans: Sequence[Plan]) -> list[Plan] | None:
        made, further = self._replayed(position, plans)
        return made if self.goal(further) else None

    def _needed(self, position: Position, lead: list[Plan], rest: list[Plan]) -> Task[list[Plan]]:
        """The moves of the `lead` that the `rest` need, found by halving. Early ones are preferred."""
        yield None
        if not lead or self._to_goal(position, rest) is not None:
            return []
        if len(lead) == 1:
            return lead
        first, second = lead[: len(lead) // 2], lead[len(lead) // 2 :]
        late = yield from self._needed(after(position, first), second, rest)
        return (yield from self._needed(position, first, late + rest)) + late

    def _polished(self, rest: list[Plan]) -> Task[list[Plan]]:
        """Each move is cut to what the goal needs, but for the last, and moves that are alike become one."""
        position, made = self.start, list[Plan]()
        while not self.goal(position):
            plan, *rest = rest
            if not self.goal(after(position, [plan])):
                plan, rest = self._gathered(position, *self._least(position, plan, rest))
            position, made = after(position, [plan]), [*made, plan]
            yield None
        return made

    def _least(self, position: Position, plan: Plan, rest: list[Plan]) -> tuple[Plan, list[Plan]]:
        for less in shorter(position, plan):
            if (anew := self._to_goal(after(position, [less]), rest)) and cost(anew) <= cost(rest):
                return less, anew
        return plan, rest

    def _gathered(self, position: Position, plan: Plan, rest: list[Plan]) -> tuple[Plan, list[Plan]]:
        """A corner with the other corners of the argument that show already: one look settles them all."""
        if plan.technique == Technique.CORNER:
            spots = [other.starts[0] for other in rest[:-1] if other.technique == Technique.CORNER]
            whole = gathered(position, plan, list(at_a_glance(position, spots)))
            if whole != plan and (anew := self._to_goal(after(position, [whole]), rest)):
                return whole, anew
        return plan, rest
