"""The pipes that the player has drawn, followed from their dots, and what they show of the board."""

from collections.abc import Collection, Iterable, Mapping
from itertools import pairwise

from flowlink._board.graph import Cell, Link, Path, ordered
from flowlink._board.layout import neighbours
from flowlink._picture.cells import Look
from flowlink._picture.pixels import Colour


def beyond(cell: Cell, warps: Iterable[Link]) -> list[Cell]:
    """Where each side of a cell leads. A warp joins the first cell of a row or column to its last."""
    cells = list(neighbours(cell))
    for first, last in warps:
        if cell == first:
            cells[1 if first[0] == last[0] else 0] = last
        elif cell == last:
            cells[2 if first[0] == last[0] else 3] = first
    return cells


def steps(pipes: Iterable[Path]) -> frozenset[Link]:
    return frozenset(ordered(*step) for pipe in pipes for step in pairwise(pipe))


def goes_on(here: Look, side: int, there: Look) -> bool:
    """Whether a pipe leaves one cell by a side, and enters the other by the opposite one."""
    port = here.ports[side]
    return here.is_piped(side) and there.is_piped(3 - side) and there.is_ink(there.ports[3 - side], port)


def is_crossing(looks: Mapping[Cell, Look], cell: Cell, warps: Collection[Link]) -> bool:
    """Whether two pipes run straight through a cell, or one does twice. Only a bridge allows that."""
    here = looks[cell]
    return all(
        other in looks
        and here.is_ink(here.ports[3 - side], here.ports[side])
        and goes_on(here, side, looks[other])
        for side, other in enumerate(beyond(cell, warps))
    )


def _pipe_colour(looks: Mapping[Cell, Look], dots: Collection[Cell], dot: Cell) -> Colour:
    """Some apps draw a pipe lighter than its dots, so that it seems to glow."""
    here = looks[dot]
    if not any(here.is_ink(port, here.colour) for port in here.ports):
        for side, cell in enumerate(neighbours(dot)):
            if cell in looks and cell not in dots and here.is_piped(side) and looks[cell].is_piped(3 - side):
                return looks[cell].ports[3 - side]
    return here.colour


def follow(
    looks: Mapping[Cell, Look],
    dots: Collection[Cell],
    start: Cell,
    warps: Collection[Link] = (),
    bridges: Collection[Cell] = (),
) -> Path:
    """The cells of the pipe that leaves a dot, the dot first. It ends at any other dot."""
    ink, path, heading = _pipe_colour(looks, dots, start), [start], 0
    while len(path) == 1 or path[-1] not in dots:
        here, ahead = looks[path[-1]], beyond(path[-1], warps)
        ways = [
            side
            for side, cell in enumerate(ahead)
            if cell in looks
            and (side == heading or path[-1] not in bridges)
            and (cell not in path or (cell in bridges and path.count(cell) == 1 and cell != path[-2]))
            and here.is_ink(here.ports[side], ink)
            and looks[cell].is_ink(looks[cell].ports[3 - side], ink)
        ]
        if not ways:
            break
        heading = heading if heading in ways else ways[0]  # straight on, where another pipe crosses
        path.append(ahead[heading])
    return tuple(path)
