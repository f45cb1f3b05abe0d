"""Reading, as the package offers it: any source, holding any format or a picture."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO, Any, BinaryIO, TypeAlias, cast

from flowlink._board.board import BoardError
from flowlink._formats.entry import Entry, Piece, Reading, entry_of, refusal
from flowlink._formats.split import split, split_text
from flowlink._formats.text import CHUNK, byte_chunks, check_length, decoded
from flowlink._words import Message

Rows: TypeAlias = Sequence[str] | Sequence[Sequence[str | int | None]]
Source: TypeAlias = str | Rows | bytes | bytearray | memoryview | os.PathLike[str] | IO[str] | IO[bytes]

# The site's PNG carries its share code in a text chunk, whose check value follows the closing space.
_OWN_PNG = re.compile(rb"\x89PNG.*?tEXtFlowlink\0(fl\d+-[\w-]+) ", re.S)


def _read_picture(data: bytes) -> Reading:
    from flowlink._picture.read import read_file

    found = read_file(data)
    notes = (*found.notes, *[Message("picture-note-relabelled")] * found.relabelled)
    offer = Message("picture-note-fill") if found.needs_fill else None
    return Reading(found.board, notes, found.paths, fill_offer=offer)


def _is_picture(head: bytes) -> bool:
    if head.startswith((b"{", b"[")):  # Most batches need not wait for the import.
        return False
    from flowlink._picture.decode import is_picture

    return is_picture(head)


def byte_pieces(source: bytes | BinaryIO) -> Iterator[Piece]:
    """At least one piece. A picture is told by its first bytes."""
    try:
        chunks = byte_chunks(source)
        head = next(chunks, b"")
        if code := _OWN_PNG.match(head):
            yield from split(code[1].decode())
        elif _is_picture(head):
            yield Piece(partial(_read_picture, b"".join([head, *chunks])))
        else:
            yield from split_text(decoded(chain([head], chunks)))
    except BoardError as error:
        yield refusal(str(error))


def _text_chunks(stream: IO[str]) -> Iterator[str]:
    total = 0
    for chunk in iter(partial(stream.readline, CHUNK), ""):
        check_length(total := total + len(chunk))
        yield chunk


def _file_pieces(path: os.PathLike[str]) -> Iterator[Piece]:
    with Path(path).open("rb") as stream:
        yield from byte_pieces(stream)


def _text_of(rows: Sequence[Any]) -> str:
    """Lines are joined, and a matrix is written as it would be in a file."""
    if all(isinstance(row, str) for row in rows):
        return "\n".join(row.rstrip("\r\n") for row in rows)
    if all(
        isinstance(row, list | tuple) and all(isinstance(c, str | int | None) for c in row) for row in rows
    ):
        return json.dumps(rows, ensure_ascii=False)
    raise TypeError(f"Each row must be a str, or each a list of labels and numbers, not as in {rows!r:.60}.")


def _pieces(source: Source) -> Iterator[Piece]:
    if isinstance(source, str):
        return split(source)
    if isinstance(source, list | tuple):
        return split(_text_of(source))
    if isinstance(source, bytes | bytearray | memoryview):
        return byte_pieces(bytes(source))
    if isinstance(source, os.PathLike):
        return _file_pieces(source)
    if not hasattr(source, "read"):
        raise TypeError(
            f"read() takes a text, a list of rows, bytes, a Path or an open file, not {source!r:.60}."
        )
    if hasattr(source, "encoding"):  # Only files in text mode have one.
        return split_text(_text_chunks(cast(IO[str], source)))
    return byte_pieces(cast(BinaryIO, source))


def read(source: Source, *, fill: bool | None = None) -> Iterator[Entry]:
    """The boards in a text, a list of rows, bytes, a ``Path`` or an open file, as they are asked for.

    It may be in any format, or a picture; a ``str`` is the input itself, never a file's name. There is at
    least one entry. Bad input gives an entry with an ``error``, and reading goes on after it.
    ``fill`` overrides the format's own rule.
    """
    if fill not in (None, True, False):
        raise TypeError(f"fill must be True, False or None, not {fill!r:.60}.")
    rule = None if fill is None else bool(fill)
    return (entry_of(piece, f"#{number}", rule) for number, piece in enumerate(_pieces(source), 1))
