"""What can be wrong with a position as a whole: a pair cut off, a sealed region, a chokepoint, parity.

A *region* is a connected set of nodes that still need links and belong to no pair yet. What is left of a
pair's path runs from one head through a single region to the other head, or straight across if they touch.
"""

from typing import NamedTuple

from flowlink._coach.propagation.position import NO_PAIR, Position, members
from flowlink._coach.table import Technique

Explored = tuple[list[int], list[tuple[int, int]]]


class Fault(NamedTuple):
    """Why a position has no solution."""

    technique: Technique
    node: int  # where it shows
    area: int = 0  # a bitmask: the squares that are sealed, miscounted, or on one side of a cut
    pairs: tuple[int, ...] = ()
    nodes: tuple[int, ...] = ()  # in order: a diagonal, a gap, or the four ends that alternate
    rim: tuple[tuple[int, int, int], ...] = ()  # the turns (from, at, to) of a walk with a hand on the wall
    odd: bool = False  # a sealed area holds an odd number of ends


class _Gap(NamedTuple):
    """An unjoined pair, and the nodes that each of its heads can step to."""

    pair: int
    head: int
    first: int
    second: int
    adjacent: bool


def dead_end(position: Position) -> Fault | None:
    """The fault that shows at a single node."""
    return None if position.stuck is None else Fault(Technique.DEAD_END, position.stuck)


def survey(position: Position, explored: Explored | None = None) -> Fault | None:
    """The plainest fault of a position, if it has one that shows. A caller may have `explored` it already."""
    if fault := dead_end(position):
        return fault
    regions, pockets = explored or explore(position)
    gaps = []
    served = 0
    for gap in _gaps(position):
        usable = sum(region for region in regions if region & gap.first and region & gap.second)
        if not usable and not gap.adjacent:
            sides = (sum(region for region in regions if region & exits) for exits in (gap.first, gap.second))
            return Fault(Technique.CUT_OFF, gap.head, min(sides, key=int.bit_count), (gap.pair,))
        gaps.append(gap._replace(first=gap.first & usable, second=gap.second & usable))
        served |= usable
    return (
        _sealed(position, regions, served, gaps)
        or _choked(position, pockets, gaps)
        or (_unbalanced(position) if position.fill else None)
    )


def _gaps(position: Position) -> list[_Gap]:
    state, around, need = position.state, position.around, position.need
    gaps = []
    for head, pair in enumerate(position.pair):
        if pair != NO_PAIR and need[head] and head < (mate := position.mate[head]):
            first, second = (
                sum(1 << to for link, to in around[end] if not state[link]) for end in (head, mate)
            )
            gaps.append(_Gap(pair, head, first, second, bool(first >> mate & 1)))
    return gaps


def explore(position: Position) -> Explored:
    """The regions, and each (gate, pocket): a part of a region that meets the rest at one node only.

    This is Tarjan's search for cut vertices, with a piece of path counted as a link between its ends.
    """
    state, mate, pair, around = position.state, position.mate, position.pair, position.around
    ways = {
        node: [to for link, to in around[node] if not state[link] and pair[to] == NO_PAIR]
        for node, need in enumerate(position.need)
        if need and pair[node] == NO_PAIR
    }
    order = [0] * len(mate)
    low = order[:]
    regions, pockets = [], []
    clock = seen = 0
    for root in ways:
        if order[root]:
            continue
        order[root] = low[root] = clock = clock + 1
        stack = [(root, iter([mate[root], *ways[root]]), seen)]
        seen |= 1 << root
        while stack:
            node, rest, before = stack[-1]
            for to in rest:
                if not order[to]:
                    order[to] = low[to] = clock = clock + 1
                    stack.append((to, iter([mate[to], *ways[to]]), seen))
                    seen |= 1 << to
                    break
                if order[to] < low[node]:
                    low[node] = order[to]
            else:
                stack.pop()
                if not stack:
                    regions.append(seen ^ before)
                elif low[node] >= order[parent := stack[-1][0]]:
                    pockets.append((parent, seen ^ before))
                elif low[node] < low[parent]:
                    low[parent] = low[node]
    return regions, pockets


def _must_be_entered(position: Position, area: int) -> bool:
    return position.fill or any(position.need[node] == 1 for node in members(area))


def _sealed(position: Position, regions: list[int], served: int, gaps: list[_Gap]) -> Fault | None:
    """A region that no pair can pass through, or two that only the same pair can."""
    claimed: dict[int, int] = {}
    for region in sorted(regions, key=int.bit_count):
        if not _must_be_entered(position, region):
            continue
        node = next(members(region))
        if not region & served:
            return Fault(Technique.SEALED_AREA, node, region)
        users = [gap.pair for gap in gaps if gap.first & region]
        if len(users) == 1:
            if users[0] in claimed:
                return Fault(Technique.SEALED_AREA, node, region | claimed[users[0]], (users[0],))
            claimed[users[0]] = region
    return None


def _choked(position: Position, pockets: list[tuple[int, int]], gaps: list[_Gap]) -> Fault | None:
    """A gate that two pairs must both pass, or a pocket that a path could enter but never leave."""
    exits = 0
    for gap in gaps:
        exits |= gap.first | gap.second
    apart = [gap for gap in gaps if not gap.adjacent]
    claimed: dict[int, int] = {}
    for gate, pocket in pockets:
        if not pocket & exits and _must_be_entered(position, pocket):
            return Fault(Technique.SEALED_AREA, gate, pocket)
        outside = ~(pocket | 1 << gate)
        for pair, _, first, second, _ in apart:
            crosses = not (first & outside or second & pocket) or not (second & outside or first & pocket)
            if crosses and claimed.setdefault(gate, pair) != pair:
                return Fault(Technique.CHOKEPOINT, gate, 1 << gate, (claimed[gate], pair))
    return None


def _unbalanced(position: Position) -> Fault | None:
    """The smallest set of nodes joined by open links whose needs cannot be paired off.

    Each link serves two nodes, so the needs must be even and, if the set has two shades, equal on both.
    """
    state, need, around = position.state, position.need, position.around
    shade = [0] * len(need)
    faults = []
    for root, wanted in enumerate(need):
        if not wanted or shade[root]:
            continue
        shade[root], surplus, shaded = 1, 0, True
        reached = [root]
        for node in reached:
            here = shade[node]
            surplus += here * need[node]
            for link, to in around[node]:
                if not state[link]:
                    if not shade[to]:
                        shade[to] = -here
                        reached.append(to)
                    elif shade[to] == here:
                        shaded = False
        if surplus % 2 or (shaded and surplus):
            area = sum(1 << node for node in reached)
            technique = Technique.SEALED_AREA if surplus % 2 else Technique.CHESSBOARD
            faults.append(Fault(technique, root, area, odd=bool(surplus % 2)))
    return min(faults, key=lambda fault: fault.area.bit_count(), default=None)
