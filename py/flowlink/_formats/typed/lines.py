"""Which lines are no rows: comments, rules, prose and captions. Nothing that looks like a row is."""

import re
from collections.abc import Sequence

from flowlink._formats.dots import COLOUR_NAMES
from flowlink._formats.text import UNDECODED, Line
from flowlink._formats.typed.cells import EMPTY_MARK, REMARK, WORD, form_of, width_of
from flowlink._formats.typed.heading import SHAPE_WORD
from flowlink._formats.typed.points import POINT, item_of

_LONGEST_JUDGED = 500
_CELL_WORDS = {*COLOUR_NAMES, "empty", "blank", "none", "null", "nan"}
_COMMENT = re.compile(
    r"\s*(//|/\*|\*/\s*$|%+ |%YAML|%TAG|--- !|```|~~~"
    r"|(\w+ *= *)?(\x22{3}|\x27{3})[;)]?\s*$|sep=.\s*$|[\[\](){}]+[,;]?\s*$)"
)
_RULE = re.compile(r"\s*([-_*=~])\1*\s*")
_DASHES_AROUND = re.compile(r"^\s*[-_*=]{2,} | [-_*=]{2,}\s*$")
_EMPTY_FIELD = re.compile(r"[,;\t|] *[-._0]? *[,;\t|]|^[,;]")
_EMPTY_SQUARE = re.compile(r"[-._]|(?<!\d)0(?!\d)|[,;\t] *(?=[,;\t]|$)")
_RUN_OF_CELLS = re.compile(
    r"(?<![^\s,;\[({])(?:(?:\d{1,3}|[^\s,;])[\s,;]++){2}(?:\d{1,3}|[^\s,;])(?![^\s,;\])}])"
)
_NAME = re.compile(  # of a date, a file, a number, a version or a section
    r"\s*(20\d\d([-/.])\d\d\2\d\d|\d\d?([/.])\d\d?\3(20)?\d\d|\w+\.(txt|csv|tsv|json|png|jpg))\s*"
    rf"|\s*(?i:(level|puzzle|board|stage)_?\d+|{SHAPE_WORD.pattern})\s*|[A-Za-z]\w*=\d+;"
    r"|\s*\w ?[=:] ?[A-Za-z][a-z]{2,}\s*|\s*[a-z_]\w* = \d+;?|v\d+\.\d+|\[[A-Za-z][a-z]{3,}[ _]?\d*\]"
)


def _looks_like(text: str, row: str) -> bool:
    """Whether a line that starts with a hole may be a row like this one, even with a slip in its length."""
    (width, between), (usual, usually_between) = form_of(text), form_of(row)
    if between != usually_between or width == usual:
        return between == usually_between
    is_painted = "." not in row and set() < set(text) - {"#"} <= set(row)
    is_title = not is_painted and (WORD.search(text) or re.fullmatch(r"#+|#\d+(x\d+)?", text))
    return width > 2 and not is_title and (abs(width - usual) == 1 or bool(re.search(r"#\w+#|##\w", text)))


def is_comment(text: str, beside: str) -> bool:
    """A row may start with a hole, so "#" makes a comment only before words, or unlike a row `beside` it."""
    if not (bare := text.strip()).startswith("#"):
        return bool(_COMMENT.match(text))
    if re.match(rf"#+ .*({WORD.pattern}|{UNDECODED})", bare[:_LONGEST_JUDGED]):
        return True
    return not _looks_like(bare, beside.strip()) and not re.fullmatch(r"(?=.*[.0].)[#A-Z\d.]{4,}", bare)


def is_rule(text: str, above: str, below: str) -> bool:
    """A line of one mark is a rule, unless it may be a row like those beside it."""
    if not (found := _RULE.fullmatch(text)):
        return False
    mark, underlines = found[1], WORD.fullmatch(above.strip()[:_LONGEST_JUDGED])
    if mark == "*":
        return len(text.strip()) not in (len(above.strip()), len(below.strip())) and mark not in above + below
    beside = above if above and not (underlines and mark != "=") else below
    return mark not in beside and (mark == "=" or bool(re.fullmatch(r"[^|]*[.,;0\t][^|]*", beside[:999])))


