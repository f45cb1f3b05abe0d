"""What a picture was read as: a board, its pipes and its doubts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import dist, sqrt
from typing import NamedTuple

from flowlink._board.board import Board, place
from flowlink._board.graph import Cell, Path
from flowlink._board.palette import GAME_COLOURS, default_colour, default_label
from flowlink._picture.choose import Choice, Clues, Count
from flowlink._picture.evidence import Draft
from flowlink._picture.pairing import UNLIKE, game_letters
from flowlink._picture.pixels import Colour, Point, hex_colour, middle

_SAME_COLOUR = 12  # this close to one of the game's colours, a dot has that colour, and so its name
_PAIRS_A_SIDE = 0.75  # few levels have fewer

_COUNT_NOTES: dict[Count, str] = {
    "none": "As read, the board has no solution. It may be cut off, partly covered or misread.",
    "several": "As read, the board has more than one solution. Few levels do, so something may be misread.",
    "unknown": "The solver could not confirm this reading in the time allowed.",
}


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
    def notes(self) -> tuple[str, ...]:
        """What the user should know before trusting the board."""
        if self.lone:
            thing = "number" if self.printed else "dot"
            dots = thing + ("s at {} have" if self.lone[1:] else " at {} has")
            where = dots.format(_places([dot.cell for dot in self.lone], self.board))
            return (f"The {where} no partner. The board may be cut off or partly covered.",)
        expected = self.count == "one" or (self.count == "several" and self.intact)
        notes = [] if expected else [_COUNT_NOTES[self.count]]
        if self.doubts:
            reason = (
                ": this reading was chosen because it has exactly one solution"
                if not notes and not self.printed
                else ""
            )
            notes.append(f"The picture is unclear at {_places(self.doubts, self.board)}{reason}.")
        return tuple(notes)


def _places(cells: Sequence[Cell], board: Board) -> str:
    more = f" and {len(cells) - 4} more" if len(cells) > 4 else ""
    return "; ".join(str(place(cell, board)) for cell in cells[:4]) + more


def _named(colour: Colour) -> str:
    near = (value for _, value in GAME_COLOURS if dist(colour, bytes.fromhex(value[1:])) < _SAME_COLOUR)
    return next(near, hex_colour(colour))


def _pipe(clues: Clues, draft: Draft, pair: Sequence[Cell]) -> Path:
    """The longer of the pipes that leave a pair's dots."""
    paths = [clues.pipe(draft, dot) for dot in pair]
    longest = max((path[:-1] if path[-1] in draft.dots.difference(pair) else path for path in paths), key=len)
    return longest if len(longest) > 1 else ()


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
    pipe = {group: tuple(map(clues.local, _pipe(clues, choice.draft, group))) for group in groups}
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
