"""Writing, as the package offers it."""

import warnings
from collections.abc import Sequence
from itertools import pairwise

from flowlink._board.board import Board, BoardError, BoardLike, as_board, layout
from flowlink._board.graph import Solution, ordered
from flowlink._board.verify import as_solution


def _check_steps(board: Board, paths: Solution) -> None:
    """A pipe may be wrong, since it may be a player's, but it must be one that can be drawn."""
    for index, path in enumerate(paths):
        for row, column in path:
            if not (0 <= row < board.height and 0 <= column < board.width):
                raise BoardError(f"paths[{index}]: the cell [{row}, {column}] is outside the board.")
        for a, b in pairwise(path):
            if not layout(board).side_touching(a, b) and ordered(a, b) not in board.warps:
                raise BoardError(f"paths[{index}] jumps from {list(a)} to {list(b)}.", (a, b))


def _from_dots(board: Board, paths: Solution) -> Solution:
    """Each path from a dot, which gives it its colour."""
    dots = {dot for pair in board.pairs for dot in pair}
    for index, path in enumerate(paths):
        if path and dots.isdisjoint((path[0], path[-1])):
            raise BoardError(f"paths[{index}] neither starts nor ends on a dot.", (path[0], path[-1]))
    return tuple(path if path[0] in dots else path[::-1] for path in paths if path)


def write(
    board: BoardLike, format: str = "json", *, paths: Sequence[Sequence[Sequence[int]]] | None = ()
) -> str:
    """A board as ``json``, ``text``, ``puzzlink``, ``pzprv3``, ``adc``, ``svg``, ``dimacs`` or ``share``.

    ``paths`` start on dots, and are drawn in ``svg`` and ``pzprv3``; in ``dimacs`` they are a solution to
    exclude. Raises `BoardError` if one cannot be drawn or the format cannot hold the board's shape, and
    warns of anything else that it leaves out.
    """
    from flowlink._formats.writers import FORMATS, written

    board = as_board(board)
    if not isinstance(format, str):
        raise TypeError(f"format must be a name such as 'svg', not {format!r:.60}. Pass paths as paths=.")
    pipes = as_solution(() if paths is None else paths)
    if format in FORMATS and FORMATS[format].holds_paths:
        _check_steps(board, pipes)
    text, notes = written(board, format, _from_dots(board, pipes) if format == "svg" else pipes)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return text
