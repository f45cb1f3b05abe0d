"""What the techniques ask of a board's layout, and of the pipes that lie on it."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache

from flowlink._board.board import ends, graph
from flowlink._board.graph import Cell, Graph, Path
from flowlink._board.layout import Side
from flowlink._coach.propagation.position import NO_PAIR, ON, OPEN, Position


def _spot(point: complex) -> tuple[int, int]:
    """A point as a key, whichever cell it was worked out from."""
    return round(point.real * 64), round(point.imag * 64)


class Ground:
    """Where a graph's nodes lie."""

    def __init__(self, net: Graph) -> None:
        self.net, self.layout = net, net.shape.layout
        self.near = [sum(1 << other for other in others) for others in net.neighbours]
        # Each node's (link, far node), clockwise.
        self.wheels = [
            sorted(zip(links, others, strict=True), key=lambda way: self.side_number(node, way[1]))
            for node, (links, others) in enumerate(zip(net.links_at, net.neighbours, strict=True))
        ]

    @cached_property
    def turnings(self) -> list[dict[int, list[tuple[int, tuple[int, int]]]]]:
        """For a node and the one before it: each link, clockwise from there, with its step (from, to)."""
        return [
            {
                before: [(link, (node, to)) for link, to in wheel[at:] + wheel[:at]]
                for at, (_, before) in enumerate(wheel, 1)
            }
            for node, wheel in enumerate(self.wheels)
        ]

    @cached_property
    def is_squares(self) -> bool:
        return not self.net.shape.polygons and len(self.sides(0)) == 4

    def sides(self, node: int) -> list[Side]:
        return list(self.layout.sides(self.net.cells[node]))

    def side_number(self, node: int, other: int) -> int:
        """By which of its `sides` a node is linked to another."""
        cell = self.net.cells[node]
        return self.layout.sides(cell).index(self.layout.exit(cell, self.net.cells[other]))

    def centre(self, node: int) -> complex:
        return self.layout.centre(self.net.cells[node])

    def is_bridge(self, node: int) -> bool:
        return self.net.cells[node] in self.net.shape.bridges

    @cached_property
    def _cells_by_centre(self) -> dict[tuple[int, int], Cell]:
        return {_spot(self.layout.centre(cell)): cell for cell in self.net.nodes_at}

    def rays(self, node: int, length: int) -> list[list[int]]:
        """The straight lines of nodes that lead away from one, across its sides and its corners."""
        cell, found = self.net.cells[node], []
        centre = self.layout.centre(cell)
        for side in self.layout.sides(cell):
            for step in (side.step, 2 * side.line[-1]):
                ray: list[int] = []
                while len(ray) < length:
                    next_cell = self._cells_by_centre.get(_spot(centre + step * (len(ray) + 1)))
                    if next_cell is None or next_cell in self.net.shape.bridges:
                        break
                    ray += self.net.nodes_at[next_cell]
                found.append(ray)
        return found


_grounds = lru_cache(maxsize=4)(Ground)


def ground_of(position: Position) -> Ground:
    return _grounds(graph(position.board))


def mask(nodes: Iterable[int]) -> int:
    return sum(1 << node for node in set(nodes))


def joined(position: Position, node: int) -> list[int]:
    """The nodes that a node's pipe goes on to."""
    return [to for link, to in position.around[node] if position.state[link] == ON]


def open_ways(position: Position, node: int) -> list[tuple[int, int]]:
    """A node's open links, each with its far node."""
    return [way for way in position.around[node] if not position.state[way[0]]]


def along(position: Position, node: int, behind: int = -1) -> list[int]:
    """The nodes of a pipe from one of them to its end, going away from the node `behind`."""
    nodes = [node]
    while ahead := [to for to in joined(position, nodes[-1]) if to != behind]:
        behind = nodes[-1]
        nodes.append(ahead[0])
    return nodes


def colours(position: Position) -> list[int]:
    """The pair whose pipe holds each node, or `NO_PAIR`. A position itself knows it only at loose ends."""
    found = [NO_PAIR] * len(position.need)
    for pair, dots in enumerate(ends(position.board)):
        for dot in dots:
            for node in along(position, dot):
                found[node] = pair
    return found


def colour_of(position: Position, node: int) -> int:
    """One of the `colours`, for the cost of its own pipe."""
    return position.pair[along(position, node)[-1]]


def is_joined(position: Position, pair: int) -> bool:
    (dot,) = graph(position.board).nodes_at[position.board.pairs[pair][0]]
    return not position.need[along(position, dot)[-1]]


def loose_ends(position: Position) -> list[int]:
    """The nodes that need one more link, those of a known colour first."""
    found = [node for node, need in enumerate(position.need) if need == 1]
    return sorted(found, key=lambda node: position.pair[node] == NO_PAIR)


def strokes(position: Position, links: Sequence[int], starts: Sequence[int] = ()) -> list[list[int]]:
    """Links as runs of nodes, in the order of their first links, each from one of `starts` if it can."""
    ways: dict[int, list[int]] = {}
    for link in dict.fromkeys(links):
        u, v = position.links[link]
        ways.setdefault(u, []).append(v)
        ways.setdefault(v, []).append(u)
    order = {node: index for index, node in enumerate(ways)}
    tips = sorted(
        (node for node in ways if len(ways[node]) == 1), key=lambda node: (node not in starts, order[node])
    )
    found = []
    for tip in tips:
        nodes = [tip]
        while ways[nodes[-1]]:
            nodes.append(ways[nodes[-1]].pop())
            ways[nodes[-1]].remove(nodes[-2])
        if nodes[1:]:
            found.append(nodes)
    return sorted(found, key=lambda nodes: min(map(order.__getitem__, nodes)))


def pipes_in(position: Position) -> tuple[Path, ...]:
    """Every pipe once: those at the dots, pair by pair, and then the pieces that touch none."""
    found, seen = [], set[int]()
    for start in [*(dot for dots in ends(position.board) for dot in dots), *loose_ends(position)]:
        if start not in seen and (nodes := along(position, start))[1:]:
            found.append(graph(position.board).path_of(nodes))
            seen.update(nodes)
    return tuple(found)


def spread(starts: list[int], ways: Callable[[int], Iterable[int]]) -> dict[int, list[int]]:
    """Each node that can be reached from some, nearest first, with a shortest route to it."""
    routes, reached = {start: [start] for start in starts}, starts[:]
    for node in reached:
        for other in ways(node):
            if other not in routes:
                routes[other] = [*routes[node], other]
                reached.append(other)
    return routes


def distances(position: Position, starts: list[int]) -> dict[int, int]:
    """How many links of the board lie between each node and the nearest of some."""
    neighbours, found, reached = graph(position.board).neighbours, dict.fromkeys(starts, 0), starts[:]
    for node in reached:
        for other in neighbours[node]:
            if other not in found:
                found[other] = found[node] + 1
                reached.append(other)
    return found


def onward_from(position: Position, head: int, node: int) -> list[int]:
    """Where a pipe from a head could go on to from a node: by open links and along pieces, up to any head."""
    if node != head and position.pair[node] != NO_PAIR and position.need[node]:
        return []
    return [
        to for link, to in position.around[node] if position.state[link] <= (OPEN if node == head else ON)
    ]
