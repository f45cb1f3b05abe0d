"""What the solver has proven about a board. The techniques learn only whether it is tight and fills."""

from dataclasses import dataclass
from itertools import pairwise

from flowlink._board.board import Board, graph
from flowlink._board.graph import Solution
from flowlink._solve.proofs import proven
from flowlink._solve.task import Budget, Task, quietly
from flowlink._solve.verdict import Verdict

PROOF_SECONDS = 10  # on the site, where nothing else is timed
PROOF_SHARE = 0.5  # of a time limit, so that a proof that fails leaves the coach some time


@dataclass(frozen=True)
class Proof:
    verdict: Verdict
    tight: bool  # the board has one solution, and no path in it runs alongside itself
    fills: bool  # the board has one solution, and it covers every node


def link_set(board: Board, solution: Solution) -> frozenset[int]:
    numbers = graph(board).link_numbers
    return frozenset(numbers[link] for path in solution for link in pairwise(path))


def is_tight(board: Board, solution: Solution) -> bool:
    """Whether every link of the graph between two nodes of one path is part of that path."""
    net, used = graph(board), link_set(board, solution)
    owner = {
        node: pair
        for pair, path in enumerate(solution)
        for link in pairwise(path)
        for node in net.links[net.link_numbers[link]]
    }
    return all(link in used or owner.get(u, -1) != owner.get(v, -2) for link, (u, v) in enumerate(net.links))


def proof_of(board: Board, verdict: Verdict) -> Proof:
    if not (verdict.paths and verdict.unique):
        return Proof(verdict, False, False)
    fills = sum(map(len, verdict.paths)) == len(graph(board).cells)
    return Proof(verdict, is_tight(board, verdict.paths), fills)


def proving(board: Board, budget: Budget) -> Task[Proof]:
    return proof_of(board, (yield from quietly(proven(board, budget))))
