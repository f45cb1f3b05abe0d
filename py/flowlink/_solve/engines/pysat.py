"""The SAT encoding, solved by CaDiCaL through python-sat."""

from flowlink._board.board import Board
from flowlink._solve.engines import Search
from flowlink._solve.sat.native import Cadical
from flowlink._solve.sat.search import solutions
from flowlink._solve.task import Budget


def search(board: Board, budget: Budget) -> Search:
    return solutions(Cadical, board, budget)
