"""From labelled cells to a board: pairing the dots, their order, and their colours."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any, TypeAlias

from flowlink._board.board import Board, BoardError, place
from flowlink._board.graph import Cell
from flowlink._board.palette import GAME_COLOURS, default_colour, default_label
from flowlink._formats.entry import LineError, quoted
from flowlink._words import Message, sentences

Dots: TypeAlias = dict[str, list[Cell]]  # the cells of each label, in reading order

# The usual letter of each of the game's colours.
COLOUR_LETTERS = {letter: place for place, letter in enumerate("RGBYOCMmPWAgTbcp")}
COLOUR_NAMES = {name: place for place, (name, _) in enumerate(GAME_COLOURS)} | {"gray": 10, "brown": 7}
_MOST_LISTED = 6


def dots_of(rows: Iterable[Iterable[str]], empty: Iterable[str]) -> Dots:
    dots: Dots = {}
    skipped = set(empty)
    for row, cells in enumerate(rows):
        for column, label in enumerate(cells):
            if label not in skipped:
                dots.setdefault(label, []).append((row, column))
    return dots


def all_paired(dots: Dots) -> bool:
    return all(len(cells) == 2 for cells in dots.values())


def listed(items: Iterable[object]) -> list[Message | str]:
    """A list for a message, cut short if it is long."""
    texts = list(map(str, items))
    rest = texts[_MOST_LISTED - 1 :]
    return [*texts[: _MOST_LISTED - 1], *([Message("format-more", count=len(rest))] if rest[1:] else rest)]


def _miscount(label: str, cells: Sequence[Cell], lines: Sequence[int] | None) -> Message:
    label = label if label.isalnum() and len(label) < 40 else quoted(label)
    numbers = [lines[row] for row, _ in cells] if lines else [0]
    if len(cells) == 1:
        id = "format-once-on-line" if lines else "format-once"
        return Message(id, label=label, place=place(cells[0]), line=numbers[0])
    rows, columns = (listed(cell[axis] + 1 for cell in cells) for axis in (0, 1))
    id = "format-often-on-lines" if lines else "format-often"
    return Message(id, label=label, count=len(cells), rows=rows, columns=columns, lines=listed(numbers))


def check_pairs(dots: Dots, lines: Sequence[int] | None = None, hint: Message | None = None) -> None:
    """Name each label that does not occur exactly twice. `lines` holds the line of each row."""
    if wrong := {label: cells for label, cells in dots.items() if len(cells) != 2}:
        said = [_miscount(label, wrong[label], lines) for label in list(wrong)[:3]]
        if len(wrong) > 3:
            said.append(Message("format-unpaired", count=len(wrong)))
        at_fault = [cell for cells in wrong.values() for cell in cells]
        raise (LineError if lines else BoardError)(
            sentences(*said, hint or Message("format-two-dots")), at_fault
        )


def natural(label: str) -> tuple[bool, int, str]:
    """A sort key: numbers by value, and then the rest."""
    return (False, len(label), label) if label.isdecimal() else (True, 0, label)


def _places(labels: Sequence[str]) -> dict[str, int]:
    """Each label's place in the palette, which is also the order of the pairs."""
    defaults = {default_label(pair): pair for pair in range(len(labels))}
    if defaults.keys() == set(labels):
        return defaults
    if all(len(label) == 1 and "A" <= label <= "P" for label in labels):
        return {label: ord(label) - ord("A") for label in labels}
    places: dict[str, int] = {}
    for label in labels:
        known = COLOUR_LETTERS.get(label, COLOUR_NAMES.get(label.lower()))
        if known is not None and known not in places.values():
            places[label] = known
    taken = set(places.values())
    free = (place for place in count() if place not in taken)
    return places | {label: next(free) for label in sorted(labels, key=natural) if label not in places}


def board_of(
    width: int, height: int, dots: Dots, places: Mapping[str, int] | None = None, **parts: Any
) -> Board:
    """A board whose labels and colours are left out where they are the defaults."""
    check_pairs(dots)
    palette = places or _places(list(dots))
    labels = tuple(sorted(dots, key=palette.__getitem__))
    if any(label != default_label(pair) for pair, label in enumerate(labels)):
        parts["labels"] = labels
    if any(palette[label] != pair for pair, label in enumerate(labels)):
        parts["colours"] = tuple(default_colour(palette[label]) for label in labels)
    return Board(width, height, tuple((dots[label][0], dots[label][1]) for label in labels), **parts)
