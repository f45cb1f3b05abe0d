"""Sorts each line that no named format claims: a heading, a row, a literal or words."""

import re
from collections import Counter

from flowlink._board.board import MAX_SIDE
from flowlink._formats.entry import FORMS, LineError, Piece, refusal, unread
from flowlink._formats.text import Line, Text
from flowlink._formats.typed.blocks import Block
from flowlink._formats.typed.cells import EMPTY_MARK, LONGEST_ROW, WORD, form_of
from flowlink._formats.typed.heading import NUMBERS, Fact, Heading
from flowlink._formats.typed.lines import may_be_caption, words_in
from flowlink._formats.typed.literals import Node, literal_at
from flowlink._formats.typed.points import item_of, seems_a_list
from flowlink._formats.typed.records import said_by
from flowlink._formats.typed.statements import bare_numbers, in_words, statement
from flowlink._words import Message, message_of

_MOST_ROWS = 2 * MAX_SIDE + 10  # with a rule under every row, and captions
_LONGEST_LINE = 100_000  # the largest board on one line

_PLAIN_ROW = re.compile(r"(?!pzprv3)(?!\d+\.$)[A-Z0-9]*\.[A-Z0-9.]*|(\d+ ){4,}\d+|([A-Z\d]?,){4,}\d*")
_TAB_ROW = re.compile(r" *+[\w#*+]{0,3} *+(\t *+[\w#*+]{0,3} *+){2,}")
_COLUMN_NAMES = re.compile(r"([^\W\d]\w*+[\s,;]*){2,5}")
_MARKUP = re.compile(r'\s*(\[\[[a-z]{3,}\]\]\s*$|<\w+( \w+="[^"]*")+ */>|<\w+[^>]*>.*</\w+>)')
_MORE_MARKUP = re.compile(r"\s*([<\[]|\w+ *=|$)")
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
        return self.block.expects(line) or bool(self.block.heading.of("read as"))

    def take(self, text: Text, line: str) -> None:
        """Account for this line, and for any that belong with it."""
        here = Line(text.line, line.rstrip("`") if line.endswith("```") and line.strip(" `") else line)
        above = self.block.lines[-1].text if self.block.lines else ""
        may_be_squares = len(line) == len(above or line) > 1 and not re.search("[-._,;]", above)
        try:
            if self.block.expects(here.text) or _PLAIN_ROW.fullmatch(line) or _TAB_ROW.fullmatch(line):
                self._take_row(text, here)
            elif not line.strip() and not may_be_squares:
                self._close()
                text.skip()
            elif self._ends_batch(line.split()):
                self.ended = True
            elif _MARKUP.match(line[:1000]):
                self._close()
                self._refuse(unread("markup", here))
                while (more := text.peek()) is not None and _MORE_MARKUP.match(more):
                    text.skip()
            elif node := literal_at(text, here.text):
                self._take_literal(node)
            elif (facts := self._said(here, above, text.following())) is not None:
                self._take_facts(facts)
                text.skip()
            else:
                self._take_row(text, here)
        except LineError as error:
            self.flush()
            self._refuse(refusal(message_of(error)))

    @property
    def _latest(self) -> Block:
        return self.block if self.block.lines or self.block.heading.of(*NUMBERS) else self.done

    def _ends_batch(self, words: list[str]) -> bool:
        """Only a batch of sized grids ends so. In a grid two cells wide or a list of dots, "0 0" is data."""
        if words not in (["0"] * 2, ["0"] * 3) or not self._latest.lines:
            return False
        return self._latest.heading.is_bare and len(self._latest.lines[-1].text.split()) != len(words)

    def _is_size(self, text: str, values: list[int], above: str, below: str) -> bool:
        """Whether a line of numbers is unlike the rows beside it. Otherwise `readings` tries both."""
        form, upper, lower = map(form_of, (text, above, below))
        is_indented = text != text.strip() and not EMPTY_MARK.search(above + below)
        if len(values) == 1 and (values[0] > MAX_SIDE**2 or is_indented):
            return False
        if not all(may_be_caption(line.text) for line in self.block.lines):
            lengths = Counter(fact.line for fact in self.block.heading.of(*NUMBERS)).values()
            is_unlike = form != upper and (len(text) != len(above) or upper[0] == lower[0] > 3)
            return is_unlike and bool(below) and (len(values) in lengths or lower[0] in values)
        if len(values) == 1:
            is_small = values[0] < (MAX_SIDE if bare_numbers(Line(0, below)) else 10)
            return is_small or lower[0] != len(text.strip())
        is_last_row = not below and self.done.lines and form_of(self.done.lines[-1].text) == form
        has_gaps = "  " in below.strip() and len(text) < len(below.strip()) - 2
        is_unlike = form != lower or has_gaps or below[:1] in set("\"'[({|") - {text[0]}
        return is_unlike and not is_last_row and not self.block.heading.is_binding

    def _said(self, line: Line, above: str, below: str) -> list[Fact] | None:
        """What a line says of a board, or None if it may be a row."""
        if facts := statement(line):
            return facts
        if (facts := bare_numbers(line)) and not self._latest.may_be_spaced(line, below):
            return facts if self._is_size(line.text, [fact.value for fact in facts], above, below) else None
        is_header = not above and (self.block.heading.lengths or WORD.search(line.text))
        names_axes = _COLUMN_NAMES.fullmatch(line.text[:100]) and Heading(in_words(line)).of("x first")
        if is_header and names_axes and item_of(Line(0, below)):
            return in_words(line)
        return words_in(line, above, below, self.done.lines[-1].text if self.done.lines else "")

    def _take_facts(self, facts: list[Fact]) -> None:
        """A shape or cells right under a board, or under literals, may be theirs or the next board's."""
        upper = self.done if self.done.fields and not self.block.lines else self.block
        upper.heading = upper.heading.plus(Heading(facts).of("shape", "switch", "mention", "unused"))
        self._close()
        if Heading(facts).is_binding and self.block.heading.is_binding:
            self._refuse(refusal(self.block.heading.about("typed-no-grid", how=FORMS)))
        self.block.heading = self.block.heading.plus(facts)

    def _take_literal(self, node: Node) -> None:
        if not self.done.fields and (facts := said_by(node)):
            self._take_facts(facts)
        else:
            self._close()
            self.block.fields.append(node)
            self._close()

    def _take_row(self, text: Text, line: Line) -> None:
        lines = self.block.lines
        is_too_tall = len(lines) >= _MOST_ROWS and (len(lines) >= MAX_SIDE**2 or not item_of(line))
        if is_too_tall or len(line.text) >= (LONGEST_ROW if lines else _LONGEST_LINE):
            self._refuse(refusal(Message("typed-too-large", most=MAX_SIDE), (lines or [line])[0].number))
            text.skip_past(_AFTER_GRID)
            return
        lines.append(line)
        text.skip()
        # Plain rows of its length need no closer look.
        while len(row := text.peek() or "") == len(line.text) and len(lines) < _MOST_ROWS:
            if not _PLAIN_ROW.fullmatch(row):
                break
            lines.append(Line(text.line, row))
            text.skip()

    def _refuse(self, piece: Piece) -> None:
        """This takes the place of the current block."""
        self.block = Block()
        self._release(Block())
        self.ready.append(piece)

    def _close(self) -> None:
        """End the current block. A heading with no rows yet waits for them."""
        block, done = self.block, self.done
        if not (block.lines or block.fields):
            return
        self.block = Block()
        is_sized = block.heading.of(*NUMBERS) and (done.heading.is_binding or not block.fields)
        if not (is_sized or block.heading.of("read as", "empty", "fill")) and done.goes_on_in(block):
            done.heading = done.heading.plus(block.heading)
            done.lines += block.lines
            done.fields += block.fields
        elif block.fields or any(line.text.strip(" ") for line in block.lines):
            self._release(block)
        else:
            self.block.heading = block.heading

    def _release(self, following: Block) -> None:
        done, self.done = self.done, following
        done.lift_captions()
        if not (done.lines or done.fields):  # What was said above a title holds for the board below it.
            following.heading = done.heading.plus(following.heading)
            return
        if done.is_at_odds_with(following):
            done.heading = done.heading.plus([Fact("unused", following.lines[0])])
            following.heading = following.heading.plus([Fact("unused", done.lines[0])])
        self.ready += done.pieces()

    def flush(self) -> None:
        """No board follows, so what was said under the last one is about it. Only literals precede a size."""
        self._close()
        done, under, self.block = self.done, self.block.heading, Block()
        numbers = Heading(() if done.fields and not done.heading.is_binding else under.of(*NUMBERS))
        unused = [Fact("unused", fact.line) for fact in numbers[:1] if seems_a_list(done.lines)]
        done.heading = done.heading.plus([*(fact for fact in under if fact not in numbers), *unused])
        self._release(Block())
        self.done = Block()
        if numbers.is_bare and numbers.is_binding:
            self.ready.append(refusal(numbers.about("typed-no-grid", how=FORMS)))
