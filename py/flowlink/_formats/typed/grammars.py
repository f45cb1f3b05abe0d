"""The grammars of typed boards, and the one rule that chooses among them.

A grammar is given a block's heading and rows. It accounts for every row, or declines (None) because they are
not its kind, or raises an error that names the line. The reading that leaves out the fewest lines wins, and
among those the first in `GRAMMARS`. Only a line at a block's edge may be left out, as its size or as a
caption that a note names.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import product, takewhile
from typing import NamedTuple, TypeAlias

from flowlink._board.board import BoardError
from flowlink._formats.entry import FORMS, LineError, Reading, quoted
from flowlink._formats.text import Line
from flowlink._formats.typed import coordinates, drawn, grid
from flowlink._formats.typed.cells import WORD, width_of
from flowlink._formats.typed.heading import Heading, bare_numbers
from flowlink._formats.typed.lines import may_be_caption
from flowlink._words import Message

Grammar: TypeAlias = Callable[[Heading, Sequence[Line]], Reading | None]

GRAMMARS: tuple[Grammar, ...] = (drawn.read, grid.read, coordinates.read)

_MOST_AT_AN_EDGE = 5


class _Cut(NamedTuple):
    """How many of a block's first and last lines are no rows."""

    top: int
    bottom: int


def _cuts(lines: Sequence[Line]) -> Iterator[_Cut]:
    """The fewest lines first."""
    yield _Cut(0, 0)
    edge = min(_MOST_AT_AN_EDGE, len(lines) - 1)
    top = len([*takewhile(lambda line: bare_numbers(line) or may_be_caption(line.text), lines[:edge])])
    bottom = len([*takewhile(lambda line: may_be_caption(line.text), lines[::-1][:edge])])
    cuts = sorted(map(_Cut._make, product(range(top + 1), range(bottom + 1))), key=sum)
    yield from (cut for cut in cuts[1:] if sum(cut) < len(lines))


def _is_no_row(line: Line, lines: Sequence[Line]) -> bool:
    """Whether a line at the edge is best taken for no row, when an error is to be reported."""
    unlike = width_of(line.text) != width_of(lines[len(lines) // 2].text)
    return bool(WORD.search(line.text)) or (unlike and bare_numbers(line) is not None)


def left_out(line: Line, id: str = "typed-caption") -> Message:
    return Message(id, line=line.number, text=quoted(line.text.strip(" ,;")))


def _by_any_grammar(heading: Heading, rows: Sequence[Line]) -> Reading:
    errors: dict[Grammar, BoardError] = {}
    for grammar in GRAMMARS:
        try:
            if reading := grammar(heading, rows):
                return reading
        except BoardError as error:
            errors[grammar] = error
            if grammar is not grid.read:  # The others decline what is not theirs; any lines may be a grid.
                raise
    raise errors[grid.read]


def _with_cut(heading: Heading, rows: Sequence[Line], outside: Sequence[Line]) -> Reading:
    notes = []
    for line in outside:
        if numbers := bare_numbers(line):
            heading += numbers
        else:
            notes.append(left_out(line))
            if line.number < rows[0].number and line.text.rstrip(" ")[-1] in ",;\t":
                heading += Heading(captioned=True)
    reading = _by_any_grammar(heading, rows)
    return reading._replace(notes=(*notes, *reading.notes))


def read(heading: Heading, lines: Sequence[Line], notes: tuple[Message, ...] = ()) -> Reading:
    """The board of a block. `notes` are on how its lines were gathered."""
    if heading.refusal:
        raise LineError(heading.refusal)
    if not any(line.text.strip() for line in lines):
        raise BoardError(
            Message("typed-no-grid" if heading.counts else "typed-no-dots", text=heading.words, how=FORMS)
        )
    errors: list[BoardError] = []
    for top, bottom in _cuts(lines):
        end = len(lines) - bottom
        outside = [*lines[:top], *lines[end:]]
        try:
            reading = _with_cut(heading, lines[top:end], outside)
            return reading._replace(notes=(*notes, *reading.notes, *heading.unmet(reading.board)))
        except BoardError as error:
            if end - top > 1 or not errors:
                errors += [error] * all(_is_no_row(line, lines) for line in outside)
    raise errors[-1]
