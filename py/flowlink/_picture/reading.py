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
from flowlink._picture.pipes import steps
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
    paths: tuple[Path, ...]  # the pipes, each from a dot; a pair that is not joined may have two
    count: Count
    lone: tuple[Lone, ...]  # the board leaves them out
    doubts: tuple[Cell, ...]
    corners: tuple[Point, ...]  # clockwise from the top left
    printed: bool = False  # its pairs are numbers or letters, paired by their likeness
    relabelled: bool = False  # those were not recognised, so its labels are ours
    intact: bool = False  # nothing can be missing from it, so several solutions are the level's own
    needs_fill: bool = False  # it has one solution under the fill rule, and is not known to without

    @property
    def _is_as_expected(self) -> bool:
        """Print rests on the likeness of its marks, so a search that ran out says nothing against it."""
        if self.printed:
            return self.count in ("one", "unknown") or self.needs_fill
        return self.count == "one" or (self.count == "several" and self.intact)

    @property
    def notes(self) -> tuple[Message, ...]:
        """What the user should know before trusting the board."""
        if lone := [dot.cell for dot in self.lone]:
            id = "picture-lone-numbers" if self.printed else "picture-lone-dots"
            return (Message(id, count=len(lone), places=_places(lone, self.board)),)
        expected = self._is_as_expected
        about = self.count if self.board.fill or self.printed else "unfilled"
        notes = [] if expected else [Message(f"picture-note-{about}")]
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


def own_pipes(pipe: Callable[[Cell], Path], own: Sequence[Cell], dots: Collection[Cell]) -> list[Path]:
    """The pipes that leave a pair's own dots, short of any other, the longer first. They share no step."""
    paths = (path[:-1] if path[-1] in dots and path[-1] not in own else path for path in map(pipe, own))
    found = sorted((path for path in paths if len(path) > 1), key=len, reverse=True)
    is_one = len(found) == 2 and (found[0][-1] in own or not steps(found[:1]).isdisjoint(steps(found[1:])))
    return found[:1] if is_one else found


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
    pipe = {
        group: [tuple(map(clues.local, path)) for path in own_pipes(follow, group, dots)] for group in groups
    }
    pairs = tuple(sorted(choice.pairs, key=letter.__getitem__))
    board = replace(
        clues.board(choice.draft, pairs), colours=tuple(colour[pair] for pair in pairs), fill=choice.fill
    )
    if any(letter[pair] != number for number, pair in enumerate(pairs)):
        board = replace(board, labels=tuple(default_label(letter[pair]) for pair in pairs))
    return Reading(
        board,
        tuple(path for pair in pairs for path in pipe[pair]),
        choice.count,
        tuple(
            Lone(clues.local(dot[0]), colour[dot], default_label(letter[dot]), max(pipe[dot], default=()))
            for dot in groups[len(pairs) :]
        ),
        tuple(sorted(map(clues.local, choice.changed))),
        corners,
        intact=not choice.changed and not choice.lone and _is_a_whole_level(board),
    )
