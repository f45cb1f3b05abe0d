"""The grammar of coordinate lists: under a size, a pair, a labelled dot or a whole pipe on each line."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from flowlink._board.board import check_size
from flowlink._board.graph import Cell
from flowlink._board.palette import default_label
from flowlink._formats.dots import Dots, board_of
from flowlink._formats.entry import LineError, Reading, quoted
from flowlink._formats.text import Line
from flowlink._formats.typed.cells import without_remark
from flowlink._formats.typed.heading import Heading
from flowlink._words import Message

_FORM = Message("typed-list-how")

_POINT = re.compile(r"[(\[{] *\d+ *[, ] *\d+ *[)\]}]")
_FILLER = re.compile(r"^\s*[a-z]\w*\((?=.*\)\.\s*$)|(?<=\)) *(?:-+>?|to\b|and\b)|\.\s*$")
_TOKEN = re.compile(r"[^\s,;:=()\[\]{}\"'|]+")
_TWO_WORDS = re.compile(r"(?<=[^\W\d]{3}) (?=[^\W\d]{3}|\d+:)")


class _Dot(NamedTuple):
    label: str
    point: Cell  # as it is written
    line: Line


def _tokens(line: Line) -> list[str]:
    return _TOKEN.findall(_TWO_WORDS.sub("_", _FILLER.sub(" ", without_remark(line.text))))


def _is_number(token: str) -> bool:
    return token.isdecimal() and len(token) < 10


def seems(lines: Sequence[Line]) -> bool:
    """Whether most lines have points in brackets, or few numbers, few zeros and no other empty mark."""
    if 2 * sum(bool(_POINT.search(line.text)) for line in lines) > len(lines):
        return True
    if any(re.search(r"[,;\t] *[,;\t]", line.text) for line in lines):
        return False
    rows = [_tokens(line) for line in lines]
    numbers = [token for row in rows for token in row if _is_number(token)]
    records = [row for row in rows if 2 <= sum(map(_is_number, row)) <= len(row) <= 5]
    marked = any(not token[0].isalnum() for row in rows for token in row)
    return 2 * len(records) > len(rows) and not marked and 2 * numbers.count("0") < len(numbers)


def _label_columns(rows: Sequence[Sequence[str]]) -> list[int]:
    """Where the label may be on lines of numbers only. Labels that count up are the likeliest."""
    each = 2 if len(rows[0]) == 3 else 1
    tallies = {at: Counter(int(row[at]) for row in rows) for at in (-1, 0)}
    fitting = [at for at, tally in tallies.items() if set(tally.values()) == {each}]
    return sorted(fitting, key=lambda at: max(tallies[at]) > len(tallies[at]))


def _is_pipe(points: Sequence[Cell]) -> bool:
    return all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(points))


def _unlike(line: Line) -> LineError:
    return LineError(
        Message("typed-list-unlike", line=line.number, text=quoted(line.text.strip()), how=_FORM)
    )


def _dots(lines: Sequence[Line]) -> list[_Dot]:
    rows = [_tokens(line) for line in lines]
    usual = Counter(map(len, rows)).most_common(1)[0][0]
    numeric = all(len(row) == usual and all(map(_is_number, row)) for row in rows)
    label_at = (_label_columns(rows) or [0])[0] if numeric and usual in (3, 5) else 0
    dots: list[_Dot] = []
    for line, row in zip(lines, rows, strict=True):
        if _POINT.search(line.text) and len(row) % 2:
            label_at = -1 if _POINT.match(line.text.strip().lstrip("[{")) else 0
        at = next((at for at, token in enumerate(row) if not _is_number(token)), label_at)
        label = row.pop(at) if len(row) % 2 else None
        if not row or not all(map(_is_number, row)):
            raise _unlike(line)
        points = list(zip(map(int, row[::2]), map(int, row[1::2]), strict=True))
        if len(points) > 2 and _is_pipe(points):
            points = [points[0], points[-1]]
        elif len(points) > 2 and not label and _POINT.search(line.text) and len(lines) == 1:
            pass
        elif len(points) > 2 or (len(row) + bool(label) != usual and usual <= 5 and len(points) < 2):
            raise _unlike(line)
        for point in points:
            dots.append(_Dot(label or default_label(len(dots) // 2), point, line))
    return dots


def _check_paired(dots: Sequence[_Dot]) -> None:
    tally = Counter(dot.label for dot in dots)
    for label, _, line in dots:
        if tally[label] != 2:
            raise LineError(
                Message("typed-list-unpaired", line=line.number, label=label, count=tally[label], how=_FORM)
            )
    first_at: dict[Cell, _Dot] = {}
    for dot in dots:
        if (other := first_at.setdefault(dot.point, dot)) is not dot:
            raise LineError(
                Message(
                    "typed-list-taken", line=dot.line.number, point=str(dot.point), other=other.line.number
                )
            )


def _extents(heading: Heading, dots: Sequence[_Dot], base: int, x_first: bool) -> tuple[int, int]:
    """How far the first and the second coordinate run."""
    options = [*heading.sides((len(dots) // 2, max(len(dots) // 2, len({dot.line for dot in dots}))))]
    if not options:
        if heading.sizes:
            raise LineError(heading.about("typed-list-wrong-size", pairs=len(dots) // 2, how=_FORM))
        raise LineError(
            Message("typed-list-no-size", line=dots[0].line.number, pairs=len(dots) // 2, how=_FORM)
        )

    def outside(extents: tuple[int, int]) -> list[_Dot]:
        return [dot for dot in dots if any(n - base >= e for n, e in zip(dot.point, extents, strict=True))]

    # Sizes are given in the coordinates' own order, unless they are named.
    ways = (-1, 1) if heading.named("width") and not x_first else (1, -1)
    best = min(
        ((a, b) if way == 1 else (b, a) for a, b in options for way in ways), key=lambda e: len(outside(e))
    )
    for dot in outside(best):
        raise LineError(
            Message("typed-list-outside", line=dot.line.number, point=str(dot.point), text=heading.words)
        )
    return best


def _placed(heading: Heading, dots: Sequence[_Dot], x_first: bool) -> tuple[int, tuple[int, int]]:
    """The base and the extents. Coordinates count from 0 unless only counting from 1 fits."""
    try:
        return 0, _extents(heading, dots, 0, x_first)
    except LineError:
        if any(0 in dot.point for dot in dots):
            raise
        return 1, _extents(heading, dots, 1, x_first)


def read(heading: Heading, lines: Sequence[Line]) -> Reading | None:
    lines = [line for line in lines if line.text.strip()]
    if not seems(lines):
        return None
    dots = _dots(lines)
    _check_paired(dots)
    if (promised := heading.named("pairs")) not in (None, len(dots) // 2):
        raise LineError(heading.about("typed-list-count", promised=str(promised), pairs=len(dots) // 2))
    # Either order gives the same puzzle, mirrored in its diagonal.
    x_first = bool(_POINT.search(lines[0].text)) if heading.x_first is None else heading.x_first
    base, extents = _placed(heading, dots, x_first)
    if extents[0] != extents[1] and heading.named("width"):
        x_first = extents[0] == heading.named("width")
    way = -1 if x_first else 1
    height, width = extents[::way]
    check_size(width, height)
    cells: Dots = {}
    for label, point, _ in dots:
        row, column = point[::way]
        cells.setdefault(label, []).append((row - base, column - base))
    note = Message(
        "typed-list-x-first" if x_first else "typed-list-row-first", base=base, width=width, height=height
    )
    return Reading(board_of(width, height, cells, fill=heading.fill is not False), (note,))
