"""Solutions drawn with box characters, in which every pipe leads from a dot to its partner."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from textwrap import dedent

from flowlink._board.board import BoardError
from flowlink._board.graph import Cell, Link, ordered
from flowlink._formats.dots import board_of, check_pairs, dots_of
from flowlink._formats.entry import LineError, Reading, quoted
from flowlink._formats.pipes import follow, inner_links
from flowlink._formats.text import Line
from flowlink._formats.typed.heading import Heading
from flowlink._words import Message

_LEADING = {  # the glyphs that lead up, down, left and right
    (-1, 0): "│┃║└┗╚╰┘┛╝╯┼╋╬",
    (1, 0): "│┃║┌┏╔╭┐┓╗╮┼╋╬",
    (0, -1): "─━═┐┓╗╮┘┛╝╯┼╋╬",
    (0, 1): "─━═┌┏╔╭└┗╚╰┼╋╬",
}
_ACROSS, _EMPTY, _HOLES, _BRIDGES = "─━═", " .·", "#░█", "┼╋╬"
_PIPE = re.compile(f"[{_LEADING[0, -1]}{_LEADING[0, 1]}]")  # bars alone only part the squares of a grid
_TABLE_JOINT = re.compile("[├┤┬┴┣┫┳┻╠╣╦╩]")
_FRAMED = re.compile(r"[┌┏╔╭][─━═]+[┐┓╗╮]\n([│┃║].*[│┃║]\n)+\W+")
_PITCHES = (4, 3, 2)  # how many characters a square may take, where they are spread out


def _squares(texts: list[str]) -> list[str]:
    """A character for each square. Spread out, squares have only spaces and straight pipe between them."""
    for pitch in _PITCHES if any(" " in text.strip() for text in texts) else ():
        if all(glyph in _ACROSS + " " for text in texts for at, glyph in enumerate(text) if at % pitch):
            texts = [text[::pitch] for text in texts]
            break
    return [text.ljust(max(map(len, texts))) for text in texts]


def _links(squares: dict[Cell, str], lines: Sequence[int]) -> Iterator[Link]:
    for (row, column), glyph in squares.items():
        exits = [step for step, glyphs in _LEADING.items() if glyph in glyphs]
        if not (exits or glyph.isalnum() or glyph in _EMPTY + _HOLES):
            raise LineError(Message("typed-drawn-stray", line=lines[row], text=quoted(glyph)))
        for down, right in exits:
            other = squares.get(beside := (row + down, column + right), " ")
            if not other.isalnum() and other not in _LEADING[-down, -right]:
                where = {"line": lines[row], "column": column + 1}
                raise LineError(Message("typed-drawn-dead-end", **where, text=quoted(glyph)))
            yield ordered((row, column), beside)


def read(heading: Heading, lines: Sequence[Line]) -> list[Reading]:
    """Nothing, if the lines show no pipes but in a frame, a rule or a table."""
    lines = [line for line in lines if line.text.strip(_ACROSS + " ")]
    drawing = "\n".join(line.text.rstrip() for line in lines)
    if not _PIPE.search(drawing) or _TABLE_JOINT.search(drawing):
        return []
    inside = slice(1, -1) if _FRAMED.fullmatch(drawing := dedent(drawing)) else slice(None)
    texts = _squares([text[inside] for text in drawing.split("\n")[inside]])
    if not any(map(_PIPE.search, texts)):
        return []
    width, height, numbers = len(texts[0]), len(texts), [line.number for line in lines[inside]]
    squares = {(row, column): glyph for row, text in enumerate(texts) for column, glyph in enumerate(text)}
    links = set(_links(squares, numbers))
    dots = {label: cells for label, cells in dots_of(texts, ()).items() if label.isalnum()}
    check_pairs(dots, numbers)
    linked = {cell for link in links for cell in link}
    links |= {link for link in inner_links(dots) if link[0] not in linked}
    holes, bridges = ([cell for cell in squares if squares[cell] in marks] for marks in (_HOLES, _BRIDGES))
    board = board_of(width, height, dots, holes=holes, bridges=bridges)
    heading.account(width, height)
    pipes, left = follow(board, links)
    if left:
        raise BoardError(Message("typed-drawn-loose"))
    if len(pipes) == len(dots) and any(glyph in _EMPTY for glyph in squares.values()):
        board = replace(board, fill=False)
    return [Reading(board, (Message("typed-drawn", width=width, height=height),), pipes)]
