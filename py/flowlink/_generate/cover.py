"""Tight paths that fill a shape, and the moves that rearrange them. Their ends are a board's dots."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TypeAlias

from flowlink._board import Board
from flowlink._shapes import Graph

Nodes: TypeAlias = tuple[int, ...]

SHORTEST = 3  # so that a pair's dots never touch


class Ground:
    """A graph, with what the moves look up. Sets of nodes are bit masks."""

    def __init__(self, net: Graph) -> None:
        self.net = net
        self.on_bridge = [len(net.nodes_at[cell]) > 1 for cell in net.cells]
        # A bridge's other lane counts as near, so a path that crossed itself would not be tight.
        self.near = [
            sum(1 << other for other in {*net.neighbours[node], *net.nodes_at[cell]} - {node})
            for node, cell in enumerate(net.cells)
        ]
        self.warps = sorted(net.links[net.link_numbers[warp]] for warp in net.shape.warps)
        self._across = {a: b for link in self.warps for a, b in (link, link[::-1])}

    def is_flawed(self, path: Nodes) -> bool:
        """Whether a path is too short for a pair, or ends on a bridge."""
        return len(path) < SHORTEST or self.on_bridge[path[0]] or self.on_bridge[path[-1]]

    def may_cut(self, a: int, b: int) -> bool:
        """No dot may land on a bridge, and no warp may fall out of use."""
        return not (self.on_bridge[a] or self.on_bridge[b] or self._across.get(a) == b)


class Cover:
    """Immutable. Every node is on one path, and no path runs alongside or across itself."""

    def __init__(self, ground: Ground, paths: Sequence[Nodes]) -> None:
        self.ground = ground
        self.paths = tuple(path for path in paths if path)

    def ends(self) -> list[tuple[int, int]]:
        return [(path[0], path[-1]) for path in self.paths]

    def owner(self, node: int) -> int:
        """The index of the path that a node is on."""
        return next(index for index, path in enumerate(self.paths) if node in path)

    @cached_property
    def bends(self) -> int:
        """Roughly how often the paths turn: the count takes a plain grid's numbering for granted."""
        return sum(
            b - a != c - b for path in self.paths for a, b, c in zip(path, path[1:], path[2:], strict=False)
        )

    def take_overs(self, taker: int, least: int = SHORTEST) -> Iterator["Cover"]:
        """Each way for an end of one path to step onto another and take over the part beyond that node.

        What is left has at least `least` nodes, or none: then the two have merged.
        """
        ground, paths = self.ground, self.paths
        near, own = ground.near, sum(1 << node for node in paths[taker])
        for path in (paths[taker], paths[taker][::-1]):
            for step in ground.net.neighbours[path[-1]]:
                if near[step] & own != 1 << path[-1] or own >> step & 1:
                    continue
                giver = self.owner(step)
                for other in (paths[giver], paths[giver][::-1]):
                    cut = other.index(step)
                    if cut and (cut < least or not self.ground.may_cut(other[cut - 1], step)):
                        continue
                    if not any(near[node] & own for node in other[cut + 1 :]):
                        changed = list(paths)
                        changed[taker], changed[giver] = path + other[cut:], other[:cut]
                        yield Cover(ground, changed)

    def splits(self, index: int, least: int = SHORTEST) -> Iterator["Cover"]:
        """Each way to cut one path in two."""
        path, others = self.paths[index], self.paths[:index] + self.paths[index + 1 :]
        for cut in range(least, len(path) - least + 1):
            if self.ground.may_cut(path[cut - 1], path[cut]):
                yield Cover(self.ground, (*others, path[:cut], path[cut:]))

    def board(self) -> Board:
        """The longest paths come first, and so get the boldest colours."""
        shape, cells = self.ground.net.shape, self.ground.net.cells
        paths = sorted(self.paths, key=len, reverse=True)
        pairs = tuple((cells[min(path[0], path[-1])], cells[max(path[0], path[-1])]) for path in paths)
        return Board(
            shape.width,
            shape.height,
            pairs,
            holes=tuple(shape.holes),
            walls=tuple(shape.walls),
            bridges=tuple(shape.bridges),
            warps=tuple(shape.warps),
            hex=shape.hex,
            polygons=shape.polygons,
        )
