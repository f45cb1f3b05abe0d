"""Exact symmetry of the dots: the cell on which each dot needs another."""

from functools import lru_cache
from typing import Literal, TypeAlias, get_args

from flowlink._board.graph import Cell, Shape, graph_of
from flowlink._solve.parity import node_shades

Symmetry: TypeAlias = Literal["half", "mirror"]
SYMMETRIES: tuple[Symmetry, ...] = get_args(Symmetry)

_NEAR = 0.05  # of the way to the next cell, as the corners of polygons are rounded


@lru_cache(maxsize=32)
def images_of(shape: Shape, symmetry: Symmetry) -> dict[Cell, Cell]:
    """For each cell that can hold a dot, its image if that can too. The mirror swaps left and right."""
    every = [(row, column) for row in range(shape.height) for column in range(shape.width)]
    centres = {cell: shape.layout.centre(cell) for cell in every}
    xs, ys = [at.real for at in centres.values()], [at.imag for at in centres.values()]
    across, down = min(xs) + max(xs), min(ys) + max(ys)
    net = graph_of(shape)
    near = _NEAR * min((abs(centres[a] - centres[b]) for a, b in net.link_numbers), default=1)

    def square(at: complex) -> complex:
        return complex(round(at.real / near), round(at.imag / near))

    spots = [cell for cell, nodes in net.nodes_at.items() if len(nodes) == 1]
    around = [complex(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    found = {square(centres[cell]) + step: cell for cell in spots for step in around}
    images = {}
    for cell in spots:
        at = centres[cell]
        if image := found.get(
            square(complex(across - at.real, down - at.imag if symmetry == "half" else at.imag))
        ):
            images[cell] = image
    return {cell: image for cell, image in images.items() if images.get(image) == cell}


def parity_of_pairs(shape: Shape, symmetry: Symmetry) -> int | None:
    """Whether the number of pairs on a filled, symmetric board must be odd (1) or even (0), if either.

    Paths step from light to dark and back, so N pairs have N + s light dots and N - s dark ones, where s is
    the surplus of light nodes. The dots of a shade come in twos if each has another of that shade as its
    image.
    """
    net = graph_of(shape)
    shade = dict(zip(net.cells, node_shades(net)[0], strict=True))
    images = images_of(shape, symmetry)
    if any(shade[cell] != shade[image] for cell, image in images.items()):
        return None
    on_the_axis = {shade[cell] for cell, image in images.items() if cell == image}
    return len(net.cells) % 2 if len(on_the_axis) < 2 else None
