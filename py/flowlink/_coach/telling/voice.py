"""How a sentence names things: by pointing at a picture, or by coordinates where there is none."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, pairwise

from flowlink._board.board import graph, layout, namesakes, place
from flowlink._board.palette import colour_name
from flowlink._coach.propagation.position import NO_PAIR, Position, members
from flowlink._coach.techniques.ground import ground_of
from flowlink._words import Message

_colour_name = lru_cache(maxsize=256)(colour_name)


class Voice:
    """Names things in a position for someone who sees the picture or, if `spoken`, for someone who can't."""

    def __init__(self, position: Position, *, spoken: bool) -> None:
        self.position, self.board, self.spoken = position, position.board, spoken
        self.unit = Message("coach-unit-square" if ground_of(position).is_squares else "coach-unit-cell")
        self._cells = graph(self.board).cells

    def at(self, node: int, pointing: str, spoken: str, /, **values: Message | int) -> Message:
        """One of two messages. The spoken one gets the node's place too."""
        if self.spoken:
            return Message(spoken, place=self.place(node), **values)
        return Message(pointing, **values)

    def place(self, node: int) -> Message:
        return place(self._cells[node], self.board)

    def pair(self, pair: int, nameless: str = "coach-the-pipe") -> Message:
        """A pair by its colour alone, where that is enough."""
        if pair == NO_PAIR:
            return Message(nameless)
        board = self.board
        if not (colour := _colour_name(board.colour(pair))):
            return Message("coach-pair-by-label", label=board.label(pair))
        if self.spoken or board.labels or namesakes(board)[colour] > 1:
            return Message("coach-pair-with-label", colour=colour, label=board.label(pair))
        return Message("coach-pair", colour=colour)

    def pairs(self, pairs: Iterable[int]) -> list[Message]:
        return [self.pair(pair) for pair in dict.fromkeys(pairs) if pair != NO_PAIR]

    def square(self, node: int, pointing: str = "coach-square-this") -> Message:
        if self.spoken and self.board.polygons:
            return self.place(node)
        return self.at(node, pointing, "coach-square-at", unit=self.unit)

    def area(self, area: int) -> Message:
        first, *rest = members(area)
        if not rest:
            return self.square(first, "coach-square-shaded")
        if self.spoken:
            return Message("coach-area-at", count=len(rest) + 1, unit=self.unit, place=self.place(first))
        return Message("coach-area")

    def spot(self, node: int) -> Message:
        """An end or a square."""
        if self.position.need[node] != 1:
            return self.square(node)
        if (pair := self.position.pair[node]) == NO_PAIR:
            return self.at(node, "coach-loose-end", "coach-loose-end-at")
        return self.at(node, "coach-end", "coach-end-at", pair=self.pair(pair))

    def ringed(self, position: Position, end: int) -> Message:
        """An end that a step points at, in the colour that it has by then."""
        if (pair := position.pair[end]) == NO_PAIR:
            return Message("step-loose-end")
        return Message("step-end", pair=self.pair(pair))

    def pipe(self, node: int) -> Message:
        """What goes on from an end, or through a square."""
        if self.position.need[node] != 1:
            return Message("coach-pipe-through", square=self.square(node))
        return self.spot(node) if self.spoken else self.pair(self.position.pair[node], "coach-this-pipe")

    def way(self, node: int, other: int) -> Message:
        return layout(self.board).way(self._cells[node], self._cells[other])

    def route(self, pair: int, nodes: list[int]) -> Message:
        """Directions along some nodes."""
        runs = groupby(self.way(*link) for link in pairwise(nodes))
        *legs, last = (Message("coach-leg", way=way, count=len(list(run))) for way, run in runs)
        start = {"place": self.place(nodes[0]), "pipe": self.pair(pair, "coach-a-pipe"), "last": last}
        return Message("coach-route-turning", legs=legs, **start) if legs else Message("coach-route", **start)
