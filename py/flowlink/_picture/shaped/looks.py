"""What is in an area, and what is on its sides. Lengths are shares of the area's radius."""

from cmath import rect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, takewhile
from math import dist, pi
from statistics import median
from typing import NamedTuple

from flowlink._board.polygons import cross
from flowlink._picture.pixels import Colour, middle
from flowlink._picture.shaped.lines import Crossing, Lines
from flowlink._picture.shaped.mesh import Area, Border, mean
from flowlink._picture.shaped.sheet import Sheet

INK = 42  # dots and pipes stand out from their ground by this much, and the backdrop's stripes do not

_RAYS = [rect(1, turn * pi / 8) for turn in range(16)]
_VERGE = 0.8  # this share of the way to the outline is mostly ground
_RINGS = (0.1, 0.25, 0.4)  # inside any dot
_RADII = [0.86 - 0.04 * step for step in range(20)]
_HUED = 50  # a colour whose channels differ by this much is no letter's
_SAME_INK = 0.45  # of its contrast: how far JPEG may take a pipe from its dot's colour
_PIPE_DEPTHS = (-0.24, 0.24, -0.09, 0.09)  # a pipe is on both sides of the line, where no dot reaches
_NARROWEST_PIPE = 0.2
_WIDTH_STEP = 0.04
_SMALL_CELL = 0.7  # of the usual radius
_BRINK = 0.08  # nearer to a side than any dot comes
_BLANK = 0.5  # a side is no line if one shows on less of it than this
_WHOLE, _ASTRAY = 0.75, 0.05  # a straight one shows on so much of it, and this near to its place
_CUTS = 8  # a line is weighed in fewer places than this
_ENDS = 0.2  # the share of a side at each end that another line may touch
_VERGE_POINTS = 20  # how many give the ground's colour
_GLANCE = 0.3  # a ring that meets any dot or pipe
_SPARSE = 6  # ink takes at least one in so many of the rings' points


