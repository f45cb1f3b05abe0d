"""Boards and verdicts draw themselves in Jupyter. A board lies below the SVG writer, which is lent to it."""

from flowlink._board.board import Board
from flowlink._board.graph import Solution
from flowlink._solve.verdict import Verdict, board_of


def _svg(board: Board, paths: Solution = ()) -> str:
    from flowlink._formats import svg

    return svg.write(board, paths)


def _html(verdict: Verdict) -> str:
    """Its board with each solution that it holds, and its message."""
    from html import escape

    board = board_of(verdict)
    solutions = [paths for paths in (verdict.paths, verdict.second) if paths] or [()]
    pictures = [_svg(board, paths) for paths in solutions] if board else []
    return f"<div>{' '.join(pictures)}</div><p>{escape(verdict.message)}</p>"


def lend_drawings() -> None:
    Board._repr_svg_ = _svg  # type: ignore[attr-defined]
    Verdict._repr_html_ = _html  # type: ignore[attr-defined]
