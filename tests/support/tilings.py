"""Seeded random boards of polygons."""

from itertools import pairwise, product

from flowlink._board.figures import FIGURES, figure
from flowlink._board.graph import Shape, graph_of, ordered
from flowlink._board.polygons import tidied

PITCH = 60


def patchwork(rng, width, height):
    """A crooked grid with bent sides, whose squares are halved, joined or left out."""
    corners = {
        (x, y): (PITCH * x + rng.randint(-8, 8), PITCH * y + rng.randint(-8, 8))
        for x, y in product(range(width + 1), range(height + 1))
    }
    bends = {}

    def polygon(*names):
        found = []
        for a, b in pairwise((*names, names[0])):
            middle = tuple(
                (u + v) // 2 + rng.randint(-3, 3) for u, v in zip(corners[a], corners[b], strict=True)
            )
            found += [corners[a], *bends.setdefault(ordered(a, b), [middle] * (rng.random() < 0.3))]
        return tidied(found)

    polygons, joined = [], set()
    for y, x in product(range(height), range(width)):
        a, b, c, d = (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)
        kind = rng.choices(("whole", "halved", "joined", "left out"), (6, 2, 2, 1))[0]
        if a in joined or (kind == "left out" and polygons):
            continue
        if kind == "halved":
            polygons += rng.choice(
                ([polygon(a, b, c), polygon(a, c, d)], [polygon(a, b, d), polygon(b, c, d)])
            )
        elif kind == "joined" and x + 1 < width:
            joined.add(b)
            polygons.append(polygon(a, b, (x + 2, y), (x + 2, y + 1), c, d))
        else:
            polygons.append(polygon(a, b, c, d))
    return polygons


def piece_of_figure(rng, cells):
    """The cells nearest to one cell of a figure."""
    shape = figure(rng.choice(FIGURES), rng.choice((25, 70)))
    neighbours, reached = graph_of(shape).neighbours, [rng.randrange(shape.width)]
    for node in reached:
        reached += [other for other in neighbours[node] if other not in reached]
    return [shape.polygons[node] for node in reached[:cells]]


def random_tiling(rng, width, height):
    """In any order, so that cells with neighbouring numbers need not touch."""
    polygons = patchwork(rng, width, height) if rng.random() < 0.6 else piece_of_figure(rng, width * height)
    if rng.random() < 0.7:
        rng.shuffle(polygons)
    net = graph_of(Shape(len(polygons), 1, polygons=tuple(polygons)))
    holes = frozenset(cell for cell in net.cells if rng.random() < 0.03)
    walls = frozenset(net.path_of(link) for link in net.links if rng.random() < 0.05)
    return Shape(len(polygons), 1, holes, walls, polygons=tuple(polygons))
