"""Which reading is the level: nearly every published one has exactly one solution."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations, islice, product
from typing import Literal, Protocol, TypeAlias

from flowlink._board.board import Board, layout
from flowlink._board.graph import Cell, Link, Path
from flowlink._board.layout import LAYOUTS
from flowlink._board.verify import faults_in
from flowlink._picture.evidence import Doubt, Draft
from flowlink._picture.pairing import ALIKE, Unlikeness, best_pairs, rivals
from flowlink._picture.pipes import steps
from flowlink._picture.pixels import Colour
from flowlink._solve.engines import EngineError
from flowlink._solve.proofs import proven
from flowlink._solve.task import Budget, Task

Count: TypeAlias = Literal["none", "one", "several", "unknown"]
# Counts a board's solutions within a budget of its own.
Check: TypeAlias = Callable[[Board], Task[Count]]

_STEPS = 40_000_000
_SECONDS = 4.0  # for an engine whose steps are slow
_DOUBTS = 8  # how many doubts are combined
_TRIES = 24  # how many boards are checked
_UNDECIDED = 3  # and how many of them may use up their budget
_MOST_RIVALS = 300  # with more pairings than this nearly as good, as in noise, no doubt can be settled
TOSS_UP = 0.25  # a rival this close is checked even when the first reading has one solution


@dataclass(frozen=True)
class Choice:
    """A draft with its dots paired."""

    draft: Draft
    pairs: tuple[Link, ...]
    cost: float = 0.0
    changed: frozenset[Cell] = frozenset()  # where it differs from the first impression
    count: Count = "unknown"
    fill: bool = True

    @property
    def lone(self) -> list[Cell]:
        return sorted(self.draft.dots.difference(*self.pairs))


class Clues(Protocol):
    """What a reader has seen, whatever the shape of the cells."""

    @property
    def draft(self) -> Draft: ...

    @property
    def pipes(self) -> Mapping[Cell, Path]:
        """The pipe that leaves each dot."""

    @property
    def marked(self) -> frozenset[Cell]:
        """The cells that hold something which is no dot or pipe."""

    def doubts(self) -> Iterator[Doubt]: ...

    def guesses(self) -> Iterator[Doubt]: ...

    def unlikeness(self, a: Cell, b: Cell) -> float: ...

    def colour(self, dot: Cell) -> Colour: ...

    def pipe(self, draft: Draft, dot: Cell) -> Path:
        """The pipe that leaves a dot, as far as the draft allows. It ends at any other dot."""

    def local(self, cell: Cell) -> Cell:
        """A cell's name on the board."""

    def board(self, draft: Draft, pairs: Sequence[Link]) -> Board: ...


def count_solutions(board: Board) -> Task[Count]:
    """The check that tells a true reading from a false one."""
    try:
        verdict = yield from proven(board, Budget(_SECONDS, _STEPS))
    except EngineError:
        return "unknown"
    if verdict.status == "impossible":
        return "none"
    return "unknown" if verdict.unique is None else "one" if verdict.unique else "several"


def _defies_pipes(doubt: Doubt, evidence: Clues) -> bool:
    """No pipe crosses a wall, enters a hole or runs through a dot."""
    if doubt.part == "walls":
        return not doubt.items.isdisjoint(steps(evidence.pipes.values()) - evidence.draft.walls)
    reach = {"holes": slice(1, None), "dots": slice(1, -1)}.get(doubt.part, slice(0))
    return any(not doubt.items.isdisjoint(pipe[reach]) for pipe in evidence.pipes.values())


def _left_over(evidence: Clues, choice: Choice) -> set[Cell] | None:
    """The board's cells that no pipe covers, if the pipes rightly join every pair."""
    board = replace(evidence.board(choice.draft, choice.pairs), fill=False)
    paths = [tuple(map(evidence.local, evidence.pipe(choice.draft, dot))) for dot, _ in choice.pairs]
    if faults_in(board, tuple(paths)):
        return None
    return set(product(range(board.height), range(board.width))).difference(board.holes, *paths)


