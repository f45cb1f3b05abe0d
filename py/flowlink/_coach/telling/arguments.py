"""The steps of a plan: what is forced, what is supposed, and what is left."""

from collections import deque
from collections.abc import Sequence

from flowlink._coach.propagation.position import MEET, ON, TRIED, Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.either import lacks_a_dot
from flowlink._coach.techniques.glance import forced, inside
from flowlink._coach.techniques.ground import along, colour_of, open_ways, strokes
from flowlink._coach.techniques.plans import Case, Inference, Plan
from flowlink._coach.telling.endings import tell_fault
from flowlink._coach.telling.marks import Mark
from flowlink._coach.telling.premises import (
    KINDS,
    clash_of,
    is_inside_a_bend,
    premises_of,
    shut_ways,
    tell_shut,
)
from flowlink._coach.telling.story import Step, Story
from flowlink._words import Message, sentences

_OF_A_DIAGONAL = ("supposed", "forced", "diagonal", "no-dot")  # names of marks


def _make(story: Story, trial: Position, node: int) -> list[int]:
    """Make and draw a node's forced move. Returns its links."""
    inference = forced(trial, node)
    assert inference
    inference.apply(trial)
    story.draw(trial, inference.links, node, inference.technique.label)
    return list(inference.links)


def _bars(story: Story, trial: Position, node: int) -> list[Mark]:
    return [story.pen.bar(node, other) for _, other in trial.obstacles(node)]


def _has_one_way(trial: Position, node: int) -> bool:
    """Whether an end is forced by nothing subtler than other colours."""
    return trial.need[node] == 1 == trial.free[node] and trial.reasons(node) <= {MEET}


def _must_nest(trial: Position, node: int) -> bool:
    """Whether a square has two sides left only because it lies inside a bend."""
    arms = [to for _, to in trial.obstacles(node)]
    is_forced = trial.need[node] == 2 == trial.free[node]
    return is_forced and bool(arms) and all(is_inside_a_bend(trial, node, arm) for arm in arms)


def _no_choice(story: Story, trial: Position, node: int) -> Message:
    if trial.need[node] == 1:
        return Message("step-one-way", end=story.voice.ringed(trial, node))
    if story.pen.ground.is_bridge(node):
        return Message("coach-bridge")
    return Message("step-two-sides", unit=story.voice.unit)


def _tell_forced(story: Story, trial: Position, waiting: deque[int], *, brisk: bool = False) -> list[int]:
    """The forced move of the first node, with those that only go on as it does. Returns the last one's links.

    If `brisk`, a lone premise may share its step.
    """
    pen, node = story.pen, waiting.popleft()
    if trial.need[node] != trial.free[node]:
        marks = [pen.ring(trial, end, "ends") for end in (node, trial.mate[node])]
        text, links = (
            Message("step-touch", pair=story.voice.pair(trial.pair[node])),
            _make(story, trial, node),
        )
        story.say(text, *marks)
        return links
    forces, runs_on = _no_choice(story, trial, node), _has_one_way(trial, node)
    premises, marks = tell_shut(story, trial, node, brisk=brisk)
    said, behind, links = [*premises, forces], node, _make(story, trial, node)
    while runs_on and waiting and _has_one_way(trial, waiting[0]):
        if waiting[0] != along(trial, trial.across(links[0], behind), behind)[-1]:
            break
        marks += _bars(story, trial, behind := waiting.popleft())
        links = _make(story, trial, behind)
    if behind != node:
        said.append(Message("step-runs-on" if len(marks) == 1 or premises else "step-runs-on-past"))
    story.say(sentences(*said), *marks)
    return links


def _tell_nest(story: Story, trial: Position, bend: int, waiting: deque[int]) -> list[int]:
    """The bends that must lie inside one that was just explained. Returns the last one's links, if any."""
    line, marks, links = [bend], [], list[int]()
    while waiting and waiting[0] == inside(trial, line[-1]) and _must_nest(trial, waiting[0]):
        line.append(waiting.popleft())
        marks += [story.pen.spot(trial, line[-1]), *_bars(story, trial, line[-1])]
        links = _make(story, trial, line[-1])
    if links:
        story.say(Message("step-nest", count=len(line) - 1, unit=story.voice.unit), *marks)
    return links


