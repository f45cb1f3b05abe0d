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


WORD = re.compile(r"(?<![^\W\d_])(?=[a-zA-Z]*[aeiouyAEIOU])[a-zA-Z][a-z]{2,}|[\u3040-\u9fff]{2}")
_MOST_OF_A_LABEL = 3  # with one slip
NEGATIVE = "-1"

_DECORATION = re.compile(r"""["'`\[({|;,#/<>│┃║]""")
_REMARK = re.compile(r"(?<=\S)\s++(#|//|/\*|--?>|<--?|=>|\u2192|\u2190)\s*+[^\W\d_]{2}.*")
_CODE_BEFORE = r"(?:[^=]*+= *+)?(?:new \w++\[\] *+|[a-z][\w.]{3,}+)?"  # `grid[0] = `, `rows.append`
_WRAPPED = re.compile(
    rf"\s*+{_CODE_BEFORE}" r"""(?:[\[({]++([^\[\](){}]*+)[\])}]++|(["'`])([^"'`]*)\2[\])]?)[,;]?\s*+"""
)
# In a spaced row, what looks like a bullet is an empty square.
_LIST_MARK = re.compile(r" *+(>++ ?|\d{1,3}[.:)] |[-*\u2022] (?=\S{3,}+ *+$))")
_SPACED_CELL = re.compile(r"[^-._]+|\w+|\.+|-+|-1|\d+\.0")
_EMPTY_MARK = re.compile(r"[^\w\s#]|[_0]")
_EM_DASH = "\u2014"


def without_remark(text: str) -> str:
    return _REMARK.sub("", text)


def _bare(text: str) -> str:
    """A row without the quotes, brackets, frame or remark around it."""
    if not _DECORATION.search(text):
        return text
    text = without_remark(re.sub("[│┃║]", "|", re.sub("^(> )+", "", text)))
    if wrapped := _WRAPPED.fullmatch(text):
        return wrapped[3] if wrapped[1] is None else wrapped[1].strip(" ")
    return framed[1] if (framed := re.fullmatch(r"\s*\|(.*)\|\s*", text)) else text


def _delimiter(texts: Sequence[str]) -> str | None:
    """The character that parts the cells of most rows. One that only indents or ends them does not count."""
    for delimiter in ";,|\t":
        if 2 * sum(delimiter in text for text in texts) > len(texts):
            insides = [text.strip(delimiter + " ") for text in texts]
            if any(delimiter in inside for inside in insides) or all(len(inside) < 3 for inside in insides):
                return delimiter
            # No row has two dots, but the fields that do are not all in one column.
            if (
                len({text.count(delimiter) for text in texts}) == 1
                and len({text.lstrip(" ")[0] == delimiter for text in texts}) > 1
            ):
                return delimiter
    return None


def _field(text: str) -> str:
    text = text.strip()
    if len(text) < 2:
        return text
    if number := re.fullmatch(r"0*(\d+?)(\.0+)?", text[:80]):
        return number[1]
    if text.lower() in ("none", "null", "nan") or not text.strip(".-_"):
        return "."
    return text[1:-1].strip() if text[0] == text[-1] == "'" else text


def _delimited(lines: Sequence[Line], delimiter: str) -> Table:
    rows = []
    for _, text in lines:
        quoted = '"' in text
        fields = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True)) if quoted else None
        rows.append([_field(field) for field in fields or text.split(delimiter)])
    notes: tuple[Message, ...] = ()
    width = max(map(len, rows))
    if delimiter == "\t" and any("" in row for row in rows) and min(map(len, rows)) < width:
        rows = [row + [""] * (width - len(row)) for row in rows]  # Editors trim the tabs that end a line.
        notes = (Message("typed-short-rows", width=width),)
    return Table(rows, [line.number for line in lines], notes=notes)


