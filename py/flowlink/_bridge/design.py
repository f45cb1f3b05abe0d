"""A setter's tools for the site."""

from typing import Any

from flowlink._board.board import Board, BoardError
from flowlink._board.verify import as_solution
from flowlink._make.diagnosis import DEFAULT_LIMIT, DEFAULT_SECONDS, diagnosing
from flowlink._make.generate.mend import mending
from flowlink._make.generate.symmetry import Symmetry
from flowlink._make.generate.unique import Wish, why_none
from flowlink._solve.listing import Links
from flowlink._solve.task import Budget, Task

__all__ = ["diagnose", "unique"]

_SEARCH_SECONDS = 120


def diagnose(board: object) -> Task[dict[str, Any]]:
    """A board's solutions and the links that they share, or the pairs that clash."""
    return (yield from diagnosing(Board.from_json(board), DEFAULT_LIMIT, Budget(DEFAULT_SECONDS))).to_json()


def unique(
    board: object, count: int, symmetry: Symmetry | None, seed: str, pipes: Links = ()
) -> Task[dict[str, Any]]:
    """The ``boards`` that change a draft least. Its progress reports are the best so far."""
    draft, budget = Board.from_json(board), Budget(_SEARCH_SECONDS)
    found = yield from mending(draft, Wish(count, symmetry), "routes", as_solution(pipes), seed, budget)
    if not found:
        raise BoardError(why_none(budget))
    return {"boards": [rated.to_json() for rated in found]}
