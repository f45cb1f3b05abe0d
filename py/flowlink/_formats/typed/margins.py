"""What is around a grid and no part of it: a frame, coordinates and a spreadsheet's blank rows."""

import re
from collections import Counter
from collections.abc import Sequence

from flowlink._formats.entry import LineError
from flowlink._formats.text import Line
from flowlink._formats.typed.cells import Table
from flowlink._words import Message

_FRAME = re.compile(r"(?=.*[-=─━═])[-+|:=\s\u2500-\u257f]+")
_BARRED = re.compile(r"[|│┃║]")
_BARRED_ROW = re.compile(r"\s*(\|[-+=]+\||\|?( *[-+=] *\|)+( *[-+=])?|\|( *[-+=])+ *\|)\s*")
_LONE_RULE = re.compile(r"\s*(\+[-=+]+\+|[─━═]+)\s*")
_RULED = re.compile(r"\s*\+((-+|=+| +)\+){2,}\s*")


def without_frame(lines: Sequence[Line]) -> Sequence[Line]:
    """The rows without the rules around and between them. A line of marks that rows use too is a row."""
    rows = [line for line in lines if not _FRAME.fullmatch(line.text)]
    if len(rows) in (0, len(lines)):
        return lines
    for line in lines:
        if _RULED.fullmatch(line.text) and len(set(line.text.strip()) - {"+"}) > 1 and "|" in rows[0].text:
            raise LineError(Message("typed-walls", line=line.number))
    used = set("".join(line.text for line in rows))

    def is_rule(text: str) -> bool:
        if not all(_BARRED.search(row.text) for row in rows):
            return bool(_LONE_RULE.fullmatch(text)) and not used & {"-", "="}
        return not (used & {"-", "="} and _BARRED_ROW.fullmatch(text))

    return [line for line in lines if line in rows or not is_rule(line.text)]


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
    return Table(rows, lines, table.compact, (*table.notes, Message("typed-margin")))


def without_padding(table: Table, captioned: bool | None) -> Table:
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
    has_rule = height > 2 and [line - table.lines[0] for line in table.lines[1:3]] == [2, 3]
    if has_rule and not any(table.rows[0]):  # Markdown's tables need a header, which may serve as a row.
        start = int(height != width)
        note = Message("typed-blank-header" if start else "typed-empty-row", line=table.lines[0])
        return Table(table.rows[start:], table.lines[start:], notes=(*table.notes, note))
    if captioned and height == width + 1 and not any(table.rows[0]):
        note = Message("typed-gap", line=table.lines[0])
        return Table(table.rows[1:], table.lines[1:], notes=(*table.notes, note))
    if width == height + 1 == right + 1:
        note = Message("typed-last-column", width=width, height=height)
        return table._replace(notes=(*table.notes, note))
    if height > width == table.lines.index(kept[-1][1]) + 1:
        note = Message("typed-last-rows", width=width, height=height)
        return table._replace(notes=(*table.notes, note))
    return table
