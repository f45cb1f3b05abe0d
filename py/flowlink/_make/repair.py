"""Did you mean: a dot moved a step or two, two swapped or a pair added, that leaves exactly one solution.

Most candidates are hard to refute, but the right one is quick to prove. So none is searched to the end: all
get a small budget, then a larger one. Only a proven repair is offered, and finding none proves nothing.

Several repairs may be equally good, and only the user's level can tell which is meant. So the search does not
stop at the first that it finds, but at the end of that round, whose finds it ranks.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations, count
from typing import Any, NamedTuple, TypeAlias

from flowlink._board.board import Board, graph, layout, place
from flowlink._board.graph import Cell, Link
from flowlink._board.palette import colour_name, default_colour, default_label
from flowlink._solve.engines import ENGINES
from flowlink._solve.parity import chessboard_mismatch, node_shades
from flowlink._solve.task import Budget, Task, quietly, within
from flowlink._solve.verdict import solving
from flowlink._words import ENGLISH, Message

MOST_REPAIRS = 6
_SWAP_DISTANCE = 1.2  # a swap is as likely as a dot that is this far off

# In the core's steps.
_FIRST_EFFORT = 20_000
_DEEPENING = 8
_PROBE_LEAD = 8  # a probe is tried this much harder than a full search, since its finds are the likely ones
_LONGEST_PROBE = 1_500_000  # it cannot pause
_PROOF_LEAD = 200  # and a candidate that has a solution gets this much more for its proof
_MOST_ROOM = 300  # with more empty squares, the places for a forgotten pair are too many to try
_STEPS_A_NODE = 100  # the cost of setting a candidate up


class Move(NamedTuple):
    pair: int
    old: Cell
    new: Cell


class Edit(NamedTuple):
    """Dots that move, or else a pair that is added."""

    moves: tuple[Move, ...] = ()
    added: Link | None = None


@dataclass(frozen=True)
class Repair:
    board: Board  # proven to have one solution
    edit: Edit

    @property
    def message(self) -> Message:
        if self.edit.added:
            return Message("repair-added")
        pair, *other = (_name(self.board, move.pair) for move in self.edit.moves)
        if other:
            return Message("repair-swapped", pair=pair, other=other[0])
        way, *then = _directions(self.board, self.edit.moves[0])
        if not then:
            return Message("repair-moved", pair=pair, way=way)
        if then == [way]:
            return Message("repair-moved-two", pair=pair, way=way)
        return Message("repair-moved-round", pair=pair, way=way, then=then[0])

    @property
    def doubt(self) -> tuple[bool, float]:
        """Less for a likelier slip: levels have no pair whose dots touch, and a finger lands near its aim."""
        touching = any(dots in graph(self.board).link_numbers for dots in self.board.pairs)
        moves = self.edit.moves
        if len(moves) != 1:
            return touching, _SWAP_DISTANCE if moves else math.inf
        return touching, _apart(self.board, (moves[0].old, moves[0].new))

    @property
    def detail(self) -> Message:
        """Which dots, for a reader who sees no marks on the board."""
        moves, added = self.edit
        one, other = (place(cell, self.board) for cell in added or (moves[0].old, moves[0].new))
        return Message(("repair-add", "repair-move", "repair-swap")[len(moves)], one=one, other=other)

    def to_json(self, language: str = ENGLISH) -> dict[str, Any]:
        moves, added = self.edit
        return {
            "message": self.message.say(language),
            "detail": self.detail.say(language),
            "moves": [{"pair": pair, "from": list(old), "to": list(new)} for pair, old, new in moves],
            "added": [list(cell) for cell in added or ()],
            "board": self.board.to_json(),
        }


def _name(board: Board, pair: int) -> Message:
    """A player knows a pair by its colour, and whoever typed the board by its label."""
    if colour := colour_name(board.colour(pair)):
        return Message("coach-pair-with-label", colour=colour, label=board.label(pair))
    return Message("coach-pair-by-label", label=board.label(pair))


def _beside(board: Board, cell: Cell) -> list[Cell]:
    """Holes count, and what lies beyond the board's edge does not."""
    behind = layout(board).neighbours(cell)
    return [(row, column) for row, column in behind if 0 <= row < board.height and 0 <= column < board.width]


