"""A conflict-driven clause-learning SAT solver in pure Python.

Inside, variable v has the literals 2v and 2v + 1 (its negation), so ``literal ^ 1`` negates. The hot loops
copy attributes into locals and call nothing, because in Python those costs outweigh the work itself.
"""

from collections.abc import Sequence
from heapq import heapify, heappop, heappush

from flowlink._solve.sat import Clause
from flowlink._solve.task import Budget

_SLICE_TICKS = 4000  # a tick is a literal propagated or learned
_DECAY = 0.95
_LARGEST_BUMP = 1e50
_RESTART_UNIT = 64
_FIRST_REDUCTION = 1000
_REDUCTION_STEP = 100
_LASTING_GLUE = 2  # a learned clause over this few decision levels is never deleted


def luby(index: int) -> int:
    """The term at `index`, from 1, of 1 1 2 1 1 2 4 1 1 2 ..."""
    while index & (index + 1):
        index -= (1 << (index.bit_length() - 1)) - 1
    return (index + 1) // 2


def _inner(literal: int) -> int:
    return 2 * literal if literal > 0 else 1 - 2 * literal


class Cdcl:
    """The solver interface. A slice that ends keeps its trail, so slicing does not change the search."""

    def __init__(self) -> None:
        # By literal. `_level`, `_reason` and `_seen` are kept under the literal of a variable that is false.
        self._value: list[bool | None] = []
        self._level: list[int] = []
        self._reason: list[Sequence[int]] = []  # the false literals that forced it, perhaps with the true one
        self._seen: list[bool] = []
        self._partners: list[list[int]] = []  # the other literal of each two-literal clause
        self._watchers: list[list[list[int]]] = []  # longer clauses, watched by their first two literals
        # By variable.
        self._activity: list[float] = []
        self._phase: list[int] = []  # the literal that was false last time
        self._queued: list[bool] = []  # whether the heap holds it at its present activity

        self._heap: list[tuple[float, int]] = []
        self._bump = 1.0
        self._trail: list[int] = []  # the false literals, in order
        self._starts: list[int] = []  # where each decision level begins on the trail
        self._propagated = 0
        self._learned: list[tuple[int, int, list[int]]] = []  # (glue, minus its number, clause)
        self._assumptions: list[int] = []
        self._refuted = False
        self._ticks = 0
        self.conflicts = self.restarts = self.reductions = 0
        self._next_restart = _RESTART_UNIT
        self._next_reduction = _FIRST_REDUCTION

    def add(self, clause: Clause) -> None:
        if self._starts:
            self._backtrack(0)
        value, literals = self._value, []
        for outer in clause:
            literal = 2 * outer if outer > 0 else 1 - 2 * outer
            if literal >= len(value):
                self._grow(literal >> 1)
            if value[literal] or literal ^ 1 in literals:
                return
            if value[literal] is None and literal not in literals:
                literals.append(literal)
        if len(literals) > 1:
            self._attach(literals)
        elif literals:
            self._assign(literals[0], ())
        else:
            self._refuted = True

    def solve(self, budget: Budget, assumptions: Sequence[int] = ()) -> bool | None:
        if budget.exhausted:
            return None
        if (wanted := list(map(_inner, assumptions))) != self._assumptions:
            self._backtrack(0)
            self._grow(max(wanted, default=0) >> 1)
            self._assumptions = wanted
        before = self.conflicts
        answer = self._search(before + budget.allowance(_SLICE_TICKS), self._ticks + _SLICE_TICKS)
        budget.spend(max(1, self.conflicts - before))
        return answer

    def model(self) -> set[int]:
        return {literal >> 1 for literal in self._trail if literal & 1}

    def close(self) -> None:
        """Python frees everything."""

    def _search(self, last_conflict: int, last_tick: int) -> bool | None:
        while not self._refuted:
            if self.conflicts >= last_conflict or self._ticks >= last_tick:
                return None
            if conflict := self._propagate():
                self._learn(conflict)
            elif self._propagated < len(self._trail):
                continue
            elif self.conflicts >= self._next_restart:
                self._restart()
            elif len(self._starts) < len(self._assumptions):
                if not self._assume(self._assumptions[len(self._starts)]):
                    return False
            elif not self._decide():
                return True
        return False

    def _grow(self, last: int) -> None:
        for variable in range(len(self._activity), last + 1):
            self._value += (None, None)
            self._level += (0, 0)
            self._reason += ((), ())
            self._seen += (False, False)
            self._partners += ([], [])
            self._watchers += ([], [])
            self._activity.append(0.0)
            self._phase.append(2 * variable)
            self._queued.append(True)
            heappush(self._heap, (0.0, variable))

    def _attach(self, clause: list[int]) -> None:
        if len(clause) == 2:
            self._partners[clause[0]].append(clause[1])
            self._partners[clause[1]].append(clause[0])
        else:
            self._watchers[clause[0]].append(clause)
            self._watchers[clause[1]].append(clause)

    def _assign(self, literal: int, reason: Sequence[int]) -> None:
        false = literal ^ 1
        self._value[literal], self._value[false] = True, False
        self._level[false], self._reason[false] = len(self._starts), reason
        self._trail.append(false)

    def _assume(self, literal: int) -> bool:
        """Give an assumption its own level, even if it already holds. False if it cannot hold."""
        if self._value[literal] is False:
            return False
        self._starts.append(len(self._trail))
        if self._value[literal] is None:
            self._assign(literal, ())
        return True

    def _decide(self) -> bool:
        """Give the most active free variable the value that it had last. False if there is none."""
        heap, queued, value = self._heap, self._queued, self._value
        while heap:
            variable = heappop(heap)[1]
            queued[variable] = False
            if value[2 * variable] is None:
                self._starts.append(len(self._trail))
                self._assign(self._phase[variable] ^ 1, ())
                return True
        return False

    def _propagate(self) -> Sequence[int]:
        """Assign what is forced, for a slice at most. Returns a clause that has become false, if any."""
        trail, value, level, reason = self._trail, self._value, self._level, self._reason
        partners, watchers, depth = self._partners, self._watchers, len(self._starts)
        head, stop = self._propagated, self._propagated + _SLICE_TICKS
        conflict: Sequence[int] = ()
        while stop > head < len(trail) and not conflict:
            false = trail[head]
            head += 1
            for other in partners[false]:
                if value[other]:
                    continue
                if value[other] is False:
                    conflict = (false, other)
                    break
                negated = other ^ 1
                value[other] = True
                value[negated] = False
                level[negated] = depth
                reason[negated] = (false,)
                trail.append(negated)
            if conflict or not (watching := watchers[false]):
                continue
            kept: list[list[int]] = []
            watchers[false] = kept
            rest = iter(watching)
            for clause in rest:
                other = clause[0]
                if other == false:
                    other = clause[1]
                if value[other]:
                    kept.append(clause)
                    continue
                for literal in clause:
                    if value[literal] is not False and literal != other:
                        clause[clause.index(literal)] = false
                        clause[0] = other
                        clause[1] = literal
                        watchers[literal].append(clause)
                        break
                else:
                    kept.append(clause)
                    if value[other] is False:
                        conflict = clause
                        kept.extend(rest)
                        break
                    negated = other ^ 1
                    value[other] = True
                    value[negated] = False
                    level[negated] = depth
                    reason[negated] = clause
                    trail.append(negated)
        self._ticks += head - self._propagated
        self._propagated = head
        return conflict

    def _learn(self, conflict: Sequence[int]) -> None:
        """Learn a clause from a conflict, jump back to where it first forces a literal, and assign that."""
        self.conflicts += 1
        if not self._starts:
            self._refuted = True
            return
        point, earlier = self._analyse(conflict)
        level = self._level
        clause = [point, *sorted(self._minimise(earlier), key=level.__getitem__, reverse=True)]
        if len(clause) > 2:
            self._learned.append((len({level[literal] for literal in clause}), -self.conflicts, clause))
        if len(clause) > 1:
            self._attach(clause)
        self._backtrack(level[clause[1]] if len(clause) > 1 else 0)
        self._assign(point, clause)
        self._bump /= _DECAY
        if self._bump > _LARGEST_BUMP:  # Late restarts are far enough apart for it to overflow between two.
            self._rebuild_heap()

    def _analyse(self, conflict: Sequence[int]) -> tuple[int, list[int]]:
        """Resolve back to the first unique implication point, raising the activity of all that is met.

        Returns that point and the clause's literals from earlier levels, which alone are left `_seen`.
        """
        value, level, reason, seen = self._value, self._level, self._reason, self._seen
        activity, queued, bump, depth = self._activity, self._queued, self._bump, len(self._starts)
        earlier, unresolved, backwards = [], 0, reversed(self._trail)
        while True:
            for literal in conflict:
                if not seen[literal] and not value[literal] and level[literal]:
                    seen[literal] = True
                    activity[literal >> 1] += bump
                    queued[literal >> 1] = False
                    if level[literal] == depth:
                        unresolved += 1
                    else:
                        earlier.append(literal)
            for point in backwards:
                if seen[point]:
                    break
            seen[point] = False
            unresolved -= 1
            if not unresolved:
                return point, earlier
            conflict = reason[point]

    def _minimise(self, earlier: list[int]) -> list[int]:
        """Drop the literals whose reasons lead back only to the clause's others, and clear `_seen`."""
        value, level, reason, seen = self._value, self._level, self._reason, self._seen
        levels = {level[literal] for literal in earlier}
        kept, marked, independent = [], list(earlier), set()
        for start in earlier:
            # Depth first. A literal whose reason is used up follows from the clause, and is marked as seen.
            stack = [(start, iter(reason[start]))] if reason[start] else []
            redundant = bool(stack)
            while stack and redundant:
                for literal in stack[-1][1]:
                    if not seen[literal] and not value[literal] and level[literal]:
                        if not reason[literal] or level[literal] not in levels or literal in independent:
                            redundant = False
                        else:
                            stack.append((literal, iter(reason[literal])))
                        break
                else:
                    marked.append(stack.pop()[0])
                    seen[marked[-1]] = True
            if not redundant:
                kept.append(start)
                independent.update([entry[0] for entry in stack])
        for literal in marked:
            seen[literal] = False
        self._ticks += len(marked) + len(independent)
        return kept

    def _backtrack(self, depth: int) -> None:
        if len(self._starts) <= depth:
            return
        value, phase, queued, activity = self._value, self._phase, self._queued, self._activity
        heap, start = self._heap, self._starts[depth]
        for false in self._trail[start:]:
            value[false] = value[false ^ 1] = None
            variable = false >> 1
            phase[variable] = false
            if not queued[variable]:
                queued[variable] = True
                heappush(heap, (-activity[variable], variable))
        del self._trail[start:], self._starts[depth:]
        self._propagated = start

    def _restart(self) -> None:
        self._backtrack(0)
        self.restarts += 1
        self._next_restart = self.conflicts + _RESTART_UNIT * luby(self.restarts + 1)
        if self.conflicts >= self._next_reduction:
            self._reduce()
        if len(self._heap) > 4 * len(self._activity):
            self._rebuild_heap()

    def _rebuild_heap(self) -> None:
        """Drop the entries that raised activities have left behind, and scale activities down."""
        self._activity = [activity / self._bump for activity in self._activity]
        self._bump = 1.0
        self._queued = [True] * len(self._activity)
        self._heap = [(-activity, variable) for variable, activity in enumerate(self._activity)]
        heapify(self._heap)

    def _reduce(self) -> None:
        """Delete the half of the learned clauses with the most glue. Only at level 0: none is a reason."""
        self.reductions += 1
        self._next_reduction = self.conflicts + _FIRST_REDUCTION + _REDUCTION_STEP * self.reductions
        ranked = sorted(self._learned)
        keep = max(len(ranked) // 2, sum(entry[0] <= _LASTING_GLUE for entry in ranked))
        self._learned, deleted = ranked[:keep], [entry[2] for entry in ranked[keep:]]
        watched = {literal for clause in deleted for literal in clause[:2]}
        for clause in deleted:
            clause.clear()
        for literal in watched:
            self._watchers[literal] = [clause for clause in self._watchers[literal] if clause]
