"""How a sentence names things: by pointing at a picture, or by coordinates where there is none."""

from flowlink._board.board import graph, place
from flowlink._board.palette import colour_name
from flowlink._coach.propagation.position import NO_PAIR, Position, members
from flowlink._coach.techniques.ground import ground_of
from flowlink._coach.techniques.plans import Supposition
from flowlink._coach.telling.words import listed, name, way


class Voice:
    """Names things in a position for someone who sees the picture or, if `spoken`, for someone who can't."""

    def __init__(self, position: Position, *, spoken: bool) -> None:
        self.position, self.board, self.spoken = position, position.board, spoken
        self.unit = "square" if ground_of(position).is_squares else "cell"
        self._cells = graph(self.board).cells

    def either(self, pointing: str, spoken: str) -> str:
        return spoken if self.spoken else pointing

    def place(self, node: int) -> str:
        return str(place(self._cells[node], self.board))

    def pair(self, pair: int) -> str:
        """A pair by its colour alone, where that is enough."""
        board = self.board
        colours = [board.colour(other) for other in range(len(board.pairs))]
        plain = not (self.spoken or board.labels) and colours.count(colours[pair]) == 1
        return str((plain and colour_name(colours[pair])) or name(board, pair))

    def square(self, node: int, pointing: str = "this {}") -> str:
        return self.either(pointing.format(self.unit), f"the {self.unit} at {self.place(node)}")

    def faulty(self, node: int) -> str:
        """The square that a picture marks as the fault."""
        return self.square(node, 'the "!" {}')

    def area(self, area: int) -> str:
        first, *rest = members(area)
        if not rest:
            return self.square(first, "the shaded {}")
        return self.either("the shaded area", f"the {len(rest) + 1} {self.unit}s at {self.place(first)}")

    def spot(self, node: int) -> str:
        """An end or a square."""
        pair = self.position.pair[node]
        if self.position.need[node] != 1:
            return self.square(node)
        if pair == NO_PAIR:
            return self.either("this loose end", f"the loose end at {self.place(node)}")
        return self.either(f"this end of {self.pair(pair)}", f"{self.pair(pair)} at {self.place(node)}")

    def pipe(self, node: int) -> str:
        """What goes on from an end, or through a square."""
        pair = self.position.pair[node]
        if self.position.need[node] != 1:
            return f"the pipe through {self.square(node)}"
        return self.either("this pipe" if pair == NO_PAIR else self.pair(pair), self.spot(node))

    def ways(self, node: int, others: list[int]) -> str:
        return listed(way(self.board, self._cells[node], self._cells[other]) for other in others)

    def supposing(self, supposition: Supposition, pointing: str = "went this way") -> str:
        """The start of a sentence: "If red went this way"."""
        node, on, off = supposition
        ways = self.ways(node, [self.position.across(link, node) for link in (on or off)[:2]])
        if not on:
            return self.either("If no pipe crossed here", f"If no pipe went {ways} from {self.place(node)}")
        return f"If {self.pipe(node)} {self.either(pointing, f'went {ways}')}"
