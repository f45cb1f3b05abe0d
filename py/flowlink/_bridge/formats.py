"""Reading and writing boards for the site."""

from itertools import pairwise
from typing import Any

from flowlink._board.board import Board, BoardError
from flowlink._board.graph import ordered
from flowlink._board.verify import as_solution
from flowlink._formats.entry import Entry, entering
from flowlink._formats.split import split
from flowlink._solve.task import Need, Task
from flowlink._words import English, Message

__all__ = ["read", "write"]


def _drops_steps(entry: Entry) -> bool:
    """Whether the paths as they were written hold more than the pipes that were made of them."""
    try:
        written = as_solution(entry._answer.lines)
    except BoardError:
        return True
    kept = {ordered(*step) for pipe in entry.pipes for step in pairwise(pipe)}
    return any(ordered(*step) not in kept for path in written for step in pairwise(path))


def _opened(entry: Entry) -> dict[str, Any]:
    notes = entry.notes
    # Only the site has the pipes alone. The command line judges a JSON board's paths as they were written.
    if entry._answer.repeats_pipes and _drops_steps(entry):
        notes = (*notes, English(Message("format-pzprv3-left-out")))
    return {"board": entry.board and entry.board.to_json(), "pipes": entry.pipes, "notes": notes}


def _shown(entry: Entry, line: int | None) -> dict[str, Any]:
    """A guess has no ``board``: to any page that does not ask about it, it is an error with its remedy."""
    shown = {"id": entry.id, "error": entry.error, "cells": entry.cells} | _opened(entry)
    if not entry._readings:
        return shown
    readings = [_opened(Entry(entry.id, one.board)) for one in entry._readings]
    if entry.board:
        readings[0] = _opened(entry)
        shown |= _opened(Entry(entry.id)) | {"error": entry.notes[0]}
    return shown | {"guess": {"readings": readings, "isChosen": entry.board is not None, "line": line}}


def read(
    text: str = "", data: bytes | None = None, start: int = 0, count: int = 1, total: bool = False
) -> Task[dict[str, Any]]:
    """One page of an input's ``entries``, and whether there are ``more``.

    With ``total`` it reads to the end and gives their number too. Its progress report is the page.
    """
    if data is not None:
        yield Need("webencodings")
    entries, seen = [], 0
    for seen, piece in enumerate(split(text if data is None else bytes(data)), 1):
        if start < seen <= start + count:
            entries.append(_shown((yield from entering(piece, f"#{seen}")), piece.line))
            yield None
        elif seen == start + count + 1:
            if not total:
                break
            yield {"entries": entries, "more": True}
        elif seen % 64 == 0:
            yield None
    return {"entries": entries, "more": seen > start + count} | ({"total": seen} if total else {})


def write(board: object, format: str, paths: list[Any] | None = None) -> Task[dict[str, Any]]:
    """The ``text`` of a board in a format, with ``notes`` on what it leaves out."""
    from flowlink._formats.writers import writing

    return (yield from writing(Board.from_json(board), format, as_solution(paths or ())))._asdict()
