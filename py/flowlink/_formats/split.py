"""Cut an input into pieces of one board each, telling its format by its lines. Formats may be mixed.

A format's module is imported when a line first calls for it, since start-up time counts.
"""

import re
from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING

from flowlink._board.board import BoardError
from flowlink._formats.entry import FORMS, Piece, Unread, quoted, refusal
from flowlink._formats.text import Source, Text, byte_chunks, decoded, slices
from flowlink._words import Message, message_of

if TYPE_CHECKING:
    from flowlink._formats.typed.gather import Gatherer

# The start of a line of our terminal output, whose squares are four columns apart.
_LABEL = r"(\w{1,3}( {2,3}| {6,7})(?! ))"
_DRAWN = (
    rf"(◂ ?)?({_LABEL}*([\w·╋┏┗╺]{{1,3}}(━━━|━━[\w░]|━━ \w| [╎━] )|[·╋┏] {{2,7}}[\w·╋┏░])|"
    rf"░░░|{_LABEL}+[·╋┏░]|▴[▴ ]*$)|◂ ?━"
)
# A title's words may be in any language.
_TITLE = r"(?=[^(]*+\().{1,5000}\(\d+ ?x ?\d+([,;、][^()]*)?\)(:.*)?\s*$"
_UNDER_TITLE = r".*([·░╋▴◂╎━])|\^[\^ ]*$|(< )?([\w.+]|###|\d+)( {2,7}| : |--+)[-\w.+#]|.{1,3}\s*$(?<!\w\w)"
# How each format starts: a pattern for its first line, and one for the next line that is not blank.
_STARTS = (
    ("json_boards", r"""\[?\s*\{\s*("[^"]*+("\s*[^\s,}]|"?\s*$)|[}/\u201c])|\[\s*(\]|\{\s*$)""", ""),
    ("json_boards", r"\{\s*$", r"""[}/]|"[^"]*+"\s*:|$"""),
    ("json_boards", r"\[\s*$", r"""\]|\{\s*("[^"]*+"\s*:|$)|$"""),
    ("terminal_output", _TITLE, _UNDER_TITLE),
    ("terminal_output", _DRAWN, ""),
    ("terminal_output", rf"{_LABEL}*(\w{{1,3}}|·)\s*$", r"[ \w·░╎◂]*([╱╲╌]|[┃·]( {3}|\s*$))"),
    ("levelpack", r"([XW]_)?\d{1,9}(:\d{1,9})?(\+[^,;]*)?,[^,;]*, ?\d{1,9}, ?\d+[^;]*;\s*\d", ""),
    ("pzprv3", r"(v:[^/]*/)?pzprv3(\.\d+)?\s*(/|$)", ""),
    ("pzprv3", r"v:", "pzprv3"),
    ("adc", r"(?i:size\s*\d+\s*x)", r"(?i:line|layer|#|\d\d+,\d\d)"),
    (
        "janko",
        r"(?i:\[?begin\]?\s*$|puzzle\s+arukone|\[(setup|problem)\]|(rows|cols)\s+\d+\s*$)",
        r"(?i:[a-z\[#]{3}|[-\d]+ )",
    ),
    ("janko", r"size\s+\d+\s*$", r"\[?problem"),
    ("web_page", r"(?i:<(!doctype|html|head|body|script|\?xml|svg)\b)", ""),
)
_FIRST_LINES = re.compile(r"\s*+(?:" + "|".join(first for _, first, _ in _STARTS) + ")")
_LINK_SIGN = re.compile(r"\?\S*[/=%]|#(solve|play|edit|m)=|\bfl\d+-|\b(numlin|numberlink|arukone)\w*/")
_BLANK_LINES = re.compile(r"\n{4,}")
_FENCE_WITH_TEXT = re.compile(
    r" *```++(?! *[a-z]*\d? *$)", re.M
)  # as chats write it, with no line of its own
_DEEPEST_LINK = 3
# How files that hold no text start, once they are decoded.
_NOT_TEXT = {
    "PK\x03\x04": "format-zip",
    "\ufffd\ufffd\x11\u0871": "format-office",
    r"\{\\rtf": "format-rtf",
    "%PDF-": "format-pdf",
    "\x1f\ufffd": "format-gzip",
    "(?s:.{0,500}?)[\x01-\x08]": "format-binary",
}


