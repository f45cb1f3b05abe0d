"""A wrong pipe and the argument against it, in words and marks. It starts from what the player can see."""

from collections.abc import Sequence
from dataclasses import replace

from flowlink._board.board import graph, place
from flowlink._coach.coach import Coach
from flowlink._coach.drawing import Drawing, Pipe
from flowlink._coach.forgiving import forgiving
from flowlink._coach.propagation.faults import Fault
from flowlink._coach.propagation.position import DEAD, LOOP, NO_PAIR, Position
from flowlink._coach.stuck import triage
from flowlink._coach.stuck.arguments import Alongside, Argument, Blocked, Prosecutor, is_evident
from flowlink._coach.stuck.shown import Shown, in_turn, shown
from flowlink._coach.table import Technique
from flowlink._coach.techniques.choice import is_long
from flowlink._coach.techniques.ground import colours, strokes
from flowlink._coach.techniques.plans import Case
from flowlink._coach.telling.areas import bystanders
from flowlink._coach.telling.arguments import tell_case
from flowlink._coach.telling.endings import tell_fault
from flowlink._coach.telling.marks import Mark
from flowlink._coach.telling.moves import Move, Speech
from flowlink._coach.telling.story import Step, Story
from flowlink._coach.telling.suppositions import harm, outcome
from flowlink._coach.telling.voice import Voice
from flowlink._solve.task import Task
from flowlink._words import Message, sentences


def _name(voice: Voice, pipe: Pipe) -> Message:
    return voice.pair(NO_PAIR if pipe.pair is None else pipe.pair, "coach-this-pipe")


def _blocked(voice: Voice, pipe: Pipe, flaw: Blocked) -> Message:
    position, name = voice.position, _name(voice, pipe)
    if flaw.reason in (LOOP, DEAD):
        return Message("triage-loop" if flaw.reason == LOOP else "triage-blind-alley", pipe=name)
    square, owner = voice.square(flaw.at, "coach-square-marked"), colours(position)[flaw.at]
    if owner not in (NO_PAIR, pipe.pair):
        return Message("triage-taken", pipe=name, other=voice.pair(owner), square=square)
    if position.need[flaw.at] == 2:
        return Message("triage-into-itself", pipe=name)
    return Message("triage-elsewhere", pipe=name, square=square)


def _evident(voice: Voice, pipes: Sequence[Pipe], fault: Fault) -> Message:
    """What one pipe does, or two together."""
    trial, node = voice.position, fault.node
    names = list(dict.fromkeys(_name(voice, pipe) for pipe in pipes))
    who: dict[str, list[Message] | int] = {"pipes": names, "count": len(names)}
    is_own = len(pipes) == 1 and trial.pair[node] == pipes[0].pair
    if fault.technique == Technique.CUT_OFF:
        if is_own:
            return Message("triage-cuts-itself-off", pipe=names[0])
        return Message("triage-cuts-off", pair=voice.pair(fault.pairs[0]), **who)
    if fault.technique == Technique.SEALED_AREA:
        kind = "seals" if fault.area >> node & 1 else "pocket"
        return Message(f"triage-area-{kind}", area=voice.area(fault.area), **who)
    if trial.need[node] == 2:
        square = voice.square(node, "coach-square-marked")
        sides = Message("triage-one-side" if trial.free[node] else "triage-no-side")
        return sentences(Message("triage-strands", square=square, **who), sides)
    if is_own:
        return Message("triage-trapped", end=voice.spot(node))
    return Message("triage-shuts-in", end=voice.spot(node), **who)


def _why(voice: Voice, pipe: Pipe, found: Argument) -> list[Message]:
    flaw, name = found.flaw, _name(voice, pipe)
    if isinstance(flaw, Blocked):
        return [_blocked(voice, pipe, flaw)]
    if isinstance(flaw, Alongside):
        pointing, spoken = "triage-alongside", "triage-alongside-at"
        return [voice.at(flaw.nodes[0], pointing, spoken, pipe=name, unit=voice.unit)]
    pipes = [pipe, *filter(None, [found.partner])]
    supposed = Message("triage-suppose", pipes=[_name(voice, one) for one in pipes])
    if isinstance(flaw, Case):
        return [supposed, *outcome(voice, flaw)]
    if not is_evident(flaw) or bystanders(found.position, flaw):
        said = [supposed, harm(voice, found.position, flaw)]
    else:
        said = [_evident(voice, pipes, flaw)]
    return said + [Message("triage-both")] * bool(found.partner)


