"""What is decided so far: the links that are on, the pieces of path they form, and the links ruled out."""

from collections.abc import Iterator

from flowlink._board.board import Board, ends, graph
from flowlink._coach.propagation.overlay import Overlay

# A link is open, on, or shut for a reason: one of its nodes has all its links; it would join two colours,
# close a loop, enter a dead end or lay a path alongside itself; or a trial refuted it.
OPEN, ON, FULL, MEET, LOOP, DEAD, TOUCH, TRIED = range(8)
NO_PAIR = -1
_LARGE = 500  # nodes
_CHANGING = ("state", "need", "free", "mate", "pair", "body", "near")


def members(mask: int) -> Iterator[int]:
    """The nodes in a bitmask, in order."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Position:
    """A set of claims about links that hold in every solution.

    A *piece* is a run of links that are on; a lone node is a piece too. A piece that holds a dot has one
    loose end, its *head*. `mate`, `pair`, `body` and `near` are kept up to date at loose ends only.

    Links that a piece cannot take are shut at once. Links that it must take wait for `join`, so that the
    caller chooses their order. A trial works on a `copy`: in Python that is cheaper than undoing a trail.
    """

    __slots__ = (
        *("around", "board", "fill", "links", "tight"),
        *("body", "changed", "free", "mate", "near", "need", "pair", "state", "stuck", "unjoined"),
    )

    def __init__(self, board: Board, *, tight: bool) -> None:
        net = graph(board)
        count = len(net.cells)
        self.board, self.fill, self.tight, self.links = board, board.fill, tight, net.links
        self.around = [
            tuple(zip(*both, strict=True)) for both in zip(net.links_at, net.neighbours, strict=True)
        ]
        self.state = [OPEN] * len(net.links)
        self.need = [2] * count  # links still to come, if the node is used
        self.free = [len(links) for links in net.links_at]  # open links
        self.mate = list(range(count))  # a piece's other end; for a head, the pair's other head
        self.pair = [NO_PAIR] * count
        self.body = [1 << node for node in range(count)]
        self.near = [sum(1 << other for other in others) for others in net.neighbours]
        self.unjoined = len(board.pairs)
        self.changed = list(range(count))  # nodes that may have a forced move
        self.stuck: int | None = None  # a node that can no longer get its links
        for pair, (a, b) in enumerate(ends(board)):
            self.need[a] = self.need[b] = 1
            self.pair[a] = self.pair[b] = pair
            self.mate[a], self.mate[b] = b, a
        for node in range(count):
            if self.need[node] == 1:
                self._review(node)
            self._check(node)
        self.prune()

    def _blank(self) -> "Position":
        new = object.__new__(Position)
        new.board, new.fill, new.tight, new.changed = self.board, self.fill, self.tight, []
        new.links, new.around, new.unjoined, new.stuck = self.links, self.around, self.unjoined, self.stuck
        return new

    def copy(self) -> "Position":
        """An independent position, with no node marked as changed."""
        new = self._blank()
        new.state, new.need, new.free = self.state.copy(), self.need.copy(), self.free.copy()
        new.mate, new.pair = self.mate.copy(), self.pair.copy()
        new.body, new.near = self.body.copy(), self.near.copy()
        return new

    def scratch(self) -> "Position":
        """A `copy` for a few moves, as cheap on any board. It lasts until this one changes."""
        if not self.is_large:
            return self.copy()
        new = self._blank()
        for name in _CHANGING:
            setattr(new, name, Overlay(getattr(self, name)))
        return new

    @property
    def is_large(self) -> bool:
        """Whether a look at the whole board is too dear to take for every move."""
        return len(self.around) > _LARGE

    @property
    def solved(self) -> bool:
        """Whether the links that are on form a solution."""
        return not self.unjoined and 1 not in self.need and not (self.fill and 2 in self.need)

    def across(self, link: int, node: int) -> int:
        """The node at a link's other end."""
        return sum(self.links[link]) - node

    def heads(self) -> list[int]:
        """The loose ends of the pairs that are not yet joined."""
        return [node for node, pair in enumerate(self.pair) if pair != NO_PAIR and self.need[node]]

    def join(self, link: int) -> None:
        """Turn an open link on."""
        u, v = self.links[link]
        need, mate, pair, state = self.need, self.mate, self.pair, self.state
        state[link] = ON
        for node in (u, v):
            need[node] -= 1
            self.free[node] -= 1
        a, b = mate[u], mate[v]
        if a == v:
            self.unjoined -= 1
        else:
            mate[a], mate[b] = b, a
            body, near = self.body[u] | self.body[v], self.near[u] | self.near[v]
            colour = max(pair[u], pair[v])
            for node, end in ((u, a), (v, b)):
                if pair[node] == NO_PAIR:
                    self.body[end], self.near[end] = body, near
                    pair[end] = colour
        for node in (u, v):
            if not need[node] and self.free[node]:
                for other_link, _ in self.around[node]:
                    if not state[other_link]:
                        self.shut(other_link, FULL)
        if a != v:
            for end in (a, b):
                self._review(end)
                self._check(end)
                self.changed.append(end)

    def shut(self, link: int, reason: int) -> None:
        """Rule an open link out."""
        self.state[link] = reason
        free, need = self.free, self.need
        for node in self.links[link]:
            free[node] -= 1
            if need[node] and free[node] <= need[node]:
                self.changed.append(node)
                self._check(node)

    def _check(self, node: int) -> None:
        if self.stuck is None and self.free[node] < self.need[node] and (self.fill or self.need[node] == 1):
            self.stuck = node

    def _review(self, end: int) -> None:
        """Shut the links that a loose end cannot take."""
        state, pair = self.state, self.pair
        for link, other in self.around[end]:
            if state[link]:
                continue
            if other == self.mate[end]:
                if pair[end] == NO_PAIR:
                    self.shut(link, LOOP)
            elif pair[end] != NO_PAIR and pair[other] != NO_PAIR:
                self.shut(link, MEET)
            elif self.tight and self.contact(end, other):
                self.shut(link, TOUCH)

    def contact(self, u: int, v: int) -> int:
        """The nodes (a bitmask) at which a path would lie alongside itself if two loose ends were linked."""
        body, near, mate = self.body, self.near, self.mate
        found = (near[u] & body[v] | near[v] & body[u]) ^ (1 << u | 1 << v)
        if found:
            return found
        if self.pair[u] == NO_PAIR:
            if self.pair[v] == NO_PAIR:
                return 0
            u, v = v, u
        # The piece at v may touch the pair's other half only where the two can still be joined.
        head = mate[u]
        found = near[head] & body[v] | near[v] & body[head]
        return 0 if found == 1 << head | 1 << mate[v] else found

    def forced(self, node: int) -> list[int]:
        """The open links that a node must take."""
        need, state = self.need[node], self.state
        if need == self.free[node] and (need == 1 or self.fill):
            return [link for link, _ in self.around[node] if not state[link]]
        if need and self.tight and self.pair[node] != NO_PAIR:
            mate = self.mate[node]
            return [link for link, other in self.around[node] if other == mate and not state[link]]
        return []

    def take(self, links: list[int]) -> None:
        """Join the links that one node is forced to take. If the first shuts the second, it is `stuck`."""
        for link in links:
            if not self.state[link]:
                self.join(link)
        self.prune()

    def prune(self) -> None:
        """Without fill, shut the way into each unused node that has no second link."""
        if not self.fill:
            for node in self.changed:  # Shutting a link adds to the list, so a blind alley is shut whole.
                if self.need[node] == 2 and self.free[node] == 1:
                    self.shut(next(link for link, _ in self.around[node] if not self.state[link]), DEAD)

    def obstacles(self, node: int) -> list[tuple[int, int]]:
        """The shut links of a node, each with its far node, that lead to a node with room for a link."""
        state, need = self.state, self.need
        return [(link, other) for link, other in self.around[node] if state[link] > FULL and need[other]]

    def reason(self, link: int, u: int, v: int) -> int:
        """The plainest reason why a link is shut; it may be newer than the first."""
        if not (self.need[u] and self.need[v]):
            return FULL
        if self.mate[u] == v:
            return LOOP if self.pair[u] == NO_PAIR else self.state[link]
        return MEET if self.pair[u] != NO_PAIR and self.pair[v] != NO_PAIR else self.state[link]

    def reasons(self, node: int) -> set[int]:
        """Why a node's `obstacles` are shut."""
        return {self.reason(link, node, other) for link, other in self.obstacles(node)}
