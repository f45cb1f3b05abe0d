"""A first cover: a random Hamiltonian path, laid by backbiting and cut into short tight paths."""

from collections.abc import Iterator

from flowlink._generate.cover import SHORTEST, Cover, Ground, Nodes
from flowlink._generate.dice import Dice
from flowlink._shapes import Graph
from flowlink._task import Task

_BITES_A_NODE = 12
_MENDS_A_NODE = 4
_LONGEST_CUT = 6


def _snake(net: Graph, free: set[int], dice: Dice) -> list[int]:
    """Grow a path over free nodes. An end that is stuck bites the path; the node cut loose is the new end."""
    path = [dice.pick(sorted(free))]
    free.remove(path[0])
    for _ in range(_BITES_A_NODE * len(free)):
        if not free:
            break
        if not dice.below(8):
            path.reverse()
        around = net.neighbours[path[-1]]
        node = dice.pick([other for other in around if other in free] or around)
        if node in free:
            free.remove(node)
            path.append(node)
        elif node in path:
            bitten = path.index(node)
            path[bitten + 1 :] = path[:bitten:-1]
    return path


def _cut(ground: Ground, snake: list[int], dice: Dice) -> Iterator[Nodes]:
    """Pieces of random lengths, ended early where they would touch themselves."""
    start, behind, length = 0, 0, dice.between(SHORTEST, _LONGEST_CUT)
    for index in range(1, len(snake)):
        if index - start >= length or ground.near[snake[index]] & behind:
            yield tuple(snake[start:index])
            start, behind, length = index, 0, dice.between(SHORTEST, _LONGEST_CUT)
        else:
            behind |= 1 << snake[index - 1]
    yield tuple(snake[start:])


def _pieces(ground: Ground, dice: Dice) -> Iterator[Nodes]:
    """Warps are laid first, so all are used. Holes and walls often leave no Hamiltonian path: then the
    nodes that one snake missed get others."""
    yield from ground.warps
    free = set(range(len(ground.near))).difference(*ground.warps)
    while free:
        yield from _cut(ground, _snake(ground.net, free, dice), dice)


def lay(ground: Ground, dice: Dice) -> Task[Cover | None]:
    """A cover with no flawed path, or None if this try found none."""
    cover = Cover(ground, [*_pieces(ground, dice)])
    for _ in range(_MENDS_A_NODE * len(ground.near)):
        yield None
        flawed = [index for index, path in enumerate(cover.paths) if ground.is_flawed(path)]
        if not flawed:
            return cover
        index = dice.pick(flawed)
        # A move that leaves a stub behind only shifts the flaw, but the next place may suit it better.
        moves = [*cover.take_overs(index)] or [*cover.take_overs(index, least=1)]
        if not moves or not dice.below(8):
            node = dice.pick(ground.net.neighbours[dice.pick(cover.paths[index])])
            moves += cover.take_overs(cover.owner(node), least=1)
            moves += cover.splits(cover.owner(node), least=1)
        cover = dice.pick(moves or [cover])
    return None
