"""What each shelf of the library should hold."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import NamedTuple

from flowlink import Board, explain
from flowlink._library import Shelf
from flowlink._library.daily import CYCLE
from flowlink._make.generate.patterns import VARIANTS, Variant
from flowlink._make.rating import TIERS, scores_of
from tools.library.schedule import GENTLE_WEEK, ROTATION, SCHEDULE, VARIANT_WEEK, WEEK, Weekday

# The free-play menu, as in site/game/library.ts.
SIZES = (*((side, side) for side in range(5, 16)), (7, 10), (9, 12), (12, 15), (15, 18))

_SMALL = 100  # cells. Larger boards are seldom anyone's first, so they have a starter only when plain.


# For each weekday, the candidates for a date and the moves spent on the looks of each.
# Large boards get fewer, since each costs much more.
_DAILY_EFFORT = ((4, 200), (4, 200), (4, 150), (3, 150), (2, 100), (2, 60), (2, 40))
_TRACK_POLISH = 30


class Request(NamedTuple):
    width: int
    height: int
    variant: Variant
    scores: range
    polish: int = 0  # moves tried for the sake of looks


class Slot(NamedTuple):
    request: Request
    candidates: int = 1


def _calendar(week: Sequence[Weekday], variants: Sequence[Variant], days: int) -> list[Slot]:
    return [
        Slot(Request(side, side, variant, scores, _TRACK_POLISH))
        for (side, scores), variant in islice(zip(cycle(week), cycle(variants)), days)
    ]


def suits(shelf: Shelf, board: Board) -> bool:
    """The gentle and the variant daily are for a short break, so they never call for a what-if."""
    return shelf not in ("gentle", "variant") or all(
        move.technique != "what-if" for move in explain(board).moves
    )


def plan(shelf: Shelf, days: int = CYCLE) -> list[Slot]:
    if shelf == "daily":
        week = [
            Slot(Request(side, side, "plain", scores, polish), candidates)
            for (side, scores), (candidates, polish) in zip(WEEK, _DAILY_EFFORT, strict=True)
        ]
        return [week[day % 7] for day in range(days)]
    if shelf == "gentle":
        return _calendar(GENTLE_WEEK, ["plain"], days)
    if shelf == "variant":
        return _calendar(VARIANT_WEEK, ROTATION, days)
    if shelf == "journey":
        return [Slot(Request(side, side, variant, scores_of(tier), 100)) for side, variant, tier in SCHEDULE]
    return [
        Slot(Request(width, height, variant, scores_of(tier)))
        for width, height in SIZES
        for variant in (("plain", *VARIANTS) if width * height <= _SMALL else ("plain",))
        for tier in TIERS
    ]