def _spaces_are_squares(texts: Sequence[str]) -> bool:
    """Whether this is a grid of one character a cell, with nothing but a space for an empty one."""
    joined = "".join(texts)
    if "#" in joined and not any(" " in text.strip() for text in texts):
        return False
    if " " not in joined or _EMPTY_MARK.search(joined):
        return False
    counts = sorted(Counter(re.sub("[ #]", "", joined)).values())
    if counts and counts[-1] > _MOST_OF_A_LABEL:  # Then a letter marks the empty squares.
        return False
    evenly_spaced = len({len(text.split()) for text in texts}) == 1 and ("  " not in joined or "#" in joined)
    return bool(counts) and counts[len(counts) // 2] <= 2 and not evenly_spaced


def _sized_by_spaces(lines: Sequence[Line], sides: tuple[int, int], top: int) -> Table | None:
    """Rows from line `top` on, with the spaces and the empty rows that an editor trimmed put back."""
    texts = {number: text.rstrip() for number, text in lines if text.strip()}
    longest = max(map(len, texts.values()))
    # Untrimmed rows show the width.
    for height, width in sorted((sides, sides[::-1]), key=lambda size: size[1] != len(lines[0].text)):
        if longest <= width and max(texts) - min(texts) < height:
            first = max(top, max(texts) - height + 1)
            numbers = list(range(first, first + height))
            rows = [[cell.strip() for cell in texts.get(number, "").ljust(width)] for number in numbers]
            return Table(rows, numbers, True, (Message("typed-spaces", width=width, height=height),))
    return None


def _fixed_width(lines: Sequence[Line]) -> Table:
    texts = dict(lines)
    numbers = list(range(lines[0].number, min(lines[-1].number, lines[0].number + 200) + 1))
    width = max(map(len, texts.values()))
    indent = min(len(text) - len(text.lstrip()) for text in texts.values() if text.strip())
    # Leading spaces are an indent only as far as that makes the board square.
    indent = width - len(numbers) if 0 < width - len(numbers) <= indent else 0
    rows = [[cell.strip() for cell in texts.get(number, "").ljust(width)[indent:]] for number in numbers]
    return Table(rows, numbers, True, (Message("typed-spaces", width=width - indent, height=len(rows)),))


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
            return Table([[_field(word) for word in row] for row in words], numbers)
    texts = ["".join(row) for row in words]
    # A phone makes one long dash of two short ones.
    doubled = [text.replace(_EM_DASH, "--") for text in texts]
    texts = doubled if _even(doubled) or not _even(texts) else [text.replace(_EM_DASH, "-") for text in texts]
    return Table([list(text) for text in texts], numbers, compact=True)


def _rows_of_one_line(line: Line) -> list[Line]:
    """A whole grid on one line, with something between its rows."""
    text = line.text.strip()
    for between in (r"[\])}] *,? *[\[({]", r"\\n", "/", ";", r"\|", ",", " +"):
        parts = [part.strip(" [](){}\"'") for part in re.split(between, text.rstrip("/;"))]
        widths = {len(re.split("[, ]+", part)) if re.search("[, ]", part) else len(part) for part in parts}
        if len(parts) > 1 and len(widths) == 1 and widths.pop() > 2:
            return [Line(line.number, part) for part in parts]
    return [line]


def _unlisted(lines: Sequence[Line]) -> Sequence[Line]:
    """Rows without the quotation mark, bullet or number that mail and note apps put before every one."""
    found = [match for line in lines if (match := _LIST_MARK.match(line.text))]
    if len(found) < max(3, len(lines)):
        return lines
    marks = [match[0].strip() for match in found]
    counting = [f"{number}{marks[0][-1]}" for number in range(1, len(marks) + 1)]
    if len(set(marks)) > 1 and marks != counting:
        return lines
    return [Line(number, text[match.end() :]) for (number, text), match in zip(lines, found, strict=True)]


def table_of(lines: Sequence[Line], sides: tuple[int, int] | None = None, top: int = 0) -> Table:
    """`sides` is the size that a heading gives, and `top` the line under it."""
    lines = _rows_of_one_line(lines[0]) if len(lines) == 1 else _unlisted(lines)
    lines = [Line(number, _bare(text)) for number, text in lines]
    if delimiter := _delimiter([line.text for line in lines if line.text.strip(" ")]):
        return _delimited([line for line in lines if line.text.strip(" ")], delimiter)
    if _spaces_are_squares([line.text for line in lines]):
        return (sides and _sized_by_spaces(lines, sides, top)) or _fixed_width(lines)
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
