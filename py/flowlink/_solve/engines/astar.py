"""Backtracking pair by pair, with each pair's paths tried shortest first by A*.

Every path of a pair is tried in the end, but for those that the lookahead refutes under the board's own
rules. So the search is exact when it runs to its end.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import TypeAlias

from flowlink._board.board import Board, ends, graph
from flowlink._solve.engines import Search
from flowlink._solve.task import Budget

_SLICE_NODES = 15_000  # a step looks at every node, so a slice has this many steps divided by the nodes
_MOST_WAITING = 100_000  # beyond this many queued paths, new ones are followed depth first

# A path so far: its last node, its length and the rest of it. Paths share their beginnings.
_Trail: TypeAlias = tuple[int, int, "_Trail | None"]


@dataclass
class _Level:
    """One pair's turn, with the earlier pairs' paths in place."""

    pair: int
    goal: int
    queue: list[tuple[int, int, _Trail]] = field(default_factory=list)  # (estimate, minus its number, path)
    overflow: list[_Trail] = field(default_factory=list)
    laid: list[int] = field(default_factory=list)  # the path that is on the board now


class _Router:
    def __init__(self, board: Board) -> None:
        self.neighbours, self.fill = graph(board).neighbours, board.fill
        self.pairs = ends(board)
        self.unrouted = dict(enumerate(self.pairs))
        self.dots = {node for dots in self.pairs for node in dots}
        self.free = [node not in self.dots for node in range(len(self.neighbours))]
        self.levels: list[_Level] = []
        self.waiting = 0
        self.numbers = count()
        self.distances: list[int] = []  # to the last level's goal; empty until they are needed

    def steps(self) -> Iterator[list[list[int]] | None]:
        """Take one path from the queue for each item: the nodes of a solution, or None."""
        self._begin_pair()
        while self.levels:
            level, solved = self.levels[-1], False
            if (trail := self._next_path(level)) is None:
                self._give_up_pair()
            elif trail[0] != level.goal:
                if self._can_finish([(trail[0], level.goal), *self.unrouted.values()]):
                    self._extend(level, trail)
            elif self.unrouted:
                self._begin_pair()
            else:
                solved = not self.fill or not any(self.free)
            yield self._solution() if solved else None

    def _solution(self) -> list[list[int]]:
        paths = {level.pair: level.laid for level in self.levels}
        return [paths[n][:: 1 if paths[n][0] == first else -1] for n, (first, _) in enumerate(self.pairs)]

    def _ways_out(self, node: int) -> int:
        return sum([self.free[other] for other in self.neighbours[node]])

    def _begin_pair(self) -> None:
        """Start from the most hemmed-in dot, which has the fewest paths to try."""
        _, pair, start, goal = min(
            (self._ways_out(start), pair, start, goal)
            for pair, dots in self.unrouted.items()
            for start, goal in (dots, dots[::-1])
        )
        del self.unrouted[pair]
        self.levels.append(_Level(pair, goal, overflow=[(start, 1, None)]))
        self.distances = []

    def _give_up_pair(self) -> None:
        pair = self.levels.pop().pair
        self.unrouted[pair] = self.pairs[pair]
        self.distances = []

    def _next_path(self, level: _Level) -> _Trail | None:
        """Lift the level's path from the board, and lay the most promising one that waits."""
        for node in level.laid:
            self.free[node] = node not in self.dots
        if level.overflow:
            trail = level.overflow.pop()
        elif level.queue:
            trail = heappop(level.queue)[2]
            self.waiting -= 1
        else:
            return None
        self.distances = self.distances or self._distances_to(level.goal)
        level.laid = []
        rest: _Trail | None = trail
        while rest:
            node, _, rest = rest
            level.laid.append(node)
            self.free[node] = False
        return trail

    def _extend(self, level: _Level, trail: _Trail) -> None:
        head, length, _ = trail
        moves = [node for node in self.neighbours[head] if self.free[node] or node == level.goal]
        # The last path of a filled board has a known length, so every estimate is equal and A* is depth
        # first. Taking the most hemmed-in node first then strands the fewest.
        tied = self.fill and not self.unrouted
        for node in sorted(moves, key=self._ways_out if tied else self.distances.__getitem__, reverse=True):
            longer = (node, length + 1, trail)
            if not tied and self.waiting < _MOST_WAITING:
                # Among equal estimates the newest goes first, which heads straight for the goal.
                heappush(level.queue, (length + self.distances[node], -next(self.numbers), longer))
                self.waiting += 1
            else:
                level.overflow.append(longer)

    def _distances_to(self, goal: int) -> list[int]:
        """The A* estimate: steps through free nodes. It is the Manhattan distance on an empty rectangle."""
        far = len(self.free)
        distances, reached = [far] * far, [goal]
        distances[goal] = 0
        for node in reached:
            for other in self.neighbours[node]:
                if self.free[other] and distances[other] == far:
                    distances[other] = distances[node] + 1
                    reached.append(other)
        return distances

    def _can_finish(self, gaps: list[tuple[int, int]]) -> bool:
        """The lookahead, given the two loose ends of each unfinished path. It holds on any graph.

        The rest of a path is one link or lies in one region of free nodes, which both its ends must touch.
        With fill, every region needs a path of its own that can use it.
        """
        neighbours = self.neighbours
        if (labelled := self._regions({node for gap in gaps for node in gap})) is None:
            return False
        regions, total = labelled
        usable = {0}
        for a, b in gaps:
            shared = {regions[node] for node in neighbours[a]} & {regions[node] for node in neighbours[b]}
            if not any(shared) and b not in neighbours[a]:
                return False
            usable |= shared
        return not self.fill or len(usable) - 1 == total <= len(gaps)

    def _regions(self, loose_ends: set[int]) -> tuple[list[int], int] | None:
        """Each free node's region, from 1, and their count. None if a node to be filled is a dead end."""
        free, neighbours, fill = self.free, self.neighbours, self.fill
        regions, total = [0] * len(free), 0
        for first, is_free in enumerate(free):
            if not is_free or regions[first]:
                continue
            regions[first] = total = total + 1
            reached = [first]
            for node in reached:
                ways = 0
                for other in neighbours[node]:
                    if free[other]:
                        ways += 1
                        if not regions[other]:
                            regions[other] = total
                            reached.append(other)
                    elif other in loose_ends:
                        ways += 1
                if ways < 2 and fill:
                    return None
        return regions, total


def search(board: Board, budget: Budget) -> Search:
    net = graph(board)
    a_slice = 1 + _SLICE_NODES // len(net.cells)
    steps = _Router(board).steps()
    while True:
        for _ in range(budget.allowance(a_slice)):
            try:
                paths = next(steps)
            except StopIteration:
                return
            budget.spend(1)
            if paths:
                yield tuple(map(net.path_of, paths))
        yield None