def _steps(found: Argument, pipe: Pipe, why: Message) -> tuple[Technique, tuple[Step, ...]]:
    position, flaw, story = found.position, found.flaw, Story(found.position)
    pen, pipes = story.pen, [pipe, *filter(None, [found.partner])]
    supposed = Message("triage-suppose", pipes=[_name(story.voice, one) for one in pipes])
    if isinstance(flaw, Case):
        tell_case(story, position, flaw, opening=supposed, drawn=True)
        return flaw.technique, tuple(story.steps)
    if isinstance(flaw, Blocked):
        story.say(why, pen.area([flaw.at], "focus", "spot"), pen.bar(*flaw.link))
        return Technique.DEAD_END if flaw.reason == DEAD else Technique.FORCED_RUN, tuple(story.steps)
    if isinstance(flaw, Alongside):
        story.say(why, pen.area(flaw.nodes, "fault", "touching"))
        return Technique.NO_U_TURN, tuple(story.steps)
    for one in pipes:
        story.keep(*map(pen.culprit, strokes(position, [stroke.link for stroke in one.doomed])))
    story.say(supposed)
    tell_fault(story, position, flaw)
    if found.partner:
        story.say(Message("triage-both"))
    return flaw.technique, tuple(story.steps)


class Blame:
    """Tells the mistakes of a drawing, for a coach that starts from what is kept of it."""

    def __init__(self, coach: Coach, drawing: Drawing) -> None:
        self.coach, self.drawing = coach, drawing
        self.prosecutor = Prosecutor(coach, drawing)

    def plainest_first(self) -> list[int]:
        """The indices of the wrong pipes."""
        pipes = self.drawing.pipes
        wrong = [index for index, pipe in enumerate(pipes) if pipe.wrong]
        return sorted(wrong, key=lambda index: self.prosecutor.plainness(pipes[index]))

    def _move(self, pipe: Pipe, technique: Technique, why: Message, spoken: Message) -> Move:
        """The objection, as a move that draws nothing and has no steps yet."""
        voice, cell = Voice(self.coach.position, spoken=False), pipe.doomed[0].cells[0]
        name, action = _name(voice, pipe), triage.action(voice, self.drawing, pipe)
        who = voice.pair(NO_PAIR, "coach-a-pipe") if pipe.pair is None else name
        pointing = Speech(Message("coach-wrong", pipe=who), why, action)
        speech = Speech(Message("coach-wrong-at", pipe=who, place=place(cell, voice.board)), spoken, action)
        off = tuple(pipe.strokes[index].cells for index in pipe.wrong)
        proven = technique != Technique.REVEAL
        return Move(technique.label, *pointing.in_english(), proven, (), pipe.pair, cell, (), speech, off=off)

    def _assumes(self, found: Argument, lead: Sequence[Move]) -> tuple[str, ...]:
        flaw, named = found.flaw, {premise for move in lead for premise in move.assumes}
        if isinstance(flaw, Alongside) or (isinstance(flaw, Case) and found.position.tight):
            named.add("tight")
        if self.coach.fill_is_proven and isinstance(flaw, Fault | Case):
            named.add("fill")
        return tuple(sorted(named))

    def _argued(self, pipe: Pipe, found: Argument) -> Shown:
        lead, flaw = in_turn(self.coach, found.lead, self.drawing), found.flaw
        why, spoken = (_why(Voice(found.position, spoken=spoken), pipe, found) for spoken in (False, True))
        if lead:
            spoken = [
                Message("triage-without", pipe=_name(Voice(found.position, spoken=True), pipe)),
                *spoken,
            ]
        technique, steps = _steps(found, pipe, sentences(*why))
        told = sentences(*spoken[:1], *(move.spoken for move in lead), *spoken[1:])
        move = replace(
            self._move(pipe, technique, sentences(*why), told),
            steps=steps,
            proven=all(move.proven for move in lead),
            assumes=self._assumes(found, lead),
            long=isinstance(flaw, Case) and is_long([flaw]),
        )
        solid = flaw.supposition.made(found.position) if isinstance(flaw, Case) else found.position
        return shown(move, solid, self.drawing, lead)

    def _bare(self, pipe: Pipe, technique: Technique, why: Message, mark: Mark) -> Shown:
        move = replace(self._move(pipe, technique, why, why), steps=(Step(why, ({"case": 0, **mark},), 1),))
        return shown(move, self.coach.position, self.drawing)

    def mistake(self, pipe: Pipe) -> Task[Shown]:
        """Why a pipe is wrong, and how to take it back."""
        position: Position = self.coach.position
        for (cell, to), _, fault in pipe.strokes:
            if fault:
                technique = Technique.BRIDGE if cell in position.board.bridges else Technique.FORCED_RUN
                return self._bare(
                    pipe, technique, fault, {"mark": "cross", "name": "fault", "cell": list(to)}
                )
        with forgiving():
            if not self.coach.whole.exhausted and (found := (yield from self.prosecutor.argument(pipe))):
                return self._argued(pipe, found)
        why = Message(
            "advice-unexplained" if self.coach.proof.verdict.unique else "advice-unexplained-together"
        )
        link = [list(graph(position.board).cells[node]) for node in position.links[pipe.doomed[0].link]]
        return self._bare(pipe, Technique.REVEAL, why, {"mark": "bar", "name": "shut", "link": link})
