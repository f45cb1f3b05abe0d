"""A board as clauses.

The *exact form* says what a solution is, but for stray loops: a dot has one link, any other node two (or none
without fill), and a link joins equal colours. The *cheap form* adds that no path touches itself, so that a
dot has one neighbour of its colour and any other node two. Its clauses hold only under an assumption.

Each pair has a code, which its dots carry and links copy. So a path can only end at its own second dot.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, count, islice, pairwise

from flowlink._board.board import Board, ends, graph
from flowlink._solve.sat import Clause

# Up to this size a node has a variable for each colour. Beyond it a colour is a binary number, so the formula
# grows with the logarithm of the pairs, and the cheap form forbids only touches around a short ring.
_MOST_COLOUR_VARIABLES = 12_000
# Listing subsets of a node's links is cubic in their number, which only warps can push beyond this.
_MOST_LISTED = 8


class Encoding:
    """Link number n is the variable n + 1."""

    def __init__(self, board: Board) -> None:
        self.graph, self.ends, self.fill = graph(board), ends(board), board.fill
        nodes, pairs = len(self.graph.cells), len(self.ends)
        self._pair_at = {node: pair for pair, dots in enumerate(self.ends) for node in dots}
        self._one_hot = nodes * pairs <= _MOST_COLOUR_VARIABLES
        self._width = pairs if self._one_hot else (pairs - 1).bit_length()
        self._tight, self._filled = len(self.graph.links) + 1, len(self.graph.links) + 2
        self._fresh = count(self._filled + 1 + nodes * self._width)

    def cheap_forms(self) -> list[list[int]]:
        """Assumptions that narrow the search, narrowest first. Most boards fill even if they need not."""
        return [[self._tight]] if self.fill else [[self._filled, self._tight], [self._tight]]

    def clauses(self) -> Iterator[Clause]:
        """Both forms, made as they are asked for."""
        for node in range(len(self.graph.cells)):
            yield from self._dot(node) if node in self._pair_at else self._passage(node)
        for number, (a, b) in enumerate(self.graph.links):
            yield from self._link(number + 1, a, b)
        for ring in self._short_rings():
            yield [-link for link in ring]
            for part in combinations(ring, len(ring) - 1):
                yield [-self._tight, *(-link for link in part)]

    def other_than(self, paths: Sequence[Sequence[int]]) -> Clause:
        """Rule out one solution and no other: links that include all of a path's leave it no choice."""
        return [-self._between(a, b) for path in paths for a, b in pairwise(path)]

    def without_loop(self, loop: Sequence[int]) -> Iterator[Clause]:
        """Rule out a stray loop. With fill some path must reach its nodes, so a link must also leave them."""
        yield [-self._between(a, b) for a, b in pairwise([*loop, loop[0]])]
        if self.fill:
            inside = set(loop)
            yield [self._between(a, b) for a in loop for b in self.graph.neighbours[a] if b not in inside]

    def _between(self, a: int, b: int) -> int:
        return self.graph.links_at[a][self.graph.neighbours[a].index(b)] + 1

    def _links(self, node: int) -> list[int]:
        return [number + 1 for number in self.graph.links_at[node]]

    def _colour(self, node: int) -> range:
        first = self._filled + 1 + node * self._width
        return range(first, first + self._width)

    def _dot(self, node: int) -> Iterator[Clause]:
        pair, links = self._pair_at[node], self._links(node)
        code = 1 << pair if self._one_hot else pair
        for place, variable in enumerate(self._colour(node)):
            yield [variable if code >> place & 1 else -variable]
        yield links
        yield from self._at_most(1, links)

    def _passage(self, node: int) -> Iterator[Clause]:
        links, colour = self._links(node), self._colour(node)
        unless_empty = [] if self.fill else [-(used := next(self._fresh))]
        yield from self._at_most(2, links)
        yield from self._at_least_two(links, unless_empty)
        if not self.fill:
            yield from ([used, -variable] for variable in (*links, *colour))
            yield [-self._filled, used]

    def _link(self, link: int, a: int, b: int) -> Iterator[Clause]:
        for here, there in zip(self._colour(a), self._colour(b), strict=True):
            yield [-link, -here, there]
            yield [-link, here, -there]
            if self._one_hot:
                yield [-self._tight, link, -here, -there]

    def _at_most(self, most: int, links: Sequence[int]) -> Iterator[Clause]:
        if len(links) <= _MOST_LISTED:
            yield from ([-link for link in chosen] for chosen in combinations(links, most + 1))
            return
        # A running count: over[n] is true once more than n of the links so far are.
        before: list[int] = []
        for link in links:
            over = list(islice(self._fresh, most + 1))
            yield [-link, over[0]]
            yield [-over[most]]
            for n, earlier in enumerate(before[:most]):
                yield [-earlier, over[n]]
                yield [-earlier, -link, over[n + 1]]
            before = over

    def _at_least_two(self, links: Sequence[int], unless: Clause) -> Iterator[Clause]:
        if len(links) <= _MOST_LISTED:
            for chosen in combinations(links, max(0, len(links) - 1)):
                yield [*unless, *chosen]
            return
        # A running count: `one` and `two` may be true only once that many of the links so far are.
        one: list[int] = []
        two: list[int] = []
        for link in links:
            new_one, new_two = islice(self._fresh, 2)
            yield [-new_one, *one, link]
            yield [-new_two, *two, link]
            yield [-new_two, *one]
            one, two = [new_one], [new_two]
        yield [*unless, *two]

    def _short_rings(self) -> Iterator[list[int]]:
        """The links of each ring of three or four nodes. Leaving some out is sound: loops are cut later."""
        neighbours = [near if len(near) <= _MOST_LISTED else () for near in self.graph.neighbours]
        for lowest, near in enumerate(neighbours):
            for a, b in combinations([node for node in near if node > lowest], 2):
                middles = [[node] for node in neighbours[a] if node > lowest and node in neighbours[b]]
                for middle in [[]] if b in neighbours[a] else middles:
                    yield [self._between(*step) for step in pairwise([lowest, a, *middle, b, lowest])]