def _tell_chain(story: Story, trial: Position, nodes: Sequence[int], *, brisk: bool = False) -> list[int]:
    """Forced moves in turn. Returns the last one's links."""
    waiting, links = deque(nodes), list[int]()
    while waiting:
        node, nests = waiting[0], _must_nest(trial, waiting[0])
        links = _tell_forced(story, trial, waiting, brisk=brisk)
        if nests:
            links = _tell_nest(story, trial, node, waiting) or links
    return links


def _failed(trial: Position, links: Sequence[int]) -> int | None:
    return next((link for link in links if trial.state[link] != ON), None)


def tell_case(
    story: Story, position: Position, case: Case, *, opening: Message | None = None, drawn: bool = False
) -> None:
    """A supposition, what it forces, and the fault. If `drawn`, it is a pipe on the board already."""
    pen, (node, on, off), fault = story.pen, case.supposition, case.fault
    spot = pen.spot(position, node)
    with story.supposing():
        trial = case.supposition.made(position)
        if not on:
            story.keep(*(pen.bar(*position.links[link]) for link in off))
        elif drawn:
            story.keep(
                *(pen.culprit(nodes, colour_of(trial, node)) for nodes in strokes(position, on, [node]))
            )
        else:
            story.draw(trial, on, node, None)
        opening = opening or Message("step-suppose" if on else "step-suppose-unused")
        story.say(opening, *[spot] * (not (on and drawn)))
        if (clash := _failed(trial, on)) is None:
            chain = list(case.chain)
            if fault.technique == Technique.DIAGONAL and case.trial(position).forced(fault.node):
                chain.append(fault.node)  # Its last bend is forced, and can't be drawn.
            clash = _failed(trial, _tell_chain(story, trial, chain))
        if clash is None:
            tell_fault(story, trial, fault)
        elif fault.technique == Technique.DIAGONAL:
            text = sentences(clash_of(story, trial, clash), Message("step-no-dot"))
            story.say(text, *pen.missing_dot(fault.nodes))
        else:
            at = fault.node if fault.node in trial.links[clash] else trial.links[clash][0]
            story.say(clash_of(story, trial, clash), pen.fault(at))


def _is_one_diagonal(inference: Inference) -> bool:
    return len(inference.cases) == 1 and lacks_a_dot(inference.cases[0])


def _tell_either_or(story: Story, trial: Position, inference: Inference, *, again: bool) -> None:
    """A spot's ways, the case against each but one, and what is left. A diagonal told `again` is brief."""
    pen, voice, node = story.pen, story.voice, inference.node
    spot, is_end = pen.spot(trial, node), trial.need[node] == 1
    further = [Message("coach-further")] * bool(story.steps)
    premises, marks = tell_shut(story, trial, node)
    ways = [pen.way(node, to) for _, to in open_ways(trial, node)]
    if is_end:
        choice = Message("step-ways", end=voice.ringed(trial, node), count=len(ways))
        left = Message("step-way-left", end=voice.ringed(trial, node), count=len(inference.cases))
    else:
        choice = Message("step-sides", unit=voice.unit, count=len(ways))
        left = Message("step-side-left" if len(inference.links) == 1 else "step-sides-left", unit=voice.unit)
    story.say(sentences(*further, choice, *premises), *marks, *ways)
    since = len(story.steps) - (not premises)
    for index, case in enumerate(inference.cases):
        tell_case(story, trial, case, opening=Message("step-suppose-instead") if index else None)
    if again and is_end:
        bends = (mark for mark in story.steps[-1].marks if mark["name"] in _OF_A_DIAGONAL)
        story.retell(since, Message("step-same-again", end=voice.ringed(trial, node)), spot, *bends)
    refuted = [pen.bar(*trial.links[case.supposition.on[0]]) for case in inference.cases if is_end]
    inference.apply(trial)
    story.draw(trial, inference.links, node, inference.technique.label)
    story.say(left, spot, *refuted)


