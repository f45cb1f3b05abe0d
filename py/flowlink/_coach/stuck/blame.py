"""A wrong pipe as a move that draws nothing: the argument against it, and how to take it back."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from itertools import pairwise, product

from flowlink._board.board import graph, place
from flowlink._coach.coach import Coach
from flowlink._coach.drawing import Drawing, Pipe
from flowlink._coach.forgiving import forgiving
from flowlink._coach.propagation.faults import Fault
from flowlink._coach.propagation.position import NO_PAIR, Position
from flowlink._coach.stuck import charges, triage
from flowlink._coach.stuck.arguments import Alongside, Argument, Prosecutor
from flowlink._coach.stuck.ideas import after
from flowlink._coach.stuck.shown import Shown, in_turn, shown
from flowlink._coach.table import TECHNIQUES, Technique
from flowlink._coach.techniques.choice import is_long
from flowlink._coach.techniques.plans import Case, Plan
from flowlink._coach.telling.moves import Move, Speech
from flowlink._coach.telling.objections import impossible_step
from flowlink._coach.telling.story import Step, Story
from flowlink._coach.telling.voice import Voice
from flowlink._solve.task import Task, within
from flowlink._words import Message, sentences

_MOST_PAGES = 12  # of a reason, that a player will read


def _pages(moves: Sequence[Move]) -> int:
    """A move has a page for each step, and one for what it draws."""
    return sum(len(move.steps) + bool(move.draws) for move in moves)


def _after_triage(coach: Coach, drawing: Drawing) -> Coach:
    """The coach at what the game still holds, where a cut takes the right stub at the other dot too."""
    numbers = graph(coach.position.board).link_numbers
    links = {numbers.get(step) for cells in triage.held(drawing) for step in pairwise(cells)}
    anew = copy(coach)
    anew.position = Position(coach.position.board, tight=coach.position.tight)
    anew.start_from(coach.solution.intersection(links), set(drawing.marks) - coach.solution)
    return anew


class Blame:
    """Tells the mistakes of a drawing. A reason rests only on what triage keeps of it."""

    def __init__(self, coach: Coach, drawing: Drawing) -> None:
        self.coach, self.drawing = _after_triage(coach, drawing), drawing
        pipes = list(map(triage.as_cut, drawing.pipes))
        self.prosecutor = Prosecutor(self.coach, replace(drawing, pipes=pipes))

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

    def _summed_up(self, plans: Sequence[Plan], moves: Sequence[Shown]) -> Shown:
        """The first moves of a lead as one step, which shows what they draw."""
        story, said = Story(self.coach.position), Message("triage-summed-up")
        links = [link for plan in plans for link in plan.links]
        story.draw(after(self.coach.position, plans), links, plans[0].starts[0], plans[0].technique.label)
        story.say(said)
        return replace(
            moves[0],
            steps=tuple(story.steps),
            draws=(),
            proven=all(move.proven for move in moves),
            assumes=tuple(sorted({premise for move in moves for premise in move.assumes})),
        )

    def _lead(self, pipe: Pipe, found: Argument, room: int | None) -> tuple[list[Shown], list[Message | str]]:
        """The moves that an argument rests on, opened by a step that says why; and the same, spoken.

        Given the `room` for them in pages, those that come too early to fit are summed up.
        """
        if not (moves := in_turn(self.coach, found.lead, self.drawing)):
            return [], []
        told: list[Message | str] = [move.spoken for move in moves]
        if room is not None:
            # The opening and the summary take a page each.
            cut = next((at for at in range(1, len(moves)) if _pages(moves[at:]) + 2 <= room), len(moves))
            moves[:cut] = [self._summed_up(found.lead[:cut], moves[:cut])]
            told[:cut] = [moves[0].steps[0].text]
        position = self.coach.position
        pointing, spoken = (
            Message("triage-without", pipe=charges.name_of(Voice(position, spoken=spoken), pipe))
            for spoken in (False, True)
        )
        marks = tuple(charges.outlines(position, [pipe]))
        moves[0] = replace(moves[0], steps=(Step(pointing, marks, len(marks)), *moves[0].steps))
        return moves, [spoken, *told]

    def _argued(self, pipe: Pipe, found: Argument, *, brief: bool = False) -> Shown:
        cut, flaw = triage.as_cut(pipe), found.flaw
        steps = charges.steps(cut, found)
        lead, told = self._lead(cut, found, _MOST_PAGES - len(steps) if brief else None)
        why, spoken = (
            charges.why(Voice(found.position, spoken=spoken), pipe, found) for spoken in (False, True)
        )
        move = replace(
            self._move(pipe, charges.technique_of(found), why, sentences(*told, spoken)),
            steps=steps,
            proven=all(move.proven for move in lead),
            assumes=self._assumes(found, lead),
            long=isinstance(flaw, Case) and is_long([flaw]),
        )
        solid = flaw.supposition.made(found.position) if isinstance(flaw, Case) else found.position
        return shown(move, solid, self.drawing, lead)

    def _readable(self, pipe: Pipe, found: Sequence[Argument]) -> Shown:
        """The easiest argument that is short enough in full, or else with its lead summed up."""
        told = []
        for brief, one in product((False, True), found):
            told.append(move := self._argued(pipe, one, brief=brief))
            if _pages([*move.lead, move]) <= _MOST_PAGES:
                return move
        return min(told, key=lambda move: _pages([*move.lead, move]))

    def mistake(self, pipe: Pipe) -> Task[Shown]:
        """Why a pipe is wrong, and how to take it back."""
        position, unique = self.coach.position, self.coach.proof.verdict.unique
        for cells, _, fault in pipe.strokes:
            if fault:
                step = impossible_step(position, cells, pipe.pair, fault)
                move = self._move(pipe, TECHNIQUES[step.technique], fault, fault)
                return shown(replace(move, steps=step.steps), position, self.drawing)
        cut = triage.as_cut(pipe)
        with forgiving():
            if found := (yield from within(self.coach.whole, self.prosecutor.arguments(cut))):
                return self._readable(pipe, found)
        why = Message("advice-unexplained" if unique else "advice-unexplained-together")
        marks = tuple(charges.outlines(position, [cut]))
        move = replace(self._move(pipe, Technique.REVEAL, why, why), steps=(Step(why, marks, len(marks)),))
        return shown(move, position, self.drawing)