def _directions(board: Board, move: Move) -> list[Message]:
    """The one or two steps of a move, in a straight line if there is one."""
    beside = partial(_beside, board)
    if move.new in beside(move.old):
        return [_direction(board, move.old, move.new)]
    ways = (
        [_direction(board, move.old, between), _direction(board, between, move.new)]
        for between in beside(move.old)
        if move.new in beside(between)
    )
    return max(ways, key=lambda two: two[0] == two[1])


def _direction(board: Board, old: Cell, new: Cell) -> Message:
    side = layout(board).side_touching(old, new)
    assert side
    way = Message(f"repair-way-{side.way}")
    return Message("way-to", way=way, place=place(new, board)) if side.shares_way else way


def _apart(board: Board, cells: Link) -> float:
    return round(abs(layout(board).centre(cells[0]) - layout(board).centre(cells[1])), 6)


def _empty(board: Board) -> set[Cell]:
    return graph(board).nodes_at.keys() - {*board.bridges, *(dot for dots in board.pairs for dot in dots)}


def nudges(board: Board) -> Iterator[Edit]:
    """A finger slips over a wall as easily as over a line, and never through a warp."""
    empty = _empty(board)
    for pair, dots in enumerate(board.pairs):
        for dot in dots:
            for cell in sorted(empty.intersection(layout(board).neighbours(dot))):
                yield Edit((Move(pair, dot, cell),))


def leaps(board: Board) -> Iterator[Edit]:
    """A miscount by two steps: on squares, a diagonal or two in a line."""
    empty, beside = _empty(board), partial(_beside, board)
    for pair, dots in enumerate(board.pairs):
        for dot in dots:
            beyond = {cell for between in beside(dot) for cell in beside(between)}.difference(beside(dot))
            for cell in sorted(empty & beyond):
                yield Edit((Move(pair, dot, cell),))


def swaps(board: Board) -> Iterator[Edit]:
    """Swapping two dots makes the same puzzle as swapping their partners. The closer two are named."""
    for (one, (a, b)), (other, (c, d)) in combinations(enumerate(board.pairs), 2):
        for twins in (((a, c), (b, d)), ((a, d), (b, c))):
            here, there = min(twins, key=partial(_apart, board))
            yield Edit((Move(one, here, there), Move(other, there, here)))


def additions(board: Board) -> Iterator[Edit]:
    """The places for a forgotten pair that the chessboard count allows, nearest dots first."""
    net, empty = graph(board), sorted(_empty(board))
    if len(empty) > _MOST_ROOM:
        return
    # The count sees only the shade and the part of each dot, so one check serves many places.
    shades = node_shades(net)
    sort = {cell: tuple(values[net.nodes_at[cell][0]] for values in shades) for cell in empty}
    allowed: dict[object, bool] = {}
    for a, b in sorted(combinations(empty, 2), key=partial(_apart, board)):
        edit, sorts = Edit(added=(a, b)), (sort[a], sort[b])
        if sorts not in allowed:
            allowed[sorts] = not chessboard_mismatch(edited(board, edit))
        if allowed[sorts]:
            yield edit


def _and_another(names: tuple[str, ...], default: Callable[[int], str]) -> tuple[str, ...]:
    """The labels or colours with one more, unless they are left to the defaults."""
    return names and (*names, next(name for name in map(default, count()) if name not in names))


def with_pairs(board: Board, added: tuple[Link, ...]) -> Board:
    labels, colours = board.labels, board.colours
    numbered = all(label.isdecimal() for label in labels)
    for _ in added:
        labels = _and_another(labels, (lambda pair: str(pair + 1)) if numbered else default_label)
        colours = _and_another(colours, default_colour)
    return replace(board, pairs=(*board.pairs, *added), labels=labels, colours=colours)


def edited(board: Board, edit: Edit) -> Board:
    if edit.added:
        return with_pairs(board, (edit.added,))
    return replace(board, pairs=_pairs_after(board, edit))


def _pairs_after(board: Board, edit: Edit) -> tuple[Link, ...]:
    pairs = [*board.pairs, edit.added] if edit.added else list(board.pairs)
    for pair, old, new in edit.moves:
        a, b = pairs[pair]
        pairs[pair] = (new, b) if a == old else (a, new)
    return tuple(pairs)


_Kind: TypeAlias = Callable[[Board], Iterator[Edit]]


