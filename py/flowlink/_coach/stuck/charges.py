"""What a wrong pipe does, in sentences and in steps. Each starts from what the player can see."""

from collections.abc import Sequence

from flowlink._coach.drawing import Pipe
from flowlink._coach.propagation.faults import Fault
from flowlink._coach.propagation.position import DEAD, LOOP, NO_PAIR, Position
from flowlink._coach.stuck.arguments import Alongside, Argument, Blocked, is_evident
from flowlink._coach.table import Technique
from flowlink._coach.techniques.ground import colour_of, strokes
from flowlink._coach.techniques.plans import Case
from flowlink._coach.telling.areas import bystanders, ends_of, is_pocket
from flowlink._coach.telling.arguments import tell_case
from flowlink._coach.telling.endings import tell_fault
from flowlink._coach.telling.marks import Mark, Pen
from flowlink._coach.telling.story import Step, Story
from flowlink._coach.telling.suppositions import harm, outcome
from flowlink._coach.telling.voice import Voice
from flowlink._words import Message, sentences

_CROWDING = {
    Technique.CHOKEPOINT: "triage-squeezes",
    Technique.NARROW_GAP: "triage-squeezes",
    Technique.WHICH_WAY_ROUND: "triage-tangles",
}


def name_of(voice: Voice, pipe: Pipe) -> Message:
    return voice.pair(NO_PAIR if pipe.pair is None else pipe.pair, "coach-this-pipe")


def outlines(position: Position, pipes: Sequence[Pipe]) -> list[Mark]:
    """Marks round the wrong parts of some pipes."""
    return [
        Pen(position).culprit(nodes, NO_PAIR if pipe.pair is None else pipe.pair)
        for pipe in pipes
        for nodes in strokes(position, [stroke.link for stroke in pipe.doomed])
    ]


def _accused(pipe: Pipe, found: Argument) -> list[Pipe]:
    return [pipe, found.partner] if found.partner else [pipe]


def _blocked(voice: Voice, pipe: Pipe, flaw: Blocked) -> Message:
    position, name = voice.position, name_of(voice, pipe)
    if flaw.reason in (LOOP, DEAD):
        return Message("triage-loop" if flaw.reason == LOOP else "triage-blind-alley", pipe=name)
    square, owner = voice.square(flaw.at, "coach-square-marked"), colour_of(position, flaw.at)
    if owner not in (NO_PAIR, pipe.pair):
        return Message("triage-taken", pipe=name, other=voice.pair(owner), square=square)
    if position.need[flaw.at] == 2:
        return Message("triage-into-itself", pipe=name)
    return Message("triage-elsewhere", pipe=name, square=square)


def _evident(voice: Voice, pipes: Sequence[Pipe], fault: Fault) -> Message:
    """What one pipe does, or two together."""
    trial, node = voice.position, fault.node
    names = list(dict.fromkeys(name_of(voice, pipe) for pipe in pipes))
    who: dict[str, list[Message] | int] = {"pipes": names, "count": len(names)}
    is_own = len(pipes) == 1 and trial.pair[node] == pipes[0].pair
    if fault.technique == Technique.CUT_OFF:
        if is_own:
            return Message("triage-cuts-itself-off", pipe=names[0])
        return Message("triage-cuts-off", pair=voice.pair(fault.pairs[0]), **who)
    if fault.technique == Technique.SEALED_AREA:
        is_ajar = is_pocket(fault) and not bystanders(trial, fault)
        return Message("triage-pocket" if is_ajar else "triage-seals", area=voice.area(fault.area), **who)
    if trial.need[node] == 2:
        square = voice.square(node, "coach-square-marked")
        sides = Message("triage-one-side" if trial.free[node] else "triage-no-side")
        return sentences(Message("triage-strands", square=square, **who), sides)
    end = voice.spot(node) if voice.spoken else voice.ringed(trial, node)
    return Message("triage-trapped", end=end) if is_own else Message("triage-shuts-in", end=end, **who)


