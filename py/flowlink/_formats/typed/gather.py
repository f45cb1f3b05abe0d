"""Sorts each line that no named format claims: a heading, a row, a literal or words."""

import re
from collections import Counter
from dataclasses import replace

from flowlink._board.board import MAX_SIDE
from flowlink._formats.entry import LineError, Piece, refusal, unread
from flowlink._formats.text import UNDECODED, Line, Text
from flowlink._formats.typed.blocks import Block
from flowlink._formats.typed.cells import EMPTY_MARK, WORD, form_of, width_of
from flowlink._formats.typed.heading import Heading, about, bare_numbers, in_words, statement
from flowlink._formats.typed.lines import holds_cells, is_comment, is_prose, is_rule
from flowlink._formats.typed.literals import Node, literal_at
from flowlink._formats.typed.points import item_of, seems_a_list
from flowlink._formats.typed.records import said_by
from flowlink._words import Message, message_of

_MOST_ROWS = 2 * MAX_SIDE + 10  # with a rule under every row, and captions
_LONGEST_ROW = 8000  # with the longest labels
_LONGEST_LINE = 100_000  # the largest board on one line

_PLAIN_ROW = re.compile(r"(?!pzprv3)(?!\d+\.$)[A-Z0-9]*\.[A-Z0-9.]*|(\d+ ){4,}\d+|([A-Z\d]?,){4,}\d*")
_TAB_ROW = re.compile(r" *+[\w#*+]{0,3} *+(\t *+[\w#*+]{0,3} *+){2,}")
_COLUMN_NAMES = re.compile(r"([^\W\d]\w*[\s,;]*){2,5}")
_MARKUP = re.compile(r'\s*(\[\[[a-z]{3,}\]\]\s*$|<\w+( \w+="[^"]*")+ */>|<\w+[^>]*>.*</\w+>)')
_MORE_MARKUP = re.compile(r"\s*([<\[]|\w+ *=|$)")
_WRAPPERS = set("\"'[({|")
_AFTER_GRID = re.compile(r"\n(?=[ \t]*\n|\d+ \d+\n)")


