"""Flowlink's own terminal output, where squares are two lines and four columns apart."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

from flowlink._board.board import MAX_SIDE, Board, BoardError, layout
from flowlink._board.graph import Cell, Hex, Link
from flowlink._board.layout import LAYOUTS
from flowlink._formats.dots import Dots, board_of, check_pairs
from flowlink._formats.entry import Answer, LineError, Piece, Reading, quoted, refusal
from flowlink._formats.pipes import follow
from flowlink._formats.text import Line, Text
from flowlink._formats.typed.heading import Fact, Heading, sized
from flowlink._words import Message

# What stands around a drawing is told by its form, since its words may be in any language.
_TITLE = re.compile(r".*\((\d{1,3}) ?x ?(\d{1,3})([,;、][^()]*)?\)")  # words after the size: fill is off
_ANOTHER = re.compile(r"[^\W\d][^\d:]*\w ?:")
_OWN_CODE = re.compile(r"\w+ ?: ?fl\d")
_VERDICT = re.compile(r".* \[\w+, [\d.,]+ ms\]")
_GLYPHS = r"\-|+.#:~/\\<>^╹╻┃╸╺━┛┓┫┗┏┣┻┳╋·░╎╌╱╲◂▸▴▾"
_ROW = re.compile(rf"(?>(?:[ {_GLYPHS}]|[^\W_]{{1,3}}+(?!\w))+)")
_PIPES, _WALLS, _HOLES = "━┃╱╲-|/\\", "╎╌:~", "░#"
_MOUTHS = {"◂<": (0, -2), "▸>": (0, 2), "▴^": (-1, 0), "▾v": (1, 0)}
_Spot = tuple[int, int]  # (line, column) on the screen


class _Screen:
    """The characters of a drawing. Each is taken as it is accounted for, and none may be left."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.marks = {(n, at): glyph for n, text in lines for at, glyph in enumerate(text) if glyph != " "}
        self.left = dict(self.marks)

    def take(self, spot: _Spot, glyphs: str, reach: int = 0) -> bool:
        """Take a glyph, with its like up to `reach` columns to each side."""
        if (found := self.marks.get(spot, " ")) not in glyphs:
            return False
        for column in range(spot[1] - reach, spot[1] + reach + 1):
            if self.marks.get((spot[0], column)) == found:
                self.left.pop((spot[0], column), None)
        return True

    def label(self, spot: _Spot) -> str:
        if not self.marks.get(spot, " ").isalnum():
            return ""
        around = [(spot[0], spot[1] + step) for step in (-1, 0, 1)]
        return "".join(self.left.pop(at) for at in around if self.left.get(at, " ").isalnum())


