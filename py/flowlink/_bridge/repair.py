"""Did you mean, for the site."""

from typing import Any

from flowlink._board.board import Board
from flowlink._make.repair import repairing
from flowlink._solve.task import Budget, Task

__all__ = ["suggest"]


def suggest(board: object, timeout: float = 5) -> Task[list[dict[str, Any]]]:
    """Each is a `Repair.to_json`. It reports ``{"repairs": [...]}``."""
    repairs = yield from repairing(Board.from_json(board), Budget(timeout))
    return [repair.to_json() for repair in repairs]
