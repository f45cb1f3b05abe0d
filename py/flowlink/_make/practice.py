"""Positions to practise a technique in: moments of the coach's walk through a new board that needs it."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from flowlink._board.board import Board
from flowlink._board.graph import Path, Shape, Solution, graph_of
from flowlink._coach.coach import Coach
from flowlink._coach.proof import proving
from flowlink._coach.propagation.forcing import Work
from flowlink._coach.propagation.position import Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.cases import Refuter, crowded, far_off, plainest
from flowlink._coach.techniques.either import Examiner, followed_through
from flowlink._coach.techniques.glance import at_a_glance
from flowlink._coach.techniques.ground import loose_ends, pipes_in
from flowlink._coach.techniques.plans import Plan
from flowlink._coach.techniques.rims import hugs
from flowlink._coach.telling.moves import Move
from flowlink._coach.telling.objections import refutation
from flowlink._make.generate import generating
from flowlink._make.generate.cover import board_of
from flowlink._make.generate.dice import Dice
from flowlink._make.generate.germs import filled_around
from flowlink._make.generate.order import Order
from flowlink._make.generate.patterns import Kind
from flowlink._solve.task import Budget, Task

_MOST_MOVES = 8
_MOST_BOARDS = 40
# Smaller boards seldom need these.
_LEAST_SIDES = {
    Technique.FOLLOW_NEIGHBOUR: 8,
    Technique.HUG_THE_WALL: 7,
    Technique.DEAD_END: 8,
    Technique.DIAGONAL: 6,
    Technique.CUT_OFF: 8,
    Technique.SEALED_AREA: 8,
    Technique.CHOKEPOINT: 8,
    Technique.WHICH_WAY_ROUND: 7,
    Technique.NARROW_GAP: 7,
    Technique.CHESSBOARD: 7,
    Technique.WHAT_IF: 7,
}


class Exercise(NamedTuple):
    """Each move uses the technique. If `alone`, the first is the coach's; otherwise easier ones may wait."""

    board: Board
    pipes: Sequence[Path]
    solution: Solution
    moves: list[Move]
    alone: bool


def _easy_plans(coach: Coach, position: Position) -> list[Plan]:
    right_hugs = (plan for plan in hugs(position) if coach.solution.issuperset(plan.links))
    return [*at_a_glance(position, range(len(position.need))), *right_hugs]


def _plans_of(technique: Technique, coach: Coach, position: Position) -> Task[list[Plan]]:
    """Its moves in a position. Those that suppose are at ends where no easier technique gives the link."""
    if technique < Technique.DEAD_END:
        return [plan for plan in _easy_plans(coach, position) if plan.technique == technique]
    plans, examiner = [], Examiner(position, Work())
    refuters: list[Refuter] = [refutation] if technique == Technique.WHAT_IF else [plainest, far_off, crowded]
    for end in loose_ends(position):
        inference = None if any(at_a_glance(position, [end])) else examiner.infer(end, refuters)
        if inference and inference.technique == technique:
            plans.append(followed_through(position, inference, examiner.work))
        yield None
    return plans


def _coach_of(board: Board) -> Task[Coach]:
    return Coach(board, (yield from proving(board, Budget())), Budget())


def _posed(coach: Coach, position: Position, plans: list[Plan], *, alone: bool) -> Exercise:
    moves = [coach.tell(plan, position=position) for plan in plans[:_MOST_MOVES]]
    return Exercise(position.board, pipes_in(position), coach.proof.verdict.paths or (), moves, alone)


def _in_its_turn(technique: Technique, board: Board, dice: Dice) -> Task[Exercise]:
    """Where the technique is the coach's next move, and the fewest easier ones wait beside it."""
    coach, found = (yield from _coach_of(board)), []
    while plan := (yield from coach.reasoned()):
        if plan.technique == technique:
            easier = sum(other.technique < technique for other in _easy_plans(coach, coach.position))
            found.append((easier, coach.position.copy(), plan))
        plan.apply(coach.position)
        yield None
    fewest = min(easier for easier, _, _ in found)
    moments = [(position, plan) for easier, position, plan in found if easier == fewest]
    position, plan = dice.pick(moments[: (len(moments) + 1) // 2])  # Late on, little is left to search.
    others = yield from _plans_of(technique, coach, position)
    plans = [plan, *(other for other in others if set(other.links) != set(plan.links))]
    return _posed(coach, position, plans, alone=True)


def _out_of_turn(technique: Technique, board: Board) -> Task[Exercise | None]:
    """The first position on the coach's way in which the technique decides some end."""
    coach = yield from _coach_of(board)
    while coach.proof.verdict.unique and (plan := (yield from coach.reasoned())):
        if plans := (yield from _plans_of(technique, coach, coach.position)):
            return _posed(coach, coach.position, plans, alone=False)
        plan.apply(coach.position)
    return None


def _two_rooms(side: int, dice: Dice) -> Task[Board | None]:
    """A pair plugs the doorway, and takes a square from one room or the other: a case for counting shades."""
    door = dice.between(2, side - 4)
    bend = door + dice.below(2)
    outside = product(range(door), range(door + 2, side))
    holes = frozenset(cell for row, column in outside for cell in ((row, column), (column, row)))
    net = graph_of(Shape(side, side, holes=holes))
    plug = ((door, door + 1), (bend, bend), (door + 1, door))
    cover = yield from filled_around(net, [plug], side, dice, Budget())
    return board_of(net, cover) if cover else None


def _board_for(technique: Technique, side: int, dice: Dice) -> Task[Board | None]:
    if technique == Technique.CHESSBOARD:
        return (yield from _two_rooms(side, dice))
    rated = yield from generating(Order(side, side, "hard"), dice.below(1 << 30))
    return rated.board if rated else None


def exercise(needs: str, side: int, seed: str) -> Task[Exercise | None]:
    """A position on a square board, which is larger than asked where the technique wants more room."""
    technique, dice = Order(side, side, needs=needs).technique, Dice(seed)
    assert technique
    side = max(side, _LEAST_SIDES.get(technique, side))
    if technique not in (Technique.NARROW_GAP, Technique.CHESSBOARD):
        variant: Kind = "bridges" if technique == Technique.BRIDGE else "plain"
        rated = yield from generating(Order(side, side, variant=variant, needs=needs), seed)
        return (yield from _in_its_turn(technique, rated.board, dice)) if rated else None
    for _ in range(_MOST_BOARDS):
        board = yield from _board_for(technique, side, dice)
        if board and (found := (yield from _out_of_turn(technique, board))):
            return found
    return None
