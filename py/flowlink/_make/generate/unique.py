"""Make it unique: a draft's shape and pairs, with as few more pairs as a search can find.

Each attempt anneals paths among the draft's dots, and merges them while the board stays
unique. On a small board, every place for one more pair is tried as well.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from flowlink._board.board import Board, BoardError, graph, place
from flowlink._board.graph import Cell, Graph, Link, ordered
from flowlink._make.generate.cover import SHORTEST, Cover, Ground, Nodes, pairs_of
from flowlink._make.generate.dice import Dice
from flowlink._make.generate.order import LONGEST_SIDE, OrderError, check_choice, check_number
from flowlink._make.generate.symmetry import SYMMETRIES, Symmetry, images_of
from flowlink._make.generate.walk import PROOF_STEPS_A_NODE, Walk
from flowlink._make.rating import TIERS, RatedBoard, Tier, nodes_of, rating, scores_of
from flowlink._make.repair import additions, with_pairs
from flowlink._solve.task import Budget, Task, quietly, within
from flowlink._solve.verdict import Verdict, solving
from flowlink._words import Message

_STEPS_A_NODE = 1_600_000  # for the search, and four times as many while it has too few results
_FEWEST_NODES_PAID = 60
_THINNING_PATIENCE = 30
_STEERING_PATIENCE = 60
_IDLE_ATTEMPTS = 40  # in a row that improve no result
_FUSSY_ATTEMPTS = 6  # before dots may touch, and as many again before a board without fill may have gaps
_MOST_ROOM = 45  # empty cells, for every place to be tried


class DraftError(BoardError):
    """A draft that no added pairs could mend."""


@dataclass(frozen=True)
class Wish:
    """What the results are to be like, and how many. Raises `OrderError`."""

    count: int = 1
    symmetry: Symmetry | None = None
    pairs: int | None = None
    tier: Tier | None = None

    def __post_init__(self) -> None:
        check_number("count", self.count)
        check_choice("symmetry", self.symmetry, SYMMETRIES)
        check_choice("tier", self.tier, TIERS)
        if self.pairs is not None:
            check_number("pairs", self.pairs)


def _tightened(net: Graph, path: Nodes) -> list[int]:
    """The path with every shortcut taken that stays on its own nodes."""
    position = {node: at for at, node in enumerate(path)}
    tight = [path[0]]
    while tight[-1] != path[-1]:
        tight.append(max(net.neighbours[tight[-1]], key=lambda node: position.get(node, -1)))
    return tight


def _dots(pairs: tuple[Link, ...]) -> set[Cell]:
    return {dot for dots in pairs for dot in dots}


def owed(draft: Board, symmetry: Symmetry | None) -> set[Cell]:
    """The cells on which the symmetry needs a dot that the draft lacks."""
    if symmetry is None:
        return set()
    images, dots = images_of(graph(draft).shape, symmetry), _dots(draft.pairs)
    if lost := sorted(dots - images.keys()):
        name = Message(f"generate-symmetry-{symmetry}")
        raise DraftError(
            Message("generate-nowhere-to-land", symmetry=name, place=place(lost[0], draft)), lost
        )
    return {images[dot] for dot in dots} - dots


_Watcher = Callable[[list[RatedBoard]], None]


class _Search:
    def __init__(self, draft: Board, wish: Wish, seed: str, watch: _Watcher | None) -> None:
        self.watch = watch
        self.draft, self.wish, self.dice = draft, wish, Dice(seed)
        self.net = graph(draft)
        self.owed = owed(draft, wish.symmetry)
        # Added pairs only take room, so the draft's own must be joinable in what is left.
        self.bare = replace(draft, fill=False, holes=(*draft.holes, *self.owed))
        self.fewest = wish.pairs or len(draft.pairs) + max(1, (len(self.owed) + 1) // 2)
        self.budget = Budget(steps=4 * _STEPS_A_NODE * max(len(self.net.cells), _FEWEST_NODES_PAID))
        self.results: list[RatedBoard] = []  # the best, with the fewest pairs first
        self._seen: set[frozenset[Link]] = set()

    def _solve(self, board: Board, effort: int, *, first: bool = False) -> Task[Verdict]:
        own = Budget(steps=effort * PROOF_STEPS_A_NODE * len(self.net.cells))
        verdict = yield from quietly(solving(board, engine="core", first=first, budget=own))
        self.budget.spend(own.steps + 1000 * len(self.net.cells))
        return verdict

    def _would_improve(self, pairs: int) -> bool:
        return len(self.results) < self.wish.count or pairs < len(self.results[-1].board.pairs)

    def _offer(self, added: tuple[Link, ...], effort: int = 10) -> Task[bool]:
        """Keep the draft with these pairs if that is new, better, as wished, and proven unique afresh."""
        key, pairs = frozenset(ordered(*dots) for dots in added), len(self.draft.pairs) + len(added)
        if key in self._seen or not self._would_improve(pairs) or self.wish.pairs not in (None, pairs):
            return False
        self._seen.add(key)
        board = with_pairs(self.draft, added)
        if owed(board, self.wish.symmetry):
            return False
        verdict = yield from self._solve(board, effort)
        if not (verdict.paths and verdict.unique):
            return False
        measured = yield from rating(board, verdict.paths)
        if self.wish.tier not in (None, measured.tier):
            return False
        results = [*self.results, RatedBoard(board, measured.score, measured.tier, verdict.paths)]
        self.results = sorted(results, key=lambda rated: len(rated.board.pairs))[: self.wish.count]
        if self.watch:
            self.watch(self.results)
        yield {"boards": [rated.to_json() for rated in self.results]}
        return True

    def _attempt(self, ground: Ground, held: Cover, shortest: int) -> Task[bool]:
        walk = Walk(ground, self.dice, self.budget, held, shortest)
        best = len(self.results[0].board.pairs) if self.results else self.fewest
        if not (yield from walk.start(max(self.fewest, best - 1))):
            return False
        yield from walk.thin(self.fewest, _THINNING_PATIENCE)
        if self.wish.tier and self._would_improve(len(walk.cover)):
            yield from walk.steer(scores_of(self.wish.tier), _STEERING_PATIENCE)
        return (yield from self._offer(pairs_of(self.net, walk.cover[len(held) :])))

    def _is_done(self, idle: int) -> bool:
        if len(self.results) < self.wish.count:
            return self.budget.exhausted
        spent = self.budget.steps >= _STEPS_A_NODE * max(len(self.net.cells), _FEWEST_NODES_PAID)
        return spent or idle >= _IDLE_ATTEMPTS or not self._would_improve(self.fewest)

    def _single_pairs(self) -> Iterator[Link]:
        """Dots that lie far apart come first."""
        is_small = len(self.net.cells) - 2 * len(self.draft.pairs) <= _MOST_ROOM
        places = reversed([edit.added for edit in additions(self.draft)] if is_small else [])
        images = images_of(self.net.shape, self.wish.symmetry) if self.wish.symmetry else self.net.nodes_at
        return (dots for dots in places if dots and all(dot in images for dot in dots))

    def run(self) -> Task[None]:
        verdict = yield from self._solve(self.bare, 100, first=True)
        if verdict.status == "impossible":
            raise DraftError(Message("generate-unjoinable-symmetric" if self.owed else "generate-unjoinable"))
        if (yield from self._offer((), 100)) or not verdict.paths:
            return
        held = [_tightened(self.net, nodes_of(self.net, path)) for path in verdict.paths]
        ground, attempts, idle = Ground(self.net, self.wish.symmetry), 0, 0
        while not self._is_done(idle) and idle < 3 * _IDLE_ATTEMPTS:
            relaxed = 0 if self.results and self._is_tidy() else attempts // _FUSSY_ATTEMPTS
            shortest = max(SHORTEST - relaxed, 1 + self.draft.fill)
            idle = 0 if (yield from self._attempt(ground, held, shortest)) else idle + 1
            attempts += 1
        for dots in self._single_pairs():
            if not self._would_improve(len(self.draft.pairs) + 1):
                break
            yield from self._offer((dots,), 100)
            yield None

    def _is_tidy(self) -> bool:
        return all(len(path) >= SHORTEST for path in self.results[0].paths[len(self.draft.pairs) :])


def making_unique(
    draft: Board, wish: Wish, seed: int | str, budget: Budget, watch: _Watcher | None = None
) -> Task[list[RatedBoard]]:
    """The results when the search or the budget ends. It reports ``{"boards": [...]}`` as they improve,
    and shows them to `watch` first."""
    if (cells := len(graph(draft).nodes_at)) > LONGEST_SIDE**2:
        raise OrderError(Message("generate-large-draft", cells=cells, most=LONGEST_SIDE**2))
    if wish.pairs and wish.pairs < len(draft.pairs):
        raise DraftError(Message("generate-has-more-pairs", count=len(draft.pairs), wanted=str(wish.pairs)))
    if wish.pairs and wish.pairs > cells // 2:
        raise DraftError(Message("generate-has-less-room", count=cells // 2, wanted=str(wish.pairs)))
    search = _Search(draft, wish, str(seed), watch)
    yield from within(budget, search.run())
    return numbered(search.results, draft, seed)


def numbered(results: list[RatedBoard], draft: Board, seed: int | str) -> list[RatedBoard]:
    stem = f"{draft.id}/" if draft.id else ""
    return [
        replace(rated, board=replace(rated.board, id=f"{stem}unique/{seed}/{number}"))
        for number, rated in enumerate(results, 1)
    ]


def why_none(budget: Budget) -> Message:
    """A sentence on a search that has just ended with no result."""
    return Message("generate-none-added-in-time" if budget.exhausted else "generate-none-added")
