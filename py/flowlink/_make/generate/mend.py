"""Mending a draft while keeping its idea: an end shifted, a path cut in two, and only then pairs added.

Every candidate is made from a set of routes, whose ends are its dots. So it has a solution, and if that is
proven to be the only one, the routes have been kept.

The solutions of a cut board are exactly those of the draft in which that pair takes that step. A cut that two
known solutions share is therefore never tried, and each cut that fails yields another solution to learn from.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import pairwise, permutations
from typing import Literal, NamedTuple, get_args

from flowlink._board.board import Board, BoardLike, as_board, graph
from flowlink._board.graph import Cell, Link, Path, Solution
from flowlink._board.verify import as_solution
from flowlink._make.generate import fresh_seed
from flowlink._make.generate.cover import SHORTEST
from flowlink._make.generate.order import OrderError, check_choice
from flowlink._make.generate.symmetry import Symmetry
from flowlink._make.generate.unique import DraftError, Wish, making_unique, numbered, owed, why_none
from flowlink._make.rating import RatedBoard, Tier, nodes_of, rating
from flowlink._make.repair import with_pairs
from flowlink._solve.listing import Links, link_numbers, listing, walled
from flowlink._solve.task import Budget, Task, finish, quietly, within
from flowlink._solve.verdict import Verdict, links_of, solving

Keep = Literal["pairs", "dots", "routes"]
KEEPS: tuple[Keep, ...] = get_args(Keep)

# In the core's steps, for each node of the board.
_EFFORTS = (4_000, 60_000, 500_000)  # for one proof: a glance, a fair try and a last one
_STAGE = 3_000_000  # for all the proofs of one kind and effort
_GLANCES = 100_000  # for those that come before more solutions are listed
_SETTING_UP = 1_000
_MOST_LISTED = 200


class _Cut(NamedTuple):
    """A step of a pair's path, taken from its first dot."""

    pair: int
    before: Cell
    after: Cell


def _severed(routes: Solution, cuts: Iterable[_Cut]) -> Solution:
    """A pair keeps the piece at its first dot, and the other pieces follow the last pair."""
    steps = {(cut.before, cut.after) for cut in cuts}
    firsts: list[Path] = []
    others: list[Path] = []
    for path in routes:
        stops = [at for at, step in enumerate(pairwise(path), 1) if step in steps]
        first, *rest = (path[start:stop] for start, stop in pairwise([0, *stops, len(path)]))
        firsts.append(first)
        others += rest
    return (*firsts, *others)


def _rejoined(pieces: Solution, cut: _Cut) -> Solution:
    *paths, last = pieces
    paths[cut.pair] += last
    return tuple(paths)


def _cuts(board: Board, routes: Solution) -> dict[_Cut, int]:
    """Each place for a cut, and the length of its shorter piece. No dot may lie on a bridge."""
    return {
        _Cut(pair, *path[at - 1 : at + 1]): min(at, len(path) - at)
        for pair, path in enumerate(routes)
        for at in range(2, len(path) - 1)
        if path[at - 1] not in board.bridges and path[at] not in board.bridges
    }


def _has_slack(board: Board, routes: Solution) -> bool:
    """Whether a path can plainly go another way, by a shortcut or over empty squares: a second solution that
    a search may take long to find. With fill, neither is one."""
    if board.fill:
        return False
    net = graph(board)
    paths = [nodes_of(net, path) for path in routes]
    covered = {node for path in paths for node in path}
    for path in paths:
        position = {node: at for at, node in enumerate(path)}
        for at, node in enumerate(path):
            beside = set(net.neighbours[node])
            if any(position.get(other, at) > at + 1 for other in beside):
                return True
            near = beside - covered
            near |= {other for empty in near for other in net.neighbours[empty]} - covered
            if any(position.get(other, at) > at for empty in near for other in net.neighbours[empty]):
                return True
    return False


def _shifts(board: Board, routes: Solution) -> Iterator[Solution]:
    """An end grows into an empty square, or draws back from one; or it takes another end's square."""
    net, covered = graph(board), {*board.bridges, *(cell for path in routes for cell in path)}
    ends = [(pair, way) for pair in range(len(routes)) for way in (1, -1)]
    towards = {(pair, way): routes[pair][::way] for pair, way in ends}
    can_yield = {
        end for end, path in towards.items() if len(path) > SHORTEST and path[-2] not in board.bridges
    }

    def changed(paths: dict[tuple[int, int], Path]) -> Solution:
        by_pair = {pair: path[::way] for (pair, way), path in paths.items()}
        return tuple(by_pair.get(pair, path) for pair, path in enumerate(routes))

    for end, path in towards.items():
        beside = (net.cells[node] for node in net.neighbours[net.nodes_at[path[-1]][0]])
        yield from (changed({end: (*path, cell)}) for cell in beside if cell not in covered)
        if end in can_yield and not board.fill:
            yield changed({end: path[:-1]})
    for taker, giver in permutations(ends, 2):
        path, other = towards[taker], towards[giver]
        if taker[0] != giver[0] and giver in can_yield and (path[-1], other[-1]) in net.link_numbers:
            yield changed({taker: (*path, other[-1]), giver: other[:-1]})


