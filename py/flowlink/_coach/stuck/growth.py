"""A hint that can be carried to an app which draws only from dots."""

from collections.abc import Iterable
from heapq import nlargest
from itertools import pairwise
from typing import Literal

from flowlink._board.board import Board, graph
from flowlink._board.graph import Path
from flowlink._coach.coach import Coach
from flowlink._coach.propagation.position import Position
from flowlink._coach.stuck.pursuit import Goal, Pursuit
from flowlink._coach.table import Technique
from flowlink._coach.techniques.glance import at_a_glance, gathered
from flowlink._coach.techniques.ground import along, joined
from flowlink._coach.techniques.plans import Inference, Plan
from flowlink._solve.task import Task

Reach = Literal["drawable", "pipe"]
_MOST_STRETCHES = 3  # that a player can keep in mind


def _heads(position: Position, pair: int | None) -> list[int]:
    return [head for head in position.heads() if pair in (None, position.pair[head])]


def _goal(start: Position, until: Reach, pair: int | None) -> Goal:
    heads = _heads(start, pair)
    if until == "drawable":
        return lambda position: not all(map(position.need.__getitem__, heads))
    return lambda position: len(_heads(position, pair)) < len(heads)


def waiting(position: Position, pair: int | None) -> int | None:
    """The pair that was asked about, unless it is joined already."""
    return pair if _heads(position, pair) else None


def reasoned(coach: Coach, until: Reach, pair: int | None) -> Task[list[Plan] | None]:
    """The fewest and easiest moves that lengthen a pipe from a dot, or join a pair."""
    position = coach.position
    plans = yield from Pursuit(coach, _goal(position, until, pair), pair).argument()
    if plans and not plans[1:] and plans[0].technique == Technique.FORCED_RUN and until == "drawable":
        # One forced step is hardly worth a trip to the other app.
        others = (head for head in _heads(position, pair) if head not in plans[0].starts)
        runs = [run for run in at_a_glance(position, others) if run.technique == Technique.FORCED_RUN]
        return [gathered(position, plans[0], nlargest(_MOST_STRETCHES - 1, runs, lambda run: len(run.links)))]
    return plans


def revealed(coach: Coach, until: Reach, pair: int | None) -> Plan:
    """The same from the solution, with no reason. Of whole pipes, the one that gives least away."""
    if until == "drawable":
        return coach.revealed(pair)
    position, net, plans = coach.position, graph(coach.position.board), []
    solved = position.copy()
    solved.take(sorted(coach.solution))
    for head in _heads(position, pair):
        nodes = along(solved, head, *joined(position, head))
        links = map(net.link_numbers.__getitem__, pairwise(net.path_of(nodes)))
        rest = Inference(Technique.REVEAL, head, tuple(link for link in links if not position.state[link]))
        plans.append(Plan(Technique.REVEAL, (head,), (rest,)))
    return min(plans, key=lambda plan: len(plan.links))


def held(board: Board, pipes: Iterable[Path]) -> tuple[Path, ...]:
    """The pipes that start at a dot."""
    dots = {dot for pair in board.pairs for dot in pair}
    return tuple(pipe for pipe in pipes if pipe[0] in dots)
