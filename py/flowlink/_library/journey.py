"""The Journey: stored levels, which grow in size and difficulty."""

from flowlink._library import stored
from flowlink._make.rating import RatedBoard

LEVELS = 200


def journey(level: int) -> RatedBoard:
    """A level of the Journey, from 1 to 200."""
    if type(level) is not int:
        raise ValueError(f"A level must be an int from 1 to {LEVELS}, not {level!r:.60}.")
    if not 1 <= level <= LEVELS:
        raise ValueError(f"The Journey has levels 1 to {LEVELS}, not {level!r}.")
    return stored("journey")[level - 1].read(f"journey/{level}")
