"""The steps that show a fault: of a supposition, or of a board as it is drawn."""

from collections.abc import Collection, Sequence

from flowlink._coach.propagation.faults import Fault
from flowlink._coach.propagation.position import FULL, MEET, Position, members
from flowlink._coach.table import Technique
from flowlink._coach.techniques.ground import open_ways
from flowlink._coach.techniques.rims import walls_of
from flowlink._coach.telling.areas import (
    ends_of,
    entrances,
    is_pocket,
    odd_ends,
    route_of,
    shades,
    shut_in,
    ways_round,
    with_pieces,
)
from flowlink._coach.telling.marks import Mark
from flowlink._coach.telling.premises import premises_of, tell_premises, tell_shut
from flowlink._coach.telling.story import Story
from flowlink._words import Message, sentences


def _rings(story: Story, trial: Position, pair: int) -> list[Mark]:
    return [story.pen.ring(trial, end, "ends") for end in ends_of(trial, pair)]


def _route(story: Story, nodes: Sequence[int], pair: int) -> list[Mark]:
    return [story.pen.stretch("line", "route", nodes, pair)] if nodes else []


def _reach(story: Story, inside: Collection[int]) -> list[Mark]:
    """Shading for what an end can reach. If that is only itself, its dot would hide it."""
    return [story.pen.area(sorted(inside), "fault", "reach")] if len(inside) > 1 else []


def _leaks(story: Story, trial: Position, nodes: Collection[int], *beside: Mark) -> list[Mark]:
    """Say why the ways out of some nodes that look open are not. Returns their crosses."""
    ways = [
        (link, node)
        for node in sorted(nodes)
        for link, other in trial.obstacles(node)
        if other not in nodes and trial.reason(link, node, other) not in (FULL, MEET)
    ]
    return tell_premises(story, premises_of(story, trial, ways), *beside)


def _dead_end(story: Story, trial: Position, fault: Fault) -> None:
    pen, node = story.pen, fault.node
    premises, marks = tell_shut(story, trial, node)
    ways = [pen.way(node, to) for _, to in open_ways(trial, node)]
    if trial.need[node] == 2:
        text = Message("step-stranded", unit=story.voice.unit, count=len(ways))
    else:
        text = Message("step-trapped", end=story.voice.ringed(trial, node))
    if fault.technique == Technique.DIAGONAL:
        story.say(
            sentences(*premises, text, Message("step-no-dot")), *marks, *ways, *pen.missing_dot(fault.nodes)
        )
    else:
        story.say(sentences(*premises, text), *marks, *ways, pen.fault(node))


def _cut_off(story: Story, trial: Position, fault: Fault) -> None:
    pen, pair = story.pen, fault.pairs[0]
    rings, inside, name = _rings(story, trial, pair), shut_in(trial, pair), story.voice.pair(pair)
    story.say(Message("step-must-join", pair=name), *rings)
    bars = _leaks(story, trial, inside, *rings)
    reach = _reach(story, inside)
    text = Message("step-cut-off" if reach else "step-walled-in", pair=name)
    story.say(text, *rings, *bars, *reach, *pen.fence(inside))


def _closed(story: Story, trial: Position, nodes: set[int], gate: int | None = None) -> list[Mark]:
    """Introduce an area that has to be used, and return its marks."""
    pen = story.pen
    area = pen.area(sorted(nodes), "fault", "area")
    story.say(Message("step-area" if trial.fill else "step-area-with-piece"), area)
    gates = [(node, to) for node in nodes for _, to in open_ways(trial, node) if to not in nodes]
    gates += [(node, gate) for node in nodes if gate is not None]
    return [area, *_leaks(story, trial, nodes), *pen.fence(nodes, gates)]


def _sealed(story: Story, trial: Position, fault: Fault) -> None:
    pen, voice = story.pen, story.voice
    if ends := odd_ends(trial, fault):
        marks = _closed(story, trial, set(members(fault.area)))
        story.say(Message("step-odd", count=len(ends)), *marks, *pen.numbers(ends, "counted"))
        return
    gate = fault.node if is_pocket(fault) else None
    marks = _closed(story, trial, with_pieces(trial, fault.area) - {gate}, gate)
    heads = list(dict.fromkeys(head for head, _ in entrances(trial, fault.area)))
    rings = [pen.ring(trial, head, "entrant") for head in heads]
    names = voice.pairs(trial.pair[head] for head in heads)
    if fault.pairs:
        story.say(Message("step-sealed-twice", pair=voice.pair(fault.pairs[0])), *marks, *rings)
    elif gate is None:
        text = Message("step-no-exit", pairs=names) if heads else Message("step-no-entry")
        story.say(text, *marks, *rings)
    else:
        if heads:
            story.say(Message("step-bystanders", pairs=names), *marks, *rings)
        story.say(Message("step-pocket", unit=voice.unit), *marks, pen.area([gate], "focus", "opening"))


