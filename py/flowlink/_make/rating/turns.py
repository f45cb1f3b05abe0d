"""Plausible wrong turns: links outside the solution that a careful player cannot rule out at sight.

The quick checks only ever decide more, and always rightly, so the order in which they run does not matter.
Pipes that tie are drawn together. Hence the counts do not depend on how nodes or pairs are numbered.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from flowlink._board.graph import Graph
from flowlink._solve.task import Task

Paths: TypeAlias = Sequence[Sequence[int]]  # as nodes


class WrongTurns(NamedTuple):
    at_a_glance: int  # on every pipe, after the checks on single nodes
    on_a_look: int  # on every pipe, after all the checks
    on_the_way: int  # on each pipe when its turn comes, easiest pipe first


class _Sketch:
    """What the quick checks have decided. A piece is nodes that drawn links join; it may have a colour.

    Players assume that pipes fill the board and never run alongside themselves, and so does the sketch,
    wherever the solution bears that out.
    """

    def __init__(self, net: Graph, paths: Paths) -> None:
        size, owner = len(net.cells), {node: pair for pair, path in enumerate(paths) for node in path}
        self.fill = len(owner) == size
        inner = sum(a in owner and owner[a] == owner.get(b) for a, b in net.links)
        self.tight = inner == len(owner) - len(paths)
        self.neighbours, self.sharp_bends = net.neighbours, net.shape.layout.sharp_bends
        self.open = [set(around) for around in net.neighbours]
        self.telling = list(net.links)
        self.needs = [2] * size
        self.piece = list(range(size))
        self.members = [[node] for node in range(size)]  # by piece
        self.colour = list(range(size))  # a pair's is negative; a piece with none has its own number
        self.changed = list(range(size))
        for pair, path in enumerate(paths):
            for dot in (path[0], path[-1]):
                self.needs[dot], self.colour[dot] = 1, -1 - pair

    def _unite(self, a: int, b: int) -> None:
        if self.colour[b] < 0 or (self.colour[a] >= 0 and self.piece[a] > self.piece[b]):
            a, b = b, a
        gained = self.members[self.piece[b]]
        for node in gained:
            self.piece[node], self.colour[node] = self.piece[a], self.colour[a]
        self.members[self.piece[a]] += gained
        self.changed += gained

    def decide(self, a: int, b: int, drawn: bool) -> None:
        if b in self.open[a]:
            self.open[a].remove(b)
            self.open[b].remove(a)
            self.changed += (a, b)
            if drawn:
                self.needs[a] -= 1
                self.needs[b] -= 1
                self._unite(a, b)

    def check_nodes(self) -> None:
        """A node takes no link too many, none that closes a loop or meets another colour, and all that it has
        left if it needs them."""
        piece, colour = self.piece, self.colour
        while self.changed:
            node = self.changed.pop()
            if not (around := self.open[node]):
                continue
            needs, own = self.needs[node], colour[node]
            if not needs or len(around) < needs or (len(around) == needs and (self.fill or needs == 1)):
                drawn = len(around) == needs
                for other in tuple(around):
                    self.decide(node, other, drawn)
                continue
            for other in tuple(around):
                if piece[other] == piece[node] or (own < 0 and own != colour[other] < 0):
                    self.decide(node, other, False)

    def _check_sides(self) -> None:
        """In a tight solution, neighbours of one colour are linked. So two pieces differ in colour if a link
        between them is ruled out, or if they touch twice, which would close a loop."""
        piece, colour, is_open = self.piece, self.colour, self.open
        # Links inside a piece, or between two colours, have nothing more to tell.
        self.telling = [
            (a, b)
            for a, b in self.telling
            if piece[a] != piece[b] and (colour[a] >= 0 or colour[b] >= 0 or colour[a] == colour[b])
        ]
        touching, apart = set(), set()
        for a, b in self.telling:
            one, other = piece[a], piece[b]
            pieces = (one, other) if one < other else (other, one)
            if pieces in touching or b not in is_open[a]:
                apart.add((colour[a], colour[b]))
                apart.add((colour[b], colour[a]))
            else:
                touching.add(pieces)
        ruled_out = [(a, b) for a, b in self.telling if b in is_open[a] and (colour[a], colour[b]) in apart]
        meeting = [(a, b) for a, b in self.telling if colour[a] == colour[b]]
        for a, b in ruled_out:
            self.decide(a, b, False)
        for a, b in meeting:
            self.decide(a, b, True)

    def _check_bends(self) -> None:
        """A sharp bend runs alongside itself, so a node's two links must lead to nodes apart."""
        for node, around in enumerate(self.open):
            if self.needs[node] == 2:
                for other in [one for one in around if around.issubset((one, *self.neighbours[one]))]:
                    self.decide(node, other, False)

    def settle(self) -> None:
        while True:
            self.check_nodes()
            if self.tight:
                self._check_sides()
            if self.tight and self.sharp_bends:
                self._check_bends()
            if not self.changed:
                return

    def wrong_turns(self, path: Sequence[int]) -> int:
        return sum(len(self.open[node]) - self.needs[node] for node in path)


def count_wrong_turns(net: Graph, paths: Paths) -> Task[WrongTurns]:
    """Walk a board's only solution pipe by pipe, always taking the pipes with the fewest wrong turns next."""
    sketch = _Sketch(net, paths)
    sketch.check_nodes()
    at_a_glance = sum(map(sketch.wrong_turns, paths))
    counted: list[list[int]] = []
    while True:
        sketch.settle()
        paths = [path for path in paths if any(sketch.needs[node] for node in path)]
        if not paths:
            return WrongTurns(at_a_glance, sum(counted[0]) if counted else 0, sum(map(min, counted)))
        counted.append([sketch.wrong_turns(path) for path in paths])
        fewest = min(counted[-1])
        for path, count in zip(paths, counted[-1], strict=True):
            if count == fewest:
                for a, b in pairwise(path):
                    sketch.decide(a, b, True)
        yield None
