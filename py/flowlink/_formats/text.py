"""An input as text, read a little at a time, whatever its line ends."""

import io
import re
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple, TypeAlias

from flowlink._board.board import BoardError
from flowlink._words import Message

Source: TypeAlias = str | bytes | BinaryIO

MAX_BYTES = 50_000_000
MAX_DEPTH = 64  # of brackets
MAX_LINE = 1_000_000
CHUNK = 1 << 16
UNDECODED = "\ufffd"  # stands for bytes that are not in the encoding


class Line(NamedTuple):
    number: int
    text: str


def check_length(size: int) -> None:
    if size > MAX_BYTES:
        raise BoardError(Message("format-too-long", megabytes=MAX_BYTES // 1_000_000))


def byte_chunks(source: bytes | BinaryIO) -> Iterator[bytes]:
    """Chunks as a pipe delivers them. The first is long enough to tell a picture by."""
    if isinstance(source, bytes):
        check_length(len(source))
        source = io.BytesIO(source)
    read = getattr(source, "read1", source.read)
    chunk, total = read(CHUNK), 0
    while chunk and len(chunk) < 16 and (more := read(CHUNK)):
        chunk += more
    while chunk:
        check_length(total := total + len(chunk))
        yield chunk
        chunk = read(CHUNK)


def decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    """The text of a stream: in the encoding of its byte order mark, or else UTF-8."""
    from webencodings import iter_decode  # The site fetches it only for bytes.

    yield from iter_decode(chunks, "utf-8")[0]


def slices(text: str) -> Iterator[str]:
    check_length(len(text))
    for start in range(0, len(text), CHUNK):
        yield text[start : start + CHUNK]


def _typed_forms() -> dict[int, str | None]:
    """What phones, word processors and East Asian keyboards put in place of plain characters."""
    forms: dict[int, str | None] = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
    forms |= dict.fromkeys(map(ord, "\xa0\u2002\u2003\u2007\u2009\u202f\u3000\f\v"), " ")
    forms |= dict.fromkeys(map(ord, "\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\0\x1a"))
    forms |= dict.fromkeys(map(ord, "\u2010\u2011\u2013\u2212\u30fc"), "-")
    return forms | {0x2026: "...", 0x2025: "..", 0x3002: ".", 0xD7: "x", 0x201C: '"', 0x201D: '"'}


_TYPED_FORMS = _typed_forms()
_JSON = re.compile(r' *+\[? *+\{ *+"\w++" *+:')
_FOLLOWING = re.compile(r".*+\n\s*+(.{1,1000})")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")


def _plain(line: str) -> str:
    if line.isascii() and line.isprintable():
        return line
    return _TERMINAL_COLOUR.sub("", line).translate(_TYPED_FORMS)


class Text:
    """A window on the input. `buffer[at:]` is unread, and starts on line `line`. Lines end in LF."""

    def __init__(self, chunks: Iterator[str]) -> None:
        self._chunks = chunks
        self._newlines = io.IncrementalNewlineDecoder(None, translate=True)
        self._dropped = 0  # characters of the buffer's first line that are no longer in it
        self._peeked: str | None = None
        self.buffer, self.at, self.line = "", 0, 1

    def more(self, least: int = 1, or_a_line: bool = False) -> bool:
        """Drop what was read, and add so many characters or more. False if the input has ended."""
        added = ""
        for chunk in self._chunks:
            added += (plain := self._newlines.decode(chunk))
            if len(added) >= least or (or_a_line and "\n" in plain):
                break
        else:
            added += self._newlines.decode("", final=True)
        if not added:
            return False
        if not added.isascii():  # Files that were joined keep their byte order marks.
            added = added.replace("\ufeff", "").replace("\u2028", "\n").replace("\u2029", "\n")
        self._dropped = self.column(self.at) - 1
        self.buffer, self.at = self.buffer[self.at :] + added, 0
        return True

    def column(self, position: int) -> int:
        start = self.buffer.rfind("\n", 0, position)
        return position - start + (self._dropped if start < 0 else 0)

    def advance(self, position: int) -> None:
        self.line += self.buffer.count("\n", self.at, position)
        self.at, self._peeked = position, None

    def peek(self) -> str | None:
        """The rest of the line in plain characters, or None at the end.

        It is cut soon after `MAX_LINE`, and much sooner if it is JSON, which is not read by lines.
        """
        if self._peeked is None:
            while (end := self.buffer.find("\n", self.at)) < 0:
                longest = 0 if _JSON.match(self.buffer, self.at) else MAX_LINE
                if len(self.buffer) - self.at > longest or not self.more(CHUNK, or_a_line=True):
                    if (end := len(self.buffer)) == self.at:
                        return None
                    break
            self._peeked = _plain(self.buffer[self.at : end])
        return self._peeked

    def skip(self) -> None:
        """Go to the next line."""
        while (end := self.buffer.find("\n", self.at)) < 0:
            self.advance(len(self.buffer))
            if not self.more():
                return
        self.at, self.line, self._peeked = end + 1, self.line + 1, None

    def skip_past(self, pattern: re.Pattern[str]) -> bool:
        """Go to the end of the next match, which must be short. False if the input ends first."""
        while not (found := pattern.search(self.buffer, self.at)):
            self.advance(max(self.at, len(self.buffer) - 80))
            if not self.more():
                self.advance(len(self.buffer))
                return False
        self.advance(found.end())
        return True

    def following(self) -> str:
        """The next line that is not blank, or its start if it is very long, without moving."""
        while not (found := _FOLLOWING.match(self.buffer, self.at)) or found.end() == len(self.buffer):
            if len(self.buffer) - self.at > CHUNK or not self.more():
                break
        return _plain(found[1]).lstrip(" ") if found else ""
