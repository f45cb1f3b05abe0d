"""A book's pages as SVG, which the browser prints."""

from dataclasses import replace
from typing import Any

from flowlink._board.board import Board
from flowlink._formats.art import Style
from flowlink._formats.svg import drawing
from flowlink._make.book.pages import Design, cramped, laid_out
from flowlink._make.book.paper import paper_of
from flowlink._make.rating import UNFIT, RatedBoard, Unrated, proving
from flowlink._solve.task import Budget, Task, quietly
from flowlink._words import Message

__all__ = ["pages"]

_PROOF_SECONDS = 20

# The last book's proofs, so that another title or page does not repeat them.
_proven: dict[Board, RatedBoard | Unrated] = {}


def pages(
    boards: list[object], title: str, page: str, style: Style, perPage: int | None
) -> Task[dict[str, Any]]:
    """Sizes are in points. ``unfit`` lists the boards left out; if that is all of them there are no pages."""
    design = Design(title, paper_of(page), style, perPage)
    wanted = list(map(Board.from_json, boards))
    for stale in _proven.keys() - set(wanted):
        del _proven[stale]
    puzzles, unfit = [], []
    for index, board in enumerate(wanted):
        if not (found := _proven.get(board)):
            yield {"done": index, "total": len(wanted)}
            found = yield from quietly(proving(board, Budget(_PROOF_SECONDS)))
        if isinstance(found, RatedBoard) or found in UNFIT:
            _proven[board] = found
        if isinstance(found, RatedBoard):
            puzzles.append(replace(found, board=board))
        else:
            unfit.append({"index": index, "reason": str(Message(f"rating-{found}"))})
    volume = laid_out(puzzles, design) if puzzles else None
    sheets = []
    for number, art in enumerate(volume.pages if volume else (), 1):
        sheets.append(drawing(art, design.say("book-page-title", page=number)))
        yield None
    size = {"width": design.paper.width, "height": design.paper.height}
    warning = cramped(volume) if volume else None
    return {"pages": sheets, **size, "unfit": unfit, "warning": warning and str(warning)}
