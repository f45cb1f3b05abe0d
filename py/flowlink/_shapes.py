"""A board's shape as a graph: a cell is a node, a bridge one node a lane, a warp one more link."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, TypeAlias

Cell: TypeAlias = tuple[int, int]  # (row, column), from 0
Link: TypeAlias = tuple[Cell, Cell]
Path: TypeAlias = tuple[Cell, ...]
Solution: TypeAlias = tuple[Path, ...]  # one path a pair, in pair order, from its first dot to its second
Hex: TypeAlias = Literal["even-q", "odd-q"]  # which columns sit half a cell lower

# A bridge's lanes. Hexes have a third; their first runs from lower left to upper right.
ACROSS, DOWN, FALLING = 0, 1, 2


def ordered(a: Cell, b: Cell) -> Link:
    """The one spelling of the link between two cells."""
    return (a, b) if a <= b else (b, a)


def is_lowered(column: int, hex: Hex | None) -> bool:
    """Whether a column sits half a cell lower than its neighbours."""
    return hex is not None and (column % 2 == 0) == (hex == "even-q")


def forward_steps(cell: Cell, hex: Hex | None) -> tuple[tuple[Cell, int], ...]:
    """The touching cells to the right of and below a cell, each with its lane. They may be off the board."""
    row, column = cell
    below = ((row + 1, column), DOWN)
    if hex is None:
        return (((row, column + 1), ACROSS), below)
    upper_right = row if is_lowered(column, hex) else row - 1
    return (((upper_right, column + 1), ACROSS), ((upper_right + 1, column + 1), FALLING), below)


def touching(a: Cell, b: Cell, hex: Hex | None) -> bool:
    """Whether two cells share a side."""
    return any(c == b for c, _ in forward_steps(a, hex)) or any(c == a for c, _ in forward_steps(b, hex))


def warp_lane(warp: Link, hex: Hex | None) -> int | None:
    """The lane by which a warp leaves a bridge, or None if it lines up with none."""
    (row_a, column_a), (row_b, column_b) = warp
    if column_a == column_b:
        return DOWN
    return ACROSS if row_a == row_b and hex is None else None


@dataclass(frozen=True)
class Shape:
    """Everything about a board but its dots and its fill rule. Walls and warps are `ordered`."""

    width: int
    height: int
    holes: frozenset[Cell] = frozenset()
    walls: frozenset[Link] = frozenset()
    bridges: frozenset[Cell] = frozenset()
    warps: frozenset[Link] = frozenset()
    hex: Hex | None = None


@dataclass(frozen=True, eq=False)
class Graph:
    """Nodes are numbered row by row, a bridge's lanes in turn. Links are sorted, lower node first."""

    shape: Shape
    cells: tuple[Cell, ...]  # the cell of each node
    links: tuple[tuple[int, int], ...]
    nodes_at: dict[Cell, tuple[int, ...]]

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        """For each node, the nodes that it is linked to."""
        found: list[list[int]] = [[] for _ in self.cells]
        for a, b in self.links:
            found[a].append(b)
            found[b].append(a)
        return tuple(map(tuple, found))

    @cached_property
    def links_at(self) -> tuple[tuple[int, ...], ...]:
        """For each node, the numbers of its links, in the order of `neighbours`."""
        found: list[list[int]] = [[] for _ in self.cells]
        for number, (a, b) in enumerate(self.links):
            found[a].append(number)
            found[b].append(number)
        return tuple(map(tuple, found))

    @cached_property
    def link_numbers(self) -> dict[Link, int]:
        """The number of the link between two cells, under both spellings. Two cells share at most one."""
        numbers = {}
        for number, (a, b) in enumerate(self.links):
            numbers[self.cells[a], self.cells[b]] = numbers[self.cells[b], self.cells[a]] = number
        return numbers

    def path_of(self, nodes: Sequence[int]) -> Path:
        return tuple(map(self.cells.__getitem__, nodes))


def _steps(shape: Shape, cells: Sequence[Cell]) -> Iterator[tuple[Cell, Cell, int]]:
    for cell in cells:
        for other, lane in forward_steps(cell, shape.hex):
            yield cell, other, lane
    for a, b in shape.warps:
        if not touching(a, b, shape.hex):
            yield a, b, warp_lane((a, b), shape.hex) or ACROSS


@lru_cache(maxsize=32)
def graph_of(shape: Shape) -> Graph:
    """Build a shape's graph. Boards of one shape share it."""
    cells: list[Cell] = []
    nodes_at: dict[Cell, tuple[int, ...]] = {}
    for row in range(shape.height):
        for column in range(shape.width):
            if (cell := (row, column)) not in shape.holes:
                lanes = 1 if cell not in shape.bridges else 3 if shape.hex else 2
                nodes_at[cell] = tuple(range(len(cells), len(cells) + lanes))
                cells.extend([cell] * lanes)
    walled = shape.walls | {(b, a) for a, b in shape.walls}
    links = []
    for a, b, lane in _steps(shape, list(nodes_at)):
        if (at_a := nodes_at.get(a)) and (at_b := nodes_at.get(b)) and (a, b) not in walled:
            u, v = at_a[lane % len(at_a)], at_b[lane % len(at_b)]
            links.append((u, v) if u < v else (v, u))
    return Graph(shape, tuple(cells), tuple(sorted(links)), nodes_at)
