"""A saved web page. The only puzzles that can be read from one are janko.at's."""

import re
from collections.abc import Iterator

from flowlink._formats import janko
from flowlink._formats.entry import Piece, refusal
from flowlink._formats.text import Text

_DATA_BLOCK = re.compile(r"application/x-janko[^>]{0,40}>")


def pieces(text: Text, first: str) -> Iterator[Piece]:
    found = False
    while text.skip_past(_DATA_BLOCK):
        found = True
        yield from janko.pieces(text, "")
    if not found:
        yield refusal("This is a web page or a drawing, with no puzzle data in it. Try a screenshot.")
