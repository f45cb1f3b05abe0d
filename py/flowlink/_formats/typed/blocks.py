"""Which lines of a text make up each typed board.

Every line is used, is plainly prose, or is named in a note.
"""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

from flowlink._board.board import MAX_SIDE
from flowlink._formats.entry import FORMS, LineError, Piece, quoted, refusal
from flowlink._formats.text import Line, Text
from flowlink._formats.typed import arrays, coordinates, grammars
from flowlink._formats.typed.cells import WORD, width_of
from flowlink._formats.typed.heading import Heading, bare_numbers, mention_in, order_in, setting, statement
from flowlink._formats.typed.lines import holds_cells, is_comment, is_prose, lists_points, may_be_caption
from flowlink._words import Message, message_of

_MOST_LINES = 2 * MAX_SIDE + 10  # with a rule under every row, and captions
_MOST_POINTS = MAX_SIDE * MAX_SIDE
_MOST_HEADING_LINES = 3
_FIRST_LABELS = (1, 11)  # a grid of numbers has one of these, and a size hardly ever
_LONGEST_ROW = 8000  # with the longest labels
_LONGEST_LINE = 100_000  # the largest board on one line

_END_OF_BATCH = re.compile(r"\s*0 +0\s*")
_PLAIN_ROW = re.compile(r"(?!pzprv3)(?!\d+\.$)[A-Z0-9]*\.[A-Z0-9.]*")
_TAB_ROW = re.compile(r" *+\w{0,3} *+(\t *+\w{0,3} *+){2,}")
_RULE = re.compile(r"\s*([-_*=~])\1*\s*")
_EMPTY_MARK = re.compile(r"[^\w ]|[_0]")
_SPREADSHEET_TITLE = re.compile(r"[^\W\d_]{3}[\w ]*[,;]{2,}")
_VARIABLE = re.compile(r"^[^=:]*?(\w+)\W*?(\[\w*\])*\s*[=:].*")
_WRAPPERS = tuple("\"'[({|")
_AFTER_GRID = re.compile(r"\n(?=[ \t]*\n|\d+ \d+\n)")


def _shape(text: str) -> tuple[int, str | None]:
    """What the rows of one grid have in common: their number of cells, and what parts those."""
    return width_of(text), next((between for between in ";,|\t " if between in text.strip(" ")), None)


