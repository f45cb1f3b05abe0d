"""Did you mean: one dot moved by a square, or two swapped, that leaves a board with exactly one solution.

Most candidates are hard to refute, but the right one is quick to prove. So none is searched to the end: all
get a small budget, then a larger one. Only a proven repair is offered, and finding none proves nothing.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from math import dist
from typing import Any, NamedTuple, TypeAlias

from flowlink._board import Board, graph, layout, place
from flowlink._engines import ENGINES
from flowlink._parity import chessboard_mismatch
from flowlink._shapes import Cell, Link
from flowlink._solve import solving
from flowlink._task import Budget, Task

MOST_REPAIRS = 3

# In the core's steps.
_FIRST_EFFORT = 20_000
_DEEPENING = 8
_PROBE_LEAD = 8  # a probe is tried this much harder than a full search, since its finds are the likely ones
_LONGEST_PROBE = 1_500_000  # it cannot pause
_PROOF_LEAD = 200  # and a candidate that has a solution gets this much more for its proof
_STEPS_A_NODE = 100  # the cost of setting a candidate up


class Move(NamedTuple):
    pair: int
    old: Cell
    new: Cell


_Edit: TypeAlias = tuple[Move, ...]


@dataclass(frozen=True)
class Repair:
    board: Board  # proven to have one solution
    moves: _Edit

    @property
    def message(self) -> str:
        labels = [self.board.label(move.pair) for move in self.moves]
        if len(labels) == 2:
            return f"Did you mean {labels[0]} and {labels[1]} swapped?"
        return f"Did you mean {labels[0]} one square {_direction(self.board, self.moves[0])}?"

    @property
    def detail(self) -> str:
        """Which dots, for a reader who sees no marks on the board."""
        _, old, new = self.moves[0]
        if len(self.moves) == 2:
            return f"Swap the dots at {place(old)} and {place(new)}."
        return f"Move the dot at {place(old)} to {place(new)}."

    def to_json(self) -> dict[str, Any]:
        moves = [{"pair": pair, "from": list(old), "to": list(new)} for pair, old, new in self.moves]
        return {"message": self.message, "detail": self.detail, "moves": moves, "board": self.board.to_json()}


def _direction(board: Board, move: Move) -> str:
    step = layout(board).centre(move.new) - layout(board).centre(move.old)
    down, right = step.imag, step.real
    words = ["down" if down > 0 else "up"] if down else []
    words += ["to the right" if right > 0 else "to the left"] if right else []
    return " and ".join(words)


def nudges(board: Board) -> Iterator[_Edit]:
    """A finger slips over a wall as easily as over a line, and never through a warp."""
    empty = graph(board).nodes_at.keys() - {*board.bridges, *(dot for dots in board.pairs for dot in dots)}
    for pair, dots in enumerate(board.pairs):
        for dot in dots:
            for cell in sorted(empty.intersection(layout(board).neighbours(dot))):
                yield (Move(pair, dot, cell),)


def swaps(board: Board) -> Iterator[_Edit]:
    """Swapping two dots makes the same puzzle as swapping their partners. The closer two are named."""
    for (one, (a, b)), (other, (c, d)) in combinations(enumerate(board.pairs), 2):
        for twins in (((a, c), (b, d)), ((a, d), (b, c))):
            here, there = min(twins, key=lambda cells: dist(*cells))
            yield (Move(one, here, there), Move(other, there, here))


def edited(board: Board, edit: _Edit) -> tuple[Link, ...]:
    pairs = list(board.pairs)
    for pair, old, new in edit:
        a, b = pairs[pair]
        pairs[pair] = (new, b) if a == old else (a, new)
    return tuple(pairs)


class _Search:
    def __init__(self, board: Board, budget: Budget) -> None:
        self.board, self.budget = board, budget
        self.settled: set[_Edit] = set()
        self.repairs: list[Repair] = []
        self.tried = 0

    def run(self) -> Task[None]:
        yield from self._each(nudges(self.board), self._check_parity)
        # A swap leaves dots on the same squares, so it cannot mend the chessboard count.
        kinds = [nudges] if chessboard_mismatch(self.board) else [nudges, swaps]
        effort, self.tried = _FIRST_EFFORT, 1
        while self.tried and not self.repairs and not self.budget.exhausted:
            self.tried = 0
            for attempt in (self._probe, self._solve):
                for kind in kinds:
                    if not self.repairs:
                        yield from self._each(kind(self.board), partial(attempt, effort))
            effort *= _DEEPENING

    def _each(self, edits: Iterable[_Edit], attempt: Callable[[_Edit], Task[None]]) -> Task[None]:
        for edit in edits:
            if self.budget.exhausted or len(self.repairs) == MOST_REPAIRS:
                return
            if edit not in self.settled:
                self.tried += 1
                self._spend(_STEPS_A_NODE * len(graph(self.board).cells))
                yield from attempt(edit)

    def _spend(self, steps: int) -> None:
        self.budget.spend(self.budget.allowance(steps))

    def _check_parity(self, edit: _Edit) -> Task[None]:
        if chessboard_mismatch(replace(self.board, pairs=edited(self.board, edit))):
            self.settled.add(edit)
        yield None

    def _probe(self, effort: int, edit: _Edit) -> Task[None]:
        """Look only for the kind of solution that published levels have."""
        from flowlink._engines.core import probe

        net = graph(self.board)
        pairs = [(net.nodes_at[a][0], net.nodes_at[b][0]) for a, b in edited(self.board, edit)]
        if effort * _PROBE_LEAD <= _LONGEST_PROBE and probe(net, pairs, effort * _PROBE_LEAD):
            yield from self._solve(effort * _PROOF_LEAD, edit)
        yield None

    def _solve(self, effort: int, edit: _Edit) -> Task[None]:
        board = replace(self.board, pairs=edited(self.board, edit))
        own = Budget(steps=self.budget.allowance(effort))
        with closing(solving(board, engine="core", budget=own)) as task:
            try:
                while not self.budget.exhausted:
                    next(task)
                    yield None
                return
            except StopIteration as stop:
                verdict = stop.value
        self._spend(own.steps)
        # A search that ended short of its budget has decided, or has failed and would fail again.
        if verdict.unique is not None or not own.out_of_steps:
            self.settled.add(edit)
        if verdict.unique:
            self.repairs.append(Repair(board, edit))
            self.repairs.sort(key=lambda repair: dist(repair.moves[0].old, repair.moves[0].new))
            yield {"repairs": [repair.to_json() for repair in self.repairs]}
        yield None


def repairing(board: Board, budget: Budget) -> Task[list[Repair]]:
    """Up to `MOST_REPAIRS` equally likely repairs, for a board that is impossible or has several solutions.

    It reports ``{"repairs": [...]}`` as it finds them.
    """
    try:
        ENGINES["core"].load()
    except Exception:  # Only the core is fast enough, and a verdict stands without a suggestion.
        return []
    search = _Search(board, budget)
    yield from search.run()
    return search.repairs
