"""A board's solutions one by one, each verified, and only those that hold any links that are given."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import cycle, pairwise
from typing import Any, TypeAlias

from flowlink._board.board import Board, BoardError, BoardLike, as_board, ends, graph, place
from flowlink._board.graph import Solution
from flowlink._board.verify import as_solution
from flowlink._solve.engines import ENGINES, FALLBACK, EngineError, Search, check_answer, failure
from flowlink._solve.parity import chessboard_mismatch
from flowlink._solve.task import Budget, Need
from flowlink._words import Message, sentences

Links: TypeAlias = Sequence[Sequence[Sequence[int]]]  # each two cells, or a longer run of them
# As an engine's search: it pauses with None, and its end is a proof that there is no further solution.
Listing: TypeAlias = Generator[Solution | Need | None, None, None]

_REMEMBERED = 20_000  # solutions, at most, in one search


def link_numbers(board: Board, links: Links) -> frozenset[int]:
    """Raises `BoardError` for a step that no pipe can take."""
    steps = [step for run in as_solution(links) for step in pairwise(run)]
    numbers = graph(board).link_numbers if steps else {}
    for a, b in steps:
        if (a, b) not in numbers:
            raise BoardError(Message("board-no-step", one=place(a, board), other=place(b, board)), (a, b))
    return frozenset(numbers[step] for step in steps)


def walled(board: Board, given: frozenset[int]) -> Board:
    """The board with walls round each node that has all its links, which keeps every solution that fits."""
    net, dots = graph(board), {node for pair in ends(board) for node in pair}
    taken = Counter(node for link in given for node in net.links[link])
    full = [node for node, count in taken.items() if count >= 2 - (node in dots)]
    shut = {link for node in full for link in net.links_at[node]} - given
    walls = [(net.cells[a], net.cells[b]) for a, b in map(net.links.__getitem__, sorted(shut))]
    return replace(board, walls=(*board.walls, *walls))


def _search(engine: str, board: Board, given: frozenset[int], budget: Budget) -> Search:
    """Walls alone may leave endless solutions that miss a given link. A SAT solver can be told of it."""
    search = ENGINES[engine].load()
    if not given:
        return search(board, budget)
    if engine in ("pysat", "cdcl"):
        return search(board, budget, given)
    return _race(search(walled(board, given), budget), _search("pysat", board, given, budget))


def _race(one: Search, other: Search) -> Search:
    """Each is complete alone, so the end of either is the end."""
    with closing(one), closing(other):
        for racer in cycle((one, other)):
            try:
                yield next(racer)
            except StopIteration:
                return


def search_holding(
    given: frozenset[int], seen: set[int], engine: str, board: Board, budget: Budget
) -> Search:
    """An engine's search for the solutions that hold some links, but for those `seen`, to which it adds."""
    with closing(_search(engine, board, given, budget)) as search:
        yield from _fitting(board, given, search, seen)


def _fitting(board: Board, given: frozenset[int], search: Search, seen: set[int]) -> Search:
    """A solution is remembered by its links, as the bits of a number."""
    numbers = graph(board).link_numbers
    for solution in search:
        if solution is None:
            yield None
            continue
        check_answer(board, solution)
        used = {numbers[step] for path in solution for step in pairwise(path)}
        bits = sum(1 << link for link in used)
        is_wanted = given <= used and bits not in seen
        if is_wanted:
            seen.add(bits)
        yield solution if is_wanted else None


def _by_any_engine(
    board: Board, budget: Budget, given: frozenset[int], begun: frozenset[int], seen: set[int]
) -> Listing:
    """The `begun` links run unbroken from dots, so walls alone hold a pipe to them."""
    held = walled(board, begun) if begun else board
    failures = []
    for engine in (ENGINES[name] for name in FALLBACK if ENGINES[name].included):
        try:
            if engine.package:
                yield Need(engine.package)
            with closing(_search(engine.name, held, given, budget)) as search:
                yield from _fitting(board, given | begun, search, seen)
            return
        except Exception as error:  # Whatever broke an engine, the next one may still answer.
            failures.append(failure(engine.name, error))
    raise EngineError(sentences(*failures))


