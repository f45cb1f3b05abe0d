"""INPUTs as one stream of boards, and a command's work on each."""

import os
import stat
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import BinaryIO, TypeAlias

from flowlink._board.board import Board, BoardError, NoDotsError
from flowlink._board.graph import Shape
from flowlink._cli.output import BAD_INPUT, Report, emit, in_language, json_line
from flowlink._cli.pool import ordered_map
from flowlink._formats.entry import Entry, Piece, entry_of, refusal
from flowlink._formats.split import looks_like_input, split
from flowlink._formats.text import check_length
from flowlink._read import byte_pieces
from flowlink._words import English, message_of

Work: TypeAlias = Callable[[Board, Entry, Namespace], Report]

_LARGEST_TO_COUNT = 10_000_000  # bytes; counting more would hold up the work that the bar is to show


def _stream_pieces(stream: BinaryIO) -> Iterator[Piece]:
    if stream.seekable() and stat.S_ISREG((status := os.fstat(stream.fileno())).st_mode):
        check_length(status.st_size)
    return byte_pieces(stream)


def _pieces(source: str) -> Iterator[Piece]:
    try:
        if source == "-" and sys.stdin is None:
            yield refusal("Standard input is closed.")
        elif source == "-":
            yield from _stream_pieces(sys.stdin.buffer)
        elif not os.path.exists(source) and looks_like_input(source):  # noqa: PTH110 (Path fails on a long link)
            yield from split(source)
        else:
            with Path(source).open("rb") as stream:
                yield from _stream_pieces(stream)
    except OSError as error:
        yield refusal(f"The file cannot be read: {(error.strerror or str(error)).lower()}.")
    except BoardError as error:
        yield refusal(message_of(error))


def _named_pieces(sources: Sequence[str]) -> Iterator[tuple[str, Piece]]:
    for source in sources:
        name = "stdin" if source == "-" else source
        for number, piece in enumerate(_pieces(source), 1):
            yield (name if number == 1 else f"{name}#{number}"), piece


def entries(args: Namespace) -> Iterator[Entry]:
    """The boards of the INPUTs, for a command that needs them all together."""
    return (entry_of(piece, name, args.fill) for name, piece in _named_pieces(args.inputs))


def pack_of(args: Namespace) -> tuple[str, list[Entry]]:
    """The title of the first titled pack among the INPUTs, if any, and all their boards."""
    from flowlink._formats.links import Packed

    named = list(_named_pieces(args.inputs))
    titles = (piece.parse.title for _, piece in named if isinstance(piece.parse, Packed))
    return next(filter(None, titles), ""), [entry_of(piece, name, args.fill) for name, piece in named]


def drafts(source: str) -> Iterator[tuple[Entry, Shape | None]]:
    """The entries of an INPUT, each with its shape if all that it lacks is dots."""
    for name, piece in _named_pieces([source]):
        entry, shape = entry_of(piece, name), None
        if entry.board is None:
            try:
                piece.parse()
            except BoardError as error:
                shape = error.shape if isinstance(error, NoDotsError) else None
        yield entry, shape


def only_board(source: str, fill: bool | None) -> Board:
    """The board of an INPUT that must hold exactly one. Raises `BoardError` otherwise."""
    first, *others = islice(_pieces(source), 2)
    entry = entry_of(first, source, fill)
    if others or entry.board is None:
        raise BoardError(f"{source}: {entry.error or 'This holds several boards, and one is wanted.'}")
    return entry.board


def _count(sources: Sequence[str]) -> int | None:
    countable = all(os.path.isfile(source) for source in sources)  # noqa: PTH113
    if countable and sum(Path(source).stat().st_size for source in sources) <= _LARGEST_TO_COUNT:
        return sum(1 for _ in _named_pieces(sources))
    return None


def remarks(entry: Entry, args: Namespace) -> tuple[str, ...]:
    """An entry's error or notes, as warnings."""
    said = (entry.error,) if entry.error else entry.notes
    return tuple(f"{entry.id}: {in_language(text, args.lang)}" for text in said)


def _report(
    work: Work, blank: Mapping[str, object], puzzle: Board | None, args: Namespace, named: tuple[str, Piece]
) -> Report:
    entry = entry_of(named[1], named[0], args.fill)
    if puzzle and (entry._paths or (entry._squares and not entry.board)):
        entry = Entry(entry.id, puzzle, _squares=entry._squares, _paths=entry._paths)
    if entry.board:
        try:
            report = work(entry.board, entry, args)
            return report._replace(warnings=remarks(entry, args) + report.warnings) if entry.notes else report
        except BoardError as error:
            entry = Entry(entry.id, error=English(message_of(error)))
    if args.json:
        message = in_language(entry.error or "", args.lang)
        return Report(
            json_line({"id": entry.id, **blank, "status": "invalid", "message": message}), BAD_INPUT
        )
    return Report("", BAD_INPUT, remarks(entry, args))


def run_batch(
    args: Namespace,
    work: Work,
    blank: Mapping[str, object] = {},
    between: str = "",
    with_bar: bool = True,
    puzzle: Board | None = None,
) -> int:
    """Print ``work(board, entry, args)`` for each board of the INPUTs, in order, and return the exit status.

    Boards are parsed in the workers. `blank` has the command's JSON keys, for input that is not a board.
    Given a `puzzle`, a grid or paths are an answer to it, whatever board they would be by themselves.
    """
    task = partial(_report, work, blank, puzzle, args)
    with closing(ordered_map(task, _named_pieces(args.inputs), args.jobs)) as reports:
        return emit(reports, partial(_count, args.inputs) if with_bar else 0, between)
