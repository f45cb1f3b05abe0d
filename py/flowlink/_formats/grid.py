"""Grids of letters or numbers: which cells are empty, which are dots, and whether it is a solution."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from flowlink._board import Board, BoardError, check_size
from flowlink._formats.cells import Line, Table, table_of
from flowlink._formats.dots import COLOUR_LETTERS, Dots, all_paired, board_of, check_pairs, dots_of, listed
from flowlink._formats.entry import LineError, Reading, quoted
from flowlink._formats.margins import without_captions, without_coordinates, without_padding
from flowlink._formats.pipes import inner_links, pipe_ends, trace

_EMPTY = {"", *".-_\u00b7\u2022\u30fb\u25a1\u2b1b\u2b1c"}  # with middle dots and blank squares
_HOLE = "#"


class Size(NamedTuple):
    """A size line. Formats disagree on whether the width or the height comes first."""

    line: int
    first: int
    second: int
    text: str

    @property
    def heading(self) -> bool:
        """Whether it is spelled like "5x5", as the heading of a section may be."""
        return "x" in self.text.lower()


def _check_even(table: Table, size: Size | None) -> None:
    widths = Counter(map(len, table.rows))
    stated = [width for width in widths if size and width in (size.first, size.second)]
    usual = max(stated or widths, key=widths.__getitem__)
    check_size(usual or 1, len(table.rows))
    for index, (row, line) in enumerate(zip(table.rows, table.lines, strict=True)):
        if len(row) != usual:
            have = "1 square" if len(row) == 1 else f"{len(row)} squares"
            where = f"Line {line}, column {min(len(row), usual) + 1}"
            raise LineError(f"{where}: row {index + 1} has {have}, but the grid is {usual} wide.")


def _fitted(table: Table, size: Size | None) -> Table:
    """The table as a rectangle that agrees with its size line, in either order."""
    if size and len(table.rows) == 1 and len(cells := table.rows[0]) == size.first * size.second:
        rows = [cells[at : at + size.first] for at in range(0, len(cells), size.first)]
        doubt = size.first != size.second and 1 not in (size.first, size.second)
        note = f"All squares are on one line, so {quoted(size.text)} was read as the width, then the height."
        table = Table(rows, table.lines * len(rows), table.compact, (note,) if doubt else ())
    _check_even(table, size)
    width, height = len(table.rows[0]), len(table.rows)
    if size and sorted((width, height)) != sorted((size.first, size.second)):
        found = f"the grid below it is {width} wide and {height} high"
        raise LineError(f"Line {size.line} gives the size {quoted(size.text)}, but {found}.")
    return table


def _empty_marks(counts: Counter[str], sized: bool) -> tuple[set[str], list[str]]:
    """The cells that stand for empty squares, and notes on the doubtful ones."""
    symbols = [cell for cell, _ in counts.most_common() if len(cell) < 2 and not cell.isalnum()]
    if sized and "." in counts:  # Under a size line, any other character is a label.
        return {"."}, []
    empty = _EMPTY.intersection(symbols) or {cell for cell in symbols[:1] if counts[cell] >= counts["0"]}
    # Coloured emoji are dots, but stray punctuation is not.
    stray = [cell for cell in symbols if cell.isascii() and cell not in empty and cell != _HOLE]
    notes = (
        [f"Squares marked {listed([quoted(cell) for cell in stray])} were read as empty."] if stray else []
    )
    if empty and counts["0"] > max(4, sum(counts[cell] for cell in empty)):
        empty.add("0")
        notes.append("0 was read as an empty square too, since it appears so often.")
    elif not empty and "0" in counts:
        empty = {"0"}
        notes += ["0 was read as an empty square, though it appears exactly twice."] * (counts["0"] == 2)
    return empty.union(stray), notes


def _one_case(dots: Dots) -> Dots:
    folded: Dots = {}
    for label, cells in dots.items():
        key = label.upper() if label.isascii() and len(label) == 1 else label
        folded[key] = sorted(folded.get(key, []) + cells)
    return folded


def _cased(dots: Dots, notes: list[str]) -> Dots:
    """Case matters only where it tells pairs or colours apart. Phones capitalise the start of a line."""
    if not any(map(str.islower, dots)):
        return dots
    folded = _one_case(dots)
    if not any(map(str.isupper, dots)):
        return folded
    if all_paired(dots):
        mere_capitals = len(folded) == len(dots) and folded.keys() <= COLOUR_LETTERS.keys()
        return folded if mere_capitals and not dots.keys() <= COLOUR_LETTERS.keys() else dots
    if all_paired(folded):
        notes.append("Upper and lower case were read as the same, since only then is every letter in a pair.")
        return folded
    return dots


def _solution_ends(dots: Dots) -> tuple[Dots, Dots] | None:
    """If every label shows one pipe: the dots, and all the cells of each. Capitals may mark the dots."""
    capitals = {label: cells for label, cells in dots.items() if label.isupper()}
    if capitals and all_paired(capitals) and (folded := _one_case(dots)).keys() == capitals.keys():
        return (
            (capitals, folded)
            if len(inner_links(folded)) >= sum(len(c) - 1 for c in folded.values())
            else None
        )
    ends = {label: found for label, cells in dots.items() if (found := pipe_ends(cells))}
    return (ends, dots) if len(ends) == len(dots) else None


def _pasted_solution(table: Table, empty: set[str], notes: list[str]) -> Reading | None:
    width, height = len(table.rows[0]), len(table.rows)
    # 0 is a colour if that makes a solution, and a hole is not a gap.
    for gaps in ({_HOLE} | empty - {"0"}, {_HOLE} | empty):
        cells = dots_of(table.rows, gaps)
        cells = cells if any(map(str.isupper, cells)) else _one_case(cells)
        holes = dots_of(table.rows, ()).get(_HOLE, [])
        unused = width * height - len(holes) - sum(map(len, cells.values()))
        long = sum(len(pipe) > 2 for pipe in cells.values())
        if long >= (2 if unused else 1) and 2 * unused < width * height and (found := _solution_ends(cells)):
            board = board_of(width, height, found[0], holes=holes, fill=not unused)
            pipes = trace(board, inner_links(found[1]))
            note = "This is a pasted solution, so the two ends of each pipe were taken as its dots."
            zero = ["0 was read as a pipe, not as empty squares."] * ("0" in cells and "0" in empty)
            return Reading(board, (*notes, note, *zero), pipes)
    return None


def _hint(dots: Dots, empty: set[str]) -> str:
    if not empty:
        return (
            "No square is empty, so this looks like a pasted solution, but its dots cannot be told. "
            'Write "." for every square that is not a dot.'
        )
    if len(dots.get("0", ())) > 2:
        return "0 counts as a label here, because something else marks the empty squares."
    return ""


def read_table(table: Table, fill: bool, size: Size | None = None) -> Reading:
    """The board that a table of cells shows."""
    table = _fitted(table, size)
    counts = Counter(cell for row in table.rows for cell in row)
    empty, doubts = _empty_marks(counts, sized=size is not None and table.compact)
    notes = [*table.notes, *doubts]
    dots = dots_of(table.rows, empty)
    holes = dots.pop(_HOLE) if _HOLE in dots and not (size and counts[_HOLE] == 2) else []
    dots = _cased(dots, notes)
    if not all_paired(dots):
        if solution := _pasted_solution(table, empty, list(table.notes)):
            return solution
        crowded = [label for label, cells in dots.items() if len(cells) != 2]
        if not empty and crowded in (["X"], ["x"], ["O"], ["o"]):
            notes.append(f"{crowded[0]} was read as an empty square.")
            del dots[crowded[0]]
    elif not empty:
        notes.append(
            "No square is empty. If this is a pasted solution, every pipe in it is two squares long."
        )
    check_pairs(dots, table.lines, _hint(dots, empty))
    notes += ['Squares marked "#" were read as holes.'] * bool(holes)
    return Reading(board_of(len(table.rows[0]), len(table.rows), dots, fill=fill, holes=holes), tuple(notes))


def _is_janko(table: Table, size: Size | None) -> bool:
    """Copies of Janko's puzzles, which need not be filled, are spaced numbers under a size line."""
    cells = {cell for row in table.rows for cell in row} if size and not table.compact else set()
    if not size or not cells or not all(cell.isdecimal() or cell in _EMPTY for cell in cells):
        return False
    height_first = size.first == len(table.rows) != size.second
    return not size.heading and ("-" in cells or height_first or size.text.startswith("size"))


