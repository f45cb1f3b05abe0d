"""The readers of square grids. `read` says when each is asked."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import dist

from flowlink._board.board import BoardError
from flowlink._picture.causes import Cause, Unreadable
from flowlink._picture.choose import Check, Choice, choose, count_solutions
from flowlink._picture.evidence import Evidence, examine
from flowlink._picture.layout import Layout, search
from flowlink._picture.lines import Lattice, Run
from flowlink._picture.pixels import Picture, Point
from flowlink._picture.printed.grid import Grid, grid_on, grids
from flowlink._picture.printed.read import read_print
from flowlink._picture.printed.seeds import STEEP
from flowlink._picture.printed.sheet import sheets
from flowlink._picture.reading import Outcome, Reading, reading_of
from flowlink._picture.sides import measure
from flowlink._picture.straighten import straighten
from flowlink._solve.task import Task

_FINGER = 0.3  # a corner marked this near to a grid's, in squares, is meant for it
_GOOD_PART = 0.3
_UPRIGHT = 0.04  # a grid whose corners are this near to a rectangle's, in squares, needs no straightening
_UPRIGHT_PIXELS = 1.5  # nor does one that is this near in pixels


@dataclass(frozen=True)
class Scene:
    """A picture, and what a first look found in it."""

    picture: Picture
    check: Check
    layouts: Sequence[Layout]  # the likeliest first
    dots: Evidence | None = None  # on the likeliest lattice that has some

    @property
    def is_square_on(self) -> bool:
        """Whether upright lines rule a good part of the picture."""
        areas = (len(each.ruled) * each.sides.lattice.x.pitch**2 for each in self.layouts)
        return max(areas, default=0) > _GOOD_PART * self.picture.width * self.picture.height

    @property
    def is_a_game(self) -> bool:
        return self.dots is not None and self.dots.is_a_game


def first_look(picture: Picture, check: Check) -> Task[Scene]:
    layouts = yield from search(picture)
    for layout in layouts:
        if (evidence := (yield from examine(picture, layout))).holds_a_level:
            return Scene(picture, check, layouts, evidence)
    return Scene(picture, check, layouts)


def _obstacle(picture: Picture, evidence: Evidence, choice: Choice) -> Cause | None:
    """What keeps a choice from being shown. One solution outweighs every sign but that of a larger board."""
    layout, proven = evidence.layout, choice.count == "one"
    overrun = [edge for edge in layout.borders if layout.runs_on(edge)]
    if overrun and not (choice.draft.warps and (proven or evidence.edges.piped)):
        return "cut-off" if any(layout.ends_picture(picture, edge) for edge in overrun) else "covered"
    if choice.draft.holes.intersection(evidence.unsealed) and (
        not proven or any(map(evidence.is_rough, evidence.unsealed))
    ):
        return "covered"
    if proven:
        return None
    impossible = choice.count == "none"
    if impossible and evidence.edges.openings:
        return "warps"
    if (impossible or choice.lone) and layout.seems_cropped(picture):
        return "cut-off"
    if len(choice.lone) > 2 * len(choice.pairs):
        return "no-pairs"
    return "bridges" if impossible and evidence.marked else None


def lattice_dots(scene: Scene) -> Task[Outcome]:
    if not (dots := scene.dots):
        return None
    choice = yield from choose(dots, scene.check)
    if not (dots.is_in_colour or dots.are_plain or dots.are_paired_by_marks(choice.pairs)):
        return "no-pairs"
    return _obstacle(scene.picture, dots, choice) or reading_of(dots, choice, dots.layout.corners)


def _is_upright(grid: Grid) -> bool:
    (left, top), (right, _), (_, bottom), _ = grid.corners
    upright = ((left, top), (right, top), (right, bottom), (left, bottom))
    slack = max(_UPRIGHT_PIXELS, _UPRIGHT * (right - left) / len(grid.columns))
    return max(map(dist, grid.corners, upright)) <= slack


def _read_dots_on(picture: Picture, grid: Grid, check: Check) -> Task[Reading | None]:
    """A game on a grid that is tilted or has lost lines. Only one solution shows that it is all there."""
    if grid.flaw or grid.unruled:
        return None
    columns, rows = len(grid.columns), len(grid.rows)
    (left, top), (right, _), (_, bottom), _ = corners = grid.corners
    lattice = Lattice(
        Run(left, (right - left) / columns, columns + 1), Run(top, (bottom - top) / rows, rows + 1)
    )
    if not _is_upright(grid):
        picture, lattice = yield from straighten(picture, corners, columns, rows)
    sides = yield from measure(picture, replace(lattice, dark=not grid.sheet.is_negative))
    evidence = yield from examine(picture, Layout.whole(sides, columns, rows))
    if not evidence.holds_a_level or not evidence.is_in_colour:
        return None
    choice = yield from choose(evidence, check)
    return reading_of(evidence, choice, corners) if choice.count == "one" else None


def ruled_lines(scene: Scene) -> Task[Outcome]:
    """Following a grid's lines is slower than fitting a lattice, but asks less of them."""
    picture, check, ruled = scene.picture, scene.check, False
    for sheet in sheets(picture):
        for grid in (yield from grids(sheet))[:1]:
            numbers = None if scene.is_a_game else (yield from read_print(picture, grid, check))
            if found := numbers or (yield from _read_dots_on(picture, grid, check)):
                return found
            ruled = True
    return "no-pairs" if ruled and not scene.is_a_game else None


