"""A move's picture: marks on the board, from a small vocabulary, that make its reason evident."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, TypeAlias

from flowlink._coach.propagation.faults import Fault
from flowlink._coach.propagation.forcing import move
from flowlink._coach.propagation.position import DEAD, MEET, NO_PAIR, ON, Position, members
from flowlink._coach.table import Technique
from flowlink._coach.techniques.glance import forced, u_turns
from flowlink._coach.techniques.ground import (
    colours,
    distances,
    ground_of,
    joined,
    onward_from,
    open_ways,
    spread,
    strokes,
)
from flowlink._coach.techniques.plans import Case, Inference, Plan
from flowlink._coach.techniques.rims import Turn, walls_of

Mark: TypeAlias = dict[str, Any]  # as in JSON
_ROUTED = (Technique.CHOKEPOINT, Technique.NARROW_GAP, Technique.WHICH_WAY_ROUND)
_U_TURN_REACH = 2  # of all that would touch, a picture shades what is this near


def pair_or_none(pair: int) -> int | None:
    return None if pair == NO_PAIR else pair


class Picture:
    """Collects marks. Those of one supposition share a `case` above 0. Those past the reason are `later`."""

    def __init__(self, position: Position) -> None:
        self.ground = ground_of(position)
        self.marks: list[Mark] = []
        self.later = False
        self._case = self._cases = 0

    def _cells(self, nodes: Iterable[int]) -> list[list[int]]:
        return [list(self.ground.net.cells[node]) for node in nodes]

    def _add(self, mark: str, **fields: object) -> None:
        if (entry := {"mark": mark, "case": self._case, **fields}) not in self.marks:
            self.marks.append(entry | {"later": True} if self.later else entry)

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

    def pipes(
        self, mark: str, position: Position, links: Sequence[int], starts: Sequence[int], **fields: object
    ) -> None:
        """Links as ghosts or lines, in the colours that they have in a position."""
        pairs = colours(position)
        for nodes in strokes(position, links, starts):
            self._add(mark, cells=self._cells(nodes), pair=pair_or_none(pairs[nodes[0]]), **fields)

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

    def outline(self, position: Position, nodes: Iterable[int]) -> None:
        """Light up the sides by which some nodes are closed: walls and pipes."""
        closed = []
        for node in (node for node in nodes if not self.ground.is_bridge(node)):
            ways = [*open_ways(position, node), *position.obstacles(node)]
            passable = {
                self.ground.side_number(node, to) for to in joined(position, node) + [to for _, to in ways]
            }
            closed += [(node, side) for side in range(len(self.ground.sides(node))) if side not in passable]
        self.rim(closed)

    def u_turn(self, position: Position, node: int, other: int) -> None:
        """The link that would lay a pipe alongside itself, and the squares that would touch."""
        pair = max(position.pair[node], position.pair[other])
        self._add("ghost", cells=self._cells([node, other]), pair=pair_or_none(pair))
        self._touching(position, node, other)

    def _touching(self, position: Position, node: int, other: int) -> None:
        away = distances(position, [node, other])
        touching = sorted(members(position.contact(node, other)), key=away.__getitem__)
        self.area((n for n in touching if away[n] < away[touching[0]] + _U_TURN_REACH), "fault")

    def wrong_way(self, position: Position, node: int, other: int) -> None:
        """A link that is wrong with no case against it."""
        if position.need[node] and position.need[other] and other in u_turns(position, node):
            self.u_turn(position, node, other)
        else:
            self.bar(node, other)

    def suppose(self, position: Position, case: Case, lead: Sequence[int] = ()) -> None:
        """A supposition as a ghost, the ghosts of what it forces, and their fault. `lead` is yet to draw."""
        self._case = self._cases = self._cases + 1
        node, on, off = case.supposition
        trial, final = case.supposition.made(position), case.trial(position)
        self.pipes("line", position, lead, [])
        for link in () if on else off:
            self.bar(*position.links[link])
        self.pipes("ghost", final, on, [node])
        for step in case.chain:
            if inference := forced(trial, step):
                links = [link for link in inference.links if final.state[link] == ON]
                self.pipes("ghost", final, links, [step], by=inference.technique.label)
            move(trial, step)
        if case.technique == Technique.NO_U_TURN:
            self.area(back := u_turns(final, node)[:1], "fault")
            self._touching(final, node, back[0])
        else:
            self.fault(final, case.fault)
        self._case = 0

    def _pair(self, trial: Position, head: int, *, routed: bool) -> None:
        for end in (head, trial.mate[head]):
            self._at("ring", end, pair=trial.pair[head])
        if routed and (route := spread([head], partial(onward_from, trial, head)).get(trial.mate[head])):
            self._add("line", cells=self._cells(route), pair=trial.pair[head])

    def _edge(self, trial: Position, turns: Sequence[Turn]) -> None:
        """The unbroken edge of an open area: its walls, and the sides that face an end."""
        self.walk(trial, turns)
        ends = (turn[1:] for turn in turns if trial.pair[turn[2]] != NO_PAIR)
        self.rim((node, self.ground.side_number(node, end)) for node, end in ends)

    def _fence(self, trial: Position, nodes: set[int], gate: int) -> None:
        """Light up all round some nodes, but for the way out through a gate."""
        sides = []
        for node in sorted(node for node in nodes if not self.ground.is_bridge(node)):
            ways = joined(trial, node) + [to for _, to in open_ways(trial, node)]
            inner = {self.ground.side_number(node, to) for to in ways if to in nodes or to == gate}
            sides += [(node, side) for side in range(len(self.ground.sides(node))) if side not in inner]
        self.rim(sides)

    def fault(self, trial: Position, fault: Fault) -> None:
        technique, node = fault.technique, fault.node
        for head in trial.heads():
            if trial.pair[head] in fault.pairs and head < trial.mate[head]:
                self._pair(trial, head, routed=technique in _ROUTED)
        match technique:
            case Technique.DIAGONAL | Technique.DEAD_END:
                if fault.nodes:
                    self._add("line", cells=self._cells(fault.nodes), pair=None)
                self._at("cross" if technique == Technique.DEAD_END else "missing-dot", node)
                self.outline(trial, [node])
                self.bars(trial, node)
                if technique == Technique.DIAGONAL:
                    self.pipes("ghost", trial, trial.forced(node), [], by=Technique.NO_U_TURN.label)
            case Technique.CHOKEPOINT:
                self._at("cross", node)
                self._fence(trial, _behind(trial, fault), node)
            case Technique.CHESSBOARD:
                for tone, nodes in zip(("light", "dark"), shades(trial, fault), strict=True):
                    self.area(nodes, tone)
            case Technique.CUT_OFF | Technique.SEALED_AREA:
                self.area(members(fault.area), "fault")
                self.outline(trial, members(fault.area))
                self._count(odd_ends(trial, fault))
                for head, inner in bystanders(trial, fault):
                    self._pair(trial, head, routed=False)
                    self.bar(head, inner)
            case _:
                self.area(members(fault.area), "fault")
                self._edge(trial, fault.rim)
                self._count(fault.nodes)

    def _count(self, nodes: Iterable[int]) -> None:
        for number, node in enumerate(nodes, 1):
            self._at("label", node, text=str(number))


def odd_ends(trial: Position, fault: Fault) -> list[int]:
    """The ends in a sealed area, if the fault is that their number is odd."""
    ends = [node for node in members(fault.area) if trial.need[node] == 1]
    return ends if fault.odd else []


def _behind(trial: Position, fault: Fault) -> set[int]:
    """For each pair at a chokepoint, the end that can reach less without it, and what that can reach."""

    def reach(head: int) -> list[int]:
        def ways(node: int) -> Iterable[int]:
            return (
                to for to in onward_from(trial, head, node) if to != fault.node and trial.pair[to] == NO_PAIR
            )

        return list(spread([head], ways))

    ends = ([head for head in trial.heads() if trial.pair[head] == pair] for pair in fault.pairs)
    return {node for heads in ends for node in min(map(reach, heads), key=len)}


def bystanders(trial: Position, fault: Fault) -> list[tuple[int, int]]:
    """The open ways from ends into a pocket with one opening. None leads on to its own other end."""
    if fault.technique != Technique.SEALED_AREA or fault.area >> fault.node & 1:
        return []
    return [(head, to) for head in trial.heads() for _, to in open_ways(trial, head) if fault.area >> to & 1]


def shades(trial: Position, fault: Fault) -> tuple[list[int], list[int]]:
    """A miscounted area's light nodes and its dark ones."""
    routes = spread([fault.node], lambda node: (to for _, to in open_ways(trial, node)))
    light = [node for node, route in routes.items() if len(route) % 2]
    return light, [node for node in routes if node not in light]


