"""Every board that a block can be, using all its rows. It is known if there is one, assuming nothing."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from flowlink._board.board import Board, BoardError
from flowlink._formats.entry import FORMS, Doubt, LineError, Reading
from flowlink._formats.text import Line
from flowlink._formats.typed import drawn, points
from flowlink._formats.typed.cells import Table, cell_of
from flowlink._formats.typed.grid import rectangles, table_in
from flowlink._formats.typed.heading import Heading, about, bare_numbers, in_words, sized
from flowlink._formats.typed.lines import is_caption, seems_code
from flowlink._formats.typed.marks import EMPTY, interpret
from flowlink._words import Message

Grammar = Callable[[], list[Reading]]  # raises if it finds none, and can say why

_MOST_CAPTIONS = 5
_SIZE_BEFORE = re.compile(r"\s*(\d{1,3})x(\d{1,3}) ?[:;|]\s*(?=\S)")


def _is_janko(table: Table, heading: Heading) -> bool:
    """Copies of Janko's puzzles, which need not be filled, are spaced numbers under a size line."""
    if table.compact or not heading.is_binding:
        return False
    cells, first = {cell for row in table.rows for cell in row}, heading.sizes[0].line.text.strip()
    if "x" in first.lower() or not all(cell.isdecimal() or cell in EMPTY for cell in cells):
        return False
    return "-" in cells or bool(re.match(r"size \d", first))


def _all_of(grammars: Sequence[Grammar]) -> list[Reading]:
    """Raises the first one's error if none finds a board."""
    found, errors = [], []
    for grammar in grammars:
        try:
            found += grammar()
        except BoardError as error:
            errors.append(error)
    if errors and not found:
        raise errors[0]
    return found


def _of_rectangle(heading: Heading, table: Table) -> list[Reading]:
    width, height = len(table.rows[0]), len(table.rows)
    heading.account(width, height)  # A wrong size would be the cause of any other error.
    found = []
    for one in interpret(table, heading, not _is_janko(table, heading)):
        notes = (*heading.account(width, height, len(one.board.pairs)), *table.notes, *one.notes)
        found.append(one._replace(notes=notes, assumed=one.assumed or ("grid",) * table.is_guess))
    return found


def of_table(heading: Heading, table: Table) -> list[Reading]:
    return _all_of([partial(_of_rectangle, heading, one) for one in rectangles(table, heading)])


def of_items(heading: Heading, items: Sequence[points.Item], layers: points.Layers) -> list[Reading]:
    dots = [item for item in items if cell_of(item.name) != "."]
    if 0 < len(dots) < len(items):  # Those of no colour make it a list of all the squares.
        items, layers = dots, {**layers, "cells": items}
    return _all_of(
        [partial(points.readings, heading, laid, layers, how) for how, laid in points.layouts(items)]
    )


def _of_grid(heading: Heading, lines: Sequence[Line]) -> list[Reading]:
    if lines[0].text.strip() == "IMPOSSIBLE" and len(lines) == 1:
        raise BoardError(Message("typed-impossible"))
    try:
        return drawn.read(heading, lines) or of_table(heading, table_in(heading, lines))
    except BoardError:
        is_code = 2 * sum(seems_code(line.text) for line in lines) > len(lines)
        if not is_code and (len(lines) > 1 or heading.counts or len(lines[0].text) > 500):
            raise
    return []


def _of_list(heading: Heading, lines: Sequence[Line]) -> list[Reading]:
    items = [item for line in lines if (item := points.item_of(line))]
    for line in lines if len(items) < len(lines) else ():
        if line.text.strip() and not points.item_of(line):
            raise points.unlike(line)
    return of_items(heading, items, {})


def _without_captions(lines: Sequence[Line]) -> tuple[Sequence[Line], list[Message]]:
    notes: list[Message] = []
    for edge, rest in ((0, slice(1, None)), (-1, slice(-1))):
        while len(lines) > 1 and len(notes) < _MOST_CAPTIONS and is_caption(lines[edge], lines):
            notes.append(about(lines[edge], "typed-caption"))
            lines = lines[rest]
    return lines, notes


def _of_lines(heading: Heading, lines: Sequence[Line]) -> list[Reading]:
    lines, notes = _without_captions(lines)
    grammars: list[Grammar] = [partial(_of_grid, heading, lines)]
    if points.seems_a_list(lines):
        grammars.insert(0 if points.seems_a_list(lines, zeros=0.4) else 1, partial(_of_list, heading, lines))
    return [one._replace(notes=(*notes, *one.notes)) for one in _all_of(grammars)]