class Gatherer:
    """Takes the lines that no other format claims, and gives each board once the next one has begun."""

    def __init__(self) -> None:
        self.done = Block()  # complete, unless the current block turns out to go on from it
        self.block = Block()
        self.ready: list[Piece] = []
        self.ended = False  # by the size line "0 0"

    def claims(self, line: str) -> bool:
        """Whether a line is its own, whatever format it may seem to start."""
        return self.block.expects(line) or bool(self.block.heading.read_as)

    def take(self, text: Text, line: str) -> None:
        """Account for this line, and for any that belong with it."""
        here = Line(text.line, line.rstrip("`") if line.endswith("```") and line.strip(" `") else line)
        above = self.block.lines[-1].text if self.block.lines else ""
        try:
            if self.block.expects(here.text) or _PLAIN_ROW.fullmatch(line) or _TAB_ROW.fullmatch(line):
                self._take_row(text, here)
            elif not line.strip():
                is_squares = len(line) == len(above or line) > 1 and not re.search("[-._,;]", above)
                self._take_row(text, here) if is_squares else self._take_blank(text)
            elif line.split() in (["0"] * 2, ["0"] * 3) and self._may_end(line):
                self.ended = True
            elif _MARKUP.match(line[:1000]):
                self._take_markup(text, here)
            elif node := literal_at(text, here.text):
                self._take_literal(node)
            elif (
                heading := statement(here)
                or self._numbers(here, above, text)
                or self._words(here, above, text)
            ):
                self._take_heading(heading, text)
            else:
                self._take_row(text, here)
        except LineError as error:
            self.flush()
            self.ready.append(refusal(message_of(error)))

    def _may_end(self, line: str) -> bool:
        """Only a batch of sized grids ends so. In a grid two cells wide or a list of dots, "0 0" is data."""
        last = self.block if self.block.lines or self.block.heading.counts else self.done
        return (
            bool(last.lines)
            and last.heading.is_bare
            and len(last.lines[-1].text.split()) != len(line.split())
        )

    def _numbers(self, line: Line, above: str, text: Text) -> Heading | None:
        """A line of numbers that is unlike the rows beside it."""
        owner = self.block if self.block.lines or self.block.heading.counts else self.done
        if not (numbers := bare_numbers(line)) or owner.may_be_spaced(line, below := text.following()):
            return None
        values, is_indented = [count.value for count in numbers.counts], line.text != line.text.strip()
        if len(values) == 1 and (
            values[0] > MAX_SIDE**2 or (is_indented and not EMPTY_MARK.search(above + below))
        ):
            return None
        if above and not self.block.is_words:
            has_heading = len(values) in Counter(count.line for count in owner.heading.counts).values()
            is_unlike = form_of(above) != form_of(line.text) and (
                len(above) != len(line.text) or width_of(above) == width_of(below) > 3
            )
            return numbers if is_unlike and below and (has_heading or width_of(below) in values) else None
        if len(values) == 1:
            is_size = values[0] < 10 or (values[0] < MAX_SIDE and bare_numbers(Line(0, below)))
            return numbers if is_size or width_of(below) != len(line.text.strip()) else None
        is_listed = not below and self.done.lines and form_of(self.done.lines[-1].text) == form_of(line.text)
        is_unlike = form_of(below) != form_of(line.text) or below[:1] in _WRAPPERS - {line.text[0]}
        return numbers if is_unlike and not is_listed and not self.block.heading.is_binding else None

    def _words(self, line: Line, above: str, text: Text) -> Heading | None:
        """What a line that is no row says. One that has cells in it is not passed over in silence."""
        said, below = in_words(line), text.following()
        earlier = self.done.lines[-1].text if self.done.lines else ""
        if is_rule(line.text, above or earlier * line.text.startswith("*"), below):
            return said
        if is_comment(line.text, above or below):
            is_data = bool(said.mentions) or not WORD.search(line.text)
            return said + Heading(unused=line if is_data and holds_cells(line.text, "") else None)
        is_header = (
            not above and (self.block.heading.sizes or WORD.search(line.text)) and item_of(Line(0, below))
        )
        if is_header and said.x_first is not None and _COLUMN_NAMES.fullmatch(line.text[:100]):
            return said
        if not is_prose(line.text):
            return None
        if UNDECODED in line.text:
            self.block.notes += (about(line, "typed-caption"),)
        unused = Heading(unused=line if holds_cells(line.text, above or below) else None)
        self.block.heading += unused
        return said + unused

    def _take_markup(self, text: Text, first: Line) -> None:
        self._close()
        self.block = Block()  # Its heading was the markup's.
        self.flush()
        self.ready.append(unread("markup", first))
        while (line := text.peek()) is not None and _MORE_MARKUP.match(line):
            text.skip()

    def _take_blank(self, text: Text) -> None:
        self._close()
        text.skip()

    def _take_heading(self, heading: Heading, text: Text | None = None) -> None:
        """A shape right under a board, or under literals, may be theirs or the next board's."""
        shape = Heading(refusal=heading.refusal, mentions=heading.mentions)
        (self.done if self.done.fields and not self.block.lines else self.block).heading += shape
        self._close(is_abandoned=heading.is_binding and self.block.heading.is_binding)
        self.block.heading += heading
        if text:
            text.skip()

    def _take_literal(self, node: Node) -> None:
        if not self.done.fields and (heading := said_by(node)):
            self._take_heading(heading)
        else:
            self._close()
            self.block.fields.append(node)
            self._close()

    def _take_row(self, text: Text, line: Line) -> None:
        lines = self.block.lines
        is_too_tall = len(lines) >= _MOST_ROWS and (len(lines) >= MAX_SIDE**2 or not item_of(line))
        if is_too_tall or len(line.text) >= (_LONGEST_ROW if lines else _LONGEST_LINE):
            self.block = Block()
            self.flush()
            self.ready.append(refusal(Message("typed-too-large", most=MAX_SIDE), (lines or [line])[0].number))
            text.skip_past(_AFTER_GRID)
        else:
            lines.append(line)
            text.skip()
            # Plain rows of its length need no closer look.
            while len(row := text.peek() or "") == len(line.text) and len(lines) < _MOST_ROWS:
                if not _PLAIN_ROW.fullmatch(row):
                    break
                lines.append(Line(text.line, row))
                text.skip()

    def _close(self, is_abandoned: bool = False) -> None:
        """End the current block. A heading with no rows yet waits for them, unless it is abandoned."""
        block, done = self.block, self.done
        if not (block.lines or block.fields or is_abandoned):
            return
        self.block, heading = Block(), block.heading
        is_sized = heading.counts and (done.heading.is_binding or not block.fields)
        is_headed = is_sized or heading.read_as or heading.empty or heading.fill is not None
        if not is_headed and done.goes_on_in(block):
            done.heading += heading
            done.lines += block.lines
            done.fields += block.fields
        elif block.text.strip(" \n") or not block.lines:
            self._release(block)
        else:
            self.block.heading = heading

    def _release(self, following: Block) -> None:
        done, self.done = self.done, following
        if done.is_words:  # What was said above a title holds for the board below it.
            notes = [about(line, "typed-caption") for line in done.lines if not WORD.search(line.text)]
            following.heading = done.heading + following.heading
            following.notes = (*done.notes, *notes, *following.notes)[:5]
        elif done.lines or done.fields or done.heading.counts:
            if done.is_at_odds_with(following):
                done.heading += Heading(unused=following.lines[0])
                following.heading += Heading(unused=done.lines[0], foreign=done.lines[0])
            self.ready += done.pieces()

    def flush(self) -> None:
        """No board follows, so what was said under the last one is about it."""
        self._close()
        heading, self.block = self.block.heading, Block()
        is_its_size = bool(self.done.fields) and not self.done.heading.is_binding
        if heading.counts and self.done.lines and seems_a_list(self.done.lines):
            self.done.heading += Heading(unused=heading.counts[0].line)
        self.done.heading += heading if is_its_size else replace(heading, counts=())
        self._release(
            Block(heading) if heading.is_bare and heading.is_binding and not is_its_size else Block()
        )
        self._release(Block())
