"""Effort: what the coach's walk through a board asks of a player, on one scale for every size.

It follows the coach, so unlike the score it may change from one release to the next.
"""

from bisect import bisect_right
from math import sqrt

from flowlink._board.board import Board
from flowlink._board.graph import Solution
from flowlink._coach.coach import Coach
from flowlink._coach.proof import proof_of
from flowlink._coach.table import Technique
from flowlink._coach.techniques import cases
from flowlink._coach.techniques.plans import Plan
from flowlink._coach.techniques.sweep import Sweep
from flowlink._make.rating.score import TIERS, Tier
from flowlink._solve.task import Budget, Task
from flowlink._solve.verdict import Verdict

_BY_LEVEL = (0, 2, 4, 8)  # A move seen at a glance costs only its drawing.
_BY_TECHNIQUE = {Technique.HUG_THE_WALL: 1, Technique.REVEAL: 30}
_GRADES_FROM = (15, 35, 80)  # medium, hard and expert
_WORK = 5_000_000  # in the coach's units, so that every host stops at the same move


def grade_of(effort: float) -> Tier:
    return TIERS[bisect_right(_GRADES_FROM, effort)]


def _cost(plan: Plan, unfinished: int) -> float:
    """An idea is harder to spot among more unfinished nodes, and a long run is harder to foresee."""
    idea = _BY_TECHNIQUE.get(plan.technique, _BY_LEVEL[plan.technique.level])
    thought = idea + sum(map(cases.effort, plan.cases))
    return thought * (1 + sqrt(unfinished) / 10) + float(len(plan.links) ** 1.2) / 10


def effort_of(board: Board, solution: Solution) -> Task[float]:
    """For a board whose only solution this is. Where the coach runs out of work, the rest is pro rata."""
    verdict = Verdict("solved", True, solution, second=None, engine="", message="", ms=0)
    coach = Coach(board, proof_of(board, verdict), Budget(steps=_WORK))
    position, total, drawn = coach.position, 0.0, 0
    sweep = Sweep(position) if position.is_large else None
    while plan := (yield from coach.next_plan(sweep=sweep)):
        total += _cost(plan, sum(map(bool, position.need)))
        drawn += len(plan.links)
        plan.apply(position)
        yield None
    if drawn and not position.solved:
        total *= len(coach.solution) / drawn
    return round(total, 1)
