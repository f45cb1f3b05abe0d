"""A board whose corners the user has marked, redrawn square on. This also undoes a photograph's slant."""

from collections.abc import Sequence

from flowlink._board.board import BoardError
from flowlink._picture.lines import Lattice, Run
from flowlink._picture.pixels import Picture, Point
from flowlink._solve.task import Task
from flowlink._words import Message

_PIXELS = 400_000
_LEAST_TURN = 16  # at a corner, in square pixels
_SMALLEST = 6  # half a square, in pixels
_LARGEST = 40


def straighten(
    picture: Picture, corners: Sequence[Point], columns: int, rows: int
) -> Task[tuple[Picture, Lattice]]:
    """The board with half a cell around it, and its lattice. Corners go clockwise from the top left."""
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = corners
    turns = [
        (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])
        for a, b, c in ((corners[i - 2], corners[i - 1], corners[i]) for i in range(4))
    ]
    if min(turns) < _LEAST_TURN:
        raise BoardError(Message("picture-bad-corners"))
    # The projective map that takes the unit square to the corners.
    area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
    skew_x, skew_y = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
    g = (skew_x * (y3 - y2) - skew_y * (x3 - x2)) / area
    h = (skew_y * (x1 - x2) - skew_x * (y1 - y2)) / area
    xu, xv, yu, yv = x1 - x0 + g * x1, x3 - x0 + h * x3, y1 - y0 + g * y1, y3 - y0 + h * y3

    half = max(_SMALLEST, min(_LARGEST, int((_PIXELS / ((columns + 1) * (rows + 1))) ** 0.5 / 2)))
    width, height = 2 * half * (columns + 1), 2 * half * (rows + 1)
    across = [(x + 0.5 - half) / (2 * half * columns) for x in range(width)]
    rgba = bytearray()
    for y in range(height):
        yield None
        v = (y + 0.5 - half) / (2 * half * rows)
        x_v, y_v, depth_v = xv * v + x0, yv * v + y0, h * v + 1
        points = [
            ((xu * u + x_v) / (depth := max(g * u + depth_v, 1e-3)), (yu * u + y_v) / depth) for u in across
        ]
        rgba += bytes(level for colour in picture.colours(0, 0, points) for level in (*colour, 255))
    lattice = Lattice(Run(half, 2 * half, columns + 1), Run(half, 2 * half, rows + 1))
    return Picture(width, height, bytes(rgba)), lattice
