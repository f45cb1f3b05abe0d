"""What each shelf of the library should hold."""

from typing import NamedTuple

from flowlink._daily import CYCLE, WEEK
from flowlink._generate.patterns import VARIANTS
from flowlink._generate.search import Request
from flowlink._journey import SCHEDULE
from flowlink._library import Shelf
from flowlink._rating import TIERS, scores_of

# The free-play menu, as in site/model/library.ts.
SIZES = (*((side, side) for side in range(5, 16)), (7, 10), (9, 12), (12, 15), (15, 18))

_SMALL = 100  # cells. Larger boards are seldom anyone's first, so they have a starter only when plain.


class Plan(NamedTuple):
    slots: list[Request]
    choice: int  # candidates for each slot


def plan(shelf: Shelf, days: int = CYCLE) -> Plan:
    if shelf == "daily":
        week = [Request(side, side, "plain", scores, polish=300) for side, scores in WEEK]
        return Plan([week[day % 7] for day in range(days)], 3)
    if shelf == "journey":
        return Plan([Request(s.side, s.side, s.variant, scores_of(s.tier), polish=100) for s in SCHEDULE], 1)
    slots = []
    for width, height in SIZES:
        variants = ("plain", *VARIANTS) if width * height <= _SMALL else ("plain",)
        slots += [Request(width, height, variant, scores_of(tier)) for variant in variants for tier in TIERS]
    return Plan(slots, 1)
