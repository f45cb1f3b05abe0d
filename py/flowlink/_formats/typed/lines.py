"""Which lines are no rows: comments, rules, prose and captions. Nothing that looks like a row is."""

import re
from collections.abc import Sequence

from flowlink._formats.dots import COLOUR_NAMES
from flowlink._formats.shape_words import SHAPE_WORD
from flowlink._formats.text import UNDECODED, Line
from flowlink._formats.typed.cells import EMPTY_MARK, REMARK, WORD, form_of
from flowlink._formats.typed.heading import Fact, Heading
from flowlink._formats.typed.points import POINT, item_of
from flowlink._formats.typed.statements import in_words

_LONGEST_JUDGED = 500
_MOST_CAPTIONS = 5
_CELL_WORDS = {*COLOUR_NAMES, "empty", "blank", "none", "null", "nan", "row"}
_COMMENT = re.compile(
    r"\s*(//|/\*|\*/\s*$|%+ |%YAML|%TAG|--- !|```|~~~"
    r"|(\w+ *= *)?(\x22{3}|\x27{3})[;)]?\s*$|sep=.\s*$|[\[\](){}]+[,;]?\s*$)"
)
_DASHES_AROUND = re.compile(r"^\s*[-_*=]{2,} | [-_*=]{2,}\s*$")
_EMPTY_FIELD = re.compile(r"[,;\t|] *[-._0]? *[,;\t|]|^[,;]")
_EMPTY_SQUARE = re.compile(r"[-._]|(?<!\d)0(?!\d)|[,;\t] *(?=[,;\t]|$)")
_RUN_OF_CELLS = re.compile(
    r"(?<![^\s,;\[({])(?:(?:\d{1,3}|[^\s,;])[\s,;]++){2}(?:\d{1,3}|[^\s,;])(?![^\s,;\])}])"
)
_NAMED_CELLS = re.compile(r"(?i:row)\W*\d+\W+(?i:col)|\d行 ?\d+列|\b[A-Z]\d\d?[ ,;]+[A-Z]\d\d?\b")
_NAME = re.compile(  # of a date, a file, a number, a label, a version or a section
    r"\s*(20\d\d([-/.])\d\d\2\d\d|\d\d?([/.])\d\d?\3(20)?\d\d|\w+\.(txt|csv|tsv|json|png|jpg))\s*"
    rf"|\s*((?i:level|puzzle|board|stage)_?\d+|{SHAPE_WORD.pattern})\s*|[A-Za-z]\w*=\d+;"
    r"|\s*\w ?[=:] ?[A-Za-z][a-z]{2,}\s*|\s*[a-z_]\w* = \d+;?|v\d+\.\d+|\[[A-Za-z][a-z]{3,}[ _]?\d*\]"
)


def _is_comment(text: str, row: str) -> bool:
    """A row may start with a hole, so "#" makes a comment only before words, or unlike the row beside it."""
    if not (bare := text.strip()).startswith("#"):
        return bool(_COMMENT.match(text))
    if re.match(rf"#+ .*({WORD.pattern}|{UNDECODED})", bare):
        return True
    (width, separator), usual = form_of(text), form_of(row)
    if (width, separator) == usual or re.fullmatch(r"(?=.*[.0].)[#A-Z\d.]{4,}", bare):
        return False
    is_painted = "." not in row and set() < set(bare) - {"#"} <= set(row)
    is_title = WORD.search(bare) or re.fullmatch(r"#+|#\d+(x\d+)?", bare)
    is_a_slip = width > 2 and (abs(width - usual[0]) == 1 or re.search(r"#\w+#|##\w", bare))
    return separator != usual[1] or not is_a_slip or (bool(is_title) and not is_painted)


def _is_rule(text: str, above: str, below: str) -> bool:
    """A line of one mark is a rule, unless it may be a row like those beside it."""
    if not (found := re.fullmatch(r"\s*([-_*=~])\1*\s*", text)):
        return False
    if (mark := found[1]) == "*":
        return len(text.strip()) not in (len(above.strip()), len(below.strip())) and mark not in above + below
    row = above if above and (mark == "=" or not WORD.fullmatch(above.strip())) else below
    return mark not in row and (mark == "=" or ("|" not in row and bool(re.search(r"[.,;0\t]", row))))


def _is_wordy(text: str) -> bool:
    """Whether it is mostly letters, and not only the names of colours."""
    words = set(re.findall(r"[^\W\d_]{2,}", text.lower()))
    is_lettered = 3 * len(_EMPTY_SQUARE.findall(text)) < len(re.findall(rf"[^\W_]|{UNDECODED}", text))
    return is_lettered and not (words and words <= _CELL_WORDS)


