"""The first page: the title, an example, the rules that this book needs, and its contents."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from flowlink._board.board import Board, layout
from flowlink._board.layout import LAYOUTS
from flowlink._formats.art import BLACK, Mark, Placed, Strokes, Style, Text, art_of
from flowlink._make.book.lettering import width_of, wrapped
from flowlink._make.book.paper import Box

GREY, HAIRLINE = "#4d4d4d", "#b3b3b3"

_EXAMPLE_PATHS = (
    ((0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (3, 2)),
    ((0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (3, 3)),
    ((1, 1), (2, 1)),
    ((1, 2), (2, 2)),
)
EXAMPLE = Board(4, 4, tuple((path[0], path[-1]) for path in _EXAMPLE_PATHS))

_LEADING = 1.45
_TEXT_SIZES = [size / 2 for size in range(26, 7, -1)]  # the largest that leaves room for the example is used
_EMS_ACROSS = 30  # at least
_EXAMPLE_EMS = 9  # tall, at least
_TITLE_EMS = (3.2, 2.6, 2.1, 1.7, 1.3)
_TITLE_LINES = 2  # at most, but for the smallest size
_BLOCK_GAP = 1.8  # ems


class Section(NamedTuple):
    name: str
    about: str
    page: int
    page_in_words: str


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


def _heading(title: str, subtitle: str, area: Box, em: float) -> Block:
    ways = [(ems * em, list(wrapped(title, area.width, ems * em))) for ems in _TITLE_EMS]
    size, lines = next((way for way in ways if len(way[1]) <= _TITLE_LINES), ways[-1])
    marks = [
        Text(complex(area.middle, (1 + 1.2 * n) * size), line, BLACK, size) for n, line in enumerate(lines)
    ]
    bottom = marks[-1].at.imag + 2.4 * em
    return Block([*marks, Text(complex(area.middle, bottom), subtitle, GREY, 1.15 * em, bold=False)], bottom)


def _rules(how_to_play: Sequence[str], area: Box, em: float) -> Block:
    heading, *sentences = how_to_play
    marks, y = [Text(complex(area.left, 1.2 * em), heading, BLACK, 1.2 * em, "start")], 1.4 * em
    for sentence in sentences:
        y += 0.4 * em
        marks.append(Text(complex(area.left, y + _LEADING * em), "\u2022", GREY, em, "start", False))
        for line in wrapped(sentence, area.width - 1.2 * em, em, bold=False):
            y += _LEADING * em
            marks.append(Text(complex(area.left + 1.2 * em, y), line, BLACK, em, "start", False))
    return Block(marks, y)


def _contents(sections: Sequence[Section], area: Box, em: float) -> Block:
    marks: list[Mark] = []
    second_column = area.left + max(width_of(section.name, em) for section in sections) + em
    for row, (name, about, _, page) in enumerate(sections):
        top, y = 1.9 * row * em, (1.9 * row + 1.3) * em
        marks += [
            Strokes([(complex(area.left, top), complex(area.right, top))], HAIRLINE, 0.5),
            Text(complex(area.left, y), name, BLACK, em, "start"),
            Text(complex(second_column, y), about, GREY, em, "start", False),
            Text(complex(area.right, y), page, BLACK, em, "end", False),
        ]
    return Block(marks, 1.9 * len(sections) * em)


def _example(style: Style, area: Box, em: float, room: float) -> Block:
    """The puzzle, an arrow, and its solution."""
    between = 4 * em
    side = min(room, (area.width - between) / 2)
    marks: list[Mark] = []
    for left, paths in ((area.middle - between / 2 - side, ()), (area.middle + between / 2, _EXAMPLE_PATHS)):
        art, cell = art_of(EXAMPLE, paths, style), side / EXAMPLE.width
        marks.append(Placed(art.marks, cell, left - art.corner * cell))
    tip = complex(area.middle + 0.9 * em, side / 2)
    arrow = [(tip - 1.8 * em, tip), (tip - (0.6 + 0.6j) * em, tip, tip - (0.6 - 0.6j) * em)]
    return Block([*marks, Strokes(arrow, GREY, 0.14 * em)], side)


def front_page(
    title: str,
    subtitle: str,
    how_to_play: Sequence[str],
    sections: Sequence[Section],
    style: Style,
    area: Box,
) -> list[Mark]:
    """The example has the room that the words leave. On a page too small for both, it is left out."""
    for em in (size for size in _TEXT_SIZES if size * _EMS_ACROSS <= area.width):
        blocks = [
            _heading(title, subtitle, area, em),
            _rules(how_to_play, area, em),
            _contents(sections, area, em),
        ]
        room = area.height - sum(block.height + _BLOCK_GAP * em for block in blocks)
        if room >= _EXAMPLE_EMS * em:
            blocks.insert(1, _example(style, area, em, room))
            break
    gap = (area.height - sum(block.height for block in blocks)) / (len(blocks) - 1)
    marks: list[Mark] = []
    top = area.top
    for block in blocks:
        marks.append(Placed(block.marks, 1, top * 1j))
        top += block.height + gap
    return marks
