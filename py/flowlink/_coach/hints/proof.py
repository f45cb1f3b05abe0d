"""What the solver has proven about a board. The rules learn only whether it is tight and fills."""

from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from flowlink._board.board import Board, graph
from flowlink._board.graph import Solution
from flowlink._solve.proofs import proven
from flowlink._solve.task import Budget, Need, Task
from flowlink._solve.verdict import Verdict

_Result = TypeVar("_Result")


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


def quietly(task: Task[_Result]) -> Task[_Result]:
    """A search without its progress reports, which would give the solution away."""
    try:
        while True:
            event = next(task)
            yield event if isinstance(event, Need) else None
    except StopIteration as stop:
        result: _Result = stop.value
        return result
    finally:
        task.close()


def proving(board: Board, budget: Budget) -> Task[Proof]:
    verdict = yield from quietly(proven(board, budget))
    only = verdict.paths if verdict.unique else None
    tight = only is not None and is_tight(board, only)
    return Proof(verdict, tight, only is not None and sum(map(len, only)) == len(graph(board).cells))