def _is_prose(text: str) -> bool:
    """Whether a line is surely words. One that might also be a row stays in its block."""
    text, is_dashed = _DASHES_AROUND.subn("", REMARK.sub("", text))
    if "://" in text or _NAME.fullmatch(text) or (is_dashed and re.fullmatch(r"[^\W\d_]{3,}", text)):
        return True
    if not WORD.search(text) or _EMPTY_FIELD.search(text.strip(" ")) or item_of(Line(0, text)):
        return False
    is_sentence = len(words := text.split()) > 1 or words[-1][-1] in ":!?"
    return is_sentence and _is_wordy(text) and sum(word in (".", "_", "0") for word in words) < 2


def _holds_cells(text: str, row: str) -> bool:
    """Whether words may have points among them, or a row like this one."""
    like_row = rf"(?<!\S)(?=\S*[-._\d])[-A-Z\d._#*+]{{{len(row.strip())}}}(?!\S)"
    text = _DASHES_AROUND.sub("", text)
    has_points = any(form.search(text) for form in (_RUN_OF_CELLS, POINT, _NAMED_CELLS))
    return has_points or bool(row[2:] and re.search(like_row, text))


def words_in(line: Line, above: str, below: str, earlier: str) -> list[Fact] | None:
    """What a line says, or None if it may be a row. `earlier` is the last row of the block before."""
    said, text = in_words(line), line.text[:_LONGEST_JUDGED]
    if _is_rule(text, above or earlier * text.startswith("*"), below):
        return said
    if _is_comment(line.text, above or below):
        is_data = any(fact.kind == "mention" for fact in said) or not WORD.search(text)
        return said + [Fact("unused", line)] * (is_data and _holds_cells(text, ""))
    if not _is_prose(text):
        return None
    said += [Fact("caption", line)] * (UNDECODED in text)
    return said + [Fact("unused", line)] * _holds_cells(text, above or below)


def seems_code(text: str) -> bool:
    """Whether a line has names and numbers, and not the empty squares that a row would have."""
    is_named = re.search(r"[^\W\d_]{3}\W+\w?\d", text) and len(_EMPTY_SQUARE.findall(text)) < 3
    return bool(is_named or re.search(r"\]\[\w+\] *=", text)) and ".." not in text


def may_be_caption(text: str) -> bool:
    """Whether a line could be a title or a remark, judged alone."""
    text = text[:_LONGEST_JUDGED].strip(' \t,;"')
    if not re.search(rf"[^\W\d_]|{UNDECODED}", text) or re.fullmatch(r"[A-Z\d]*\.[A-Z\d.]*", text):
        return False
    has_cells = _RUN_OF_CELLS.search(text) and re.search(r"[-._]|\b\d+\b", text)
    has_marks = re.search(r"[^\w :#)]|_|(?<!\d)00", text) or 2 * len(set(text)) <= len(text)
    return _is_wordy(text) and not has_cells and bool(WORD.search(text) or UNDECODED in text or not has_marks)


def _is_caption(line: Line, lines: Sequence[Line]) -> bool:
    """Whether a line at a block's edge is no row: it lists the labels, or has letters that no row has."""
    text, middle = line.text, lines[len(lines) // 2]
    if not may_be_caption(text) or (item_of(line) and item_of(middle)):
        return False
    form, others = form_of(middle.text), (row.text for row in lines if row is not line)
    rows = "".join(row for row in others if form_of(row)[0] == form[0] or not WORD.search(row))
    strangers = [c for c in set(text) - set(rows) if (c.isalnum() and text.count(c) == 1) or c == UNDECODED]
    if form_of(text) == form:
        return bool((WORD.search(text) or text.isalpha()) and strangers[1:] and EMPTY_MARK.search(rows))
    lists_labels = sorted("".join(text.split())) == sorted(set(re.findall(r"[^\W\d_]", rows)))
    return lists_labels or len(strangers) > (not WORD.search(text) and UNDECODED not in text)


def without_captions(heading: Heading, lines: Sequence[Line]) -> tuple[Heading, list[Line]]:
    """The words at a block's edges go into its heading."""
    rows = list(lines)
    for edge in (0, -1):
        while max(1, len(lines) - _MOST_CAPTIONS) < len(rows) and _is_caption(rows[edge], rows):
            line = rows.pop(edge)
            may_be_row = form_of(line.text) == form_of(rows[edge].text) and not WORD.search(line.text)
            is_data = may_be_row or item_of(line) or _NAMED_CELLS.search(line.text)
            heading = heading.plus([*in_words(line), Fact("unused" if is_data else "caption", line)])
    return heading, rows