def _tell_denial(story: Story, trial: Position, inference: Inference) -> None:
    """A what-if about one link, which is then known to be unused, or used."""
    tell_case(story, trial, inference.cases[0])
    if not inference.off:
        inference.apply(trial)
        story.draw(trial, inference.links, inference.node, inference.technique.label)
        story.say(Message("step-used"))
        return
    trial.shut(inference.off[0], TRIED)
    trial.prune()
    story.say(Message("step-unused"), story.pen.bar(*trial.links[inference.off[0]]))
    if inference.links:
        _tell_chain(story, trial, [inference.node])


def _tell_the_rest(story: Story, trial: Position, inferences: Sequence[Inference]) -> None:
    """Forced moves that only follow from the idea, in one step."""
    marks, kinds, said = [], set[int](), {"step-rest": True}
    for inference in inferences:
        node = inference.node
        if trial.need[node] != trial.free[node]:
            said["step-rest-touch"] = True
        else:
            kinds |= trial.reasons(node)
            marks += _bars(story, trial, node)
            if trial.need[node] == 2:
                marks.append(story.pen.spot(trial, node))
                said["step-rest-squares"] = True
        inference.apply(trial)
    links = [link for inference in inferences for link in inference.links]
    story.draw(trial, links, inferences[0].node, inferences[0].technique.label)
    texts = [Message(id, unit=story.voice.unit) for id in said]
    if kinds:
        faults = [Message(f"step-would-{KINDS[kind]}") for kind in sorted(kinds)]
        texts.insert(1, Message("step-rest-crosses", faults=faults))
    story.say(sentences(*texts), *marks)


def _tell_alike(story: Story, trial: Position, inferences: Sequence[Inference]) -> None:
    """Several corners, or several ends with one way, each of which holds without the others."""
    nodes = [inference.node for inference in inferences]
    marks = [story.pen.spot(trial, node) for node in nodes]
    premises = premises_of(story, trial, (way for node in nodes for way in shut_ways(trial, node)))
    marks += [bar for premise in premises for bar in premise.bars]
    said = "coach-one-way-each" if trial.need[nodes[0]] == 1 else "step-two-sides-each"
    for inference in inferences:
        inference.apply(trial)
        story.draw(trial, inference.links, inference.node, inference.technique.label)
    story.say(sentences(*(one.text for one in premises), Message(said, unit=story.voice.unit)), *marks)


def _tell_idea(story: Story, trial: Position, plan: Plan) -> list[Inference]:
    """The idea of a move that supposes nothing. Returns the inferences that are still to be told."""
    alike = [
        one
        for one in plan.inferences
        if one.node in plan.starts and one.technique == plan.technique and forced(trial, one.node) == one
    ]
    if plan.technique <= Technique.CORNER and alike[1:]:
        _tell_alike(story, trial, alike)
        return [one for one in plan.inferences if one not in alike]
    _tell_chain(story, trial, [one.node for one in plan.inferences[: plan.key + 1]], brisk=True)
    return list(plan.inferences[plan.key + 1 :])


def steps_of(position: Position, plan: Plan, reason: Message) -> tuple[Step, ...]:
    """A plan, one fact at a time. A rule of thumb or a reveal has only its `reason` to give."""
    story, trial = Story(position), position.scratch()
    if plan.technique in (Technique.HUG_THE_WALL, Technique.REVEAL):
        ends = (story.pen.ring(position, start, "ends" if plan.rim else "end") for start in plan.starts)
        story.say(reason, *ends, *story.pen.wall(position, plan.rim))
        return tuple(story.steps)
    waiting = deque(plan.inferences if plan.cases else _tell_idea(story, trial, plan))
    knows_diagonals = False
    while waiting:
        if not waiting[0].cases and waiting[0].technique != Technique.WHAT_IF:
            rest = []
            while waiting and not waiting[0].cases:
                rest.append(waiting.popleft())
            _tell_the_rest(story, trial, rest)
        elif not (inference := waiting.popleft()).cases:
            _tell_chain(story, trial, [inference.node])
        elif inference.off or not inference.cases[0].supposition.on:
            _tell_denial(story, trial, inference)
        else:
            again = knows_diagonals and _is_one_diagonal(inference)
            _tell_either_or(story, trial, inference, again=again)
            knows_diagonals |= _is_one_diagonal(inference)
    return tuple(story.steps)
