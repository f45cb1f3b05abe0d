"""Share codes: a whole board in a few dozen characters that are safe in a URL.

Version 1 is frozen, since links last for ever; docs/formats.md gives its layout. The site has the same codec.
"""

import re
from collections.abc import Sequence

from flowlink._board import Board, BoardError, check_size
from flowlink._shapes import Cell, Hex

_PREFIX = "fl1-"
_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_GRIDS: tuple[Hex | None, ...] = (None, "even-q", "odd-q")
_DAMAGED = "This share link is damaged or cut short. Copy the whole link again."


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


def encode(board: Board) -> str:
    """The code of a board. It keeps everything but the id."""

    def index(cell: Cell) -> int:
        return cell[0] * board.width + cell[1]

    cell_bits = (board.width * board.height - 1).bit_length()
    parts = [_number(board.width, 3), _number(board.height, 3), str(int(board.fill))]
    parts += [_number(_GRIDS.index(board.hex), 0), _number(len(board.pairs), 3)]
    parts += [f"{index(cell):0{cell_bits}b}" for pair in board.pairs for cell in pair]
    parts += [_set_bits([[index(cell)] for cell in cells]) for cells in (board.holes, board.bridges)]
    parts += [_set_bits([[index(a), index(b)] for a, b in links]) for links in (board.walls, board.warps)]
    parts.append("1" if board.labels else "0")
    for label in board.labels:
        parts += [_number(len(label) - 1, 0), *(_number(ord(character), 6) for character in label)]
    parts += ["1" if board.colours else "0", *(f"{int(colour[1:], 16):024b}" for colour in board.colours)]
    bits = "".join(parts)
    body = "".join(_DIGITS[int(bits[at : at + 6].ljust(6, "0"), 2)] for at in range(0, len(bits), 6))
    return _PREFIX + body + _check_digits(body)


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

    def label(self) -> str:
        codes = [self.number(6) for _ in range(self.number(0) + 1)]
        if max(codes) > 0x10FFFF:
            raise BoardError(_DAMAGED)
        return "".join(map(chr, codes))


def decode(code: str) -> Board:
    """The board of a code. Raises `BoardError` if it is damaged, or from a later version."""
    if not code.startswith(_PREFIX):
        raise BoardError("This share link was made by a newer version of Flowlink. Update to open it.")
    body = code[len(_PREFIX) : -2]
    if not re.fullmatch("[A-Za-z0-9_-]+", body) or code[-2:] != _check_digits(body):
        raise BoardError(_DAMAGED)
    bits = _Bits(body)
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
        labels=labels,
        colours=colours,
    )