def _is_wordy(text: str) -> bool:
    """Whether it is mostly letters, and not only the names of colours."""
    words = set(re.findall(r"[^\W\d_]{2,}", text.lower()))
    is_lettered = 3 * len(_EMPTY_SQUARE.findall(text)) < len(re.findall(rf"[^\W_]|{UNDECODED}", text))
    return is_lettered and not (words and words <= _CELL_WORDS)


def is_prose(text: str) -> bool:
    """Whether a line is surely words. One that might also be a row stays in its block."""
    text, is_dashed = _DASHES_AROUND.subn("", REMARK.sub("", text[:_LONGEST_JUDGED]))
    if "://" in text or _NAME.fullmatch(text) or (is_dashed and re.fullmatch(r"[^\W\d_]{3,}", text)):
        return True
    if (
        re.match(r"(?i)\s*row ?\d+[:.)] ", text)
        or not WORD.search(text)
        or _EMPTY_FIELD.search(text.strip(" "))
        or item_of(Line(0, text))
    ):
        return False
    words = text.split()
    is_sentence = len(words) > 1 or text.rstrip()[-1] in ":!?"
    return is_sentence and _is_wordy(text) and sum(word in (".", "_", "0") for word in words) < 2


def seems_code(text: str) -> bool:
    """Whether a line has names and numbers, and not the empty squares that a row would have."""
    text = text[:_LONGEST_JUDGED]
    is_named = re.search(r"[^\W\d_]{3}\W+\w?\d", text) and len(_EMPTY_SQUARE.findall(text)) < 3
    return bool(is_named or re.search(r"\]\[\w+\] *=", text)) and ".." not in text


def holds_cells(text: str, row: str) -> bool:
    """Whether words may have a row like `row` beside them, or points."""
    like_row = rf"(?<!\S)(?=\S*[-._\d])[-A-Z\d._#*+]{{{min(len(row.strip()), _LONGEST_JUDGED)}}}(?!\S)"
    text = _DASHES_AROUND.sub("", text[:_LONGEST_JUDGED])
    return bool(_RUN_OF_CELLS.search(text) or POINT.search(text) or (row[2:] and re.search(like_row, text)))


def may_be_caption(text: str) -> bool:
    """Whether a line could be a title or a remark, judged alone."""
    text = text[:_LONGEST_JUDGED].strip(' \t,;"')
    if not re.search(rf"[^\W\d_]|{UNDECODED}", text) or re.fullmatch(r"[A-Z\d]*\.[A-Z\d.]*", text):
        return False
    has_cells = _RUN_OF_CELLS.search(text) and re.search(r"[-._]|\b\d+\b", text)
    if WORD.search(text) or UNDECODED in text:
        return _is_wordy(text) and not has_cells
    is_row = has_cells or re.search(r"[^\w :#)]|_|(?<!\d)00", text) or 2 * len(set(text)) <= len(text)
    return _is_wordy(text) and not is_row


def is_caption(line: Line, lines: Sequence[Line]) -> bool:
    """Whether a line at a block's edge is no row: it lists the labels, or has letters that no row has."""
    middle = lines[len(lines) // 2]
    if not may_be_caption(line.text) or (item_of(line) and item_of(middle)):
        return False
    width, text = width_of(middle.text), line.text
    others = (row.text for row in lines if row is not line)
    rows = "\n".join(row for row in others if width_of(row) == width or not WORD.search(row))
    strangers = [c for c in set(text) if (c.isalnum() and text.count(c) == 1) or c == UNDECODED]
    strangers = [c for c in strangers if c not in rows]
    if form_of(text) == form_of(middle.text):
        return bool(WORD.search(text) and strangers[1:] and EMPTY_MARK.search(rows))
    lists_labels = sorted(text.replace(" ", "").strip()) == sorted(set(re.findall(r"[^\W\d_]", rows)))
    return lists_labels or len(strangers) > (not WORD.search(text) and UNDECODED not in text)
