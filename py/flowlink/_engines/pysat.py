"""The SAT encoding, solved by CaDiCaL through python-sat."""

from flowlink._board import Board
from flowlink._engines import Search
from flowlink._sat.native import Cadical
from flowlink._sat.search import solutions
from flowlink._task import Budget


def search(board: Board, budget: Budget) -> Search:
    return solutions(Cadical, board, budget)
