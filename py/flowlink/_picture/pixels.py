"""A picture as raw pixels, and colours."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int]
Point: TypeAlias = tuple[float, float]  # (x, y); the pixel (0, 0) spans 0 to 1 each way

# Hosts shrink a picture to this many pixels, which keeps the grid lines of any screen.
WORKING_PIXELS = 3_000_000

_THIRD = bytes(value // 3 for value in range(256))


@dataclass(frozen=True)
class Picture:
    """Opaque pixels, row by row, four bytes each: red, green, blue and one that is ignored."""

    width: int
    height: int
    rgba: bytes

    def __post_init__(self) -> None:
        if min(self.width, self.height) < 1 or len(self.rgba) != 4 * self.width * self.height:
            raise ValueError(f"{len(self.rgba)} bytes are not {self.width}x{self.height} pixels.")

    @cached_property
    def grey(self) -> bytes:
        """The mean of each pixel's channels. No byte of the sum carries, so one addition serves them all."""
        thirds = (int.from_bytes(self.rgba[channel::4].translate(_THIRD), "little") for channel in range(3))
        return sum(thirds).to_bytes(self.width * self.height, "little")

    def row(self, y: int) -> bytes:
        return self.grey[y * self.width : (y + 1) * self.width]

    def column(self, x: int) -> bytes:
        return self.grey[x :: self.width]

    def colours(self, x: float, y: float, offsets: Iterable[Point]) -> list[Colour]:
        """The colours at offsets from a point. Beyond the picture, its edge goes on."""
        rgba, width, right, bottom = self.rgba, self.width, self.width - 1, self.height - 1
        found = []
        for dx, dy in offsets:
            column, row = int(x + dx), int(y + dy)
            if not (0 <= column <= right and 0 <= row <= bottom):
                column, row = min(max(column, 0), right), min(max(row, 0), bottom)
            at = 4 * (row * width + column)
            found.append((rgba[at], rgba[at + 1], rgba[at + 2]))
        return found


def middle(colours: Iterable[Colour]) -> Colour:
    """The median of each channel."""
    red, green, blue = (sorted(channel)[len(channel) // 2] for channel in zip(*colours, strict=True))
    return (red, green, blue)


def hex_colour(colour: Colour) -> str:
    return "#" + bytes(colour).hex()
