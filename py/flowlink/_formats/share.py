"""Share codes: a whole board in a few dozen characters that are safe in a URL.

Version 1 holds grids and version 2 polygons. Both are frozen, since links last for ever; docs/formats.md
gives their layout. The site has the same codec.
"""

import re
from collections.abc import Sequence

from flowlink._board.board import Board, BoardError, check_size
from flowlink._board.graph import Cell, Hex
from flowlink._board.polygons import MAX_CELLS, Corner, Polygon
from flowlink._words import Message

_OF_GRID, _OF_POLYGONS = "fl1-", "fl2-"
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


def _set_bits(items: Sequence[Sequence[int]]) -> str:
    """Sorted cells, or sorted links, as steps from one to the next."""
    parts, last = [_number(len(items), 0)], 0
    for first, *second in items:
        parts += [_number(first - last, 1), *(_number(cell - first, 2) for cell in second)]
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


def encode(board: Board) -> str:
    """The code of a board. It keeps everything but the id."""

    def index(cell: Cell) -> int:
        return cell[0] * board.width + cell[1]

    cell_bits = (board.width * board.height - 1).bit_length()
    fill, grid = str(int(board.fill)), _number(_GRIDS.index(board.hex), 0)
    if board.polygons:
        prefix, parts = _OF_POLYGONS, [_polygon_bits(board.polygons), fill]
    else:
        prefix, parts = _OF_GRID, [_number(board.width, 3), _number(board.height, 3), fill, grid]
    parts.append(_number(len(board.pairs), 3))
    parts += [f"{index(cell):0{cell_bits}b}" for pair in board.pairs for cell in pair]
    parts += [_set_bits([[index(cell)] for cell in cells]) for cells in (board.holes, board.bridges)]
    parts += [_set_bits([[index(a), index(b)] for a, b in links]) for links in (board.walls, board.warps)]
    parts.append("1" if board.labels else "0")
    for label in board.labels:
        parts += [_number(len(label) - 1, 0), *(_number(ord(character), 6) for character in label)]
    parts += ["1" if board.colours else "0", *(f"{int(colour[1:], 16):024b}" for colour in board.colours)]
    bits = "".join(parts)
    body = "".join(_DIGITS[int(bits[at : at + 6].ljust(6, "0"), 2)] for at in range(0, len(bits), 6))
    return prefix + body + _check_digits(body)


class _Bits:
    def __init__(self, body: str) -> None:
        self.bits = "".join(f"{_DIGITS.index(character):06b}" for character in body)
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

    def items(self, linked: bool) -> list[tuple[int, int]]:
        found, first = [], 0
        for _ in range(self.number(0)):
            first += self.number(1)
            found.append((first, first + self.number(2) if linked else first))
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

    def label(self) -> str:
        codes = [self.number(6) for _ in range(self.number(0) + 1)]
        if max(codes) > 0x10FFFF:
            raise BoardError(_DAMAGED)
        return "".join(map(chr, codes))


def decode(code: str) -> Board:
    """The board of a code. Raises `BoardError` if it is damaged, or from a later version."""
    if not code.startswith((_OF_GRID, _OF_POLYGONS)):
        raise BoardError(Message("format-newer-link"))
    body = code[len(_OF_GRID) : -2]
    if not re.fullmatch("[A-Za-z0-9_-]+", body) or code[-2:] != _check_digits(body):
        raise BoardError(_DAMAGED)
    bits = _Bits(body)
    if polygons := bits.polygons() if code.startswith(_OF_POLYGONS) else ():
        width, height, fill, grid = len(polygons), 1, bits.take(1), 0
    else:
        width, height, fill, grid = bits.number(3), bits.number(3), bits.take(1), bits.number(0)
        check_size(width, height)
    if grid >= len(_GRIDS):
        raise BoardError(_DAMAGED)
    cell_bits = (width * height - 1).bit_length()
    dots = [divmod(bits.take(cell_bits), width) for _ in range(2 * bits.number(3))]
    pairs = tuple(zip(dots[::2], dots[1::2], strict=True))
    holes, bridges = (tuple(divmod(a, width) for a, _ in bits.items(False)) for _ in range(2))
    walls, warps = (
        tuple((divmod(a, width), divmod(b, width)) for a, b in bits.items(True)) for _ in range(2)
    )
    labels = tuple(bits.label() for _ in pairs) if bits.take(1) else ()
    colours = tuple(f"#{bits.take(24):06x}" for _ in pairs) if bits.take(1) else ()
    return Board(
        width,
        height,
        pairs,
        fill=bool(fill),
        holes=holes,
        walls=walls,
        bridges=bridges,
        warps=warps,
        hex=_GRIDS[grid],
        polygons=polygons,
        labels=labels,
        colours=colours,
    )