def _crowded(story: Story, trial: Position, fault: Fault) -> None:
    pen, voice, gap = story.pen, story.voice, fault.nodes or (fault.node,)
    pairs = fault.pairs[: len(gap) + 1]
    squares, routes = pen.area(gap, "focus", "gap"), []
    story.say(Message("step-gap", count=len(gap), unit=voice.unit), squares)
    for pair in pairs:
        rings, inside = _rings(story, trial, pair), shut_in(trial, pair, gap)
        bars = _leaks(story, trial, inside | set(gap), squares)
        gates = [(node, to) for node in inside for to in gap]
        reach = _reach(story, inside)
        text = Message("step-needs-gap" if reach else "step-only-gap", pair=voice.pair(pair))
        story.say(text, squares, *rings, *bars, *reach, *pen.fence(inside, gates))
        routes += rings + _route(story, route_of(trial, pair), pair)
    text = Message("step-overfull", pairs=voice.pairs(pairs))
    story.say(text, squares, *routes, pen.fault(gap[0]))


def _barrier(story: Story, trial: Position, fault: Fault, rings: list[Mark]) -> list[Mark]:
    """Introduce the line that four ends stand on, with all that it is made of. Returns its marks."""
    pen, edge = story.pen, story.pen.edge(trial, fault.rim)
    shut = {
        link: node
        for before, node, after in fault.rim
        for link, other in trial.obstacles(node)
        if trial.need[node] and pen.ground.side_number(node, other) in walls_of(trial, (before, node, after))
    }
    bars = tell_premises(story, premises_of(story, trial, shut.items()), *rings)
    has_pieces = any(not trial.need[node] for _, node, _ in fault.rim)
    said = {"step-barrier": True, "step-barrier-crosses": bars, "step-barrier-pieces": has_pieces}
    story.say(sentences(*(Message(id) for id, applies in said.items() if applies)), *rings, *bars, *edge)
    return edge


def _crossing(story: Story, trial: Position, fault: Fault) -> None:
    pen, (first, second) = story.pen, fault.pairs
    names = {"first": story.voice.pair(first), "second": story.voice.pair(second)}
    rings = _rings(story, trial, first) + _rings(story, trial, second)
    story.say(Message("step-must-both-join", **names), *rings)
    marks = [*_barrier(story, trial, fault, rings), *pen.order(trial, fault.nodes)]
    story.say(Message("step-alternate", **names), *marks)
    shown: list[Mark] = []
    for route in ways_round(trial, first, second):
        inside = shut_in(trial, second, route)
        end = next(end for end in fault.nodes[1::2] if end in inside)
        tried = Message("step-route-other" if shown else "step-route", first=names["first"])
        shown = [*_route(story, route, first), *_reach(story, inside)]
        fate = "step-route-shuts-in" if len(inside) > 1 else "step-route-blocks"
        number = fault.nodes.index(end) + 1
        story.say(sentences(tried, Message(fate, number=number, other=6 - number)), *marks, *shown)
    story.say(Message("step-would-cross", **names), *marks, *shown)


def _miscounted(story: Story, trial: Position, fault: Fault) -> None:
    pen, unit, (light, dark) = story.pen, story.voice.unit, shades(trial, fault)
    _, *marks = _closed(story, trial, {*light, *dark})
    marks += [pen.area(light, "light", "light"), pen.area(dark, "dark", "dark")]
    story.say(Message("step-shades", unit=unit), *marks)
    ends = [pen.ring(trial, node, "half") for node in light + dark if trial.need[node] == 1]
    counts = [sum(trial.need[node] for node in nodes) / 2 for nodes in (light, dark)]
    story.say(Message("step-miscounted", light=counts[0], dark=counts[1]), *marks, *ends)


_TELLERS = {
    Technique.DEAD_END: _dead_end,
    Technique.DIAGONAL: _dead_end,
    Technique.CUT_OFF: _cut_off,
    Technique.SEALED_AREA: _sealed,
    Technique.CHOKEPOINT: _crowded,
    Technique.NARROW_GAP: _crowded,
    Technique.WHICH_WAY_ROUND: _crossing,
    Technique.CHESSBOARD: _miscounted,
}


def tell_fault(story: Story, trial: Position, fault: Fault) -> None:
    """Why a position has no solution, in the present tense."""
    _TELLERS[fault.technique](story, trial, fault)
