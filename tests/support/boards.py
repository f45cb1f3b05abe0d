"""Boards for tests: seeded random ones of every variant, and the shared corpus where it is present."""

import json
import random
from pathlib import Path

import pytest

from flowlink import Board
from flowlink._board.graph import Shape, graph_of, ordered
from flowlink._board.layout import LAYOUTS
from tests.support.tilings import random_tiling

SHARED = Path(__file__).resolve().parents[3] / "shared"
GRIDS = ("plain", "holes", "walls", "bridges", "warps", "hexes", "mixed")
VARIANTS = (*GRIDS, "polygons")


def shared(name):
    """A path under ../shared, or a skip: that data is other people's and is not part of the project."""
    if not (SHARED / name).exists():
        pytest.skip(f"../shared/{name} is absent (third-party data, not part of the project)")
    return SHARED / name


def corpus(name):
    """(board, what is known about it) for each board of a shared set."""
    rows = map(json.loads, shared(f"corpus/{name}.jsonl").read_text().splitlines())
    return [(Board.from_json(row), row["expect"]) for row in rows]


def random_shape(rng, variant, width, height):
    if variant == "polygons":
        return random_tiling(rng, width, height)
    features = {variant} if variant != "mixed" else {v for v in GRIDS if rng.random() < 0.5}
    hex = rng.choice(("even-q", "odd-q")) if "hexes" in features else None
    cells = [(row, column) for row in range(height) for column in range(width)]
    sides = [ordered(a, b) for a, b, _ in LAYOUTS[hex].borders(cells) if b in cells]

    def some(feature, items, most):
        return rng.sample(items, min(len(items), rng.randint(1, most))) if feature in features else []

    holes = some("holes", cells, max(1, len(cells) // 6))
    inner = [(r, c) for r, c in cells if 0 < r < height - 1 and 0 < c < width - 1 and (r, c) not in holes]
    seams = [((0, c), (height - 1, c)) for c in range(width) if height > 2]
    seams += [((r, 0), (r, width - 1)) for r in range(height) if width > 2]
    walls = some("walls", sides, max(1, len(cells) // 4))
    parts = (holes, walls, some("bridges", inner, 2), some("warps", seams, 4))
    return Shape(width, height, *map(frozenset, parts), hex)


def _planted_ends(rng, net, fill):
    """The ends of paths laid by random walks, which are then joined, so that boards are often solvable."""
    free = set(range(len(net.cells)))
    paths = []
    while free:
        path = [rng.choice(sorted(free))]
        free.remove(path[0])
        for _ in range(2):
            while options := [node for node in net.neighbours[path[-1]] if node in free]:
                rng.shuffle(options)
                path.append(min(options, key=lambda node: sum(n in free for n in net.neighbours[node])))
                free.remove(path[-1])
                if rng.random() < 0.12 and len(net.nodes_at[net.cells[path[-1]]]) == 1:
                    break
            path.reverse()
        if len(path) > 1 and (fill or rng.random() < 0.9):
            paths.append(path)
    return [(net.cells[path[0]], net.cells[path[-1]]) for path in paths]


def random_board(seed, variant, fill, smallest=2, largest=5):
    """A board that may be impossible, unique or ambiguous."""
    rng = random.Random(f"{seed}/{variant}/{fill}")
    while True:
        shape = random_shape(rng, variant, rng.randint(smallest, largest), rng.randint(smallest, largest))
        net = graph_of(shape)
        if rng.random() < 0.7:
            pairs = [pair for pair in _planted_ends(rng, net, fill) if not shape.bridges & set(pair)]
        else:
            spots = [cell for cell in net.nodes_at if cell not in shape.bridges]
            dots = rng.sample(spots, min(len(spots), 2 * rng.randint(1, 1 + len(spots) // 6)))
            pairs = list(zip(dots[::2], dots[1::2], strict=False))
        if pairs:
            parts = {key: sorted(getattr(shape, key)) for key in ("holes", "walls", "bridges", "warps")}
            parts |= {"hex": shape.hex, "polygons": shape.polygons}
            name = f"{variant}/{'fill' if fill else 'free'}/{seed}"
            return Board(shape.width, shape.height, pairs, fill=fill, id=name, **parts)
