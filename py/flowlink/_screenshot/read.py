"""From pixels to a board, its pipes and its doubts, or to the reason why there is none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import dist
from typing import NamedTuple

from flowlink._board import Board, place
from flowlink._palette import GAME_COLOURS, default_label
from flowlink._screenshot.causes import Cause, Unreadable, slanted_shape
from flowlink._screenshot.cells import Look
from flowlink._screenshot.choose import Check, Choice, Count, board_of, choose
from flowlink._screenshot.evidence import Evidence, examine
from flowlink._screenshot.layout import Layout, search
from flowlink._screenshot.lines import shows_a_fringe
from flowlink._screenshot.pairing import game_letters
from flowlink._screenshot.pipes import follow
from flowlink._screenshot.pixels import Colour, Picture, Point, hex_colour, middle
from flowlink._screenshot.sides import measure
from flowlink._screenshot.straighten import straighten
from flowlink._shapes import Cell, Path
from flowlink._task import Task

_MOST_DOTS = 200
_SAME_COLOUR = 12  # this close to one of the game's colours, a dot has that colour, and so its name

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

    @property
    def notes(self) -> tuple[str, ...]:
        """What the user should know before trusting the board."""
        if self.lone:
            dots = "dots at {} have" if self.lone[1:] else "dot at {} has"
            where = dots.format(_places([dot.cell for dot in self.lone]))
            return (f"The {where} no partner. The board may be cut off or partly covered.",)
        notes = [] if self.count == "one" else [_COUNT_NOTES[self.count]]
        if self.doubts:
            reason = ": this reading was chosen because it has exactly one solution" if not notes else ""
            notes.append(f"The picture is unclear at {_places(self.doubts)}{reason}.")
        return tuple(notes)


def _places(cells: Sequence[Cell]) -> str:
    more = f" and {len(cells) - 4} more" if len(cells) > 4 else ""
    return "; ".join(map(place, cells[:4])) + more


def _named(colour: Colour) -> str:
    near = (value for _, value in GAME_COLOURS if dist(colour, bytes.fromhex(value[1:])) < _SAME_COLOUR)
    return next(near, hex_colour(colour))


def _pipe(looks: dict[Cell, Look], choice: Choice, pair: Sequence[Cell]) -> Path:
    """The longer of the pipes that leave a pair's dots, as far as the board allows."""
    draft, longest = choice.draft, ()
    squares = {cell: look for cell, look in looks.items() if cell not in draft.holes}
    for dot in pair:
        path = follow(squares, draft.dots, dot, draft.warps)
        if path[-1] in draft.dots and path[-1] not in pair:
            path = path[:-1]
        longest = max(longest, path, key=len)  # type: ignore[assignment]
    return longest if len(longest) > 1 else ()


def _reading(evidence: Evidence, choice: Choice) -> Reading:
    layout, looks = evidence.layout, evidence.looks
    groups: list[tuple[Cell, ...]] = [*choice.pairs, *((cell,) for cell in choice.lone)]
    seen = [middle([looks[cell].colour for cell in group]) for group in groups]
    whole = not choice.lone and choice.count in ("one", "unknown")
    letter = dict(zip(groups, game_letters(seen, whole), strict=True))
    colour = dict(zip(groups, map(_named, seen), strict=True))
    pipe = {group: tuple(map(layout.local, _pipe(looks, choice, group))) for group in groups}
    pairs = tuple(sorted(choice.pairs, key=letter.__getitem__))
    board = replace(
        board_of(evidence, replace(choice, pairs=pairs)), colours=tuple(colour[pair] for pair in pairs)
    )
    if any(letter[pair] != number for number, pair in enumerate(pairs)):
        board = replace(board, labels=tuple(default_label(letter[pair]) for pair in pairs))
    return Reading(
        board,
        tuple(pipe[pair] for pair in pairs),
        choice.count,
        tuple(
            Lone(layout.local(dot[0]), colour[dot], default_label(letter[dot]), pipe[dot])
            for dot in groups[len(pairs) :]
        ),
        tuple(sorted(map(layout.local, choice.changed))),
        layout.corners,
    )


def _holds_a_level(evidence: Evidence) -> bool:
    """Menus and calendars have grids too, but with no dots, or a mark in most cells."""
    dots, cells = len(evidence.dots), len(evidence.looks)
    return 2 <= dots <= min(_MOST_DOTS, 0.9 * cells) and len(evidence.marked) < 0.6 * (cells - dots)


def _obstacle(picture: Picture, evidence: Evidence, choice: Choice) -> Cause | None:
    """What keeps a choice from being shown. One solution outweighs every sign but that of a larger board."""
    layout, proven = evidence.layout, choice.count == "one"
    overrun = [edge for edge in layout.borders if layout.runs_on(edge)]
    if overrun and not choice.draft.warps:
        return "cut-off" if any(map(layout.ends_picture, overrun)) else "covered"
    if choice.draft.holes.intersection(evidence.unsealed) and (
        not proven or any(map(evidence.is_rough, evidence.unsealed))
    ):
        return "covered"
    if proven:
        return None
    impossible = choice.count == "none"
    if impossible and evidence.openings:
        return "warps"
    if (impossible or choice.lone) and layout.seems_cropped(picture):
        return "cut-off"
    if len(choice.lone) > 2 * len(choice.pairs):
        return "no-board"
    return "bridges" if impossible and evidence.marked else None


def read(picture: Picture, check: Check) -> Task[Reading]:
    """Find the board in a picture and read it. Raises `Unreadable` with the cause if that fails."""
    layouts = yield from search(picture)
    cause: Cause = "covered" if not layouts and (yield from shows_a_fringe(picture)) else "no-board"
    for layout in layouts:
        evidence = yield from examine(picture, layout)
        if _holds_a_level(evidence):
            choice = yield from choose(evidence, check)
            if (obstacle := _obstacle(picture, evidence, choice)) is None:
                return _reading(evidence, choice)
            cause = obstacle
            break
    raise Unreadable((yield from slanted_shape(picture)) or cause)


def read_within(
    picture: Picture, corners: Sequence[Point], columns: int, rows: int, check: Check
) -> Task[Reading]:
    """Read the board whose corners and size the user has given."""
    square, lattice = yield from straighten(picture, corners, columns, rows)
    # Fingers are less exact than lines, where those can be found.
    found = yield from search(square)
    layout = next((each for each in found if (len(each.columns), len(each.rows)) == (columns, rows)), None)
    if layout is None:
        sides = replace((yield from measure(square, lattice)), halves={})
        layout = Layout(
            sides, range(rows), range(columns), frozenset((r, c) for r in range(rows) for c in range(columns))
        )
    evidence = yield from examine(square, layout)
    if not _holds_a_level(evidence) or not (choice := (yield from choose(evidence, check))).pairs:
        raise Unreadable("no-dots")
    return replace(_reading(evidence, choice), corners=tuple(corners))