class _Drawing:
    def __init__(self, lines: Sequence[Line], origin: _Spot, kind: Hex | None) -> None:
        self.screen, self.layout, self.kind = _Screen(lines), LAYOUTS[kind], kind
        self.spots: dict[Cell, _Spot] = {}
        last_line, last_column = lines[-1].number, max(len(line.text) for line in lines)
        for cell in product(
            range((last_line - origin[0]) // 2 + 1), range((last_column - origin[1] + 3) // 4)
        ):
            spot = origin[0] + round(2 * self.layout.centre(cell).imag), origin[1] + 4 * cell[1]
            if spot in self.screen.marks and self.screen.marks[spot] not in "▴▾^":
                self.spots[cell] = spot
        last = self.spots and max(self.spots)[0]
        if all(self.screen.marks[spot] == "v" for cell, spot in self.spots.items() if cell[0] == last):
            self.spots = {cell: spot for cell, spot in self.spots.items() if cell[0] != last}
        self.height, self.width = (max((cell[axis] for cell in self.spots), default=0) + 1 for axis in (0, 1))

    def _between(self, a: Cell, b: Cell) -> _Spot:
        (line_a, column_a), (line_b, column_b) = sorted((self.spots[a], self.spots[b]))
        return (line_a + line_b + 1) // 2, (column_a + column_b) // 2

    def _marked(self, glyphs: str) -> list[Link]:
        touching = [
            (a, b) for a in self.spots for b in self.layout.neighbours(a) if a < b and b in self.spots
        ]
        return [link for link in touching if self.screen.take(self._between(*link), glyphs, reach=1)]

    def _warps(self) -> list[Link]:
        """A warp joins the two mouths that point away from each other in a row or a column."""
        left, right, up, down = (
            [c for c, (y, x) in self.spots.items() if self.screen.take((y + step[0], x + step[1]), glyphs)]
            for glyphs, step in _MOUTHS.items()
        )
        warps = [(a, b) for a in left for b in right if a[0] == b[0]]
        warps += [(a, b) for a in up for b in down if a[1] == b[1]]
        if sorted(cell for warp in warps for cell in warp) != sorted(left + right + up + down):
            raise BoardError(Message("format-drawing-warps"))
        return warps

    def _is_bridge(self, cell: Cell, others: Sequence[Cell]) -> bool:
        """In plain ASCII a bend is "+" too."""
        is_bend = len(others) == 2 and others[0][0] != others[1][0] and others[0][1] != others[1][1]
        glyph = self.screen.marks[self.spots[cell]]
        return glyph == "╋" or (glyph == "+" and bool(self.kind or not is_bend))

    def reading(self, heading: Heading) -> Reading:
        screen = self.screen
        links, walls, warps = self._marked(_PIPES), self._marked(_WALLS), self._warps()
        joined: dict[Cell, list[Cell]] = {cell: [] for cell in self.spots}
        for a, b in links + warps:
            joined[a].append(b)
            joined[b].append(a)
        bridges = [cell for cell in self.spots if self._is_bridge(cell, joined[cell])]
        holes = [cell for cell, spot in self.spots.items() if screen.take(spot, _HOLES, reach=1)]
        degrees = Counter(cell for link in links for cell in link)
        dots: Dots = {}
        for cell, spot in self.spots.items():
            # On hexes a pipe is drawn in its dots' letter.
            if (label := screen.label(spot)) and degrees[cell] < 2:
                dots.setdefault(label, []).append(cell)
            screen.left.pop(spot, None)
        for label in [label for label in dots if self.kind and label != label.upper() in dots]:
            del dots[label]  # where a pipe leaves by a warp
        self._check_whole()
        check_pairs(dots, [self.spots[row, 0][0] for row in range(self.height)])
        shape = {"holes": holes, "walls": walls, "bridges": bridges, "warps": warps, "hex": self.kind}
        board = board_of(
            self.width, self.height, dots, None, fill=heading.value("fill") is not False, **shape
        )
        return _with_pipes(board, links, heading)

    def _check_whole(self) -> None:
        for (line, column), glyph in sorted(self.screen.left.items()):
            raise LineError(Message("format-drawing-stray", line=line, column=column + 1, text=quoted(glyph)))
        for row, column in product(range(self.height), range(self.width)):
            if (row, column) not in self.spots:
                line = min(spot[0] for spot in self.spots.values()) + 2 * row
                raise LineError(Message("format-drawing-gap", line=line, column=column + 1))


def _with_pipes(board: Board, links: Sequence[Link], heading: Heading) -> Reading:
    heading.account(board.width, board.height)
    pipes, left = ((), tuple(sorted(links))) if board.warps else follow(board, links)
    is_followed = not (board.warps or (board.bridges and layout(board) is not LAYOUTS[None]))
    answer = Answer(left, is_legible=is_followed or not links)
    if heading.of("fill"):
        return Reading(board, (), pipes, answer)
    covered = {cell for pipe in pipes for cell in pipe} | set(board.holes)
    if len(pipes) == len(board.pairs) and len(covered) < board.width * board.height:
        board = replace(board, fill=False)
    return Reading(
        board, (Message("format-drawing-size", width=board.width, height=board.height),), pipes, answer
    )


def _parse(heading: Heading, lines: Sequence[Line]) -> Reading:
    top = next(line for line in lines if line.text.strip(" ▴^") or line is lines[-1]).number
    margin = min(len(text) - len(text.lstrip(" ◂<")) for _, text in lines)
    kinds: tuple[Hex | None, ...] = (None, "odd-q", "even-q")
    errors = []
    # The grid that it is drawn on is the one that accounts for every mark. A wide label juts out by a column.
    for kind, jut in product(kinds, (0, 1)):
        drawing = _Drawing(lines, (top, margin + jut), kind)
        try:
            return drawing.reading(heading)
        except BoardError as error:
            errors.append((len(drawing.screen.left), error))
    raise min(errors, key=lambda failure: failure[0])[1]


def _rows(text: Text) -> list[Line]:
    """A drawing has a blank line wherever no pipe runs down."""
    lines: list[Line] = []
    while (line := text.peek()) is not None and len(lines) <= 2 * MAX_SIDE:
        if line.strip() and not (len(line) < 5 * MAX_SIDE and _ROW.fullmatch(line)):
            break
        if _ANOTHER.fullmatch(line):
            break
        if line.strip():
            lines.append(Line(text.line, line.rstrip()))
        elif lines and text.line > lines[-1].number + 1:
            break
        text.skip()
    return lines


def pieces(text: Text, first: str) -> Iterator[Piece]:
    """One board, with its title and what follows it: a second solution, its verdict or its share code."""
    start, heading = text.line, Heading()
    if title := _TITLE.match(first):
        line = Line(start, first)
        heading = sized(line, int(title[1]), int(title[2])).plus([Fact("fill", line, not title[3])])
        text.skip()
    if lines := _rows(text):
        yield Piece(partial(_parse, heading, lines), start)
    elif not title:
        yield refusal(Message("format-drawing-unread", text=quoted(first.strip())), start)
        text.skip()
    while after := (text.peek() or "").strip():
        if not any((_ANOTHER.fullmatch(after), _OWN_CODE.match(after), _VERDICT.fullmatch(after))):
            return
        text.skip()
        if after.endswith(":"):
            _rows(text)
