"""Why a whole pipe is wrong: the argument that is easiest to follow.

An argument rests on the pipes that are kept. It ignores the other wrong ones, unless it names a `partner`.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from flowlink._board.board import graph
from flowlink._coach.coach import Coach
from flowlink._coach.drawing import Drawing, Pipe
from flowlink._coach.propagation.faults import Fault, survey
from flowlink._coach.propagation.forcing import Work
from flowlink._coach.propagation.position import NO_PAIR, ON, Position, members
from flowlink._coach.stuck.ideas import after, case_cost, cost
from flowlink._coach.stuck.pursuit import Pursuit
from flowlink._coach.table import Technique
from flowlink._coach.techniques.cases import any_chain, crowded, nearby, short_chain, surveyed, trimmed
from flowlink._coach.techniques.ground import colours, pipes_in
from flowlink._coach.techniques.plans import Case, Plan, Supposition
from flowlink._solve.task import Task

# In the units of `ideas.cost`.
_SEEN = 1.0
_TO_TRACE = 3.0  # a chokepoint, or two pairs that must cross
_TO_COUNT = 8.0
_TO_SUPPOSE = 2.0
_TOGETHER = 4.0  # it shows only that one of two pipes is wrong, so a short proof is better
_UNPROVEN = 4.0  # it rests on a rule of thumb
_WORTH_A_SEARCH = 5.5


class Blocked(NamedTuple):
    """The pipe can't take a link, for a `Position.reason` that shows `at` one of its nodes."""

    link: tuple[int, int]
    at: int
    reason: int


class Alongside(NamedTuple):
    """Two nodes at which a pipe touches itself."""

    nodes: tuple[int, int]


Flaw = Blocked | Alongside | Fault


class Argument(NamedTuple):
    """After the `lead` moves, `flaw` shows in `position`.

    That holds the pipe, unless the flaw is `Blocked`, or is a `Case` that supposes the pipe.
    """

    cost: float
    position: Position
    flaw: Flaw | Case
    lead: tuple[Plan, ...] = ()
    partner: Pipe | None = None


def links_on(position: Position) -> list[int]:
    return [link for link, state in enumerate(position.state) if state == ON]


def _is_proven(lead: Sequence[Plan]) -> bool:
    return all(plan.technique != Technique.HUG_THE_WALL for plan in lead)


def is_evident(fault: Fault) -> bool:
    """Whether a fault is one fact: an end or a square stranded, a pair cut off, an area sealed."""
    return fault.technique <= Technique.SEALED_AREA and not (
        fault.technique == Technique.SEALED_AREA and (fault.odd or fault.pairs)
    )


def _flaw_cost(flaw: Flaw) -> float:
    if not isinstance(flaw, Fault) or is_evident(flaw):
        return _SEEN
    return _TO_COUNT if flaw.odd or flaw.technique == Technique.CHESSBOARD else _TO_TRACE


def _laid(position: Position, pipe: Pipe) -> Position | Blocked:
    """A copy of the position with a pipe's wrong part drawn, or where it can't be."""
    trial, cells = position.copy(), graph(position.board).cells
    for stroke in pipe.doomed:
        if trial.state[stroke.link] > ON:
            node, to = sorted(trial.links[stroke.link], key=lambda end: cells[end] != stroke.cells[0])
            return Blocked((node, to), to if trial.need[node] else node, trial.reason(stroke.link, node, to))
        trial.take([stroke.link])
    return trial


def _alongside(trial: Position) -> Alongside | None:
    pairs = colours(trial)
    for (u, v), state in zip(trial.links, trial.state, strict=True):
        if state > ON and pairs[u] == pairs[v] != NO_PAIR:
            return Alongside((u, v))
    return None


def _scene_of(found: Argument) -> list[int]:
    """The nodes at which a flaw shows."""
    position, flaw = found.position, found.flaw
    if isinstance(flaw, Fault):
        ends = (head for head in position.heads() if position.pair[head] in flaw.pairs)
        return [flaw.node, *members(flaw.area), *ends]
    return list(flaw.link if isinstance(flaw, Blocked) else flaw.nodes if isinstance(flaw, Alongside) else ())


