"""What the lines above a board say of it: its size, its number of pairs, and its rules."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

from flowlink._board.board import Board
from flowlink._formats.entry import LineError, quoted
from flowlink._formats.text import Line
from flowlink._words import Message, Value

Role: TypeAlias = Literal["number", "side", "width", "height", "pairs"]

_ROLES: dict[str, Role] = {
    **dict.fromkeys(["size", "gridsize", "boardsize", "dimension", "dimensions", "dim", "n"], "side"),
    **dict.fromkeys(["width", "w", "cols", "columns", "ncols", "numcols"], "width"),
    **dict.fromkeys(["height", "h", "rows", "nrows", "numrows"], "height"),
    **dict.fromkeys(["pairs", "colors", "colours", "flows", "numpairs", "numcolors"], "pairs"),
}
_SWITCH = {
    **dict.fromkeys(["on", "true", "yes", "1"], True),
    **dict.fromkeys(["off", "false", "no", "0"], False),
}
_FILL_KEYS = ("fill", "filled", "fillall", "mustfill", "requirefill")
_KIND_KEYS = ("type", "kind", "grid", "gridtype", "shape", "mode", "variant", "topology", "tiling")
_OTHER_GRIDS = re.compile(r"hex|tor(us|oid)|warp|wrap|triang|cub[ei]|3d|-[qr]\b")
_SHAPE_KEYS = ("hex", "torus", "wrap", "wall", "warp", "bridge", "hole", "block", "blocked", "obstacle")
# What words about a board may mention, and the fields of a `Board` that would bear each out.
_MENTIONS = {
    "hex(es|agons?|agonal)?": ("hex",),
    "warps?|wraps?|torus|toroidal": ("warps",),
    "bridges?": ("bridges",),
    "walls?|holes?|blocked|obstacles?": ("walls", "holes"),
}

_COUNT = r"[1-9]\d{0,29}"
_BARE = re.compile(rf" *[(\[]?({_COUNT}(?:(?: *[,;\t] *| +){_COUNT}){{0,2}})[)\]]?[.:]? *")
_CROSSED = re.compile(rf"\s*({_COUNT}) *x *({_COUNT})(?:[ ,;]+({_COUNT}))?[\s,;]*", re.I)
_DECLARED = r"(?:(?:#const|#define|const|let|var|final|static|int) +)*"
_NAMED = re.compile(
    rf"{_DECLARED}([a-z][a-z_ ]*?)[\s:=(,;]*+(\d{{1,30}})(?: *[x, ] *(\d{{1,30}}))?\)?[\s.,;]*"
)
_SETTING = re.compile(r"\s*(?:#+|//|%)?\s*([a-z][a-z_ -]*?)\s*[:=]\s*(\S.*?)[\s,;]*")
_UNPACKED = re.compile(r"^(\w+), *(\w+) *= *(\d+), *(\d+)")  # `rows, cols = 5, 6`
_LONGEST = 300


class Count(NamedTuple):
    value: int
    role: Role
    line: Line


@dataclass(frozen=True)
class Heading:
    counts: tuple[Count, ...] = ()
    fill: bool | None = None
    empty: str | None = None  # the mark of an empty square
    x_first: bool | None = None  # whether a coordinate's column comes before its row
    captioned: bool | None = None  # whether a spreadsheet's cell above it holds a caption
    refusal: Message | None = None  # why no board under it can be read
    mention: Line | None = None  # words that speak of a shape

    def __add__(self, later: "Heading") -> "Heading":
        given = {key: value for key, value in vars(later).items() if value is not None}
        return replace(replace(self, **given), counts=self.counts + later.counts)

    @property
    def sizes(self) -> list[Count]:
        """The numbers that may be sides."""
        return [count for count in self.counts if count.role != "pairs"]

    @property
    def is_bare(self) -> bool:
        """Whether it has only numbers, as a program's input does."""
        return {count.role for count in self.counts} == {"number"}

    @property
    def is_binding(self) -> bool:
        """Whether it surely gives a size. A lone number may count boards, and `n = 3` may be anything."""
        lines = [count.line for count in self.sizes]
        return len(lines) > 1 or any(line.text.lower().lstrip().startswith("size") for line in lines)

    def named(self, role: Role) -> int | None:
        return next((count.value for count in reversed(self.counts) if count.role == role), None)

    def sides(self, counted: Collection[int] | None) -> Iterator[tuple[int, int]]:
        """The sizes that it may mean, likeliest first. One number may instead be in `counted`, or be any.

        Formats disagree on whether the width or the height comes first.
        """
        if (width := self.named("width")) and (height := self.named("height")):
            yield width, height
            return
        sizes = self.sizes
        if len(sizes) == 1 and (width or self.named("height")):
            return
        for counting in [*reversed(range(len(sizes))), None]:
            if counting is None or _may_count(sizes[counting], counted):
                rest = [count.value for at, count in enumerate(sizes) if at != counting]
                if len(rest) in (1, 2):
                    yield rest[0], rest[-1]

    def fits(self, width: int, height: int, pairs: int | None = None) -> bool:
        sizes = self.sides(None if pairs is None else (pairs, 2 * pairs))
        return not self.sizes or not {(width, height), (height, width)}.isdisjoint(sizes)

    @property
    def rules(self) -> "Heading":
        """What it would say of a board above it, too."""
        return Heading(fill=self.fill, refusal=self.refusal, mention=self.mention)

    def unmet(self, board: Board) -> tuple[Message, ...]:
        """A note if its words speak of a shape that the board lacks."""
        if not (line := self.mention):
            return ()
        for word, fields in _shapes_in(line.text):
            if not any(getattr(board, name) for name in fields):
                return (Message("typed-unmet", line=line.number, text=quoted(word)),)
        return ()

    def split_first_line(self) -> tuple["Heading", "Heading"]:
        first = tuple(count for count in self.counts if count.line == self.counts[0].line)
        return Heading(first), replace(self, counts=self.counts[len(first) :])

    @property
    def words(self) -> str:
        return quoted(" ".join(line.text.strip() for line in dict.fromkeys(c.line for c in self.counts)))

    def about(self, id: str, **values: Value) -> Message:
        """A message that quotes it, and names its line."""
        return Message(id, line=self.counts[0].line.number, text=self.words, **values)

    def mismatch(self, width: int, height: int) -> LineError:
        return LineError(self.about("typed-wrong-size", width=width, height=height))


