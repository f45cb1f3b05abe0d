"""A wrong pipe as a move that draws nothing: the argument against it, and how to take it back."""

from collections.abc import Sequence
from dataclasses import replace

from flowlink._board.board import place
from flowlink._coach.coach import Coach
from flowlink._coach.drawing import Drawing, Pipe
from flowlink._coach.forgiving import forgiving
from flowlink._coach.propagation.faults import Fault
from flowlink._coach.propagation.position import NO_PAIR
from flowlink._coach.stuck import charges, triage
from flowlink._coach.stuck.arguments import Alongside, Argument, Prosecutor
from flowlink._coach.stuck.shown import Shown, in_turn, shown
from flowlink._coach.table import TECHNIQUES, Technique
from flowlink._coach.techniques.choice import is_long
from flowlink._coach.techniques.plans import Case
from flowlink._coach.telling.moves import Move, Speech
from flowlink._coach.telling.objections import impossible_step
from flowlink._coach.telling.story import Step
from flowlink._coach.telling.voice import Voice
from flowlink._solve.task import Task, within
from flowlink._words import Message, sentences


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
        name, action = charges.name_of(voice, pipe), triage.action(voice, self.drawing, pipe)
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

    def _lead(self, pipe: Pipe, found: Argument) -> tuple[list[Shown], list[Message | str]]:
        """The moves that an argument rests on, opened by a step that says why; and the same, spoken."""
        if not (moves := in_turn(self.coach, found.lead, self.drawing)):
            return [], []
        position = self.coach.position
        pointing, spoken = (
            Message("triage-without", pipe=charges.name_of(Voice(position, spoken=spoken), pipe))
            for spoken in (False, True)
        )
        marks = tuple(charges.outlines(position, [pipe]))
        moves[0] = replace(moves[0], steps=(Step(pointing, marks, len(marks)), *moves[0].steps))
        return moves, [spoken, *(move.spoken for move in moves)]

    def _argued(self, pipe: Pipe, found: Argument) -> Shown:
        (lead, told), flaw = self._lead(pipe, found), found.flaw
        why, spoken = (
            charges.why(Voice(found.position, spoken=spoken), pipe, found) for spoken in (False, True)
        )
        move = replace(
            self._move(pipe, charges.technique_of(found), why, sentences(*told, spoken)),
            steps=charges.steps(pipe, found),
            proven=all(move.proven for move in lead),
            assumes=self._assumes(found, lead),
            long=isinstance(flaw, Case) and is_long([flaw]),
        )
        solid = flaw.supposition.made(found.position) if isinstance(flaw, Case) else found.position
        return shown(move, solid, self.drawing, lead)

    def mistake(self, pipe: Pipe) -> Task[Shown]:
        """Why a pipe is wrong, and how to take it back."""
        position, unique = self.coach.position, self.coach.proof.verdict.unique
        for cells, _, fault in pipe.strokes:
            if fault:
                step = impossible_step(position, cells, pipe.pair, fault)
                move = self._move(pipe, TECHNIQUES[step.technique], fault, fault)
                return shown(replace(move, steps=step.steps), position, self.drawing)
        with forgiving():
            if found := (yield from within(self.coach.whole, self.prosecutor.argument(pipe))):
                return self._argued(pipe, found)
        why = Message("advice-unexplained" if unique else "advice-unexplained-together")
        marks = tuple(charges.outlines(position, [pipe]))
        move = replace(self._move(pipe, Technique.REVEAL, why, why), steps=(Step(why, marks, len(marks)),))
        return shown(move, position, self.drawing)