def _headline(voice: Voice, pipe: Pipe, found: Argument) -> Message:
    flaw, name = found.flaw, name_of(voice, pipe)
    if isinstance(flaw, Blocked):
        return _blocked(voice, pipe, flaw)
    if isinstance(flaw, Alongside):
        pointing, spoken = "triage-alongside", "triage-alongside-at"
        return voice.at(flaw.nodes[0], pointing, spoken, pipe=name, unit=voice.unit)
    if isinstance(flaw, Fault) and is_evident(flaw):
        return _evident(voice, _accused(pipe, found), flaw)
    if isinstance(flaw, Fault) and flaw.technique in _CROWDING:
        return Message(_CROWDING[flaw.technique], pipe=name, pairs=voice.pairs(flaw.pairs))
    return Message("triage-suppose", pipe=name)


def why(voice: Voice, pipe: Pipe, found: Argument) -> Message:
    """An argument, less the moves that lead up to it."""
    flaw, said = found.flaw, [_headline(voice, pipe, found)]
    if isinstance(flaw, Case):
        said += outcome(voice, flaw)
    elif isinstance(flaw, Fault) and flaw.technique >= Technique.SEALED_AREA:
        said.append(harm(voice, found.position, flaw))
    return sentences(*said, *[Message("triage-both")] * bool(found.partner))


def _fault_steps(story: Story, position: Position, fault: Fault, headline: Message) -> list[Step]:
    """The steps of a fault, of which the first says what the pipe does in place of "now look at"."""
    if not is_evident(fault):
        ends = (end for pair in fault.pairs for end in ends_of(position, pair))
        story.say(headline, *(story.pen.ring(position, end, "ends") for end in ends))
    tell_fault(story, position, fault)
    first, *rest = story.steps
    if fault.technique == Technique.DEAD_END:
        *premises, last = story.steps
        return [Step(sentences(headline, *(step.text for step in premises)), last.marks, len(last.marks))]
    if fault.technique == Technique.SEALED_AREA and is_evident(fault):
        headline = sentences(headline, Message("triage-to-fill" if position.fill else "triage-to-join"))
    if fault.technique == Technique.WHICH_WAY_ROUND:
        rest = rest[1:]  # It only names the two pairs again.
    return [first._replace(text=headline), *rest]


def steps(pipe: Pipe, found: Argument) -> tuple[Step, ...]:
    """The same, one fact at a time."""
    position, flaw, story = found.position, found.flaw, Story(found.position)
    pen, headline = story.pen, _headline(story.voice, pipe, found)
    if found.lead and not isinstance(flaw, Blocked):
        headline = sentences(Message("triage-back", pipe=name_of(story.voice, pipe)), headline)
    if isinstance(flaw, Case):
        tell_case(story, position, flaw, opening=headline, drawn=True)
        return tuple(story.steps)
    if isinstance(flaw, Blocked):
        # The whole pipe's outline would lie over the pipes in its way, and keep the view from moving in.
        step = pen.culprit(flaw.link, NO_PAIR if pipe.pair is None else pipe.pair)
        story.say(headline, step, pen.area([flaw.at], "focus", "spot"), pen.bar(*flaw.link))
        return tuple(story.steps)
    story.keep(*outlines(position, _accused(pipe, found)))
    if isinstance(flaw, Alongside):
        story.say(headline, pen.area(flaw.nodes, "fault", "touching"))
    else:
        *most, last = _fault_steps(story, position, flaw, headline)
        return (*most, last, *[Step(Message("triage-both"), last.marks, 0)] * bool(found.partner))
    return tuple(story.steps)


def technique_of(found: Argument) -> Technique:
    if isinstance(found.flaw, Blocked):
        return Technique.DEAD_END if found.flaw.reason == DEAD else Technique.FORCED_RUN
    return Technique.NO_U_TURN if isinstance(found.flaw, Alongside) else found.flaw.technique
