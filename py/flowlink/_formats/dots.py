"""From labelled cells to a board: pairing the dots, their order, and their colours."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any, TypeAlias

from flowlink._board.board import Board, BoardError, place
from flowlink._board.graph import Cell
from flowlink._board.palette import GAME_COLOURS, default_colour, default_label
from flowlink._formats.entry import LineError, quoted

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


def listed(items: Sequence[str]) -> str:
    """Items in a sentence: "1, 4 and 6"."""
    if len(items) > _MOST_LISTED:
        items = [*items[: _MOST_LISTED - 1], f"{len(items) - _MOST_LISTED + 1} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def _miscount(label: str, cells: Sequence[Cell], lines: Sequence[int] | None) -> str:
    name = label if label.isalnum() and len(label) < 40 else quoted(label)
    if len(cells) == 1:
        line = f" (line {lines[cells[0][0]]})" if lines else ""
        return f"{name} appears only once: {place(cells[0])}{line}."
    rows = listed([str(row + 1) for row, _ in cells])
    columns = listed([str(column + 1) for _, column in cells])
    on_lines = f"; lines {listed([str(lines[row]) for row, _ in cells])}" if lines else ""
    return f"{name} appears {len(cells)} times: rows {rows} (columns {columns}{on_lines})."


def check_pairs(dots: Dots, lines: Sequence[int] | None = None, hint: str = "") -> None:
    """Name each label that does not occur exactly twice. `lines` holds the line of each row."""
    if wrong := {label: cells for label, cells in dots.items() if len(cells) != 2}:
        sentences = [_miscount(label, wrong[label], lines) for label in list(wrong)[:3]]
        if len(wrong) > 3:
            sentences.append(f"In all, {len(wrong)} labels are not in pairs.")
        sentences.append(hint or "Each label needs exactly two dots.")
        error = LineError if lines else BoardError
        raise error(" ".join(sentences), [cell for cells in wrong.values() for cell in cells])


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
