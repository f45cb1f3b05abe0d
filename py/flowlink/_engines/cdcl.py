"""The SAT encoding, solved by our own solver: it needs nothing but Python."""

from flowlink._board import Board
from flowlink._engines import Search
from flowlink._sat.cdcl import Cdcl
from flowlink._sat.search import solutions
from flowlink._task import Budget


def search(board: Board, budget: Budget) -> Search:
    return solutions(Cdcl, board, budget)
