"""From a grid's lines to its cells, however they are spaced, separated, quoted or framed."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from flowlink._formats.text import Line
from flowlink._words import Message


class Table(NamedTuple):
    """Rows of cells, perhaps ragged, and the line of each. An empty field is ``""``."""

    rows: list[list[str]]
    lines: list[int]
    compact: bool = False  # one character a cell
    notes: tuple[Message, ...] = ()
    is_guess: bool = False


WORD = re.compile(r"(?<![^\W\d_])(?=[a-zA-Z]*[aeiouyAEIOU])[a-zA-Z][a-z]{2,}|[\u3040-\u9fff]{2}")
EMPTY_MARK = re.compile(r"[^\w\s#]|[_0]")
_MOST_OF_A_LABEL = 3  # with one slip

_DECORATION = re.compile(r"""["'`\[({|#/<>│┃║\u2190\u2192]""")
REMARK = re.compile(r"(?<=\S)\s++(#|//|/\*|--?>|<--?|=>|\u2192|\u2190)\s*+[^\W\d_]{2}.*")
_CODE_BEFORE = r"(?:[^=]*+= *+)?(?:new \w++\[\] *+|[a-z][\w.]{3,}+)?"  # `grid[0] = `, `rows.append`
_WRAPPED = re.compile(
    rf"\s*+{_CODE_BEFORE}" r"""(?:[\[({]++([^\[\](){}]*+)[\])}]++|(["'`])([^"'`]*)\2[\])]?)[,;]?\s*+"""
)
# In a spaced row, what looks like a bullet is an empty square.
_LIST_MARK = re.compile(r" *+(>++ ?|(?:[Rr]ow ?)?\d{1,3}[.:)] |[-*\u2022] (?=\S{3,}+ *+$))")
_SPACED_CELL = re.compile(r"[^-._]+|\w+|\.+|-+|-\d+|\d+\.0?")
_EM_DASH = "\u2014"


def _bare(text: str) -> str:
    """A row without the quotes, brackets, frame or remark around it."""
    if not _DECORATION.search(text):
        return text
    text = REMARK.sub("", re.sub("[│┃║]", "|", re.sub("^(> )+", "", text)))
    if wrapped := _WRAPPED.fullmatch(text):
        return wrapped[3] if wrapped[1] is None else wrapped[1].strip(" ")
    return framed[1] if (framed := re.fullmatch(r"\s*\|(.*)\|\s*", text)) else text


def _delimiter(texts: Sequence[str]) -> str | None:
    """The character that parts the cells of most rows. One that only indents or ends them does not count."""
    for delimiter in ";,|\t":
        if 2 * sum(delimiter in text for text in texts) > len(texts):
            insides = [text.strip(delimiter + " ") for text in texts]
            starts = {text.lstrip(" ")[0] == delimiter for text in texts}
            if (
                any(delimiter in inside for inside in insides)
                or max(map(len, insides)) < 3
                or len(starts) > 1
            ):
                return delimiter
    return None


def cell_of(text: str) -> str:
    text = text.strip()
    if len(text) < 2:
        return text
    if number := re.fullmatch(r"0*(\d+?)(\.0*)?", text[:80]):
        return number[1]
    if text.lower() in ("none", "null", "nan", "empty", "blank") or not text.strip(".-_"):
        return "."
    return text[1:-1].strip() if text[0] == text[-1] == "'" else text


def _delimited(lines: Sequence[Line], delimiter: str) -> Table:
    fields = (next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), []) for _, text in lines)
    table = Table([list(map(cell_of, row)) for row in fields], [line.number for line in lines])
    width = max(map(len, table.rows))
    if delimiter == "\t" and any("" in row for row in table.rows) and not _even(table.rows):
        rows = [
            row + [""] * (width - len(row)) for row in table.rows
        ]  # Editors trim the tabs that end a line.
        return Table(rows, table.lines, notes=(Message("typed-short-rows", width=width),))
    return table


