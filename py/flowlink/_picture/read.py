"""From pixels to a board, its pipes and its doubts, or to the reason why there is none."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from flowlink._picture.causes import Cause, Unreadable, has_slanted_lines
from flowlink._picture.choose import Check, Choice, choose
from flowlink._picture.evidence import Evidence, examine
from flowlink._picture.layout import Layout, search
from flowlink._picture.lines import Lattice, Run, shows_a_fringe
from flowlink._picture.pixels import Picture, Point
from flowlink._picture.printed.grid import Grid, grid_on, grids
from flowlink._picture.printed.read import read_print
from flowlink._picture.printed.sheet import sheets
from flowlink._picture.reading import Reading, reading_of
from flowlink._picture.shaped.read import trace
from flowlink._picture.sides import measure
from flowlink._picture.straighten import straighten
from flowlink._solve.task import Task

_FINGER = 0.3  # a corner marked this near to a grid's, in squares, is meant for it
_MOST_OF_THE_WIDTH = 0.7  # a smaller grid leaves room for more of a board beside it
_UPRIGHT = 0.04  # a grid whose corners are this near to a rectangle's, in squares, needs no straightening
_UPRIGHT_PIXELS = 1.5  # nor does one that is this near in pixels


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
        return "no-pairs"
    return "bridges" if impossible and evidence.marked else None


def _first_level(picture: Picture, layouts: list[Layout]) -> Task[Evidence | None]:
    for layout in layouts:
        if (evidence := (yield from examine(picture, layout))).holds_a_level:
            return evidence
    return None


def _read_dots(picture: Picture, evidence: Evidence, check: Check) -> Task[Reading | Cause]:
    choice = yield from choose(evidence, check)
    return _obstacle(picture, evidence, choice) or reading_of(evidence, choice, evidence.layout.corners)


def _read_dots_on(picture: Picture, grid: Grid, check: Check) -> Task[Reading | None]:
    """A game on a grid that is tilted or has lost lines. Only one solution shows that it is all there."""
    if grid.flaw or grid.unruled:
        return None
    columns, rows = len(grid.columns), len(grid.rows)
    (left, top), (right, _), (_, bottom), _ = corners = grid.corners
    lattice = Lattice(
        Run(left, (right - left) / columns, columns + 1), Run(top, (bottom - top) / rows, rows + 1)
    )
    upright = ((left, top), (right, top), (right, bottom), (left, bottom))
    if max(map(dist, corners, upright)) > max(_UPRIGHT_PIXELS, _UPRIGHT * lattice.x.pitch):
        picture, lattice = yield from straighten(picture, corners, columns, rows)
    sides = yield from measure(picture, replace(lattice, dark=not grid.sheet.is_negative))
    evidence = yield from examine(picture, Layout.whole(sides, columns, rows))
    if not evidence.holds_a_level or not evidence.is_in_colour:
        return None
    choice = yield from choose(evidence, check)
    return reading_of(evidence, choice, corners) if choice.count == "one" else None


def _read_ruled(picture: Picture, check: Check, numbers: bool) -> Task[Reading | Cause]:
    """By following a grid's lines, which is slower than fitting a lattice but asks less of them."""
    cause: Cause = "no-board"
    for sheet in sheets(picture):
        for grid in (yield from grids(sheet))[:1]:
            found = (yield from read_print(picture, grid, check)) if numbers else None
            if found := found or (yield from _read_dots_on(picture, grid, check)):
                return found
            cause = "no-pairs"
    return cause


def _read_squares(picture: Picture, check: Check) -> Task[Reading | Cause]:
    layouts = yield from search(picture)
    evidence = yield from _first_level(picture, layouts)
    if evidence and evidence.is_a_game:
        found = yield from _read_dots(picture, evidence, check)
        if isinstance(found, Reading) and not found.lone and found.count != "none":
            return found
        ruled = yield from _read_ruled(picture, check, numbers=False)
        return ruled if isinstance(ruled, Reading) else found
    # Bold numbers can pass for small dots, so they are looked for first.
    found = yield from _read_ruled(picture, check, numbers=True)
    if found not in ("no-board", "no-pairs"):
        return found
    if evidence:
        return (yield from _read_dots(picture, evidence, check))
    return "covered" if not layouts and (yield from shows_a_fringe(picture)) else found


def _is_beyond_doubt(picture: Picture, reading: Reading) -> bool:
    """Without fill, one solution proves little, and only the numbers' likeness does."""
    if reading.printed:
        return not (reading.lone or reading.doubts)
    is_large = dist(*reading.corners[:2]) > _MOST_OF_THE_WIDTH * min(picture.width, picture.height)
    return reading.count == "one" and is_large and not reading.doubts


def read(picture: Picture, check: Check) -> Task[Reading]:
    """Find the board in a picture and read it. Raises `Unreadable` with the cause if that fails."""
    found = yield from _read_squares(picture, check)
    if isinstance(found, Reading) and _is_beyond_doubt(picture, found):
        return found
    # A grid that is not proven may be the square part of a board with other shapes.
    traced = yield from trace(picture, check)
    if isinstance(traced, Reading) or not (
        isinstance(found, Reading) and (found.printed or found.count == "one")
    ):
        found = traced or found
    if isinstance(found, Reading):
        return found
    unexplained = found in ("no-board", "no-pairs") and (yield from has_slanted_lines(picture))
    raise Unreadable("untraced" if unexplained else found)


def _lies_at(layout: Layout, corners: Sequence[Point], columns: int, rows: int) -> bool:
    near = _FINGER * dist(corners[0], corners[1]) / columns
    fits = (len(layout.columns), len(layout.rows)) == (columns, rows)
    return fits and max(map(dist, layout.corners, corners)) < near


def _marked_layout(
    picture: Picture, corners: Sequence[Point], columns: int, rows: int
) -> Task[tuple[Picture, Layout]]:
    """Fingers are less exact than lines, where those can be found, and straightening roughens them."""
    for layout in (yield from search(picture)):
        if _lies_at(layout, corners, columns, rows):
            return picture, layout
    square, lattice = yield from straighten(picture, corners, columns, rows)
    for layout in (yield from search(square)):
        if (len(layout.columns), len(layout.rows)) == (columns, rows):
            return square, layout
    return square, Layout.whole(replace((yield from measure(square, lattice)), halves={}), columns, rows)


def read_within(
    picture: Picture, corners: Sequence[Point], columns: int, rows: int, check: Check
) -> Task[Reading]:
    """Read the board whose corners and size the user has given."""
    evidence = yield from examine(*(yield from _marked_layout(picture, corners, columns, rows)))
    if not evidence.is_a_game:
        square, lattice = yield from straighten(picture, corners, columns, rows)
        grid = yield from grid_on(sheets(square)[0], lattice)
        if isinstance(printed := (yield from read_print(square, grid, check)), Reading):
            return replace(printed, corners=tuple(corners))
    if not evidence.holds_a_level or not (choice := (yield from choose(evidence, check))).pairs:
        raise Unreadable("no-dots")
    return reading_of(evidence, choice, tuple(corners))
