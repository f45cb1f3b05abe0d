"""From a grid's lines to its cells, however they are spaced, separated, quoted or framed."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Sized
from functools import lru_cache, partial
from itertools import cycle
from typing import NamedTuple

from flowlink._formats.text import Line
from flowlink._words import Message

WORD = re.compile(r"(?<![^\W\d_])(?=[a-zA-Z]*[aeiouyAEIOU])[a-zA-Z][a-z]{2,}|[\u3040-\u9fff]{2}")
EMPTY_MARK = re.compile(r"[^\w\s#]|[_0]")
REMARK = re.compile(r"(?<=\S)\s++(#|//|/\*|--?>|<--?|=>|\u2192|\u2190)\s*+[^\W\d_]{2}.*")
LONGEST_ROW = 8000  # with the longest labels

_DECORATION = re.compile(r"""["'`\[({|#/<>&│┃║\u2190\u2192]""")
_CODE_BEFORE = r"(?:[^=]*+= *+)?(?:new \w++\[\] *+|[a-z][\w.]{3,}+)?"  # `grid[0] = `, `rows.append`
_WRAPPED = re.compile(
    rf"\s*+{_CODE_BEFORE}" r"""(?:[\[({]++([^\[\](){}]*+)[\])}]++|(["'`])([^"'`]*)\2[\])]?)[,;]?\s*+"""
)
# In a spaced row, what looks like a bullet is an empty square.
_LIST_MARK = re.compile(r" *+(>++ ?|(?:[Rr]ow ?)?\d{1,3}[.:)] |[-*\u2022] (?=\S{3,}+ *+$))")
_SPACED_CELL = re.compile(r"[^-._]+|\w+|\.+|-+|-\d+|\d+\.0?")
_MOST_OF_A_LABEL = 3  # with one slip
_MOST_TRIMMED = 2  # empty rows or columns at an edge; with more, the size is in doubt


class Table(NamedTuple):
    """Rows of cells, perhaps ragged, and the line of each. An empty field is ``""``."""

    rows: list[list[str]]
    lines: list[int]
    compact: bool = False  # one character a cell
    notes: tuple[Message, ...] = ()
    is_guess: bool = False


def _even(rows: Iterable[Sized]) -> bool:
    return len(set(map(len, rows))) == 1


def _bare(text: str) -> str:
    """A row without the quotes, brackets, frame or remark around it."""
    if not _DECORATION.search(text):
        return text
    text = REMARK.sub("", re.sub("[│┃║]", "|", re.sub(r"^(> )+|(?<= )\\\\( *\\hline)? *$", "", text)))
    if wrapped := _WRAPPED.fullmatch(text):
        return wrapped[3] if wrapped[1] is None else wrapped[1].strip(" ")
    return framed[1] if (framed := re.fullmatch(r"\s*\|(.*)\|\s*", text)) else text


def cell_of(text: str) -> str:
    """One spelling for each: `07` and `7.0` are 7, and `None` and `--` are a dot."""
    if len(text := text.strip()) < 2:
        return text
    if number := re.fullmatch(r"0*(\d+?)(\.0*)?", text[:80]):
        return number[1]
    if text.lower() in ("none", "null", "nan", "empty", "blank") or not text.strip(".-_"):
        return "."
    return text[1:-1].strip() if text[0] == text[-1] == "'" else text


def _separator(texts: Sequence[str]) -> str:
    """What parts the cells of most rows, if anything does. A mark that only indents or ends them does not."""
    for mark in ";,|\t&":
        if 2 * sum(mark in text for text in texts) > len(texts):
            insides = [text.strip(mark + " ") for text in texts]
            is_sparse = max(map(len, insides)) < 3 or len({text.lstrip(" ")[0] == mark for text in texts}) > 1
            is_one_cell = not texts[1:] and texts[0].count(mark) > 1 and cell_of(insides[0]).isalnum()
            if is_sparse or is_one_cell or any(mark in inside for inside in insides):
                return mark
    return " " if 2 * sum(len(text.rstrip(",; ").split()) > 1 for text in texts) > len(texts) else ""


def _cells(text: str, separator: str, long_dash: str = "--") -> list[str]:
    """A phone makes one long dash of two short ones."""
    if separator.strip(" "):
        return [*map(cell_of, next(csv.reader([text], delimiter=separator, skipinitialspace=True), []))]
    words = text.strip().rstrip(",;").split()
    return [*map(cell_of, words)] if separator else [*"".join(words).replace("\u2014", long_dash)]


@lru_cache(maxsize=8)  # Each line is compared with its neighbours.
def form_of(text: str) -> tuple[int, str]:
    """What the rows of one grid have in common: their number of cells, and what parts those."""
    if text.replace(".", "").isalnum():
        return len(text), ""
    separator = _separator([text := _bare(text[:LONGEST_ROW])])
    return len(_cells(text, separator)), separator