@dataclass
class Block:
    """A board's lines, under its heading."""

    heading: Heading = field(default_factory=Heading)
    lines: list[Line] = field(default_factory=list)
    notes: tuple[Message, ...] = ()
    titled: bool = False  # whether words stand above it
    oversize: bool = False

    @property
    def start(self) -> int:
        return (self.heading.counts[0].line if self.heading.counts else self.lines[0]).number

    def _wants(self, after: "Block") -> bool:
        """Whether its heading promises more lines than it has."""
        sides, width = [count.value for count in self.heading.sizes], width_of(self.lines[0].text)
        texts = [line.text for line in self.lines]
        if not _EMPTY_MARK.search("".join(texts)) and any(
            " " in text or len(text) not in sides for text in texts
        ):
            # Where spaces are the empty squares, an empty row may be a blank line.
            is_list = coordinates.seems(self.lines) and coordinates.seems(after.lines)
            return is_list or self.lines[-1].number - self.heading.sizes[-1].line.number < max(sides)
        height = len(self.lines)
        if sorted(sides) == sorted((width, height)):
            return False
        if coordinates.seems(self.lines) and coordinates.seems(after.lines):
            return True
        if width * height < sides[0] * sides[-1] and len(sides) == 2:
            return True
        areas = (a * b for a, b in self.heading.sides((len(self.labels()),)) if width in (a, b))
        return width * height < min(areas, default=0 if len(sides) == 2 else width * max(sides))

    def expects(self, line: str) -> bool:
        """Whether a line is a row that the heading promises, whatever characters it starts with."""
        bare, sizes = line.strip(), self.heading.sizes
        if len(sizes) != 2 or len(bare) not in (sizes[0].value, sizes[1].value) or " " in bare:
            return False
        rows = sizes[0].value * sizes[1].value // len(bare)
        return len(self.lines) < rows and not bare.startswith("```") and not _is_size(bare)

    def labels(self) -> Counter[str]:
        text = "\n".join(line.text.strip(" ") for line in self.lines)
        separated = re.search(r"[\t,;|]", text) or (" " in text and re.search(r"[-._\d]", text))
        return Counter(re.findall(r"\b(?!0+\b)[^\W_]+" if separated else r"[^\W_0]", text))

    @property
    def is_caption(self) -> bool:
        """Whether it has nothing of a board about it: a title, a lone number or a rule."""
        if self.oversize or (self.heading.refusal and not self.lines):
            return False
        texts = [line.text for line in self.lines if line.text.strip()]
        if not texts:
            return not (self.heading.is_bare and self.heading.is_binding)
        if _SPREADSHEET_TITLE.fullmatch("".join(texts)[:500]):
            return True
        if self.heading.is_binding or len({*map(width_of, texts)}) < len(texts):
            return False
        return all(may_be_caption(text) or not re.search(r"[\w.,;]", text) or text == "..." for text in texts)

    @property
    def as_heading(self) -> Heading | None:
        """Its lines as a heading, if they are only a few numbers that could be sizes."""
        if self.heading.is_binding or not 0 < len(self.lines) <= _MOST_HEADING_LINES:
            return None
        heading = self.heading
        for numbers in map(bare_numbers, self.lines):
            if not numbers or any(count.value in _FIRST_LABELS for count in numbers.counts):
                return None
            heading += numbers
        return heading if all(count.value <= MAX_SIDE for count in heading.counts) else None

    def has_room_for_spaces(self, line: Line, following: str) -> bool:
        """Whether a line may be a row, within its heading's size, of a grid with spaces for empty squares."""
        texts = [row.text for row in self.lines]
        if not self.heading.is_binding or _EMPTY_MARK.search(
            "".join([*texts, line.text, following * (not texts)])
        ):
            return False
        sides = [count.value for count in self.heading.sizes]
        is_full = all(" " not in text and len(text) >= min(sides) for text in texts)
        return line.number <= self.heading.sizes[-1].line.number + max(sides) and not (texts and is_full)

    @property
    def is_tall(self) -> bool:
        """Whether it has at least the rows of a square board."""
        last = self.lines[-1].text
        return len(self.lines) >= max(2, width_of(last) if _EMPTY_MARK.search(last) else len(last))

    def piece(self) -> Piece:
        if self.oversize:
            return refusal(Message("typed-too-large", most=MAX_SIDE), self.start)
        start = self.start if self.heading.counts or self.lines else None
        return Piece(partial(grammars.read, self.heading, self.lines, self.notes), start)

    def absorb(self, after: "Block") -> bool:
        """Take in the next block if only stray blank lines or words part it from this one."""
        if replace(after.heading, x_first=None) != Heading() or self.oversize or after.oversize:
            return False
        if not self.lines or not after.lines or len(self.lines) > _MOST_LINES:
            return False
        if self.heading.is_binding or (self.heading.sizes and coordinates.seems(self.lines)):
            if not self._wants(after) or (after.is_caption and not self._lines_up_with(after)):
                return False
        elif not self._is_double_spaced_with(after):
            if not self._shares_labels_with(after):
                return False
            note = Message("typed-one-board", line=after.lines[0].number - 1)
            self.notes += (note,) * (len(self.lines) > 1)
        self.lines += after.lines
        self.notes += after.notes
        return True

    def _lines_up_with(self, after: "Block") -> bool:
        last, first = self.lines[-1].text, after.lines[0].text
        if any(_EMPTY_MARK.search(line.text) for line in self.lines + after.lines):
            return _shape(last) == _shape(first)
        # Where spaces are the empty squares, rows may have been trimmed to any length.
        return width_of(last) == width_of(first) or not (self.is_caption or after.is_caption)

    def _is_double_spaced_with(self, after: "Block") -> bool:
        """Whether every row has a blank line under it. Such a row need not line up: it may be mistyped."""
        numbers = [line.number for line in self.lines[-2:] + after.lines]
        is_regular = len(numbers) == 3 and len(after.lines) == 1 and numbers[0] + numbers[2] == 2 * numbers[1]
        return is_regular and (self._lines_up_with(after) or not after.is_caption)

    def _shares_labels_with(self, after: "Block") -> bool:
        """Two boards nearly always use some label again, and the two parts of one board never do."""
        if self.is_tall and after.is_tall:
            return False
        is_lone_row = [len(block.lines) == 1 and not block.is_caption for block in (self, after)]
        if not self._lines_up_with(after) and not all(is_lone_row):
            return False
        mine, theirs = self.labels(), after.labels()
        two_rows = len(self.lines) == len(after.lines) == 1
        if any(count + theirs[label] > 2 for label, count in mine.items()):
            return two_rows and set(mine.values()) != {2}
        if two_rows or mine.keys() & theirs.keys():
            return True
        is_far = after.lines[0].number - self.lines[-1].number > 2
        if 1 in (len(self.lines), len(after.lines)):
            is_unfinished = not mine or 1 in mine.values()
            is_double_spaced = self.lines[-1].number - self.lines[-2:][0].number > 1
            return is_unfinished or not (
                (is_far and (theirs or is_double_spaced)) or (theirs and after.is_caption)
            )
        all_paired = {*mine.values(), *theirs.values()} <= {2}
        return all_paired and not (is_far or after.titled or self.is_tall or after.is_tall)


