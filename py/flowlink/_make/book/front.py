"""The first pages: the title, the copyright, and the rules that this book needs with its contents."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from flowlink._board.board import Board, BoardError, layout
from flowlink._board.layout import LAYOUTS
from flowlink._formats.art import BLACK, Mark, Placed, Strokes, Style, Text, art_of
from flowlink._make.book.lettering import width_of, wrapped
from flowlink._make.book.paper import Box
from flowlink._make.book.press import THINNEST_LINE, strengthened
from flowlink._words import Message

GREY = "#404040"

_EXAMPLE_PATHS = (
    ((0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (3, 2)),
    ((0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (3, 3)),
    ((1, 1), (2, 1)),
    ((1, 2), (2, 2)),
)
EXAMPLE = Board(4, 4, tuple((path[0], path[-1]) for path in _EXAMPLE_PATHS))

_LEADING = 1.45
_TEXT_SIZES = [size / 2 for size in range(26, 14, -1)]  # the largest that leaves room for the example is used
_EMS_ACROSS = 30  # at least
_EXAMPLE_EMS = 9  # tall, at least
_TITLE_SIZES = range(36, 7, -2)
_BROKEN_TITLE = 24  # the size at which a word too long for a line is broken, as text with no spaces must be
_TITLE_SHARE = 0.6  # of the page's height, at most
_COPYRIGHT_TEXT = 8.5
_BLOCK_GAP = 1.8  # ems


class Section(NamedTuple):
    name: str
    about: str
    page: str


class Block(NamedTuple):
    """Marks from a height of 0 downwards."""

    marks: Sequence[Mark]
    height: float


def rules(boards: Sequence[Board], style: Style) -> Iterator[str]:
    """The ids of those that these boards need."""
    bridged = [board for board in boards if board.bridges]
    yield f"book-rule-{style}"
    yield "book-rule-apart-but-bridges" if bridged else "book-rule-apart"
    if all(board.fill for board in boards):
        yield "book-rule-fill"
    else:
        yield "book-rule-fill-mostly" if any(board.fill for board in boards) else "book-rule-no-fill"
    if any(board.walls or board.holes for board in boards):
        yield "book-rule-walls"
    if bridged:
        yield "book-rule-bridges-filled" if any(board.fill for board in bridged) else "book-rule-bridges"
    if any(board.warps for board in boards):
        yield "book-rule-warps"
    if any(layout(board) is not LAYOUTS[None] for board in boards):
        yield "book-rule-corners"
    yield "book-rule-unique"


def _centred(lines: Sequence[str], area: Box, size: float, colour: str = BLACK, bold: bool = True) -> Block:
    """Each line is wrapped, and an empty one stays."""
    rows = [row for line in lines for row in list(wrapped(line, area.width, size, bold)) or [""]]
    places = (complex(area.middle, (1 + 1.3 * n) * size) for n in range(len(rows)))
    marks = [Text(at, row, colour, size, bold=bold) for at, row in zip(places, rows, strict=True) if row]
    return Block(marks, 1.3 * len(rows) * size)


def _stacked(blocks: Iterable[Block], top: float) -> list[Mark]:
    marks: list[Mark] = []
    for block in blocks:
        marks.append(Placed(block.marks, 1, top * 1j))
        top += block.height
    return marks


def _height(blocks: Iterable[Block]) -> float:
    return sum(block.height for block in blocks)


def title_page(title: str, subtitle: str, author: str, area: Box) -> list[Mark]:
    """In the largest type that breaks no word and takes little of the page."""
    longest = max(title.split(), key=lambda word: width_of(word, 1))
    for size in _TITLE_SIZES:
        small = max(size * 0.4, _TEXT_SIZES[-1])
        blocks = [
            _centred([title], area, size),
            Block([], small),
            _centred([subtitle], area, small, GREY, bold=False),
            Block([], 4 * small),
            _centred([author], area, 1.3 * small),
        ]
        is_whole = width_of(longest, size) <= area.width or size <= _BROKEN_TITLE
        if is_whole and _height(blocks) <= _TITLE_SHARE * area.height:
            break
    return _stacked(blocks, area.top + (area.height - _height(blocks)) / 3)


def copyright_page(text: str, area: Box) -> list[Mark]:
    """At the foot of the page."""
    block = _centred(text.splitlines(), area, _COPYRIGHT_TEXT, bold=False)
    if block.height > area.height:
        raise BoardError(Message("book-tall-copyright"))
    return _stacked([block], area.top + area.height - block.height)


def _rules(sentences: Sequence[str], area: Box, em: float) -> Iterator[Block]:
    for sentence in sentences:
        y = 0.4 * em
        marks = [Text(complex(area.left, y + _LEADING * em), "\u2022", GREY, em, "start", False)]
        for line in wrapped(sentence, area.width - 1.2 * em, em, bold=False):
            y += _LEADING * em
            marks.append(Text(complex(area.left + 1.2 * em, y), line, BLACK, em, "start", False))
        yield Block(marks, y)


def _contents(sections: Sequence[Section], area: Box, em: float) -> Iterator[Block]:
    second_column = area.left + max(width_of(section.name, em) for section in sections) + em
    for name, about, page in sections:
        y = 1.3 * em
        marks: list[Mark] = [
            Strokes([(area.left, area.right)], GREY, THINNEST_LINE),
            Text(complex(area.left, y), name, BLACK, em, "start"),
            Text(complex(second_column, y), about, GREY, em, "start", False),
            Text(complex(area.right, y), page, BLACK, em, "end", False),
        ]
        yield Block(marks, 1.9 * em)


def _example(style: Style, area: Box, em: float, room: float) -> Block:
    """The puzzle, an arrow, and its solution."""
    between = 4 * em
    side = min(room, (area.width - between) / 2 - em / 2)
    marks: list[Mark] = []
    for left, paths in ((area.middle - between / 2 - side, ()), (area.middle + between / 2, _EXAMPLE_PATHS)):
        art, cell = art_of(EXAMPLE, paths, style, printed=True), side / EXAMPLE.width
        marks.append(Placed(list(strengthened(art.marks, cell)), cell, left - art.corner * cell))
    tip = complex(area.middle + 0.9 * em, side / 2)
    arrow = [(tip - 1.8 * em, tip), (tip - (0.6 + 0.6j) * em, tip, tip - (0.6 - 0.6j) * em)]
    return Block([*marks, Strokes(arrow, GREY, 0.14 * em)], side)


def rules_pages(
    how_to_play: Sequence[str], sections: Sequence[Section], style: Style, area: Box
) -> Iterator[list[Mark]]:
    """The rules, an example and the contents: on one page, unless the smallest type needs more."""
    heading, *sentences = how_to_play
    for em in _TEXT_SIZES:
        gap = Block([], _BLOCK_GAP * em)
        head = Block([Text(complex(area.left, 1.4 * em), heading, BLACK, 1.4 * em, "start")], 1.8 * em)
        above, below = [head, *_rules(sentences, area, em), gap], [gap, *_contents(sections, area, em)]
        room = area.height - _height(above + below) - 1
        if room >= _EXAMPLE_EMS * em and em * _EMS_ACROSS <= area.width:
            break
    page: list[Block] = []
    for block in (*above, _example(style, area, em, max(room, _EXAMPLE_EMS * em)), *below):
        if _height([*page, block]) > area.height:
            yield _stacked(page, area.top)
            page = []
        page.append(block)
    yield _stacked(page, area.top)
