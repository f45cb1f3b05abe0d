"""Plain CaDiCaL on the textbook exact encoding, with loops cut as they appear.

It has default options, no cheap form and no chessboard check. It is kept apart from the `pysat` engine so
that tuning the engine never moves the yardstick.
"""

from collections.abc import Iterator
from itertools import combinations

from pysat.solvers import Cadical195

from bench.support.measure import Answer, CpuBudget
from flowlink import Board
from flowlink._board.board import ends, graph
from flowlink._board.graph import Solution
from flowlink._solve.sat.search import follow

_CONFLICTS = 5000  # between looks at the clock


def _clauses(board: Board) -> Iterator[list[int]]:
    """Link number n is the variable n + 1."""
    net, pairs = graph(board), ends(board)
    pair_at = {node: pair for pair, dots in enumerate(pairs) for node in dots}
    first = len(net.links) + 1
    colours = [range(first + n * len(pairs), first + (n + 1) * len(pairs)) for n in range(len(net.cells))]
    for node, numbers in enumerate(net.links_at):
        links, dot = [number + 1 for number in numbers], node in pair_at
        yield [colours[node][pair_at[node]]] if dot else list(colours[node])
        yield from ([-a, -b] for a, b in combinations(colours[node], 2))
        yield from ([-link for link in chosen] for chosen in combinations(links, 2 if dot else 3))
        if dot or board.fill:
            yield links
        for link in () if dot else links:
            yield [-link, *(other for other in links if other != link)]
    for link, (a, b) in enumerate(net.links, 1):
        for here, there in zip(colours[a], colours[b], strict=True):
            yield [-link, -here, there]
            yield [-link, here, -there]


def answer(board: Board, budget: CpuBudget, first: bool) -> Answer:
    net = graph(board)
    found: list[Solution] = []
    result = None
    with Cadical195() as solver:
        solver.append_formula(_clauses(board))
        while result is not False and len(found) < (1 if first else 2) and not budget.exhausted:
            solver.conf_budget(_CONFLICTS)
            if not (result := solver.solve_limited()):
                continue
            chosen = {literal for literal in solver.get_model()[: len(net.links)] if literal > 0}
            left = set(range(len(net.cells)))
            paths = [follow(net, chosen, start, left) for start, _ in ends(board)]
            if board.fill and left:
                banned = [follow(net, chosen, node, left) for node in sorted(left) if node in left]
            else:
                banned = [[node for path in paths for node in path]]
                found.append(tuple(map(net.path_of, paths)))
            for nodes in banned:
                links = {number + 1 for node in nodes for number in net.links_at[node]}
                solver.add_clause([-link for link in sorted(links & chosen)])
    if not found:
        return Answer("impossible" if result is False else "timeout")
    return Answer("solved", False if len(found) > 1 else True if result is False else None, tuple(found))
