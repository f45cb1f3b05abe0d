"""The game's level packs: one level a line, given by its solution."""

import re
from collections.abc import Iterator
from functools import partial

from flowlink._board.board import Board, BoardError, check_size
from flowlink._board.graph import Cell, Link, ordered
from flowlink._board.verify import verify
from flowlink._formats.entry import Answer, Piece, Reading, quoted
from flowlink._formats.text import Text

_SIZE = re.compile(r"([XW]_)?(\d{1,9})(?::(\d{1,9}))?(?:\+.*)?")


def _cell(text: str, width: int, height: int, what: str) -> Cell:
    text = text.strip()
    if not (text.isdecimal() and len(text) < 9 and int(text) < width * height):
        raise BoardError(f"{what} has {quoted(text)} where a square from 0 to {width * height - 1} belongs.")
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
        raise BoardError(f"The level should have {count[:20]} pipes, but lists {len(routes)}.")

    def cells(text: str, between: str, what: str) -> list[Cell]:
        return [
            _cell(item.partition("_")[0], width, height, what) for item in text.split(between) if text.strip()
        ]

    paths = tuple(tuple(cells(route.strip() or ",", ",", f"Pipe {i}")) for i, route in enumerate(routes, 1))
    holes, bridges = (
        cells(hole_list, ":", "The list of holes"),
        cells(bridge_list, ":", "The list of bridges"),
    )
    sides = [cells(wall, "|", "The list of walls") for wall in wall_list.split(":") if wall.strip()]
    if any(len(side) != 2 for side in sides):
        raise BoardError('A wall must be two squares with "|" between them.')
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
        note = f"The solution on this line is wrong, so it may be damaged. {faults[0].message}"
        return Reading(board, (note,), answer=Answer(paths))
    return Reading(board, pipes=paths)


def pieces(text: Text, line: str) -> Iterator[Piece]:
    yield Piece(partial(_parse, line), text.line, f"level {line.split(',')[2].strip()}")
    text.skip()
