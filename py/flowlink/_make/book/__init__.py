"""A book of puzzles, graded, with their solutions at the back.

`design` is what was asked for. `paper` and `grid` say where things go; `front` is the first pages and `pages`
the whole, as art fit for a `press`. `pdf` draws that art in `fonts`, and the site prints it as SVG.
"""

import os
from collections.abc import Iterable

from flowlink._board.board import BoardError, BoardLike, as_board
from flowlink._formats.art import Style
from flowlink._make.book.design import FEWEST_PAGES, Design, Ordering, graded
from flowlink._make.book.pages import laid_out
from flowlink._make.book.paper import paper_of
from flowlink._make.rating import RatedBoard, proving
from flowlink._solve.task import Budget, finish
from flowlink._words import Message, sentences


def book(
    boards: Iterable[BoardLike],
    *,
    title: str = "",
    author: str = "",
    copyright: str = "",
    order: Ordering = "effort",
    min_pages: int = FEWEST_PAGES,
    page: str = "a4",
    style: Style = "colour",
    per_page: int | None = None,
    font: str | os.PathLike[str] | None = None,
    timeout: float | None = 60,
) -> bytes:
    """A PDF of these boards, each once, with a title page, rules and solutions.

    ``order`` is effort, size or given. ``copyright`` is the text of a page for it. A thin book is spread out
    to ``min_pages``, if it has puzzles enough.
    ``page`` is a4, a5, letter, or a size such as ``6x9in`` or ``170x240mm``. ``per_page`` is 1, 2, 4 or 6, or
    None for as many as leave room to draw. ``font`` is a TrueType file, for letters that ours lacks.
    Raises `BoardError`, naming them all, if any boards are not proven unique in ``timeout`` seconds each.
    """
    from flowlink._make.book.fonts import Typeface
    from flowlink._make.book.pdf import pdf_of

    design = Design(
        title,
        paper_of(page),
        style,
        per_page,
        author=author,
        copyright=copyright,
        order=order,
        min_pages=min_pages,
    )
    typeface = Typeface(font, design)
    puzzles, faults = [], []
    for number, board in enumerate(map(as_board, boards), 1):
        found = finish(proving(board, Budget(timeout)))
        if isinstance(found, RatedBoard):
            puzzles.append(finish(graded(found)))
        else:
            id = "book-refused-named" if board.id else "book-refused"
            faults.append(Message(id, number=number, name=board.id or "", problem=Message(f"rating-{found}")))
    if faults:
        raise BoardError(sentences(*faults))
    return pdf_of(laid_out(puzzles, design), typeface)
