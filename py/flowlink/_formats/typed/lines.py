"""What a line is, judged alone: plainly prose, a caption, or data."""

import re

from flowlink._formats.dots import COLOUR_NAMES
from flowlink._formats.typed.cells import WORD, without_remark

_LONGEST_JUDGED = 500
_CELL_WORDS = {*COLOUR_NAMES, "empty", "blank", "none", "null", "nan"}
_COMMENT = re.compile(
    r"\s*(//|/\*|\*/\s*$|%+ |```|~~~|(\w+ *= *)?(\x22{3}|\x27{3})[;)]?\s*$|sep=.\s*$|[\[\](){}]+[,;]?\s*$)"
)
_DASHES_AROUND = re.compile(r"^\s*[-_*=]{2,} | [-_*=]{2,}\s*$")
_EMPTY_FIELD = re.compile(r"[,;\t|] *[-._0]? *[,;\t|]|^[,;]")
_EMPTY_SQUARE = re.compile(r"[-._]|(?<!\d)0(?!\d)|[,;\t] *(?=[,;\t]|$)")
_RUN_OF_CELLS = re.compile(
    r"(?<![^\s,;\[({])(?:(?:\d{1,3}|[^\s,;])[\s,;]++){2}(?:\d{1,3}|[^\s,;])(?![^\s,;\])}])"
)
_DATE = re.compile(r"\s*(20\d\d([-/.])\d\d\2\d\d|\d\d?([/.])\d\d?\3(20)?\d\d)\s*")
_FILE_NAME = re.compile(r"\s*\w+\.(txt|csv|tsv|json|png|jpg)\s*")
_LABEL = r"""["']?[^\W\d]\w*(?: [a-z]+| \d+(?=:))?["']?"""
_NUMBERS = r"[\[({]*+ *+\d{1,3}(?>(?:(?>(?:[\s,;()\[\]{}]|(?<=\)) *(?:->?|to|and))+)\d{1,3})+)[\s\])}]*+"
# A label or two beside some numbers: `Red (0, 0) (4, 1)`, or `dot(red, 1, 2).`
_LABELLED_POINTS = re.compile(
    rf"\s*(?:\w+\( *|[\[({{])?(?:{_LABEL}[\s:=,;]*)?{_NUMBERS}(?:[:=,;]? *{_LABEL})?[\s\])}}.,;]*"
)


def lists_points(text: str) -> bool:
    return len(text) < _LONGEST_JUDGED and bool(_LABELLED_POINTS.fullmatch(text))


def is_comment(text: str) -> bool:
    """A row may start with a hole, so "#" makes a comment only before a word."""
    return bool(_COMMENT.match(text) or (text.lstrip().startswith("#") and WORD.search(text)))


def _is_mostly_letters(text: str) -> bool:
    return 3 * len(_EMPTY_SQUARE.findall(text)) < len(re.findall(r"[^\W_]", text))


def is_prose(text: str) -> bool:
    """Whether a line is surely words. One that might also be a row is left to the grammars."""
    text = _DASHES_AROUND.sub("", without_remark(text[:_LONGEST_JUDGED]))
    if "://" in text:
        return True
    if not WORD.search(text) or _EMPTY_FIELD.search(text.strip(" ")) or lists_points(text):
        return False
    words = text.split()
    if len(words) == 1:
        return bool(_FILE_NAME.fullmatch(text)) or (text.rstrip()[-1] in ":!?" and _is_mostly_letters(text))
    if set(re.findall(r"[^\W\d_]{2,}", text.lower())) <= _CELL_WORDS:
        return False
    return _is_mostly_letters(text) and sum(word in (".", "_", "0") for word in words) < 2


def holds_cells(text: str, row: str) -> bool:
    """Whether prose may be a row like `row`, with words beside it."""
    like_row = rf"(?<!\S)[-A-Z\d._#*+]{{{len(row.strip())}}}(?!\S)"
    text = text[:_LONGEST_JUDGED]
    return bool(_RUN_OF_CELLS.search(text) or (len(row) < _LONGEST_JUDGED and re.search(like_row, text)))


def may_be_caption(text: str) -> bool:
    """Whether a line that is not plainly prose could still be a title, a remark or a list of the labels."""
    text = text[:_LONGEST_JUDGED].strip(' \t,;"')
    if _DATE.fullmatch(text):
        return True
    if not _is_mostly_letters(text) or not re.search(r"[^\W\d_]", text):
        return False
    labels = [*filter(str.isalnum, text)]
    repeats_labels = (
        2 * len(set(labels)) <= len(labels) and not WORD.search(text) and not re.search(r"\S \S", text)
    )
    return not repeats_labels and not (_RUN_OF_CELLS.search(text) and re.search(r"[-._]|\b\d+\b", text))
