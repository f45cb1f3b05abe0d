"""A board's lines, and whether the next ones go on from them."""

import re
from collections import Counter
from dataclasses import dataclass, field

from flowlink._board.board import MAX_SIDE
from flowlink._formats.entry import Piece
from flowlink._formats.text import Line
from flowlink._formats.typed import readings, records
from flowlink._formats.typed.cells import EMPTY_MARK, WORD, form_of
from flowlink._formats.typed.heading import Fact, Heading
from flowlink._formats.typed.lines import may_be_caption, without_captions
from flowlink._formats.typed.literals import Node
from flowlink._formats.typed.points import item_of, seems_a_list
from flowlink._formats.typed.statements import bare_numbers

_FLOURISH = re.compile(r"\s*[^\w\s]{1,3}\s*")  # such as ":)"
_MOST_FIELDS = 100
_SHORTEST_BOARD = 16  # on one line


def _labels(lines: list[Line]) -> Counter[str]:
    text = "\n".join(line.text for line in lines)
    is_parted = re.search(r"[\t,;|]|[-._\d] [-._\d]", text)
    return Counter(re.findall(r"\b(?!0+\b)[^\W_]+" if is_parted else r"[^\W_0]", text))


def _is_whole(line: Line, others: list[Line]) -> bool:
    """Whether a line is a board: its labels are all in pairs, and the other lines use several again."""
    labels = _labels([line])
    return set(labels.values()) == {2} and len(labels.keys() & _labels(others).keys()) > 2


@dataclass
class Block:
    """A board's rows or a program's literals, under their heading."""

    heading: Heading = field(default_factory=Heading)
    lines: list[Line] = field(default_factory=list)
    fields: list[Node] = field(default_factory=list)

    @property
    def lacks_rows(self) -> bool:
        if not self.heading.is_binding or (height := len(self.lines)) >= max(self.heading.lengths):
            return False
        return not (self.lines and self.heading.fits(form_of(self.lines[0].text)[0], height))

    def expects(self, line: str) -> bool:
        """Whether a line is a row that the size promises, whatever characters it starts with."""
        bare, lengths = line.strip(), self.heading.lengths
        if len(lengths) != 2 or len(bare) not in lengths or re.search(r" |^(```|\d+x\d+$|[a-z]{3,}:$)", bare):
            return False
        return len(self.lines) < lengths[0] * lengths[1] // len(bare)

    def may_be_spaced(self, line: Line, below: str) -> bool:
        """Whether a line of numbers may be a row of a sized grid that has spaces for empty squares."""
        if not self.lacks_rows or line.number > self.heading[-1].line.number + max(self.heading.lengths):
            return False
        rows = "\n".join([line.text, *([row.text for row in self.lines] or [below])])
        return not EMPTY_MARK.search(rows) and bool(re.search(r"(?m)  |^ | $", rows))

    def goes_on_in(self, after: "Block") -> bool:
        """Whether only stray blank lines or words part it from the next block."""
        if after.fields:
            keys = [node.key for node in self.fields + after.fields]
            return 1 < len(set(keys)) == len(keys) < _MOST_FIELDS and all(keys)
        if not (after.lines and 0 < len(self.lines) < MAX_SIDE**2):
            return False
        last, first = self.lines[-1], after.lines[0]
        is_alike, gap = form_of(last.text) == form_of(first.text), first.number - last.number
        if self.lacks_rows and (is_alike or not WORD.search(first.text)):
            return True
        if seems_a_list(self.lines[-20:] + after.lines) and item_of(first) and item_of(last):
            return len(after.lines) <= 2 or self.heading.is_binding or not is_alike
        are_low = [len(block.lines) < max(2, form_of(block.lines[-1].text)[0]) for block in (self, after)]
        if EMPTY_MARK.search(last.text + first.text) and not (is_alike and any(are_low)):
            return False
        pitch = last.number - self.lines[-2:][0].number
        is_lone = len(after.lines) == 1 and (is_alike or not may_be_caption(first.text))
        if is_lone and (pitch < 2 or gap <= pitch):  # A row is no board, unless it is a whole one on a line.
            return not _is_whole(first, self.lines[-200:])
        # Two boards nearly always use some label again, and the two parts of one board never do.
        mine, theirs = _labels(self.lines), _labels(after.lines)
        is_shared = len(self.lines) == 1 or bool(mine.keys() & theirs.keys())
        return set((mine + theirs).values()) == {2} and (is_shared or (all(are_low) and gap < 3))

    def is_at_odds_with(self, after: "Block") -> bool:
        """Whether a list of another form follows this one, with no size: it may be the same board's holes."""
        if not (self.lines and after.lines) or after.heading.is_binding:
            return False
        is_unlike = form_of(self.lines[-1].text) != form_of(after.lines[0].text)
        return is_unlike and seems_a_list(after.lines, zeros=1 if seems_a_list(self.lines) else 0.5)

    def lift_captions(self) -> None:
        """Move the words at its edges into its heading. They may be all that it has."""
        height = len(self.lines)
        self.heading, self.lines = without_captions(self.heading, self.lines)
        shown = [line for line in self.lines if line.text.strip(" ,;")]
        is_words = may_be_caption(shown[0].text) if shown else len(self.lines) < height
        is_words |= bool(shown and _FLOURISH.fullmatch(shown[0].text))
        if shown[1:] or self.heading.is_binding:
            return
        if is_words:
            doubtful = (Fact("caption", line) for line in shown if not WORD.search(line.text))
            self.heading, self.lines = self.heading.plus(doubtful), []
        elif shown and len(size := bare_numbers(shown[0])) > 1:  # "8 8" is no board of two squares.
            self.heading, self.lines = self.heading.plus(size), []

    def pieces(self) -> list[Piece]:
        if self.fields:
            return records.in_program(self.fields, self.heading)
        are_long = self.lines[1:] and all(len(line.text) >= _SHORTEST_BOARD for line in self.lines)
        if are_long and _is_whole(self.lines[0], self.lines[1:2]):
            return [readings.piece(self.heading, [line]) for line in self.lines]
        return [readings.piece(self.heading, self.lines)]
