"""A picture's lines: whatever is brighter than its surroundings, and narrower than a pipe.

Lengths are shares of a cell's *radius*, the distance from its centre to its nearest side.
"""

from functools import cached_property
from typing import NamedTuple

from flowlink._picture.shaped.planes import framed
from flowlink._picture.shaped.sheet import Sheet, Tone

MARGIN = 4  # blank pixels round the working copy

_LARGEST_RADIUS = 44  # pixels; a picture with larger cells is halved
_WIDEST_PIPE = 0.85
_BLUR = 0.05  # how far the edge of a dot or a pipe is smeared
_DULL, _BRIGHT = 0.18, 0.55  # of the sheet's span: a dot over its tint, and what no tint or glow reaches
_STRONG_TINT = 0.32  # of the span; a slanting cell may be too narrow to be known for a tint by its size
_SMALLEST_TINT = 1.15  # a square this large fits in a tinted cell, and not in a dot
_THIN_LINE = 0.12
_LETTER = 0.75  # from any part of a letter, its dot is this near in every direction
_SMALLEST_DOT = 0.6  # across
_FAINT = 5  # a level that any line reaches
_NOISE = 3.5  # lines stand out by this many times the usual step between two pixels
_SEARCH = 0.26  # how far to each side of its supposed place a line is sought
_FOOT = 0.25  # the share of its height at which a line ends
_NOISE_ROWS = 40  # noise is sampled in so many rows
_NOISE_STRIDE = 7  # at every so many pixels


class Manner(NamedTuple):
    """One way of looking for lines.

    A `wary` look is slower. It follows walls past the dots that they nearly touch, takes no strong tint for a
    dot, and counts the edge of a tint, which can hide the line that it lies on.
    """

    widest: float = 0.28  # walls are narrower, and pipes wider
    wary: bool = False
    tone: Tone = "grey"


class Crossing(NamedTuple):
    """A line where it was cut across."""

    middle: complex
    height: int
    weight: int  # its width times its height


