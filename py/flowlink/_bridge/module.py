"""For flowlink.mjs, whose callers get the JSON of the command line, in English."""

from itertools import islice
from typing import Any

from flowlink._board.board import Board, BoardError
from flowlink._coach.hints import HINT_SECONDS, Until, hinting
from flowlink._coach.proof import PROOF_SHARE
from flowlink._formats.entry import entering
from flowlink._formats.json_boards import piece_of
from flowlink._formats.split import split
from flowlink._make.generate import fresh_seed, generating, why_missed
from flowlink._make.generate.order import Order
from flowlink._solve.task import Budget, Task
from flowlink._words import Message, plain

__all__ = ["generate", "hint", "read"]


def read(board: object = None, text: str | None = None) -> Task[dict[str, Any]]:
    """A board in its normal form: the one given, or the only one of a text, with its ``notes``."""
    first, *more = [piece_of(board, None)] if text is None else islice(split(text), 2)
    entry = yield from entering(first, "#1")
    if entry.board is None:
        raise BoardError(plain(entry.error or ""), entry.cells)
    if more:
        raise BoardError(Message("format-several"))
    return entry.board.to_json() | {"notes": " ".join(entry.notes)}


def generate(seed: int | str | None = None, **wanted: Any) -> Task[dict[str, Any]]:
    order = Order(**wanted)
    rated = yield from generating(order, fresh_seed() if seed is None else seed)
    if rated is None or why_missed(order, rated):
        raise BoardError(why_missed(order, rated) or "")
    return rated.to_json()


def hint(
    board: object,
    pipes: object = (),
    marks: object = (),
    pair: object = None,
    until: Until = "idea",
    timeout: float | None = HINT_SECONDS,
) -> Task[dict[str, Any]]:
    whole = Budget(timeout)
    task = hinting(
        Board.from_json(board), pipes, whole.part(PROOF_SHARE), whole, marks=marks, pair=pair, until=until
    )
    return (yield from task).to_json()
