"""The rectangles that a grid's lines may show, without their frame, coordinates and padding."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from flowlink._board.board import MAX_SIDE, check_size
from flowlink._formats.entry import LineError
from flowlink._formats.text import UNDECODED, Line
from flowlink._formats.typed.cells import Table, table_of
from flowlink._formats.typed.heading import NUMBERS, Heading, about
from flowlink._words import Message

_FRAME = re.compile(r"(?=.*[-=─━═])[-+|:=\s\u2500-\u257f]+")
_BARRED_ROW = re.compile(r"\s*(\|[-+=]+\||\|?( *[-+=] *\|)+( *[-+=])?|\|( *[-+=])+ *\|)\s*")
_LONE_RULE = re.compile(r"\s*(\+[-=+]+\+|[─━═]+)\s*")
_RULED = re.compile(r"\s*\+((-+|=+| +)\+){2,}\s*")
_FEWEST_TO_FOLD = 9


def _without_frame(lines: Sequence[Line]) -> Sequence[Line]:
    """The rows without the rules around and between them. A line of marks that rows use too is a row."""
    rows = [line for line in lines if not _FRAME.fullmatch(line.text)]
    if len(rows) in (0, len(lines)):
        return lines
    has_dashes = any(re.search("[-=]", row.text) for row in rows)
    if not all(re.search("[|│┃║]", row.text) for row in rows):
        return [line for line in lines if has_dashes or not _LONE_RULE.fullmatch(line.text)]
    for line in lines:
        if _RULED.fullmatch(line.text) and len(set(line.text.strip()) - {"+"}) > 1:
            raise LineError(about(line, "typed-shape"))
    return [line for line in lines if line in rows or (has_dashes and _BARRED_ROW.fullmatch(line.text))]


def _cut(table: Table, rows: slice, columns: slice = slice(None)) -> Table:
    return table._replace(rows=[row[columns] for row in table.rows[rows]], lines=table.lines[rows])


def _without_padding(table: Table) -> Table:
    """Blank rows and columns at the edges are padding if empty squares have a mark of their own."""
    used = [
        (row, column) for row, cells in enumerate(table.rows) for column, cell in enumerate(cells) if cell
    ]
    inner = _cut(table, *(slice(min(axis), max(axis) + 1) for axis in zip(*used or [(0, 0)], strict=True)))
    counts = Counter(chain(*inner.rows))
    return inner if "" not in counts and (counts.keys() & {".", "-", "_"} or counts["0"] > 2) else table


def _counts_up(cells: list[str]) -> bool:
    """Whether these are coordinates: 0 1 2, 1 2 3, A B C, or col1 col2 col3."""
    if len(cells) < 3 or not cells[0].endswith(("0", "1", "A", "a")):
        return False
    numbers = [cells[0][:-1] + str(at + cells[0].endswith("1")) for at in range(len(cells))]
    return cells in (numbers, [chr(ord(cells[0][0]) + at) for at in range(len(cells))])


def _is_puzzle(table: Table) -> bool:
    counts = Counter(chain(*table.rows))
    dots = [count for cell, count in counts.items() if cell.isalnum() and cell != "0"]
    return set(dots) == {2} and len(dots) < len(counts)


def _without_coordinates(table: Table) -> Table:
    """The table without a first row, or a first column, that only counts the others."""
    top = len(table.rows) > 3 and (_counts_up(table.rows[0]) or _counts_up(table.rows[0][1:]))
    left = _counts_up(["".join(row[:1]) for row in table.rows[top:]])
    # Coordinates on two sides can pair up with each other.
    if (top and left) or ((top or left) and not _is_puzzle(table)):
        inner = _cut(table, slice(top, None), slice(left, None))
        return inner._replace(notes=(Message("typed-margin"),)) if _is_puzzle(inner) else table
    return table


def table_in(heading: Heading, lines: Sequence[Line]) -> Table:
    texts, numbers = [line.text.strip() for line in lines], [line.number for line in lines]
    joined, lengths = "".join(texts), heading.lengths
    if UNDECODED in joined:
        raise LineError(about(next(line for line in lines if UNDECODED in line.text), "typed-encoding"))
    # Lines that are exactly what their size promises are taken as they are, punctuation and all.
    if heading.is_binding and (heading.of("empty") or "." in joined) and not re.search(r"[\s\u2014]", joined):
        if lengths == [1, len(texts)]:
            return Table([[text] for text in texts], numbers)
        if {*map(len, texts), len(texts)} == set(lengths[:2]):
            return Table([list(text) for text in texts], numbers, compact=True)
    indents = [len(line.text) - len(line.text.lstrip(" ")) for line in lines]
    is_staggered = len(lines) > 2 and {abs(a - b) for a, b in pairwise(indents)} == {1}
    if is_staggered and all(re.fullmatch(r"(\S )+\S[,;]?", text) for text in texts):
        raise LineError(about(lines[0], "typed-honeycomb"))
    top = heading.of(*NUMBERS)[-1].line.number + 1 if lengths else 0
    table = table_of(_without_frame(lines), next(heading.sides(), ()), top)
    is_padded = not table.compact and any("" in row for row in table.rows)
    return _without_coordinates(_without_padding(table) if is_padded else table)


def _folded(table: Table, heading: Heading) -> Iterator[Table]:
    """All the squares on one line, cut into rows of each size that there may be."""
    cells = table.rows[0]
    for width in range(2, MAX_SIDE + 1):
        height, left = divmod(len(cells), width)
        fits = heading.fits(width, height) if heading.lengths else width <= 2 * height <= 4 * width
        if fits and not left and height > 1 and heading.value("width") in (None, width):
            rows = [cells[at : at + width] for at in range(0, len(cells), width)]
            yield table._replace(rows=rows, lines=table.lines * height, is_guess=not heading.lengths)


def _squared(table: Table) -> Iterator[Table]:
    """A blank edge may be a stray separator, a gap under a caption, or the header that Markdown asks for."""
    rows, lines, width = table.rows, table.lines, len(table.rows[0])
    if width == len(rows) + 1 and not any(row[-1] for row in rows):
        yield _cut(table, slice(None), slice(-1))
    if len(rows) > width and not any(map(any, rows[width:])):
        yield _cut(table, slice(width))
    if table.is_guess and (trimmed := width - len(rows)) > 0:  # Editors trim the empty rows at the end.
        yield table._replace(rows=rows + [[""] * width] * trimmed, lines=lines + lines[-1:] * trimmed)
    if len(rows) > 2 and not any(rows[0]) and (len(rows) == width + 1 or lines[1] == lines[0] + 2):
        yield _cut(table, slice(1, None))


def rectangles(table: Table, heading: Heading) -> list[Table]:
    """Raises if a row is ragged."""
    if len(table.rows) == 1 and (len(table.rows[0]) >= _FEWEST_TO_FOLD or heading.is_binding):
        return [*_folded(table, heading)] or [table] * heading.is_binding
    widths = Counter(map(len, table.rows))
    usual = max(widths, key=lambda width: (width in heading.lengths, widths[width]), default=0)
    check_size(usual or 1, len(table.rows) or 1)
    for index, (row, line) in enumerate(zip(table.rows, table.lines, strict=True)):
        if len(row) != usual:
            where = {"line": line, "column": min(len(row), usual) + 1, "row": index + 1}
            raise LineError(Message("typed-uneven", **where, count=len(row), width=usual))
    return [table, *_squared(table)] if usual else [Table([["."]], [0])]
