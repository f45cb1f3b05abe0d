"""In the C core: extend the path with the fewest moves, and prune dead ends, regions and chokepoints."""

from flowlink._board.board import Board
from flowlink._solve.engines import Search, core
from flowlink._solve.engines._wasm import GROW
from flowlink._solve.task import Budget


def search(board: Board, budget: Budget) -> Search:
    return core.search(board, budget, GROW)
