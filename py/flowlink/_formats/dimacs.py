"""A board as an exact formula, so that any SAT solver can confirm a verdict.

It shares no code with the engines' encoding, and takes no shortcut: the values that its models give to the
link variables are exactly the board's solutions. Each path is led from its pair's first dot to its second.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import combinations, count, islice, pairwise, permutations

from flowlink._board.board import Board, BoardError, ends, graph
from flowlink._board.graph import Path
from flowlink._board.verify import verify
from flowlink._words import Message

MOST_CLAUSES = 10_000_000

Clause = Sequence[int]


class _Formula:
    """Link number n is the variable n + 1."""

    def __init__(self, board: Board) -> None:
        self.net, self.ends, self.fill = graph(board), ends(board), board.fill
        self.fresh = count(len(self.net.links) + 1)
        self.step = {way: next(self.fresh) for link in self.net.links for way in permutations(link)}

    def clauses(self) -> Iterator[Clause]:
        yield from self._links_are_steps()
        yield from self._paths_pass_through()
        yield from self._colours_match()
        yield from self._no_loops()

    def _links_are_steps(self) -> Iterator[Clause]:
        """A link is used when a path steps along it, one way or the other."""
        for link, (a, b) in enumerate(self.net.links, 1):
            there, back = self.step[a, b], self.step[b, a]
            yield from ([-link, there, back], [link, -there], [link, -back], [-there, -back])

    def _paths_pass_through(self) -> Iterator[Clause]:
        """A first dot is left once, a second entered once, and another node both or, unfilled, neither."""
        firsts, seconds = map(set, zip(*self.ends, strict=True))
        for node, near in enumerate(self.net.neighbours):
            entering = [self.step[other, node] for other in near]
            leaving = [self.step[node, other] for other in near]
            used = next(self.fresh)
            if self.fill or node in firsts or node in seconds:
                yield [used]
            for steps, barred in ((entering, node in firsts), (leaving, node in seconds)):
                if barred:
                    yield from ([-step] for step in steps)
                else:
                    yield [-used, *steps]
                    yield from ([-step, used] for step in steps)
                    yield from ([-one, -other] for one, other in combinations(steps, 2))

    def _colours_match(self) -> Iterator[Clause]:
        """A node's colour is a number in binary. Dots have their pair's, and links carry it unchanged."""
        bits = (len(self.ends) - 1).bit_length()
        colour = [list(islice(self.fresh, bits)) for _ in self.net.cells]
        for pair, dots in enumerate(self.ends):
            for dot in dots:
                yield from ([bit if pair >> place & 1 else -bit] for place, bit in enumerate(colour[dot]))
        for link, (a, b) in enumerate(self.net.links, 1):
            for here, there in zip(colour[a], colour[b], strict=True):
                yield from ([-link, -here, there], [-link, here, -there])

    def _no_loops(self) -> Iterator[Clause]:
        """Take the nodes away one by one, replacing each way through one by a shortcut past it.

        A loop shrinks as its nodes go, until two nodes lead to each other, which is forbidden. Any order
        would do; taking the node with the fewest neighbours keeps the formula small.
        """
        leads: dict[tuple[int, ...], int] = defaultdict(self.fresh.__next__)
        yield from ([-step, leads[way]] for way, step in self.step.items())
        near = dict(enumerate(map(set, self.net.neighbours)))
        queue = sorted((len(others), node) for node, others in near.items())
        while queue:
            size, node = heappop(queue)
            if node not in near or size != len(near[node]):
                continue
            others = sorted(near.pop(node))
            yield from ([-leads[a, node], -leads[node, a]] for a in others)
            yield from ([-leads[a, node], -leads[node, b], leads[a, b]] for a, b in permutations(others, 2))
            for other in others:
                near[other] = near[other].union(others) - {node, other}
                heappush(queue, (len(near[other]), other))


def write(board: Board, paths: Sequence[Path] = ()) -> str:
    """With `paths`, one more clause says that some link of theirs is unused: a model is another solution."""
    if paths and (faults := verify(board, paths)):
        raise BoardError(Message("format-not-a-solution", problem=faults[0].said), faults[0].cells)
    formula, net = _Formula(board), graph(board)
    lines = [" ".join(map(str, (*clause, 0))) for clause in islice(formula.clauses(), MOST_CLAUSES + 1)]
    if len(lines) > MOST_CLAUSES:
        raise BoardError(Message("format-large-formula", most=MOST_CLAUSES))
    claim = "no solution"
    if given := sorted({net.link_numbers[link] + 1 for path in paths for link in pairwise(path)}):
        claim = "no solution but the one that the last clause excludes"
        lines.append(" ".join([*(f"-{link}" for link in given), "0"]))
    names = (
        "c link {} {},{} {},{}".format(link, *net.cells[a], *net.cells[b])
        for link, (a, b) in enumerate(net.links, 1)
    )
    return "\n".join(
        [
            f"c Unsatisfiable exactly when the board has {claim}.",
            'c Each "link" line gives a variable, and the row,column of the two cells that it joins.',
            *names,
            f"p cnf {next(formula.fresh) - 1} {len(lines)}",
            *lines,
        ]
    )
