"""Where cells lie and which of them touch: all that differs between squares, hexes and polygons.

Points are complex numbers, in which touching cells are about 1 apart and the imaginary part grows downwards.
`site/puzzle/layout.ts` is the same for the site.
"""

import cmath
import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from flowlink._board.polygons import Polygon, Ring, cell_width, centre_of, clearance, edges, ring_of
from flowlink._words import Message

Cell: TypeAlias = tuple[int, int]  # (row, column), from 0: a name, which only a layout turns into a place
Hex: TypeAlias = Literal["even-q", "odd-q"]  # which columns sit half a cell lower

# A bridge's lanes. Hexes have a third; their first runs from lower left to upper right.
ACROSS, DOWN, FALLING = 0, 1, 2


def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """On squares: above, left, right and below."""
    row, column = cell
    return ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))


class Side(NamedTuple):
    way: str  # a point of `_COMPASS`
    lane: int  # the lane that ends here, if the cell is a bridge
    step: complex  # twice the way from the cell's centre to this side's middle
    line: tuple[complex, ...]  # clockwise, from the cell's centre: two ends, and any bends between them
    shares_way: bool = False  # with a side that leads to another cell


class Layout(ABC):
    """A layout knows nothing of holes, walls or dots. The cells that it names may be off the board."""

    lanes: int  # of a bridge
    sharp_bends: bool  # whether three cells may all touch each other

    @abstractmethod
    def centre(self, cell: Cell) -> complex: ...

    @abstractmethod
    def sides(self, cell: Cell) -> Sequence[Side]:
        """Clockwise."""

    @abstractmethod
    def neighbours(self, cell: Cell) -> Sequence[Cell]:
        """The cell behind each of `sides`."""

    @abstractmethod
    def side_touching(self, cell: Cell, other: Cell) -> Side | None:
        """The side of `cell` that it shares with `other`, if any."""

    @abstractmethod
    def borders(self, cells: Iterable[Cell]) -> Iterator[tuple[Cell, Cell, int]]:
        """Each two of these cells that touch, once, with the lane between them. More may come with them."""

    def warp_way(self, cell: Cell, other: Cell) -> str | None:
        """The way that a warp leaves `cell`, if a player can tell its other end from that alone."""
        return None

    def warp_lane(self, cell: Cell, other: Cell) -> int | None:
        """The lane by which a warp leaves a bridge, or None if it lines up with none."""
        return None

    def place(self, cell: Cell) -> Message:
        """A cell as a player counts it, from 1."""
        return Message("name-place", row=cell[0] + 1, column=cell[1] + 1)

    def way(self, cell: Cell, other: Cell) -> Message:
        """The direction of the link from one cell to another."""
        if side := self.side_touching(cell, other):
            way = Message(f"way-{side.way}")
            return Message("way-to", way=way, place=self.place(other)) if side.shares_way else way
        if out := self.warp_way(cell, other):
            return Message("way-through-warp", way=Message(f"way-{out}"))
        return Message("way-through-warp-to", place=self.place(other))

    def dot_axes(self, cell: Cell) -> tuple[complex, complex]:
        """What becomes of a dot's two axes in a cell that is small, or seen at a slant."""
        return 1, 1j

    def line(self, cell: Cell, side: Side) -> list[complex]:
        """The corners along a side, clockwise."""
        return [self.centre(cell) + point for point in side.line]

    def exit(self, cell: Cell, other: Cell) -> Side:
        """The side by which a link leaves a cell. A warp leaves away from its other end."""
        if shared := self.side_touching(cell, other):
            return shared
        line = self.centre(other) - self.centre(cell)
        return min(self.sides(cell), key=lambda side: round((side.step / line).real, 6))


