"""Puzzles from janko.at, as the data block of its pages gives them. Squares may stay empty."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from flowlink._board.board import MAX_SIDE, BoardError
from flowlink._formats.entry import Answer, LineError, Piece, Reading
from flowlink._formats.pipes import follow
from flowlink._formats.text import Line, Text
from flowlink._formats.typed.cells import Table
from flowlink._formats.typed.heading import Fact, Heading, sized
from flowlink._formats.typed.readings import of_table
from flowlink._words import Message

_SECTION = re.compile(r"\[?(begin|setup|problem|solution|moves|end)\]?|\[\w+\]", re.I)
_EXITS = {"s": (1, 0), "e": (0, 1)}


def _size(header: Sequence[Line]) -> Heading:
    values = {}
    for number, text in header:
        key, *rest = text.lower().split()
        if key == "puzzle" and rest and not re.search("arukone|number|nanba", "".join(rest)):
            raise LineError(Message("format-janko-kind", line=number))
        if key in ("size", "rows", "cols") and rest and rest[0].isdecimal() and len(rest[0]) < 30:
            values[key] = (number, int(rest[0]))
    rows, columns = (values.get(key, values.get("size")) for key in ("rows", "cols"))
    if not rows or not columns:
        return Heading()
    return sized(Line(rows[0], f"{columns[1]}x{rows[1]}"), columns[1], rows[1])


def _parse(sections: dict[str, list[Line]]) -> Reading:
    size = _size(sections["setup"])
    if not (problem := sections["problem"]):
        raise BoardError(Message("format-janko-no-problem"))
    table = Table([line.text.split() for line in problem], [line.number for line in problem])
    board, notes, *_ = of_table(size.plus([Fact("empty", problem[0], "-")]), table)[0]
    board = replace(board, fill=False)
    links = [
        ((row, column), (row + down, column + right))
        for row, line in enumerate(sections["solution"])
        for column, exits in enumerate(line.text.lower().split())
        for way, (down, right) in _EXITS.items()
        if way in exits and row + down < board.height and column + right < board.width
    ]
    pipes, left = follow(board, links)
    return Reading(board, notes, pipes, Answer(left))


def pieces(text: Text, first: str) -> Iterator[Piece]:
    start, section = text.line, "setup"
    sections: dict[str, list[Line]] = {"setup": [], "problem": [], "solution": []}
    while (line := text.peek()) is not None and not line.lstrip().startswith(("```", "</script")):
        bare = line.strip()
        if _SECTION.fullmatch(bare):
            section = bare.strip("[]").lower().replace("begin", "setup")
            if section == "setup" and sections["problem"]:
                break
        elif bare and bare[0] != "#" and section in sections and len(sections[section]) <= MAX_SIDE:
            sections[section].append(Line(text.line, bare[:2000]))
        text.skip()
        if section == "end":
            break
    yield Piece(partial(_parse, sections), start)
