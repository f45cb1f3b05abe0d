"""Why a way that looks open is shut. No step counts the ways of a square without saying this first."""

from collections.abc import Iterable
from typing import NamedTuple

from flowlink._coach.propagation.position import DEAD, LOOP, MEET, NO_PAIR, TOUCH, TRIED, Position, members
from flowlink._coach.techniques.ground import along, colour_of, joined
from flowlink._coach.telling.marks import Mark
from flowlink._coach.telling.story import Story
from flowlink._words import Message, sentences

Way = tuple[int, int]  # (link, the node that it is tried from)
KINDS = {MEET: "colours", LOOP: "loop", DEAD: "dead-end", TRIED: "known", TOUCH: "alongside"}


class Premise(NamedTuple):
    text: Message
    bars: list[Mark]
    evidence: list[Mark]  # shown only while the text is


def shut_ways(position: Position, node: int) -> list[Way]:
    return [(link, node) for link, _ in position.obstacles(node)]


def _pipe(position: Position, end: int) -> set[int]:
    """The nodes that are bound to share a pipe with a loose end."""
    halves = (end, position.mate[end]) if position.pair[end] != NO_PAIR else (end,)
    return {node for half in halves for node in along(position, half)}


def touching(position: Position, u: int, v: int) -> list[int]:
    """Two neighbours that would be in one pipe and could never be linked, if two loose ends were linked."""
    mate = position.mate
    if mate[u] == v:
        ours, theirs = along(position, u), set(along(position, v))
    else:
        ours, theirs = sorted(_pipe(position, u)), _pipe(position, v)
    found = [(a, b) for a in ours for _, b in position.around[a] if b in theirs and (a, b) != (u, v)]
    # The far ends could still be linked, so they show nothing.
    found.sort(key=lambda both: (both == (mate[u], mate[v]), u not in both and v not in both))
    return list(found[0]) if found else list(members(position.contact(u, v)))


def is_inside_a_bend(position: Position, node: int, arm: int) -> bool:
    """Whether the pipe at a neighbour bends round a node."""
    beside = {to for _, to in position.around[node]}
    return any(to != arm and to in beside for bend in joined(position, arm) for to in joined(position, bend))


def _alongside(story: Story, position: Position, node: int, other: int) -> Premise:
    pen, voice, squares = story.pen, story.voice, touching(position, node, other)
    pair = max(position.pair[node], position.pair[other])
    if {*along(position, node), *along(position, other)}.issuperset(squares):
        text = Message("step-shut-alongside", unit=voice.unit)
    else:
        text = Message("step-shut-other-half", pair=voice.pair(pair), unit=voice.unit)
    return Premise(text, [pen.bar(node, other)], [pen.area(squares, "fault", "touching")])


def premises_of(story: Story, position: Position, ways: Iterable[Way]) -> list[Premise]:
    """One for each kind of reason, the plainest last. A pipe that would touch itself gets its own."""
    pen, found = story.pen, []
    by_kind: dict[str, list[Mark]] = {}
    for link, node in ways:
        other = position.across(link, node)
        reason, bar = position.reason(link, node, other), pen.bar(node, other)
        if reason != TOUCH:
            by_kind.setdefault(KINDS[reason], []).append(bar)
        elif is_inside_a_bend(position, node, other):
            by_kind.setdefault("bend", []).append(bar)
        else:
            found.append(_alongside(story, position, node, other))
    for kind in sorted(by_kind, key=lambda kind: kind == "colours"):
        found.append(Premise(Message(f"step-shut-{kind}", count=len(by_kind[kind])), by_kind[kind], []))
    return found


def tell_premises(story: Story, premises: Iterable[Premise], *beside: Mark) -> list[Mark]:
    """A step for each, with only its own crosses. Returns them all."""
    bars = []
    for premise in premises:
        story.say(premise.text, *beside, *premise.bars, *premise.evidence)
        bars += premise.bars
    return bars


def tell_shut(
    story: Story, position: Position, node: int, *, brisk: bool = False
) -> tuple[list[Message], list[Mark]]:
    """Say why a node's ways are shut. Returns words and marks for the step that counts those left.

    Other colours need no step of their own, and if `brisk` nor does a lone premise that needs only crosses.
    """
    spot, premises = story.pen.spot(position, node), premises_of(story, position, shut_ways(position, node))
    if not premises:
        return [], [spot]
    first, *rest = premises
    if not (rest or first.evidence) and (brisk or position.reasons(node) == {MEET}):
        return [first.text], [spot, *first.bars]
    if position.need[node] == 2:
        look = story.voice.square(node, "coach-square-marked")
    else:
        look = story.voice.ringed(position, node)
    first = first._replace(text=sentences(Message("coach-look", spot=look), first.text))
    return [], [spot, *tell_premises(story, [first, *rest], spot)]


def clash_of(story: Story, trial: Position, link: int) -> Message:
    """Why a link that was just drawn can't be. It keeps what shows that, and the caller says it."""
    u, v = trial.links[link]
    reason = trial.reason(link, u, v)
    if reason == MEET:
        return Message("step-clash-colours", pairs=story.voice.pairs(colour_of(trial, end) for end in (u, v)))
    if reason == TOUCH:
        story.keep(story.pen.area(touching(trial, u, v), "fault", "touching"))
        return Message("step-clash-alongside", unit=story.voice.unit)
    return Message("step-clash-loop" if reason == LOOP else "step-clash-shut")
