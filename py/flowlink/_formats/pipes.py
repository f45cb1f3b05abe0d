"""Pipes that come with a board: a player's progress, or a whole solution pasted in its place."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from flowlink._board.board import Board
from flowlink._board.graph import Cell, Link, Path, ordered
from flowlink._board.layout import neighbours
from flowlink._formats.dots import Dots


def _onward(pipe: Sequence[Cell], beside: set[Cell], bridges: Sequence[Cell]) -> set[Cell]:
    """Where a pipe can go next. It runs straight over a bridge."""
    if pipe[-1] not in bridges:
        return beside - set(pipe[-2:])
    return beside & {(2 * pipe[-1][0] - pipe[-2][0], 2 * pipe[-1][1] - pipe[-2][1])}


def follow(board: Board, links: Collection[Link]) -> tuple[tuple[Path, ...], tuple[Link, ...]]:
    """The legal, unforked pipes that lead from the dots along these links, and the links that are left."""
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
                onward = _onward(pipe, beside.get(pipe[-1], set()), board.bridges)
                if len(onward) != 1 or (cell := onward.pop()) in used or (cell in dots and cell != goal):
                    break
                pipe.append(cell)
            if len(pipe) > 1:
                used.update(set(pipe).difference(board.bridges))
                pipes.append(tuple(pipe))
    followed = {ordered(*step) for pipe in pipes for step in pairwise(pipe)}
    return tuple(pipes), tuple(sorted({ordered(*link) for link in links} - followed))


def _facing(cell: Cell, bridges: Collection[Cell]) -> Iterator[list[Cell]]:
    """The way out of each side: over any bridges, to the first square that is none."""
    for side in neighbours(cell):
        way = [cell, side]
        while way[-1] in bridges:
            way.append((way[-1][0] + side[0] - cell[0], way[-1][1] + side[1] - cell[1]))
        yield way


def inner_links(dots: Dots, bridges: Collection[Cell] = ()) -> list[Link]:
    """The links between cells of one label that touch, or face each other over a bridge."""
    labels = {cell: label for label, cells in dots.items() for cell in cells}
    ways = (way for a in labels for way in _facing(a, bridges) if way[-1] > a)
    return [link for way in ways if labels.get(way[-1]) == labels[way[0]] for link in pairwise(way)]


def pipe_ends(cells: Sequence[Cell], bridges: Collection[Cell] = ()) -> list[Cell] | None:
    """The two ends of the pipe that these cells show, or None if they show none or its ends are in doubt."""
    inside = set(cells)
    beside = {cell: inside.intersection(way[-1] for way in _facing(cell, bridges)) for cell in cells}
    ends = [cell for cell in cells if len(beside[cell]) == 1]
    reached = ends[:1]
    inside -= set(reached)
    for cell in reached:
        reached += beside[cell] & inside
        inside -= beside[cell]
    return ends if len(ends) == 2 and not inside else None
