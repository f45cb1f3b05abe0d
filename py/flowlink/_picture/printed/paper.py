"""Blank graph paper, on which every reader would measure thousands of squares before giving up."""

from statistics import fmean, median

from flowlink._picture.pixels import Picture
from flowlink._picture.printed.grid import Grid
from flowlink._picture.printed.ink import squares
from flowlink._picture.printed.seeds import Window, seeds
from flowlink._picture.printed.sheet import sheets
from flowlink._solve.task import Task

_GLANCE = 36  # squares; most boards have a mark in so many
_FIELD = 1600  # and no level leaves so many empty around its middle
_FEWEST = 400  # on a smaller grid the readers are quick, and tell more
_LEAST_WINDOW = 240  # pixels
_FAINTEST = 4  # levels of grey by which a number darkens its square
_UNEVEN = 0.3  # of their ink: finer lines within the squares fall differently among the pixels of each


def _is_blank(grid: Grid) -> bool:
    """Whether each square is like those beside it. The light on a page may change slowly."""
    seen = dict(squares(grid))
    shade = {cell: fmean(square.levels) for cell, square in seen.items()}
    slack = _FAINTEST + _UNEVEN * median(abs(seen[cell].ground - shade[cell]) for cell in seen)
    return all(abs(at - shade.get((row, column + 1), at)) < slack for (row, column), at in shade.items())


def _grows_blank(grid: Grid) -> Task[bool]:
    for enough in (_GLANCE, _FIELD):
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
            fits = _FEWEST * seed.pitch**2 < picture.width * picture.height
            if fits and (grid := Grid(sheet, seed)).take_root() and (yield from _grows_blank(grid)):
                return True
    return False
