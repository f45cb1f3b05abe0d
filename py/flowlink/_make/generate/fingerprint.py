"""Whether a board is another one turned around."""

from typing import TypeAlias

from flowlink._board.board import Board
from flowlink._board.graph import Cell, Link, ordered
from flowlink._make.generate.patterns import Motion, motions

Fingerprint: TypeAlias = tuple[object, ...]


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
