"""The game's level packs: one level a line, given by its solution."""

import re
from collections.abc import Iterator
from functools import partial

from flowlink._board.board import Board, BoardError, check_size
from flowlink._board.graph import Cell, Link, ordered
from flowlink._board.verify import verify
from flowlink._formats.entry import Answer, Piece, Reading, quoted
from flowlink._formats.text import Text
from flowlink._words import Message

_SIZE = re.compile(r"([XW]_)?(\d{1,9})(?::(\d{1,9}))?(?:\+.*)?")


def _cell(text: str, width: int, height: int, part: Message) -> Cell:
    text = text.strip()
    if not (text.isdecimal() and len(text) < 9 and int(text) < width * height):
        raise BoardError(Message("format-pack-square", part=part, text=quoted(text), last=width * height - 1))
    return divmod(int(text), width)


def _seams(width: int, height: int) -> set[Link]:
    """The links that make a board a torus."""
    across = {((row, 0), (row, width - 1)) for row in range(height) if width > 2}
    return across | {((0, column), (height - 1, column)) for column in range(width) if height > 2}


def _parse(line: str) -> Reading:
    head, *routes = line.strip().rstrip(";,").split(";")
    size, _, _, count, bridge_list, hole_list, wall_list = [*head.split(","), "", "", ""][:7]
    found = _SIZE.fullmatch(size)
    assert found
    kind, width, height = found[1], int(found[2]), int(found[3] or found[2])
    check_size(width, height)
    if count.strip() != str(len(routes)):
        raise BoardError(Message("format-pack-count", promised=count[:20], count=len(routes)))

    def cells(text: str, between: str, part: Message) -> list[Cell]:
        items = text.split(between) if text.strip() else []
        return [_cell(item.partition("_")[0], width, height, part) for item in items]

    paths = tuple(
        tuple(cells(route.strip() or ",", ",", Message("format-pack-pipe", number=i)))
        for i, route in enumerate(routes, 1)
    )
    holes = cells(hole_list, ":", Message("format-pack-holes"))
    bridges = cells(bridge_list, ":", Message("format-pack-bridges"))
    sides = [cells(wall, "|", Message("format-pack-walls")) for wall in wall_list.split(":") if wall.strip()]
    if any(len(side) != 2 for side in sides):
        raise BoardError(Message("format-pack-wall"))
    walls = {ordered(*side) for side in sides}
    seams = _seams(width, height) if kind == "W_" else set()
    board = Board(
        width,
        height,
        tuple((path[0], path[-1]) for path in paths),
        holes=tuple(holes),
        bridges=tuple(bridges),
        walls=tuple(walls - seams),
        warps=tuple(seam for seam in seams - walls if not set(seam).intersection(holes)),
        hex="even-q" if kind == "X_" else None,
    )
    if faults := verify(board, paths):
        note = Message("format-pack-wrong", problem=faults[0].said)
        return Reading(board, (note,), answer=Answer(paths))
    return Reading(board, pipes=paths)


def pieces(text: Text, line: str) -> Iterator[Piece]:
    yield Piece(partial(_parse, line), text.line, f"level {line.split(',')[2].strip()}")
    text.skip()