class _Search:
    def __init__(self, board: Board, budget: Budget) -> None:
        self.board, self.budget = board, budget
        self.settled: set[Edit] = set()
        self.repairs: list[Repair] = []
        self.ranked = 0  # how many repairs have been reported, and keep their places
        self.tried = 0

    def run(self) -> Task[None]:
        yield from self._each([nudges], self._check_parity)
        # A swap leaves dots on the same squares and a leap on the same shade, so neither mends the count.
        miscounted = chessboard_mismatch(self.board)
        near: list[_Kind] = [nudges] if miscounted else [nudges, swaps]
        far: list[_Kind] = [] if miscounted else [leaps]
        effort = _FIRST_EFFORT
        yield from self._first_round(near, far)
        while not self.repairs and not self.budget.exhausted:
            effort, self.tried = effort * _DEEPENING, 0
            yield from self._pass(near + far, partial(self._probe, effort))
            for kinds in (near, far):
                if not self.repairs:
                    yield from self._pass(kinds, partial(self._solve, effort))
            if not self.tried:
                return

    def _first_round(self, near: list[_Kind], far: list[_Kind]) -> Task[None]:
        """What a probe finds is like a published level. A leap may only mask a forgotten pair."""
        probe = partial(self._probe, _FIRST_EFFORT)
        yield from self._each(near, probe)
        found_near = bool(self.repairs)
        yield from self._pass(far, probe)
        if not self.repairs:
            yield from self._pass(near, partial(self._solve, _FIRST_EFFORT))
        if not found_near:
            yield from self._pass([additions], probe)

    def _pass(self, kinds: list[_Kind], attempt: Callable[[Edit], Task[None]]) -> Task[None]:
        """Try each edit, then report what is new, the likeliest first."""
        yield from self._each(kinds, attempt)
        if fresh := self.repairs[self.ranked :]:
            self.repairs[self.ranked :] = sorted(fresh, key=lambda repair: repair.doubt)
            self.ranked = len(self.repairs)
            yield {"repairs": [repair.to_json() for repair in self.repairs]}

    def _each(self, kinds: list[_Kind], attempt: Callable[[Edit], Task[None]]) -> Task[None]:
        for edit in (edit for kind in kinds for edit in kind(self.board)):
            if self.budget.exhausted or len(self.repairs) == MOST_REPAIRS:
                return
            if edit not in self.settled:
                self.tried += 1
                self._spend(_STEPS_A_NODE * len(graph(self.board).cells))
                yield from attempt(edit)
                yield None

    def _check_parity(self, edit: Edit) -> Task[None]:
        if chessboard_mismatch(edited(self.board, edit)):
            self.settled.add(edit)
        yield None

    def _spend(self, steps: int) -> None:
        self.budget.spend(self.budget.allowance(steps))

    def _probe(self, effort: int, edit: Edit) -> Task[None]:
        """Look only for the kind of solution that published levels have."""
        from flowlink._solve.engines.core import probe

        net = graph(self.board)
        pairs = [(net.nodes_at[a][0], net.nodes_at[b][0]) for a, b in _pairs_after(self.board, edit)]
        if effort * _PROBE_LEAD <= _LONGEST_PROBE and probe(net, pairs, effort * _PROBE_LEAD):
            yield from self._solve(effort * _PROOF_LEAD, edit)

    def _solve(self, effort: int, edit: Edit) -> Task[None]:
        board = edited(self.board, edit)
        own = Budget(steps=self.budget.allowance(effort))
        verdict = yield from within(self.budget, quietly(solving(board, engine="core", budget=own)))
        if verdict is None:
            return
        self._spend(own.steps)
        # A search that ended short of its budget has decided, or has failed and would fail again.
        if verdict.unique is not None or not own.out_of_steps:
            self.settled.add(edit)
        if verdict.unique:
            self.repairs.append(Repair(board, edit))


def repairing(board: Board, budget: Budget) -> Task[list[Repair]]:
    """Up to `MOST_REPAIRS` repairs, for a board that is impossible or has several solutions.

    It reports ``{"repairs": [...]}`` as it finds them; the list only ever grows at its end.
    """
    try:
        ENGINES["core"].load()
    except Exception:  # Only the core is fast enough, and a verdict stands without a suggestion.
        return []
    search = _Search(board, budget)
    yield from search.run()
    return search.repairs
