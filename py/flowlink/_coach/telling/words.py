"""Pairs, places and directions as a player would say them."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from flowlink._board.board import Board, layout
from flowlink._board.graph import Cell
from flowlink._board.palette import colour_name


def name(board: Board, pair: int) -> str:
    """A pair in a sentence: "red A", or "pipe A" if its colour has no name."""
    return f"{colour_name(board.colour(pair)) or 'pipe'} {board.label(pair)}"


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def listed(words: Iterable[str], last: str = "and") -> str:
    *rest, final = words
    return f"{', '.join(rest)} {last} {final}" if rest else final


def way(board: Board, a: Cell, b: Cell) -> str:
    """The direction of the link from one cell to another."""
    return str(layout(board).way(a, b))


def route(board: Board, cells: Sequence[Cell]) -> str:
    """The way along some cells: "down 3, left, then up 2"."""
    runs = groupby(way(board, a, b) for a, b in pairwise(cells))
    *rest, final = (word if (count := len(list(run))) == 1 else f"{word} {count}" for word, run in runs)
    return f"{', '.join(rest)}, then {final}" if rest else final
