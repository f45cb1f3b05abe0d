"""Links to puzz.link, pzv.jp and Kanpen. They are parsed, never downloaded, so the host does not matter."""

import re

from flowlink._board.board import Board, BoardError
from flowlink._formats import pzprv3
from flowlink._formats.dots import Dots, dots_of
from flowlink._formats.entry import Reading
from flowlink._words import Message

# What is added to the hex digits of a long clue, by the character that starts it.
_OFFSETS = {"-": 0, "+": 0, "=": 4096, "@": 8192, "%": 8192, "*": 12240, "$": 77776}
_TOKEN = re.compile(r"-[0-9a-f]{2}|[+=@%][0-9a-f]{3}|\*[0-9a-f]{4}|\$[0-9a-f]{5}|[0-9a-z.]")


def _dots(body: str, width: int, height: int, lettered: bool) -> Dots:
    dots: Dots = {}
    at = 0
    for found in _TOKEN.finditer(body):
        token = found[0]
        if at >= width * height:
            break
        if "g" <= token <= "z":
            at += int(token, 36) - 15
            continue
        label = "?"
        if token != ".":
            clue = int(token, 16) if len(token) == 1 else int(token[1:], 16) + _OFFSETS[token[0]]
            label = pzprv3.LETTERS[clue - 1] if lettered and 0 < clue <= len(pzprv3.LETTERS) else str(clue)
        dots.setdefault(label, []).append(divmod(at, width))
        at += 1
    return dots


def parse_kanpen(problem: str) -> Reading:
    """Read what follows ``problem=``."""
    height_text, width_text, *lines = [*problem.rstrip("/").split("/"), "", ""]
    width, height = pzprv3.size_of(width_text, height_text)
    rows = [line.strip("_").split("_") for line in lines if line]
    if len(rows) != height or any(len(row) != width for row in rows):
        raise BoardError(Message("format-kanpen", width=width, height=height))
    return Reading(pzprv3.clue_board(width, height, dots_of(rows, "."), False))


def parse(query: str) -> Reading:
    """Read what follows the ``?`` and its ``key=value&`` prefixes."""
    kind, *fields = query.split("/")
    kind = kind.lower().removesuffix("_edit").removesuffix("_play")
    pzprv3.check_kind(kind)
    variant = bool(fields) and fields[0].startswith("v:")
    fields = fields[variant:]
    flags = fields.pop(0) if fields and not fields[0].isdecimal() else ""
    if len(fields) < 2:
        raise BoardError(Message("format-link-no-size"))
    width, height = pzprv3.size_of(fields[0], fields[1])
    arukone = kind == "arukone"
    dots = _dots("".join(fields[2:3]), width, height, lettered=arukone)
    board = pzprv3.clue_board(width, height, dots, arukone and "e" not in flags)
    return Reading(board, (Message("format-variant"),) * variant)


def _clue(value: int) -> str:
    if value < 256:
        return f"{value:x}" if value < 16 else f"-{value:02x}"
    return f"+{value:03x}" if value < 4096 else f"={value - 4096:03x}"


def _skip(cells: int) -> str:
    full, rest = divmod(cells, 20)
    return "z" * full + (chr(ord("f") + rest) if rest else "")


def write(board: Board) -> str:
    """Arukone is the kind that must be filled."""
    numbered = zip(pzprv3.clues(board), board.pairs, strict=True)
    body, at = "", 0
    for index, clue in sorted(
        (row * board.width + column, clue) for clue, pair in numbered for row, column in pair
    ):
        body += _skip(index - at) + _clue(clue)
        at = index + 1
    body += _skip(board.width * board.height - at)
    return f"https://puzz.link/p?{'arukone' if board.fill else 'numlin'}/{board.width}/{board.height}/{body}"
