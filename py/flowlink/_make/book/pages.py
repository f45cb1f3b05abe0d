"""A book's pages, as art in points. The PDF and the site's printing both draw these."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from flowlink._board.board import Board, BoardError, identity, size_of
from flowlink._formats.art import BLACK, Art, Mark, Placed, Strokes, Text, art_of
from flowlink._make.book.design import PER_PAGE, Design, Puzzle
from flowlink._make.book.front import GREY, Section, copyright_page, rules, rules_pages, title_page
from flowlink._make.book.grid import Grid, Spacing, grid_for
from flowlink._make.book.lettering import width_of
from flowlink._make.book.paper import MM, THIN_BOOK, Box, Paper
from flowlink._make.book.press import SMALLEST_TYPE, THINNEST_LINE, strengthened, type_sizes
from flowlink._make.rating import TIERS
from flowlink._words import Message

# A pencil needs a larger cell than the eye does, and the eye one that holds two digits of the smallest type.
_PUZZLES = Spacing(caption=19, gap=18, counts=PER_PAGE[::-1], least_cell=7.5 * MM)
_SOLUTIONS = Spacing(caption=16, gap=12, counts=(12, 6, 4, 2, 1), least_cell=4.4 * MM)
_CRAMPED_CELL = 3.8 * MM
_CAPTION_TEXT = 0.62  # of a caption's height
_HEADING = 26
_FOOTER_TEXT = 8.5
_NOTE_LINES = 9 * MM  # apart

# The most puzzles and solutions on a page. A book that is too thin to bind takes the next.
_SPREADS = ((6, 12), (4, 12), (2, 12), (2, 6), (1, 12), (1, 6), (1, 4))
_FEW_NOTES = 2  # pages, which are better than a wider spread


class Volume(NamedTuple):
    pages: Sequence[Art]
    puzzles: Sequence[tuple[Puzzle, int]]  # in the book's order, each with its page
    warnings: Sequence[Message]


class _Sheet(NamedTuple):
    """A page of boards."""

    heading: str
    run: range
    grid: Grid


def _measure(board: Board) -> Message:
    return size_of(board) if board.polygons else Message("book-size", width=board.width, height=board.height)


def _parts(puzzles: Sequence[Puzzle], design: Design) -> Iterator[tuple[str, range]]:
    """A section for each size or grade, unless the order mixes them."""
    if design.order == "size":
        names = [_measure(puzzle.board).say(design.language) for puzzle in puzzles]
    else:
        names = [design.say("book-caption-short", tier=Message(f"tier-{one.grade}")) for one in puzzles]
    if len(list(groupby(names))) > len(set(names)):
        names = [design.say("book-all-puzzles")] * len(names)
    for name, run in groupby(range(len(names)), names.__getitem__):
        indexes = list(run)
        yield name, range(indexes[0], indexes[-1] + 1)


class _Layout:
    def __init__(self, puzzles: Sequence[Puzzle], design: Design, paper: Paper, spread: tuple[int, int]):
        self.puzzles, self.design, self.paper = puzzles, design, paper
        self.sizes = [puzzle.size for puzzle in puzzles]
        self.rules_differ = len({puzzle.board.fill for puzzle in puzzles}) > 1
        self.parts = list(_parts(puzzles, design))
        spacing = _PUZZLES.at_most(spread[0])
        spacing = spacing._replace(counts=(design.per_page,)) if design.per_page else spacing
        self.sheets = [sheet for part in self.parts for sheet in self.filled(*part, spacing)]
        self.sheet_of = [at for at, sheet in enumerate(self.sheets) for _ in sheet.run]
        everything = range(len(puzzles))
        self.answers = self.filled(design.say("book-solutions"), everything, _SOLUTIONS.at_most(spread[1]))
        # The front is as long whichever pages its contents name.
        self.first = 0
        self.first = len(self.front()) + 1
        self.length = self.first - 1 + len(self.sheets) + len(self.answers)

    def filled(self, heading: str, run: range, spacing: Spacing) -> list[_Sheet]:
        grid = grid_for(self.sizes[run.start : run.stop], self.paper.body(1).below(_HEADING), spacing)
        return [_Sheet(heading, run[at : at + grid.places], grid) for at in range(0, len(run), grid.places)]

    def page_of(self, index: int) -> int:
        return self.first + self.sheet_of[index]

    def sections(self) -> Iterator[Section]:
        say = self.design.say
        for name, run in self.parts:
            about = say("book-puzzles" if run[1:] else "book-puzzle", first=run.start + 1, last=run.stop)
            yield Section(name, about, say("book-page", page=self.page_of(run.start)))
        yield Section(say("book-solutions"), "", say("book-page", page=self.first + len(self.sheets)))

    def front(self) -> list[list[Mark]]:
        design, count, body = self.design, len(self.puzzles), self.paper.body
        grades = sorted({puzzle.grade for puzzle in self.puzzles}, key=TIERS.index)
        easiest, hardest = (Message(f"tier-{grades[at]}") for at in (0, -1))
        subtitle = design.say("book-one-tier", count=count, tier=easiest)
        if easiest != hardest:
            subtitle = design.say("book-many-tiers", count=count, easiest=easiest, hardest=hardest)
        pages = [title_page(design.title, subtitle, design.author, body(1))]
        if design.copyright:
            pages.append(copyright_page(design.copyright, body(2)))
        ids = ["book-how-to-play", *rules([puzzle.board for puzzle in self.puzzles], design.style)]
        how_to_play, area = list(map(design.say, ids)), body(1)._replace(left=0)
        for marks in rules_pages(how_to_play, list(self.sections()), design.style, area):
            page = len(pages) + 1
            pages.append([Placed(marks, 1, body(page).left), *self.footer(page)])
        return pages

    def figure(self, index: int, box: Box, cell: float, solved: bool) -> Iterator[Mark]:
        """A board under its caption. A narrow one has only as much of the caption as fits."""
        puzzle = self.puzzles[index]
        board, tier = puzzle.board, Message(f"tier-{puzzle.grade}")
        art = art_of(board, puzzle.paths if solved else (), self.design.style, printed=True)
        corner = complex(box.left, box.top) - art.corner * cell
        yield Placed(list(strengthened(art.marks, cell)), cell, corner)
        size = _CAPTION_TEXT * (_SOLUTIONS if solved else _PUZZLES).caption
        y, small = box.top - size / 2, 0.75 * size
        number = f"{index + 1}{'*' * (self.rules_differ and not board.fill)}"
        yield Text(complex(box.left, y), number, BLACK, size, "start")
        room = box.width - width_of(f"{number} ", size)
        for id in ["book-page"] if solved else ["book-caption", "book-caption-short"]:
            note = self.design.say(id, tier=tier, size=_measure(board), page=self.page_of(index))
            if width_of(note, small, bold=False) <= room:
                yield Text(complex(box.right, y), note, GREY, small, "end", bold=False)
                break

    def footer(self, page: int) -> Iterator[Mark]:
        """The page's number at the outer edge, and the title, if it fits, at the inner."""
        body, y = self.paper.body(page), self.paper.footer
        left = Text(complex(body.left, y), "", GREY, _FOOTER_TEXT, "start", False)
        right = left._replace(at=complex(body.right, y), anchor="end")
        inner, outer = (left, right) if page % 2 else (right, left)
        yield outer._replace(text=str(page), colour=BLACK)
        if width_of(f"{self.design.title}   {page}", _FOOTER_TEXT) <= body.width:
            yield inner._replace(text=self.design.title)

    def framed(self, page: int, heading: str) -> Iterator[Mark]:
        area = self.paper.body(page)
        yield Text(complex(area.left, area.top + _HEADING / 2), heading, BLACK, _HEADING / 2, "start")
        yield from self.footer(page)

    def boards(self, page: int, sheet: _Sheet, solved: bool) -> Iterator[Mark]:
        area = self.paper.body(page).below(_HEADING)
        for place, index in enumerate(sheet.run):
            yield from self.figure(index, *sheet.grid.spot(place, self.sizes[index], area), solved)
        yield from self.framed(page, sheet.heading)

    def notes(self, page: int) -> Iterator[Mark]:
        area = self.paper.body(page).below(_HEADING)
        heights = [area.top + _NOTE_LINES * (line + 1) for line in range(int(area.height / _NOTE_LINES))]
        yield Strokes([(complex(area.left, y), complex(area.right, y)) for y in heights], GREY, THINNEST_LINE)
        yield from self.framed(page, self.design.say("book-notes"))

    def warnings(self, pages: Sequence[Sequence[Mark]]) -> Iterator[Message]:
        cell = min(sheet.grid.cell(self.sizes[index]) for sheet in self.sheets for index in sheet.run)
        if cell < _CRAMPED_CELL:
            yield Message("book-cramped", mm=round(cell / MM, 1))
        if (size := min(size for marks in pages for size in type_sizes(marks))) < int(SMALLEST_TYPE):
            yield Message("book-small-type", points=int(size * 10) / 10)
        if len(pages) < self.design.min_pages:
            yield Message("book-thin", count=len(pages), least=self.design.min_pages)

    def volume(self, least: int) -> Volume:
        """With pages for notes at the back, up to the `least` length."""
        pages = self.front()
        for sheets in (self.sheets, self.answers):
            for sheet in sheets:
                pages.append(list(self.boards(len(pages) + 1, sheet, sheets is self.answers)))
        pages += [list(self.notes(page + 1)) for page in range(len(pages), least)]
        return Volume(
            [Art(0, complex(self.paper.width, self.paper.height), marks) for marks in pages],
            [(puzzle, self.page_of(index)) for index, puzzle in enumerate(self.puzzles)],
            list(self.warnings(pages)),
        )


