"""Every solution of a board from a SAT solver: solve, cut stray loops, rule the solution out, solve again."""

from collections.abc import Callable, Generator
from contextlib import closing
from itertools import chain

from flowlink._board.board import Board
from flowlink._board.graph import Graph, Solution
from flowlink._solve.sat import Solver
from flowlink._solve.sat.encode import Encoding
from flowlink._solve.task import Budget

_CLAUSES_A_SLICE = 2000
# The cheap form nearly always answers first, but it can be hard to refute where the exact form is easy to
# satisfy. So until the first solution the forms take turns of this length.
_TURN_STEPS = 3000


def solutions(
    new_solver: Callable[[], Solver], board: Board, budget: Budget, given: frozenset[int] = frozenset()
) -> Generator[Solution | None, None, None]:
    """An engine's search, holding the `given` links. It ends only when the exact form is refuted."""
    encoding = Encoding(board)
    with closing(new_solver()) as solver:
        for index, clause in enumerate(chain(encoding.clauses(), ([link + 1] for link in sorted(given))), 1):
            solver.add(clause)
            if index % _CLAUSES_A_SLICE == 0:
                yield None
        forms = [*encoding.cheap_forms(), []]
        while True:
            assumptions = forms[budget.steps // _TURN_STEPS % len(forms)]
            answer = solver.solve(budget, assumptions)
            if answer is False:
                if not assumptions:
                    return
                forms.remove(assumptions)
            solution = _take_model(solver, encoding, given) if answer else None
            if solution and len(forms) > 1:
                # Only the exact form is of use now. Satisfying the others' clauses lets the solver drop them.
                forms = [[]]
                for assumption in encoding.cheap_forms()[0]:
                    solver.add([-assumption])
            yield solution


def _take_model(solver: Solver, encoding: Encoding, given: frozenset[int]) -> Solution | None:
    """Rule out the solver's model, and return its paths unless loops cover nodes that they must reach."""
    net, chosen = encoding.graph, solver.model()
    left = set(range(len(net.cells)))
    paths = [follow(net, chosen, first, left) for first, _ in encoding.ends]
    missed = sorted(left if encoding.fill else left & {net.links[link][0] for link in given})
    if not missed:
        solver.add(encoding.other_than(paths))
        return tuple(map(net.path_of, paths))
    for node in missed:
        if node in left:
            for clause in encoding.without_loop(follow(net, chosen, node, left)):
                solver.add(clause)
    return None


def follow(net: Graph, chosen: set[int], start: int, left: set[int]) -> list[int]:
    """The nodes along the chosen links from `start`, which are taken out of `left`."""
    nodes = [start]
    for node in nodes:
        left.remove(node)
        for link, other in zip(net.links_at[node], net.neighbours[node], strict=True):
            if link + 1 in chosen and other in left:
                nodes.append(other)
                break
    return nodes
