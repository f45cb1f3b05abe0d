"""Boards from pictures."""

from typing import Any

from flowlink._board.board import check_size
from flowlink._picture import read as reader
from flowlink._picture.causes import Unreadable
from flowlink._picture.pixels import Picture
from flowlink._picture.squares import read_within
from flowlink._solve.task import Task
from flowlink._words import message_of

__all__ = ["read"]


def read(width: int, height: int, data: bytes, grid: dict[str, Any] | None = None) -> Task[dict[str, Any]]:
    """The reading of RGBA pixels, or ``{"cause", "message"}``.

    ``grid`` holds the ``corners``, ``columns`` and ``rows`` that the user marked.
    """
    picture = Picture(width, height, bytes(data))
    try:
        if grid is None:
            reading = yield from reader.read(picture)
        else:
            check_size(grid["columns"], grid["rows"])
            reading = yield from read_within(picture, **grid)
    except Unreadable as refusal:
        return {"cause": refusal.cause, "message": message_of(refusal)}
    return vars(reading) | {"board": reading.board.to_json()}
