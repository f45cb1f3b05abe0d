"""What is around a grid and no part of it: captions, coordinates and a spreadsheet's blank rows."""

import re
from collections import Counter
from collections.abc import Sequence

from flowlink._formats.cells import Line, Table, table_of, width_of
from flowlink._formats.entry import quoted

_MARKS = {".", "-", "_", "0", ""}
_TITLE_WORD = re.compile(r"[A-Z][a-z]{2}|(?i:level|puzzle|daily|board|flow|pack|grid)")


def _is_caption(line: Line, others: Sequence[Line]) -> bool:
    """A line of few empty squares, with labels that pair with nothing, that is a word or the wrong length."""
    text = line.text.strip(' \t,;"')
    if not re.search(r"[^\W_]", text) or 3 * sum(map(text.count, ".-_,;\t")) > len(text):
        return False
    if len(text) > 3 and any(text in other.text for other in others):
        return False
    table = table_of(others)
    if not table.rows or (text.isdecimal() and line.text.count("\t") > 1):
        return False
    cells = Counter(cell for row in table.rows for cell in row)
    own = [
        cell
        for cell in (text if table.compact else re.split(r"\s*[,;\t|]\s*| +", text))
        if cell not in _MARKS
    ]
    if all(own.count(cell) + cells[cell] == 2 for cell in own) or cells[text] == 1:
        return False
    has_marks = any(cell == "0" or not cell.isalnum() for cell in cells)
    strange = 2 * sum(cell not in cells for cell in own) > len(own)
    if all(width_of(line.text) != len(row) for row in table.rows) and not table.notes:
        worded = _TITLE_WORD.search(text) or (table.compact and " " in text)
        if has_marks and worded and not re.search("[-._]", text):
            return True
        return strange and not (text.count("0") * 3 > len(text) and cells["0"])
    one_field = not table.compact and not re.search("[,;\t|]", text) and re.search("[,;\t|]", line.text)
    return (
        has_marks
        and strange
        and bool(_TITLE_WORD.search(text) or (one_field and re.search(r"[^\W\d_]{3}", text)))
    )


def without_captions(lines: Sequence[Line]) -> tuple[Sequence[Line], tuple[str, ...]]:
    """The lines without titles above or remarks below, and a note for each that could have been a row."""
    notes = []
    for end in (0, -1):
        for _ in range(5):
            rest = lines[1:] if end == 0 else lines[:-1]
            if len(rest) < 2 or not _is_caption(lines[end], rest):
                break
            if width_of(lines[end].text) == width_of(rest[len(rest) // 2].text):
                number, text = lines[end]
                notes.append(
                    f"Line {number}, {quoted(text.strip(' ,;'))}, was taken for a caption, not a row."
                )
            lines = rest
    return lines, tuple(notes)


def _counts_up(cells: Sequence[str]) -> bool:
    """Whether these are coordinates: 0 1 2, 1 2 3, A B C, or col1 col2 col3."""
    stem = cells[0].rstrip("01") if cells else ""
    runs = [[f"{stem}{start + i}" for i in range(len(cells))] for start in (0, 1)]
    runs += [[chr(start + i) for i in range(len(cells))] for start in b"Aa"]
    return len(cells) > 2 and list(cells) in runs


def without_coordinates(table: Table) -> Table:
    """The table without a first row, or a first column, that only counts the others."""
    rows, lines = table.rows, table.lines
    if len(rows) > 3 and (_counts_up(rows[0]) or _counts_up(rows[0][1:])):
        rows, lines = rows[1:], lines[1:]
    if _counts_up([row[0] if row else "" for row in rows]):
        rows = [row[1:] for row in rows]
    if rows is table.rows:
        return table
    return Table(rows, lines, table.compact, (*table.notes, "The row or column of coordinates was left out."))


def without_padding(table: Table, captioned: bool) -> Table:
    """Blank rows and edge columns are padding if empty squares have a mark of their own."""
    if table.compact:
        return table
    kept = [(row, line) for row, line in zip(table.rows, table.lines, strict=True) if any(row)]
    if not kept:
        return table
    left = min(next(i for i, cell in enumerate(row) if cell) for row, _ in kept)
    right = max(max(i for i, cell in enumerate(row) if cell) for row, _ in kept) + 1
    inner = Counter(cell for row, _ in kept for cell in row[left:right])
    if not inner[""] and (inner["."] or inner["-"] or inner["_"] or inner["0"] > 2):
        return table._replace(rows=[row[left:right] for row, _ in kept], lines=[line for _, line in kept])
    height, width = len(table.rows), len(table.rows[0])
    if captioned and height == width + 1 and not any(table.rows[0]):
        note = f"Line {table.lines[0]} was taken for a gap under the caption, not an empty row."
        return Table(table.rows[1:], table.lines[1:], notes=(*table.notes, note))
    if width == height + 1 == right + 1:
        note = f"Every row ends in a separator, which was read as an empty last column: {width}x{height}."
        return table._replace(notes=(*table.notes, note))
    if height > width == table.lines.index(kept[-1][1]) + 1:
        note = f"The rows of bare separators at the end were read as empty squares: {width}x{height}."
        return table._replace(notes=(*table.notes, note))
    return table