def _is_size(text: str) -> bool:
    return bool(re.fullmatch(r"\d+x\d+", text))


def _heads_a_board(numbers: Heading, text: Text, line: str, block: Block) -> bool:
    """Whether a line of numbers is a heading, rather than a row or a dot."""
    following, values = text.following(), [count.value for count in numbers.counts]
    if block.has_room_for_spaces(Line(text.line, line), following):
        return False
    previous = block.lines[-1].text if block.lines else ""
    if len(values) == 1 and line != line.strip() and not _EMPTY_MARK.search(previous + following):
        return False  # Its spaces may be squares.
    if not block.lines or (block.is_caption and may_be_caption(previous)):
        if block.heading.is_binding and (not following or block.heading.named("side") == 1):
            return False
        if len(values) == 1 and values[0] > _MOST_POINTS:
            return False
        if len(values) == 1:
            return width_of(following) != len(line.strip()) or len(line.strip()) == 1 == len(
                following.strip()
            )
        is_over_quoted = following.startswith(_WRAPPERS) and not line.lstrip().startswith(_WRAPPERS)
        is_over_spaces = not _EMPTY_MARK.search(following) and len(values) == 2 < min(values)
        return not block.heading.is_binding and (
            is_over_spaces or is_over_quoted or _shape(following) != _shape(line)
        )
    if len(values) == 1 and len(line.strip()) == len(previous.strip()):
        return False
    if _shape(previous) == _shape(line) or len(previous) == len(line) > 2 < len(line.split()):
        return False
    repeats = block.heading.counts and len(block.heading.split_first_line()[0].counts) == len(values)
    return bool(following) and (bool(repeats) or width_of(following) in values)


def _is_blank(line: str, block: Block) -> bool:
    """Tabs or spaces alone may be a row of empty squares."""
    if len(line) < 2 or not block.lines:
        return len(line) < 2
    previous = block.lines[-1].text
    return bool(re.search("[-._,;]", previous)) or ("\t" not in line and len(line) != len(previous))


def _is_rule(line: str, above: str, below: str) -> bool:
    """A line of one mark is a rule, unless it may be a row like those beside it."""
    if not (found := _RULE.fullmatch(line)):
        return False
    mark, underlines = found[1], WORD.fullmatch(above.strip()[:500])
    if mark == "*":
        return len(line.strip()) not in (len(above.strip()), len(below.strip())) and mark not in above + below
    beside = above if above and not (underlines and mark != "=") else below
    return mark not in beside and (
        mark == "=" or (bool(re.search(r"[.,;0\t]", beside)) and "|" not in beside)
    )