def _next_links(board: Board, begun: frozenset[int]) -> list[int]:
    """The ways on for the first pipe that is not finished. Each solution with `begun` has exactly one."""
    net = graph(board)
    for node, goal in ends(board):
        ahead = set(begun)
        while on := ahead.intersection(net.links_at[node]):
            ahead -= on
            node = sum(net.links[on.pop()]) - node
        if node != goal:
            ways = {link: sum(net.links[link]) - node for link in net.links_at[node]}
            return [link for link, other in ways.items() if begun.isdisjoint(net.links_at[other])]
    return []


def listing(board: Board, budget: Budget, given: frozenset[int] = frozenset()) -> Listing:
    """The caller watches the budget. Raises `EngineError` if every engine fails, which proves nothing.

    Engines remember all that they have listed. So that memory stays flat, a search that has listed many gives
    way to one for each next link of a pipe. These share no solution.
    """
    cases = [] if chessboard_mismatch(board) else [(frozenset[int](), set[int]())]
    while cases:
        begun, seen = cases.pop()
        with closing(_by_any_engine(board, budget, given, begun, seen)) as search:
            try:
                while given or len(seen) < _REMEMBERED:
                    yield next(search)
            except StopIteration:
                continue
        parts = [
            (begun | {on}, {bits for bits in seen if bits >> on & 1}) for on in _next_links(board, begun)
        ]
        cases += sorted(parts, key=lambda part: len(part[1]))


def _until_spent(running: Listing, budget: Budget) -> Generator[Solution, None, None]:
    with closing(running):
        for item in running:
            if budget.exhausted:
                raise TimeoutError("The time ran out before every solution had been listed.")
            if isinstance(item, tuple):
                yield item


def solutions(board: BoardLike, *, links: Links = (), timeout: float | None = None) -> Iterator[Solution]:
    """Each solution that holds all of ``links``, found as it is asked for.

    The end is a proof that there is no other. Raises `TimeoutError` once ``timeout`` seconds have passed.
    """
    board, budget = as_board(board), Budget(timeout)
    return _until_spent(listing(board, budget, link_numbers(board, links)), budget)


@dataclass(frozen=True)
class Count:
    """How many solutions a board has: exactly, or at least if a limit stopped the count."""

    count: int
    exact: bool
    solutions: tuple[Solution, ...] = ()  # if they were asked for

    def to_json(self) -> dict[str, Any]:
        """The count as a JSON object."""
        return vars(self) | {"solutions": [[list(map(list, path)) for path in s] for s in self.solutions]}


def counted(found: Iterable[Solution], limit: int | None, each: Callable[[int, Solution], object]) -> Count:
    """Count what `solutions` gives, and hand each on with its number from 0, within the same time limit."""
    total = 0
    try:
        for solution in found:
            if total == limit:  # Only one more than the limit shows that the limit is short of the truth.
                return Count(total, False)
            each(total, solution)
            total += 1
    except TimeoutError:
        return Count(total, False)
    return Count(total, True)


def count(
    board: BoardLike,
    *,
    limit: int | None = None,
    keep: bool = False,
    links: Links = (),
    timeout: float | None = None,
) -> Count:
    """Count the solutions that hold all of ``links``, up to ``limit``; with ``keep``, return them too."""
    if limit is not None and (type(limit) is not int or limit < 1):
        raise ValueError(f"limit must be a whole number from 1, or None for no limit, not {limit!r:.60}.")
    kept: list[Solution] = []
    listed = solutions(board, links=links, timeout=timeout)
    found = counted(listed, limit, lambda _, solution: kept.append(solution) if keep else None)
    return replace(found, solutions=tuple(kept))