def looks_like_input(argument: str) -> bool:
    """Whether a command-line argument that names no file is itself the input: a link, JSON or a grid."""
    return "://" in argument or "\n" in argument or argument[:1] == "{" or bool(_LINK_SIGN.search(argument))


def _format_at(text: Text, line: str) -> str | None:
    if _FIRST_LINES.match(line):
        for name, first, second in _STARTS:
            if re.match(first, line.lstrip()) and (not second or re.match(second, text.following())):
                return name
    return None


class _Splitter:
    def __init__(self, text: Text, depth: int) -> None:
        self.text, self.depth = text, depth
        self.grids: Gatherer | None = None
        self.first_skipped: tuple[int, str] | None = None
        self.listed = 0  # how many boards have come one a line from the very start, with no titles
        self.strays: list[Piece] = []  # lines in such a list that are no boards

    def pieces(self) -> Iterator[Piece]:
        text = self.text
        while (line := text.peek()) is not None and not (self.grids and self.grids.ended):
            if not line and (blanks := _BLANK_LINES.match(text.buffer, text.at)):
                text.advance(blanks.end() - 1)
            elif "```" in line and (fence := _FENCE_WITH_TEXT.match(text.buffer, text.at)):
                text.advance(fence.end())
            elif self.grids and self.grids.claims(line):
                yield from self._other(line)
            elif name := _format_at(text, line):
                yield from self._begin(one_a_line=name == "levelpack")
                yield from import_module(f"{__package__}.{name}").pieces(text, line)
            elif links := self._links(line):
                yield from self._begin(one_a_line=True)
                yield from links
                text.skip()
            else:
                yield from self._other(line)
        yield from self._begin(one_a_line=self.listed > 1)  # Words after a single link are only a remark.

    def _begin(self, one_a_line: bool) -> list[Piece]:
        """What is pending before another board."""
        if self.grids:
            self.grids.flush()
        pending = self._collect()
        strays, self.strays = self.strays, []
        self.listed = self.listed + 1 if one_a_line and (self.listed or not self.first_skipped) else 0
        return pending or (strays if self.listed else [])

    def _collect(self) -> list[Piece]:
        if not self.grids:
            return []
        ready, self.grids.ready = self.grids.ready, []
        return ready

    def _links(self, line: str) -> list[Piece]:
        if not _LINK_SIGN.search(line[:2000]) or re.match(r"\s*(//|#(?!\w+=))", line):
            return []
        from flowlink._formats.links import find

        found: list[Piece] = []
        for link in find(line, self.text.line):
            if not isinstance(link, str):
                found.append(link)
            elif self.depth < _DEEPEST_LINK:
                found += _pieces(Text(slices(link)), self.depth + 1)
        return found

    def _other(self, line: str) -> list[Piece]:
        from flowlink._formats.typed.gather import Gatherer

        if (bare := line.strip()) and not bare.startswith(("#", "//", "```")):
            self.first_skipped = self.first_skipped or (self.text.line, bare[:200])
            if self.listed and len(self.strays) < 100:
                self.strays.append(refusal(_no_board(bare[:200]), self.text.line))
        self.grids = self.grids or Gatherer()
        self.grids.take(self.text, line)
        if ready := self._collect():
            self.strays = []
        return ready


def _no_board(text: str) -> Message:
    return Message("format-unknown-link" if "://" in text else "format-unknown", text=quoted(text), how=FORMS)


def _pieces(text: Text, depth: int) -> Iterator[Piece]:
    text.peek()
    for start, id in _NOT_TEXT.items():
        if re.match(start, text.buffer):
            raise BoardError(Message(id))
    splitter, found = _Splitter(text, depth), None
    for piece in splitter.pieces():
        if not (isinstance(piece, Unread) and isinstance(found, Unread)):
            yield piece
        found = piece
    if not found and splitter.first_skipped:
        line, skipped = splitter.first_skipped
        yield refusal(Message("format-none-found", line=line, problem=_no_board(skipped)))
    elif not found:
        yield refusal(Message("format-empty"))


def split_text(chunks: Iterator[str]) -> Iterator[Piece]:
    """At least one piece. A fault of the input as a whole, such as its length, is the last."""
    try:
        yield from _pieces(Text(chunks), 0)
    except BoardError as error:
        yield refusal(message_of(error))


def split(source: Source) -> Iterator[Piece]:
    return split_text(slices(source) if isinstance(source, str) else decoded(byte_chunks(source)))
