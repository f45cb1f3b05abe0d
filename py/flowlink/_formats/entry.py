"""What reading gives: cheap pieces first, which any process can then turn into entries."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple, NoReturn, TypeAlias

from flowlink._board.board import Board, BoardError
from flowlink._board.graph import Cell, Path
from flowlink._formats.text import Line
from flowlink._solve.task import Task, finish
from flowlink._words import English, Message, message_of

FORMS = Message("format-how")

Squares: TypeAlias = Callable[[Board], list[list[str]]]  # a grid's rows, read as an answer to this puzzle


class Answer(NamedTuple):
    """What came with a board, right or wrong, beyond the pipes that can be played on. `verify` judges it."""

    lines: Any = ()  # paths as they were written, not yet known to be well formed
    is_painted: bool = False  # or else only each square's colour was given
    is_legible: bool = True
    repeats_pipes: bool = False  # `lines` are all that was written, the playable pipes included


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
    _squares: Squares | None = field(default=None, repr=False, compare=False)
    _paths: Any = field(default=None, repr=False, compare=False)
    # If the board is a guess, or none could be chosen: every reading, with the chosen one first.
    _readings: tuple["Reading", ...] = field(default=(), repr=False, compare=False)

    @property
    def _drawn(self) -> Any:
        """The pipes, or the paths as they were written where those say more."""
        lines = self._answer.lines
        return lines if self._answer.repeats_pipes else self.pipes or lines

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
    assumed: tuple[str, ...] = ()  # what makes it a guess, in the words of a heading line
    fill_offer: Message | None = None  # a note for those who have not chosen the rule
    is_by_custom: bool = False  # its holes are holes only because most people mark them so


def settling_line(reading: Reading) -> str:
    """The heading line under which a guess is known."""
    return f'"# read as: {", ".join(reading.assumed)}"'


class Doubt(BoardError):
    """The board has to be guessed. `unmet` tells of parts of the input that no reading uses."""

    def __init__(self, readings: list[Reading], unmet: list[Message], is_stopped: bool = False) -> None:
        super().__init__(Message("typed-stopped", heading=settling_line(readings[0])))
        self.readings, self.unmet, self.is_stopped = readings, unmet, is_stopped


class Piece(NamedTuple):
    """One board's part of an input, not yet parsed. It pickles."""

    parse: Callable[[], Reading]
    line: int | None = None  # where it starts, if that helps to find it
    id: str | None = None
    squares: Squares | None = None
    paths: Any = None  # that came with no board of ours, and answer a puzzle that is given


class Unread(Piece):
    """Input in a form that we do not read. One message does for a run of these."""


def _refuse(message: Message | str) -> NoReturn:
    raise BoardError(message)


def refusal(message: Message | str, line: int | None = None, id: str | None = None) -> Piece:
    """A piece that is known not to be a board."""
    return Piece(partial(_refuse, message), line, id)


def unread(kind: str, line: Line, id: str | None = None) -> Piece:
    """`kind` is what it seems to be."""
    said = Message("typed-unread", line=line.number, text=quoted(line.text), kind=kind, how=FORMS)
    return Unread(partial(_refuse, said), None, id)


def quoted(text: str) -> str:
    """Users' text inside a message."""
    return f'"{text}"' if len(text) <= 40 else f'"{text[:37]}..."'


def _ruled(reading: Reading, fill: bool | None) -> Reading:
    if fill is None and reading.fill_offer:
        return reading._replace(notes=(*reading.notes, reading.fill_offer))
    if fill is None or fill == reading.board.fill:
        return reading
    return reading._replace(board=replace(reading.board, fill=fill))


def _entry(name: str, piece: Piece, reading: Reading, rivals: tuple[Reading, ...] = ()) -> Entry:
    board, notes, pipes, answer, *_ = reading
    said = tuple(map(English, notes))
    return Entry(name, board, None, (), said, pipes, answer, piece.squares, piece.paths, rivals)


def _on_line(piece: Piece, said: Message) -> English:
    return English(said if piece.line is None else Message("format-on-line", line=piece.line, problem=said))


def _guessing(name: str, piece: Piece, doubt: Doubt, fill: bool | None) -> Task[Entry]:
    from flowlink._formats.typed.guess import choosing, distinct

    readings = distinct([_ruled(reading, fill) for reading in doubt.readings])
    chosen, why = yield from choosing(readings, doubt.unmet, doubt.is_stopped)
    if not chosen:
        error = English(why) if doubt.unmet else _on_line(piece, why)
        return Entry(name, error=error, _squares=piece.squares, _paths=piece.paths, _readings=tuple(readings))
    others = (reading for reading in readings if reading is not chosen)
    return _entry(name, piece, chosen._replace(notes=(why, *chosen.notes)), (chosen, *others))


def _by_custom(name: str, piece: Piece, reading: Reading) -> Task[Entry]:
    from flowlink._formats.typed.guess import against_custom

    if not (rival := (yield from against_custom(reading.board))):
        return _entry(name, piece, reading)
    readings = (Reading(rival), reading._replace(assumed=("grid",)))
    why = Message("typed-against-custom", heading=settling_line(readings[1]))
    return Entry(name, error=_on_line(piece, why), _squares=piece.squares, _readings=readings)


def entering(piece: Piece, name: str, fill: bool | None = None) -> Task[Entry]:
    """`entry_of` as a task, since a guess takes a search."""
    name = name if piece.id is None else piece.id
    try:
        reading = _ruled(piece.parse(), fill)
        if reading.is_by_custom:
            return (yield from _by_custom(name, piece, reading))
        return _entry(name, piece, reading)
    except Doubt as doubt:
        return (yield from _guessing(name, piece, doubt, fill))
    except BoardError as error:
        said = (
            English(message_of(error)) if isinstance(error, LineError) else _on_line(piece, message_of(error))
        )
        return Entry(name, error=said, cells=error.cells, _squares=piece.squares, _paths=piece.paths)


def entry_of(piece: Piece, name: str, fill: bool | None = None) -> Entry:
    """Parse a piece. `name` serves if it has no id, and `fill` overrides its format's rule."""
    return finish(entering(piece, name, fill))
