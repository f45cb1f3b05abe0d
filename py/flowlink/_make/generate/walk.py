"""A random walk over covers that only ever stands on a board proven to have one solution."""

from collections.abc import Callable

from flowlink._make.generate.cover import SHORTEST, Cover, Firing, Ground, Prices, ends_of
from flowlink._make.generate.dice import Dice
from flowlink._make.rating.score import points
from flowlink._solve.engines.core import other_solution
from flowlink._solve.task import Budget, Task

# A proof that takes longer is a rejection: another move is cheaper than the rest of the proof.
PROOF_STEPS_A_NODE = 5000

_PYTHON_STEPS_A_NODE = 500  # about what a call of the core, or half a rating, costs outside it
_HOT, _WARM, _COLD = 22, 12, 8
_FIRST_MOVES_A_NODE = 600
# Given pairs that part cheaply find the best ways, but many of them are then never all joined at once.
_CHEAPEST_PARTING, _DEARER_A_PAIR = 25, 10
_STARTS = 16
_SHORTEST_HOP, _LONGEST_HOP = 2, 400  # in moves a node, between two proofs
_SLACK = 2  # points that a move may lose, so that the walk can leave a dead end


class Walk:
    """Once it has started, `cover` is unique without fill. If it fills the board, it is so with fill too.

    The `held` paths come first in every cover, and keep their ends. A path has at least `shortest` nodes;
    if that is 1, a cover may leave gaps.
    """

    def __init__(
        self,
        ground: Ground,
        dice: Dice,
        budget: Budget,
        held: Cover = (),
        shortest: int = SHORTEST,
        bends: int | None = None,
    ) -> None:
        self.ground, self.dice, self.budget = ground, dice, budget
        self.cover, self._held = held, len(held)
        self._nodes, self._shortest = len(ground.net.cells), shortest
        self._bends = _bend_price(self._nodes) if bends is None else bends
        self._apart = dice.between(_CHEAPEST_PARTING, _CHEAPEST_PARTING + _DEARER_A_PAIR * len(held))
        self._hop = _SHORTEST_HOP
        self._proven: dict[frozenset[tuple[int, int]], bool] = {}

    def _fire(self, moves_a_node: int, hot: int, cold: int, paths: range) -> Task[Cover | None]:
        self.budget.spend(_PYTHON_STEPS_A_NODE * self._nodes)
        prices = Prices(apart=self._apart, bends=self._bends)
        firing = Firing(moves_a_node * self._nodes, hot, cold, paths, prices, self._shortest)
        return self.ground.fire(self.cover, self._held, firing, self.dice, self.budget)

    def _admits(self, cover: Cover) -> Task[bool]:
        """Whether it is proven unique."""
        own = Budget(steps=PROOF_STEPS_A_NODE * self._nodes)
        rival = yield from other_solution(self.ground.net, ends_of(cover), cover, own)
        self.budget.spend(own.steps + _PYTHON_STEPS_A_NODE * self._nodes)
        return rival == "unique"

    def _step_to(self, cover: Cover) -> Task[bool]:
        """Move there if the walk admits it. Hops lengthen while proofs succeed."""
        # The dots are key enough: if two covers share them, neither is unique.
        key = frozenset(ends_of(cover))
        if key not in self._proven:
            self._proven[key] = yield from self._admits(cover)
        if self._proven[key]:
            self.cover = cover
        self._stretch(self._proven[key])
        return self._proven[key]

    def _stretch(self, longer: bool) -> None:
        self._hop = (
            min(self._hop * 3 // 2, _LONGEST_HOP) if longer else max(self._hop * 2 // 3, _SHORTEST_HOP)
        )

    def _wander(self, paths: range) -> Task[Cover | None]:
        """A cover nearby with other dots, and with a number of paths no further from these."""
        cover = yield from self._fire(self._hop, _WARM, _WARM, paths)
        yield None
        if cover is None or ends_of(cover) == ends_of(self.cover):
            self._stretch(True)
            return None
        return cover

    def _points(self, cover: Cover) -> Task[int]:
        self.budget.spend(2 * _PYTHON_STEPS_A_NODE * self._nodes)
        return points(self.ground.net, cover)

    def start(self, pairs: int) -> Task[bool]:
        """Anneal from nothing until a cover is unique. That is likelier with more pairs, so the aim rises."""
        for failures in range(_STARTS):
            if self.budget.exhausted:
                break
            aim = pairs + (failures + self._nodes // 150) * (failures + self._nodes // 12) // 20
            cover = yield from self._fire(
                _FIRST_MOVES_A_NODE * (1 + failures // 4), _HOT, _COLD, range(aim, aim + 1)
            )
            yield None
            if cover and (yield from self._step_to(cover)):
                return True
        return False

    def thin(self, pairs: int, patience: int) -> Task[None]:
        """Walk towards that many pairs, until `patience` tries in a row come no nearer."""
        idle = 0
        while (count := len(self.cover)) != pairs and idle < patience and not self.budget.exhausted:
            # A merge is the move most likely to cost uniqueness, so every other hop only rearranges.
            aim = count if idle % 2 else max(pairs, count - 1 - (count - pairs) // 4)
            if cover := (yield from self._wander(range(aim, aim + 1))):
                yield from self._step_to(cover)
            idle = 0 if abs(len(self.cover) - pairs) < abs(count - pairs) else idle + 1

    def steer(self, scores: range, patience: int) -> Task[int]:
        """Walk until the score is well inside `scores`, or `patience` tries bring it no nearer.

        Stopping at the first score inside would crowd every tier's edge. Returns the points still missing.
        """
        margin = len(scores) // 5
        aim = range(scores.start + margin, scores.stop - margin * (scores[-1] < 100))
        now = finest = yield from self._points(self.cover)
        best, idle, count = self.cover, 0, len(self.cover)
        while _miss(now, aim) and idle < (patience if _miss(finest, scores) else patience // 4):
            if self.budget.exhausted:
                break
            idle += 1
            self._bends = 0 if now < aim[0] else _bend_price(self._nodes) - 1
            if cover := (yield from self._wander(range(count, count + 1))):
                new = yield from self._points(cover)
                if _miss(new, aim) > _miss(now, aim) + _SLACK:
                    self._stretch(not self.dice.below(3))
                elif (yield from self._step_to(cover)):
                    now = new
            if (_miss(now, scores), _miss(now, aim)) < (_miss(finest, scores), _miss(finest, aim)):
                best, finest, idle = self.cover, now, 0
        self.cover = best
        return _miss(finest, scores)

    def seek(self, suits: Callable[[Cover], bool], scores: range, patience: int) -> Task[bool]:
        """Walk among covers with these scores, for `patience` tries, until one suits."""
        count, found = len(self.cover), suits(self.cover)
        for _ in range(patience):
            if found or self.budget.exhausted:
                break
            cover = yield from self._wander(range(count, count + 1))
            if cover and not _miss((yield from self._points(cover)), scores):
                found = (yield from self._step_to(cover)) and suits(cover)
        return found


def _bend_price(nodes: int) -> int:
    """Free bends are about as many as the game's. A large board is paid for them, since paths that wind
    make it easier: to prove, for `explain`, and by its score."""
    return -min(max(0, nodes - 150) // 35, 10)


def _miss(found: int, scores: range) -> int:
    """How many points lie between a measure and the scores. Points beyond 1 or 100 still show the way."""
    too_low = scores[0] - found if scores[0] > 1 else 0
    too_high = found - scores[-1] if scores[-1] < 100 else 0
    return max(too_low, too_high, 0)
