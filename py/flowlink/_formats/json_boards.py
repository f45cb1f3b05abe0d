"""Flowlink's JSON: one object, an array of any length, or one object a line."""

import json
import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from flowlink._board.board import Board, BoardError, graph
from flowlink._board.graph import Path
from flowlink._board.verify import as_solution
from flowlink._formats.entry import Answer, LineError, Piece, Reading, quoted, refusal, unread
from flowlink._formats.pipes import follow
from flowlink._formats.shape_words import SHAPE_WORD
from flowlink._formats.text import CHUNK, MAX_DEPTH, Line, Text
from flowlink._words import Message, message_of, sentences

MAX_VALUE = 8_000_000  # characters; the largest board, indented, takes less

_KEYS = {*Board.__dataclass_fields__, "paths"}
_ASIDE = re.compile(r"^(meta(data)?|expect)$|solution|answer|path|hint|colou?r|palette|time", re.I)
_PLACE = re.compile(r"^\W*\d+, ?\d|^col(umn)?$")  # a key that is a cell, or gives one
_KIND_KEY = re.compile("type|grid|shape|topology|tiling|geometry|layout", re.I)
_MASK = re.compile(r"[01.#xX\s/,|]{12,}")
_NAME = re.compile(r"[^\W\d_]{2}[\w -]*")
_STRING = r'"(?>(?:[^"\\\n]++|\\.?)*)"?'  # perhaps cut short
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_BETWEEN = re.compile(r"[\s,;\0\x1a]*")
_decode = json.JSONDecoder().raw_decode


def _parse(value: object) -> Reading:
    lines = value.get("paths") if isinstance(value, dict) else None
    board = Board.from_json(value)
    pipes = _playable(board, lines) if lines else ()
    return Reading(board, pipes=pipes, answer=Answer(lines or (), repeats_pipes=True))


def _playable(board: Board, lines: Any) -> tuple[Path, ...]:
    """What leads legally from a dot. Faults in the rest are for `verify` to name."""
    try:
        steps = {step for path in as_solution(lines) for step in pairwise(path)}
    except BoardError:
        return ()
    return follow(board, steps & graph(board).link_numbers.keys())[0]


def _may_shape(key: str, value: object, board: dict[str, Any]) -> bool:
    """Whether an unknown field lists more than names, gives cells, or names a shape that the board lacks."""
    if not value or _ASIDE.search(key):
        return False
    if isinstance(value, dict):
        return any(_PLACE.search(name) or _may_shape(name, item, board) for name, item in value.items())
    if isinstance(value, list) and not any(isinstance(item, str) and _NAME.fullmatch(item) for item in value):
        return True
    if isinstance(value, str) and _MASK.fullmatch(value):
        return True
    words = SHAPE_WORD.finditer(f"{key} {value}" if _KIND_KEY.search(key) else key)
    return any(not board.get(str(word.lastgroup)) for word in words)


def piece_of(value: Any, line: int | None) -> Piece:
    if not isinstance(value, dict):
        return Piece(partial(_parse, value), line)
    id = None if value.get("id") is None else str(value["id"])
    for key, item in value.items():
        if key not in _KEYS and _may_shape(key, item, value):
            return refusal(Message("format-json-unused", text=quoted(key)), line, id)
    return Piece(partial(_parse, {key: item for key, item in value.items() if key in _KEYS}), line, id)


def _foreign(value: Any, line: int) -> list[Piece]:
    """Other programs' JSON may hold boards anywhere in it, as matrices, rows of text or coordinates."""
    from flowlink._formats.typed.literals import tree_of
    from flowlink._formats.typed.records import boards_in

    if found := boards_in(tree_of(value, line)):
        return found
    if isinstance(value, dict) and value.keys() - _KEYS:
        return [unread("json", Line(line, ", ".join(value)))]
    return [piece_of(value, line)]


def _pieces_of(value: Any, line: int) -> list[Piece]:
    if isinstance(value, dict) and _is_ours(value):
        return [piece_of(value, line)]
    found, paths = _foreign(value, line), isinstance(value, dict) and value.get("paths")
    if not (paths and isinstance(paths, list)) or any(piece.squares for piece in found):
        return found
    # They are one answer, even where they are not one board.
    piece = unread("json", Line(line, ", ".join(value))) if found[1:] else found[0]
    return [Piece(piece.parse, piece.line, piece.id, paths=paths)]


def _is_ours(value: dict[str, Any]) -> bool:
    pairs = value.get("pairs", value.get("paths"))
    has_our_pairs = isinstance(pairs, list) and not (pairs and isinstance(pairs[0], dict))
    return has_our_pairs and ("width" in value or "height" in value or "polygons" in value)


