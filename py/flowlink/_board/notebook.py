"""Results draw themselves in Jupyter. Their fields are their JSON keys, so their boards are kept here."""

import weakref
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from flowlink._board.board import Board
from flowlink._board.graph import Path

T = TypeVar("T")

_boards: dict[int, Board] = {}


def about(board: Board, result: T) -> T:
    """Remember the board of this very result, for as long as that lives."""
    _boards[id(result)] = board
    weakref.finalize(result, _boards.pop, id(result), None)
    return result


def board_of(result: object) -> Board | None:
    """A copy of a result has none."""
    return _boards.get(id(result))


def scene(result: object, drawings: Iterable[Sequence[Path]], *texts: str) -> str:
    """HTML: the result's board with each drawing, and the texts."""
    from html import escape

    board: Any = board_of(result)  # `_formats` lends it the method.
    pictures = [board._repr_svg_(paths) for paths in drawings] if board else []
    return f"<div>{' '.join(pictures)}</div>" + "".join(f"<p>{escape(text)}</p>" for text in texts if text)
