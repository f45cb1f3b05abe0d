"""A hint that can be carried to an app which draws only from dots.

In some such apps a pair has one pipe, and starting from its other dot erases it. So unless the player's
drawing shows two halves of some pair, only a pair's longer half counts: a hint that the app could not hold
would come again for ever.
"""

from collections.abc import Iterator
from heapq import nlargest
from itertools import pairwise
from typing import Literal

from flowlink._board.board import ends, graph
from flowlink._board.graph import Path
from flowlink._coach.coach import Coach
from flowlink._coach.propagation.position import Position
from flowlink._coach.stuck.directions import Direction, direction
from flowlink._coach.stuck.ideas import after
from flowlink._coach.stuck.pursuit import Goal, Pursuit
from flowlink._coach.table import Technique
from flowlink._coach.techniques.glance import at_a_glance, gathered
from flowlink._coach.techniques.ground import along, joined, pipes_in
from flowlink._coach.techniques.plans import Inference, Plan
from flowlink._coach.telling.voice import Voice
from flowlink._solve.task import Task

Reach = Literal["drawable", "pipe"]
_MOST_STRETCHES = 3  # that a player can keep in mind


def _heads(position: Position, pair: int | None) -> list[int]:
    return [head for head in position.heads() if pair in (None, position.pair[head])]


def _holds_halves(position: Position) -> bool:
    grown = [position.pair[head] for head in position.heads() if joined(position, head)]
    return len(set(grown)) < len(grown)


def _longer_halves(position: Position, pair: int | None) -> dict[int, int]:
    """For each pair that is not joined, the number of nodes in its longer half."""
    body = position.body
    return {
        position.pair[head]: max(body[head].bit_count(), body[position.mate[head]].bit_count())
        for head in _heads(position, pair)
    }


def _goal(start: Position, until: Reach, pair: int | None) -> Goal:
    heads, halves = _heads(start, pair), _longer_halves(start, pair)
    if until == "pipe":
        return lambda position: len(_heads(position, pair)) < len(heads)
    if _holds_halves(start):
        return lambda position: not all(map(position.need.__getitem__, heads))
    return lambda position: _longer_halves(position, pair) != halves


def waiting(position: Position, pair: int | None) -> int | None:
    """The pair that was asked about, unless it is joined already."""
    return pair if _heads(position, pair) else None


def reasoned(coach: Coach, until: Reach, pair: int | None) -> Task[list[Plan] | None]:
    """The fewest and easiest moves that lengthen a pipe from a dot, or join a pair."""
    position, goal = coach.position, _goal(coach.position, until, pair)
    plans = yield from Pursuit(coach, goal, pair).argument()
    if until == "pipe" or not plans or plans[1:] or plans[0].technique != Technique.FORCED_RUN:
        return plans
    # A forced step or two is hardly worth a trip to the other app.
    runs = {
        position.pair[run.starts[0]]: run
        for run in at_a_glance(position, _heads(position, pair))
        if run.technique == Technique.FORCED_RUN and goal(after(position, [run]))
    }
    runs.pop(position.pair[plans[0].starts[0]], None)
    others = nlargest(_MOST_STRETCHES - 1, runs.values(), lambda run: len(run.links))
    return [gathered(position, plans[0], others)]


def revealed(coach: Coach, until: Reach, pair: int | None) -> Plan:
    """The same from the solution, with no reason. Of whole pipes, the one that gives least away."""
    position, net = coach.position, graph(coach.position.board)
    halves = _longer_halves(position, pair)
    heads = [
        head
        for head in _heads(position, pair)
        if position.body[head].bit_count() == halves[position.pair[head]]
    ]
    if until == "drawable":
        return coach.revealed_at(min(heads, key=position.free.__getitem__))
    solved, plans = position.copy(), []
    solved.take(sorted(coach.solution))
    for head in heads:
        nodes = along(solved, head, *joined(position, head))
        links = map(net.link_numbers.__getitem__, pairwise(net.path_of(nodes)))
        rest = Inference(Technique.REVEAL, head, tuple(link for link in links if not position.state[link]))
        plans.append(Plan(Technique.REVEAL, (head,), (rest,)))
    return min(plans, key=lambda plan: len(plan.links))


def _stretches(before: Position, now: Position) -> Iterator[tuple[Direction, Path]]:
    """Each stretch that the app can add to a pipe from a dot, with the whole of that pipe."""
    net, voice, both = graph(before.board), Voice(before, spoken=False), _holds_halves(before)
    for pair, dots in enumerate(ends(before.board)):
        old, new = ([net.path_of(along(position, dot)) for dot in dots] for position in (before, now))
        joins = new[0] == new[1][::-1]
        sides = sorted((0, 1), key=lambda side: (-len(new[side]), -len(old[side]), old[side][0]))
        for own in sides[: 2 if both and not joins else 1]:
            beyond = len(old[1 - own]) - 1 if joins else 0
            cells = new[own][len(old[own]) - 1 : len(new[own]) - beyond]
            alone = not (both and (old if joins else new)[1 - own][1:])
            if cells[1:]:
                yield direction(voice, pair, new[own], cells, joins=joins, alone=alone), new[own]


def carried(
    before: Position, now: Position, asked: int | None
) -> tuple[tuple[Direction, ...], tuple[Path, ...]]:
    """As many directions as can be kept in mind, the main one first, and the pipes that the app holds."""
    board, both = before.board, _holds_halves(before)
    found = sorted(
        _stretches(before, now), key=lambda one: (one[0].pair != asked, not one[0].joins, -len(one[0].cells))
    )
    dots = {dot for pair in board.pairs for dot in pair}
    held = {pipe[0]: pipe for pipe in pipes_in(before) if pipe[0] in dots}
    for way, pipe in found[:_MOST_STRETCHES]:
        for dot in board.pairs[way.pair] if way.joins or not both else ():
            held.pop(dot, None)
        held[pipe[0]] = pipe
    return tuple(way for way, _ in found[:_MOST_STRETCHES]), tuple(held.values())
