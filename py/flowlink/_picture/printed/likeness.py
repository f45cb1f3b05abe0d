"""How unlike two printed numbers are, from 0 to about 1, wherever each falls among the pixels."""

from collections.abc import Mapping
from itertools import combinations
from math import dist, hypot
from statistics import median
from typing import TypeAlias

from flowlink._board.graph import Cell, Link
from flowlink._picture.printed.ink import Blot
from flowlink._solve.task import Task

Vector: TypeAlias = tuple[float, ...]
Ink: TypeAlias = list[tuple[float, float, float]]  # x, y and depth

_ROWS = 16  # a number is redrawn this many points high
_FINEST = 1.0  # but with its points at least this many pixels apart, so that no pixel shows
_MARGIN = 4  # in points, around the largest number
_NEAR = 0.8  # numbers further apart than this are not worth a closer look


def _unit(vector: list[float]) -> Vector:
    length = hypot(*vector) or 1.0
    return tuple(value / length for value in vector)


def _dot(a: Vector, b: Vector) -> float:
    """Of unit vectors, by way of `dist`, which is many times quicker than a sum of products."""
    return 1 - dist(a, b) ** 2 / 2


def _blurred(levels: list[float], stride: int) -> list[float]:
    before, after = levels[-stride:] + levels[:-stride], levels[stride:] + levels[:stride]
    return [a + b + b + c for a, b, c in zip(before, levels, after, strict=True)]


def _centred(blot: Blot) -> Ink:
    """About its centre of ink."""
    mass = sum(abs(spot.depth) for spot in blot.values())
    x, y = (sum(spot[axis] * abs(spot.depth) for spot in blot.values()) / mass for axis in (0, 1))
    return [(spot.x - x, spot.y - y, spot.depth) for spot in blot.values()]


class Glyph:
    """A number redrawn on a lattice of points, and the ways in which two prints of it may differ."""

    def __init__(self, spots: Ink, step: float, width: int, height: int) -> None:
        levels = [0.0] * (width * height)
        for x, y, depth in spots:
            column, right = divmod(x / step + width / 2, 1)
            row, down = divmod(y / step + height / 2, 1)
            at, lower = int(row) * width + int(column), depth * down
            levels[at] += (depth - lower) * (1 - right)
            levels[at + 1] += (depth - lower) * right
            levels[at + width] += lower * (1 - right)
            levels[at + width + 1] += lower * right
        levels = _blurred(_blurred(levels, 1), width)
        self.shape = _unit(levels)
        shifts = (
            [a - b for a, b in zip(levels[-s:] + levels[:-s], levels[s:] + levels[:s], strict=True)]
            for s in (1, width)
        )
        self.leeway: list[Vector] = []
        for change in (*shifts, _blurred(levels, 1), _blurred(levels, width)):
            self._allow(_unit(change))

    def _allow(self, change: Vector) -> None:
        """Keep the part of a change that is at right angles to the shape and to those before it."""
        for known in (self.shape, *self.leeway):
            share = _dot(change, known)
            change = _unit([a - share * b for a, b in zip(change, known, strict=True)])
        self.leeway.append(change)

    def excuses(self, other: "Glyph") -> float:
        """How much of the squared distance to another a slight shift or blur of this one accounts for."""
        return sum(_dot(change, other.shape) ** 2 for change in self.leeway)


def apart(a: Glyph, b: Glyph) -> float:
    plain = dist(a.shape, b.shape)
    return plain if plain > _NEAR else max(0.0, plain**2 - (a.excuses(b) + b.excuses(a)) / 2) ** 0.5


def unlikeness(numbers: Mapping[Cell, Blot], pitch: float) -> Task[dict[Link, float]]:
    """For each two numbers, in both orders. ``pitch`` is a square's size in pixels."""
    spots = {cell: _centred(blot) for cell, blot in numbers.items()}
    tall = median(max(y for _, y, _ in each) - min(y for _, y, _ in each) for each in spots.values())
    step = max(_FINEST / pitch, tall / _ROWS)
    width, height = (
        2 * (int(max(abs(spot[axis]) for each in spots.values() for spot in each) / step) + _MARGIN)
        for axis in (0, 1)
    )
    glyphs = {}
    for cell, each in spots.items():
        yield None
        glyphs[cell] = Glyph(each, step, width, height)
    found = {}
    for count, (a, b) in enumerate(combinations(glyphs, 2)):
        if count % len(glyphs) == 0:
            yield None
        found[a, b] = found[b, a] = apart(glyphs[a], glyphs[b])
    return found
