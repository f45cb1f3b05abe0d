"""Boards such as anyone makes in the editor: a few random pairs, or a level with one slip."""

import random
from dataclasses import replace

from flowlink import Board
from flowlink._board.board import graph

SIDES = (10, 12, 15, 20)
KINDS = ("plain", "hexes", "warps", "bridges")


def tapped(number: int, seed: int) -> Board:
    """One to eight random pairs on a board that must be filled, with at most one warp or bridge."""
    rng = random.Random(f"tapped{seed}.{number}")
    side, kind = SIDES[number % len(SIDES)], KINDS[number // len(SIDES) % len(KINDS)]
    row, inner = rng.randrange(side), (rng.randrange(1, side - 1), rng.randrange(1, side - 1))
    bridges = (inner,) if kind == "bridges" else ()
    cells = [(r, c) for r in range(side) for c in range(side) if (r, c) not in bridges]
    dots = rng.sample(cells, 2 * rng.randint(1, 8))
    return Board(
        side,
        side,
        tuple(zip(dots[::2], dots[1::2], strict=True)),
        bridges=bridges,
        warps=(((row, 0), (row, side - 1)),) if kind == "warps" else (),
        hex="even-q" if kind == "hexes" else None,
        id=f"tapped/{kind}/{seed}.{number}",
    )


def mistyped(level: Board, number: int, seed: int) -> Board:
    """The level with, in turn, a dot moved to a neighbour, two dots swapped, or a pair left out."""
    rng = random.Random(f"mistyped{seed}.{number}")
    net, dots = graph(level), [dot for pair in rng.sample(level.pairs, len(level.pairs)) for dot in pair]
    near = {net.cells[node] for node in net.neighbours[net.nodes_at[dots[0]][0]]}
    free = sorted(near - {*dots, *level.bridges})
    if number % 3 == 0 and free:
        dots[0] = rng.choice(free)
    elif number % 3 == 1:
        dots[0], dots[2] = dots[2], dots[0]
    else:
        del dots[:2]
    pairs = tuple(zip(dots[::2], dots[1::2], strict=True))
    return replace(level, pairs=pairs, labels=(), colours=(), id=f"{level.id}/mistyped/{seed}.{number}")