def _is_a_finished_figure(evidence: Clues, choice: Choice) -> bool:
    """Whether the pipes join every pair and leave a symmetrical rest, as a diagram of a shaped level does.

    Nothing shows that those squares are holes, so they stay squares, and the fill rule goes.
    """
    board, rest = evidence.board(choice.draft, choice.pairs), _left_over(evidence, choice)
    if not rest or len(rest) < 2 or layout(board) is not LAYOUTS[None]:
        return False
    mirrored = {(row, board.width - 1 - column) for row, column in rest}
    return rest in (mirrored, *({(board.height - 1 - r, c) for r, c in each} for each in (rest, mirrored)))


def _choices(evidence: Clues, doubts: tuple[Doubt, ...], cost: Unlikeness) -> Iterator[Choice]:
    """The pairings of the draft with some doubts turned the other way, the best first."""
    draft = evidence.draft
    for doubt in doubts:
        draft = draft.turned(doubt)
    if draft.dots.isdisjoint(draft.holes | draft.bridges) and draft.holes.isdisjoint(draft.bridges):
        pairs = best_pairs(sorted(draft.dots), cost)
        changed = frozenset[Cell]().union(*(doubt.cells for doubt in doubts))
        first = Choice(draft, tuple(pairs), sum(doubt.cost for doubt in doubts), changed)
        yield first
        for extra, others in rivals(pairs, cost):
            yield Choice(draft, tuple(others), first.cost + extra, changed.union(*others[-2:]))


def choose(evidence: Clues, check: Check) -> Task[Choice]:
    """The likeliest choice with exactly one solution. Failing that, the first impression with its doubts."""

    @cache
    def cost(a: Cell, b: Cell) -> float:
        joined = a in evidence.pipes and evidence.pipes[a][-1] == b
        return 0.0 if joined else evidence.unlikeness(a, b)

    def checked(choice: Choice) -> Task[Choice]:
        if choice.lone or not choice.pairs:
            return choice
        return replace(choice, count=(yield from check(evidence.board(choice.draft, choice.pairs))))

    first, *others = _choices(evidence, (), cost)
    first = yield from checked(first)
    strained = frozenset(cell for pair in first.pairs if cost(*pair) > ALIKE for cell in pair)
    possible = (doubt for doubt in evidence.doubts() if not _defies_pipes(doubt, evidence))
    doubts = sorted(possible, key=lambda doubt: doubt.cost)[:_DOUBTS]
    if first.count == "one":
        # Until the pipes are done, a way out that adds no solution is more likely a warp than not.
        is_open = first.draft.warps and _left_over(evidence, first) != set()
        for doubt in (doubt for doubt in doubts if doubt.part == "warps" and is_open):
            if (
                wider := (yield from checked(replace(first, draft=first.draft.turned(doubt))))
            ).count == "one":
                first, strained = wider, strained | doubt.cells
        # The solver cannot settle a doubt if there is one solution either way, as with a needless wall.
        close = [doubt for doubt in doubts if doubt.cost < TOSS_UP and doubt.part == "walls"]
        others += [choice for doubt in close for choice in islice(_choices(evidence, (doubt,), cost), 1)]
        for rival in sorted(others, key=lambda choice: choice.cost)[:_DOUBTS]:
            if rival.cost < TOSS_UP and (yield from checked(rival)).count == "one":
                strained |= rival.changed
        return replace(first, changed=strained)

    doubted = strained.union(*(choice.changed for choice in others), *(doubt.cells for doubt in doubts))
    guesses = (guess for guess in evidence.guesses() if not _defies_pipes(guess, evidence))
    doubts = [*doubts, *guesses] if len(others) <= _MOST_RIVALS else []
    for turned in (*combinations(doubts, 1), *combinations(doubts, 2)):
        yield None
        others += [choice for choice in _choices(evidence, turned, cost) if choice.pairs and not choice.lone]
    undecided = 0
    for choice in sorted(others, key=lambda choice: choice.cost)[:_TRIES]:
        choice = yield from checked(choice)
        if choice.count == "one":
            return replace(
                choice, changed=choice.changed.union(*(p for p in choice.pairs if cost(*p) > ALIKE))
            )
        if (undecided := undecided + (choice.count == "unknown")) == _UNDECIDED:
            break
    if first.count == "none" and _is_a_finished_figure(evidence, first):
        return replace(first, changed=strained, count="unknown", fill=False)
    pairs = tuple(pair for pair in first.pairs if strained.isdisjoint(pair))
    return replace(first, pairs=pairs, changed=doubted | evidence.marked)
