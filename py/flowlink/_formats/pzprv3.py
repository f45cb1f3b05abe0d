"""The files of puzz.link's editor, with the player's progress."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase

from flowlink._board.board import MAX_SIDE, Board, BoardError, check_size, place
from flowlink._board.graph import Link, Path, ordered
from flowlink._formats.dots import Dots, board_of, check_pairs, dots_of, natural
from flowlink._formats.entry import Answer, LineError, Piece, Reading, quoted
from flowlink._formats.pipes import follow
from flowlink._formats.text import Line, Text
from flowlink._words import Message

KINDS = ("numlin", "numberlink", "arukone")
LETTERS = ascii_uppercase + ascii_lowercase  # how Arukone shows its clues from 1


def check_kind(kind: str) -> None:
    if kind not in KINDS:
        raise BoardError(Message("format-other-kind", text=quoted(kind)))


def size_of(width: str, height: str) -> tuple[int, int]:
    for side in (width, height):
        if not side.isdecimal() or len(side) > 30:
            raise BoardError(Message("format-not-a-size", text=quoted(side)))
    check_size(int(width), int(height))
    return int(width), int(height)


def clue_board(width: int, height: int, dots: Dots, fill: bool, lines: Sequence[int] | None = None) -> Board:
    """The board of puzz.link's clues, where "?" is one whose number is not known."""
    if unknown := dots.get("?"):
        raise BoardError(Message("format-unknown-dot", place=place(unknown[0])), unknown)
    check_pairs(dots, lines)
    order = sorted(dots, key=lambda label: (label.isdecimal(), natural(label)))
    return board_of(width, height, dots, {label: pair for pair, label in enumerate(order)}, fill=fill)


def _progress(rows: Sequence[Line], width: int, height: int) -> list[Link]:
    across = height if width > 1 else 0
    links = []
    for index, line in enumerate(rows[: across + height - 1]):
        row, down = (index, 0) if index < across else (index - across, 1)
        for column, value in enumerate(line.text.split()[: width - 1 + down]):
            if value == "1":
                links.append(((row, column), (row + down, column + 1 - down)))
    return links


def parse(lines: Sequence[Line]) -> Reading:
    """Read a file's lines that are not blank."""
    notes = [Message("format-variant")] if lines[0].text.startswith("v:") else []
    lines = lines[len(notes) + 1 :]
    if len(lines) < 4:
        raise BoardError(Message("format-pzprv3-no-grid"))
    kind = lines[0].text
    check_kind(kind)
    width, height = size_of(lines[2].text, lines[1].text)
    has_rule = lines[3].text in ("passallcell", "dontpassallcell", "allowempty")
    fill = lines[3].text == "passallcell" if has_rule else kind == "arukone"
    grid, rest = lines[3 + has_rule :][:height], lines[3 + has_rule + height :]
    if len(grid) < height:
        raise BoardError(Message("format-pzprv3-rows", height=height, count=len(grid)))
    rows = [["?" if cell == "-" else cell for cell in line.text.split()] for line in grid]
    for row, line in zip(rows, grid, strict=True):
        if len(row) != width:
            raise LineError(Message("format-pzprv3-row", line=line.number, count=len(row), width=width))
    board = clue_board(width, height, dots_of(rows, "."), fill, [line.number for line in grid])
    pipes, left = follow(board, _progress(rest, width, height))
    if left:
        notes.append(Message("format-pzprv3-left-out"))
    return Reading(board, tuple(notes), pipes, Answer(left))


def lines_of(text: str, number: int) -> list[Line]:
    """A slash may stand for any line end."""
    return [Line(number, part.strip()) for part in text.split("/", 4 * MAX_SIDE) if part.strip()]


def pieces(text: Text, first: str) -> Iterator[Piece]:
    start, lines, room = text.line, list[Line](), 200_000
    while (line := text.peek()) is not None:
        if line.lstrip().startswith(("pzprv3", "v:", "```")) and any("pzprv3" in x.text for x in lines[:2]):
            break
        if room > 0 and not line.lstrip().startswith("#"):
            lines += lines_of(line, text.line)
            room -= len(line)
        text.skip()
    yield Piece(partial(parse, lines), start)


def clues(board: Board) -> list[int]:
    """Each pair's number. Labels that are numbers already are kept."""
    labels = [board.label(pair) for pair in range(len(board.pairs))]
    if not board.fill and all(re.fullmatch("[1-9][0-9]{0,2}", label) for label in labels):
        return [int(label) for label in labels]
    return list(range(1, len(labels) + 1))


def write(board: Board, paths: Sequence[Path] = ()) -> str:
    """Arukone is the kind that must be filled, but its files have no clue beyond the letters."""
    arukone = board.fill and len(board.pairs) <= len(LETTERS)
    rows = [["."] * board.width for _ in range(board.height)]
    for clue, pair in zip(clues(board), board.pairs, strict=True):
        for row, column in pair:
            rows[row][column] = LETTERS[clue - 1] if arukone else str(clue)
    drawn = {ordered(a, b) for path in paths for a, b in pairwise(path)}
    for down, right in ((0, 1), (1, 0)):
        for row in range(board.height - down):
            links = (((row, column), (row + down, column + right)) for column in range(board.width - right))
            rows.append([str(int(link in drawn)) for link in links])
    head = ["pzprv3", "arukone" if arukone else "numlin", str(board.height), str(board.width)]
    return "\n".join([*head, *["passallcell"] * arukone, *(" ".join(row) + " " for row in rows)])
