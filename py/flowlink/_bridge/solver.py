"""Verdicts for the site."""

from typing import Any

from flowlink._board.board import Board
from flowlink._board.verify import as_solution
from flowlink._solve import proofs
from flowlink._solve import verdict as _solve
from flowlink._solve.task import Budget, Task

__all__ = ["confirm", "recall", "solve"]


def solve(
    board: object,
    engine: str = "auto",
    first: bool = False,
    timeout: float | None = None,
    steps: int | None = None,
) -> Task[dict[str, Any]]:
    """A verdict. Its progress report is ``{"first": paths, "engine": name}``."""
    task = _solve.solving(Board.from_json(board), engine=engine, first=first, budget=Budget(timeout, steps))
    return (yield from task).facts()


def confirm(board: object, solutions: list[Any], complete: bool, first: bool = False) -> dict[str, Any]:
    """The verdict on what a core worker found. ``complete`` says that its search ran to the end."""
    puzzle, found = Board.from_json(board), map(as_solution, solutions)
    return proofs.remember(puzzle, _solve.confirm(puzzle, found, complete=complete, first=first)).facts()


def recall(board: object) -> dict[str, Any] | None:
    """The verdict that has lately been proven of this very puzzle, if one has."""
    verdict = proofs.recall(Board.from_json(board))
    return verdict.facts() if verdict else None
