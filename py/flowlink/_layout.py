"""Where cells lie and which of them touch: all that differs between squares and hexes.

Points are complex numbers, in which touching cells are about 1 apart and the imaginary part grows downwards.
`site/puzzle/layout.ts` is the same for the site.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

Cell: TypeAlias = tuple[int, int]  # (row, column), from 0: a name, which only a layout turns into a place
Hex: TypeAlias = Literal["even-q", "odd-q"]  # which columns sit half a cell lower

# A bridge's lanes. Hexes have a third; their first runs from lower left to upper right.
ACROSS, DOWN, FALLING = 0, 1, 2


class Side(NamedTuple):
    way: str  # as a hint says it: "down-left"
    lane: int  # the lane that ends here, if the cell is a bridge
    step: complex  # twice the way from the cell's centre to this side's middle
    half: complex  # from its middle to its clockwise end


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
    def wall(self, cell: Cell, other: Cell) -> tuple[complex, complex]:
        """The ends of the line that parts two touching cells."""

    @abstractmethod
    def borders(self, cells: Iterable[Cell]) -> Iterator[tuple[Cell, Cell, int]]:
        """Each two of these cells that touch, once, with the lane between them. More may come with them."""

    def warp_way(self, cell: Cell, other: Cell) -> str | None:
        """The way that a warp leaves `cell`, if a player can tell its other end from that alone."""
        return None

    def warp_lane(self, cell: Cell, other: Cell) -> int | None:
        """The lane by which a warp leaves a bridge, or None if it lines up with none."""
        return None

    def ends(self, cell: Cell, side: Side) -> tuple[complex, complex]:
        """The two corners of a side, clockwise."""
        middle = self.centre(cell) + side.step / 2
        return middle - side.half, middle + side.half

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
        self._sides = tuple(
            Side(way, lane, step, step * 1j * (self.side_length / 2))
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

    def wall(self, cell: Cell, other: Cell) -> tuple[complex, complex]:
        step = self.centre(other) - self.centre(cell)
        middle, half = self.centre(cell) + step / 2, step * 1j * (self.side_length / 2)
        return middle - half, middle + half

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


LAYOUTS: dict[Hex | None, Layout] = {None: _Squares(), "even-q": _Hexes(0), "odd-q": _Hexes(1)}
