"""The pipes that the player has drawn, followed from their dots."""

from collections.abc import Collection, Iterable, Mapping

from flowlink._board.graph import Cell, Link, Path
from flowlink._board.layout import neighbours
from flowlink._picture.cells import Look
from flowlink._picture.pixels import Colour


def _beyond(cell: Cell, warps: Iterable[Link]) -> list[Cell]:
    """Where each side of a cell leads. A warp joins the first cell of a row or column to its last."""
    cells = list(neighbours(cell))
    for first, last in warps:
        if cell == first:
            cells[1 if first[0] == last[0] else 0] = last
        elif cell == last:
            cells[2 if first[0] == last[0] else 3] = first
    return cells


def _pipe_colour(looks: Mapping[Cell, Look], dots: Collection[Cell], dot: Cell) -> Colour:
    """Some apps draw a pipe lighter than its dots, so that it seems to glow."""
    here = looks[dot]
    if not any(here.is_ink(port, here.colour) for port in here.ports):
        for side, cell in enumerate(neighbours(dot)):
            if cell in looks and cell not in dots and here.is_piped(side) and looks[cell].is_piped(3 - side):
                return looks[cell].ports[3 - side]
    return here.colour


def follow(
    looks: Mapping[Cell, Look], dots: Collection[Cell], start: Cell, warps: Collection[Link] = ()
) -> Path:
    """The cells of the pipe that leaves a dot, the dot first. It ends at any other dot."""
    ink, path, heading = _pipe_colour(looks, dots, start), [start], 0
    while len(path) == 1 or path[-1] not in dots:
        here, beyond = looks[path[-1]], _beyond(path[-1], warps)
        ways = [
            side
            for side, cell in enumerate(beyond)
            if cell in looks
            and cell not in path
            and here.is_ink(here.ports[side], ink)
            and looks[cell].is_ink(looks[cell].ports[3 - side], ink)
        ]
        if not ways:
            break
        heading = heading if heading in ways else ways[0]  # straight on, where another pipe crosses
        path.append(beyond[heading])
    return tuple(path)
