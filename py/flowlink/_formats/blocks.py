"""Which lines of a text make up each grid, among titles, comments, size lines and blank lines."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from flowlink._board import MAX_SIDE
from flowlink._formats.cells import Line, width_of
from flowlink._formats.entry import Piece, refusal
from flowlink._formats.grid import Size, parse
from flowlink._formats.text import Text

_MOST_LINES = MAX_SIDE + 10  # with room for captions
_LONGEST_ROW = 8000  # with the longest labels
_LONGEST_LINE = 100_000  # the largest board on one line

_SIZE = re.compile(
    r"(?! *\t\d+\t)\s*+(?P<word>size\s*+[:=]?\s*+)?"
    r"(?P<a>\d{1,30})(?: *(?P<by>x) *| *[,;\t] *| +)(?P<b>\d{1,30}) *",
    re.I,
)
_SQUARE_SIZE = re.compile(r"\s*size\s*+[:=]?\s*+(\d{1,30})\s*", re.I)
_TWO_CELLS = re.compile(r"\s*(\w+|[-.])[\s,;]+(\w+|[-.])\s*")
_FILL_RULE = re.compile(r"\s*#\s*fill\s*[:=]\s*(on|off)\s*", re.I)
_COMMENT = re.compile(r"\s*(#|//|```|~~~|sep=.\s*$|[\[\](){}]+[,;]?\s*$)")
_TABLE_RULE = re.compile(r"(?=.*(\+-|-\+|\| ?:?--|[─━═]))[-+|:=\s\u2500-\u257f]+")
_WORD = re.compile(r"(?<![^\W\d_])(?=[a-zA-Z]*[aeiouyAEIOU])[a-zA-Z][a-z]{2,}|[\u3040-\u9fff]{2}")
_SPREADSHEET_TITLE = re.compile(r"[^\W\d_]{3}[\w ]*[,;]{2,}")
_PLAIN_ROW = re.compile(r"(?!pzprv3)[A-Za-z0-9]*\.[A-Za-z0-9.]*")
_TAB_ROW = re.compile(r" *+\w{0,3} *+(\t *+\w{0,3} *+){2,}")
_MARK = re.compile(r"[^\w ]|[_0]")
_SEPARATOR = re.compile(r"[\s,;|]")
_AFTER_GRID = re.compile(r"\n(?=[ \t]*\n|\d+ \d+\n)")


def _marks(text: str) -> tuple[int, int]:
    """How many signs of empty squares there are, and how many letters and digits."""
    empty = sum(map(text.count, "._-")) + len(re.findall(r"(?<!\d)0(?!\d)|[,;\t] *(?=[,;\t]|$)", text))
    return empty, len(re.findall(r"[^\W_]", text))


def _is_prose(text: str) -> bool:
    """Whether a line is surely words. One that might also be a row is left for the grid's reader."""
    text = re.sub(r"^\s*[-_*]{2,} | [-_*]{2,}\s*$", "", text[:500])
    if "://" in text:
        return True
    if not _WORD.search(text) or re.search(r"[,;\t|] *[-._0]? *[,;\t|]|^[,;]", text.strip(" ")):
        return False
    empty, other = _marks(text)
    words = text.split()
    if len(words) == 1:
        return text.rstrip().endswith(":") and not empty
    return 3 * empty < other and sum(word in (".", "_", "0") for word in words) < 2