def _spaces_are_squares(texts: Sequence[str]) -> bool:
    """Whether this is a grid of one character a cell, in which a space is one too."""
    joined, words = "".join(texts), [text.split() for text in texts]
    if " " not in joined or ("#" in joined and max(map(len, words)) < 2):
        return False
    if EMPTY_MARK.search(joined):
        is_ragged = not (_even(words) and words[0][1:]) and not _even(map("".join, words))
        return _even(texts) and is_ragged and any(re.search(r"\S\S", text) and "." in text for text in texts)
    counts = sorted(Counter(re.sub("[ #]", "", joined)).values())
    are_labels = bool(counts) and counts[-1] <= _MOST_OF_A_LABEL and counts[len(counts) // 2] < 3
    return are_labels and not (_even(words) and ("  " not in joined or "#" in joined))


def _by_position(texts: dict[int, str], sides: Sequence[int], top: int) -> Table:
    """Rows from line `top` on, with the spaces and the empty rows that an editor trimmed put back."""
    first, longest = min(texts), max(len(text.rstrip()) for text in texts.values())
    width, height, indent = max(map(len, texts.values())), min(max(texts) - first, 200) + 1, 0
    sizes = [size for size in (sides, sides[::-1]) if size and height <= size[0] and longest <= size[1]]
    shown, is_guess = (height, width), True
    if sizes:
        height, width = max(sizes, key=lambda size: size[1] == len(texts[first]))  # Untrimmed rows tell.
        most_put_back = 0 if _even(texts.values()) else _MOST_TRIMMED
        is_guess = height - shown[0] > _MOST_TRIMMED or abs(width - shown[1]) > most_put_back
        first = max(top, max(texts) - height + 1)
    elif all(not text[: width - height].strip() for text in texts.values()):
        indent = max(0, width - height)  # Leading spaces are an indent only as far as that makes a square.
    numbers = list(range(first, first + height))
    rows = [[cell.strip() for cell in texts.get(number, "").ljust(width)[indent:width]] for number in numbers]
    return Table(rows, numbers, True, (Message("typed-spaces"),), is_guess)


def _rows_of_one_line(text: str) -> list[str]:
    """A whole grid on one line, with something between its rows."""
    for between in (r"[\])}] *,? *[\[({]", r"\\n", "/", ";", r"\|", ",", " +"):
        parts = [part.strip(" [](){}\"'") for part in re.split(between, text.strip().rstrip("/;"))]
        rows = [re.split("[, ]+", part) if re.search("[, ]", part) else part for part in parts]
        if rows[1:] and _even(rows) and rows[0][2:]:
            return parts
    return [text]


def _unlisted(texts: list[str]) -> list[str]:
    """Rows without the quotation mark, bullet or number that mail and note apps put before every one."""
    marks = [match[0].strip("Rrow ") for text in texts if (match := _LIST_MARK.match(text))]
    counting = [f"{number}{mark[-1]}" for number, mark in enumerate(marks, 1)]
    is_listed = len(marks) == len(texts) > 2 and (len(set(marks)) == 1 or marks == counting)
    return [_LIST_MARK.sub("", text, count=1) for text in texts] if is_listed else texts


def _splittings(texts: list[str], numbers: list[int], separator: str) -> Iterator[Table]:
    """The ways to part these rows into cells, the likeliest first."""
    words = set(re.findall(r"[^\s,;]+", " ".join(texts))) if separator == " " else ()
    if separator and all(map(_SPACED_CELL.fullmatch, words)):
        if words and not _even(map(str.split, texts)):  # A phone joins ". . ." into one word.
            texts = [re.sub(r"\.(?=\.)", ". ", text) for text in texts]
        rows = [_cells(text, separator) for text in texts]
        yield Table(rows, numbers)
        if separator == "\t" and any("" in row for row in rows):  # Editors trim the tabs that end a line.
            width = max(map(len, rows))
            filled = [row + [""] * (width - len(row)) for row in rows]
            yield Table(filled, numbers, notes=(Message("typed-short-rows", width=width),))
    if separator in ("", " "):
        for long_dash in ("--", "-"):
            yield Table([_cells(text, "", long_dash) for text in texts], numbers, compact=True)


def table_of(lines: Sequence[Line], sides: Sequence[int] = (), top: int = 0) -> Table:
    """The first splitting that makes a rectangle. A heading gives `sides`, and ends above line `top`."""
    texts = _unlisted([line.text for line in lines]) if lines[1:] else _rows_of_one_line(lines[0].text)
    rows = [Line(line.number, _bare(text)) for line, text in zip(cycle(lines), texts)]
    separator = _separator([row.text for row in rows if row.text.strip(" ")])
    if separator in ("", " ") and _spaces_are_squares([row.text for row in rows]):
        return _by_position(dict(rows), sides, top)
    rows = [row for row in rows if row.text.strip(" " if separator == "\t" else None)]
    splittings = partial(_splittings, [row.text for row in rows], [row.number for row in rows], separator)
    return next((table for table in splittings() if _even(table.rows)), None) or next(splittings())