def _surely_shallow(text: str) -> bool:
    """A quick test of a whole buffer. The decoder recurses, and a browser's stack is small."""
    brackets = re.sub(_STRING, "", text).encode("ascii", "ignore")
    brackets = brackets.translate(bytes.maketrans(b"{}", b"[]"), _NOT_BRACKETS)
    for _ in range(8):
        brackets = brackets.replace(b"[]", b"")
    return 8 + brackets.count(b"[") <= MAX_DEPTH


class _Reader:
    def __init__(self, text: Text) -> None:
        self.text = text
        self.tested, self.shallow = "", True

    def pieces(self) -> Iterator[Piece]:
        text, in_array = self.text, False
        while first := self._next_character():
            line = text.line
            if text.buffer.startswith(("```", "~~~"), text.at):
                break
            if first in "#/":
                text.skip()
            elif first == ("]" if in_array else "["):
                in_array = not in_array
                text.advance(text.at + 1)
            else:
                try:
                    yield from _pieces_of(self._value(), line)
                except (_Broken, LineError) as error:
                    yield refusal(
                        message_of(error), None if isinstance(error, LineError) else line, self._id()
                    )
                    in_array &= self._recover()
        if in_array:
            yield refusal(Message("format-json-open-array"), text.line)

    def _next_character(self) -> str:
        text = self.text
        while True:
            gap = _BETWEEN.match(text.buffer, text.at)
            assert gap
            text.advance(gap.end())
            if text.at < len(text.buffer) or not text.more():
                return text.buffer[text.at : text.at + 1]

    def _check_depth(self) -> None:
        text = self.text
        if self.tested is not text.buffer:
            self.tested, self.shallow = text.buffer, _surely_shallow(text.buffer[text.at :])
        if self.shallow:
            return
        depth = 0
        for token in re.compile(_STRING + r"|[\[\]{}]").finditer(text.buffer, text.at):
            depth += (token[0] in "[{") - (token[0] in "]}")
            if depth > MAX_DEPTH:
                raise _Broken(Message("format-json-deep", most=MAX_DEPTH))
            if depth <= 0:
                return

    def _value(self) -> Any:
        text = self.text
        while True:
            self._check_depth()
            try:
                value, end = _decode(text.buffer, text.at)
            except json.JSONDecodeError as error:
                cut = error.msg.startswith("Unterminated") or re.fullmatch(r"\S{0,8}", error.doc[error.pos :])
                held = len(text.buffer) - text.at
                if cut and held > MAX_VALUE:
                    raise _Broken(Message("format-json-large")) from None
                if not (cut and text.more(held if held > CHUNK else 1)):
                    raise LineError(self._explain(error)) from None
            except ValueError:
                raise _Broken(Message("format-json-number")) from None
            else:
                text.advance(end)
                return value

    def _explain(self, error: json.JSONDecodeError) -> Message:
        text = self.text
        line = text.line + text.buffer.count("\n", text.at, error.pos)
        found = text.buffer[error.pos : error.pos + 20].partition("\n")[0]
        if not found or (line > text.line and text.column(error.pos) == 1 and found[0] == "{"):
            return Message("format-json-open", line=text.line)
        reason = error.msg.removesuffix(" at").removesuffix(" starting")
        reason, column = reason[0].lower() + reason[1:], text.column(error.pos)
        said = Message("format-json-invalid", line=line, column=column, reason=reason, text=quoted(found))
        if found[0] in "]}" and text.buffer[text.at : error.pos].rstrip().endswith(","):
            return sentences(said, Message("format-json-comma"))
        return sentences(said, Message("format-json-quotes")) if found[0] in "'\u201c\u201d\u2018" else said

    def _id(self) -> str | None:
        found = re.compile(r'\{\s*"id"\s*:\s*"([^"\\\n]{1,200})"').match(self.text.buffer, self.text.at)
        return found[1] if found else None

    def _recover(self) -> bool:
        """Go to what seems to be the next board. False if the input ends first."""
        text = self.text
        indent = min(text.column(text.at) - 1, 16)
        after = r"\}\s*,\s*" if text.buffer[text.at] in "{[" else r",\s*"
        start = re.compile(rf"""\n[ \t]{{0,{indent}}}(?=[^\s"'\[\]}}\u201c])|{after}(?=\{{)""")
        return text.skip_past(start)


class _Broken(BoardError):
    """One value cannot be read, though those after it may be."""


def pieces(text: Text, first: str) -> Iterator[Piece]:
    """Read to the end of the input, or of the code fence that the JSON is in."""
    return _Reader(text).pieces()


def write(board: Board) -> str:
    return json.dumps(board.to_json(), separators=(",", ":"))
