"""Boards beyond the game's sizes with hexes, polygons, warps or bridges, made with a fixed effort.

Their proofs are dear, so thinning stalls far above the usual number of pairs, and `explain` may be lost on
what it reaches. Starting afresh would cure neither. So the walk keeps what its effort gave, and then cuts a
path wherever the beginners' techniques run out.
"""

from collections.abc import Iterator

from flowlink._board.graph import Graph, ordered
from flowlink._coach.propagation.position import ON, Position
from flowlink._make.generate.certificate import coasted
from flowlink._make.generate.cover import SHORTEST, Cover, Ground, Nodes
from flowlink._make.generate.dice import Dice
from flowlink._make.generate.walk import Walk
from flowlink._solve.task import Budget, Task

_STEPS_A_NODE = 600_000
_PATIENCE = 200
_BEND_PRICE = -20  # Winding paths leave a rival least room, so their proofs are shortest.
_NODES_A_PAIR = 10  # to start with


def _cuts(net: Graph, position: Position, path: Nodes) -> Iterator[tuple[int, Nodes, Nodes]]:
    """Each way to cut a path at an ordinary link that is not yet drawn, after the open links at that spot."""
    for place in range(SHORTEST, len(path) - SHORTEST + 1):
        a, b = path[place - 1], path[place]
        step = net.cells[a], net.cells[b]
        is_ordinary = net.shape.bridges.isdisjoint(step) and ordered(*step) not in net.shape.warps
        if is_ordinary and position.state[net.link_numbers[step]] != ON:
            yield position.free[a] + position.free[b], path[:place], path[place:]


def eased(net: Graph, cover: Cover) -> Task[Cover]:
    """Cut where the choice is narrowest, since a clue carries furthest from there, until none is needed.

    A cut keeps a board unique: its two new dots touch, so joining them would make any rival one of before.
    """
    while not (position := coasted(net, cover, dead_ends=True)).solved:
        yield None
        if not (cuts := [(cut, path) for path in cover for cut in _cuts(net, position, path)]):
            break
        (_, *halves), whole = min(cuts)
        cover = [*(path for path in cover if path is not whole), *halves]
    return cover


def great_cover(ground: Ground, pairs: int, dice: Dice, budget: Budget) -> Task[Cover | None]:
    """A unique cover with as near to that many pairs as the effort allows."""
    nodes = len(ground.net.cells)
    effort = Budget(steps=_STEPS_A_NODE * nodes)
    walk = Walk(ground, dice, effort, bends=_BEND_PRICE)
    if has_started := (yield from walk.start(max(pairs, nodes // _NODES_A_PAIR))):
        yield from walk.thin(pairs, _PATIENCE)
    budget.spend(effort.steps)
    return (yield from eased(ground.net, walk.cover)) if has_started else None
