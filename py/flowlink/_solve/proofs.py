"""The last few settled verdicts, so that a board is searched once on its way from a picture to its hints.

A verdict is found by the whole puzzle, and so can never be applied to a board that has been edited since.
"""

from collections.abc import Hashable
from dataclasses import replace

from flowlink._board.board import Board, identity
from flowlink._board.graph import Solution
from flowlink._solve.task import Budget, Task
from flowlink._solve.verdict import Verdict, solving

_KEPT = 32  # a picture's reader tries many boards after the one that it settles on
_settled: dict[Hashable, Verdict] = {}


def _in_order(solution: Solution | None, board: Board) -> Solution | None:
    from_dot = {way[0]: way for path in solution or () for way in (path, path[::-1])}
    return solution and tuple(from_dot[first] for first, _ in board.pairs)


def recall(board: Board) -> Verdict | None:
    found = _settled.get(identity(board))
    return found and replace(
        found, paths=_in_order(found.paths, board), second=_in_order(found.second, board)
    )


def remember(board: Board, verdict: Verdict) -> Verdict:
    """Keep a verdict, unless a longer search could change it."""
    if verdict.unique is not None or verdict.status == "impossible":
        _settled[identity(board)] = verdict
        for oldest in list(_settled)[:-_KEPT]:
            _settled.pop(oldest, None)
    return verdict


def forget() -> None:
    _settled.clear()


def proven(board: Board, budget: Budget) -> Task[Verdict]:
    """`solving`, unless the board is already settled."""
    return recall(board) or remember(board, (yield from solving(board, budget=budget)))
