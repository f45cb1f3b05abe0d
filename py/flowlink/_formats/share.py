"""Share codes: a whole board in a few dozen characters that are safe in a URL.

Version 1 holds a grid, version 2 polygons, and version 3 a pack of either. All are frozen, since links last
for ever; docs/formats.md gives their layout. The site has the same codec.
"""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

from flowlink._board.board import Board, BoardError, check_size
from flowlink._board.graph import Cell, Hex
from flowlink._board.polygons import MAX_CELLS, Corner, Polygon
from flowlink._words import Message

_OF_GRID, _OF_POLYGONS, OF_PACK = "fl1-", "fl2-", "fl3-"
_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_GRIDS: tuple[Hex | None, ...] = (None, "even-q", "odd-q")
_DAMAGED = Message("format-damaged-link")


def _check_digits(body: str) -> str:
    """Two letters or digits, so that a link never ends in punctuation that a chat would leave out."""
    total = 1
    for character in body:
        total = (total * 67 + _DIGITS.index(character)) % 3833
    return _DIGITS[total // 62] + _DIGITS[total % 62]


def _number(value: int, order: int) -> str:
    """An exponential Golomb code."""
    bits = f"{value + (1 << order):b}"
    return "0" * (len(bits) - 1 - order) + bits


def _set_bits(items: Sequence[Sequence[int]], down: int = 0) -> str:
    """Sorted cells, or sorted links, as steps from one to the next.

    A pack gives `down`, the step to the cell below. As 0, it takes two bits, like the step to the right.
    """

    def span(step: int) -> str:
        return _number(0 if step == down else step, 1) if down else _number(step, 2)

    parts, last = [_number(len(items), 0)], 0
    for first, *second in items:
        parts += [_number(first - last, 1), *(span(cell - first) for cell in second)]
        last = first
    return "".join(parts)


def _polygon_bits(polygons: Sequence[Polygon]) -> str:
    """A corner is spelled once, as a step from the one before, and then named by how lately it came."""
    span = max(max(xs) - min(xs) for xs in ([x for x, _ in corners] for corners in polygons))
    order = span.bit_length()
    parts, last = [_number(len(polygons), 3), _number(order, 3)], (0, 0)
    seen: dict[Corner, int] = {}
    for corners in polygons:
        parts.append(_number(len(corners) - 3, 1))
        for corner in corners:
            if corner in seen:
                parts += ["1", _number(len(seen) - 1 - seen[corner], 2)]
            else:
                steps = (corner[0] - last[0], corner[1] - last[1])
                parts += ["0", *(_number(2 * abs(step) - (step < 0), order) for step in steps)]
                seen[corner] = len(seen)
            last = corner
    return "".join(parts)


def _puzzle_bits(board: Board, packed: bool = False) -> str:
    """All but the pairs' labels and colours."""

    def index(cell: Cell) -> int:
        return cell[0] * board.width + cell[1]

    cell_bits = (board.width * board.height - 1).bit_length()
    fill, grid = str(int(board.fill)), _number(_GRIDS.index(board.hex), 0)
    if board.polygons:
        parts = [_polygon_bits(board.polygons), fill]
    else:
        parts = [_number(board.width, 3), _number(board.height, 3), fill, grid]
    parts.append(_number(len(board.pairs), 3))
    parts += [f"{index(cell):0{cell_bits}b}" for pair in board.pairs for cell in pair]
    parts += [_set_bits([[index(cell)] for cell in cells]) for cells in (board.holes, board.bridges)]
    down = board.width if packed else 0
    parts += [
        _set_bits([[index(a), index(b)] for a, b in links], down) for links in (board.walls, board.warps)
    ]
    return "".join(parts)


def _letter_bits(text: str) -> str:
    return "".join(_number(ord(character), 6) for character in text)


def _label_bits(label: str) -> str:
    return _number(len(label) - 1, 0) + _letter_bits(label)


def _colour_bits(colour: str) -> str:
    return f"{int(colour[1:], 16):024b}"


def _flag(value: object) -> str:
    return "1" if value else "0"


def _sealed(prefix: str, parts: Sequence[str]) -> str:
    bits = "".join(parts)
    body = "".join(_DIGITS[int(bits[at : at + 6].ljust(6, "0"), 2)] for at in range(0, len(bits), 6))
    return prefix + body + _check_digits(body)


def encode(board: Board) -> str:
    """The code of a board. It keeps everything but the id."""
    labels = [_flag(board.labels), *map(_label_bits, board.labels)]
    colours = [_flag(board.colours), *map(_colour_bits, board.colours)]
    return _sealed(_OF_POLYGONS if board.polygons else _OF_GRID, [_puzzle_bits(board), *labels, *colours])


def encode_pack(title: str, boards: Sequence[Board]) -> str:
    """The code of one or more boards in order. A pair's label and colour are spelled once for all of them."""
    parts = [_number(len(title), 3), _letter_bits(title), _number(len(boards) - 1, 3)]
    names: dict[tuple[str, str], int] = {}
    for board in boards:
        parts += [_flag(board.polygons), _puzzle_bits(board, True), _flag(board.labels), _flag(board.colours)]
        for name in zip_longest(
            map(_label_bits, board.labels), map(_colour_bits, board.colours), fillvalue=""
        ):
            parts += [_number(names[name], 2)] if name in names else [_number(len(names), 2), *name]
            names.setdefault(name, len(names))
    return _sealed(OF_PACK, parts)


class _Bits:
    def __init__(self, code: str) -> None:
        body = code[len(_OF_GRID) : -2]
        if not re.fullmatch("[A-Za-z0-9_-]+", body) or code[-2:] != _check_digits(body):
            raise BoardError(_DAMAGED)
        self.bits = "".join(f"{_DIGITS.index(character):06b}" for character in body)
        self.names: list[tuple[str, str]] = []
        self.at = 0

    def take(self, count: int) -> int:
        self.at += count
        if self.at > len(self.bits) or not 0 < count <= 30:
            raise BoardError(_DAMAGED)
        return int(self.bits[self.at - count : self.at], 2)

    def number(self, order: int) -> int:
        zeros = 0
        while not self.take(1):
            zeros += 1
        self.at -= 1
        return self.take(zeros + 1 + order) - (1 << order)

    def span(self, down: int) -> int:
        return (self.number(1) or down) if down else self.number(2)

    def items(self, linked: bool, down: int = 0) -> list[tuple[int, int]]:
        found, first = [], 0
        for _ in range(self.number(0)):
            first += self.number(1)
            found.append((first, first + self.span(down) if linked else first))
        return found

    def signed(self, order: int) -> int:
        size, negative = divmod(self.number(order), 2)
        return -size - 1 if negative else size

    def polygons(self) -> tuple[Polygon, ...]:
        count, order, last = self.number(3), self.number(3), (0, 0)
        seen: list[Corner] = []
        found: list[list[Corner]] = []
        if not 0 < count <= MAX_CELLS:
            raise BoardError(_DAMAGED)
        for _ in range(count):
            found.append([])
            for _ in range(self.number(1) + 3):
                if not self.take(1):
                    seen.append(last := (last[0] + self.signed(order), last[1] + self.signed(order)))
                elif (back := self.number(2)) < len(seen):
                    last = seen[-1 - back]
                else:
                    raise BoardError(_DAMAGED)
                found[-1].append(last)
        return tuple(map(tuple, found))

    def letters(self, count: int) -> str:
        codes = [self.number(6) for _ in range(count)]
        if any(code > 0x10FFFF for code in codes):
            raise BoardError(_DAMAGED)
        return "".join(map(chr, codes))

    def label(self) -> str:
        return self.letters(self.number(0) + 1)

    def colour(self) -> str:
        return f"#{self.take(24):06x}"

    def puzzle(self, of_polygons: bool, packed: bool = False) -> tuple[partial[Board], int]:
        """A board that lacks only its labels and colours, and its number of pairs."""
        if polygons := self.polygons() if of_polygons else ():
            width, height, fill, grid = len(polygons), 1, self.take(1), 0
        else:
            width, height, fill, grid = self.number(3), self.number(3), self.take(1), self.number(0)
            check_size(width, height)
        if grid >= len(_GRIDS):
            raise BoardError(_DAMAGED)
        cell_bits = (width * height - 1).bit_length()
        dots = [divmod(self.take(cell_bits), width) for _ in range(2 * self.number(3))]
        pairs = tuple(zip(dots[::2], dots[1::2], strict=True))
        holes, bridges = (tuple(divmod(a, width) for a, _ in self.items(False)) for _ in range(2))
        down = width if packed else 0
        walls, warps = (
            tuple((divmod(a, width), divmod(b, width)) for a, b in self.items(True, down)) for _ in range(2)
        )
        board = partial(Board, width, height, pairs, fill=bool(fill), hex=_GRIDS[grid], polygons=polygons)
        return partial(board, holes=holes, walls=walls, bridges=bridges, warps=warps), len(pairs)

    def name(self, labelled: int, coloured: int) -> tuple[str, str]:
        at = self.number(2)
        if at > len(self.names):
            raise BoardError(_DAMAGED)
        if at == len(self.names):
            self.names.append((self.label() if labelled else "", self.colour() if coloured else ""))
        return self.names[at]

    def packed_board(self) -> Callable[[], Board]:
        board, count = self.puzzle(bool(self.take(1)), packed=True)
        labelled, coloured = self.take(1), self.take(1)
        names = [self.name(labelled, coloured) for _ in range(count if labelled or coloured else 0)]
        labels = tuple(label for label, _ in names if labelled)
        return partial(board, labels=labels, colours=tuple(colour for _, colour in names if coloured))


def decode(code: str) -> Board:
    """The board of a code. Raises `BoardError` if it is damaged, or from a later version."""
    if not code.startswith((_OF_GRID, _OF_POLYGONS)):
        raise BoardError(Message("format-newer-link"))
    bits = _Bits(code)
    board, count = bits.puzzle(code.startswith(_OF_POLYGONS))
    labels = tuple(bits.label() for _ in range(count)) if bits.take(1) else ()
    colours = tuple(bits.colour() for _ in range(count)) if bits.take(1) else ()
    return board(labels=labels, colours=colours)


def decode_pack(code: str) -> tuple[str, list[Callable[[], Board]]]:
    """A pack's title, and what makes each of its boards. Raises `BoardError` if any part is damaged."""
    bits = _Bits(code)
    title = bits.letters(bits.number(3))
    if not is_whole_text(title):
        raise BoardError(_DAMAGED)
    return title, [bits.packed_board() for _ in range(bits.number(3) + 1)]


def is_whole_text(title: str) -> bool:
    """Half a surrogate pair cannot be printed, or put in a URL."""
    return not re.search("[\ud800-\udfff]", title)