def _cuts(heading: Heading, lines: Sequence[Line]) -> Iterator[tuple[Heading, Sequence[Line]]]:
    """A first line of numbers that is as long as the rows may still be their size, or count the pairs."""
    numbers = bare_numbers(lines[0]._replace(text=lines[0].text.rstrip(",;\t"))) if lines[1:] else None
    counts_pairs = heading.is_binding and lines[0].text.isdecimal() and len(lines[0].text) < 3
    if numbers and (numbers.is_binding or counts_pairs):
        yield heading + numbers, lines[1:]
    yield heading, lines


def _size(reading: Reading) -> str:
    return f"{reading.board.width}x{reading.board.height}"


def decide(heading: Heading, grammars: Sequence[Grammar], first: Line) -> Reading:
    """The known board among those that the grammars find. Raises `Doubt` if it has to be guessed."""
    if heading.refusal:
        raise LineError(heading.refusal)
    if not (found := _all_of(grammars)):
        raise LineError(about(first, "typed-unread", kind="row", how=FORMS))
    if heading.fill is not None:
        found = [one._replace(board=replace(one.board, fill=heading.fill)) for one in found]
    found = [one for one in found if not any(heading.unshown(one.board))] or found
    unmet = [*heading.unmet(found[0].board, len(set(map(_size, found))) > 1 and not heading.is_binding)]
    is_exact = len(found) == 1 and not (found[0].assumed or heading.foreign)
    if is_exact and not (unmet or heading.read_as):
        return found[0]._replace(is_by_custom=bool(found[0].board.holes) and not heading.empty)
    is_stopped = bool(heading.unused or (unmet and not is_exact))
    if heading.foreign and not unmet:
        unmet = [about(heading.foreign, "typed-unused")]
    is_sized = len(set(map(_size, found))) == 1 and not any(one.assumed == ("grid",) for one in found)
    rest = ("ignoring the rest",) * bool(unmet)
    found = [
        one._replace(assumed=(_size(one),) * (not is_sized) + (one.assumed or ("grid",)) + rest)
        for one in found
    ]
    if not heading.read_as:
        raise Doubt(found, unmet, is_stopped)
    said = set(heading.read_as.text.split(", "))
    if not (found := [one for one in found if said <= {*one.assumed, _size(one)}]):
        raise LineError(about(heading.read_as, "typed-not-so"))
    if found[1:]:
        raise Doubt(found, [])
    return found[0]._replace(notes=(*found[0].notes, *unmet), assumed=())


def read(heading: Heading, lines: Sequence[Line], notes: tuple[Message, ...] = ()) -> Reading:
    """`notes` are on how the lines were gathered."""
    if not lines:
        raise LineError(heading.refusal or heading.about("typed-no-grid", how=FORMS))
    if len(lines) == 1 and (prefix := _SIZE_BEFORE.match(lines[0].text)):
        heading += sized(lines[0]._replace(text=prefix[0]), int(prefix[1]), int(prefix[2]))
        lines = [lines[0]._replace(text=lines[0].text[prefix.end() :])]
    for line in sorted({*lines} - {*_without_captions(lines)[0]}):
        heading += in_words(line) + Heading(unused=line if points.item_of(line) else None)
    cuts = [*_cuts(heading, lines)]
    cuts = cuts if cuts[1:] and points.seems_a_list(lines, zeros=0.4) else cuts[::-1]
    reading = decide(heading, [partial(_of_lines, *cut) for cut in cuts], lines[0])
    return reading._replace(notes=(*notes, *reading.notes))


def squares(heading: Heading, source: Sequence[Line] | Table, puzzle: Board) -> list[list[str]]:
    """An answer's rows, for a puzzle whose shape is known."""
    if heading.unused:
        raise LineError(about(heading.unused, "typed-unused"))
    size = sized(Line(0, ""), puzzle.width, puzzle.height)
    if not isinstance(source, Table):
        drawn.read(heading, source)  # A drawing that cannot be followed is no grid of colours.
        source = table_in(heading if heading.sizes else size, _without_captions(source)[0])
    rows = [*rectangles(source, size), source][0].rows
    heading.account(len(rows[0]), len(rows))
    return rows
