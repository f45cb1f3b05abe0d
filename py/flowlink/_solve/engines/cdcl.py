"""The SAT encoding, solved by our own solver: it needs nothing but Python."""

from flowlink._board.board import Board
from flowlink._solve.engines import Search
from flowlink._solve.sat.cdcl import Cdcl
from flowlink._solve.sat.search import solutions
from flowlink._solve.task import Budget


def search(board: Board, budget: Budget, given: frozenset[int] = frozenset()) -> Search:
    return solutions(Cdcl, board, budget, given)
