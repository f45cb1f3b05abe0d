"""A board's shape as a graph: a cell is a node, a bridge one node a lane, a warp one more link."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain
from typing import TypeAlias

from flowlink._board.layout import ACROSS, Layout, layout_of
from flowlink._board.layout import Cell as Cell
from flowlink._board.layout import Hex as Hex
from flowlink._board.polygons import Polygon as Polygon

Link: TypeAlias = tuple[Cell, Cell]
Path: TypeAlias = tuple[Cell, ...]
Solution: TypeAlias = tuple[Path, ...]  # one path a pair, in pair order, from its first dot to its second


def ordered(a: Cell, b: Cell) -> Link:
    """The one spelling of the link between two cells."""
    return (a, b) if a <= b else (b, a)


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
    polygons: tuple[Polygon, ...] = ()

    @cached_property
    def layout(self) -> Layout:
        return layout_of(self.hex, self.polygons)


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
        cells = self.cells
        return tuple([cells[node] for node in nodes])


def _warp_steps(shape: Shape) -> Iterator[tuple[Cell, Cell, int]]:
    for a, b in shape.warps:
        if not shape.layout.side_touching(a, b):
            yield a, b, shape.layout.warp_lane(a, b) or ACROSS


@lru_cache(maxsize=32)
def graph_of(shape: Shape) -> Graph:
    """Build a shape's graph. Boards of one shape share it."""
    cells: list[Cell] = []
    nodes_at: dict[Cell, tuple[int, ...]] = {}
    for row in range(shape.height):
        for column in range(shape.width):
            if (cell := (row, column)) not in shape.holes:
                lanes = 1 if cell not in shape.bridges else shape.layout.lanes
                nodes_at[cell] = tuple(range(len(cells), len(cells) + lanes))
                cells.extend([cell] * lanes)
    walled = shape.walls | {(b, a) for a, b in shape.walls}
    links = []
    for a, b, lane in chain(shape.layout.borders(nodes_at), _warp_steps(shape)):
        if (at_a := nodes_at.get(a)) and (at_b := nodes_at.get(b)) and (a, b) not in walled:
            u, v = at_a[lane % len(at_a)], at_b[lane % len(at_b)]
            links.append((u, v) if u < v else (v, u))
    return Graph(shape, tuple(cells), tuple(sorted(links)), nodes_at)
