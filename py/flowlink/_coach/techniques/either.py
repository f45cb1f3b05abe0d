"""Either-or at one spot: an end or a square has a few ways to go, and all that fail leave it a link."""

from cmath import isclose
from collections.abc import Sequence
from itertools import combinations

from flowlink._coach.propagation.forcing import Work
from flowlink._coach.propagation.position import Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.cases import Refuter, nearby
from flowlink._coach.techniques.glance import advance, run_on
from flowlink._coach.techniques.ground import along, ground_of, open_ways
from flowlink._coach.techniques.plans import Case, Inference, Plan, Supposition

_MOST_DIAGONALS = 3  # in one picture


def ways_to_go(position: Position, node: int) -> list[Supposition]:
    """All that a node can do, if it must be used."""
    links = [link for link, _ in open_ways(position, node)]
    return [
        Supposition(node, on, tuple(link for link in links if link not in on))
        for on in combinations(links, position.need[node])
    ]


class Examiner:
    """Refutes suppositions in one position by the easiest of its refuters, and tries none twice."""

    def __init__(self, position: Position, work: Work) -> None:
        self.position, self.work = position, work
        self._tried: dict[tuple[Refuter, Supposition], Case | None] = {}

    def refute(self, supposition: Supposition, refuters: Sequence[Refuter]) -> Case | None:
        for refuter in refuters:
            if (refuter, supposition) not in self._tried:
                self._tried[refuter, supposition] = refuter(self.position, supposition, self.work)
            if case := self._tried[refuter, supposition]:
                return case
        return None

    def infer(self, node: int, refuters: Sequence[Refuter]) -> Inference | None:
        """The links that a node has in every way to go that stands, with the cases against the others."""
        ways = ways_to_go(self.position, node)
        cases, links = [], {link for way in ways for link in way.on}
        for way in ways:
            if case := self.refute(way, refuters):
                cases.append(case)
            elif not (links := links & set(way.on)):
                return None
        if len(cases) == len(ways):
            return None
        cases = [case for case in cases if not links <= set(case.supposition.on)]
        if not cases:
            return None
        return Inference(max(case.technique for case in cases), node, tuple(sorted(links)), tuple(cases))


def lacks_a_dot(case: Case) -> bool:
    """Whether a case is the plain pattern: a diagonal of bends that no dot ends."""
    return case.fault.technique == Technique.DIAGONAL


def _slope(position: Position, case: Case) -> complex:
    first, second = (ground_of(position).centre(node) for node in case.fault.nodes[:2])
    return second - first


def _parallel(position: Position, end: int, first: Inference, work: Work) -> Inference | None:
    """The same inference further along a pipe: one more diagonal without a dot, parallel to the first."""
    if not position.need[end] or first.cases[1:] or not lacks_a_dot(first.cases[0]):
        return None
    again = Examiner(position, work).infer(end, [nearby])
    if not again or again.cases[1:] or not lacks_a_dot(again.cases[0]):
        return None
    return again if isclose(_slope(position, again.cases[0]), _slope(position, first.cases[0])) else None


def followed_through(position: Position, first: Inference, work: Work) -> Plan:
    """An inference and what is then forced along its pipe. A missing dot may hold it to a whole stretch."""
    trial, made = position.copy(), [first]
    first.apply(trial)
    room = _MOST_DIAGONALS - 1
    for link in first.links:
        end = along(trial, position.across(link, first.node), first.node)[-1]
        while True:
            more, end = run_on(trial, end, Technique.NO_U_TURN)
            made += more
            if not (room and (again := _parallel(trial, end, first, work))):
                break
            made.append(again)
            room -= 1
            end = advance(trial, end, again)
    return Plan(first.technique, (first.node,), tuple(made))
