"""What reading gives: cheap pieces first, which any process can then turn into entries."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple, NoReturn

from flowlink._board.board import Board, BoardError
from flowlink._board.graph import Cell, Link, Path
from flowlink._words import English, Message, message_of

FORMS = Message("format-how")


class Answer(NamedTuple):
    """What came with a board, right or wrong, beyond the pipes that can be played on. `verify` judges it."""

    lines: Any = ()  # paths as they were written, not yet known to be well formed
    colouring: tuple[Link, ...] = ()  # or, if only each square's colour was given, the links within a colour
    is_legible: bool = True


@dataclass(frozen=True)
class Entry:
    """One board of an input, or the reason why that part of the input is not a board."""

    id: str  # the board's own, or else its place in the input
    board: Board | None = None
    error: str | None = None  # set exactly when `board` is not
    cells: tuple[Cell, ...] = ()  # the ones that the error is about
    notes: tuple[str, ...] = ()  # what was assumed, or could not be kept
    pipes: tuple[Path, ...] = ()  # progress or a solution that came with the board; each starts on a dot
    _answer: Answer = field(default=Answer(), repr=False, compare=False)

    def _repr_svg_(self) -> str | None:
        from flowlink._formats import svg

        return svg.write(self.board, self.pipes) if self.board else None


class LineError(BoardError):
    """An error whose message names its line. Any other is given the line on which its board starts."""


class Reading(NamedTuple):
    board: Board
    notes: tuple[Message | str, ...] = ()
    pipes: tuple[Path, ...] = ()
    answer: Answer = Answer()


class Piece(NamedTuple):
    """One board's part of an input, not yet parsed. It pickles."""

    parse: Callable[[], Reading]
    line: int | None = None  # where it starts, if that helps to find it
    id: str | None = None


def _refuse(message: Message | str) -> NoReturn:
    raise BoardError(message)


def refusal(message: Message | str, line: int | None = None, id: str | None = None) -> Piece:
    """A piece that is known not to be a board."""
    return Piece(partial(_refuse, message), line, id)


def quoted(text: str) -> str:
    """Users' text inside a message."""
    return f'"{text}"' if len(text) <= 40 else f'"{text[:37]}..."'


def entry_of(piece: Piece, name: str, fill: bool | None = None) -> Entry:
    """Parse a piece. `name` serves if it has no id, and `fill` overrides its format's rule."""
    name = name if piece.id is None else piece.id
    try:
        board, notes, pipes, answer = piece.parse()
    except BoardError as error:
        said = message_of(error)
        if piece.line is not None and not isinstance(error, LineError):
            said = Message("format-on-line", line=piece.line, problem=said)
        return Entry(name, error=English(said), cells=error.cells)
    if fill is not None and fill != board.fill:
        board = replace(board, fill=fill)
    return Entry(name, board, notes=tuple(map(English, notes)), pipes=pipes, _answer=answer)