@dataclass
class Block:
    """A grid's lines, under its size line if it has one."""

    size: Size | None = None
    fill: bool | None = None
    lines: list[Line] = field(default_factory=list)
    oversize: bool = False
    titled: bool = False  # whether a title or a comment stands above it
    notes: tuple[str, ...] = ()

    @property
    def start(self) -> int:
        return self.size.line if self.size else self.lines[0].number

    @property
    def wants_rows(self) -> bool:
        """Whether its size line promises more cells than it has."""
        if self.size is None:
            return False
        width = width_of(self.lines[0].text) if self.lines else 0
        return width * len(self.lines) < self.size.first * self.size.second

    def expects(self, line: str) -> bool:
        """Whether a line is the row that the size line promises, whatever characters it starts with."""
        bare = line.strip()
        fits = self.size is not None and len(bare) in (self.size.first, self.size.second)
        return fits and " " not in bare and not bare.startswith("```") and self.wants_rows

    def labels(self) -> Counter[str]:
        text = "\n".join(line.text.strip(" ") for line in self.lines)
        separated = re.search(r"[\t,;|]", text) or (" " in text and re.search(r"[-._\d]", text))
        return Counter(re.findall(r"\b(?!0+\b)[^\W_]+" if separated else r"[^\W_0]", text))

    @property
    def is_caption(self) -> bool:
        """Whether it is only a heading or a rule, with nothing of a grid about it."""
        if self.oversize or self.size:
            return bool(self.size and self.size.heading and not self.lines)
        texts = [line.text.strip(" ") for line in self.lines]
        if _SPREADSHEET_TITLE.fullmatch("".join(texts)[:500]):
            return True
        if any(a == b > 0 for a, b in pairwise(map(width_of, texts))):
            return False
        counts = self.labels().values()
        if counts and set(counts) == {2}:
            return False
        empty, other = _marks("\n".join(texts))
        if not counts:  # A row of empty squares must never vanish.
            return texts == ["..."] or not re.search("[.,;0]", "".join(texts))
        return 2 * empty < other and (len(texts) == 1 or any(map(_WORD.search, texts)))

    @property
    def is_tall(self) -> bool:
        """Whether it has at least the rows of a square board."""
        last = self.lines[-1].text
        return len(self.lines) >= max(2, width_of(last) if _MARK.search(last) else len(last))

    def piece(self) -> Piece:
        if self.oversize:
            return refusal(f"The grid is beyond the largest supported, {MAX_SIDE}x{MAX_SIDE}.", self.start)
        return Piece(partial(parse, self.lines, self.size, self.fill, self.notes), self.start)

    def absorb(self, after: "Block") -> bool:
        """Take in the next block if only stray blank lines or comments part it from this one."""
        if after.size or after.fill is not None or self.oversize or after.oversize:
            return False
        if len(self.lines) + len(after.lines) > _MOST_LINES:
            return False
        if not (self.wants_rows if self.size else self._goes_on_in(after)):
            return False
        self.lines += after.lines
        return True

    def _lines_up_with(self, after: "Block") -> bool:
        last, first = self.lines[-1].text, after.lines[0].text
        if any(_MARK.search(line.text) for line in self.lines + after.lines):
            separated = {bool(_SEPARATOR.search(text.strip(" "))) for text in (last, first)}
            return width_of(last) == width_of(first) and len(separated) == 1
        # Where spaces are the empty squares, rows may have been trimmed to any length.
        return width_of(last) == width_of(first) or not (self.is_caption or after.is_caption)

    def _goes_on_in(self, after: "Block") -> bool:
        """Two boards nearly always use some label again, and the two parts of one board never do."""
        last, first = self.lines[-1], after.lines[0]
        tall = (self.is_tall, after.is_tall)
        if all(tall) or not self._lines_up_with(after):
            return False
        gap, spacing = first.number - last.number, last.number - self.lines[-2:][0].number
        # Every row may have a blank line under it.
        if len(after.lines) == 1 and gap == spacing:
            return True
        mine, theirs = self.labels(), after.labels()
        single_rows = len(self.lines) == len(after.lines) == 1
        if any(count + theirs[label] > 2 for label, count in mine.items()):
            return single_rows and set(mine.values()) != {2}
        if single_rows or mine.keys() & theirs.keys():
            return True
        if min(len(self.lines), len(after.lines)) == 1:
            unfinished = not mine or 1 in mine.values()
            return unfinished or not ((gap > 2 and (theirs or spacing > 1)) or (theirs and after.is_caption))
        if gap > 2 or after.titled or any(tall) or {*mine.values(), *theirs.values()} - {2}:
            return False
        note = f"The rows on both sides of line {first.number - 1} were read as one board."
        self.notes += (f"{note} Two blank lines would part them.",)
        return True


