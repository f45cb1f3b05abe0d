"""Small boards of random pipes.

The generator's boards are so well behaved that the easy techniques nearly always finish them. These are not, so
they call for the rare ones.
"""

import random
from itertools import product

from flowlink import Board, solve
from flowlink._shapes import Cell

_SIDES = (4, 5, 6, 6, 7, 7)
_MOST_HOLES = 3


def _beside(cell: Cell) -> list[Cell]:
    row, column = cell
    return [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]


def _pipe(free: set[Cell], dice: random.Random) -> list[Cell]:
    """Takes its squares from `free`, the most shut in first, so that few are left over."""

    def openness(cell: Cell) -> float:
        return len(free.intersection(_beside(cell))) + 1.5 * dice.random()

    pipe = [min(sorted(free), key=openness)]
    free.remove(pipe[0])
    for _ in range(dice.randint(3, 14)):
        ways = [cell for cell in _beside(pipe[-1]) if cell in free]
        if not (ways := [cell for cell in ways if set(pipe[:-1]).isdisjoint(_beside(cell))]):
            break
        pipe.append(min(ways, key=openness))
        free.remove(pipe[-1])
    return pipe


def scattered(seed: int) -> Board | None:
    """A board with one solution, if this seed gives one. What its pipes leave over is holes."""
    dice = random.Random(seed)
    side = dice.choice(_SIDES)
    free: set[Cell] = {(row, column) for row, column in product(range(side), repeat=2)}
    pipes = []
    while free:
        pipes.append(_pipe(free, dice))
    holes = [cell for pipe in pipes if len(pipe) < 3 for cell in pipe]
    pairs = [(pipe[0], pipe[-1]) for pipe in pipes if len(pipe) >= 3]
    if len(holes) > _MOST_HOLES or not pairs:
        return None
    board = Board(side, side, pairs, holes=holes)
    return board if solve(board).unique else None
