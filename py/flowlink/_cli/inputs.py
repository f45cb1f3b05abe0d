"""INPUTs as one stream of boards, and a command's work on each."""

import os
import stat
import sys
from argparse import Namespace
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import BinaryIO, TypeAlias

from flowlink._board.board import Board, BoardError, NoDotsError
from flowlink._board.graph import Shape
from flowlink._cli.output import BAD_INPUT, Report, emit, json_line
from flowlink._cli.pool import ordered_map
from flowlink._formats.entry import Entry, Piece, entry_of, refusal
from flowlink._formats.split import looks_like_input, split
from flowlink._formats.text import check_length
from flowlink._read import byte_pieces

Work: TypeAlias = Callable[[Board, Entry, Namespace], Report]
Refuse: TypeAlias = Callable[[Entry, Namespace], Report]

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
        yield refusal(str(error))


def _named_pieces(sources: Sequence[str]) -> Iterator[tuple[str, Piece]]:
    for source in sources:
        name = "stdin" if source == "-" else source
        for number, piece in enumerate(_pieces(source), 1):
            yield (name if number == 1 else f"{name}#{number}"), piece


def entries(args: Namespace) -> Iterator[Entry]:
    """The boards of the INPUTs, for a command that needs them all together."""
    return (entry_of(piece, name, args.fill) for name, piece in _named_pieces(args.inputs))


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


def invalid(entry: Entry, args: Namespace) -> Report:
    """The usual report on input that is not a board."""
    if getattr(args, "json", False):
        return Report(json_line({"id": entry.id, "status": "invalid", "message": entry.error}), BAD_INPUT)
    return Report("", BAD_INPUT, (f"{entry.id}: {entry.error}",))


def _report(work: Work, refuse: Refuse, args: Namespace, named: tuple[str, Piece]) -> Report:
    entry = entry_of(named[1], named[0], args.fill)
    if entry.board is None:
        return refuse(entry, args)
    try:
        report = work(entry.board, entry, args)
    except BoardError as error:
        return refuse(Entry(entry.id, error=str(error), cells=error.cells), args)
    if entry.notes:
        return report._replace(warnings=(*(f"{entry.id}: {note}" for note in entry.notes), *report.warnings))
    return report


def reports(
    args: Namespace, work: Work, refuse: Refuse = invalid
) -> "closing[Generator[Report, None, None]]":
    """``work(board, entry, args)`` for each board of the INPUTs, in order. Boards are parsed in the workers.

    `refuse` reports on an entry that is not a board, or for which `work` raised `BoardError`.
    """
    task = partial(_report, work, refuse, args)
    return closing(ordered_map(task, _named_pieces(args.inputs), getattr(args, "jobs", 1)))


def run_batch(
    args: Namespace, work: Work, refuse: Refuse = invalid, between: str = "", with_bar: bool = True
) -> int:
    """Print the `reports`, and return the exit status."""
    with reports(args, work, refuse) as results:
        return emit(results, partial(_count, args.inputs) if with_bar else 0, between)
