"""Counting a gap: each pipe that must get through needs one of its squares."""

from collections import defaultdict
from itertools import combinations, takewhile

from flowlink._coach.propagation.faults import Fault
from flowlink._coach.propagation.position import NO_PAIR, ON, Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.ground import colours, ground_of, mask, open_ways

_WIDEST = 5  # squares: nobody counts a wider gap at a glance


class _Flood:
    """Spreads through the nodes that have no colour yet, all at once, as bitmasks."""

    def __init__(self, position: Position) -> None:
        self.free = free = mask(node for node, pair in enumerate(colours(position)) if pair == NO_PAIR)
        by_distance: dict[int, int] = defaultdict(int)
        for (u, v), state in zip(position.links, position.state, strict=True):
            if state <= ON and free >> u & free >> v & 1:
                by_distance[v - u] |= 1 << u
        self._shifts = list(by_distance.items())

    def reach(self, start: int, gap: int) -> int:
        """The nodes that some can get to without entering the gap."""
        reached, before = start & ~gap, 0
        while reached != before:
            before = reached
            for distance, lower in self._shifts:
                reached = (reached | (reached & lower) << distance | reached >> distance & lower) & ~gap
        return reached


def overfull(position: Position, narrowed: list[int]) -> Fault | None:
    """A gap of one or two straight lines, from one of the `narrowed` nodes, that too many pairs must pass.

    Any set of nodes would be sound. These are the ones that a player can see.
    """
    ground, flood = ground_of(position), _Flood(position)
    exits = {head: mask(to for _, to in open_ways(position, head)) for head in position.heads()}
    apart = [
        head for head in exits if head < position.mate[head] and not exits[head] >> position.mate[head] & 1
    ]
    widest = min(_WIDEST, len(apart) - 1)
    gaps = []
    for node in narrowed:
        lines = (list(takewhile(lambda n: flood.free >> n & 1, ray)) for ray in ground.rays(node, widest + 1))
        rays = [ray for ray in lines if 0 < len(ray) <= widest]
        gaps += rays + [a[::-1] + b for a, b in combinations(rays, 2) if len(a + b) <= widest]
    for gap in sorted(gaps, key=len):
        shut, sides, through = mask(gap), list[int](), []
        for head in apart:
            start = exits[head] & ~shut
            reached = sum(side for side in sides if side & start)
            while rest := start & ~reached:
                sides.append(flood.reach(rest & -rest, shut))
                reached |= sides[-1]
            if not reached & exits[position.mate[head]]:
                through.append(position.pair[head])
        if len(through) > len(gap):
            technique = Technique.NARROW_GAP if gap[1:] else Technique.CHOKEPOINT
            return Fault(technique, gap[0], shut, tuple(through), tuple(gap))
    return None
