"""What the lines above a board say of it: its size, its number of pairs, and its rules."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from flowlink._board.board import MAX_SIDE, Board
from flowlink._formats.entry import LineError, quoted
from flowlink._formats.text import Line
from flowlink._words import Message, Value

_ROLES = re.compile(
    r"(?:grid|board|num|n)?(?:(?P<side>size|side|dim|dimensions?|n)|(?P<width>width|w|cols|columns)"
    r"|(?P<height>height|h|rows)|(?P<pairs>pairs|colou?rs|flows))"
)
_SWITCH = re.compile(r"(on|true|yes|1)\b|(off|false|no|0)\b")
_FILL_KEYS = ("fill", "filled", "fillall", "mustfill", "requirefill")
_KIND_KEYS = ("type", "grid", "gridtype", "shape", "topology", "tiling", "geometry", "layout")
_PLAIN_KINDS = re.compile(
    "squar|rect|grid|class|standard|normal|regular|plain|default|flow|link|arukone|level|puzzle|easy|medium|hard"
)
_OTHER_GRIDS = re.compile(r"hex|tor(us|oid)|warp|wrap|portal|triang|cub[ei]|3d|(odd|even)-[qr]\b")
TITLE_KEY = re.compile(r"name|title|id$|level|pack|number|difficulty|author|source|comment|descr", re.I)
SHAPE_WORD = re.compile(
    r"hex(es|agons?|agonal)?|torus|toroidal|blocked|(warp|wrap|portal|bridge|wall|hole|block|obstacle|barrier)s?",
    re.I,
)

_COUNT = r"[1-9]\d{0,29}"
_BARE = re.compile(rf" *[(\[]?({_COUNT}(?:(?: *[,;\t] *| +){_COUNT}){{0,2}})[)\]]?[.:]? *")
_CROSSED = re.compile(rf"\s*({_COUNT}) *x *({_COUNT})(?:[ ,;]+({_COUNT}))?[\s,;]*", re.I)
_NAMED = re.compile(
    r"(?:(?:#const|#define|const|let|var|final|static|int) +)*"
    r"([a-z][a-z_ ]*?)[\s:=(\[,;]*+(\d{1,30})(?: *[x, ] *(\d{1,30}))?[)\]]?[\s.,;]*"
)
_SETTING = re.compile(r"\s*(?:#+|//|%)?\s*([a-z][a-z_ -]*?)\s*[:=]\s*(\S.*?)[\s,;]*", re.I)
_UNPACKED = re.compile(r"^(\w+), *(\w+) *= *(\d+), *(\d+)")  # `rows, cols = 5, 6`
_PLACED_SHAPE = re.compile(rf"\s*({SHAPE_WORD.pattern})([ ,(]+\d+\)?){{2,}}\s*", re.I)  # `bridge 1 3`
_LONGEST = 300


class Count(NamedTuple):
    value: int
    role: str | None  # a group of `_ROLES`, or None for a bare number
    line: Line


@dataclass(frozen=True)
class Heading:
    counts: tuple[Count, ...] = ()
    fill: bool | None = None
    empty: str | None = None  # the mark of an empty square
    x_first: bool | None = None  # whether a coordinate's column comes before its row
    read_as: Line | None = None  # what follows "# read as:"
    refusal: Message | None = None  # why no board under it can be read
    mentions: tuple[Line, ...] = ()  # words for shapes, in titles and comments
    unused: Line | None = None  # a list or a row that is no part of the board
    loose: tuple[Count, ...] = ()  # numbers under names that we do not know
    foreign: Line | None = None  # a field that we do not know, beside the board

    def __add__(self, later: "Heading") -> "Heading":
        given: dict[str, Any] = {key: value for key, value in vars(later).items() if value is not None}
        given |= {"counts": self.counts + later.counts, "mentions": (self.mentions + later.mentions)[-20:]}
        given["loose"] = (self.loose + later.loose)[-20:]
        return Heading(**vars(self) | given)

    @property
    def sizes(self) -> list[Count]:
        """The numbers that may be sides."""
        return [count for count in self.counts if count.role != "pairs"]

    @property
    def is_bare(self) -> bool:
        """Whether it has only numbers, as a program's input does."""
        return {count.role for count in self.counts} == {None}

    @property
    def is_binding(self) -> bool:
        """Whether it surely gives a size. A lone number may count boards, and `n = 3` may be anything."""
        lines = [count.line for count in self.sizes]
        return len(lines) > 1 or any(line.text.lower().lstrip().startswith("size") for line in lines)

    def named(self, role: str) -> int | None:
        return next((count.value for count in reversed(self.counts) if count.role == role), None)

    def sides(self, counted: Collection[int] | None) -> Iterator[tuple[int, int]]:
        """The sizes that it may mean. One bare number may instead be in `counted`, or be any."""
        sizes, width, height = self.sizes, self.named("width"), self.named("height")
        if width and height:
            yield width, height
        elif len(sizes) > 1 or not (width or height):
            spare = [at for at, n in enumerate(sizes) if not n.role and (not counted or n.value in counted)]
            for counting in [None, *reversed(spare)]:
                if len(rest := [n.value for at, n in enumerate(sizes) if at != counting]) in (1, 2):
                    yield rest[0], rest[-1]

    def fits(self, width: int, height: int, pairs: int = 0) -> bool:
        sizes = self.sides((pairs, 2 * pairs) if pairs else None)
        return not self.sizes or not {(width, height), (height, width)}.isdisjoint(sizes)

    def account(self, width: int, height: int, pairs: int = 0) -> tuple[Message, ...]:
        """Notes on its numbers that do not describe a grid. Raises if it gives another size."""
        if self.fits(width, height, pairs):
            return ()
        if len(self.sizes) > 2 and self.fits(width, height):
            return (self.about("typed-not-the-pairs", pairs=pairs),)
        first = Heading(tuple(count for count in self.counts if count.line == self.counts[0].line))
        rest = Heading(self.counts[len(first.counts) :])
        if rest.fits(width, height) and (not first.is_binding or (rest.is_binding and not first.is_bare)):
            return (first.about("typed-title"),)
        raise LineError(self.about("typed-wrong-size", width=width, height=height))

    def unmet(self, board: Board, is_size_guessed: bool) -> Iterator[Message]:
        """What it holds that the board does not bear out."""
        if self.unused:
            yield about(self.unused, "typed-unused")
        for number in self.loose if is_size_guessed else ():
            if min(board.width, board.height) - 1 <= number.value <= MAX_SIDE:  # It may be the size.
                yield about(number.line, "typed-unused")
        yield from self.unshown(board)

    def unshown(self, board: Board) -> Iterator[Message]:
        for word in dict.fromkeys(self.mentions):
            shown = board.bridges if word.text.lower().startswith("bridge") else board.holes
            if not shown or _OTHER_GRIDS.match(word.text.lower()):
                yield about(word, "typed-unmet")

    def about(self, id: str, **values: Value) -> Message:
        words = " ".join(line.text.strip() for line in dict.fromkeys(count.line for count in self.counts))
        return about(Line(self.counts[0].line.number, words), id, **values)


