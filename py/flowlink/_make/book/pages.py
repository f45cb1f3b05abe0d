"""A book's pages, as art in points. The PDF and the site's printing both draw these."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple, get_args

from flowlink._board.board import BoardError, identity, size_of
from flowlink._formats.art import BLACK, Art, Mark, Placed, Style, Text, art_of, size_drawn
from flowlink._make.book.front import GREY, Section, front_page, rules
from flowlink._make.book.grid import Spacing, Spot, arranged, paged
from flowlink._make.book.lettering import width_of
from flowlink._make.book.paper import MM, THIN_BOOK, Box, Paper
from flowlink._make.rating import RatedBoard
from flowlink._words import ENGLISH, Message, Value

STYLES: tuple[Style, ...] = get_args(Style)
PER_PAGE = (1, 2, 4, 6)
LONGEST_TITLE = 120

# A pencil needs a larger cell than the eye does.
_PUZZLES = Spacing(caption=19, gap=18, counts=PER_PAGE[::-1], least_cell=8.5 * MM)
_SOLUTIONS = Spacing(caption=14, gap=12, counts=(12, 6, 4, 2, 1), least_cell=3.8 * MM)
_CAPTION_TEXT = 0.62  # of a caption's height
_HEADING = 26
_FOOTER_TEXT = 8.5


@dataclass(frozen=True)
class Design:
    """Raises `ValueError` for a choice that a book cannot have."""

    title: str
    paper: Paper
    style: Style
    per_page: int | None
    language: str = ENGLISH

    def __post_init__(self) -> None:
        if not isinstance(self.title, str):
            raise TypeError(f"The title must be text, not {self.title!r:.60}.")
        title = unicodedata.normalize("NFC", " ".join(self.title.split()))
        object.__setattr__(self, "title", title or self.say("book-title"))
        if len(title) > LONGEST_TITLE:
            raise BoardError(Message("book-long-title", count=len(title), most=LONGEST_TITLE))
        if self.style not in STYLES:
            raise ValueError(f"Unknown style {self.style!r:.40}; choose from {', '.join(STYLES)}.")
        if self.per_page not in (None, *PER_PAGE):
            raise ValueError(f"A page holds 1, 2, 4 or 6 puzzles, not {self.per_page!r:.40}.")

    def say(self, id: str, **values: Value) -> str:
        return Message(id, **values).say(self.language)


class Volume(NamedTuple):
    title: str
    pages: Sequence[Art]
    sections: Sequence[Section]
    puzzles: Sequence[tuple[RatedBoard, int]]  # in the book's order, each with its page
    smallest_cell: float  # of any puzzle, in points


class _Layout:
    def __init__(self, puzzles: Sequence[RatedBoard], design: Design, paper: Paper) -> None:
        self.puzzles, self.design, self.paper = puzzles, design, paper
        self.sizes = [size_drawn(puzzle.board) for puzzle in puzzles]
        self.rules_differ = len({puzzle.board.fill for puzzle in puzzles}) > 1
        spacing = _PUZZLES._replace(counts=(design.per_page,)) if design.per_page else _PUZZLES
        self.puzzle_runs = dict(enumerate(paged(self.sizes, paper.body(1), spacing), 2))
        self.first_solutions = 2 + len(self.puzzle_runs)
        solutions = paged(self.sizes, paper.body(1).below(_HEADING), _SOLUTIONS)
        self.solution_runs = dict(enumerate(solutions, self.first_solutions))
        self.page_of = [page for page, run in self.puzzle_runs.items() for _ in run]

    def spots(self, run: range, area: Box, spacing: Spacing) -> list[Spot]:
        return arranged(self.sizes[run.start : run.stop], area, spacing)

    def sections(self) -> Iterator[Section]:
        say = self.design.say
        for tier, run in groupby(range(len(self.puzzles)), lambda index: self.puzzles[index].tier):
            indexes = list(run)
            about = say(
                "book-puzzles" if indexes[1:] else "book-puzzle", first=indexes[0] + 1, last=indexes[-1] + 1
            )
            name, page = say("book-caption-short", tier=Message(f"tier-{tier}")), self.page_of[indexes[0]]
            yield Section(name, about, page, say("book-page", page=page))
        yield Section(
            say("book-solutions"), "", self.first_solutions, say("book-page", page=self.first_solutions)
        )

    def front(self) -> list[Mark]:
        design, count = self.design, len(self.puzzles)
        easiest, hardest = (Message(f"tier-{self.puzzles[at].tier}") for at in (0, -1))
        subtitle = design.say("book-one-tier", count=count, tier=easiest)
        if easiest != hardest:
            subtitle = design.say("book-many-tiers", count=count, easiest=easiest, hardest=hardest)
        ids = ["book-how-to-play", *rules([puzzle.board for puzzle in self.puzzles], design.style)]
        how_to_play, area = list(map(design.say, ids)), self.paper.body(1)
        return front_page(design.title, subtitle, how_to_play, list(self.sections()), design.style, area)

    def figure(self, index: int, spot: Spot, solved: bool) -> Iterator[Mark]:
        """A board under its caption. A narrow one has only as much of the caption as fits."""
        puzzle, (box, cell) = self.puzzles[index], spot
        board, tier = puzzle.board, Message(f"tier-{puzzle.tier}")
        art = art_of(board, puzzle.paths if solved else (), self.design.style)
        yield Placed(art.marks, cell, complex(box.left, box.top) - art.corner * cell)
        size = _CAPTION_TEXT * (_SOLUTIONS if solved else _PUZZLES).caption
        y, small = box.top - size / 2, 0.75 * size
        number = f"{index + 1}{'*' * (self.rules_differ and not board.fill)}"
        yield Text(complex(box.left, y), number, BLACK, size, "start")
        measure = (
            size_of(board) if board.polygons else Message("book-size", width=board.width, height=board.height)
        )
        room = box.width - width_of(f"{number} ", size)
        for id in ["book-page"] if solved else ["book-caption-long", "book-caption", "book-caption-short"]:
            note = self.design.say(id, tier=tier, score=puzzle.score, size=measure, page=self.page_of[index])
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

    def page(self, page: int) -> Iterator[Mark]:
        area, solved = self.paper.body(page), page in self.solution_runs
        if solved:
            heading = self.design.say("book-solutions")
            yield Text(complex(area.left, area.top + _HEADING / 2), heading, BLACK, _HEADING / 2, "start")
            run = self.solution_runs[page]
            spots = self.spots(run, area.below(_HEADING), _SOLUTIONS)
        else:
            run = self.puzzle_runs[page]
            spots = self.spots(run, area, _PUZZLES)
        for index, spot in zip(run, spots, strict=True):
            yield from self.figure(index, spot, solved)
        yield from self.footer(page)

    def volume(self) -> Volume:
        sheet = complex(self.paper.width, self.paper.height)
        pages = [self.front(), *(list(self.page(page)) for page in (*self.puzzle_runs, *self.solution_runs))]
        spots = (
            s for run in self.puzzle_runs.values() for s in self.spots(run, self.paper.body(1), _PUZZLES)
        )
        return Volume(
            self.design.title,
            [Art(0, sheet, marks) for marks in pages],
            list(self.sections()),
            list(zip(self.puzzles, self.page_of, strict=True)),
            min(spot.cell for spot in spots),
        )


def _difficulty(puzzle: RatedBoard) -> tuple[int, int]:
    """A score is for the board's size, so the size only settles ties."""
    board = puzzle.board
    return puzzle.score, board.width * board.height - len(board.holes)


def laid_out(puzzles: Sequence[RatedBoard], design: Design) -> Volume:
    """Each puzzle once, by its score, after a page of rules and before their solutions."""
    if not puzzles:
        raise BoardError(Message("book-empty"))
    once: dict[object, RatedBoard] = {}
    for puzzle in puzzles:
        once.setdefault(identity(puzzle.board), puzzle)
    ordered = sorted(once.values(), key=_difficulty)
    layout = _Layout(ordered, design, design.paper)
    if max(layout.solution_runs) > THIN_BOOK:
        layout = _Layout(ordered, design, design.paper._replace(thick=True))
    return layout.volume()


def cramped(volume: Volume) -> Message | None:
    """A warning, if some puzzle is too small to solve with a pencil."""
    if volume.smallest_cell >= _SOLUTIONS.least_cell:
        return None
    return Message("book-cramped", mm=round(volume.smallest_cell / MM, 1))
