"""Pairs, places and directions as a player would say them."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from flowlink._board import Board, place
from flowlink._palette import colour_name
from flowlink._shapes import ACROSS, Cell, forward_steps, touching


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
    if not touching(a, b, board.hex):
        if a[1] == b[1]:
            return "up through the warp" if b > a else "down through the warp"
        if a[0] == b[0]:
            return "left through the warp" if b > a else "right through the warp"
        return f"through the warp to {place(b)}"
    if a[1] == b[1]:
        return "down" if b > a else "up"
    rightwards = b[1] > a[1]
    if board.hex is None:
        return "right" if rightwards else "left"
    left, right = (a, b) if rightwards else (b, a)
    rising = dict(forward_steps(left, board.hex))[right] == ACROSS
    return f"{'up' if rising == rightwards else 'down'}-{'right' if rightwards else 'left'}"


def route(board: Board, cells: Sequence[Cell]) -> str:
    """The way along some cells: "down 3, left, then up 2"."""
    runs = groupby(way(board, a, b) for a, b in pairwise(cells))
    *rest, final = (word if (count := len(list(run))) == 1 else f"{word} {count}" for word, run in runs)
    return f"{', '.join(rest)}, then {final}" if rest else final
