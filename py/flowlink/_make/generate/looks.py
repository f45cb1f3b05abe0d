"""How a board looks: whether its dots please the eye, and whether it is another board turned around."""

from collections.abc import Collection, Iterable
from typing import TypeAlias

from flowlink._board.board import Board
from flowlink._board.graph import Cell, Link, ordered
from flowlink._make.generate.patterns import Motion, motions

Fingerprint: TypeAlias = tuple[object, ...]

_ZONES = 3  # a side


def symmetry(dots: Collection[Cell], width: int, height: int) -> int:
    """The percentage of dots that land on a dot, under the mirror or half turn that suits them best.

    A dot on the axis counts half, or a mere line of dots would win.
    """
    halves = [
        sum(1 if image == dot else 2 for dot in dots if (image := move(dot)) in dots)
        for name, move in motions(width, height).items()
        if "quarter" not in name
    ]
    return 50 * max(halves) // len(dots)


def spread(dots: Collection[Cell], width: int, height: int) -> int:
    """The mean of two percentages: ninths of the board that hold a dot, and dots with no dot beside them."""
    zones = {((2 * r + 1) * _ZONES // (2 * height), (2 * c + 1) * _ZONES // (2 * width)) for r, c in dots}
    beside = {cell for r, c in dots for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
    return 50 * len(zones) // _ZONES**2 + 50 * sum(dot not in beside for dot in dots) // len(dots)


def looks(dots: Iterable[Cell], width: int, height: int) -> int:
    """From 0 to 100: two parts symmetry to one part spread."""
    cells = set(dots)
    return (2 * symmetry(cells, width, height) + spread(cells, width, height)) // 3


def fingerprint(board: Board) -> Fingerprint:
    """Equal for boards that differ only by rotation, mirroring or recolouring. Polygons are not turned."""
    if board.polygons:
        return (board.polygons, board.holes, board.walls, *sorted(ordered(*dots) for dots in board.pairs))
    width, height = sorted((board.width, board.height))

    def seen(move: Motion) -> tuple[tuple[Cell, ...] | tuple[Link, ...], ...]:
        def at(cell: Cell) -> Cell:
            return move(cell if board.width == width else (cell[1], cell[0]))

        links = (board.pairs, board.walls, board.warps)
        return (
            *(tuple(sorted(ordered(at(a), at(b)) for a, b in part)) for part in links),
            *(tuple(sorted(map(at, part))) for part in (board.holes, board.bridges)),
        )

    views = map(seen, [lambda cell: cell, *motions(width, height).values()])
    return (width, height, board.hex is None, min(views))
