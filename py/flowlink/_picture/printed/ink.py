"""What is drawn in each square of a grid, as blots of pixels. Places are in squares from the centre."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import ceil, floor, hypot
from statistics import median
from typing import NamedTuple, TypeAlias

from flowlink._board.graph import Cell
from flowlink._picture.pixels import Point
from flowlink._picture.printed.grid import Grid, sides_of

Pixel: TypeAlias = tuple[int, int]

_CORE = 0.34  # no line comes this near the centre, and every number does
_SPECKS = 0.004  # so much of the core may stand out from the ground by chance
_INKED = 0.33  # a blot's pixels have this share of the square's contrast
_CLEARANCE = 0.6  # pixels between a line and the ink that is read
_WIDEST_LINE = 0.2
_TOUCH = 1.5  # a blot within this many pixels of the edge of what is read touches that side
_NECK = 0.12  # a pipe is narrow for this far from a side
_WIDEST_PIPE = 0.3
_OFF_CENTRE = 0.3  # how far from a side's middle a pipe may cross it
_AROUND = tuple((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)
_HEART = _CORE - 0.04  # no part of a ring round a number comes this near
_WHOLE = 0.55  # a reach that takes in all of a tilted square


class Spot(NamedTuple):
    x: float
    y: float
    depth: float  # below the ground, in levels of grey; negative for light ink

    def towards(self, side: int) -> Point:
        """How far it lies towards a side, and along it. Sides are in the order of `neighbours`."""
        return ((-self.y, self.x), (-self.x, self.y), (self.x, self.y), (self.y, self.x))[side]


Blot: TypeAlias = dict[Pixel, Spot]


class Port(NamedTuple):
    """Where a narrow stroke meets a side."""

    blot: Blot
    along: float
    width: float


def is_central(blot: Blot) -> bool:
    """Unlike the remains of a line, a highlight or a ring."""
    return any(hypot(spot.x, spot.y) < _HEART for spot in blot.values())


def blots_of(spots: Blot) -> list[Blot]:
    left, found = dict(spots), []
    while left:
        pixels = [left.popitem()[0]]
        for x, y in pixels:
            pixels += [near for dx, dy in _AROUND if left.pop(near := (x + dx, y + dy), None)]
        found.append({pixel: spots[pixel] for pixel in pixels})
    return found


class Square:
    """One square. ``reaches`` says how far from the centre each side's line begins."""

    def __init__(self, grid: Grid, cell: Cell, reaches: list[float]) -> None:
        self.sheet, self.reaches = grid.sheet, reaches
        u, v = cell[1] + 0.5, cell[0] + 0.5
        self.centre = x, y = grid.mesh.at(u, v)
        (right_x, right_y), (down_x, down_y) = grid.mesh.at(u + 0.5, v), grid.mesh.at(u, v + 0.5)
        self._steps = a, b, c, d = 2 * (right_x - x), 2 * (down_x - x), 2 * (right_y - y), 2 * (down_y - y)
        area = max(1.0, a * d - b * c)
        self._inverse, self.pitch = (d / area, -b / area, -c / area, a / area), area**0.5
        self.levels = levels = sorted(b"".join(row for _, _, row in self._rows(_CORE))) or [0]
        specks = int(_SPECKS * len(levels))
        self.ground = levels[len(levels) // 2]
        self.contrast = max(self.ground - levels[specks], levels[-1 - specks] - self.ground)
        self.grain = self.ground - levels[len(levels) * 2 // 5]

    def _rows(self, reach: float) -> Iterator[tuple[int, int, bytes]]:
        """The pixels within a reach of the centre, each row with the place of its first."""
        (x, y), sheet = self.centre, self.sheet
        across, down = reach * self._steps[0], reach * self._steps[3]
        left, right = max(0, ceil(x - across - 0.5)), min(sheet.width, floor(x + across + 0.5))
        for level in range(max(0, ceil(y - down - 0.5)), min(sheet.height, floor(y + down + 0.5))):
            yield left, level, sheet.cut(False, level, left, max(left, right))

    def point(self, x: float, y: float) -> Point:
        """A place in the picture's own pixels."""
        (a, b, c, d), scale = self._steps, self.sheet.scale
        return (self.centre[0] + a * x + b * y) * scale, (self.centre[1] + c * x + d * y) * scale

    def _spots(self, pixels: Iterator[Pixel]) -> Blot:
        """Those of some pixels that lie clear of the lines."""
        (a, b, c, d), (top, left, right, bottom) = self._inverse, self.reaches
        grey, width, found = self.sheet.grey, self.sheet.width, {}
        for pixel in pixels:
            dx, dy = pixel[0] + 0.5 - self.centre[0], pixel[1] + 0.5 - self.centre[1]
            if -left < (x := a * dx + b * dy) < right and -top < (y := c * dx + d * dy) < bottom:
                found[pixel] = Spot(x, y, self.ground - grey[pixel[1] * width + pixel[0]])
        return found

    @property
    def least_depth(self) -> float:
        return _INKED * self.contrast

    @cached_property
    def blots(self) -> list[Blot]:
        low, high = self.ground - self.least_depth, self.ground + self.least_depth
        inked = (
            (x, y)
            for left, y, row in self._rows(_WHOLE)
            for x, level in enumerate(row, left)
            if not low <= level <= high
        )
        return blots_of(self._spots(inked))

    def fringed(self, blot: Blot) -> Blot:
        """A blot with the pixels around it, whose faint ink tells where within a pixel a stroke lies."""
        width, height = self.sheet.width, self.sheet.height
        around = {(x + dx, y + dy) for x, y in blot for dx, dy in _AROUND}.difference(*self.blots)
        return self._spots((x, y) for x, y in around if 0 <= x < width and 0 <= y < height) | blot

    @cached_property
    def ports(self) -> list[Port | None]:
        """For each side, the stroke that may be a pipe through it."""
        return [self._port(side) for side in range(4)]

    def _port(self, side: int) -> Port | None:
        edge, pixel = self.reaches[side], 1 / self.pitch
        for blot in sorted(self.blots, key=len, reverse=True):
            neck = [at for spot in blot.values() if (at := spot.towards(side))[0] > edge - _NECK]
            neck = [(out, along) for out, along in neck if abs(along) < _CORE]
            if neck and max(neck)[0] > edge - _TOUCH * pixel:
                # The outermost pixels may be the line's own.
                alongs = [along for out, along in neck if out < edge - pixel] or [along for _, along in neck]
                middle, width = (min(alongs) + max(alongs)) / 2, max(alongs) - min(alongs) + pixel
                if width < _WIDEST_PIPE and abs(middle) < _OFF_CENTRE:
                    return Port(blot, middle, width)
        return None


@dataclass(frozen=True)
class _Line:
    """In squares: how far a line lies from the mesh, and how far to each side of that its ink goes."""

    shift: float = 0.0
    spread: float = 0.1


def _lines(grid: Grid) -> dict[tuple[bool, int], _Line]:
    """Each whole line. A number beside one of its sides does not sway the median."""
    seen: dict[tuple[bool, int], list[tuple[float, float]]] = {}
    for side, stroke in grid.strokes.items():
        shift = stroke.place - grid.mesh.at(*side.point(0.5))[not side.upright]
        seen.setdefault(side[:2], []).append((shift, stroke.width / 2 + _CLEARANCE))
    return {
        line: _Line(*(median(values) / grid.pitch for values in zip(*measures, strict=True)))
        for line, measures in seen.items()
    }


def squares(grid: Grid) -> Iterator[tuple[Cell, Square]]:
    lines = _lines(grid)
    for cell in grid.cells:
        around = zip((lines.get(side[:2], _Line()) for side in sides_of(cell)), (-1, -1, 1, 1), strict=True)
        reaches = [0.5 + way * line.shift - min(line.spread, _WIDEST_LINE) for line, way in around]
        yield cell, Square(grid, cell, reaches)
