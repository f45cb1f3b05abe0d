"""A move's picture: marks on the board, from a small vocabulary, that make its reason evident."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from flowlink._coach.glance import u_turns
from flowlink._coach.ground import colours, ground_of, open_ways, strokes
from flowlink._coach.plans import Case, Fault, Inference, Plan
from flowlink._coach.rims import Turn, walls_of
from flowlink._coach.techniques import Technique
from flowlink._deduce.position import DEAD, NO_PAIR, Position, members
from flowlink._deduce.trials import move

Mark: TypeAlias = dict[str, Any]  # as in JSON


def pair_or_none(pair: int) -> int | None:
    return None if pair == NO_PAIR else pair


class Picture:
    """Collects marks. Those of one supposition share a `case` above 0."""

    def __init__(self, position: Position) -> None:
        self.ground = ground_of(position)
        self.marks: list[Mark] = []
        self._case = self._cases = 0

    def _cells(self, nodes: Iterable[int]) -> list[list[int]]:
        return [list(self.ground.net.cells[node]) for node in nodes]

    def _add(self, mark: str, **fields: object) -> None:
        if (entry := {"mark": mark, "case": self._case, **fields}) not in self.marks:
            self.marks.append(entry)

    def _at(self, mark: str, node: int, **fields: object) -> None:
        self._add(mark, cell=self._cells([node])[0], **fields)

    def area(self, nodes: Iterable[int], tone: str) -> None:
        if cells := self._cells(nodes):
            self._add("area", cells=cells, tone=tone)

    def point_at(self, position: Position, node: int) -> None:
        if position.need[node] == 2:
            self.area([node], "focus")
        else:
            self._at("ring", node, pair=pair_or_none(colours(position)[node]))

    def bar(self, node: int, other: int) -> None:
        self._add("bar", link=self._cells(sorted((node, other))))

    def bars(self, position: Position, node: int) -> None:
        """Cross out the ways of a node that look open and are not."""
        for _, other in position.obstacles(node):
            self.bar(node, other)

    def pipes(self, mark: str, position: Position, links: Sequence[int], start: int) -> None:
        """Links as ghosts or lines, in the colours that they have in a position."""
        pairs = colours(position)
        for nodes in strokes(position, links, [start]):
            self._add(mark, cells=self._cells(nodes), pair=pair_or_none(pairs[nodes[0]]))

    def rim(self, sides: Iterable[tuple[int, int]]) -> None:
        """Light up sides, each given by its node and its number there."""
        steps = [(node, self.ground.sides(node)[number].step) for node, number in dict.fromkeys(sides)]
        found = [
            {"cell": self._cells([node])[0], "step": [round(step.real, 3) + 0, round(step.imag, 3) + 0]}
            for node, step in steps
        ]
        if found:
            self._add("rim", sides=found)

    def walk(self, position: Position, turns: Iterable[Turn]) -> None:
        self.rim((turn[1], number) for turn in turns for number in walls_of(position, turn))

    def nook(self, position: Position, node: int) -> None:
        """A square with two open sides: the others are walls, pipes, or crossed out."""
        self.area([node], "focus")
        if not self.ground.is_bridge(node):
            ways = [*open_ways(position, node), *position.obstacles(node)]
            passable = {self.ground.side_number(node, other) for _, other in ways}
            self.rim(
                (node, number) for number in range(len(self.ground.sides(node))) if number not in passable
            )

    def u_turn(self, position: Position, node: int, other: int) -> None:
        """The link that would lay a pipe alongside itself, and the squares that would touch."""
        pair = max(position.pair[node], position.pair[other])
        self._add("ghost", cells=self._cells([node, other]), pair=pair_or_none(pair))
        self.area(members(position.contact(node, other)), "fault")

    def wrong_way(self, position: Position, node: int, other: int) -> None:
        """A link that is wrong with no case against it."""
        if position.need[node] and position.need[other] and other in u_turns(position, node):
            self.u_turn(position, node, other)
        else:
            self.bar(node, other)

    def suppose(self, position: Position, case: Case, *, ghosts: bool = True) -> Position:
        """Show a case, and return the position in which its fault shows."""
        self._case = self._cases = self._cases + 1
        node, on, off = case.supposition
        trial, chain = case.supposition.made(position), list[int]()
        for step in case.chain:
            chain += trial.forced(step)
            move(trial, step)
        for link in () if on else off:
            self.bar(*position.links[link])
        self.pipes("ghost", trial, on, node)
        if ghosts:
            self.pipes("ghost", trial, chain, case.chain[0] if case.chain else node)
        self.fault(trial, case.fault)
        self._case = 0
        return trial

    def fault(self, trial: Position, fault: Fault) -> None:
        technique = fault.technique
        for head in trial.heads():
            if trial.pair[head] in fault.pairs:
                self._at("ring", head, pair=trial.pair[head])
        if technique in (Technique.DIAGONAL, Technique.DEAD_END):
            if fault.nodes:
                self._add("line", cells=self._cells(fault.nodes), pair=None)
            self._at("missing-dot" if technique == Technique.DIAGONAL else "cross", fault.node)
            self.bars(trial, fault.node)
        elif technique == Technique.CHOKEPOINT:
            self._at("cross", fault.node)
        elif technique == Technique.CHESSBOARD:
            self._shades(trial, fault)
        else:
            self.area(members(fault.area), "fault")
            self.walk(trial, fault.rim)
            for number, node in enumerate(fault.nodes, 1):
                self._at("label", node, text=str(number))

    def _shades(self, trial: Position, fault: Fault) -> None:
        if ends := odd_ends(trial, fault):
            self.area(members(fault.area), "fault")
            for number, node in enumerate(ends, 1):
                self._at("label", node, text=str(number))
        else:
            for tone, nodes in zip(("light", "dark"), shades(trial, fault), strict=True):
                self.area(nodes, tone)


def odd_ends(trial: Position, fault: Fault) -> list[int]:
    """The ends in a miscounted area, if their number is odd."""
    ends = [node for node in members(fault.area) if trial.need[node] == 1]
    return ends if len(ends) % 2 else []


def shades(trial: Position, fault: Fault) -> tuple[list[int], list[int]]:
    """A miscounted area's light nodes and its dark ones."""
    light, reached = {fault.node: True}, [fault.node]
    for node in reached:
        for _, other in open_ways(trial, node):
            if other not in light:
                light[other] = not light[node]
                reached.append(other)
    return [node for node in reached if light[node]], [node for node in reached if not light[node]]