def _spaces_are_squares(texts: Sequence[str]) -> bool:
    """Whether this is a grid of one character a cell, in which a space is one too."""
    joined, words = "".join(texts), [text.split() for text in texts]
    if " " not in joined or ("#" in joined and max(map(len, words)) < 2):
        return False
    if EMPTY_MARK.search(joined):
        is_ragged = not (_even(words) and words[0][1:]) and not _even(["".join(row) for row in words])
        return _even(texts) and is_ragged and any(re.search(r"\S\S", text) and "." in text for text in texts)
    counts = sorted(Counter(re.sub("[ #]", "", joined)).values())
    evenly_spaced = _even(words) and ("  " not in joined or "#" in joined)
    return (
        bool(counts) and counts[-1] <= _MOST_OF_A_LABEL and counts[len(counts) // 2] < 3 and not evenly_spaced
    )


def _by_position(lines: Sequence[Line], sides: Sequence[int], top: int) -> Table:
    """Rows from line `top` on, with the spaces and the empty rows that an editor trimmed put back."""
    texts, first, last = dict(lines), lines[0].number, min(lines[-1].number, lines[0].number + 200)
    width, height, indent = max(map(len, texts.values())), last - first + 1, 0
    longest = max(len(text.rstrip()) for text in texts.values())
    # Untrimmed rows show the width.
    sizes = sorted((sides, sides[::-1]), key=lambda size: size[1:] != (len(lines[0].text),)) if sides else []
    if fitting := [size for size in sizes if height <= size[0] and longest <= size[1]]:
        height, width = fitting[0]
        first = max(top, last - height + 1)
    elif all(not text[: width - height].strip() for text in texts.values()):
        indent = max(0, width - height)  # Leading spaces are an indent only as far as that makes a square.
    numbers = list(range(first, first + height))
    rows = [[cell.strip() for cell in texts.get(number, "").ljust(width)[indent:width]] for number in numbers]
    return Table(rows, numbers, True, (Message("typed-spaces"),), is_guess=not fitting)


def _even(rows: Sequence[Sequence[str]]) -> bool:
    return len(set(map(len, rows))) == 1


def _undelimited(lines: Sequence[Line]) -> Table:
    numbers = [line.number for line in lines]
    words = [line.text.strip().rstrip(",;").split() for line in lines]
    spaced = 2 * sum(len(row) > 1 for row in words) > len(words)
    if spaced and all(len(word) == 1 or _SPACED_CELL.fullmatch(word) for row in words for word in row):
        if not _even(words):  # A phone joins ". . ." into one word.
            words = [[c for word in row for c in (word if not word.strip(".") else [word])] for row in words]
        if _even(words) or not _even(["".join(row) for row in words]):
            return Table([list(map(cell_of, row)) for row in words], numbers)
    texts = ["".join(row) for row in words]
    # A phone makes one long dash of two short ones.
    doubled = [text.replace(_EM_DASH, "--") for text in texts]
    texts = doubled if _even(doubled) or not _even(texts) else [text.replace(_EM_DASH, "-") for text in texts]
    return Table([list(text) for text in texts], numbers, compact=True)


def _rows_of_one_line(line: Line) -> list[Line]:
    """A whole grid on one line, with something between its rows."""
    for between in (r"[\])}] *,? *[\[({]", r"\\n", "/", ";", r"\|", ",", " +"):
        parts = [part.strip(" [](){}\"'") for part in re.split(between, line.text.strip().rstrip("/;"))]
        widths = {len(re.split("[, ]+", part)) if re.search("[, ]", part) else len(part) for part in parts}
        if len(parts) > 1 and len(widths) == 1 and widths.pop() > 2:
            return [Line(line.number, part) for part in parts]
    return [line]


def _unlisted(lines: Sequence[Line]) -> Sequence[Line]:
    """Rows without the quotation mark, bullet or number that mail and note apps put before every one."""
    marks = [match[0].strip("Rrow ") for line in lines if (match := _LIST_MARK.match(line.text))]
    counting = [f"{number}{mark[-1]}" for number, mark in enumerate(marks, 1)]
    if len(marks) < max(3, len(lines)) or (len(set(marks)) > 1 and marks != counting):
        return lines
    return [Line(number, _LIST_MARK.sub("", text, count=1)) for number, text in lines]


def table_of(lines: Sequence[Line], sides: Sequence[int] = (), top: int = 0) -> Table:
    """`sides` is the size that a heading gives, and `top` the line under it."""
    lines = _rows_of_one_line(lines[0]) if len(lines) == 1 else _unlisted(lines)
    lines = [Line(number, _bare(text)) for number, text in lines]
    if delimiter := _delimiter([line.text for line in lines if line.text.strip(" ")]):
        return _delimited([line for line in lines if line.text.strip(" ")], delimiter)
    if _spaces_are_squares([line.text for line in lines]):
        return _by_position(lines, sides, top)
    return _undelimited([line for line in lines if line.text.strip()])


def width_of(text: str) -> int:
    """How many cells a line seems to have, judged alone."""
    if text.replace(".", "").isalnum():
        return len(text)
    text = _bare(text)
    for delimiter in ";,|\t":
        inside = text.strip(delimiter + " ")
        if delimiter in inside or (text.count(delimiter) > 1 and not re.search(r"[-_ ]|\.(?!0$)", inside)):
            return text.count(delimiter) + 1
    words = text.rstrip(",;").replace(_EM_DASH, "--").split()
    return len(words) if len(words) > 1 else len("".join(words))


def form_of(text: str) -> tuple[int, str | None]:
    """What the rows of one grid have in common: their number of cells, and what parts those."""
    return width_of(text), next((between for between in ";,|\t " if between in text.strip(" ")), None)
