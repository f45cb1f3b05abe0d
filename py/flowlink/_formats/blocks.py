"""Which lines of a text make up each grid, among titles, comments, size lines and blank lines."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from flowlink._board import MAX_SIDE
from flowlink._formats.cells import Line, width_of
from flowlink._formats.entry import Piece, refusal
from flowlink._formats.grid import Size, parse
from flowlink._formats.text import Text

_MOST_LINES = MAX_SIDE + 10  # with room for captions
_LONGEST_LINE = 100_000  # the largest board on one line

_SIZE = re.compile(
    r"(?!\t.*\t)\s*+(?P<word>size\s*[:=]?\s*)?"
    r"(?P<a>\d{1,30})(?: *(?P<by>x) *| *[,;\t] *| +)(?P<b>\d{1,30}) *",
    re.I,
)
_SQUARE_SIZE = re.compile(r"\s*size\s*[:=]?\s*(\d{1,30})\s*", re.I)
_TWO_CELLS = re.compile(r"\s*[^\s,;]+[\s,;]+[^\s,;]+\s*")
_FILL_RULE = re.compile(r"\s*#\s*fill\s*[:=]\s*(on|off)\s*", re.I)
_COMMENT = re.compile(r"\s*(#|//|```|~~~|===|sep=.\s*$|[\[\](){}]+[,;]?\s*$)")
_TABLE_RULE = re.compile(r"(?=.*(\+-|-\+|\| ?:?--|[─━═]))[-+|:=\s\u2500-\u257f]+")
_WORD = re.compile(r"(?<![^\W\d_])(?=[a-zA-Z]*[aeiouyAEIOU])[a-zA-Z][a-z]{2,}|[\u3040-\u9fff]{2}")
_SEPARATOR = re.compile(r"[\s,;|]")
_AFTER_GRID = re.compile(r"\n(?=[ \t]*\n|\d+ \d+\n)")


def _marks(text: str) -> tuple[int, int]:
    """How many signs of empty squares there are, and how many letters and digits."""
    empty = sum(map(text.count, "._-")) + len(re.findall(r"(?<!\d)0(?!\d)|[,;\t] *(?=[,;\t]|$)", text))
    return empty, len(re.findall(r"[^\W_]", text))


def _is_prose(text: str) -> bool:
    """Whether a line is surely words. One that might also be a row is left for the grid's reader."""
    text = text[:500]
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
        text = "\n".join(line.text.strip() for line in self.lines)
        separated = re.search(r"[ \t,;|]", text)
        return Counter(re.findall(r"\b(?!0+\b)[^\W_]+" if separated else r"[^\W_0]", text))

    @property
    def is_caption(self) -> bool:
        """Whether it is only a heading or a rule, with nothing of a grid about it."""
        if self.oversize or self.size:
            return bool(self.size and self.size.heading and not self.lines)
        texts = [line.text.strip() for line in self.lines]
        if len(texts) > 1 and len(set(map(width_of, texts))) == 1 and width_of(texts[0]):
            return False
        counts = self.labels().values()
        if counts and set(counts) == {2}:
            return False
        empty, other = _marks("\n".join(texts))
        if not counts:  # A row of empty squares must never vanish.
            return texts == ["..."] or not re.search("[.,;0]", "".join(texts))
        return 2 * empty < other and (len(texts) == 1 or all(map(_WORD.search, texts)))

    def piece(self) -> Piece:
        if self.oversize:
            return refusal(
                f"The grid is larger than the largest supported, {MAX_SIDE}x{MAX_SIDE}.", self.start
            )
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

    def _goes_on_in(self, after: "Block") -> bool:
        last, first = self.lines[-1], after.lines[0]
        unmarked = not any(re.search(r"[^\w ]|[_0]", line.text) for line in self.lines + after.lines)
        if width_of(last.text) != width_of(first.text) and (
            not unmarked or self.is_caption or after.is_caption
        ):
            return False
        if not unmarked and bool(_SEPARATOR.search(last.text.strip(" "))) != bool(
            _SEPARATOR.search(first.text.strip(" "))
        ):
            return False
        mine, theirs = self.labels(), after.labels()
        gap, spacing = first.number - last.number, last.number - self.lines[-2:][0].number
        if len(after.lines) == 1 and gap == spacing:  # Every row has a blank line under it.
            return True
        if max((mine + theirs).values(), default=0) > 2:
            return len(after.lines) == len(self.lines) == 1 and set(mine.values()) != {2}
        if 1 in mine.values() or not mine:
            return True
        if (gap > 2 and (theirs or spacing > 1)) or (theirs and after.is_caption):
            return False
        if min(len(self.lines), len(after.lines)) > 1 and theirs:
            self.notes += (
                f"The rows around line {first.number - 1} share no label, so they were read as one board. "
                "Two blank lines would make them two.",
            )
        return True


def _size_line(text: Text, line: str, previous: str | None) -> Size | None:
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
        if previous is None or not line:
            return len(line) < 2
        alike = "\t" in previous if "\t" in line else len(line) == len(previous)
        return not alike or bool(re.search("[-._,;]", previous))
    if block.expects(line):
        return False
    if _COMMENT.match(line):
        if bare[0] != "#" or _WORD.search(bare[:500]):
            return True
        beside = (previous or text.following()).strip()
        return (len(beside), width_of(beside)) != (len(bare), width_of(bare))
    if bare[0] in "-_*" and not bare.strip(bare[0]):
        beside = previous or text.following()
        return bare[0] not in beside and bool(re.search(r"[.,;0\t]", beside))
    if len(bare) < 4 and bare.isdecimal() and previous is None:
        return len(text.following().strip()) != len(bare)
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
        elif len(block.lines) < _MOST_LINES and len(line) < _LONGEST_LINE:
            block.lines.append(Line(text.line, line))
        else:
            block.lines, block.oversize = (
                [Line(block.lines[0].number if block.lines else text.line, "")],
                True,
            )
            self._close()
            text.skip_past(_AFTER_GRID)
            return
        text.skip()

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
