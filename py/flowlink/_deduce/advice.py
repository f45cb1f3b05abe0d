"""Short reasons for a player: against a wrong link, or for a new one. A player can draw only from a dot."""

from collections.abc import Callable

from flowlink._board import graph
from flowlink._deduce.position import ON, Position
from flowlink._deduce.regions import dead_end, survey
from flowlink._deduce.rules import CHAIN_WEIGHT, WEIGHTS, Rule
from flowlink._deduce.steps import Narrator, Step, objection
from flowlink._deduce.trials import Guess, Refutation, Work, at_a_glance, at_heads, move, needed, shortest
from flowlink._deduce.walk import Deduction, Forced, Walk, apply
from flowlink._shapes import Cell
from flowlink._task import Task

_READING = 4  # what one more step costs its reader, beside the weight of its rule
_LONGEST_WALK = 400  # trimming costs the square of this
_LONGEST_OBJECTION = 8  # a player who has gone wrong will not read more


def _lengthening(position: Position, heads: list[int]) -> Forced | None:
    """The easiest forced move that takes a link at one of the heads."""
    found = []
    for head in heads:
        for link, node in [(-1, head), *position.around[head]]:
            links = position.forced(node)
            if links and (node == head or link in links):
                found.append((position.rule_at(node), node != head, node))
    return Forced(min(found)[2], min(found)[0]) if found else None


def _again(position: Position, deduction: Deduction) -> Deduction | None:
    """A deduction as it stands in another position, if it still holds there."""
    if isinstance(deduction, Forced):
        node = deduction.node
        return Forced(node, position.rule_at(node)) if position.forced(node) else None
    if position.state[deduction.guess.link]:
        return None
    trial = deduction.guess.made(position)
    if not all(move(trial, node) for node in deduction.chain):
        return None
    flaw = (dead_end if deduction.flaw.rule == Rule.DEAD_END else survey)(trial)
    return deduction._replace(flaw=flaw) if flaw else None


def _replay(position: Position, deduction: Deduction) -> Deduction | None:
    if current := _again(position, deduction):
        apply(position, current)
    return current


def _cost(deductions: list[Deduction]) -> int:
    chains = sum(len(one.chain) for one in deductions if isinstance(one, Refutation))
    return sum(WEIGHTS[one.rule] + _READING for one in deductions) + CHAIN_WEIGHT * chains


def _until(
    start: Position,
    reached: Callable[[Position], object],
    shortcut: Callable[[Position], Forced | None],
    work: Work,
) -> Task[list[Deduction]]:
    """Walk to a goal, by any `shortcut` to it, and keep the deductions that it needs. Empty on failure."""
    walk = Walk(start.copy(), work)
    taken: list[Deduction] = []
    while not reached(walk.position):
        deduction = shortcut(walk.position) or (yield from walk.next())
        if not deduction or len(taken) == _LONGEST_WALK:
            return []
        taken.append(deduction)
        apply(walk.position, deduction)
    kept = yield from needed(start, taken, _replay, reached, Work())
    position = start.copy()
    return [current for deduction in kept if (current := _replay(position, deduction))]


def advising(start: Position, work: Work) -> Task[list[Step]]:
    """Steps of which the last gives some head a link, made in the position. Empty if the rules find none."""
    heads = start.heads()
    advice = yield from _until(
        start,
        lambda position: not all(position.need[head] for head in heads),
        lambda position: _lengthening(position, heads),
        work,
    )
    if len(advice) > 2:
        direct = yield from at_heads(start, Work())
        if direct and _cost([direct]) < _cost(advice):
            advice = [direct]
    return _told(start, advice)


def _told(position: Position, deductions: list[Deduction]) -> list[Step]:
    narrator = Narrator(position)
    for deduction in deductions:
        narrator.tell(deduction)
    return narrator.steps


def objecting(start: Position, cell: Cell, link: int, work: Work) -> Task[list[Step]]:
    """Why a pipe can't leave a cell by a link. Empty unless the rules see it within a few steps."""
    node = next(node for node in start.links[link] if graph(start.board).cells[node] == cell)
    guess, unlimited = Guess(node, link, True), Work()
    if start.state[link]:
        return [objection(start, guess)]
    refutation = (
        (yield from at_a_glance(start, [guess], unlimited))
        or (yield from shortest(start, [guess], unlimited, wide=False))
        or (yield from shortest(start, [guess], unlimited, wide=True))
    )
    if refutation:
        return [objection(start, refutation)]
    deductions = yield from _until(
        start, lambda position: position.state[link], lambda position: _lengthening(position, [node]), work
    )
    if not 0 < len(deductions) <= _LONGEST_OBJECTION:
        return []
    position = start.copy()
    return [*_told(position, deductions), objection(position, guess)]


def until_a_link(start: Position, work: Work) -> Task[list[Deduction]]:
    """Deductions of which the last turns some link on. Empty if the rules find none."""
    drawn = start.state.count(ON)
    return (yield from _until(start, lambda position: position.state.count(ON) > drawn, lambda _: None, work))