class Prosecutor:
    """Argues against the wrong pipes of a drawing, for a coach that starts from what is kept of it."""

    def __init__(self, coach: Coach, drawing: Drawing) -> None:
        self.coach, self.drawing, self.work = coach, drawing, Work()
        # What shows on the board needs no rule against U-turns, and none of the player's marks.
        self._empty = Position(coach.position.board, tight=False)

    def _plain(self, links: Iterable[int]) -> Position:
        position = self._empty.copy()
        position.take(list(links))
        return position

    @cached_property
    def _kept(self) -> Position:
        return self._plain(links_on(self.coach.position))

    def _seen(self, position: Position, pipe: Pipe, *, quickly: bool = False) -> Argument | None:
        """What is wrong with a pipe as it lies in a plain position."""
        trial = _laid(position, pipe)
        if isinstance(trial, Blocked):
            return Argument(_SEEN, position, trial)
        flaw: Flaw | None = survey(trial) if quickly else surveyed(trial, self.work)
        if self.coach.position.tight and not (flaw and _flaw_cost(flaw) == _SEEN):
            flaw = _alongside(trial) or flaw
        return flaw and Argument(_flaw_cost(flaw), trial, flaw)

    def _plainness(self, pipe: Pipe) -> float:
        """A quick guess at the cost of the argument against a pipe."""
        if not pipe.is_legal:
            return 0
        found = self._seen(self._kept, pipe, quickly=True)
        return min(found.cost, _TOGETHER) if found else _TOGETHER

    def plainest_first(self) -> list[int]:
        """The indices of the wrong pipes."""
        pipes = self.drawing.pipes
        wrong = [index for index, pipe in enumerate(pipes) if pipe.wrong]
        return sorted(wrong, key=lambda index: self._plainness(pipes[index]))

    @cached_property
    def _harmless(self) -> list[Pipe]:
        """The wrong pipes that show no flaw by themselves."""
        legal = (pipe for pipe in self.drawing.pipes if pipe.wrong and pipe.is_legal)
        return [pipe for pipe in legal if not self._seen(self._kept, pipe, quickly=True)]

    def _bare(self, found: Argument, pipe: Pipe) -> Argument:
        """The same argument with only the kept pipes that border its flaw, if it holds so."""
        net, nodes = graph(self._empty.board), _scene_of(found)
        near = {*pipe.cells, *net.path_of([*nodes, *(to for node in nodes for to in net.neighbours[node])])}
        paths = (path for path in pipes_in(self._kept) if not near.isdisjoint(path))
        position = self._plain(net.link_numbers[step] for path in paths for step in pairwise(path))
        anew = self._seen(position, pipe, quickly=True)
        return anew if anew and anew.flaw == found.flaw else found

    def _supposed(self, pipe: Pipe) -> Iterator[Argument]:
        """What the pipe would force."""
        position, first = self.coach.position, pipe.doomed[0]
        if isinstance(_laid(position, pipe), Blocked):
            return
        cells = graph(position.board).cells
        node = next(node for node in position.links[first.link] if cells[node] == first.cells[0])
        links = tuple(stroke.link for stroke in pipe.doomed if not position.state[stroke.link])
        for refuter in (nearby, crowded, short_chain, any_chain):
            if case := refuter(position, Supposition(node, links), self.work):
                case = trimmed(position, case, self.work)
                yield Argument(_TO_SUPPOSE + case_cost(case), position, case)

    def _together(self, pipe: Pipe) -> Iterator[Argument]:
        """A fault that shows with one other wrong pipe, which causes none alone."""
        for other in self._harmless:
            if other != pipe:
                beside = _laid(self._kept, other)
                found = None if isinstance(beside, Blocked) else self._seen(beside, pipe, quickly=True)
                if found and isinstance(found.flaw, Fault) and is_evident(found.flaw):
                    yield found._replace(cost=_TOGETHER + _SEEN, partner=other)

    def _led_up_to(self, pipe: Pipe, *, only_easy: bool, proven: bool = False) -> Task[Argument | None]:
        """The coach's moves, which ignore the pipe, until it is plainly in their way."""

        def seen(position: Position) -> Argument | None:
            plain = self._kept.copy()
            plain.take([link for link in links_on(position) if not plain.state[link]])
            found = self._seen(plain, pipe, quickly=True)
            return found if found and found.cost == _SEEN else None

        pursuit = Pursuit(
            self.coach, lambda position: seen(position) is not None, pipe.pair, proven=proven, hasty=True
        )
        lead: Sequence[Plan] = (yield from pursuit.argument(only_easy=only_easy)) or ()
        found = seen(after(self.coach.position, lead))
        more = cost(lead) + _UNPROVEN * (not _is_proven(lead))
        return found and found._replace(cost=found.cost + more, lead=tuple(lead))

    def arguments(self, pipe: Pipe) -> Task[list[Argument]]:
        """Arguments against a wrong pipe that breaks no rule of drawing, the easiest first."""
        seen = self._seen(self._kept, pipe)
        if seen and seen.cost == _SEEN:
            return [self._bare(seen, pipe)]
        easy = yield from self._led_up_to(pipe, only_easy=True)
        found = [seen, easy]
        if easy and not _is_proven(easy.lead):
            found.append((yield from self._led_up_to(pipe, only_easy=True, proven=True)))
        for more in (self._supposed, self._together):
            if not any(one and one.cost <= _TO_SUPPOSE + _SEEN for one in found):
                found += more(pipe)
                yield None
        if not any(one and one.cost <= _WORTH_A_SEARCH for one in found):
            found.append((yield from self._led_up_to(pipe, only_easy=False, proven=easy is not None)))
        return sorted(filter(None, found), key=lambda one: one.cost)
