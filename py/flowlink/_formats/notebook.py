"""Boards draw themselves in Jupyter. A board lies below the SVG writer, which is lent to it."""

from collections.abc import Sequence

from flowlink._board.board import Board
from flowlink._board.graph import Path


def _svg(board: Board, paths: Sequence[Path] = ()) -> str:
    from flowlink._formats import svg

    return svg.write(board, paths)


def lend_drawings() -> None:
    Board._repr_svg_ = _svg  # type: ignore[attr-defined]