def _shapes_in(text: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    for words, fields in _MENTIONS.items():
        if found := re.search(rf"(?<!no )(?<!without )\b({words})\b", text[:_LONGEST], re.I):
            yield found[0], fields


def mention_in(line: Line) -> Heading:
    return Heading(mention=line if any(_shapes_in(line.text)) else None)


def _may_count(count: Count, counted: Collection[int] | None) -> bool:
    return count.role == "number" and (counted is None or count.value in counted)


def sized(line: Line, width: int, height: int) -> Heading:
    return Heading((Count(width, "width", line), Count(height, "height", line)))


def bare_numbers(line: Line) -> Heading | None:
    """A line of up to three numbers. Only its neighbours can tell whether it is a row instead."""
    if len(line.text) > _LONGEST or not (found := _BARE.fullmatch(line.text)):
        return None
    return Heading(tuple(Count(int(n), "number", line) for n in re.findall(r"\d+", found[1])))


def _named_numbers(line: Line, text: str) -> Heading | None:
    counts, at = [], 0
    while at < len(text):
        if not (found := _NAMED.match(text, at)) or not (role := _ROLES.get(re.sub("[_ ]", "", found[1]))):
            return None
        is_a_label = len(found[1]) == 1 and "=" not in found[0]
        if is_a_label or (found[3] and role != "side"):
            return None
        counts += [Count(int(value), role, line) for value in found.groups()[1:] if value]
        at = found.end()
    return Heading(tuple(counts)) if counts else None


def setting(key: str, value: str, line: Line) -> Heading | None:
    """What ``key: value`` says, if it says anything that changes the board."""
    key, plain = re.sub("[-_ ]", "", key.lower()), value.lower().strip("\"'")
    if key in _FILL_KEYS:
        if (fill := _SWITCH.get(plain.partition(" ")[0])) is None:
            return Heading(refusal=Message("typed-switch", line=line.number, text=quoted(line.text)))
        return Heading(fill=fill)
    if key == "empty" and len(plain) == 1:
        return Heading(empty=value.strip("\"'"))
    lists_shapes = key.removesuffix("s") in _SHAPE_KEYS and re.search(r"\d\D+\d|^(true|yes|on)$|-q", plain)
    if lists_shapes or (key in _KIND_KEYS and _OTHER_GRIDS.search(plain)):
        return Heading(refusal=Message("typed-shape", line=line.number, text=quoted(line.text.strip())))
    return None


def named_number(key: str, values: list[int], line: Line) -> Heading | None:
    return _named_numbers(line, f"{key.lower()}={','.join(map(str, values))}")


def statement(line: Line) -> Heading | None:
    """A line that can only be a heading: "5x5", "width = 5" or "# fill: off"."""
    if len(line.text) > _LONGEST:
        return None
    if crossed := _CROSSED.fullmatch(line.text):
        roles: tuple[Role, ...] = ("side", "side", "pairs")
        given = zip(crossed.groups(), roles, strict=True)
        return Heading(tuple(Count(int(value), role, line) for value, role in given if value))
    text = _UNPACKED.sub(r"\1=\3 \2=\4", line.text.strip().lower())
    if named := _named_numbers(line, text):
        return named
    found = _SETTING.fullmatch(text)
    return setting(found[1], found[2], line) if found else None


def order_in(text: str) -> Heading | None:
    """The order of coordinates that words such as "x, y" or "row col" give."""
    names = r"(?<![a-z])(?:(x\d?\W+y|col\w*\W+row)|y\d?\W+x|row\w*\W+col)(?:umn)?s?\d?\b"
    found = re.search(names, text[:_LONGEST].lower())
    return Heading(x_first=bool(found[1])) if found else None
