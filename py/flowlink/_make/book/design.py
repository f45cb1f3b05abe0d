"""What a book is made of: its puzzles, and the choices of whoever makes it."""

import unicodedata
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, get_args

from flowlink._board.board import Board, BoardError
from flowlink._board.graph import Solution
from flowlink._formats.art import Style, size_drawn
from flowlink._make.book.paper import Paper
from flowlink._make.rating import RatedBoard, Tier
from flowlink._make.rating.effort import effort_of, grade_of
from flowlink._solve.task import Task
from flowlink._words import ENGLISH, Message, Value

Ordering: TypeAlias = Literal["effort", "size", "given"]

STYLES: tuple[Style, ...] = get_args(Style)
ORDERS: tuple[Ordering, ...] = get_args(Ordering)
PER_PAGE = (1, 2, 4, 6)
FEWEST_PAGES = 24  # that print on demand binds
_LONGEST = {"title": 120, "author": 120, "copyright": 500}


class Puzzle(NamedTuple):
    board: Board
    paths: Solution
    effort: float
    size: complex  # as it is drawn, in cells

    @property
    def grade(self) -> Tier:
        return grade_of(self.effort)


def graded(rated: RatedBoard) -> Task[Puzzle]:
    effort = yield from effort_of(rated.board, rated.paths)
    return Puzzle(rated.board, rated.paths, effort, size_drawn(rated.board))


@dataclass(frozen=True)
class Design:
    """Raises `ValueError` for a choice that a book cannot have."""

    title: str
    paper: Paper
    style: Style
    per_page: int | None
    language: str = ENGLISH
    author: str = ""
    copyright: str = ""  # the whole of its page, in lines
    order: Ordering = "effort"
    min_pages: int = FEWEST_PAGES

    def __post_init__(self) -> None:
        for name, most in _LONGEST.items():
            if not isinstance(text := getattr(self, name), str):
                raise TypeError(f"The {name} must be text, not {text!r:.60}.")
            lines = text.splitlines() if name == "copyright" else [text]
            text = unicodedata.normalize("NFC", "\n".join(" ".join(line.split()) for line in lines).strip())
            if len(text) > most:
                raise BoardError(Message(f"book-long-{name}", count=len(text), most=most))
            object.__setattr__(self, name, text)
        object.__setattr__(self, "title", self.title or self.say("book-title"))
        for name, value, known in (("style", self.style, STYLES), ("order", self.order, ORDERS)):
            if value not in known:
                raise ValueError(f"Unknown {name} {value!r:.40}; choose from {', '.join(known)}.")
        if self.per_page not in (None, *PER_PAGE):
            raise ValueError(f"A page holds 1, 2, 4 or 6 puzzles, not {self.per_page!r:.40}.")
        if self.min_pages not in range(1000):
            raise ValueError(f"The least number of pages must be from 0 to 999, not {self.min_pages!r:.40}.")

    @property
    def texts(self) -> list[str]:
        """The maker's own words, whose letters a font may lack."""
        return [self.title, self.author, *self.copyright.splitlines()]

    def say(self, id: str, **values: Value) -> str:
        return Message(id, **values).say(self.language)