class _Mender:
    def __init__(self, draft: Board, wish: Wish, drawn: Solution, seed: str) -> None:
        self.draft, self.wish, self.seed = draft, wish, seed
        self.nodes = len(graph(draft).cells)
        self.held = walled(draft, link_numbers(draft, drawn))  # it leaves the drawn pipes no other way
        self.drawn = links_of(drawn)
        self.stage = Budget()
        self.results: list[RatedBoard] = []  # the least change first
        self.known: set[frozenset[Link]] = set()  # solutions of the draft
        self.takers: Counter[_Cut] = Counter()  # how many of them take each step
        self.untried: dict[_Cut, tuple[tuple[int, int], Solution]] = {}  # each with its merit and its routes

    def _board_of(self, routes: Solution) -> Board:
        pairs, own = tuple((path[0], path[-1]) for path in routes), len(self.draft.pairs)
        return with_pairs(replace(self.draft, pairs=pairs[:own]), pairs[own:])

    def _begin_stage(self, steps: int = _STAGE) -> None:
        self.stage = Budget(steps=steps * self.nodes)

    def _solve(self, board: Board, effort: int, *, first: bool = False) -> Task[Verdict]:
        own = Budget(steps=effort * self.nodes)
        verdict = yield from quietly(solving(board, engine="core", first=first, budget=own))
        self.stage.spend(own.steps + _SETTING_UP * self.nodes)
        yield None
        return verdict

    def _fits(self, board: Board) -> bool:
        try:
            return self.wish.pairs in (None, len(board.pairs)) and not owed(board, self.wish.symmetry)
        except DraftError:
            return False

    def _keeps_routes(self, routes: Solution) -> bool:
        return self.drawn <= links_of(routes)

    def _add(self, rated: RatedBoard) -> None:
        if all(set(rated.board.pairs) != set(other.board.pairs) for other in self.results):
            self.results = sorted([*self.results, rated], key=lambda one: len(one.board.pairs))

    def _offer(self, routes: Solution, effort: int) -> Task[Verdict | None]:
        """Keep the board that has these routes, if it is as wished and has no other solution."""
        if not self._fits(board := self._board_of(routes)):
            return None
        verdict = yield from self._solve(board, effort)
        if verdict.paths and verdict.unique:
            measured = yield from rating(board, verdict.paths)
            if self.wish.tier in (None, measured.tier):
                self._add(RatedBoard(board, measured.score, measured.tier, verdict.paths))
                yield self._report()
        return verdict

    def _report(self) -> dict[str, object]:
        return {"boards": [rated.to_json() for rated in self.results[: self.wish.count]]}

    def _wants(self, count: int) -> bool:
        return len(self.results) < count and not self.stage.exhausted

    def _shift_ends(self, routes: Solution) -> Task[None]:
        """They get half the places, so that there is a choice of kinds."""
        self._begin_stage()
        for shifted in _shifts(self.draft, routes):
            if self._wants((self.wish.count + 1) // 2):
                yield from self._offer(shifted, _EFFORTS[0])

    def _learn(self, solution: Solution) -> None:
        if (links := links_of(solution)) in self.known:
            return
        self.known.add(links)
        cuts = _cuts(self.draft, solution)
        self.takers.update(cuts.keys())
        if self._keeps_routes(solution):
            covered = sum(map(len, solution))
            fresh = (cut for cut in cuts if self.takers[cut] == 1)
            self.untried |= {cut: ((covered, cuts[cut]), solution) for cut in fresh}

    def _try_cuts(self, effort: int) -> Task[None]:
        """The fullest solution is likeliest to be the setter's, and its evenest cuts come first."""
        undecided = {}
        while self.untried and self._wants(self.wish.count):
            cut = max(self.untried, key=lambda cut: self.untried[cut][0])
            merit, routes = self.untried.pop(cut)
            if self.takers[cut] > 1 or _has_slack(self.draft, pieces := _severed(routes, [cut])):
                continue
            verdict = yield from self._offer(pieces, effort)
            if verdict and verdict.unique is None:
                undecided[cut] = merit, routes
            for found in filter(None, (verdict.paths, verdict.second) if verdict else ()):
                self._learn(_rejoined(found, cut))
        self.untried |= undecided

    def _list_solutions(self) -> Task[None]:
        own = Budget(steps=_EFFORTS[-1] * self.nodes)
        with closing(listing(self.held, own)) as running:
            for listed in running:
                if isinstance(listed, tuple):
                    self._learn(listed)
                if own.exhausted or len(self.known) >= _MOST_LISTED:
                    return
                yield None if isinstance(listed, tuple) else listed

    def _cut_once(self) -> Task[None]:
        self._begin_stage(_GLANCES)
        yield from self._try_cuts(_EFFORTS[0])
        if len(self.results) < self.wish.count:
            yield from self._list_solutions()
        for effort in _EFFORTS[1:]:
            self._begin_stage()
            yield from self._try_cuts(effort)

    def _rival(self, routes: Solution) -> Task[Solution | None]:
        """Another solution of the routes' board: none if they are proven alone, and empty if undecided."""
        verdict = yield from self._solve(self._board_of(routes), _EFFORTS[1])
        found = (other for other in (verdict.paths, verdict.second) if other)
        return None if verdict.unique else next((o for o in found if links_of(o) != links_of(routes)), ())

    def _cut_often(self, routes: Solution) -> Task[None]:
        """Cut where each rival strays from the routes, then take back the cuts that turn out needless."""
        self._begin_stage()
        made: list[_Cut] = []
        while (rival := (yield from self._rival(pieces := _severed(routes, made)))) is not None:
            spared = _cuts(self.draft, rival)
            places = {cut: size for cut, size in _cuts(self.draft, pieces).items() if cut not in spared}
            if not places or self.stage.exhausted:
                return
            made.append(max(places, key=places.__getitem__))
        for cut in tuple(made):
            fewer = [other for other in made if other != cut]
            if not self.stage.exhausted and (yield from self._rival(_severed(routes, fewer))) is None:
                made = fewer
        yield from self._offer(_severed(routes, made), _EFFORTS[1])

    def _fill_gaps(self) -> Task[None]:
        """Drawn pipes that leave squares empty get new pairs there, and any cuts that then hold them."""
        try:
            found = yield from quietly(making_unique(self.held, Wish(), self.seed, Budget()))
        except (DraftError, OrderError):  # The search that may reroute them has the last word.
            return
        if found and self._keeps_routes(found[0].paths):
            yield from self._cut_often(found[0].paths)

    def _add_pairs(self) -> Task[None]:
        """These may reroute drawn pipes, so any that do so come last."""
        own = self.results

        def merge(found: list[RatedBoard]) -> None:
            self.results = own
            for rated in found:
                if self._keeps_routes(rated.paths):
                    self._add(rated)
            self.results = self.results + [rated for rated in found if not self._keeps_routes(rated.paths)]

        try:
            with closing(making_unique(self.draft, self.wish, self.seed, Budget(), merge)) as running:
                for event in running:
                    yield self._report() if isinstance(event, dict) else event
        except (DraftError, OrderError):
            if not own:
                raise

    def run(self, keep: Keep) -> Task[None]:
        verdict = yield from self._solve(self.draft, _EFFORTS[-1])
        if verdict.paths and verdict.unique and self._keeps_routes(verdict.paths):
            yield from self._offer(verdict.paths, _EFFORTS[-1])
            if self.results:
                return
        routes = verdict.paths
        if self.drawn:
            routes = (yield from self._solve(self.held, _EFFORTS[-1], first=True)).paths
        elif routes and not self.draft.fill:
            filled = yield from self._solve(replace(self.draft, fill=True), _EFFORTS[1], first=True)
            routes = filled.paths or routes
        if routes and self._keeps_routes(routes):
            for solution in dict.fromkeys(filter(None, (routes, verdict.paths, verdict.second))):
                self._learn(solution)
                if keep == "routes" and self._keeps_routes(solution):
                    yield from self._shift_ends(solution)
            yield from self._cut_once()
            if len(self.results) < self.wish.count:
                yield from self._cut_often(routes)
        elif self.drawn:
            yield from self._fill_gaps()
        best = self.results[: self.wish.count]
        if len(best) < self.wish.count or len(best[-1].board.pairs) > len(self.draft.pairs) + 1:
            yield from self._add_pairs()


def mending(
    draft: Board, wish: Wish, keep: Keep, drawn: Solution, seed: int | str, budget: Budget
) -> Task[list[RatedBoard]]:
    """As `making_unique`, with what `keep` allows. `drawn` pipes keep their routes if they can."""
    if keep == "pairs":
        return (yield from making_unique(draft, wish, seed, budget))
    mender = _Mender(draft, wish, drawn, str(seed))
    yield from within(budget, mender.run(keep))
    return numbered(mender.results[: wish.count], draft, seed)


def make_unique(
    draft: BoardLike,
    *,
    count: int = 1,
    symmetry: Symmetry | None = None,
    pairs: int | None = None,
    tier: Tier | None = None,
    keep: Keep = "pairs",
    pipes: Links = (),
    seed: int | str | None = None,
    timeout: float | None = None,
) -> list[RatedBoard]:
    """Up to ``count`` boards that have one solution and keep the draft's shape and rule.

    They have as few more pairs as a search can find, or ``pairs`` in all; the fewest come first. To ``keep``
    "pairs" is only to add some; "dots" may also cut a path in two, and "routes" may also shift an end by a
    square. Those two keep the routes of ``pipes`` where they can. A draft that is already as asked comes back
    alone. Raises `BoardError` if nothing could mend the draft, and `LookupError` if nothing turns up within
    the search's own limit or ``timeout``.
    """
    check_choice("keep", keep, KEEPS)
    wish, seed = Wish(count, symmetry, pairs, tier), fresh_seed() if seed is None else seed
    budget = Budget(timeout)
    if found := finish(mending(as_board(draft), wish, keep, as_solution(pipes), seed, budget)):
        return found
    raise LookupError(why_none(budget))
