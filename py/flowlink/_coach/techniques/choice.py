"""Which move comes next: the one that gives most for the least thought."""

from collections.abc import Callable, Sequence
from math import inf
from typing import TypeAlias

from flowlink._coach.propagation.faults import survey
from flowlink._coach.propagation.forcing import Work, follow
from flowlink._coach.propagation.position import Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.cases import (
    Refuter,
    any_chain,
    crowded,
    effort,
    far_off,
    nearby,
    plainest,
    short_chain,
    trimmed,
)
from flowlink._coach.techniques.either import Examiner, followed_through
from flowlink._coach.techniques.elimination import by_elimination
from flowlink._coach.techniques.glance import at_a_glance, gathered, has_colour, rippled
from flowlink._coach.techniques.ground import distances, loose_ends
from flowlink._coach.techniques.plans import Case, Inference, Plan
from flowlink._coach.techniques.rims import hugs
from flowlink._solve.task import Task

# Whether the solver lets a rule of thumb draw these links. It is asked only about a move already chosen.
Veto: TypeAlias = Callable[[list[int]], bool]

_THOUGHT = {
    Technique.FORCED_RUN: 1.0,
    Technique.CORNER: 1.3,
    Technique.BRIDGE: 1.3,
    Technique.FOLLOW_NEIGHBOUR: 1.3,
    Technique.NO_U_TURN: 1.7,
    Technique.HUG_THE_WALL: 1.1,
}
_AT_A_SQUARE = 1.5  # how much harder it is to weigh a square's ways than an end's
_COLOURLESS = 2.0  # how much less a piece is worth while its colour is unknown
_UNLOCKED = 0.3  # what a link is worth that a move leaves to be seen at a glance
_FINALISTS = 4  # moves worked out in full before one is chosen

_PATTERNS: list[list[Refuter]] = [[nearby, far_off], [nearby, far_off, crowded]]
_CHAINS: list[list[Refuter]] = [[*_PATTERNS[-1], short_chain], [*_PATTERNS[-1], short_chain, any_chain]]


def _effort(cases: Sequence[Case]) -> float:
    """What it takes to follow some cases, which are harder together than apart."""
    return sum(map(effort, cases)) * len(cases)


class Chooser:
    """Looks for a move in one position."""

    def __init__(self, position: Position, work: Work, veto: Veto | None, *, thrifty: bool = False) -> None:
        """With no `veto` there is no rule of thumb. If `thrifty`, an easier technique always comes first."""
        self.position, self.work, self.veto, self.thrifty = position, work, veto, thrifty
        self._examiner = Examiner(position, work)
        self._distances: dict[int, int] = {}  # from the pair that was asked about

    def next(self, pair: int | None = None) -> Task[Plan | None]:
        """The best move: for a pair if it has one short of a what-if, or else as near to it as can be."""
        position = self.position
        if survey(position):
            return None
        if heads := [head for head in position.heads() if position.pair[head] == pair]:
            own = {link for head in heads for link, _ in position.around[head]}
            if plan := (yield from self._by_pattern(lambda plan: not own.isdisjoint(plan.links))):
                return plan
            self._distances = distances(position, heads)
        return (yield from self._by_pattern(bool)) or (yield from self._by_what_if())

    def _worth(self, plan: Plan) -> tuple[float, float]:
        position, gain = self.position, float(len(plan.links))
        if first := plan.inferences[0].cases:
            trial = position.copy()
            plan.apply(trial)
            gain += _UNLOCKED * len(follow(trial, self.work))
        thought = _effort(first) if first else _THOUGHT[plan.technique]
        thought *= _AT_A_SQUARE if first and position.need[plan.starts[0]] == 2 else 1
        worth = gain / thought / (1 if has_colour(position, plan) else _COLOURLESS)
        if self._distances:
            return -self._distances.get(plan.starts[0], inf), worth
        return -plan.technique if self.thrifty else 0, worth

    def _easy(self) -> list[Plan]:
        self.work.done += len(self.position.need) // 5
        return [
            *at_a_glance(self.position, range(len(self.position.need))),
            *(hugs(self.position) if self.veto else ()),
        ]

    def _inferences(self, nodes: list[int], refuters: list[Refuter]) -> Task[list[Inference]]:
        found = []
        for node in nodes:
            if inference := self._examiner.infer(node, refuters):
                found.append(inference)
            if self.work.due():
                yield None
        return found

    def _spots(self) -> tuple[list[int], list[int]]:
        """Where there are few ways to go: the loose ends, and the squares with three open sides."""
        position = self.position
        squares = [node for node, need in enumerate(position.need) if need == 2 and position.free[node] == 3]
        return loose_ends(position), squares if position.fill else []

    def _best(self, plans: list[Plan], wanted: Callable[[Plan], bool]) -> Plan | None:
        """The plan that is worth most with what it sets off, unless it is a rule of thumb and is vetoed."""
        ranked = sorted(filter(wanted, plans), key=self._worth, reverse=True)
        ranked[:_FINALISTS] = sorted(
            (self._whole(plan, ranked) for plan in ranked[:_FINALISTS]), key=self._worth, reverse=True
        )
        for plan in ranked:
            if plan.technique != Technique.HUG_THE_WALL or (self.veto and not self.veto(plan.links)):
                return plan
        return None

    def _whole(self, plan: Plan, others: list[Plan]) -> Plan:
        if plan.cases or plan.rim:
            return plan
        return rippled(self.position, gathered(self.position, plan, others))

    def _by_pattern(self, wanted: Callable[[Plan], bool]) -> Task[Plan | None]:
        """The best move short of a what-if."""
        if plan := self._best(self._easy(), wanted):
            return plan
        ends, squares = self._spots()
        first = nearby if self.thrifty else plainest
        stages: list[list[tuple[list[int], list[Refuter]]]] = [[(ends, [first]), (squares, [nearby])]]
        stages += [[(nodes, refuters)] for refuters in _PATTERNS for nodes in (ends, squares)]
        for stage in stages:
            found = []
            for nodes, refuters in stage:
                found += yield from self._inferences(nodes, refuters)
            if plan := self._best([followed_through(self.position, one, self.work) for one in found], wanted):
                return plan
        return None

    def _by_what_if(self) -> Task[Plan | None]:
        """The shortest what-if that gives a link."""
        ends, squares = self._spots()
        finalists: list[Inference] = []
        for refuters in _CHAINS:
            found = yield from self._inferences(ends + squares, refuters)
            for inference in sorted(found, key=lambda one: _effort(one.cases))[:_FINALISTS]:
                cases = tuple(trimmed(self.position, case, self.work) for case in inference.cases)
                finalists.append(inference._replace(technique=max(c.technique for c in cases), cases=cases))
                yield None
            if any(not is_long(inference.cases) for inference in finalists):
                break
        if finalists:
            return followed_through(
                self.position, min(finalists, key=lambda one: _effort(one.cases)), self.work
            )
        return (yield from by_elimination(self.position, self.work))


_SHORT = 3  # forced moves that a player can follow without drawing them


def is_long(cases: Sequence[Case]) -> bool:
    """Whether the what-ifs among some cases are too long to hold in the head."""
    return sum(len(case.chain) for case in cases if case.technique == Technique.WHAT_IF) > _SHORT