def _glance(picture: Picture, position: Position, inference: Inference, *, first_u_turn: bool) -> None:
    node = inference.node
    if position.need[node] != position.free[node]:
        picture.point_at(position, position.mate[node])
        return
    if position.need[node] == 2:
        picture.nook(position, node)
    shown = u_turns(position, node)[:1] if first_u_turn and position.need[node] == 1 else []
    for link, other in position.obstacles(node):
        if other in shown:
            picture.u_turn(position, node, other)
        elif position.state[link] == DEAD:
            picture.area([other], "fault")
        else:
            picture.bar(node, other)


def picture_of(position: Position, plan: Plan) -> list[Mark]:
    """The marks of a move, to lie over the position before it."""
    picture, trial = Picture(position), position.copy()
    picture.point_at(position, plan.starts[0])
    if plan.technique in (Technique.HUG_THE_WALL, Technique.REVEAL):
        picture.point_at(position, plan.starts[-1])
        picture.walk(position, plan.rim)
        return picture.marks
    drawn: list[int] = []
    leading: list[int] = []  # what is drawn before the last mark makes sense
    for index, inference in enumerate(plan.inferences):
        count = len(picture.marks)
        for case in inference.cases:
            picture.suppose(trial, case, ghosts=not drawn or plan.technique != Technique.DIAGONAL)
        if inference.cases and not index:
            picture.bars(trial, inference.node)
        if not plan.cases:
            for start in plan.starts[1:]:
                if trial.need[start] == 1 and any(start in trial.links[link] for link in inference.links):
                    picture.point_at(trial, start)
            turned = any(one.technique == Technique.NO_U_TURN for one in plan.inferences[:index])
            _glance(picture, trial, inference, first_u_turn=not turned)
        if len(picture.marks) > count:
            leading = drawn[:]
        inference.apply(trial)
        drawn += inference.links
    picture.pipes("line", trial, leading, plan.starts[0])
    return picture.marks
