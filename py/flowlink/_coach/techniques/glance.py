"""Moves that need no supposing: an end or a square has no choice, and so on along the pipe."""

from collections.abc import Iterable, Iterator
from math import inf

from flowlink._coach.propagation.position import NO_PAIR, TOUCH, Position, members
from flowlink._coach.table import Technique
from flowlink._coach.techniques.ground import along, distances, ground_of, joined, open_ways
from flowlink._coach.techniques.plans import Inference, Plan

_MOST_SPOTS = 4  # places at which one move uses its idea
_MOST_KNOCK_ONS = 3  # other ends that a move leaves one way, and draws
_SLIGHT = 4  # links: a move with fewer is hardly worth a hint by itself


def u_turns(position: Position, node: int) -> list[int]:
    """The neighbours that a node can't go to only because a pipe would then run alongside itself."""
    return [to for link, to in position.obstacles(node) if position.reason(link, node, to) == TOUCH]


def forced(position: Position, node: int) -> Inference | None:
    """What a node must do, if it has no choice."""
    if not (links := position.forced(node)):
        return None
    if position.need[node] != position.free[node] or u_turns(position, node):
        technique = Technique.NO_U_TURN
    elif position.need[node] == 1:
        technique = Technique.FORCED_RUN
    else:
        technique = Technique.BRIDGE if ground_of(position).is_bridge(node) else Technique.CORNER
    return Inference(technique, node, tuple(links))


def onward(position: Position, end: int) -> Inference | None:
    """The easiest forced move that gives an end its link: its own, or a neighbour's."""
    found = [own] if (own := forced(position, end)) else []
    for link, other in open_ways(position, end):
        if (theirs := forced(position, other)) and link in theirs.links:
            found.append(theirs)
    return min(found, key=lambda inference: inference.technique, default=None)


def advance(position: Position, end: int, inference: Inference) -> int:
    """Make an inference that gives an end its link, and return where that pipe ends now."""
    behind = joined(position, end)
    inference.apply(position)
    return along(position, end, *behind)[-1]


def run_on(position: Position, end: int, hardest: Technique) -> tuple[list[Inference], int]:
    """Lengthen a pipe for as long as it is forced. Returns the inferences, and its new end."""
    made = []
    while position.need[end] and (inference := onward(position, end)) and inference.technique <= hardest:
        made.append(inference)
        end = advance(position, end, inference)
    return made, end


def inside(position: Position, node: int) -> int | None:
    """The node inside the bend that a pipe makes at this one, if it does bend round one."""
    arms, near = joined(position, node), ground_of(position).near
    if len(arms) < 2:
        return None
    return next(members(near[arms[0]] & near[arms[1]] & ~(1 << node)), None)


def _runs(position: Position, start: int) -> Iterator[Plan]:
    """An end's forced stretch, as far as each technique takes it."""
    if not onward(position, start):
        return
    trial, end, made = position.scratch(), start, list[Inference]()
    for technique in (Technique.FORCED_RUN, Technique.FOLLOW_NEIGHBOUR, Technique.NO_U_TURN):
        more, end = run_on(trial, end, technique)
        if more:
            made += more
            only_bridges = max(one.technique for one in made) == Technique.BRIDGE and all(
                one.technique != Technique.CORNER for one in made
            )
            yield Plan(Technique.BRIDGE if only_bridges else technique, (start,), tuple(made))


def _nests(position: Position, first: Inference) -> Iterator[Plan]:
    """A square that has no choice; then the same with the bends that must lie inside it."""
    yield Plan(first.technique, (first.node,), (first,))
    trial, made = position.scratch(), [first]
    first.apply(trial)
    while 2 * len(made) + 2 <= _most_links(position) and (inner := inside(trial, made[-1].node)) is not None:
        if not (trial.need[inner] == 2 and u_turns(trial, inner) and (bend := forced(trial, inner))):
            break
        made.append(bend)
        bend.apply(trial)
    if made[1:]:
        yield Plan(Technique.NO_U_TURN, (first.node,), tuple(made))


def _most_links(position: Position) -> int:
    """A move that draws several pipes gives away less than an average one."""
    return len(position.need) // len(position.board.pairs) - 1 if position.fill else 0


def at_a_glance(position: Position, nodes: Iterable[int]) -> Iterator[Plan]:
    """The moves of this kind that start at some nodes."""
    for node in nodes:
        if position.need[node] == 1:
            yield from _runs(position, node)
        elif position.need[node] and (square := forced(position, node)):
            yield from _nests(position, square)


def _goes_on(position: Position, plan: Plan, other: Plan) -> bool:
    """Whether another move is the same idea again: one more end that must not turn back on itself."""
    from_ends = position.need[plan.starts[0]] == 1 == len(other.inferences[0].links)
    return (
        plan.technique == other.technique == Technique.NO_U_TURN
        and from_ends
        and len(plan.starts) < _MOST_SPOTS
    )


def _longest(plans: Iterable[Plan], room: int) -> Plan | None:
    return max(
        (plan for plan in plans if len(plan.links) <= room), key=lambda plan: len(plan.links), default=None
    )


def _with(plan: Plan, more: Plan, trial: Position) -> Plan:
    more.apply(trial)
    return Plan(plan.technique, plan.starts + more.starts, plan.inferences + more.inferences)


def gathered(position: Position, plan: Plan, others: list[Plan]) -> Plan:
    """A corner or a slight forced run, with the nearest like it: one look settles them all."""
    if plan.technique not in (Technique.FORCED_RUN, Technique.CORNER):
        return plan
    trial, away = position.scratch(), distances(position, [plan.starts[0]])
    plan.apply(trial)
    alike = (other.starts[0] for other in others if other.technique == plan.technique)
    for start in sorted(alike, key=lambda start: away.get(start, inf)):
        if len(plan.starts) == _MOST_SPOTS or (
            plan.technique != Technique.CORNER and len(plan.links) > _SLIGHT
        ):
            break
        if trial.need[start] == position.need[start]:
            found = (one for one in at_a_glance(trial, [start]) if one.technique == plan.technique)
            if more := _longest(found, _most_links(position) - len(plan.links)):
                plan = _with(plan, more, trial)
    return plan


def rippled(position: Position, plan: Plan) -> Plan:
    """A move with what it sets off: the same idea next door, and ends that it leaves only one way."""
    trial, knock_ons = position.scratch(), 0
    plan.apply(trial)
    while True:
        nearby = list(at_a_glance(trial, dict.fromkeys(trial.changed)))
        found = [one for one in nearby if _goes_on(position, plan, one)]
        if knock_ons < _MOST_KNOCK_ONS:
            found += [one._replace(starts=()) for one in nearby if one.technique == Technique.FORCED_RUN]
        if not (more := _longest(found, _most_links(position) - len(plan.links))):
            return plan
        knock_ons += not more.starts
        plan = _with(plan, more, trial)


def has_colour(position: Position, plan: Plan) -> bool:
    """Whether a move lengthens a pipe of a known colour."""
    return any(position.pair[node] != NO_PAIR for link in plan.links for node in position.links[link])