def _own_size_line(table: Table) -> Table:
    """In a grid two cells wide, the first row is a size line only if the number of cells agrees."""
    first = table.rows[0]
    if len(first) == 2 and not table.compact and sorted(first) == sorted(["2", str(len(table.rows) - 1)]):
        rest = table._replace(rows=table.rows[1:], lines=table.lines[1:])
        return rest if all_paired(dots_of(rest.rows, {*_EMPTY, "0"})) else table
    return table


def _promised_table(lines: Sequence[Line], size: Size | None) -> Table | None:
    """Lines that are exactly what their size line promises are taken as they are, punctuation and all."""
    texts, numbers = [line.text.strip() for line in lines], [line.number for line in lines]
    joined = "".join(texts)
    if size is None or "." not in joined or re.search(r"[\s\u2014]", joined):
        return None
    if (size.first, size.second) == (1, len(texts)):
        return Table([[text] for text in texts], numbers)
    exact = {*map(len, texts), len(texts)} == {size.first, size.second}
    return Table([list(text) for text in texts], numbers, compact=True) if exact else None


def parse(lines: Sequence[Line], size: Size | None, fill: bool | None, notes: tuple[str, ...]) -> Reading:
    """Read a grid's lines. `fill` is the rule that a comment above it gave, if any."""
    if size:
        check_size(size.first, size.second)
    if not any(line.text.strip() for line in lines):
        raise BoardError("A size is given, but no grid follows it." if size else "The board has no dots.")
    if size and lines[0].text.strip() == "IMPOSSIBLE" and len(lines) == 1:
        raise BoardError('This is another solver\'s answer, "IMPOSSIBLE", and holds no board.')
    promised = _promised_table(lines, size)
    kept, captions = (lines, ()) if promised else without_captions(lines)
    table = promised or _promised_table(kept, size) or table_of(kept)
    captioned = kept[0] != lines[0] and lines[0].text.rstrip(" ")[-1] in ",;\t"  # in a spreadsheet
    table = without_padding(table if size else _own_size_line(table), captioned)
    table = table._replace(notes=(*notes, *captions, *table.notes))
    rule = not _is_janko(table, size) if fill is None else fill
    inner = without_coordinates(table)
    # Coordinates on two sides can pair up with each other, so then the reading without them comes first.
    framed = len(inner.rows) < len(table.rows) and len(inner.rows[0]) < len(table.rows[1])
    first, second = (inner, table) if framed else (table, inner)
    try:
        return read_table(first, rule, size)
    except BoardError:
        if second is not first:
            with suppress(BoardError):
                return read_table(second, rule, size)
        raise


def write(board: Board) -> str:
    """A letter grid if every label is one character, and spaced labels if not."""
    labels = [board.label(pair) for pair in range(len(board.pairs))]
    rows = [["."] * board.width for _ in range(board.height)]
    for label, pair in zip(labels, board.pairs, strict=True):
        for row, column in pair:
            rows[row][column] = label
    longest = max(map(len, labels))
    lines = [(" " if longest > 1 else "").join(cell.rjust(longest) for cell in row) for row in rows]
    # The size line keeps a very narrow or very low board from being taken for something else.
    size = [f"{board.width}x{board.height}"] if min(board.width, board.height) < 3 else []
    return "\n".join([*([] if board.fill else ["# fill: off"]), *size, *lines])
