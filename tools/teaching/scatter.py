"""Small boards of random pipes.

The generator's boards are so well behaved that the easy techniques nearly always finish them. These are not,
so they call for the rare ones.
"""

import random
from itertools import product

from flowlink import Board, solve
from flowlink._board.graph import Cell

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


def _filled(side: int, free: set[Cell], pipes: list[list[Cell]], dice: random.Random) -> Board | None:
    """With random pipes in the `free` squares, if that has one solution. What they leave over is holes."""
    while free:
        pipes.append(_pipe(free, dice))
    kept = [pipe for pipe in pipes if len(pipe) >= 3]
    if not kept or sum(map(len, pipes)) - sum(map(len, kept)) > _MOST_HOLES:
        return None
    holes = _block(0, side).difference(*kept)
    board = Board(side, side, tuple((pipe[0], pipe[-1]) for pipe in kept), holes=tuple(holes))
    return board if solve(board).unique else None


def _block(start: int, stop: int) -> set[Cell]:
    return {(row, column) for row, column in product(range(start, stop), repeat=2)}


def scattered(seed: int) -> Board | None:
    dice = random.Random(seed)
    side = dice.choice(_SIDES)
    return _filled(side, _block(0, side), [], dice)


def two_rooms(seed: int) -> Board | None:
    """A pair plugs the doorway, and takes a square from one room or the other: a case for counting shades."""
    dice = random.Random(seed)
    side = dice.choice(_SIDES[-3:])
    door = dice.choice((2, side - 4))
    bend = door + dice.randrange(2)
    plug = [(door, door + 1), (bend, bend), (door + 1, door)]
    return _filled(side, (_block(0, door + 2) | _block(door, side)) - set(plug), [plug], dice)
