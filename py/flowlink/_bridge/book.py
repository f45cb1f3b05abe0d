"""A book's pages as SVG, which the browser prints."""

from typing import Any

from flowlink._board.board import Board
from flowlink._formats.art import Style
from flowlink._formats.svg import drawing
from flowlink._make.book.design import FEWEST_PAGES, Design, Puzzle, graded
from flowlink._make.book.pages import Volume, laid_out
from flowlink._make.book.paper import paper_of
from flowlink._make.rating import UNFIT, RatedBoard, Unrated, proving
from flowlink._solve.task import Budget, Task, quietly
from flowlink._words import Message

__all__ = ["pages"]

_PROOF_SECONDS = 20

# The last book's proofs, so that another title or page does not repeat them.
_proven: dict[Board, Puzzle | Unrated] = {}


def _grading(board: Board) -> Task[Puzzle | Unrated]:
    found = yield from quietly(proving(board, Budget(_PROOF_SECONDS)))
    return (yield from graded(found)) if isinstance(found, RatedBoard) else found


def pages(
    boards: list[object],
    title: str,
    page: str,
    style: Style,
    perPage: int | None,
    author: str = "",
    copyright: str = "",
    staysThin: bool = False,
) -> Task[dict[str, Any]]:
    """The boards in the order given. Sizes are in points. If all are left out there are no pages.

    ``findings`` has each board's ``effort`` and ``grade``, or the ``reason`` that it is left out.
    """
    least = 0 if staysThin else FEWEST_PAGES
    design = Design(
        title,
        paper_of(page),
        style,
        perPage,
        author=author,
        copyright=copyright,
        order="given",
        min_pages=least,
    )
    wanted = list(map(Board.from_json, boards))
    for stale in _proven.keys() - set(wanted):
        del _proven[stale]
    puzzles, findings = [], list[dict[str, object]]()
    for index, board in enumerate(wanted):
        if not (found := _proven.get(board)):
            yield {"done": index, "total": len(wanted)}
            found = yield from _grading(board)
        if isinstance(found, Puzzle) or found in UNFIT:
            _proven[board] = found
        if isinstance(found, Puzzle):
            puzzles.append(found._replace(board=board))
            findings.append({"effort": found.effort, "grade": found.grade})
        else:
            findings.append({"reason": Message(f"rating-{found}")})
    volume = laid_out(puzzles, design) if puzzles else Volume([], [], [])
    sheets = []
    for number, art in enumerate(volume.pages, 1):
        sheets.append(drawing(art, design.say("book-page-title", page=number)))
        yield None
    size = {"width": design.paper.width, "height": design.paper.height}
    return {"title": design.title, "pages": sheets, **size, "findings": findings, "warnings": volume.warnings}
