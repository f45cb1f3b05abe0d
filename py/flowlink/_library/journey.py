"""The Journey: 200 stored levels on a fixed schedule of sizes, variants and tiers."""

from typing import NamedTuple

from flowlink._library import stored
from flowlink._make.generate.patterns import Variant
from flowlink._make.rating import TIERS, RatedBoard, Tier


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


def journey(level: int) -> RatedBoard:
    """A level of the Journey, from 1 to 200."""
    if type(level) is not int:
        raise ValueError(f"A level must be an int from 1 to {len(SCHEDULE)}, not {level!r:.60}.")
    if not 1 <= level <= len(SCHEDULE):
        raise ValueError(f"The Journey has levels 1 to {len(SCHEDULE)}, not {level!r}.")
    return stored("journey")[level - 1].read(f"journey/{level}")