def photograph(scene: Scene) -> Task[Outcome]:
    """A grid seen at a slant. Its lines give its corners, and it is read as if the user had marked them."""
    for sheet in sheets(scene.picture):
        for grid in (yield from grids(sheet, STEEP))[:1]:
            if not grid.flaw and not _is_upright(grid):
                with suppress(BoardError):
                    size = len(grid.columns), len(grid.rows)
                    reading = yield from read_within(
                        scene.picture, grid.corners, *size, scene.check, guessed=True
                    )
                    # Only one solution shows that a game is all there.
                    if reading.printed or reading.count == "one":
                        return reading
    return None


def _lies_at(layout: Layout, corners: Sequence[Point], columns: int, rows: int) -> bool:
    near = _FINGER * dist(corners[0], corners[1]) / columns
    fits = (len(layout.columns), len(layout.rows)) == (columns, rows)
    return fits and max(map(dist, layout.corners, corners)) < near


def _marked_layout(
    picture: Picture, corners: Sequence[Point], columns: int, rows: int, is_slanted: bool
) -> Task[tuple[Picture, Layout]]:
    """Fingers are less exact than lines, where those can be found, and straightening roughens them."""
    for layout in [] if is_slanted else (yield from search(picture)):
        if _lies_at(layout, corners, columns, rows):
            return picture, layout
    square, lattice = yield from straighten(picture, corners, columns, rows)
    for layout in (yield from search(square)):
        if (len(layout.columns), len(layout.rows)) == (columns, rows):
            return square, layout
    return square, Layout.whole(replace((yield from measure(square, lattice)), halves={}), columns, rows)


def read_within(
    picture: Picture,
    corners: Sequence[Point],
    columns: int,
    rows: int,
    check: Check = count_solutions,
    *,
    guessed: bool = False,
) -> Task[Reading]:
    """Read the board whose corners and size the user has given, or a reader has `guessed`."""
    evidence = yield from examine(*(yield from _marked_layout(picture, corners, columns, rows, guessed)))
    if not evidence.is_a_game:
        square, lattice = yield from straighten(picture, corners, columns, rows)
        grid = yield from grid_on(sheets(square)[0], lattice)
        if isinstance(printed := (yield from read_print(square, grid, check)), Reading):
            return replace(printed, corners=tuple(corners))
    if not evidence.holds_a_level or not (choice := (yield from choose(evidence, check))).pairs:
        raise Unreadable("no-dots")
    # Nobody has said that a guessed grid holds a board, and patches of a glow can have one solution too.
    if guessed and not (evidence.is_in_colour or evidence.are_paired_by_marks(choice.pairs)):
        raise Unreadable("no-dots")
    return reading_of(evidence, choice, tuple(corners))
