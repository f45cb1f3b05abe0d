"""Short reasons for a player: against a wrong link, or for a new one. A player can draw only from a dot."""

from flowlink._board import graph
from flowlink._deduce.position import Position
from flowlink._deduce.regions import dead_end, survey
from flowlink._deduce.rules import CHAIN_WEIGHT, WEIGHTS, Rule
from flowlink._deduce.steps import Step, objection
from flowlink._deduce.trials import Guess, Refutation, Work, at_a_glance, at_heads, move, needed, shortest
from flowlink._deduce.walk import Deduction, Forced, Walk, apply
from flowlink._shapes import Cell
from flowlink._task import Task

_READING = 4  # what one more step costs its reader, beside the weight of its rule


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


def advising(start: Position, work: Work) -> Task[list[Deduction]]:
    """Deductions, in order, of which the last gives some head a link. Empty if the rules find none."""
    heads = start.heads()
    if last := _lengthening(start, heads):
        return [last]

    def lengthened(position: Position) -> bool:
        return not all(position.need[head] for head in heads)

    walk, taken = Walk(start.copy(), work), []
    while not lengthened(walk.position):
        deduction = _lengthening(walk.position, heads) or (yield from walk.next())
        if not deduction:
            return []
        taken.append(deduction)
        apply(walk.position, deduction)
    work.lift()
    kept = yield from needed(start, taken, _replay, lengthened, work)
    position = start.copy()
    advice = [current for deduction in kept if (current := _replay(position, deduction))]
    if len(advice) > 2:
        direct = yield from at_heads(start, work)
        if direct and _cost([direct]) < _cost(advice):
            return [direct]
    return advice


def objecting(position: Position, cell: Cell, link: int, work: Work) -> Task[Step | None]:
    """Why a pipe can't leave a cell by a link, if the rules see it within one what-if."""
    node = next(node for node in position.links[link] if graph(position.board).cells[node] == cell)
    guess = Guess(node, link, True)
    if position.state[link]:
        return objection(position, guess) if position.need[node] else None
    refutation = (
        (yield from at_a_glance(position, [guess], work))
        or (yield from shortest(position, [guess], work, wide=False))
        or (yield from shortest(position, [guess], work, wide=True))
    )
    return refutation and objection(position, refutation)
