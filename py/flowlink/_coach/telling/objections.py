"""Why something that a player drew or marked is wrong."""

from collections.abc import Sequence

from flowlink._board.board import graph, place
from flowlink._board.graph import Link
from flowlink._coach.propagation.forcing import Work
from flowlink._coach.propagation.position import DEAD, FULL, LOOP, MEET, TOUCH, TRIED, Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.cases import any_chain, crowded, far_off, plainest, short_chain, trimmed
from flowlink._coach.techniques.choice import is_long
from flowlink._coach.techniques.either import Examiner
from flowlink._coach.techniques.ground import colours
from flowlink._coach.techniques.plans import Case, Inference, Plan, Supposition
from flowlink._coach.telling.moves import Move, Speech, premises
from flowlink._coach.telling.pictures import Picture, pair_or_none
from flowlink._coach.telling.voice import Voice
from flowlink._coach.telling.wording import against, as_drawn
from flowlink._coach.telling.words import sentence

_SHUT = {
    FULL: (Technique.FORCED_RUN, "take a square that another pipe needs"),
    MEET: (Technique.FORCED_RUN, "run into {}"),
    LOOP: (Technique.FORCED_RUN, "close a loop, which reaches no dot"),
    DEAD: (Technique.DEAD_END, "enter a dead end"),
    TOUCH: (Technique.NO_U_TURN, "run alongside itself"),
    TRIED: (Technique.FORCED_RUN, "cross one of your marks"),
}


def refutation(position: Position, supposition: Supposition, work: Work) -> Case | None:
    """The easiest case against a supposition."""
    case = Examiner(position, work).refute(supposition, [plainest, far_off, crowded, short_chain, any_chain])
    return case and trimmed(position, case, work)


def _take_back(voice: Voice, pair: int | None, spot: str) -> tuple[str, str]:
    """Where a pipe goes wrong, and what to do about it."""
    who = None if pair is None else voice.pair(pair)
    at = f"at {spot}" if voice.spoken else spot
    return sentence(f"{who or 'a pipe'} goes wrong {at}"), f"Take {who or 'the pipe'} back to {spot}."


class Objection:
    """A mistake at one node: `links` drawn from it, of which the first is wrong, or a link marked unused."""

    def __init__(self, position: Position, node: int, links: Sequence[int], *, marked: bool = False) -> None:
        self.position, self.node, self.link, self.marked = position, node, links[0], marked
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

    def _why(self, voice: Voice, unexplained: str) -> str:
        position, node = self.position, self.node
        if self.case:
            return (as_drawn if self.whole_pipe else against)(voice, position, self.case)
        if not self.is_plain:
            return unexplained
        if self.marked:
            return "One of your pipes crosses this mark, and that pipe is right."
        other = position.across(self.link, node)
        if not position.need[node]:
            return sentence(f"the pipe through {voice.square(node)} already goes another way")
        reason = position.reason(self.link, node, other)
        harm = _SHUT[reason][1].format(voice.pair(position.pair[other]) if reason == MEET else "")
        return f"{voice.supposing(Supposition(node, (self.link,)))}, it would {harm}."

    def told(self, unexplained: str, *, fill_is_proven: bool) -> Move:
        """The objection as a move that draws nothing. `unexplained` is its text if no reason was found."""
        position, node, cells = self.position, self.node, graph(self.position.board).cells
        other, picture = position.across(self.link, node), Picture(position)
        pointing, speaking = Voice(position, spoken=False), Voice(position, spoken=True)
        picture.point_at(position, node)
        technique = self.case.technique if self.case else Technique.REVEAL
        if self.case:
            picture.suppose(position, self.case)
        else:
            picture.wrong_way(position, node, other)
        if self.is_plain:
            reason = FULL if self.marked else position.reason(self.link, node, other)
            technique = _SHUT[reason][0]
        cases = (self.case,) if self.case else ()
        plan = Plan(technique, (node,), (Inference(technique, node, (), cases),))
        pair, here = pair_or_none(colours(position)[node]), speaking.place(node)
        where, action = _take_back(pointing, pair, "here")
        spoken = _take_back(speaking, pair, here)
        if self.marked:
            where, action = "This mark is wrong.", "Remove the mark."
            spoken = (
                f"A mark at {here} is wrong.",
                f"Remove the mark between {here} and {speaking.place(other)}.",
            )
        return Move(
            technique.label,
            where,
            self._why(pointing, unexplained),
            action,
            technique != Technique.REVEAL,
            premises(position, plan, fill_is_proven=fill_is_proven),
            pair,
            cells[node],
            tuple(picture.marks),
            Speech(spoken[0], self._why(speaking, unexplained), spoken[1]),
            off=() if self.marked else ((cells[node], cells[other]),),
            long=is_long(cases),
        )


def impossible_step(position: Position, cells: Link, pair: int | None, fault: str) -> Move:
    """The objection to a step that the rules of the game forbid, with the sentence that says so."""
    here = str(place(cells[0], position.board))
    pointing, speaking = (Voice(position, spoken=spoken) for spoken in (False, True))
    where, action = _take_back(pointing, pair, "here")
    spoken_where, spoken_action = _take_back(speaking, pair, here)
    picture = ({"mark": "cross", "case": 0, "cell": list(cells[1])},)
    speech = Speech(spoken_where, fault, spoken_action)
    technique = Technique.BRIDGE if cells[0] in position.board.bridges else Technique.FORCED_RUN
    return Move(
        technique.label, where, fault, action, True, (), pair, cells[0], picture, speech, off=(cells,)
    )
