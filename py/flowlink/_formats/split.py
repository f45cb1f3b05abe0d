"""Cut an input into pieces of one board each."""

from collections.abc import Iterator

from flowlink._formats import json_boards
from flowlink._formats.entry import Piece
from flowlink._formats.text import Source, Text, byte_chunks, decoded, slices


def looks_like_input(argument: str) -> bool:
    return "://" in argument


def split(source: Source) -> Iterator[Piece]:
    return json_boards.pieces(
        Text(slices(source) if isinstance(source, str) else decoded(byte_chunks(source)))
    )
