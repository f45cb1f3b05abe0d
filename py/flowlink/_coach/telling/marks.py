"""The marks that a reason puts on the board. Each has a `name`, which `step-key-NAME` words."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, TypeAlias

from flowlink._coach.propagation.position import NO_PAIR, Position
from flowlink._coach.techniques.ground import colour_of, colours, ground_of, spread
from flowlink._coach.techniques.rims import Turn, walls_of

Mark: TypeAlias = dict[str, Any]  # as in JSON


def pair_or_none(pair: int) -> int | None:
    return None if pair == NO_PAIR else pair


class Pen:
    """Makes marks. Those of one supposition share a `case` above 0."""

    def __init__(self, position: Position) -> None:
        self.ground = ground_of(position)
        self.case = 0

    def _cell(self, node: int) -> list[int]:
        return list(self.ground.net.cells[node])

    def _mark(self, mark: str, name: str, **fields: object) -> Mark:
        return {"mark": mark, "name": name, "case": self.case, **fields}

    def area(self, nodes: Iterable[int], tone: str, name: str) -> Mark:
        return self._mark("area", name, cells=list(map(self._cell, nodes)), tone=tone)

    def ring(self, position: Position, node: int, name: str) -> Mark:
        return self._mark("ring", name, cell=self._cell(node), pair=pair_or_none(colour_of(position, node)))

    def spot(self, position: Position, node: int) -> Mark:
        """The square or the end that a sentence is about."""
        if position.need[node] == 2:
            return self.area([node], "focus", "spot")
        return self.ring(position, node, "end")

    def way(self, node: int, other: int) -> Mark:
        return self._mark("way", "way", link=[self._cell(node), self._cell(other)])

    def bar(self, node: int, other: int) -> Mark:
        return self._mark("bar", "shut", link=list(map(self._cell, sorted((node, other)))))

    def fault(self, node: int) -> Mark:
        return self._mark("cross", "fault", cell=self._cell(node))

    def missing_dot(self, diagonal: Sequence[int]) -> list[Mark]:
        line = self.stretch("line", "diagonal", diagonal, NO_PAIR)
        return [line, self._mark("missing-dot", "no-dot", cell=self._cell(diagonal[-1]))]

    def numbers(self, nodes: Iterable[int], name: str) -> list[Mark]:
        numbered = enumerate(nodes, 1)
        return [self._mark("label", name, cell=self._cell(node), text=str(at)) for at, node in numbered]

    def order(self, position: Position, ends: Sequence[int]) -> list[Mark]:
        """Numbers in the colours of the ends that they stand on."""
        labels = zip(self.numbers(ends, "order"), ends, strict=True)
        return [label | {"pair": position.pair[end]} for label, end in labels]

    def stretch(self, mark: str, name: str, nodes: Iterable[int], pair: int, **fields: object) -> Mark:
        """A `ghost` is supposed, a `pipe` is certain, and a `line` only leads the eye."""
        return self._mark(mark, name, cells=list(map(self._cell, nodes)), pair=pair_or_none(pair), **fields)

    def culprit(self, nodes: Iterable[int], pair: int) -> Mark:
        """A player's own pipe, which the reason is against."""
        return self.stretch("outline", "culprit", nodes, pair)

    def _rim(self, sides: Iterable[tuple[int, int]], name: str) -> list[Mark]:
        """Sides, each given by its node and its number there."""
        steps = [(node, self.ground.sides(node)[number].step) for node, number in dict.fromkeys(sides)]
        found = [
            {"cell": self._cell(node), "step": [round(step.real, 3) + 0, round(step.imag, 3) + 0]}
            for node, step in steps
        ]
        return [self._mark("rim", name, sides=found)] if found else []

    def wall(self, position: Position, turns: Collection[Turn]) -> list[Mark]:
        """The sides that a hand slides along."""
        sides = [(turn[1], number) for turn in turns for number in walls_of(position, turn)]
        return self._rim(sides, "wall")

    def edge(self, position: Position, turns: Collection[Turn]) -> list[Mark]:
        """The unbroken edge of an open area: its walls, and the sides that face an end.

        The dots and pipes `behind` it make it one mass to the eye.
        """
        sides = [(turn[1], number) for turn in turns for number in walls_of(position, turn)]
        ends = (turn[1:] for turn in turns if position.pair[turn[2]] != NO_PAIR)
        sides += [(node, self.ground.side_number(node, end)) for node, end in ends]
        beside, pairs = self.ground.net.neighbours, colours(position)

        def taken(node: int) -> Iterable[int]:
            return (to for to in beside[node] if pairs[to] != NO_PAIR and not self.ground.is_bridge(to))

        faced = [
            to for node, side in sides for to in taken(node) if self.ground.side_number(node, to) == side
        ]
        behind = list(map(self._cell, sorted(spread(faced, taken))))
        return [rim | {"behind": behind} for rim in self._rim(sides, "rim")]

    def fence(self, nodes: Collection[int], gates: Collection[tuple[int, int]] = ()) -> list[Mark]:
        """All round some nodes, but for `gates`: steps (from, to) that lead out."""
        ground, sides = self.ground, []
        for node in sorted(node for node in nodes if not ground.is_bridge(node)):
            ways = (to for to in ground.net.neighbours[node] if to in nodes or (node, to) in gates)
            inner = {ground.side_number(node, to) for to in ways}
            sides += [(node, side) for side in range(len(ground.sides(node))) if side not in inner]
        return self._rim(sides, "edge")
