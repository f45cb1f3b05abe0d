"""The formula. Stored boards carry its scores, so it does not change. The site's ratings page states it."""

from dataclasses import dataclass, field
from math import isqrt
from typing import Literal, TypeAlias, get_args

from flowlink._board.graph import Graph
from flowlink._make.rating.turns import Paths, count_wrong_turns
from flowlink._solve.task import Task

Tier: TypeAlias = Literal["easy", "medium", "hard", "expert"]
TIERS: tuple[Tier, ...] = get_args(Tier)

_TIER_WIDTH = 25
_ONE = 1000  # Ratios are whole thousandths, so that every host rounds alike.


@dataclass(frozen=True)
class Rating:
    """A board's measured difficulty for its size: a score from 1 to 100, and the quarter that it lies in.

    `effort` compares boards of any size. It is None if time ran out after the score was known.
    """

    score: int
    tier: Tier
    effort: float | None = field(default=None, compare=False)


def tier_of(score: int) -> Tier:
    return TIERS[(score - 1) // _TIER_WIDTH]


def scores_of(tier: Tier) -> range:
    lowest = 1 + _TIER_WIDTH * TIERS.index(tier)
    return range(lowest, lowest + _TIER_WIDTH)


def points(net: Graph, paths: Paths) -> Task[int]:
    """The score before it is held to its range, given the board's only solution."""
    turns = yield from count_wrong_turns(net, paths)
    unused = len(net.links) - sum(len(path) - 1 for path in paths)
    side = isqrt(len(net.cells) * _ONE**2)
    confusion = (turns.at_a_glance + turns.on_a_look + 10 * turns.on_the_way) * _ONE // max(1, unused)
    # The caps keep a bare corridor, which has no wrong turn at all, out of the upper tiers.
    sparsity = min(side // len(paths), 2 * _ONE)
    length = min(max(map(len, paths)) * _ONE**2 // side, 5 * _ONE)
    size = min(max(side, 5 * _ONE), 18 * _ONE)
    return 10 + (20 * confusion + 30 * sparsity + 2 * length - 6 * size) // _ONE


def score_of(points: int) -> int:
    return min(max(points, 1), 100)
