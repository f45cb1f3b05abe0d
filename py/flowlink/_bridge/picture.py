"""Boards from pictures, with the solver as a check."""

from typing import Any

from flowlink._board.board import Board, BoardError, check_size
from flowlink._picture import read as reader
from flowlink._picture.causes import Unreadable
from flowlink._picture.choose import Count
from flowlink._picture.pixels import Picture
from flowlink._picture.reading import Reading
from flowlink._solve.engines import EngineError
from flowlink._solve.proofs import proven
from flowlink._solve.task import Budget, Task, finish

__all__ = ["read"]

_STEPS = 40_000_000
_SECONDS = 4.0  # for an engine whose steps are slow


def count_solutions(board: Board) -> Task[Count]:
    """The check that tells a true reading from a false one."""
    try:
        verdict = yield from proven(board, Budget(_SECONDS, _STEPS))
    except EngineError:
        return "unknown"
    if verdict.status == "impossible":
        return "none"
    return "unknown" if verdict.unique is None else "one" if verdict.unique else "several"


def read(width: int, height: int, data: bytes, grid: dict[str, Any] | None = None) -> Task[dict[str, Any]]:
    """The reading of RGBA pixels, or ``{"cause", "message"}``.

    ``grid`` holds the ``corners``, ``columns`` and ``rows`` that the user marked.
    """
    picture = Picture(width, height, bytes(data))
    try:
        if grid is None:
            reading = yield from reader.read(picture, count_solutions)
        else:
            check_size(grid["columns"], grid["rows"])
            reading = yield from reader.read_within(picture, **grid, check=count_solutions)
    except Unreadable as refusal:
        return {"cause": refusal.cause, "message": str(refusal)}
    return vars(reading) | {"board": reading.board.to_json()}


def read_file(data: bytes) -> Reading:
    """The reading of a picture file, under CPython.

    Raises `BoardError` unless it is a whole board that may have a solution: nobody reviews this reading, and
    a misreading must not become the verdict "impossible".
    """
    from flowlink._picture.decode import decode

    reading = finish(reader.read(decode(data), count_solutions))
    if reading.lone or reading.count == "none":
        raise BoardError(" ".join(reading.notes), [dot.cell for dot in reading.lone])
    return reading