def _ordered(puzzles: Sequence[Puzzle], design: Design) -> list[Puzzle]:
    once: dict[object, Puzzle] = {}
    for puzzle in puzzles:
        once.setdefault(identity(puzzle.board), puzzle)
    ordered = list(once.values())
    if design.order != "given":
        ordered.sort(key=lambda puzzle: puzzle.effort)
    if design.order == "size":
        ordered.sort(key=lambda puzzle: (puzzle.board.width * puzzle.board.height, puzzle.board.width))
    return ordered


def laid_out(puzzles: Sequence[Puzzle], design: Design) -> Volume:
    """Each puzzle once, after the title and the rules and before the solutions.

    A thin book is spread out to `min_pages`, unless over a third of it would then be pages for notes.
    """
    if not puzzles:
        raise BoardError(Message("book-empty"))
    ordered, least, layouts = _ordered(puzzles, design), design.min_pages, []
    for spread in _SPREADS:
        layout = _Layout(ordered, design, design.paper, spread)
        if max(layout.length, least) > THIN_BOOK:
            layout = _Layout(ordered, design, design.paper._replace(thick=True), spread)
        if layout.length + _FEW_NOTES >= least:
            return layout.volume(least)
        layouts.append(layout)
    return layouts[-1].volume(least) if 3 * layouts[-1].length >= 2 * least else layouts[0].volume(0)
