"""From pixels to a board, its pipes and its doubts, or to the reason why there is none."""

from collections.abc import Sequence
from dataclasses import replace

from flowlink._screenshot.causes import Cause, Unreadable, slanted_shape
from flowlink._screenshot.choose import Check, Choice, choose
from flowlink._screenshot.evidence import Evidence, examine
from flowlink._screenshot.layout import Layout, search
from flowlink._screenshot.lines import shows_a_fringe
from flowlink._screenshot.pixels import Picture, Point
from flowlink._screenshot.reading import Reading, reading_of
from flowlink._screenshot.sides import measure
from flowlink._screenshot.straighten import straighten
from flowlink._task import Task

_MOST_DOTS = 200


def _holds_a_level(evidence: Evidence) -> bool:
    """Menus and calendars have grids too, but with no dots, or a mark in most cells."""
    dots, cells = len(evidence.dots), len(evidence.looks)
    return 2 <= dots <= min(_MOST_DOTS, 0.9 * cells) and len(evidence.marked) < 0.6 * (cells - dots)


def _obstacle(picture: Picture, evidence: Evidence, choice: Choice) -> Cause | None:
    """What keeps a choice from being shown. One solution outweighs every sign but that of a larger board."""
    layout, proven = evidence.layout, choice.count == "one"
    overrun = [edge for edge in layout.borders if layout.runs_on(edge)]
    if overrun and not choice.draft.warps:
        return "cut-off" if any(map(layout.ends_picture, overrun)) else "covered"
    if choice.draft.holes.intersection(evidence.unsealed) and (
        not proven or any(map(evidence.is_rough, evidence.unsealed))
    ):
        return "covered"
    if proven:
        return None
    impossible = choice.count == "none"
    if impossible and evidence.openings:
        return "warps"
    if (impossible or choice.lone) and layout.seems_cropped(picture):
        return "cut-off"
    if len(choice.lone) > 2 * len(choice.pairs):
        return "no-board"
    return "bridges" if impossible and evidence.marked else None


def read(picture: Picture, check: Check) -> Task[Reading]:
    """Find the board in a picture and read it. Raises `Unreadable` with the cause if that fails."""
    layouts = yield from search(picture)
    cause: Cause = "covered" if not layouts and (yield from shows_a_fringe(picture)) else "no-board"
    for layout in layouts:
        evidence = yield from examine(picture, layout)
        if _holds_a_level(evidence):
            choice = yield from choose(evidence, check)
            if (obstacle := _obstacle(picture, evidence, choice)) is None:
                return reading_of(evidence, choice, evidence.layout.corners)
            cause = obstacle
            break
    raise Unreadable((yield from slanted_shape(picture)) or cause)


def read_within(
    picture: Picture, corners: Sequence[Point], columns: int, rows: int, check: Check
) -> Task[Reading]:
    """Read the board whose corners and size the user has given."""
    square, lattice = yield from straighten(picture, corners, columns, rows)
    # Fingers are less exact than lines, where those can be found.
    found = yield from search(square)
    layout = next((each for each in found if (len(each.columns), len(each.rows)) == (columns, rows)), None)
    if layout is None:
        sides = replace((yield from measure(square, lattice)), halves={})
        layout = Layout(
            sides, range(rows), range(columns), frozenset((r, c) for r in range(rows) for c in range(columns))
        )
    evidence = yield from examine(square, layout)
    if not _holds_a_level(evidence) or not (choice := (yield from choose(evidence, check))).pairs:
        raise Unreadable("no-dots")
    return reading_of(evidence, choice, tuple(corners))
