"""A saved web page or an SVG drawing. It may hold janko.at's puzzles, or the share codes of our drawings."""

import re
from collections.abc import Iterator

from flowlink._formats import janko, links
from flowlink._formats.entry import Piece, refusal
from flowlink._formats.text import Text
from flowlink._words import Message

_JANKO_BLOCK = r"application/x-janko[^>]{0,40}>"
_OWN_DRAWING = r">\s{0,40}Flowlink board (?=fl\d)"
_DATA = re.compile(f"{_JANKO_BLOCK}|{_OWN_DRAWING}")
_SHARE_CODE = re.compile(r"fl\d+-[\w-]*")


def pieces(text: Text, first: str) -> Iterator[Piece]:
    found = False
    while text.skip_past(_DATA):
        found = True
        if code := _SHARE_CODE.match(text.peek() or ""):
            yield from links.code_pieces(code[0], text.line)
        else:
            yield from janko.pieces(text, "")
    if not found:
        yield refusal(Message("format-web-page"))
