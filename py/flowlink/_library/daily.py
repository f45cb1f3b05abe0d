"""The daily calendar: a stored board for each date, on each of three tracks."""

import datetime
import re
from typing import Literal, TypeAlias, get_args

from flowlink._library import Shelf, stored
from flowlink._make.rating import RatedBoard

Track: TypeAlias = Literal["classic", "gentle", "variant"]
TRACKS: tuple[Track, ...] = get_args(Track)

FIRST_DAY = datetime.date(2026, 12, 21)  # a Monday

# A date outside the calendar repeats one of its first CYCLE days. Whole weeks and whole rotations, so that
# the weekday and the variant are kept; a constant, so that a longer calendar would leave earlier dates
# as they were.
CYCLE = 105 * 7


def read_date(text: str) -> datetime.date:
    """A date as YYYY-MM-DD, with or without its leading zeros."""
    if not (match := re.fullmatch(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", text.strip())):
        raise ValueError(f"{text!r} is not a date like {FIRST_DAY}")
    try:
        return datetime.date(*map(int, match.groups()))
    except ValueError as error:
        raise ValueError(f"{text!r} is not a date: {error}") from None


def daily(date: datetime.date | str, *, track: Track = "classic") -> RatedBoard:
    """The daily puzzle of a date, or of ``"YYYY-MM-DD"``.

    The ``classic`` track is hard, the ``gentle`` one small and easy, and the ``variant`` one has bridges,
    walls, warps, holes and hexes in turn. A date outside the stored calendar repeats one of the same weekday.
    """
    if isinstance(date, str):
        date = read_date(date)
    elif not isinstance(date, datetime.date):
        raise TypeError(f'The date must be a datetime.date or a text like "{FIRST_DAY}", not {date!r:.60}.')
    if track not in TRACKS:
        raise ValueError(f"Unknown track {track!r:.60}; choose from {', '.join(TRACKS)}.")
    shelf: Shelf = "daily" if track == "classic" else track
    days = stored(shelf)
    day = date.toordinal() - FIRST_DAY.toordinal()
    name = f"{shelf}/{datetime.date.isoformat(date)}"
    return days[day if 0 <= day < len(days) else day % CYCLE].read(name)