@dataclass(frozen=True)
class Look:
    """One area of a picture. Each measure is taken when first asked for."""

    sheet: Sheet
    area: Area

    def _colours(self, places: Sequence[complex]) -> list[Colour]:
        return self.sheet.colours([self.area.centre + place * self.area.radius for place in places])

    @cached_property
    def ground(self) -> Colour:
        centre, outline = self.area.centre, self.area.outline
        verge = [
            centre + (point - centre) * _VERGE for point in outline[:: 1 + len(outline) // _VERGE_POINTS]
        ]
        colours = sorted(self.sheet.colours(verge), key=lambda colour: dist(colour, self.sheet.paper))
        return middle(colours[: 1 + len(colours) // 2])

    @cached_property
    def ink(self) -> Colour | None:
        """The colour of the dot or pipe. A letter is black or white, and counts for nothing."""
        if all(
            self.sheet.rise(colour, self.ground) < INK
            for colour in self._colours([_GLANCE * ray for ray in _RAYS])
        ):
            return None
        colours = self._colours([ring * ray for ring in _RINGS for ray in _RAYS])
        inked = [colour for colour in colours if self.sheet.rise(colour, self.ground) >= INK]
        hued = [colour for colour in inked if max(colour) - min(colour) > _HUED]
        if _SPARSE * len(inked) < len(colours):
            return None
        usual = middle(hued if 4 * len(hued) >= len(inked) else inked)
        return middle([usual, *(colour for colour in inked if self.is_like(colour, usual))])

    def is_like(self, colour: Colour, ink: Colour) -> bool:
        return dist(colour, ink) < _SAME_INK * dist(ink, self.ground)

    @cached_property
    def girth(self) -> float:
        """The ink's width where it is narrowest, in pixels: a dot's diameter, or about a pipe's width."""
        if (ink := self.ink) is None:
            return 0.0

        def reach(ray: complex) -> float:
            inwards = zip(_RADII, self._colours([radius * ray for radius in _RADII]), strict=True)
            return next((radius for radius, colour in inwards if self.is_like(colour, ink)), 0.0)

        # A letter may break the rim in places.
        return sorted(reach(ray) + reach(-ray) for ray in _RAYS[:8])[2] * self.area.radius


class Pipe(NamedTuple):
    colour: Colour
    width: float  # in pixels


@dataclass(frozen=True)
class Side:
    """All that parts two areas."""

    lines: Lines
    threshold: int
    borders: Sequence[Border]
    looks: Sequence[Look]  # of both areas, the smaller first; or of one, at the outside

    @property
    def look(self) -> Look:
        return self.looks[0]

    @cached_property
    def _radius(self) -> float:
        return max(self.look.area.radius, _SMALL_CELL * self.lines.radius)

    @cached_property
    def _stations(self) -> list[tuple[complex, complex]]:
        return [station for border in self.borders for station in border.stations()]

    @cached_property
    def middle(self) -> complex:
        return mean(point for border in self.borders for point in border.points)

    @cached_property
    def length(self) -> int:
        """In stations, which are evenly spaced."""
        return len(self._stations)

    @cached_property
    def crossings(self) -> dict[complex, Crossing]:
        """The line, by the stations at which it shows."""
        found = (
            (point, self.lines.crossing(point, way * 1j, self.threshold)) for point, way in self._stations
        )
        return {point: crossing for point, crossing in found if crossing}

    def _inner(self) -> list[tuple[complex, complex]]:
        skipped = int(_ENDS * self.length + 0.5)
        return self._stations[skipped : self.length - skipped]

    @cached_property
    def weight(self) -> float:
        """The line's width times its height, or 0 where there is none."""
        inner = self._inner()
        crossings = (
            self.lines.crossing(point, way * 1j, self.threshold)
            for point, way in inner[:: 1 + len(inner) // _CUTS]
        )
        return median([crossing.weight if crossing else 0 for crossing in crossings] or [0])

    def _ink_at(self, point: complex, way: complex) -> Colour | None:
        look, colours = self.look, []
        for depth in _PIPE_DEPTHS:
            colours += look.sheet.colours([point + way * 1j * depth * self._radius])
            if look.sheet.rise(colours[-1], look.ground) < INK:
                return None
        return middle(colours) if all(look.is_like(*two) for two in combinations(colours, 2)) else None

    def _width(self, point: complex, way: complex, ink: Colour) -> float:
        look, stride = self.look, _WIDTH_STEP * self._radius

        def run(start: complex, step: complex) -> int:
            colours = look.sheet.colours(
                [start + step * (count + 0.5) for count in range(round(1 / _WIDTH_STEP))]
            )
            return len([*takewhile(lambda colour: look.is_like(colour, ink), colours)])

        starts = (point + way * 1j * depth * self._radius for depth in _PIPE_DEPTHS[2:])
        return stride * min(run(start, way * stride) + run(start, -way * stride) for start in starts)

    @cached_property
    def pipe(self) -> Pipe | None:
        """The pipe that crosses it."""
        if not (inks := [(look, look.ink) for look in self.looks if look.ink]):
            return None
        inked = [(*station, ink) for station in self._inner() if (ink := self._ink_at(*station))]
        if not inked:
            return None
        point, way, ink = inked[len(inked) // 2]
        # A pipe heads for the middle of a cell, and so may cross a side at a slant.
        headings = [point - look.area.centre for look in self.looks]
        width = self._width(point, way, ink) * min(abs(cross(way, each / abs(each))) for each in headings)
        goes_on = any(look.is_like(ink, inside) for look, inside in inks)
        return Pipe(ink, width) if goes_on and width > _NARROWEST_PIPE * self._radius else None

    @cached_property
    def is_reached(self) -> bool:
        """Whether ink runs up to the side's middle, as that of a pipe into a warp does."""
        brinks = self.look.sheet.colours(
            self.middle + (look.area.centre - self.middle) * _BRINK for look in self.looks
        )
        return any(
            look.ink and look.is_like(brink, look.ink) for look, brink in zip(self.looks, brinks, strict=True)
        )

    @property
    def is_blank(self) -> bool:
        """Whether no line shows along it, even beside a pipe."""
        return len(self.crossings) < _BLANK * self.length and not (self.pipe and self.crossings)

    @property
    def is_straight(self) -> bool:
        """Whether a line shows along nearly all of it, and keeps its distance."""
        seen = ((point, way) for point, way in self._inner() if point in self.crossings)
        offsets = [cross(way, self.crossings[point].middle - point) for point, way in seen]
        near = sum(abs(offset) < _ASTRAY * self._radius + 1 / 2 for offset in offsets)
        return near >= _WHOLE * len(self._inner())

    @property
    def is_drawn(self) -> bool:
        return self.weight > 0 or self.pipe is not None
