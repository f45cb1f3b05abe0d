"""Why something that a player drew or marked is wrong."""

from collections.abc import Sequence

from flowlink._board.board import graph, place
from flowlink._board.graph import Cell, Link
from flowlink._coach.propagation.forcing import Work
from flowlink._coach.propagation.position import DEAD, FULL, LOOP, MEET, NO_PAIR, TOUCH, Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.cases import any_chain, crowded, far_off, plainest, short_chain, trimmed
from flowlink._coach.techniques.choice import is_long
from flowlink._coach.techniques.either import Examiner
from flowlink._coach.techniques.ground import colour_of
from flowlink._coach.techniques.plans import Case, Inference, Plan, Supposition
from flowlink._coach.telling.arguments import tell_case
from flowlink._coach.telling.marks import pair_or_none
from flowlink._coach.telling.moves import Move, Speech, premises
from flowlink._coach.telling.premises import premises_of, tell_premises
from flowlink._coach.telling.reasons import OBSTACLES
from flowlink._coach.telling.story import Step, Story
from flowlink._coach.telling.suppositions import against, outcome, supposing
from flowlink._coach.telling.voice import Voice
from flowlink._words import Message, sentences

_SHUT_BY = {DEAD: Technique.DEAD_END, TOUCH: Technique.NO_U_TURN}


def refutation(position: Position, supposition: Supposition, work: Work) -> Case | None:
    """The easiest case against a supposition."""
    case = Examiner(position, work).refute(supposition, [plainest, far_off, crowded, short_chain, any_chain])
    return case and trimmed(position, case, work)


def _take_back(voice: Voice, pair: int, cell: Cell, why: Message) -> Speech:
    who, whom = voice.pair(pair, "coach-a-pipe"), voice.pair(pair)
    if not voice.spoken:
        return Speech(Message("coach-wrong", pipe=who), why, Message("coach-take-back", pipe=whom))
    here = place(cell, voice.board)
    where = Message("coach-wrong-at", pipe=who, place=here)
    return Speech(where, why, Message("coach-take-back-to", pipe=whom, place=here))


class Objection:
    """A mistake at one node: `links` drawn from it, of which the first is wrong, or a link marked unused."""

    def __init__(self, position: Position, node: int, links: Sequence[int], *, marked: bool = False) -> None:
        self.position, self.node, self.link, self.marked = position, node, links[0], marked
        self.other = position.across(self.link, node)
        self.case: Case | None = None
        self.whole_pipe = False  # the fault is in how the pipe goes on, and says nothing of its first link
        self._links = links

    @property
    def is_plain(self) -> bool:
        """Whether the link is decided already, so that no case is needed: shut or, if marked, drawn."""
        return bool(self.position.state[self.link])

    @property
    def effort(self) -> tuple[int, int]:
        """How hard it is to follow."""
        if self.case:
            return (self.case.technique + self.whole_pipe * Technique.WHAT_IF, len(self.case.chain))
        return (0 if self.is_plain else 2 * Technique.REVEAL, 0)

    def look_for_reason(self, work: Work) -> None:
        if self.is_plain:
            return
        position, node, first = self.position, self.node, (self.link,)
        supposition = Supposition(node, (), first) if self.marked else Supposition(node, first)
        self.case = refutation(position, supposition, work)
        trial = supposition.made(position)
        for count, link in enumerate(self._links[1:], 2):
            if self.case or trial.state[link]:
                break
            trial.take([link])
            longer = Supposition(node, tuple(self._links[:count]))
            self.case = Examiner(position, work).refute(longer, [plainest])
            self.whole_pipe = bool(self.case)

    def _shut(self, voice: Voice) -> Message:
        """What a pipe meets that takes a link which is shut already."""
        reason = self.position.reason(self.link, self.node, self.other)
        if reason in (LOOP, TOUCH):
            return Message("coach-loop" if reason == LOOP else "coach-alongside")
        own = {
            FULL: Message("coach-obstacle-taken", unit=voice.unit),
            MEET: voice.pair(self.position.pair[self.other]),
        }
        return Message("coach-runs-into", obstacle=(OBSTACLES | own)[reason])

    def _why(self, voice: Voice, unexplained: Message) -> Message:
        if self.case and self.whole_pipe:
            supposed, fault = Message("coach-suppose-as-drawn"), outcome(voice, self.case)
            return sentences(supposed, *fault, Message("coach-wrong-from-here"))
        if self.case:
            return sentences(*against(voice, self.case))
        if not self.is_plain:
            return unexplained
        if self.marked:
            return Message("coach-mark-crossed")
        if not self.position.need[self.node]:
            return Message("coach-goes-elsewhere", square=voice.square(self.node))
        return sentences(supposing(voice, Supposition(self.node, (self.link,))), self._shut(voice))

    def _speech(self, pair: int, unexplained: Message, *, spoken: bool) -> Speech:
        voice, node = Voice(self.position, spoken=spoken), self.node
        why = self._why(voice, unexplained)
        if not self.marked:
            return _take_back(voice, pair, graph(voice.board).cells[node], why)
        other = {"other": voice.place(self.other)} if spoken else {}
        removal = voice.at(node, "coach-mark-remove", "coach-mark-remove-at", **other)
        return Speech(voice.at(node, "coach-mark-wrong", "coach-mark-wrong-at"), why, removal)

    def _steps(self, why: Message) -> tuple[Step, ...]:
        position, node, story = self.position, self.node, Story(self.position)
        spot = story.pen.spot(position, node)
        if self.case:
            tell_case(story, position, self.case)
        elif position.need[node] and (self.link, self.other) in position.obstacles(node):
            tell_premises(story, premises_of(story, position, [(self.link, node)]), spot)
        else:
            story.say(why, spot, story.pen.bar(node, self.other))
        return tuple(story.steps)

    def told(self, unexplained: Message, *, fill_is_proven: bool) -> Move:
        """The objection as a move that draws nothing. `unexplained` is its text if no reason was found."""
        position, node, cells = self.position, self.node, graph(self.position.board).cells
        pair, pointing = colour_of(position, node), self._why(Voice(position, spoken=False), unexplained)
        technique = self.case.technique if self.case else Technique.REVEAL
        if self.is_plain:
            reason = FULL if self.marked else position.reason(self.link, node, self.other)
            technique = _SHUT_BY.get(reason, Technique.FORCED_RUN)
        cases = (self.case,) if self.case else ()
        plan = Plan(technique, (node,), (Inference(technique, node, (), cases),))
        return Move(
            technique.label,
            *self._speech(pair, unexplained, spoken=False).in_english(),
            technique != Technique.REVEAL,
            premises(position, plan, fill_is_proven=fill_is_proven),
            pair_or_none(pair),
            cells[node],
            self._steps(pointing),
            self._speech(pair, unexplained, spoken=True),
            off=() if self.marked else ((cells[node], cells[self.other]),),
            long=is_long(cases),
        )


def impossible_step(position: Position, cells: Link, pair: int | None, fault: Message) -> Move:
    """The objection to a step that the rules of the game forbid, with the sentence that says so."""
    pointing, speech = (
        _take_back(Voice(position, spoken=spoken), NO_PAIR if pair is None else pair, cells[0], fault)
        for spoken in (False, True)
    )
    steps = (Step(fault, ({"mark": "cross", "name": "fault", "case": 0, "cell": list(cells[1])},), 1),)
    technique = Technique.BRIDGE if cells[0] in position.board.bridges else Technique.FORCED_RUN
    return Move(
        technique.label, *pointing.in_english(), True, (), pair, cells[0], steps, speech, off=(cells,)
    )