class _Lattice(Layout):
    """Columns of one regular polygon, which stands on a side."""

    ways: tuple[tuple[str, int], ...]  # each side's way and lane, from the bottom one
    side_length: float

    def __init__(self) -> None:
        steps = [1j ** (1 + 4 * turn / len(self.ways)) for turn in range(len(self.ways))]
        ends = (complex(1, -self.side_length) / 2, complex(1, self.side_length) / 2)
        self._sides = tuple(
            Side(way, lane, step, tuple(step * end for end in ends))
            for (way, lane), step in zip(self.ways, steps, strict=True)
        )
        # For even columns and for odd ones: each side, by the rows and columns to the cell behind it.
        self._moves = [{self._move(column, side): side for side in self._sides} for column in (0, 1)]
        self._onward = [
            [(*move, moves[move].lane) for move in (*sorted(m for m in moves if m[1] > 0), (1, 0))]
            for moves in self._moves
        ]

    def _move(self, column: int, side: Side) -> tuple[int, int]:
        right = round(side.step.real)
        return round((self.centre((0, column)) + side.step - self.centre((0, column + right))).imag), right

    def sides(self, cell: Cell) -> Sequence[Side]:
        return self._sides

    def neighbours(self, cell: Cell) -> Sequence[Cell]:
        row, column = cell
        return [(row + down, column + right) for down, right in self._moves[column % 2]]

    def side_touching(self, cell: Cell, other: Cell) -> Side | None:
        return self._moves[cell[1] % 2].get((other[0] - cell[0], other[1] - cell[1]))

    def borders(self, cells: Iterable[Cell]) -> Iterator[tuple[Cell, Cell, int]]:
        for cell in cells:
            row, column = cell
            for down, right, lane in self._onward[column % 2]:
                yield cell, (row + down, column + right), lane

    def warp_way(self, cell: Cell, other: Cell) -> str | None:
        if cell[1] == other[1]:
            return "up" if other > cell else "down"
        if cell[0] == other[0]:
            return "left" if other > cell else "right"
        return None


class _Squares(_Lattice):
    lanes, sharp_bends, side_length = 2, False, 1
    ways = (("down", DOWN), ("left", ACROSS), ("up", DOWN), ("right", ACROSS))

    def centre(self, cell: Cell) -> complex:
        return complex(cell[1], cell[0])

    def warp_lane(self, cell: Cell, other: Cell) -> int | None:
        return DOWN if cell[1] == other[1] else ACROSS if cell[0] == other[0] else None


class _Hexes(_Lattice):
    lanes, sharp_bends, side_length = 3, True, 1 / math.sqrt(3)
    ways = (
        *(("down", DOWN), ("down-left", ACROSS), ("up-left", FALLING)),
        *(("up", DOWN), ("up-right", ACROSS), ("down-right", FALLING)),
    )

    def __init__(self, first_lowered: int) -> None:
        self._first_lowered = first_lowered
        super().__init__()

    def centre(self, cell: Cell) -> complex:
        row, column = cell
        return complex(column * 1.5 * self.side_length, row + (column % 2 == self._first_lowered) / 2)

    def warp_lane(self, cell: Cell, other: Cell) -> int | None:
        return DOWN if cell[1] == other[1] else None


_COMPASS = ("right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right")
_OUTSIDE: Cell = (-1, -1)
_CORNER = math.pi / 5  # the board's outline starts a new side where it turns by more
_ROOM_FOR_DOT = 0.44  # a cell with less clearance gets a smaller dot


def _length(line: Sequence[complex]) -> float:
    return sum(abs(b - a) for a, b in pairwise(line))


def _halfway(line: Sequence[complex]) -> complex:
    left = _length(line) / 2
    for a, b in pairwise(line):
        if left <= abs(b - a):
            break
        left -= abs(b - a)
    return a + (b - a) * left / abs(b - a)


