"""Walks with one hand on the rim of the open area: hugging the wall, and ends that alternate round it."""

from collections.abc import Iterator
from itertools import combinations, groupby

from flowlink._coach.propagation.faults import Explored, Fault, explore, survey
from flowlink._coach.propagation.position import NO_PAIR, ON, Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.ground import ground_of, open_ways
from flowlink._coach.techniques.plans import Inference, Plan

# (from, at, to): the wall is on the sides met going clockwise from `from` to `to`
Turn = tuple[int, int, int]
Dart = tuple[int, int]  # (from, to)


def walls_of(position: Position, turn: Turn) -> list[int]:
    """The numbers of the sides that a hand slides along in one turn."""
    before, node, after = turn
    ground = ground_of(position)
    if ground.is_bridge(node):
        return []
    count, first = len(ground.sides(node)), ground.side_number(node, before)
    sweep = (ground.side_number(node, after) - first) % count or count
    return [(first + step) % count for step in range(1, sweep)]


def _hugged(position: Position, head: int, first: int, hand: int) -> Plan | None:
    """The walk from a head with one hand (1 or -1) on the wall, if it comes straight to the other head."""
    ground, need, state = ground_of(position), position.need, position.state
    links, turns = list[int](), list[Turn]()
    before, node = head, first
    link = next(link for link, to in position.around[head] if to == first)
    while True:
        if state[link] != ON:
            if state[link] or link in links:
                return None
            links.append(link)
        if need[node] and position.pair[node] != NO_PAIR:
            break
        wheel = ground.wheels[node][::hand]
        at = wheel.index((link, before)) + 1
        link, after = next(way for way in wheel[at:] + wheel[:at] if need[way[1]] or state[way[0]] == ON)
        if after == before:
            return None
        turns.append((before, node, after) if hand > 0 else (after, node, before))
        before, node = node, after
    if node != position.mate[head] or not any(walls_of(position, turn) for turn in turns):
        return None
    trial = position.copy()
    trial.take(links)
    if any(trial.state[link] != ON for link in links) or survey(trial):
        return None
    walk = Inference(Technique.HUG_THE_WALL, head, tuple(links))
    return Plan(walk.technique, (head, node), (walk,), tuple(turns))


def hugs(position: Position) -> Iterator[Plan]:
    """A rule of thumb, and no proof: each pair that has exactly one clear way along a wall takes it."""
    for head in position.heads():
        if head < position.mate[head]:
            walks = (
                _hugged(position, head, to, hand) for _, to in open_ways(position, head) for hand in (1, -1)
            )
            found = {frozenset(plan.links): plan for plan in walks if plan}
            if len(found) == 1:
                yield from found.values()


def _face(position: Position, start: Dart) -> list[Dart]:
    """The steps round a face of the open area. A head is touched and left; a loose piece is followed."""
    turnings, state, need, pair = ground_of(position).turnings, position.state, position.need, position.pair
    darts, dart = [], start
    while True:
        darts.append(dart)
        before, node = dart
        if pair[node] != NO_PAIR and need[node]:
            dart = node, before
        else:
            for link, onward in turnings[node][before]:
                if state[link] <= ON:
                    dart = onward
                    break
        if dart == start:
            return darts


def _is_flat(position: Position, start: Dart) -> bool:
    """Whether the open area at a dart is drawn without crossings, by Euler's formula.

    Bridges and warps can spoil that. Each link to a head counts as a link to a node of its own.
    """
    heads = set(position.heads())
    seen: set[Dart] = set()
    waiting, faces = [start], 0
    while waiting:
        if (dart := waiting.pop()) not in seen:
            face = _face(position, dart)
            faces += 1
            seen.update(face)
            waiting += [(b, a) for a, b in face]
    nodes = len({to for _, to in seen if to not in heads}) + sum(to in heads for _, to in seen)
    return nodes - len(seen) // 2 + faces == 2


def _exits(position: Position, regions: list[int]) -> dict[int, list[Dart]]:
    """For each head that is not next to its mate, the ways out into a region that the mate can enter too."""
    ways = {head: [to for _, to in open_ways(position, head)] for head in position.heads()}
    found = {}
    for head, own in ways.items():
        if (mate := position.mate[head]) not in own:
            shared = sum(region for region in regions if any(region >> to & 1 for to in ways[mate]))
            found[head] = [(head, to) for to in own if shared >> to & 1]
    return found


def crossing(position: Position, explored: Explored | None = None) -> Fault | None:
    """Two pairs whose four ends alternate round one face of the open area."""
    regions, _ = explored or explore(position)
    exits, mate = _exits(position, regions), position.mate
    seen: set[Dart] = set()
    for start in (dart for darts in exits.values() for dart in darts):
        if start in seen:
            continue
        seen.update(face := _face(position, start))
        if len(order := [a for a, _ in face if a in exits]) < 4:
            continue
        darts = set(face)
        here = {head for head in order if exits[head] and darts.issuperset(exits[head])}
        for a, b in combinations(sorted(head for head in here if head < mate[head] in here), 2):
            four = [head for head, _ in groupby(h for h in order if h in (a, b, mate[a], mate[b]))]
            four = four[:-1] if four[0] == four[-1] else four
            if len(four) == 4 and four[2] == mate[four[0]] and _is_flat(position, start):
                turns = [(u, v, w) for (u, v), (_, w) in zip(face, [*face[1:], start], strict=True)]
                rim = tuple(turn for turn in turns if position.pair[turn[1]] == NO_PAIR)
                pairs = (position.pair[four[0]], position.pair[four[1]])
                return Fault(Technique.WHICH_WAY_ROUND, four[0], pairs=pairs, nodes=tuple(four), rim=rim)
    return None
