"""The C core: a sweep for the first solution, a census for uniqueness, and exact search behind them."""

from array import array
from collections.abc import Generator, Sequence
from contextlib import closing
from functools import lru_cache
from itertools import chain
from typing import Literal, TypeAlias

from flowlink._board.board import MAX_SIDE, Board, ends, graph
from flowlink._board.graph import Graph
from flowlink._solve.engines import OutOfMemoryError, Search
from flowlink._solve.engines._wasm import (
    ARRANGE,
    FAILED,
    FOUND,
    PORTFOLIO,
    PROBE,
    PROVE,
    SLICE,
    WHOLE,
    WORKING,
    borrow,
)
from flowlink._solve.task import Budget, Task

Ends: TypeAlias = Sequence[Sequence[int]]  # the two nodes of each pair
NodePaths: TypeAlias = list[list[int]]

# Importing an engine loads it, so a missing or broken core.wasm shows here.
with borrow():
    pass


@lru_cache(maxsize=32)
def _shape_words(net: Graph) -> "array[int]":
    # A long list of polygons is folded into rows. The core takes it for a grid only if the links make it one.
    width = net.shape.width
    rows = net.shape.height * -(-width // MAX_SIDE)
    sizes = (min(width, MAX_SIDE), rows, len(net.cells), len(net.links))
    return array("i", chain(sizes, (row * width + column for row, column in net.cells), *net.links))


def encode(net: Graph, pairs: Ends, fill: bool) -> "array[int]":
    """The core's input."""
    return _shape_words(net) + array("i", chain((fill, len(pairs)), *pairs))


def decode(words: Sequence[int]) -> NodePaths:
    """The core's output, less its leading count."""
    paths, at = [], 0
    while at < len(words):
        paths.append(list(words[at + 1 : at + 1 + words[at]]))
        at += words[at] + 1
    return paths


def _run(words: "array[int]", method: int, budget: Budget) -> Generator[NodePaths | None, None, None]:
    if budget.threads > 1 and method == PORTFOLIO:
        from flowlink._solve.engines.seats import run_seats

        with closing(run_seats(words, budget)) as running:
            yield from (None if found is None else decode(found) for found in running)
        return
    with borrow() as core:
        core.start(words, method)
        status = WORKING
        while status in (WORKING, FOUND):
            status, spent = core.run(budget.allowance(SLICE))
            # The core stops at the first pause after its allowance, which may be a little later.
            budget.spend(budget.allowance(spent))
            if status == WORKING:
                budget.proven = core.settled() / WHOLE
            if status in (WORKING, FOUND):
                yield decode(core.output()) if status == FOUND else None
    if status == FAILED:
        # On a valid board nothing else makes it fail, but for a probe that gives up.
        raise OutOfMemoryError("it ran out of memory")


def search(board: Board, budget: Budget, method: int = PORTFOLIO) -> Search:
    net = graph(board)
    with closing(_run(encode(net, ends(board), board.fill), method, budget)) as running:
        for paths in running:
            yield None if paths is None else tuple(map(net.path_of, paths))


def other_solution(
    net: Graph, pairs: Ends, known: Ends, budget: Budget
) -> Task[NodePaths | Literal["unique", "undecided"]]:
    """A solution without fill that is not `known`, for inner loops: nothing here is verified.

    If `known` fills the board, "unique" holds under both rules. Its paths may run in either direction.
    """
    wanted = [
        list(path if path[0] == a else reversed(path)) for path, (a, _) in zip(known, pairs, strict=True)
    ]
    with closing(_run(encode(net, pairs, fill=False), PROVE, budget)) as running:
        for paths in running:
            if paths is not None and paths != wanted:
                return paths
            if budget.exhausted:
                return "undecided"
            yield None
    return "unique"


def probe(net: Graph, pairs: Ends, steps: int) -> NodePaths | None:
    """A solution like a published one (tight, and filling), in microseconds. None proves nothing."""
    budget = Budget(steps=steps)
    try:
        with closing(_run(encode(net, pairs, fill=True), PROBE, budget)) as running:
            return next(paths for paths in running if paths is not None or budget.exhausted)
    except OutOfMemoryError:
        return None


def arrange(words: "array[int]", budget: Budget) -> Task[NodePaths | None]:
    """The cover that core/arrange.c makes of its input, if it makes one. The input limits its work."""
    with borrow() as core:
        core.start(words, ARRANGE)
        status = WORKING
        while status == WORKING:
            status, spent = core.run(SLICE)
            budget.spend(spent)
            yield None
        return decode(core.output()) if status == FOUND else None
