"""The grammar of grids: a row a line, every row as long as the others and as the heading says."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from flowlink._board.board import Board, BoardError, check_size
from flowlink._formats.entry import LineError, Reading
from flowlink._formats.text import Line
from flowlink._formats.typed.cells import Table, table_of
from flowlink._formats.typed.heading import Heading
from flowlink._formats.typed.margins import without_coordinates, without_frame, without_padding
from flowlink._formats.typed.marks import BRIDGE, EMPTY, HOLE, interpret
from flowlink._words import Message


def _check_even(table: Table, heading: Heading) -> None:
    widths = Counter(map(len, table.rows))
    stated = [width for width in widths if width in (count.value for count in heading.sizes)]
    usual = max(stated or widths, key=widths.__getitem__)
    check_size(usual or 1, len(table.rows))
    for index, (row, line) in enumerate(zip(table.rows, table.lines, strict=True)):
        if len(row) != usual:
            where = {"line": line, "column": min(len(row), usual) + 1, "row": index + 1}
            raise LineError(Message("typed-uneven", **where, count=len(row), width=usual))


def _folded(table: Table, heading: Heading) -> Table:
    """All the squares on one line, cut into rows of the size above it."""
    cells = table.rows[0]
    for width, height in heading.sides(None) if len(table.rows) == 1 else ():
        if width * height == len(cells) and 1 not in (width, height):
            note = heading.about("typed-one-line")
            rows = [cells[at : at + width] for at in range(0, len(cells), width)]
            return Table(rows, table.lines * height, table.compact, (note,) * (width != height))
    return table


def _heading_notes(heading: Heading, width: int, height: int, pairs: int | None) -> tuple[Message, ...]:
    """Notes on the numbers above a grid that do not describe it. Raises if its size is given wrongly."""
    if heading.fits(width, height, pairs):
        return ()
    first, rest = heading.split_first_line()
    if not first.is_binding or (rest.is_binding and not first.is_bare):
        with suppress(LineError):
            return (first.about("typed-title"), *_heading_notes(rest, width, height, pairs))
    if len(heading.sizes) > 2 and heading.fits(width, height):
        return (heading.about("typed-not-the-pairs", pairs=pairs or 0),)
    raise heading.mismatch(width, height)


def read_table(table: Table, fill: bool, heading: Heading, is_answer: bool = False) -> Reading:
    """The board that a table of cells shows."""
    table = _folded(table, heading)
    _check_even(table, heading)
    width, height = len(table.rows[0]), len(table.rows)
    _heading_notes(heading, width, height, None)
    board, notes, pipes, answer = interpret(table, heading, fill, is_answer)
    if heading.fill is not None:
        board = replace(board, fill=heading.fill) if board.fill != heading.fill else board
    return Reading(board, (*_heading_notes(heading, width, height, len(board.pairs)), *notes), pipes, answer)


def _is_janko(table: Table, heading: Heading) -> bool:
    """Copies of Janko's puzzles, which need not be filled, are spaced numbers under a size line."""
    if table.compact or not heading.is_binding:
        return False
    cells = {cell for row in table.rows for cell in row}
    sizes, words = [count.value for count in heading.sizes], heading.sizes[0].line.text.strip()
    if "x" in words.lower() or not all(cell.isdecimal() or cell in EMPTY for cell in cells):
        return False
    one_line = len({count.line for count in heading.sizes}) == 1
    height_first = (
        one_line and heading.is_bare and sizes == [len(table.rows), len(table.rows[0])] != sizes[::-1]
    )
    return "-" in cells or height_first or words.startswith("size ")


def _promised_table(lines: Sequence[Line], heading: Heading) -> Table | None:
    """Lines that are exactly what their size line promises are taken as they are, punctuation and all."""
    texts, numbers = [line.text.strip() for line in lines], [line.number for line in lines]
    joined = "".join(texts)
    if not heading.is_binding or not (heading.empty or "." in joined) or re.search(r"[\s\u2014]", joined):
        return None
    if [count.value for count in heading.sizes] == [1, len(texts)]:
        return Table([[text] for text in texts], numbers)
    exact = {*map(len, texts), len(texts)} == {count.value for count in heading.sizes[:2]}
    return Table([list(text) for text in texts], numbers, compact=True) if exact else None


def _is_staggered(lines: Sequence[Line]) -> bool:
    indents = [len(line.text) - len(line.text.lstrip(" ")) for line in lines]
    return len(lines) > 2 and len({*indents[::2]}) == len({*indents[1::2]}) == 1 and indents[0] != indents[1]


def _table(lines: Sequence[Line], heading: Heading) -> Table:
    if promised := _promised_table(lines, heading):
        return promised
    sides = [None, *heading.sides(None)][-1]
    top = heading.counts[-1].line.number + 1 if heading.counts else 0
    table = without_padding(table_of(without_frame(lines), sides, top), heading.captioned)
    return table._replace(notes=(*table.notes, Message("typed-staggered"))) if _is_staggered(lines) else table


def read(heading: Heading, lines: Sequence[Line]) -> Reading:
    if lines[0].text.strip() == "IMPOSSIBLE" and len(lines) == 1:
        raise BoardError(Message("typed-impossible"))
    table = _table(lines, heading)
    if not table.rows:
        raise BoardError(Message("board-no-dots"))
    fill = not _is_janko(table, heading)
    inner = without_coordinates(table)
    # Coordinates on two sides can pair up with each other, so then the reading without them comes first.
    framed = len(inner.rows) < len(table.rows) and len(inner.rows[0]) < len(table.rows[1])
    first, second = (inner, table) if framed else (table, inner)
    try:
        return read_table(first, fill, heading)
    except BoardError:
        if second is not first:
            with suppress(BoardError):
                return read_table(second, fill, heading)
        raise


def write(board: Board) -> str:
    """A letter grid if every label is one character, and spaced labels if not."""
    labels = [board.label(pair) for pair in range(len(board.pairs))]
    rows = [["."] * board.width for _ in range(board.height)]
    for label, pair in zip(labels, board.pairs, strict=True):
        for row, column in pair:
            rows[row][column] = label
    for mark, cells in ((HOLE, board.holes), (BRIDGE, board.bridges)):
        for row, column in cells:
            rows[row][column] = mark
    longest = max(map(len, labels))
    lines = [(" " if longest > 1 else "").join(cell.rjust(longest) for cell in row) for row in rows]
    # The size line keeps a very narrow or very low board from being taken for something else.
    # It also vouches for a row of holes, which looks like a comment.
    needs_size = min(board.width, board.height) < 3 or any(row[0] == HOLE for row in rows)
    size = [f"{board.width}x{board.height}"] * needs_size
    settings = ["# fill: off"] * (not board.fill)
    if (board.holes or board.bridges) and not any("." in row for row in rows):
        settings.append("# empty: .")
    return "\n".join([*settings, *size, *lines])
