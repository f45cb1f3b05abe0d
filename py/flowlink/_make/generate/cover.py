"""Tight paths that fill a shape, and the core's annealing of them. Their ends are a board's dots."""

from array import array
from collections.abc import Sequence
from itertools import chain, pairwise
from typing import NamedTuple, TypeAlias

from flowlink._board.board import Board, board_on
from flowlink._board.graph import Graph, Link
from flowlink._make.generate.dice import Dice
from flowlink._make.generate.symmetry import Symmetry, images_of
from flowlink._solve.engines.core import arrange
from flowlink._solve.task import Budget, Task

Nodes: TypeAlias = Sequence[int]
Cover: TypeAlias = Sequence[Nodes]  # No node is on two paths, and no path runs alongside itself.

SHORTEST = 3  # so that a pair's dots never touch

_NONE = -1


class Prices(NamedTuple):
    """What one of each costs, as `Tally` in core/arrange.c."""

    paths: int = 60  # too many, or too few
    singles: int = 80
    stubs: int = 30
    strays: int = 40
    unused: int = 80
    apart: int = 60
    bends: int = 0


class Firing(NamedTuple):
    """One run of the annealer. A move that costs as much as the heat is taken half the time."""

    moves: int
    hot: int
    cold: int
    paths: range
    prices: Prices = Prices()
    shortest: int = SHORTEST


class Ground:
    """A graph, with where dots may lie and which warps must be used."""

    def __init__(self, net: Graph, symmetry: Symmetry | None = None, *, use_warps: bool = False) -> None:
        self.net = net
        spots = {cell: nodes[0] for cell, nodes in net.nodes_at.items() if len(nodes) == 1}
        images = images_of(net.shape, symmetry) if symmetry else {cell: cell for cell in spots}
        self._numbers = {step: n for n, link in enumerate(net.links) for step in (link, link[::-1])}
        steps, layout = [net.path_of(link) for link in net.links], net.shape.layout
        self._words = array(
            "i",
            chain(
                (net.nodes_at[cell][0] for cell in net.cells),
                (spots[images[cell]] if cell in images else _NONE for cell in net.cells),
                *net.links,
                *((layout.exit(a, b).lane, layout.exit(b, a).lane) for a, b in steps),
                (use_warps and step in net.shape.warps for step in steps),
            ),
        )

    def fire(self, cover: Cover, held: int, firing: Firing, dice: Dice, budget: Budget) -> Task[Cover | None]:
        """Anneal a cover, whose missing nodes start alone. Its first `held` paths keep their ends and places.

        Returns the latest flawless cover of those that came nearest to the number of paths, if any did.
        """
        nodes, links = len(self.net.cells), len(self.net.links)
        state = array("i", [0] * links + [_NONE] * nodes)
        for step in chain.from_iterable(map(pairwise, cover)):
            state[self._numbers[step]] = 1
        for a, b in ends_of(cover[:held]):
            state[links + a], state[links + b] = b, a
        moves, hot, cold, paths, prices, shortest = firing
        order = (
            nodes,
            links,
            dice.below(1 << 31),
            moves,
            held,
            hot,
            cold,
            paths[0],
            paths[-1],
            shortest,
            *prices,
        )
        found = yield from arrange(array("i", order) + self._words + state, budget)
        if found is None:
            return None
        place = {dot: index for index, dots in enumerate(ends_of(cover[:held])) for dot in dots}
        return sorted((path for path in found if len(path) > 1), key=lambda path: place.get(path[0], held))


def ends_of(cover: Cover) -> list[tuple[int, int]]:
    return [(path[0], path[-1]) for path in cover]


def pairs_of(net: Graph, cover: Cover) -> tuple[Link, ...]:
    """The longest paths come first, and so get the boldest colours."""
    return tuple((net.cells[path[0]], net.cells[path[-1]]) for path in sorted(cover, key=len, reverse=True))


def board_of(net: Graph, cover: Cover) -> Board:
    return board_on(net.shape, pairs_of(net, cover))