def _names_columns(line: str, following: str) -> bool:
    """Whether a line such as "colour,x,y" stands over a list of coordinates."""
    fields = re.split(r"[\s,;]+", line)
    return len(fields) <= 5 and all(field[:1].isalpha() for field in fields) and lists_points(following)


class Gatherer:
    """Takes the lines that no other format claims, and gives each board once the next one has begun."""

    def __init__(self) -> None:
        self.done: Block | None = None  # complete, unless the current block turns out to go on from it
        self._literal: tuple[arrays.Node, Heading] | None = None  # or an array, which lines below may amend
        self._end = 0  # the line after the last board
        self.block = Block()
        self._ready: list[Piece] = []
        self._unclaimed: tuple[Message, ...] = ()  # notes on lines that stood before any board
        self.ended = False  # by the size line "0 0"

    def collect(self) -> list[Piece]:
        """The boards that are complete."""
        ready, self._ready = self._ready, []
        return ready

    def take(self, text: Text, line: str) -> None:
        """Account for this line, and for any that belong with it."""
        if line.endswith("```") and line.strip(" `"):  # A fence may close on the last row.
            line = line.rstrip("`")
        here = Line(text.line, line)
        if self.block.expects(line) or _PLAIN_ROW.fullmatch(line):
            self._take_rows(text, line)
        elif not line.strip() and _is_blank(line, self.block):
            self._close()
            text.skip()
        elif _END_OF_BATCH.fullmatch(line) and self._may_end(text):
            self.ended = True
        elif (start := arrays.start_of(line, text)) is not None:
            self._take_array(text, start, here)
        elif heading := statement(here) or self._numbers(text, here):
            self._take_heading(heading, text)
        elif not self._set_aside(text, here):
            self._take_rows(text, line)

    def _may_end(self, text: Text) -> bool:
        """Only a batch of sized grids ends so. In a grid two cells wide or a list of dots, "0 0" is data."""
        last = self.block if self.block.lines or self.block.heading.counts else self.done
        if not last or not last.lines or not last.heading.is_bare:
            return False
        return len(last.lines[-1].text.split()) != 2 or not (last is self.block or text.following())

    def _numbers(self, text: Text, line: Line) -> Heading | None:
        numbers = None if _TAB_ROW.fullmatch(line.text) else bare_numbers(line)
        if not numbers or not _heads_a_board(numbers, text, line.text, self.block):
            return None
        if self.block.lines and not self.block.heading.counts and not self.block.is_caption:
            self.block.notes += (grammars.left_out(line, "typed-next-heading"),)
        return numbers

    def _take_heading(self, heading: Heading, text: Text) -> None:
        block = self.block
        if block.lines and not heading.counts and not text.following():  # The last line of all.
            block.heading += heading
        else:
            self._close(unfinished=heading.is_binding and block.heading.is_binding)
            self._head(heading, text.line)
        text.skip()

    def _head(self, heading: Heading, number: int) -> None:
        """A shape right under a board, or anywhere under an array, may be that board's or the next one's."""
        self.block.heading += heading
        if heading.refusal and (self._literal or number == self._end):
            self._amend(heading)

    def _amend(self, heading: Heading) -> bool:
        """Apply what stands under the last board to it, if there is one."""
        if self._literal:
            self._literal = self._literal[0], self._literal[1] + heading.rules
        elif self.done and self.done.lines and not self.done.is_caption:
            self.done.heading += heading.rules
        else:
            return False
        return True

    def _set_aside(self, text: Text, line: Line) -> bool:
        """Pass over a line that is no row. One that could be taken for a row is named in a note."""
        block, bare = self.block, line.text.strip()
        if not bare or _TAB_ROW.fullmatch(line.text):
            return False
        beside = block.lines[-1].text if block.lines else text.following()
        order = order_in(bare)
        earlier = block.lines or (self.done.lines if self.done and bare[0] == "*" else [])
        above = earlier[-1].text if earlier else ""
        if (
            is_comment(bare)
            or _is_rule(line.text, above, text.following())
            or (order and _names_columns(bare, text.following()))
        ):
            is_doubtful = False
        elif bare[0] == "#":
            if (len(beside.strip()), width_of(beside)) == (len(bare), width_of(bare)) or _shape(
                beside
            ) == _shape(bare):
                return False
            is_doubtful = not re.fullmatch(r"# ?[-\w/: ]*", bare) or bool(re.search(r"\b0\b|--|__|00", bare))
        elif is_prose(line.text):
            is_doubtful = holds_cells(bare, beside)
        else:
            return False
        if is_doubtful:
            block.notes += (grammars.left_out(line, "typed-remark"),)
        self._close()
        self.block.titled = True
        self.block.heading += (order or Heading()) + mention_in(line)
        text.skip()
        return True

    def _take_array(self, text: Text, start: int, first: Line) -> None:
        self._close()
        heading, name = self.block.heading, first.text[:start]
        try:
            tree = arrays.parse(text, start)
        except LineError as error:
            self._refuse(refusal(message_of(error)))
            return
        values = ", ".join(leaf.text or "" for leaf in islice(tree.leaves(), 2))
        if shape := setting(_VARIABLE.sub(r"\1", name), values, first):
            self._head(shape, first.number)
        elif not arrays.NOT_A_BOARD.search(name) and any(arrays.boards_in(tree, heading)):
            self._release()
            self.block, self._literal = Block(), (tree, heading)
        elif not WORD.search(first.text):
            said = Message("typed-array-empty", text=quoted(first.text.strip()), how=FORMS)
            self._refuse(refusal(said, first.number))

    def _refuse(self, piece: Piece) -> None:
        self._release()
        self.block = Block()
        self._ready.append(piece)

    def _take_rows(self, text: Text, first: str) -> None:
        """A row, and the plain rows of its length that follow, which need no closer look."""
        block, line = self.block, first
        most = _MOST_POINTS if block.heading.counts and lists_points(line) else _MOST_LINES
        if len(block.lines) >= most or len(line) >= (_LONGEST_ROW if block.lines else _LONGEST_LINE):
            block.lines = [Line(block.lines[0].number if block.lines else text.line, "")]
            block.oversize = True
            self._close()
            text.skip_past(_AFTER_GRID)
            return
        while True:
            block.lines.append(Line(text.line, line))
            text.skip()
            line = text.peek() or ""
            if len(block.lines) >= most or not (
                len(line) == len(first) <= MAX_SIDE and _PLAIN_ROW.fullmatch(line)
            ):
                return

    def _close(self, unfinished: bool = False) -> None:
        """End the current block. A heading with no rows yet waits for them, unless `unfinished`."""
        if heading := self.block.as_heading:  # A size line is never a board.
            self.block.heading, self.block.lines = heading, []
        block = self.block
        if not block.lines and not unfinished:
            return
        self.block, self._end = Block(), block.lines[-1].number + 1 if block.lines else 0
        if block.lines and block.is_caption:  # What was said above it still holds for the board below.
            self.block.heading, block.heading = block.heading, Heading()
        if not (self.done and self.done.absorb(block)):
            self._release()
            self.done = block

    def _release(self) -> None:
        if self._literal:
            self._ready += arrays.boards_in(*self._literal)
        done, self.done, self._literal = self.done, None, None
        if done and done.is_caption:
            doubtful = [
                line for line in done.lines if re.search(r"\w", line.text) and not WORD.search(line.text)
            ]
            self._unclaimed = (*self._unclaimed, *map(grammars.left_out, doubtful))[:5]
        elif done:
            done.notes, self._unclaimed = self._unclaimed + done.notes, ()
            self._ready.append(done.piece())

    def flush(self) -> None:
        self._close()
        heading = self.block.heading
        if heading.rules != Heading() and self._amend(heading):  # No board follows for it to head.
            self.block.heading = Heading(heading.counts)
        self._close(unfinished=True)
        self._release()
        self.block = Block()
