"""The formats that can be written, and what each can hold.

Nothing is dropped in silence. A shape that a format lacks is refused, since the result would be another
board. A fill rule, labels or colours that it lacks get a note.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from flowlink._board.board import Board, BoardError
from flowlink._board.graph import Link, Path, ordered
from flowlink._formats import adc, dimacs, grid, json_boards, puzzlink, pzprv3, share, svg
from flowlink._formats.dots import listed
from flowlink._formats.entry import entry_of
from flowlink._formats.split import split


class Format(NamedTuple):
    title: str
    write: Callable[..., str]
    holds_all: bool = False  # every shape, both fill rules, labels and colours
    holds_paths: bool = False
    shapes: tuple[str, ...] = ()  # the ones that it holds, short of all


class Written(NamedTuple):
    text: str
    notes: tuple[str, ...] = ()


def _read_back(text: str) -> Board | None:
    return entry_of(next(split(text)), "").board


def _by_dots(board: Board, name: Callable[[int], str]) -> dict[Link, str]:
    return {ordered(*dots): name(pair) for pair, dots in enumerate(board.pairs)}


def _grid(board: Board) -> str:
    """With the board's own labels if they read back as the same pairs."""
    if board.labels and all(label.isalnum() for label in board.labels):
        again = _read_back(text := grid.write(board))
        if again and _by_dots(again, again.label) == _by_dots(board, board.label):
            return text
    return grid.write(replace(board, labels=()) if board.labels else board)


FORMATS = {
    "json": Format("JSON", json_boards.write, holds_all=True),
    "text": Format("A text grid", _grid, shapes=("holes", "bridges")),
    "puzzlink": Format("A puzz.link address", puzzlink.write),
    "pzprv3": Format("A pzprv3 file", pzprv3.write, holds_paths=True),
    "adc": Format("An ADC file", adc.write),
    "svg": Format("SVG", svg.write, holds_all=True, holds_paths=True),
    "dimacs": Format("A DIMACS formula", dimacs.write, holds_all=True, holds_paths=True),
    "share": Format("A share code", share.encode, holds_all=True),
}


def _losses(board: Board, text: str) -> list[str]:
    again = _read_back(text)
    assert again is not None
    lost = ["the rule that every square is filled"] * (again.fill != board.fill)
    if board.labels and _by_dots(again, again.label) != _by_dots(board, board.label):
        lost.append("its labels")
    if board.colours and _by_dots(again, again.colour) != _by_dots(board, board.colour):
        lost.append("its colours")
    return lost


def written(board: Board, name: str, paths: Sequence[Path] = ()) -> Written:
    """A board in a format, without a final newline. Raises `BoardError` if the format lacks its shape."""
    if name not in FORMATS:
        raise ValueError(f"Unknown format {name!r}; choose from {', '.join(FORMATS)}.")
    title, write, holds_all, holds_paths, held = FORMATS[name]
    shapes = [key for key in ("holes", "walls", "bridges", "warps", "polygons") if getattr(board, key)]
    if not holds_all and (shapes := [key for key in shapes if key not in held] + ["hexes"] * bool(board.hex)):
        raise BoardError(f"{title} cannot hold {listed(shapes)}. JSON and share links hold every board.")
    text = write(board, paths) if holds_paths else write(board)
    lost = ([] if holds_all else _losses(board, text)) + ["the solution"] * (bool(paths) and not holds_paths)
    return Written(text, (f"{title} holds this board without {listed(lost)}.",) if lost else ())