class _Polygons(Layout):
    """Polygon `n` is the cell `(0, n)`. A side is a whole stretch along one neighbour, so it may bend."""

    lanes = 1

    def __init__(self, polygons: tuple[Polygon, ...]) -> None:
        self._rings = [ring_of(polygon) for polygon in polygons]
        self._unit = cell_width(self._rings)
        self._owners = {edge: (0, n) for n, ring in enumerate(self._rings) for edge in edges(ring)}
        self._runs = [self._runs_around(ring) for ring in self._rings]
        touching = [{other for other, _ in runs} - {_OUTSIDE} for runs in self._runs]
        self.sharp_bends = any(around & touching[n] for around in touching for _, n in around)

    def _runs_around(self, ring: Ring) -> list[tuple[Cell, list[complex]]]:
        """Each stretch of an outline that has one cell behind it, or none and no sharp corner."""
        behind, twice = [self._owners.get((b, a), _OUTSIDE) for a, b in edges(ring)], [*ring, *ring]

        def starts_side(at: int) -> bool:
            turn = cmath.phase((twice[at + 1] - ring[at]) / (ring[at] - ring[at - 1]))
            return behind[at] != behind[at - 1] or (behind[at] == _OUTSIDE and abs(turn) > _CORNER)

        starts = [at for at in range(len(ring)) if starts_side(at)] or [0]
        return [(behind[a], twice[a : b + 1]) for a, b in pairwise([*starts, starts[0] + len(ring)])]

    @cached_property
    def _centres(self) -> list[complex]:
        return [centre_of(ring) / self._unit for ring in self._rings]

    @cached_property
    def _sides(self) -> list[list[Side]]:
        return [self._sides_of((0, n)) for n in range(len(self._rings))]

    def _sides_of(self, cell: Cell) -> list[Side]:
        centre, others = self.centre(cell), self.neighbours(cell)
        lines = [tuple(point / self._unit - centre for point in line) for _, line in self._runs[cell[1]]]
        steps = [2 * _halfway(line) for line in lines]
        ways = [_COMPASS[round(cmath.phase(step) / math.tau * 8) % 8] for step in steps]
        taken = [way for way, other in zip(ways, others, strict=True) if other != _OUTSIDE]
        return [
            Side(way, ACROSS, step, line, taken.count(way) > 1)
            for way, step, line in zip(ways, steps, lines, strict=True)
        ]

    def place(self, cell: Cell) -> Message:
        return Message("name-cell", number=cell[1] + 1) if cell[0] == 0 else super().place(cell)

    def dot_axes(self, cell: Cell) -> tuple[complex, complex]:
        ring = [point / self._unit for point in self._rings[cell[1]]]
        if len(ring) == 4 and cmath.isclose(ring[0] - ring[1], ring[3] - ring[2]):
            across, down = ring[1] - ring[0], ring[3] - ring[0]
            if not cmath.isclose(down / abs(down), 1j * across / abs(across)):
                return across, down
        size = min(1, clearance(ring, self.centre(cell)) / _ROOM_FOR_DOT)
        return size, size * 1j

    def centre(self, cell: Cell) -> complex:
        return self._centres[cell[1]]

    def sides(self, cell: Cell) -> Sequence[Side]:
        return self._sides[cell[1]]

    def neighbours(self, cell: Cell) -> Sequence[Cell]:
        return [other for other, _ in self._runs[cell[1]]]

    def side_touching(self, cell: Cell, other: Cell) -> Side | None:
        """Cells that meet in two places have one link, by the longer side."""
        sides = zip(self.sides(cell), self.neighbours(cell), strict=True)
        shared = [side for side, behind in sides if behind == other != _OUTSIDE]
        return max(shared, key=lambda side: self._rank(cell, side), default=None)

    def _rank(self, cell: Cell, side: Side) -> tuple[float, ...]:
        """The same from both cells, so that they choose the same side."""
        middle = self.centre(cell) + side.step / 2
        return tuple(round(value, 6) for value in (_length(side.line), middle.real, middle.imag))

    def borders(self, cells: Iterable[Cell]) -> Iterator[tuple[Cell, Cell, int]]:
        for cell in cells:
            yield from ((cell, other, ACROSS) for other in set(self.neighbours(cell)) if other > cell)


LAYOUTS: dict[Hex | None, Layout] = {None: _Squares(), "even-q": _Hexes(0), "odd-q": _Hexes(1)}


@lru_cache(maxsize=32)
def layout_of(grid: Hex | None, polygons: tuple[Polygon, ...]) -> Layout:
    return _Polygons(polygons) if polygons else LAYOUTS[grid]
