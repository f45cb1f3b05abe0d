"""What a solution is, as named checks.

This works on the board's own description. It shares no code with the graph or with any engine, so a
fault there cannot hide here.
"""

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise, product
from typing import Any, TypeAlias

from flowlink._board.board import Board, BoardError, BoardLike, as_board, place
from flowlink._board.graph import Cell, Solution
from flowlink._words import English, Message, plain


@dataclass(frozen=True, init=False)
class Fault:
    """One way in which paths are not a solution: the check's name, a sentence, and the cells at fault."""

    check: str
    message: str
    cells: tuple[Cell, ...]

    def __init__(self, check: str, message: Message | str, cells: tuple[Cell, ...] = ()) -> None:
        vars(self).update(check=check, message=English(message), cells=cells)

    @property
    def said(self) -> Message:
        return plain(self.message)


_Findings: TypeAlias = Iterator[tuple[Message, tuple[Cell, ...]]]

_SQUARE_AXES = {(0, 1): "across", (0, -1): "across", (1, 0): "down", (-1, 0): "down"}
# Hex steps, as (half cells down, columns right).
_HEX_AXES = {
    (2, 0): "down",
    (-2, 0): "down",
    (-1, 1): "rising",
    (1, -1): "rising",
    (1, 1): "falling",
    (-1, -1): "falling",
}


def _side_axis(board: Board, a: Cell, b: Cell) -> str | None:
    """The direction of a step between cells that share a side."""
    if board.hex is None:
        return _SQUARE_AXES.get((b[0] - a[0], b[1] - a[1]))
    lowered = 0 if board.hex == "even-q" else 1
    half_cells = 2 * (b[0] - a[0]) + (b[1] % 2 == lowered) - (a[1] % 2 == lowered)
    return _HEX_AXES.get((half_cells, b[1] - a[1]))


def _share_a_side(board: Board, a: Cell, b: Cell) -> bool:
    if not board.polygons:
        return _side_axis(board, a, b) is not None
    # Both run clockwise, so they pass along a common side in opposite directions.
    ours, theirs = board.polygons[a[1]], board.polygons[b[1]][::-1]
    return not set(pairwise(ours + ours[:1])).isdisjoint(pairwise(theirs + theirs[:1]))


def _axis(board: Board, a: Cell, b: Cell) -> str:
    """The direction of any step. A warp that meets a bridge runs along its row or column."""
    return _side_axis(board, a, b) or ("down" if a[1] == b[1] else "across")


@lru_cache(maxsize=32)
def _rectangle(width: int, height: int) -> frozenset[Cell]:
    return frozenset(product(range(height), range(width)))


def _one_path_a_pair(board: Board, paths: Solution) -> _Findings:
    if len(paths) != len(board.pairs):
        yield Message("fault-path-count", paths=len(paths), pairs=len(board.pairs)), ()


def _joins_its_dots(board: Board, paths: Solution) -> _Findings:
    for pair, (path, dots) in enumerate(zip(paths, board.pairs, strict=True)):
        if not path or dots not in ((path[0], path[-1]), (path[-1], path[0])):
            yield Message("fault-not-joined", label=board.label(pair)), dots


def _stays_on_board(board: Board, paths: Solution) -> _Findings:
    squares = _rectangle(board.width, board.height)
    squares = squares.difference(board.holes) if board.holes else squares
    for pair, path in enumerate(() if squares.issuperset(chain(*paths)) else paths):
        for cell in path:
            if cell not in squares:
                yield Message("fault-off-board", label=board.label(pair), place=place(cell, board)), (cell,)


def _takes_single_steps(board: Board, paths: Solution) -> _Findings:
    warps = set(board.warps)
    if not board.hex and not board.polygons:
        lengths = chain.from_iterable(map(math.dist, path, path[1:]) for path in paths)
        if set(lengths) <= {1}:
            return
    for pair, path in enumerate(paths):
        for a, b in pairwise(path):
            if not _share_a_side(board, a, b) and (a, b) not in warps and (b, a) not in warps:
                one, other = place(a, board), place(b, board)
                yield Message("fault-jump", label=board.label(pair), one=one, other=other), (a, b)


def _crosses_no_wall(board: Board, paths: Solution) -> _Findings:
    walls = set(board.walls)
    for pair, path in enumerate(paths if walls else ()):
        for a, b in pairwise(path):
            if (a, b) in walls or (b, a) in walls:
                yield Message("fault-wall", label=board.label(pair), place=place(a, board)), (a, b)


def _goes_straight_on_bridges(board: Board, paths: Solution) -> _Findings:
    bridges = set(board.bridges)
    for pair, path in enumerate(paths if bridges else ()):
        for before, cell, after in zip(path, path[1:], path[2:], strict=False):
            if cell in bridges and _axis(board, before, cell) != _axis(board, cell, after):
                yield Message("fault-turn", label=board.label(pair), place=place(cell, board)), (cell,)


def _shares_no_square(board: Board, paths: Solution) -> _Findings:
    if len(set(chain(*paths))) == sum(map(len, paths)):
        return
    bridges = set(board.bridges)
    seen: set[object] = set()
    for path in paths:
        for index, cell in enumerate(path):
            spot = (cell, _axis(board, path[index - 1], cell)) if cell in bridges else cell
            if spot in seen:
                yield Message("fault-used-twice", place=place(cell, board)), (cell,)
            seen.add(spot)


def _fills_the_board(board: Board, paths: Solution) -> _Findings:
    # No square or lane is used twice, so counting them is enough.
    lanes = 3 if board.hex else 2
    room = board.width * board.height - len(board.holes) + (lanes - 1) * len(board.bridges)
    if board.fill and sum(map(len, paths)) != room:
        left = {(row, column): 1 for row in range(board.height) for column in range(board.width)}
        left |= dict.fromkeys(board.holes, 0) | dict.fromkeys(board.bridges, lanes)
        for path in paths:
            for cell in path:
                left[cell] -= 1
        empty = tuple(cell for cell, count in left.items() if count)
        yield Message("fault-gap", place=place(empty[0], board)), empty


# Each check may rely on those before it.
CHECKS: dict[str, Callable[[Board, Solution], _Findings]] = {
    "one-path-a-pair": _one_path_a_pair,
    "joins-its-dots": _joins_its_dots,
    "stays-on-board": _stays_on_board,
    "takes-single-steps": _takes_single_steps,
    "crosses-no-wall": _crosses_no_wall,
    "goes-straight-on-bridges": _goes_straight_on_bridges,
    "shares-no-square": _shares_no_square,
    "fills-the-board": _fills_the_board,
}


def _whole(number: Any) -> int:
    return int(number) if isinstance(number, float) and number.is_integer() else operator.index(number)


def as_solution(paths: Sequence[Sequence[Sequence[int]]]) -> Solution:
    """Paths as they come from JSON, in tuples. Raises `BoardError` for anything else."""
    try:
        return tuple(tuple((_whole(row), _whole(column)) for row, column in path) for path in paths)
    except (TypeError, ValueError):
        raise BoardError(Message("board-not-paths", given=f"{paths!r:.60}")) from None


def verify(board: BoardLike, paths: Sequence[Sequence[Sequence[int]]]) -> list[Fault]:
    """The faults found by the first check that fails. An empty list means that `paths` solve the board."""
    return faults_in(as_board(board), as_solution(paths))


def faults_in(board: Board, solution: Solution) -> list[Fault]:
    """`verify`, for paths that are tuples already."""
    for name, check in CHECKS.items():
        if faults := [Fault(name, message, cells) for message, cells in check(board, solution)]:
            return faults
    return []
