"""A random walk over covers that only ever stands on a board proven to have one solution."""

from collections.abc import Sequence

from flowlink._engines.core import other_solution
from flowlink._generate.cover import Cover, Ground
from flowlink._generate.dice import Dice
from flowlink._generate.lay import lay
from flowlink._generate.looks import looks
from flowlink._rating.score import points
from flowlink._task import Task

# A proof that takes longer is a rejection: another move is cheaper than the rest of the proof.
PROOF_STEPS_A_NODE = 5000

_SPLITS = 12  # to rescue a first cover that has a second solution
_LONGEST_RUN = 48  # moves between two proofs, while thinning
_LONGEST_HOP = 4  # the same, while steering
_SLACK = 2  # points that a move may lose, so that the walk can leave a dead end
_LOOKS_SLACK = 6  # the same, in looks
_DETOUR = 15  # points that polishing may stray from the scores


class Walk:
    """`cover` is unique without fill. It also fills the board, so it is unique with fill too."""

    def __init__(self, cover: Cover, dice: Dice) -> None:
        self.cover, self.dice = cover, dice
        self.winding = False  # whether to favour bends, which tend to make a board easier
        self._proven: dict[frozenset[frozenset[int]], bool] = {}

    def _step_to(self, cover: Cover) -> bool:
        """Move there if it is proven unique."""
        # The dots are key enough: if two covers share them, neither is unique.
        key = frozenset(map(frozenset, cover.ends()))
        if key not in self._proven:
            self._proven[key] = _rival(cover) == "unique"
        if self._proven[key]:
            self.cover = cover
        return self._proven[key]

    def _wander(self, moves: int, fewest: int) -> Cover:
        """Where some random take-overs lead. A merge is always taken, down to `fewest` paths."""
        cover, dice = self.cover, self.dice
        for _ in range(moves):
            # Short paths are picked more often, since they are the ones to lose.
            count = len(cover.paths)
            taker = min(dice.below(count), dice.below(count), key=lambda index: len(cover.paths[index]))
            options = [option for option in cover.take_overs(taker) if len(option.paths) >= fewest]
            merges = [option for option in options if len(option.paths) < count]
            moved = dice.pick(merges or options or [cover])
            if merges or not self.winding or moved.bends >= cover.bends or not dice.below(3):
                cover = moved
        return cover

    def thin(self, pairs: int, patience: int) -> Task[None]:
        """Merge paths until only `pairs` are left, or `patience` tries in a row merge none.

        Most moves keep a board unique, so one proof checks a run of them, which grows while proofs succeed.
        """
        idle, moves = 0, len(self.cover.paths) // 2
        while (count := len(self.cover.paths)) > pairs and idle < patience:
            kept = self._step_to(self._wander(moves, pairs))
            moves = min(moves + moves // 2 + 1, _LONGEST_RUN) if kept else moves // 2 + 1
            idle = idle + 1 if len(self.cover.paths) == count else 0
            yield None

    def steer(self, scores: range, fewest: int, patience: int) -> Task[int]:
        """Walk until the score is well inside `scores`, or `patience` tries bring it no nearer.

        Stopping at the first score inside would crowd every tier's edge. Returns the points still missing.
        """
        margin = len(scores) // 5
        aim = range(scores.start + margin, scores.stop - margin * (scores[-1] < 100))
        now = finest = yield from _points(self.cover)
        best, idle = self.cover, 0
        while _miss(now, aim) and idle < (patience if _miss(finest, scores) else patience // 4):
            idle += 1
            cover = self._wander(self.dice.between(1, _LONGEST_HOP), fewest)
            if cover is not self.cover:
                new = yield from _points(cover)
                if _miss(new, aim) <= _miss(now, aim) + _SLACK and self._step_to(cover):
                    now = new
            if (_miss(now, scores), _miss(now, aim)) < (_miss(finest, scores), _miss(finest, aim)):
                best, finest, idle = cover, now, 0
            yield None
        self.cover = best
        return _miss(finest, scores)

    def polish(self, scores: range, tries: int) -> Task[None]:
        """Walk towards better looks, and end on the best-looking cover that had one of the scores."""
        best = self.cover
        now = finest = _looks(best)
        for _ in range(tries):
            cover = self._wander(self.dice.between(1, _LONGEST_HOP), len(best.paths))
            if cover is not self.cover and (new := _looks(cover)) >= now - self.dice.below(_LOOKS_SLACK):
                miss = _miss((yield from _points(cover)), scores) if new > finest else None
                if (miss or 0) <= _DETOUR and self._step_to(cover):
                    now = new
                    if miss == 0:
                        best, finest = cover, now
            yield None
        self.cover = best


def _points(cover: Cover) -> Task[int]:
    return points(cover.ground.net, cover.paths)


def _miss(found: int, scores: range) -> int:
    """How many points lie between a measure and the scores. Points beyond 1 or 100 still show the way."""
    too_low = scores[0] - found if scores[0] > 1 else 0
    too_high = found - scores[-1] if scores[-1] < 100 else 0
    return max(too_low, too_high, 0)


def _looks(cover: Cover) -> int:
    net = cover.ground.net
    return looks((net.cells[dot] for pair in cover.ends() for dot in pair), net.shape.width, net.shape.height)


def _rival(cover: Cover) -> Sequence[Sequence[int]] | str:
    net = cover.ground.net
    return other_solution(net, cover.ends(), cover.paths, PROOF_STEPS_A_NODE * len(net.cells))


def start(ground: Ground, dice: Dice) -> Task[Walk | None]:
    """A walk from a fresh cover, or None if this try gave no unique one."""
    cover = yield from lay(ground, dice)
    for _ in range(_SPLITS):
        if cover is None or (rival := _rival(cover)) == "undecided":
            return None
        if rival == "unique":
            return Walk(cover, dice)
        # Pin down a path that the other solution lays differently.
        loose = [index for index, path in enumerate(cover.paths) if set(path) != set(rival[index])]
        moves = [move for index in loose for move in cover.splits(index)]
        cover = dice.pick(moves or [move for index in loose for move in cover.take_overs(index)] or [None])
        yield None
    return None
