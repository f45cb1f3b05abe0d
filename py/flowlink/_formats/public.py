"""Reading and writing, as the package offers them."""

import warnings
from collections.abc import Iterator, Sequence

from flowlink._board import Board
from flowlink._formats.entry import Entry, entry_of
from flowlink._formats.split import split
from flowlink._formats.text import Source
from flowlink._verify import as_solution


def read(source: Source, *, fill: bool | None = None) -> Iterator[Entry]:
    """The boards in a text, in bytes or in a binary file, whatever the format, read as they are asked for.

    There is at least one entry. Bad input gives an entry with an ``error``, and reading goes on after it.
    ``fill`` overrides the format's own rule.
    """
    return (entry_of(piece, f"#{number}", fill) for number, piece in enumerate(split(source), 1))


def write(board: Board, format: str = "json", *, paths: Sequence[Sequence[Sequence[int]]] = ()) -> str:
    """A board as ``json``, ``text``, ``puzzlink``, ``pzprv3``, ``adc``, ``svg`` or a ``share`` code.

    ``paths`` start on dots, and are drawn in ``svg`` and ``pzprv3``. Raises `BoardError` if the format cannot
    hold the board's shape, and warns of anything else that it leaves out.
    """
    from flowlink._formats.writers import written

    text, notes = written(board, format, as_solution(paths))
    for note in notes:
        warnings.warn(note, stacklevel=2)
    return text
