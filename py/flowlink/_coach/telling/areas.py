"""What lies in and round the area of a fault."""

from collections.abc import Collection, Iterable

from flowlink._coach.propagation.faults import Fault
from flowlink._coach.propagation.position import NO_PAIR, Position, members
from flowlink._coach.table import Technique
from flowlink._coach.techniques.ground import along, onward_from, open_ways, spread


def odd_ends(trial: Position, fault: Fault) -> list[int]:
    """The ends in a sealed area, if the fault is that their number is odd."""
    ends = [node for node in members(fault.area) if trial.need[node] == 1]
    return ends if fault.odd else []


def entrances(trial: Position, area: int) -> list[tuple[int, int]]:
    """The open ways (from, to) by which the ends of pairs can enter an area."""
    return [(head, to) for head in trial.heads() for _, to in open_ways(trial, head) if area >> to & 1]


def is_pocket(fault: Fault) -> bool:
    """Whether a sealed area has one opening, which is the fault's node."""
    return fault.technique == Technique.SEALED_AREA and not fault.area >> fault.node & 1


def bystanders(trial: Position, fault: Fault) -> list[tuple[int, int]]:
    """The open ways from ends into a pocket with one opening. None leads on to its own other end."""
    return entrances(trial, fault.area) if is_pocket(fault) else []


def shades(trial: Position, fault: Fault) -> tuple[list[int], list[int]]:
    """A miscounted area's light nodes and its dark ones."""
    routes = spread([fault.node], lambda node: (to for _, to in open_ways(trial, node)))
    light = [node for node, route in routes.items() if len(route) % 2]
    return light, [node for node in routes if node not in light]


def with_pieces(trial: Position, area: int) -> set[int]:
    """An area's nodes, and the loose pieces that end in it."""
    return {node for end in members(area) for node in along(trial, end)}


def ends_of(trial: Position, pair: int) -> list[int]:
    return [head for head in trial.heads() if trial.pair[head] == pair]


def shut_in(trial: Position, pair: int, gap: Collection[int] = ()) -> set[int]:
    """The end of a pair that can reach less without entering a gap, and what it can reach."""

    def reach(head: int) -> set[int]:
        def ways(node: int) -> Iterable[int]:
            onward = onward_from(trial, head, node)
            return (to for to in onward if to not in gap and trial.pair[to] == NO_PAIR)

        return set(spread([head], ways))

    return min(map(reach, ends_of(trial, pair)), key=len)


def route_of(trial: Position, pair: int, avoiding: Collection[int] = ()) -> list[int]:
    """A short way for a pair, if it has one. It runs the whole length of any piece that it enters."""
    start, goal = ends_of(trial, pair)

    def ways(node: int) -> Iterable[int]:
        entered = (to for _, to in open_ways(trial, node) if to == goal or trial.pair[to] == NO_PAIR)
        return (to if to == goal else trial.mate[to] for to in entered if to not in avoiding)

    exits = spread([start], ways).get(goal)
    if not exits:
        return []
    return [start, *(node for end in exits[1:-1] for node in along(trial, end)[::-1]), goal]


def ways_round(trial: Position, pair: int, other: int) -> list[list[int]]:
    """Routes for a pair that must cross another: one that shuts in each end of that, if both are found.

    They keep a step away from those ends where they can, so that there is an area to show.
    """
    one, two = ({to for _, to in open_ways(trial, end)} for end in ends_of(trial, other))

    def roomy(taken: Collection[int]) -> list[int]:
        routes = (route_of(trial, pair, {*taken, *room}) for room in (one | two, one, two, ()))
        return next(filter(None, routes), [])

    def shut_end(route: list[int]) -> set[int]:
        return shut_in(trial, other, route).intersection(ends_of(trial, other))

    if not (first := roomy(())):
        return []
    second = roomy({*first[1:-1], *shut_in(trial, other, first)})
    return [first, second] if second and shut_end(second) != shut_end(first) else [first]
