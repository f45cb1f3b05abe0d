"""Finds puzzle links in a line of text: share links, Penpa+, puzz.link and its relatives."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from urllib.parse import unquote

from flowlink._board.board import Board, BoardError
from flowlink._formats import penpa, puzzlink, pzprv3, share
from flowlink._formats.entry import Piece, Reading, refusal
from flowlink._words import message_of

_SHARE_CODE = re.compile(r"fl\d{1,3}-[\w-]*", re.A)
_FRAGMENT = re.compile(r"""#(?:solve|play|edit)=((?>(?:[^\s<>"`&]|&(?![a-z]+(?:[=&\s]|$)))*))""")
_QUERY = re.compile(r"(?:[^?]*\?(?:[^&/]*&)*|(?=numlin|numberlink|arukone))([a-zA-Z][\w.:-]*/.*)")
_PZPR_PAGE = re.compile(r"numberlink\.html\?pzpr=")  # Kanpen's address for a puzz.link body
_PENPA = re.compile(r"[#?]m=(?:edit|solve)&(?:\w+=[^&]*&)*?p=(.*)")
_PZPRV3 = re.compile(r"(v:[^/]*/)?pzprv3")
_SIZED = re.compile(r"[^/]*/(v:[^/]*/)?([a-z]*/)?\d+/\d+(/|$)")


def _shared(code: str) -> Reading:
    return Reading(share.decode(code))


@dataclass(frozen=True)
class Packed:
    """The `parse` of a piece that comes from a pack."""

    title: str
    board: Callable[[], Board]

    def __call__(self) -> Reading:
        return Reading(self.board())


def code_pieces(code: str, line: int) -> list[Piece]:
    if not code.startswith(share.OF_PACK):
        return [Piece(partial(_shared, code), line)]
    try:
        title, boards = share.decode_pack(code)
    except BoardError as error:
        return [refusal(message_of(error), line, f"{code[:12]}...")]
    # On a command line they would otherwise be named after the whole code.
    return [Piece(Packed(title, board), line, f"{title[:40]}#{at}") for at, board in enumerate(boards, 1)]


def _query_piece(word: str, line: int) -> Piece | None:
    word = _PZPR_PAGE.sub("?numlin/", word)
    if kanpen := re.search(r"numberlink\.html\?problem=([^&]*)", word):
        return Piece(partial(puzzlink.parse_kanpen, unquote(kanpen[1])), line)
    # "%" can also start a clue, so a query is decoded only if its slashes were encoded too.
    if not (found := _QUERY.match(unquote(word) if "%2f" in word.lower() else word)):
        return None
    query = found[1]
    if _PZPRV3.match(query):
        return Piece(partial(pzprv3.parse, pzprv3.lines_of(unquote(query), line)), line)
    if query.startswith(pzprv3.KINDS) or _SIZED.match(query):
        return Piece(partial(puzzlink.parse, re.split("[&#]", query)[0]), line)
    return None


def find(text: str, line: int) -> Iterator[Piece | str]:
    """A piece for each link in a line, or the input text that one of our own links carries."""
    if raw := re.search(r"#(?:solve|play|edit)=(\{.*\})", text):  # JSON that nobody encoded
        yield unquote(raw[1])
        return
    text = text.replace("&amp;", "&")
    for fragment in _FRAGMENT.findall(text):
        yield unquote(fragment)
    for word in re.findall(r"""[^\s<>"'`()\[\]]{4,}""", _FRAGMENT.sub("", text)):
        if code := _SHARE_CODE.match(word):
            yield from code_pieces(code[0], line)
        elif drawn := _PENPA.search(word):
            # Penpa+ also opens a puzz.link address that stands in place of its own data.
            yield _query_piece(drawn[1], line) or penpa.piece(drawn[1].partition("&")[0], line)
        elif piece := _query_piece(word, line):
            yield piece