def _size_line(text: Text, line: str, previous: str | None) -> Size | None:
    if line.count("\t") > 1 and _TAB_ROW.fullmatch(line):
        return None
    if square := _SQUARE_SIZE.fullmatch(line):
        return Size(text.line, int(square[1]), int(square[1]), line.strip())
    if not (found := _SIZE.fullmatch(line)):
        return None
    # In a grid two cells wide, every row looks like a size.
    if not (found["word"] or found["by"]) and _TWO_CELLS.fullmatch(previous or text.following()):
        return None
    return Size(text.line, int(found["a"]), int(found["b"]), line.strip())


def _is_aside(text: Text, line: str, block: Block) -> bool:
    """Whether a line is no row: blank, a comment, a rule or prose."""
    bare = line.strip()
    previous = block.lines[-1].text if block.lines else None
    if not bare:  # Tabs or spaces alone may be a row of empty squares.
        if len(line) < 2 or previous is None:
            return len(line) < 2
        return bool(re.search("[-._,;]", previous)) or ("\t" not in line and len(line) != len(previous))
    if _TAB_ROW.fullmatch(line):
        return False
    if block.expects(line):
        return False
    if _COMMENT.match(line):
        if bare[0] != "#" or _WORD.search(bare[:500]):
            return True
        beside = (previous or text.following()).strip()
        return (len(beside), width_of(beside)) != (len(bare), width_of(bare))
    if bare[0] in "-_*=" and not bare.strip(bare[0]):  # A rule, unless the grid marks its squares so.
        under_title = len(block.lines) == 1 and _WORD.fullmatch(block.lines[0].text.strip()[:500])
        beside = text.following() if not previous or (under_title and bare[0] != "=") else previous
        return bare[0] not in beside and (bare[0] == "=" or bool(re.search(r"[.,;0\t]", beside)))
    if len(bare) < 4 and bare.isdecimal() and previous is None:
        return len(text.following().strip()) not in (0, len(bare))
    return _is_prose(line)


class Gatherer:
    """Takes the lines that no other format claims, and gives each grid once the next one has begun."""

    def __init__(self) -> None:
        self.done: Block | None = None  # complete, unless the current block turns out to go on from it
        self.block = Block()
        self._ready: list[Piece] = []
        self.ended = False  # by the size line "0 0"

    def collect(self) -> list[Piece]:
        """The grids that are complete."""
        ready, self._ready = self._ready, []
        return ready

    def take(self, text: Text, line: str) -> None:
        block = self.block
        if line.endswith("```") and line.strip(" `"):  # A fence may close on the last row.
            line = line.rstrip("`")
        if size := _size_line(text, line, block.lines[-1].text if block.lines else None):
            self._close(unfinished=True)
            self.ended = size.first == size.second == 0
            self.block.size = None if self.ended else size
        elif rule := _FILL_RULE.fullmatch(line):
            self._close()
            self.block.fill = rule[1].lower() == "on"
        elif _TABLE_RULE.fullmatch(line[:500]):
            pass
        elif _is_aside(text, line, block):
            self._close()
            self.block.titled |= bool(line.strip())
        elif len(block.lines) < _MOST_LINES and len(line) < (_LONGEST_ROW if block.lines else _LONGEST_LINE):
            self._take_rows(text, line)
            return
        else:
            block.lines = [Line(block.lines[0].number if block.lines else text.line, "")]
            block.oversize = True
            self._close()
            text.skip_past(_AFTER_GRID)
            return
        text.skip()

    def _take_rows(self, text: Text, first: str) -> None:
        """A row, and the plain rows of its length that follow, which need no closer look."""
        lines, line = self.block.lines, first
        while True:
            lines.append(Line(text.line, line))
            text.skip()
            line = text.peek() or ""
            if len(lines) == _MOST_LINES or not (
                len(line) == len(first) <= MAX_SIDE and _PLAIN_ROW.fullmatch(line)
            ):
                return

    def _close(self, unfinished: bool = False) -> None:
        """End the current block. A size line with no rows yet waits for them, unless `unfinished`."""
        block = self.block
        if not block.lines and not (unfinished and block.size):
            return
        self.block = Block()
        if not (self.done and self.done.absorb(block)):
            self._release()
            self.done = block

    def _release(self) -> None:
        if self.done and not self.done.is_caption:
            self._ready.append(self.done.piece())
        self.done = None

    def flush(self) -> None:
        self._close(unfinished=True)
        self._release()
