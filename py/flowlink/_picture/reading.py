"""What a picture was read as: a board, its pipes and its doubts."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import dist, sqrt
from typing import NamedTuple

from flowlink._board.board import Board, place
from flowlink._board.graph import Cell, Path
from flowlink._board.palette import GAME_COLOURS, default_colour, default_label
from flowlink._picture.causes import Cause
from flowlink._picture.choose import Choice, Clues, Count
from flowlink._picture.pairing import UNLIKE, game_letters
from flowlink._picture.pixels import Colour, Point, hex_colour, middle
from flowlink._words import Message

_SAME_COLOUR = 12  # this close to one of the game's colours, a dot has that colour, and so its name
_PAIRS_A_SIDE = 0.75  # few levels have fewer
_MOST_PLACES = 4  # in a note


class Lone(NamedTuple):
    """A dot with no partner, and all that its pair will need once it has one."""

    cell: Cell
    colour: str
    label: str
    path: Path


@dataclass(frozen=True)
class Reading:
    board: Board
    paths: tuple[Path, ...]  # the pipe drawn for each pair, from one of its dots; empty if there is none
    count: Count
    lone: tuple[Lone, ...]  # the board leaves them out
    doubts: tuple[Cell, ...]
    corners: tuple[Point, ...]  # clockwise from the top left
    printed: bool = False  # its pairs are numbers, whose labels are ours and not the picture's
    intact: bool = False  # nothing can be missing from it, so several solutions are the level's own

    @property
    def notes(self) -> tuple[Message, ...]:
        """What the user should know before trusting the board."""
        if lone := [dot.cell for dot in self.lone]:
            id = "picture-lone-numbers" if self.printed else "picture-lone-dots"
            return (Message(id, count=len(lone), places=_places(lone, self.board)),)
        expected = self.count == "one" or (self.count == "several" and self.intact)
        notes = [] if expected else [Message(f"picture-note-{self.count}")]
        if self.doubts:
            id = "picture-unclear-chosen" if expected and not self.printed else "picture-unclear"
            notes.append(Message(id, places=_places(self.doubts, self.board)))
        return tuple(notes)


# A reader's answer: None if the picture is not of its kind.
Outcome = Reading | Cause | None


def _places(cells: Sequence[Cell], board: Board) -> Message:
    places = [place(cell, board) for cell in cells[:_MOST_PLACES]]
    return Message("picture-places", places=places, more=len(cells) - len(places))


def _named(colour: Colour) -> str:
    near = (value for _, value in GAME_COLOURS if dist(colour, bytes.fromhex(value[1:])) < _SAME_COLOUR)
    return next(near, hex_colour(colour))


def longest_pipe(pipe: Callable[[Cell], Path], own: Sequence[Cell], dots: Collection[Cell]) -> Path:
    """The longer of the pipes that leave a pair's own dots, short of any other dot."""
    paths = (path[:-1] if path[-1] in dots and path[-1] not in own else path for path in map(pipe, own))
    return longest if len(longest := max(paths, key=len)) > 1 else ()


def _is_a_whole_level(board: Board) -> bool:
    """Whether a plain board has the game's colours with none skipped, and as many as its levels have."""
    numbers = range(len(board.pairs))
    seen = ((bytes.fromhex(board.colour(n)[1:]), bytes.fromhex(default_colour(n)[1:])) for n in numbers)
    plain = not (board.walls or board.holes or board.bridges or board.warps or board.polygons)
    usual = len(numbers) >= _PAIRS_A_SIDE * sqrt(board.width * board.height)
    return plain and usual and not board.labels and all(dist(*both) < UNLIKE for both in seen)


def reading_of(clues: Clues, choice: Choice, corners: tuple[Point, ...]) -> Reading:
    """A choice with its pairs in the game's order, and their colours and pipes."""
    groups: list[tuple[Cell, ...]] = [*choice.pairs, *((cell,) for cell in choice.lone)]
    seen = [middle([clues.colour(cell) for cell in group]) for group in groups]
    whole = not choice.lone and choice.count in ("one", "unknown")
    letter = dict(zip(groups, game_letters(seen, whole), strict=True))
    colour = dict(zip(groups, map(_named, seen), strict=True))
    follow, dots = partial(clues.pipe, choice.draft), choice.draft.dots
    pipe = {group: tuple(map(clues.local, longest_pipe(follow, group, dots))) for group in groups}
    pairs = tuple(sorted(choice.pairs, key=letter.__getitem__))
    board = replace(clues.board(choice.draft, pairs), colours=tuple(colour[pair] for pair in pairs))
    if any(letter[pair] != number for number, pair in enumerate(pairs)):
        board = replace(board, labels=tuple(default_label(letter[pair]) for pair in pairs))
    return Reading(
        board,
        tuple(pipe[pair] for pair in pairs),
        choice.count,
        tuple(
            Lone(clues.local(dot[0]), colour[dot], default_label(letter[dot]), pipe[dot])
            for dot in groups[len(pairs) :]
        ),
        tuple(sorted(map(clues.local, choice.changed))),
        corners,
        intact=not choice.changed and not choice.lone and _is_a_whole_level(board),
    )