class Lines:
    """The lines of a sheet whose cells have about this radius, in a working copy of a size to suit."""

    def __init__(self, sheet: Sheet, radius: float, manner: Manner, shrink: int = 1) -> None:
        self.sheet, self.radius, self.shrink, self._wary = sheet, radius, shrink, manner.wary
        while radius / self.shrink > _LARGEST_RADIUS:
            self.shrink *= 2
        self._rows = sheet.levels(manner.tone, self.shrink)
        self.plane, self._grey = plane, grey = framed(self._rows, MARGIN)
        self._widest = self._pixels(manner.widest, least=4)
        self._ground = plane.opened(grey, self._widest, plane.least, plane.most)

    def _pixels(self, length: float, least: int = 1) -> int:
        return max(least, round(length * self.radius / self.shrink))

    @cached_property
    def _heights(self) -> bytes:
        return self.plane.unpacked(self.plane.most(self._grey - self._ground, self._tints_edges))

    @cached_property
    def _inked(self) -> int:
        """The mask of dots, pipes and bright lines. A dull dot is told from a tint by its size."""
        plane, sheet = self.plane, self.sheet
        _, brightest = framed(sheet.levels("brightest", self.shrink), MARGIN)
        tints = plane.opened(brightest, self._pixels(_SMALLEST_TINT), plane.least, plane.most)
        dull = _STRONG_TINT if self._wary else _DULL
        inked = plane.reaching(brightest - tints, round(dull * sheet.span / 2))
        return inked | plane.reaching(brightest, round((sheet.ground + _BRIGHT * sheet.span) / 2))

    @cached_property
    def _tints_edges(self) -> int:
        """The height of each step in the ground, away from the ink."""
        if not self._wary:
            return 0
        plane, reach = self.plane, self._pixels(_BLUR)
        pipeless = plane.opened(self._ground, self._pixels(_WIDEST_PIPE), plane.least, plane.most)
        steps = plane.least(
            *(plane.excess(plane.grown(each, reach, plane.most), each) for each in (self._ground, pipeless))
        )
        ink = plane.grown(plane.opened(self._inked, self._pixels(_THIN_LINE, least=2)), 3 * reach)
        return steps & (ink ^ plane.ones) * 127

    def _dots(self, inked: int) -> int:
        """The mask of the dots, their letters included."""
        plane = self.plane
        solid = plane.opened(inked, self._pixels(_THIN_LINE, least=2))
        dots = plane.opened(plane.surrounded(solid, self._pixels(_LETTER)), self._pixels(_SMALLEST_DOT))
        return plane.grown(dots, self._pixels(_BLUR))

    def _walls_into(self, dots: int) -> int:
        """The mask of the bright lines, followed from outside some dots as far as any could reach in."""
        plane = self.plane
        narrow = self._inked & ~plane.grown(plane.opened(self._inked, self._widest), self._pixels(_BLUR))
        walls = narrow & ~plane.grown(dots, self._pixels(_THIN_LINE))
        for _ in range(self._pixels(1)):
            walls = plane.grown(walls, 1) & narrow
        return walls

    @cached_property
    def _clear(self) -> int:
        """Heights without the rims of dots and pipes, which no square fits into either, or their letters."""
        plane, blur = self.plane, self._pixels(_BLUR)
        heights = plane.excess(self._grey, plane.grown(self._ground, blur, plane.most))
        dots = self._dots(self._inked)
        if self._wary:
            dots = self._dots(self._inked & ~self._walls_into(dots))
        return plane.most(heights, self._tints_edges) & (dots ^ plane.ones) * 127

    @cached_property
    def _noise(self) -> float:
        """The usual step between two pixels."""
        rows = self._rows
        steps = [
            abs(a - b)
            for row in rows[:: 1 + len(rows) // _NOISE_ROWS]
            for a, b in zip(row[::_NOISE_STRIDE], row[2::_NOISE_STRIDE], strict=False)
        ]
        return sorted(steps)[len(steps) // 2] if steps else 0

    @property
    def faintest(self) -> int:
        """The least height that is more than noise."""
        return min(127, max(_FAINT, round(_NOISE * self._noise)))

    def mask(self, threshold: int) -> list[bytes]:
        return self.plane.rows(self.plane.reaching(self._clear, threshold))

    def point(self, pixel: complex) -> complex:
        """The place in the picture of a place in the working copy."""
        return (pixel - complex(MARGIN, MARGIN)) * self.shrink

    def _cut(self, data: bytes, middle: complex, way: complex, reach: int) -> list[int]:
        """The pixels of the working copy in a line through a place in the picture."""
        width, height = self.plane.width, self.plane.height
        centre = middle / self.shrink + complex(MARGIN, MARGIN)
        return [
            data[int(at.imag) * width + int(at.real)] if 0 <= at.real < width and 0 <= at.imag < height else 0
            for at in [centre + way * step for step in range(-reach, reach + 1)]
        ]

    @cached_property
    def _clear_heights(self) -> bytes:
        return self.plane.unpacked(self._clear)

    def highest(self, middle: complex, way: complex, reach: float) -> int:
        """The height of the plainest line that crosses a stretch."""
        return max(self._cut(self._clear_heights, middle, way, int(reach / self.shrink)))

    def crossing(self, point: complex, normal: complex, threshold: int) -> Crossing | None:
        """The line nearest to a point, going along the normal."""
        reach = self._pixels(_SEARCH, least=3)
        cut = self._cut(self._heights, point, normal, reach)
        first = last = top = max(range(reach // 2, len(cut) - reach // 2), key=cut.__getitem__)
        if cut[top] < threshold:
            return None
        while first > 0 and cut[first - 1] > _FOOT * cut[top]:
            first -= 1
        while last + 1 < len(cut) and cut[last + 1] > _FOOT * cut[top]:
            last += 1
        weight = sum(cut[first : last + 1])
        offset = sum((index - reach) * cut[index] for index in range(first, last + 1)) / weight
        return Crossing(point + normal * offset * self.shrink, cut[top], weight)
