"""Blank graph paper, on which every reader would measure thousands of squares before giving up."""

from statistics import fmean, median

from flowlink._board.graph import Cell
from flowlink._picture.pixels import Picture
from flowlink._picture.printed.grid import Grid
from flowlink._picture.printed.ink import squares
from flowlink._picture.printed.seeds import Window, seeds
from flowlink._picture.printed.sheet import sheets
from flowlink._solve.task import Task

_GLANCE = 36  # squares; most boards have a mark in so many
_FIELD = 1600  # and no level leaves so many empty around its middle
_FEWEST = 400  # on a smaller grid the readers are quick, and tell more
_BLOT = 12  # squares across
_LEAST_WINDOW = 240  # pixels
_FAINTEST = 4  # levels of grey by which a number darkens its square
_UNEVEN = 0.3  # of their ink: finer lines within the squares fall differently among the pixels of each


def _marked(grid: Grid) -> list[Cell]:
    """The squares that are unlike the next. The light on a page may change slowly."""
    seen = dict(squares(grid))
    shade = {cell: fmean(square.levels) for cell, square in seen.items()}
    slack = _FAINTEST + _UNEVEN * median(abs(seen[cell].ground - shade[cell]) for cell in seen)
    return [cell for cell, at in shade.items() if abs(at - shade.get((cell[0], cell[1] + 1), at)) >= slack]


def _is_blank(grid: Grid) -> bool:
    """But for one blot, which hides lines as no number does."""
    marked = _marked(grid)
    return not marked or (
        all(max(axis) - min(axis) < _BLOT for axis in zip(*marked, strict=True)) and bool(grid.unruled)
    )


def _grows_blank(grid: Grid, room: float) -> Task[bool]:
    """A glance would not tell a blot from a level, but spares a wait where the picture has little room."""
    for enough in (_FIELD,) if room > 2 * _FIELD else (_GLANCE, _FIELD):
        yield from grid.grow(enough)
        if len(grid.cells) < min(enough, _FEWEST) or not _is_blank(grid):
            return False
    return True


def is_graph_paper(picture: Picture) -> Task[bool]:
    short = min(picture.width, picture.height)
    side = max(short // 4, min(short, _LEAST_WINDOW))
    middle = Window((picture.width - side) // 2, (picture.height - side) // 2, side)
    for sheet in sheets(picture):
        for seed in seeds(sheet, middle):
            room, grid = picture.width * picture.height / seed.pitch**2, Grid(sheet, seed)
            if room > _FEWEST and grid.take_root() and (yield from _grows_blank(grid, room)):
                return True
    return False
