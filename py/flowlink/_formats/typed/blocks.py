"""A board's lines, and whether the next ones go on from them."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from flowlink._formats.entry import Piece, unread
from flowlink._formats.text import Line
from flowlink._formats.typed import readings
from flowlink._formats.typed.cells import EMPTY_MARK, WORD, form_of, width_of
from flowlink._formats.typed.heading import Heading
from flowlink._formats.typed.lines import may_be_caption
from flowlink._formats.typed.literals import Node
from flowlink._formats.typed.points import item_of, seems_a_list
from flowlink._formats.typed.records import boards_in
from flowlink._words import Message

_MOST_OF_A_SETTING = 8  # values in a program's list that is plainly no board, such as its directions
_MOST_OF_A_TITLE = 20  # lines
_SHORTEST_BOARD = 16  # on one line
_MOST_FIELDS = 100


@dataclass
class Block:
    """A board's rows or a program's literals, under their heading."""

    heading: Heading = field(default_factory=Heading)
    lines: list[Line] = field(default_factory=list)
    fields: list[Node] = field(default_factory=list)
    notes: tuple[Message, ...] = ()

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def is_words(self) -> bool:
        """Whether it has nothing of a board about it."""
        texts = [line.text for line in self.lines[:_MOST_OF_A_TITLE] if line.text.strip(" ,;")]
        is_titled = bool(texts) and all(map(may_be_caption, texts)) and not self.heading.is_binding
        return is_titled and len({*map(width_of, texts)}) == len(texts)

    @property
    def lacks_rows(self) -> bool:
        sides, height = [count.value for count in self.heading.sizes], len(self.lines)
        is_short = self.heading.is_binding and height < max(sides)
        return is_short and not (self.lines and self.heading.fits(width_of(self.lines[0].text), height))

    def expects(self, line: str) -> bool:
        """Whether a line is a row that the size promises, whatever characters it starts with."""
        bare, sizes = line.strip(), [count.value for count in self.heading.sizes]
        if (
            len(sizes) != 2
            or len(bare) not in sizes
            or " " in bare
            or re.match(r"```|\d+x\d+$|[a-z]{3,}:$", bare)
        ):
            return False
        return len(self.lines) < sizes[0] * sizes[1] // len(bare)

    def may_be_spaced(self, line: Line, following: str) -> bool:
        """Whether a line of numbers may be a row of a sized grid that has spaces for empty squares."""
        sizes, rows = self.heading.sizes, f"{line.text}\n{self.text or following}"
        is_near = self.lacks_rows and line.number <= sizes[-1].line.number + max(n.value for n in sizes)
        return is_near and not EMPTY_MARK.search(rows) and bool(re.search(r"(?m)  |^ | $", rows))

    def _labels(self) -> Counter[str]:
        is_parted = re.search(r"[\t,;|]|[-._\d] [-._\d]", self.text)
        return Counter(re.findall(r"\b(?!0+\b)[^\W_]+" if is_parted else r"[^\W_0]", self.text))

    def is_board_beside(self, other: "Block") -> bool:
        """Whether its labels are all in pairs, and the other uses several of them again."""
        labels = self._labels()
        return set(labels.values()) == {2} and len(labels.keys() & other._labels().keys()) > 2

    def goes_on_in(self, after: "Block") -> bool:
        """Whether only stray blank lines or words part it from the next block."""
        if after.fields:
            keys = [node.key for node in self.fields + after.fields]
            return 1 < len(set(keys)) == len(keys) < _MOST_FIELDS and all(keys)
        if not self.lines or not after.lines:
            return False
        last, first = self.lines[-1], after.lines[0]
        is_low = [len(block.lines) < max(2, width_of(block.lines[-1].text)) for block in (self, after)]
        is_a_list = seems_a_list(self.lines[-20:] + after.lines)
        if not (any(is_low) or is_a_list or self.lacks_rows) and EMPTY_MARK.search(self.text):
            return False
        is_alike = form_of(last.text) == form_of(first.text)
        if self.lacks_rows and (is_alike or not WORD.search(first.text)):
            return True
        if is_a_list and item_of(first) and item_of(last):
            return len(after.lines) <= 2 or self.heading.is_binding or not is_alike
        if not is_alike and (EMPTY_MARK.search(last.text + first.text) or self.is_words or after.is_words):
            return False
        if len(after.lines) == 1:  # A lone row is no board, unless it is a whole one on a line.
            gap = last.number - self.lines[-2:][0].number
            return not after.is_board_beside(self) and (gap < 2 or first.number - last.number <= gap)
        mine, theirs = self._labels(), after._labels()
        is_shared = len(self.lines) == 1 or bool(mine.keys() & theirs.keys())
        # Two boards nearly always use some label again, and the two parts of one board never do.
        is_one = set((mine + theirs).values()) == {2}
        return is_one and (is_shared or (all(is_low) and first.number - last.number < 3))

    def is_at_odds_with(self, after: "Block") -> bool:
        """Whether a list of another form follows this one, with no size: it may be the same board's holes."""
        if not (self.lines and after.lines) or after.heading.is_binding:
            return False
        is_a_list = seems_a_list(after.lines) or (seems_a_list(self.lines) and seems_a_list(after.lines, 1))
        return is_a_list and form_of(self.lines[-1].text) != form_of(after.lines[0].text)

    def pieces(self) -> list[Piece]:
        if self.fields:
            tree = Node(self.fields[0].line, items=self.fields) if self.fields[0].key else self.fields[0]
            values = Line(tree.line, ", ".join(tree.texts()))
            is_large = not self.fields[0].key or values.text.count(",") >= _MOST_OF_A_SETTING
            return [*boards_in(tree, self.heading)] or [unread("list", values)] * is_large
        singles = [Block(self.heading, [line]) for line in self.lines if len(line.text) >= _SHORTEST_BOARD]
        if len(singles) == len(self.lines) > 1 and singles[0].is_board_beside(singles[1]):
            return [piece for single in singles for piece in single.pieces()]
        start = self.heading.counts[0].line if self.heading.counts else self.lines[0]
        read = partial(readings.read, self.heading, self.lines, self.notes)
        squares = partial(readings.squares, self.heading, self.lines) if self.lines else None
        return [Piece(read, start.number, None, squares)]