def _glance(picture: Picture, position: Position, inference: Inference) -> None:
    """Why a node has no choice."""
    node = inference.node
    if position.need[node] != position.free[node]:
        picture.point_at(position, position.mate[node])
        return
    if position.need[node] == 2:
        picture.area([node], "focus")
        picture.outline(position, [node])
    shown = u_turns(position, node)[:1] if position.need[node] == 1 and not picture.later else []
    for link, other in position.obstacles(node):
        if other in shown:
            picture.u_turn(position, node, other)
        elif position.state[link] == DEAD:
            picture.area([other], "fault")
        elif not (picture.later and position.reason(link, node, other) == MEET):
            picture.bar(node, other)


def picture_of(position: Position, plan: Plan) -> list[Mark]:
    """The marks of a move, to lie over the position before it."""
    picture, key = Picture(position), plan.key
    for start in plan.starts[: None if plan.technique == Technique.FORCED_RUN else 1]:
        picture.point_at(position, start)
    if plan.technique in (Technique.HUG_THE_WALL, Technique.REVEAL):
        picture.point_at(position, plan.starts[-1])
        picture.walk(position, plan.rim)
        return picture.marks
    lead = [link for inference in plan.inferences[:key] for link in inference.links]
    picture.pipes("line", plan.before_key(position), lead, plan.starts)
    trial = position.copy()
    for index, inference in enumerate(plan.inferences):
        gathered = plan.technique <= Technique.CORNER and inference.node in plan.starts
        in_sight = inference.cases or gathered
        picture.later = index > key and not in_sight
        for case in inference.cases:
            picture.suppose(trial, case, [link for one in plan.inferences[key:index] for link in one.links])
        if not inference.cases and (index >= key or trial.need[inference.node] == 2):
            _glance(picture, trial, inference)
        elif index == key:
            picture.bars(trial, inference.node)
        inference.apply(trial)
    return picture.marks
