"""What the lines around a board say of it, as one list of facts.

A fact is one of `NUMBERS`, a setting ("fill", "empty", "x first", "read as"), the points of a layer
("holes", "bridges", "cells"), or something that was left out, which `readings` weighs.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from flowlink._formats.entry import LineError, quoted
from flowlink._formats.text import Line
from flowlink._words import Message, Value

SIDES = ("number", "side", "width", "height")  # a bare number may also be a count or a title
NUMBERS = (*SIDES, "pairs")
_FACTS_KEPT = 100  # at each end of an endless heading


class Fact(NamedTuple):
    kind: str
    line: Line
    value: Any = None


class Heading(tuple[Fact, ...]):
    def plus(self, later: Iterable[Fact]) -> "Heading":
        facts = [*self, *later]
        if excess := facts[_FACTS_KEPT:-_FACTS_KEPT]:
            facts[_FACTS_KEPT:-_FACTS_KEPT] = [Fact("unused", excess[0].line)]
        return Heading(facts)

    def of(self, *kinds: str) -> list[Fact]:
        return [fact for fact in self if fact.kind in kinds]

    def value(self, kind: str) -> Any:
        """The latest of its kind, or None."""
        return facts[-1].value if (facts := self.of(kind)) else None

    @property
    def lengths(self) -> list[int]:
        """The numbers that may be sides."""
        return [fact.value for fact in self if fact.kind in SIDES]

    @property
    def is_bare(self) -> bool:
        """Whether its size is only numbers, as in a program's input."""
        return {fact.kind for fact in self.of(*NUMBERS)} == {"number"}

    @property
    def is_binding(self) -> bool:
        """Whether it surely gives a size. A lone number may count boards, and `n = 3` may be anything."""
        sides = self.of(*SIDES)
        return len(sides) > 1 or any(fact.line.text.lower().lstrip().startswith("size") for fact in sides)

    def sides(self, counted: Collection[int] = ()) -> Iterator[tuple[int, int]]:
        """The sizes that it may mean. One bare number may instead be in `counted`, or be any."""
        sides, width, height = self.of(*SIDES), self.value("width"), self.value("height")
        if width and height:
            yield width, height
        elif len(sides) > 1 or not (width or height):
            bare = [at for at, fact in enumerate(sides) if fact.kind == "number"]
            for spare in [None, *(at for at in bare[::-1] if not counted or sides[at].value in counted)]:
                if len(rest := [fact.value for at, fact in enumerate(sides) if at != spare]) in (1, 2):
                    yield rest[0], rest[-1]

    def fits(self, width: int, height: int, pairs: int = 0) -> bool:
        sizes = self.sides((pairs, 2 * pairs) if pairs else ())
        return not self.lengths or not {(width, height), (height, width)}.isdisjoint(sizes)

    def account(self, width: int, height: int, pairs: int = 0) -> tuple[Message, ...]:
        """Notes on its numbers that do not describe a grid. Raises if it gives another size."""
        if self.fits(width, height, pairs):
            return ()
        if len(self.lengths) > 2 and self.fits(width, height):
            return (self.about("typed-not-the-pairs", pairs=pairs),)
        numbers = self.of(*NUMBERS)
        first = Heading(fact for fact in numbers if fact.line == numbers[0].line)
        rest = Heading(numbers[len(first) :])
        if rest.fits(width, height) and (not first.is_binding or (rest.is_binding and not first.is_bare)):
            return (first.about("typed-title"),)
        raise LineError(self.about("typed-wrong-size", width=width, height=height))

    def about(self, id: str, **values: Value) -> Message:
        lines = [*dict.fromkeys(fact.line for fact in self.of(*NUMBERS))]
        return about(Line(lines[0].number, " ".join(line.text.strip() for line in lines)), id, **values)


def about(line: Line, id: str, **values: Value) -> Message:
    """A message that names a line and quotes it."""
    return Message(id, line=line.number, text=quoted(line.text.strip(" ,;")), **values)


def sized(line: Line, width: int, height: int) -> Heading:
    return Heading([Fact("width", line, width), Fact("height", line, height)])
