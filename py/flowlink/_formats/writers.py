"""The formats that can be written, and what each can hold.

Nothing is dropped in silence. A shape that a format lacks is refused, since the result would be another
board. A fill rule, labels or colours that it lacks get a note.
"""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from flowlink._board.board import Board, BoardError, BoardLike, as_board, layout
from flowlink._board.graph import Link, Path, Solution, ordered
from flowlink._board.verify import as_solution, verify
from flowlink._formats import adc, dimacs, json_boards, penpa, puzzlink, pzprv3, share, svg, text_grid
from flowlink._formats.entry import entry_of
from flowlink._formats.split import split
from flowlink._solve.task import Budget, Task, finish, quietly
from flowlink._solve.verdict import solving
from flowlink._words import Message

_ANSWER_SECONDS = 10
_SHAPES = ("holes", "walls", "bridges", "warps", "polygons", "hex")


class Format(NamedTuple):
    write: Callable[..., str]
    holds_all: bool = False  # every shape, both fill rules, labels and colours
    holds_paths: bool = False
    shapes: tuple[str, ...] = ()  # the ones that it holds, short of all
    checks_answer: bool = False  # whether it holds a solution, to compare a solver's with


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
        again = _read_back(text := text_grid.write(board))
        if again and _by_dots(again, again.label) == _by_dots(board, board.label):
            return text
    return text_grid.write(replace(board, labels=()) if board.labels else board)


FORMATS = {
    "json": Format(json_boards.write, holds_all=True),
    "text": Format(_grid, shapes=("holes", "bridges")),
    "puzzlink": Format(puzzlink.write),
    "penpa": Format(penpa.write, holds_paths=True, shapes=("holes", "walls"), checks_answer=True),
    "pzprv3": Format(pzprv3.write, holds_paths=True),
    "adc": Format(adc.write),
    "svg": Format(svg.write, holds_all=True, holds_paths=True),
    "dimacs": Format(dimacs.write, holds_all=True, holds_paths=True),
    "share": Format(share.encode, holds_all=True),
}


def _losses(board: Board, text: str) -> list[str]:
    again = _read_back(text)
    assert again is not None
    lost = ["fill"] * (again.fill != board.fill)
    if board.labels and _by_dots(again, again.label) != _by_dots(board, board.label):
        lost.append("labels")
    if board.colours and _by_dots(again, again.colour) != _by_dots(board, board.colour):
        lost.append("colours")
    return lost


def _lacking(id: str, name: str, parts: list[str]) -> Message:
    return Message(
        id, format=Message(f"format-name-{name}"), parts=[Message(f"format-part-{part}") for part in parts]
    )


def _answer_check(board: Board, paths: Sequence[Path], seconds: float) -> Task[tuple[Sequence[Path], str]]:
    """The solution to check against, and the id of any note. A check rejects every other solution."""
    if paths and not verify(board, paths):
        return paths, ""
    verdict = yield from quietly(solving(board, budget=Budget(seconds)))
    if not verdict.paths or verdict.unique is False:
        return (), f"format-unchecked-{'ambiguous' if verdict.paths else verdict.status}"
    return verdict.paths, "" if verdict.unique else "format-checked-unproven"


def written(board: Board, name: str, paths: Sequence[Path] = (), seconds: float | None = None) -> Written:
    return finish(writing(board, name, paths, seconds))


def writing(
    board: Board, name: str, paths: Sequence[Path] = (), seconds: float | None = None
) -> Task[Written]:
    """A board in a format, without a final newline. Raises `BoardError` if the format lacks its shape."""
    if name not in FORMATS:
        raise ValueError(f"Unknown format {name!r}; choose from {', '.join(FORMATS)}.")
    write, holds_all, holds_paths, held, checks_answer = FORMATS[name]
    if not holds_all and (shapes := [key for key in _SHAPES if getattr(board, key) and key not in held]):
        raise BoardError(_lacking("format-cannot-hold", name, shapes))
    notes = []
    if checks_answer:
        paths, id = yield from _answer_check(board, paths, _ANSWER_SECONDS if seconds is None else seconds)
        notes = [Message(id)] if id else []
    text = write(board, paths) if holds_paths else write(board)
    lost = ([] if holds_all else _losses(board, text)) + ["paths"] * (bool(paths) and not holds_paths)
    notes += [_lacking("format-without", name, lost)] if lost else []
    return Written(text, tuple(map(str, notes)))


def _check_steps(board: Board, paths: Solution) -> None:
    """A pipe may be wrong, since it may be a player's, but it must be one that can be drawn."""
    for index, path in enumerate(paths):
        key = f"paths[{index}]"
        for row, column in path:
            if not (0 <= row < board.height and 0 <= column < board.width):
                raise BoardError(Message("format-path-outside", key=key, cell=str([row, column])))
        for a, b in pairwise(path):
            if not layout(board).side_touching(a, b) and ordered(a, b) not in board.warps:
                raise BoardError(
                    Message("format-path-jumps", key=key, one=str(list(a)), other=str(list(b))), (a, b)
                )


def _from_dots(board: Board, paths: Solution) -> Solution:
    """Each path from a dot, which gives it its colour."""
    dots = {dot for pair in board.pairs for dot in pair}
    for index, path in enumerate(paths):
        if path and dots.isdisjoint((path[0], path[-1])):
            raise BoardError(Message("format-path-loose", key=f"paths[{index}]"), (path[0], path[-1]))
    return tuple(path if path[0] in dots else path[::-1] for path in paths if path)


def write(
    board: BoardLike, format: str = "json", *, paths: Sequence[Sequence[Sequence[int]]] | None = ()
) -> str:
    """As ``json``, ``text``, ``puzzlink``, ``penpa``, ``pzprv3``, ``adc``, ``svg``, ``dimacs`` or ``share``.

    ``paths`` start on dots, and are drawn in ``svg`` and ``pzprv3``; in ``dimacs`` they are a solution to
    exclude. Raises `BoardError` if one cannot be drawn or the format cannot hold the board's shape, and
    warns of anything else that it leaves out.
    """
    board = as_board(board)
    if not isinstance(format, str):
        raise TypeError(f"format must be a name such as 'svg', not {format!r:.60}. Pass paths as paths=.")
    pipes = as_solution(() if paths is None else paths)
    if format in FORMATS and FORMATS[format].holds_paths:
        _check_steps(board, pipes)
    text, notes = written(board, format, _from_dots(board, pipes) if format == "svg" else pipes)
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return text
