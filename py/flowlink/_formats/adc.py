"""The DA Symposium design contest's problem and answer files. Squares may stay empty."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from flowlink._board.board import Board, BoardError, check_size
from flowlink._board.graph import Cell
from flowlink._formats.dots import Dots, board_of
from flowlink._formats.entry import LineError, Piece, Reading, quoted
from flowlink._formats.text import Line, Text
from flowlink._formats.typed.cells import Table, table_of
from flowlink._formats.typed.grid import rectangles
from flowlink._formats.typed.heading import Heading, sized
from flowlink._formats.typed.marks import pasted_solution
from flowlink._formats.typed.readings import of_table, squares
from flowlink._words import Message

_SIZE = re.compile(r"\s*size\s*(\d{1,30})\s*x\s*(\d{1,30})(?:\s*x\s*(\d{1,30}))?\s*", re.I)
_BODY = re.compile(r"\s*(line|layer|via|#|\d+\s*,|$)", re.I)
_POINT = r"\(\s*(\d{1,9})\s*,\s*(\d{1,9})\s*(?:,\s*1\s*)?\)"
_LINE = re.compile(rf"line\s*#\s*0*(\d{{1,9}})\s*{_POINT}\s*-?\s*{_POINT}", re.I)
_MOST_LINES = 5010  # a pair for every two squares of the largest board


def _point(x: str, y: str, width: int, height: int, line: int) -> Cell:
    if int(x) >= width or int(y) >= height:
        raise LineError(Message("format-adc-outside", line=line, x=x, y=y, width=width, height=height))
    return int(y), int(x)


def _size(lines: Sequence[Line]) -> tuple[int, int]:
    size = _SIZE.fullmatch(lines[0].text)
    if not size:
        raise BoardError(Message("format-adc-size", text=quoted(lines[0].text)))
    width, height = int(size[1]), int(size[2])
    check_size(width, height)
    if int(size[3] or 1) != 1:
        raise BoardError(Message("format-adc-layers", layers=size[3]))
    return width, height


def _answer(lines: Sequence[Line]) -> tuple[Heading, Table]:
    table = table_of([line for line in lines if line.text[0].isdecimal()])
    rows = [["." if cell == "0" else cell for cell in row] for row in table.rows]
    return sized(lines[0], *_size(lines)), table._replace(rows=rows)


def _squares(lines: Sequence[Line], puzzle: Board) -> list[list[str]]:
    return squares(*_answer(lines), puzzle)


def _parse_answer(lines: Sequence[Line]) -> Reading:
    heading, table = _answer(lines)
    heading.account(len(rectangles(table, heading)[0].rows[0]), len(table.rows))
    answer = pasted_solution(table, ["."], is_answer=True) or of_table(heading, table)[0]
    return answer._replace(board=replace(answer.board, fill=False))


def _parse(lines: Sequence[Line]) -> Reading:
    width, height = _size(lines)
    dots: Dots = {}
    promised = None
    for number, text in lines[1:]:
        if count := re.fullmatch(r"line_num\s*(\d{1,9})", text, re.I):
            promised = (number, int(count[1]))
        elif not (found := _LINE.fullmatch(text)):
            raise LineError(Message("format-adc-line", line=number, text=quoted(text)))
        elif found[1] in dots:
            raise LineError(Message("format-adc-twice", line=number, label=found[1]))
        else:
            dots[found[1]] = [_point(found[at], found[at + 1], width, height, number) for at in (2, 4)]
    if promised and promised[1] != len(dots):
        raise LineError(Message("format-adc-count", line=promised[0], promised=promised[1], count=len(dots)))
    return Reading(board_of(width, height, dots, fill=False))


def pieces(text: Text, first: str) -> Iterator[Piece]:
    lines = [Line(text.line, first.strip())]
    text.skip()
    while (line := text.peek()) is not None and _BODY.match(line):
        if (bare := line.partition(" # ")[0].strip()) and bare[0] != "#" and len(lines) < _MOST_LINES:
            lines.append(Line(text.line, bare[:1000]))
        text.skip()
    if any(line.text[0].isdecimal() for line in lines):
        yield Piece(partial(_parse_answer, lines), lines[0].number, squares=partial(_squares, lines))
    else:
        yield Piece(partial(_parse, lines), lines[0].number)


def write(board: Board) -> str:
    lines = [f"SIZE {board.width}X{board.height}", f"LINE_NUM {len(board.pairs)}"]
    for number, (a, b) in enumerate(board.pairs, 1):
        lines.append(f"LINE#{number} ({a[1]},{a[0]})-({b[1]},{b[0]})")
    return "\n".join(lines)
