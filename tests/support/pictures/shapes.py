"""Seeded levels on hexes and on shapes of many kinds, each with one solution."""

import cmath
import math
import random
from dataclasses import replace
from functools import cache
from itertools import pairwise, product

from flowlink import Board, solve
from flowlink._board.board import layout
from flowlink._board.figures import FIGURES, figure

# The cells and pairs that the real screenshots show, which have no board in their index.
REAL = {"46-hexes.png": (37, 7), "50-shapes.png": (75, 8), "51-shapes.png": (58, 9), "54-shapes.png": (60, 8)}

_ATTEMPTS = 2000
_MOST_PAIRS = 16  # as many as the game has colours


def _whole(rings):
    return tuple(tuple((round(p.real + 1e-3), round(p.imag + 1e-3)) for p in ring) for ring in rings)


def _regular(centre, sides, radius, turn):
    return [centre + cmath.rect(radius, turn + math.tau * corner / sides) for corner in range(sides)]


def _octagons(order):
    ring = (0 + 50j, 50, 120, 170 + 50j, 170 + 120j, 120 + 170j, 50 + 170j, 120j)
    for row, column in product(range(order), repeat=2):
        corner = 170 * complex(column, row)
        yield [corner + point for point in ring]
        if row and column:
            yield _regular(corner, 4, 50, 0)


def _pointed(order):
    """Hexagons that stand on a corner."""
    for row, column in product(range(-order + 2, order - 1), repeat=2):
        if abs(row + column) < order - 1:
            centre = complex(52 * column + 26 * row, 45 * row)
            yield [centre + point for point in (-30j, 26 - 15j, 26 + 15j, 30j, -26 + 15j, -26 - 15j)]


def _star(order):
    """Five square grids that meet at a point."""
    rays = [cmath.rect(100, math.tau * arm / 5 - math.pi / 2) for arm in range(5)]
    for (u, v), a, b in product(pairwise([*rays, rays[0]]), range(order - 1), range(order - 1)):
        yield [(a + da) * u + (b + db) * v for da, db in ((0, 0), (1, 0), (1, 1), (0, 1))]


def _waves(order):
    """A grid whose lines are curved."""
    around = [*((t, 0) for t in range(4)), *((4, t) for t in range(4))]
    around += [(4 - x, 4 - y) for x, y in around]
    for row, column in product(range(order + 3), range(order + 2)):
        points = ((column + x / 4, row + y / 4) for x, y in around)
        yield [200 * complex(x + 0.25 * math.sin(y), y + 0.25 * math.sin(x)) for x, y in points]


def _diamonds(order):
    for row, column in product(range(2 * order + 1), repeat=2):
        if (row + column) % 2:
            yield [50 * (complex(column, row) + point) for point in (1, 1j, -1, -1j)]


_TILINGS = {"octagons": _octagons, "pointed": _pointed, "star": _star, "waves": _waves, "diamonds": _diamonds}
POLYGONS = (*FIGURES, *_TILINGS)
HEXES = ("hexes", "hex bridges", "hex warps")


def _blank(kind, rng):
    """A board whose one pair is only there to make it valid."""
    if kind in HEXES:
        size = rng.randint(6, 8)
        bridges = [(rng.randint(2, size - 3), rng.randint(2, size - 3))] if kind == "hex bridges" else []
        columns = rng.sample(range(1, size - 1), 2) if kind == "hex warps" else []
        warps = [((0, column), (size - 1, column)) for column in columns]
        return Board(
            size, size, [((0, 0), (1, 0))], hex=rng.choice(("even-q", "odd-q")), bridges=bridges, warps=warps
        )
    polygons = (
        figure(kind, rng.randint(30, 90)).polygons
        if kind in FIGURES
        else _whole(_TILINGS[kind](rng.randint(4, 5)))
    )
    return Board(len(polygons), 1, [((0, 0), (0, 1))], polygons=polygons)


def cells_of(board):
    return [cell for cell in product(range(board.height), range(board.width)) if cell not in board.holes]


def _cover(board, rng):
    """Paths over every cell, none alongside itself. The shortest grow first."""
    cells = set(cells_of(board)) - set(board.bridges)
    around = {cell: cells.intersection(layout(board).neighbours(cell)) for cell in cells}
    rings = ((bridge, layout(board).neighbours(bridge)) for bridge in board.bridges)
    paths = [[ring[lane], bridge, ring[lane + 3]] for bridge, ring in rings for lane in range(3)]
    paths += map(list, board.warps)
    paths += ([cell] for cell in sorted(cells.difference(*paths)))
    done = []
    while paths:
        path = paths.pop(min(range(len(paths)), key=lambda at: (len(paths[at]), rng.random())))
        touched = [cell for own in path for cell in around.get(own, ())]
        beside = (
            other for other in paths if sum(map(touched.count, other)) == 1 and set(path).isdisjoint(other)
        )
        ways = ((other, path[::a], other[::b]) for other in beside for a, b in product((1, -1), repeat=2))
        if joins := [(other, a + b) for other, a, b in ways if b[0] in around[a[-1]]]:
            other, joined = rng.choice(joins)
            paths[paths.index(other)] = joined
        else:
            done.append(path)
    return done


def _links(paths):
    return {tuple(sorted(link)) for path in paths for link in pairwise(path)}


@cache
def level(kind, seed):
    """A board and its solution. Cells that are left over become holes, and walls shut out other solutions."""
    blank = _blank(kind, random.Random(f"{kind}/{seed}"))
    for attempt in range(_ATTEMPTS):
        rng = random.Random(f"{kind}/{seed}/{attempt}")
        cover = _cover(blank, rng)
        paths, holes = (
            [path for path in cover if len(path) > 1],
            [path[0] for path in cover if len(path) == 1],
        )
        if len(paths) > _MOST_PAIRS or len(holes) > 2:
            continue
        board = replace(blank, pairs=[(path[0], path[-1]) for path in paths], holes=holes)
        while not (verdict := solve(board)).unique:
            others = _links([*verdict.paths, *verdict.second]) - _links(paths)
            board = replace(board, walls=(*board.walls, rng.choice(sorted(others))))
        return board, verdict.paths
    raise LookupError(kind, seed)