def about(line: Line, id: str, **values: Value) -> Message:
    """A message that names a line and quotes it."""
    return Message(id, line=line.number, text=quoted(line.text.strip(" ,;")), **values)


def in_words(line: Line) -> Heading:
    """What a title or a comment says: a shape, or an order of coordinates such as "x, y" or "row col"."""
    names = r"(?<![a-z])(?:(x\d?\W+y|col\w*\W+row)|y\d?\W+x|row\w*\W+col)(?:umn)?s?\d?\b"
    order = re.search(names, line.text[:_LONGEST].lower())
    shapes = re.finditer(rf"(?<!no )(?<!without )\b({SHAPE_WORD.pattern})\b", line.text[:_LONGEST], re.I)
    mentions = tuple(line._replace(text=shape[0]) for shape in shapes)
    return Heading(x_first=bool(order[1]) if order else None, mentions=mentions, loose=loose_in(line))


def loose_in(line: Line) -> tuple[Count, ...]:
    found = re.fullmatch(r"\s*(\w+) ?= ?(\d{1,3});?", line.text)
    return (Count(int(found[2]), None, line),) if found and not TITLE_KEY.search(found[1]) else ()


def sized(line: Line, width: int, height: int) -> Heading:
    return Heading((Count(width, "width", line), Count(height, "height", line)))


def bare_numbers(line: Line) -> Heading | None:
    """A line of up to three numbers. Only its neighbours can tell whether it is a row instead."""
    if len(line.text) > _LONGEST or not (found := _BARE.fullmatch(line.text)):
        return None
    return Heading(tuple(Count(int(n), None, line) for n in re.findall(r"\d+", found[1])))


def _named_numbers(line: Line) -> Heading | None:
    text, counts = _UNPACKED.sub(r"\1=\3 \2=\4", line.text.strip().lower()), []
    while text:
        if not (found := _NAMED.match(text)) or not (role := _ROLES.fullmatch(re.sub("[_ ]", "", found[1]))):
            return None
        is_a_label = len(found[1]) == 1 and "=" not in found[0]
        if is_a_label or (found[3] and role.lastgroup != "side"):
            return None
        counts += [Count(int(value), role.lastgroup, line) for value in found.groups()[1:] if value]
        text = text[found.end() :]
    return Heading(tuple(counts)) if counts else None


def _setting(key: str, value: str, line: Line) -> Heading | None:
    plain = value.lower()
    if key in _FILL_KEYS:
        switch = _SWITCH.match(plain)
        return Heading(fill=bool(switch[1])) if switch else Heading(refusal=about(line, "typed-switch"))
    if key == "readas":
        return Heading(read_as=line._replace(text=value))
    if key == "empty" and len(value) == 1:
        return Heading(empty=value)
    is_other_kind = key in _KIND_KEYS and re.fullmatch("[a-z]{3,}", plain) and not _PLAIN_KINDS.search(plain)
    is_other_grid = _OTHER_GRIDS.match(plain) and not TITLE_KEY.search(key)
    lists_shapes = SHAPE_WORD.search(key) and re.search(r"\d\D+\d|^(true|yes|on)$", plain)
    return (
        Heading(refusal=about(line, "typed-shape"))
        if is_other_kind or is_other_grid or lists_shapes
        else None
    )


def statement(line: Line) -> Heading | None:
    """A line that can only be a heading: "5x5", "width = 5" or "# fill: off"."""
    if len(line.text) > _LONGEST:
        return None
    if crossed := _CROSSED.fullmatch(line.text):
        given = zip(crossed.groups(), ("side", "side", "pairs"), strict=True)
        return Heading(tuple(Count(int(value), role, line) for value, role in given if value))
    if _PLACED_SHAPE.fullmatch(line.text):
        return Heading(refusal=about(line, "typed-shape"))
    found = _SETTING.fullmatch(line.text)
    setting = found and _setting(re.sub("[-_ ]", "", found[1].lower()), found[2].strip("\"'"), line)
    return _named_numbers(line) or setting
