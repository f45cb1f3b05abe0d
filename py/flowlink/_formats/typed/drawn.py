"""The grammar of solutions drawn with box characters, in which every pipe leads from a dot to its partner."""

import re
from collections.abc import Sequence
from dataclasses import replace

from flowlink._board.board import BoardError
from flowlink._board.graph import Cell, Link, ordered
from flowlink._formats.dots import board_of, check_pairs, dots_of
from flowlink._formats.entry import LineError, Reading, quoted
from flowlink._formats.pipes import follow
from flowlink._formats.text import Line
from flowlink._formats.typed.heading import Heading
from flowlink._words import Message

_UP, _DOWN, _LEFT, _RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
_ACROSS, _UPRIGHT = "─━═", "│┃║"
_EXITS = {
    glyph: exits
    for glyphs, exits in {
        _ACROSS: (_LEFT, _RIGHT),
        _UPRIGHT: (_UP, _DOWN),
        "┌┏╔╭": (_DOWN, _RIGHT),
        "┐┓╗╮": (_DOWN, _LEFT),
        "└┗╚╰": (_UP, _RIGHT),
        "┘┛╝╯": (_UP, _LEFT),
        "┼╋╬": (_UP, _DOWN, _LEFT, _RIGHT),
    }.items()
    for glyph in glyphs
}
_EMPTY, _HOLES = " .·", "#░█"
_PIPE = re.compile(f"[{''.join(_EXITS)}]")
_TABLE_JOINT = re.compile("[├┤┬┴┣┫┳┻╠╣╦╩]")
_FRAME_TOP = re.compile(f"[┌┏╔╭][{_ACROSS}]+[┐┓╗╮]")
_PITCHES = (4, 3, 2)  # how many characters a square may take, where they are spread out


def _unframed(lines: Sequence[Line]) -> list[Line]:
    """The rows without their indent, a closed frame, or a rule of another length above or below."""
    rows = [Line(number, text.rstrip()) for number, text in lines if text.strip()]
    indent = min(len(text) - len(text.lstrip()) for _, text in rows)
    rows = [Line(number, text[indent:]) for number, text in rows if text.strip(_ACROSS + " ")]
    sided = all(text[0] in _UPRIGHT and text[-1] in _UPRIGHT for _, text in rows[1:-1])
    if (
        len(rows) > 2
        and sided
        and _FRAME_TOP.fullmatch(rows[0].text)
        and not any(map(str.isalnum, rows[-1].text))
    ):
        return [Line(number, text[1:-1]) for number, text in rows[1:-1]]
    return rows


def _squares(rows: Sequence[Line]) -> list[str]:
    """A character for each square. Spread out, squares have only spaces and straight pipe between them."""
    texts = [text for _, text in rows]
    for pitch in _PITCHES if any(" " in text.strip() for text in texts) else ():
        between = {glyph for text in texts for at, glyph in enumerate(text) if at % pitch}
        if between <= {" ", *_ACROSS}:
            texts = [text[::pitch] for text in texts]
            break
    return [text.ljust(max(map(len, texts))) for text in texts]


def _links(squares: dict[Cell, str], rows: Sequence[Line]) -> set[Link]:
    links = set()
    for (row, column), glyph in squares.items():
        for down, right in _EXITS.get(glyph, ()):
            other = squares.get(beside := (row + down, column + right), " ")
            if not other.isalnum() and (-down, -right) not in _EXITS.get(other, ()):
                where = {"line": rows[row].number, "column": column + 1}
                raise LineError(Message("typed-drawn-dead-end", **where, text=quoted(glyph)))
            links.add(ordered((row, column), beside))
        if not (glyph.isalnum() or glyph in _EXITS or glyph in _EMPTY + _HOLES):
            raise LineError(Message("typed-drawn-stray", line=rows[row].number, text=quoted(glyph)))
    return links


def _shows_pipes(rows: Sequence[Line]) -> bool:
    """Bars alone only part the squares of a grid, and joints make a table."""
    text = "".join(line.text for line in rows)
    return bool(set(_PIPE.findall(text)) - set(_UPRIGHT)) and not _TABLE_JOINT.search(text)


def read(heading: Heading, lines: Sequence[Line]) -> list[Reading]:
    if not any(_PIPE.search(line.text) for line in lines) or not _shows_pipes(rows := _unframed(lines)):
        return []
    texts = _squares(rows)
    width, height = len(texts[0]), len(texts)
    squares = {(row, column): glyph for row, text in enumerate(texts) for column, glyph in enumerate(text)}
    links = _links(squares, rows)
    dots = {label: cells for label, cells in dots_of(texts, ()).items() if label.isalnum()}
    check_pairs(dots, [row.number for row in rows])
    linked = {cell for link in links for cell in link}
    links |= {
        (a, b) for a, b in dots.values() if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 and a not in linked
    }
    holes = [cell for cell, glyph in squares.items() if glyph in _HOLES]
    bridges = [cell for cell, glyph in squares.items() if len(_EXITS.get(glyph, ())) == 4]
    board = board_of(width, height, dots, holes=holes, bridges=bridges)
    heading.account(width, height)
    pipes, left = follow(board, links)
    if left:
        raise BoardError(Message("typed-drawn-loose"))
    if len(pipes) == len(dots) and any(glyph in _EMPTY for glyph in squares.values()):
        board = replace(board, fill=False)
    return [Reading(board, (Message("typed-drawn", width=width, height=height),), pipes)]
