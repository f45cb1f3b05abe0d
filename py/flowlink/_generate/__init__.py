"""New boards that have one solution, with fill on or off, and that logic alone solves.

`patterns` draws a shape; `lay` covers it with short paths; `cover` has the moves that rearrange them; `walk`
makes the moves that keep the board unique; `search` steers by the measured score and certifies the result.
"""

import os
from dataclasses import replace

from flowlink._generate.patterns import KINDS, VARIANTS, Kind, Variant
from flowlink._rating import TIERS, RatedBoard, Tier, scores_of
from flowlink._task import Task, finish

__all__ = [
    "KINDS",
    "VARIANTS",
    "Kind",
    "Variant",
    "check_request",
    "fresh_seed",
    "generate",
    "generating",
    "why_missed",
]

_SHORTEST_SIDE, _WIDEST, _LONGEST_SIDE = 5, 15, 18


def check_request(width: int, height: int, tier: str, variant: str) -> None:
    """Raise `ValueError` unless the generator makes such boards."""
    whole = type(width) is int and type(height) is int
    if not whole or not (
        _SHORTEST_SIDE <= min(width, height) <= _WIDEST and max(width, height) <= _LONGEST_SIDE
    ):
        raise ValueError(f"Boards are generated from 5x5 to 15x18 (or 18x15), not {width!r}x{height!r}.")
    for name, value, choices in (("tier", tier, TIERS), ("variant", variant, KINDS)):
        if value not in choices:
            raise ValueError(f"Unknown {name} {value!r}; choose from {', '.join(choices)}.")


def fresh_seed() -> str:
    return os.urandom(4).hex()


def generating(
    width: int, height: int, tier: Tier, variant: Kind, seed: int | str
) -> Task[RatedBoard | None]:
    """A board of the tier; failing that, the nearest that turned up, labelled with the tier that it measures.

    It reports ``{"tries": n, "limit": n}`` at each fresh start.
    """
    from flowlink._generate.search import (
        Request,
        searching,
    )  # It loads the core, which stored boards do not need.

    check_request(width, height, tier, variant)
    rated = yield from searching(Request(width, height, variant, scores_of(tier)), str(seed))
    return rated and replace(
        rated, board=replace(rated.board, id=f"{width}x{height}/{variant}/{rated.tier}/{seed}")
    )


def why_missed(width: int, height: int, tier: Tier, variant: Kind, nearest: RatedBoard | None) -> str:
    """A sentence on a search that ended without a board of the tier."""
    kind = f"{tier} {width}x{height} board" + ("" if variant == "plain" else f" with {variant}")
    found = f" The nearest is {nearest.tier}, with a score of {nearest.score}." if nearest else ""
    return f"No {kind} turned up; this size may have none.{found}"


def generate(
    width: int,
    height: int,
    *,
    tier: Tier = "medium",
    variant: Kind = "plain",
    seed: int | str | None = None,
) -> RatedBoard:
    """A new board that has one solution, with fill on or off, and that `explain` finishes.

    Sizes run from 5x5 to 15x18. ``variant`` is plain, holes, walls, bridges, warps or hexes; or cube,
    stack, rings or mosaic, for polygons with about as many cells. In one version of Flowlink, a seed gives
    the same board on every host. Raises `ValueError` for a request outside those limits, and `LookupError`
    if no board of the tier turns up.
    """
    rated = finish(generating(width, height, tier, variant, fresh_seed() if seed is None else seed))
    if rated is None or rated.tier != tier:
        raise LookupError(why_missed(width, height, tier, variant, rated))
    return rated
