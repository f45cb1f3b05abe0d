"""Pipes that come with a board: a player's progress, or a whole solution pasted in its place."""

from collections.abc import Iterable, Sequence

from flowlink._board import Board
from flowlink._formats.dots import Dots
from flowlink._shapes import Cell, Link, Path


def trace(board: Board, links: Iterable[Link]) -> tuple[Path, ...]:
    """The pipes that lead from the dots along these links, each as far as it is a legal, unforked pipe."""
    beside: dict[Cell, set[Cell]] = {}
    for a, b in links:
        beside.setdefault(a, set()).add(b)
        beside.setdefault(b, set()).add(a)
    dots = {cell for pair in board.pairs for cell in pair}
    used: set[Cell] = set()
    pipes = []
    for pair in board.pairs:
        for start, goal in (pair, pair[::-1]):
            pipe = [start]
            while start not in used and pipe[-1] != goal:
                onward = beside.get(pipe[-1], set()) - set(pipe[-2:])
                if len(onward) != 1 or (cell := onward.pop()) in used or (cell in dots and cell != goal):
                    break
                pipe.append(cell)
            if len(pipe) > 1:
                used.update(pipe)
                pipes.append(tuple(pipe))
    return tuple(pipes)


def _sides(cell: Cell) -> tuple[Cell, ...]:
    row, column = cell
    return ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))


def inner_links(dots: Dots) -> list[Link]:
    """The links between touching cells of one label."""
    labels = {cell: label for label, cells in dots.items() for cell in cells}
    return [(a, b) for a in labels for b in _sides(a)[2:] if labels.get(b) == labels[a]]


def pipe_ends(cells: Sequence[Cell]) -> list[Cell] | None:
    """The two ends of the pipe that these cells show, or None if they show none or its ends are in doubt."""
    inside = set(cells)
    ends = [cell for cell in cells if sum(side in inside for side in _sides(cell)) == 1]
    reached = ends[:1]
    inside -= set(reached)
    for cell in reached:
        reached += [side for side in _sides(cell) if side in inside]
        inside.difference_update(_sides(cell))
    return ends if len(ends) == 2 and not inside else None
