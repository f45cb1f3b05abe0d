"""What each day of the calendar and each level of the Journey is to be like."""

from typing import NamedTuple

from flowlink._make.generate.patterns import Variant
from flowlink._make.rating import TIERS, Tier


class Weekday(NamedTuple):
    side: int
    scores: range


WEEK = (
    Weekday(7, range(51, 59)),
    Weekday(8, range(59, 67)),
    Weekday(9, range(67, 76)),
    Weekday(9, range(76, 82)),
    Weekday(10, range(82, 88)),
    Weekday(11, range(88, 94)),
    Weekday(12, range(94, 101)),
)
GENTLE_WEEK = (
    *[Weekday(6, range(1, 26))] * 3,
    *[Weekday(7, range(1, 26))] * 2,
    *[Weekday(7, range(26, 41))] * 2,
)
VARIANT_WEEK = (*[Weekday(7, range(26, 51))] * 5, *[Weekday(8, range(41, 66))] * 2)
# Five do not divide a week, so each variant comes to every weekday.
ROTATION: tuple[Variant, ...] = ("bridges", "walls", "warps", "holes", "hexes")


class Stop(NamedTuple):
    side: int
    variant: Variant
    tier: Tier


# Ten levels a chapter: its side, its variant, and how many are easy, medium, hard and expert.
# The first chapter of each variant steps back to easy boards.
_CHAPTERS: tuple[tuple[int, Variant, tuple[int, int, int, int]], ...] = (
    (5, "plain", (7, 3, 0, 0)),
    (6, "plain", (5, 4, 1, 0)),
    (6, "bridges", (5, 4, 1, 0)),
    (7, "plain", (3, 5, 2, 0)),
    (7, "holes", (4, 4, 2, 0)),
    (7, "walls", (3, 4, 3, 0)),
    (8, "plain", (1, 4, 4, 1)),
    (8, "warps", (3, 4, 3, 0)),
    (8, "hexes", (3, 3, 3, 1)),
    (9, "plain", (0, 4, 4, 2)),
    (9, "bridges", (0, 4, 4, 2)),
    (10, "plain", (0, 3, 4, 3)),
    (10, "holes", (0, 3, 4, 3)),
    (10, "warps", (0, 2, 5, 3)),
    (10, "hexes", (0, 2, 5, 3)),
    (11, "plain", (0, 1, 5, 4)),
    (11, "walls", (0, 1, 5, 4)),
    (12, "plain", (0, 0, 5, 5)),
    (13, "plain", (0, 0, 4, 6)),
    (14, "plain", (0, 0, 2, 8)),
)

SCHEDULE = tuple(
    Stop(side, variant, tier)
    for side, variant, counts in _CHAPTERS
    for tier, count in zip(TIERS, counts, strict=True)
    for _ in range(count)
)
