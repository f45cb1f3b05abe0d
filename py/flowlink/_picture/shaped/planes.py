"""A channel of a picture as one big integer, a byte a pixel, so that one operation serves every pixel."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import pairwise
from operator import and_, or_
from typing import TypeAlias

Merge: TypeAlias = Callable[[int, int], int]


def packed(data: bytes) -> int:
    return int.from_bytes(data, "little")


@dataclass(frozen=True)
class Plane:
    """The size of such integers. *Levels* run to 127, which leaves a bit to borrow; *masks* are 0 or 1.

    What is shifted past the end of a row comes back in the next, so rows need a blank margin.
    """

    width: int
    height: int

    @cached_property
    def ones(self) -> int:
        return packed(b"\1" * (self.width * self.height))

    @cached_property
    def _tops(self) -> int:
        return self.ones << 7

    @cached_property
    def _all(self) -> int:
        return self._tops - self.ones

    def unpacked(self, values: int) -> bytes:
        return values.to_bytes(self.width * self.height, "little")

    def rows(self, values: int) -> list[bytes]:
        data = self.unpacked(values)
        return [data[at : at + self.width] for at in range(0, len(data), self.width)]

    def excess(self, a: int, b: int) -> int:
        """How far each level exceeds the other, or 0."""
        difference = (a | self._tops) - b
        unborrowed = difference & self._tops
        return difference & (unborrowed - (unborrowed >> 7))

    def least(self, a: int, b: int) -> int:
        return a - self.excess(a, b)

    def most(self, a: int, b: int) -> int:
        return b + self.excess(a, b)

    def reaching(self, levels: int, level: int) -> int:
        """The mask of the levels that are at least this."""
        return ((levels | self._tops) - self.ones * level) >> 7 & self.ones

    def moved(self, values: int, pixels: int) -> int:
        return (values << 8 * pixels) & self._all if pixels > 0 else values >> -8 * pixels

    def smeared(self, values: int, merge: Merge, stride: int, length: int) -> int:
        """Each pixel merged with those before it in a line of this length."""
        done = 1
        while done < length:
            step = min(done, length - done)
            values = merge(values, self.moved(values, stride * step))
            done += step
        return values

    def _boxed(self, values: int, merge: Merge, size: int, way: int) -> int:
        return self.smeared(self.smeared(values, merge, way, size), merge, way * self.width, size)

    def opened(self, values: int, size: int, shrink: Merge = and_, grow: Merge = or_) -> int:
        """Without whatever is too narrow to hold a square of this size."""
        return self._boxed(self._boxed(values, shrink, size, -1), grow, size, 1)

    def grown(self, values: int, reach: int, grow: Merge = or_) -> int:
        return self._boxed(self._boxed(values, grow, reach + 1, -1), grow, reach + 1, 1)

    def surrounded(self, mask: int, reach: int) -> int:
        """The pixels that have the mask within reach in all of eight directions."""
        strides = {
            1: reach,
            self.width: reach,
            self.width - 1: reach * 3 // 4,
            self.width + 1: reach * 3 // 4,
        }
        return reduce(
            and_,
            (
                self.smeared(mask, or_, way * stride, far)
                for stride, far in strides.items()
                for way in (1, -1)
            ),
        )

    def depths(self, mask: int, deepest: int) -> bytes:
        """Each pixel's distance from the mask, up to a limit. Crosses and squares by turns make it round."""
        total = 0
        for step in range(deepest):
            total += mask ^ self.ones
            across = mask | self.moved(mask, 1) | self.moved(mask, -1)
            upright = across if step % 5 in (1, 3) else mask
            mask = across | self.moved(upright, self.width) | self.moved(upright, -self.width)
        return self.unpacked(total)


def framed(rows: Iterable[bytes], margin: int) -> tuple[Plane, int]:
    """Rows with a blank margin all round."""
    edge = bytes(margin)
    wide = [edge + row + edge for row in rows]
    blank = [bytes(len(wide[0]))] * margin
    return Plane(len(wide[0]), len(wide) + 2 * margin), packed(b"".join([*blank, *wide, *blank]))


def halved(rows: list[bytes]) -> list[bytes]:
    """Rows of levels at half the size, each the mean of four."""
    plane = Plane(len(rows[0]) // 2, len(rows) // 2)

    def mean(a: bytes, b: bytes) -> int:
        return (packed(a) + packed(b)) >> 1 & plane.ones * 127

    upper, lower = (
        b"".join(row[: 2 * plane.width] for row in rows[first : 2 * plane.height : 2]) for first in (0, 1)
    )
    means = (plane.unpacked(mean(part[::2], part[1::2])) for part in (upper, lower))
    return plane.rows(mean(*means))


def pooled(rows: list[bytes], step: float) -> list[bytes]:
    """Rows of a mask, `step` times smaller. A pixel is set if any that it stands for is."""
    for _ in range(2):
        width, ends = len(rows[0]), [round(band * step) for band in range(int(len(rows) / step) + 1)]
        bands = (reduce(or_, map(packed, rows[a:b])) for a, b in pairwise(ends))
        data = b"".join(band.to_bytes(width, "little") for band in bands)
        rows = [data[column::width] for column in range(width)]
    return rows
