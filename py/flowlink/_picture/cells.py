"""What is in a cell. A dot is wide in every direction; a pipe is narrow in some."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, product
from math import cos, dist, pi, sin
from operator import sub

from flowlink._board.graph import Cell
from flowlink._picture.lines import Lattice
from flowlink._picture.pixels import Colour, Picture, Point, middle

# Places in a cell are in cell widths from its centre.
_CORNERS = tuple((x, y) for x in (-0.37, 0.37) for y in (-0.37, 0.37))
_PORTS = ((0, -0.43), (-0.43, 0), (0.43, 0), (0, 0.43))  # in the order of `neighbours`
_RAYS = tuple((cos(turn * pi / 8), sin(turn * pi / 8)) for turn in range(16))
_VERGES = (-0.3, 0.3)  # along a side, clear of any pipe
_THIN_PIPE = (0, -0.04, 0.04)  # where along a side one is sought
_RAILS = tuple(0.1 + 0.02 * step for step in range(14))  # how far from a bridge's lane its rails may lie
# These four shrink with the lens.
_RADII = tuple(0.41 - 0.03 * step for step in range(10))
_RIM = 0.27  # inside any usual dot, and outside most of its letter
_HEART = 0.18  # inside the smallest
LEAST_DOT = 0.19
_HUED = 50  # the spread of a colour's channels, beyond any grey's
_GLYPH = 12  # a letter is sampled this many times each way, and kept as blocks of 3 by 3
_FAINTEST = 20  # the least distance in RGB between ink and its ground
_INK_PER_HALO = 5  # what is this many times fainter than the ink is its halo
_PAST_A_DOT = (-0.44, -0.4, 0.4, 0.44)  # where only a pipe reaches
_SAME_INK = 0.6  # of its contrast: how far a colour may be from the ink
_OTHER_INK = 0.8  # of the contrast: a colour this far from the ground is ink of any hue
_MISSED_RAYS = 2  # so many may never meet a dot
_BROKEN_RAYS = 5  # and so many may miss it at its rim
_INSET = 0.04  # from a dot's edge to its pure colour
_SMALL_DOT = 0.3  # a smaller dot has its edge too near to the rim
_INSIDE = (0.25, 0.45, 0.65)  # of a dot's radius
_GLYPH_BOX = 1.2  # its side, in the dot's radii
_GLYPH_INK = 300  # a letter differs from its dot by this much, summed over the channels
_RAIL_ENDS = (-0.4, -0.3, 0.3, 0.4)  # where rails are straight, clear of their hump
_LANE_REACH = (0.55, 0.62, 0.7)  # beyond the side
_LANE_AND_VERGES = (0, -0.4, 0.4)
_CUTS = (-0.3, 0, 0.3)  # across a cell, for its roughness
_CUT_REACH = 0.35  # clear of the lines
_CUT_PIXELS = 70  # a wider cell is sampled more sparsely


def _along(side: int, shifts: tuple[float, ...]) -> list[Point]:
    x, y = _PORTS[side]
    return [(x or shift, y or shift) for shift in shifts]


@lru_cache(maxsize=64)
def _ring(radius: float, lens: float, across: float, down: float) -> list[Point]:
    """In pixels, and the same for every cell."""
    return [(x * radius * lens * across, y * radius * lens * down) for x, y in _RAYS]


@dataclass(frozen=True)
class Look:
    """One cell of a picture. Each measure is taken when first asked for.

    The ``lens`` scales the size that dots are expected to have. Given the ``paper``'s colour, a square of any
    other colour is a dot.
    """

    picture: Picture
    lattice: Lattice
    cell: Cell
    lens: float = 1.0
    paper: Colour | None = None

    @cached_property
    def _centre(self) -> Point:
        return self.lattice.x.at(self.cell[1] + 0.5), self.lattice.y.at(self.cell[0] + 0.5)

    def _colours(self, places: tuple[Point, ...] | list[Point]) -> list[Colour]:
        across, down = self.lattice.x.pitch, self.lattice.y.pitch
        return self.picture.colours(*self._centre, [(x * across, y * down) for x, y in places])

    def _ring(self, radius: float) -> list[Colour]:
        offsets = _ring(radius, self.lens, self.lattice.x.pitch, self.lattice.y.pitch)
        return self.picture.colours(*self._centre, offsets)

    @cached_property
    def _corners(self) -> list[Colour]:
        return [self.paper] if self.paper else self._colours(_CORNERS)

    @cached_property
    def ground(self) -> Colour:
        return middle(self._corners)

    @cached_property
    def ports(self) -> list[Colour]:
        """The colour where a pipe would cross each side."""
        if self.paper:
            return [self.paper] * len(_PORTS)
        seen = (self._colours(_along(side, _THIN_PIPE)) for side in range(len(_PORTS)))
        return [max(colours, key=lambda colour: dist(colour, self.ground)) for colours in seen]

    def is_piped(self, side: int) -> bool:
        """Whether a pipe of any colour crosses a side."""
        verges = self._colours(_along(side, _VERGES))
        return min(dist(self.ports[side], verge) for verge in verges) > 3 * _FAINTEST

    def _ink_at(self, radius: float) -> Colour | None:
        colours = self._ring(radius)
        if all(dist(colour, self.ground) <= _FAINTEST for colour in set(colours)):
            return None
        ring = [(dist(colour, self.ground), colour) for colour in colours]
        floor = max(_FAINTEST, sorted(ring)[-3][0] / _INK_PER_HALO)
        # A glow behind the board differs from corner to corner; ink differs from them all.
        clear = (colour for far, colour in ring if far > floor)
        inked = [c for c in clear if all(dist(c, corner) > _FAINTEST for corner in self._corners)]
        # A large letter reaches the rim, but is black or white.
        hued = [colour for colour in inked if max(colour) - min(colour) > _HUED]
        return middle(hued if 4 * len(hued) >= len(inked) else inked) if len(inked) >= 2 else None

    @cached_property
    def ink(self) -> Colour | None:
        """The colour of the dot or pipe, taken from its rim so that a letter counts for little."""
        return self._ink_at(_RIM) or self._ink_at(_HEART)

    @cached_property
    def is_crossed(self) -> bool:
        """Whether a pipe runs right through the cell, as none does through a dot."""
        for x, y in () if self.paper else ((1, 0), (0, 1)):
            ends = self._colours([(x * far, y * far) for far in _PAST_A_DOT])
            if min(dist(end, corner) for end in ends for corner in self._corners) > self.contrast / 2:
                return True
        return False

    @property
    def contrast(self) -> float:
        return dist(self.ink, self.ground) if self.ink else 0.0

    def is_ink(self, colour: Colour, ink: Colour) -> bool:
        return dist(colour, ink) < min(dist(colour, self.ground), _SAME_INK * dist(ink, self.ground))

    @cached_property
    def girth(self) -> float:
        """How far the ink reaches in nearly every direction: a dot's radius, or half a pipe's width."""
        if ink := self.ink:
            far, reached = _OTHER_INK * self.contrast, set[int]()
            for radius in _RADII:
                ring = enumerate(self._ring(radius))
                inked = {ray for ray, c in ring if self.is_ink(c, ink) or dist(c, self.ground) > far}
                reached |= inked
                # A letter may break the rim in places.
                if len(reached) >= len(_RAYS) - _MISSED_RAYS and len(inked) >= len(_RAYS) - _BROKEN_RAYS:
                    return radius
        return 0.0

    @cached_property
    def colour(self) -> Colour:
        """A dot's colour. JPEG smears colour over its rim, so the inside counts too."""
        ink = (
            self._ink_at(self.girth - _INSET if LEAST_DOT < self.girth < _SMALL_DOT else _RIM)
            or self.ink
            or self.ground
        )
        inside = [c for share in _INSIDE for c in self._ring(self.girth * share)]
        return middle([ink, *(c for c in inside if dist(c, ink) < max(_FAINTEST, self.contrast / 4))])

    @cached_property
    def glyph(self) -> tuple[float, ...]:
        """The letter on a dot: in each block, the share that is not the dot's colour."""
        steps = [self.girth * self.lens * _GLYPH_BOX * ((i + 0.5) / _GLYPH - 0.5) for i in range(_GLYPH)]
        level, blocks = sum(self.colour), [0.0] * (_GLYPH // 3) ** 2
        for index, colour in enumerate(self._colours([(x, y) for y in steps for x in steps])):
            row, column = divmod(index, _GLYPH)
            blocks[row // 3 * (_GLYPH // 3) + column // 3] += (
                min(1, abs(sum(colour) - level) / _GLYPH_INK) / 9
            )
        return tuple(blocks)

    def _rail_cuts(self, level: bool) -> Iterator[list[Colour]]:
        """Outwards from a lane's middle, across where its rails would be."""
        for end, way in product(_RAIL_ENDS, (-1, 1)):
            yield self._colours([(end, way * far) if level else (way * far, end) for far in _RAILS])

    @property
    def has_rails(self) -> bool:
        """Whether two thin lines run from one side to the opposite one, as on a bridge."""

        def is_rail(cut: list[Colour]) -> bool:
            return max(min(dist(colour, cut[0]), dist(colour, cut[-1])) for colour in cut) > 3 * _FAINTEST

        return any(all(map(is_rail, self._rail_cuts(level))) for level in (True, False))

    def is_flanked(self, level: bool) -> bool:
        """Whether rails run beside a pipe. The ground between tells them from the pipe's own edge."""

        def rises_again(cut: list[Colour]) -> bool:
            inks = [dist(colour, cut[-1]) for colour in cut]
            return any(rise > 3 * _FAINTEST for rise in map(sub, inks, accumulate(inks, min)))

        return all(map(rises_again, self._rail_cuts(level)))

    def has_lane(self, beyond: Cell) -> bool:
        """Whether something leads out through the middle of the side that faces another cell."""
        down, right = beyond[0] - self.cell[0], beyond[1] - self.cell[1]
        for far in _LANE_REACH:
            places = [(right * far + down * along, down * far + right * along) for along in _LANE_AND_VERGES]
            lane, *verges = self._colours(places)
            if min(dist(lane, verge) for verge in verges) < max(_FAINTEST, dist(*verges)):
                return False
        return True

    def roughness(self, upright: bool, offsets: tuple[float, ...] = _CUTS) -> int:
        """The sharpest step in grey along a few cuts through the cell. Glows have none; drawings do."""
        picture, (row, column) = self.picture, self.cell
        x, y = (
            (self.lattice.x, column + 0.5, picture.width, 1),
            (self.lattice.y, row + 0.5, picture.height, picture.width),
        )
        (run, centre, size, stride), (other, level, length, advance) = (y, x) if upright else (x, y)
        start, stop = max(0, int(run.at(centre - _CUT_REACH))), min(size, int(run.at(centre + _CUT_REACH)))
        sharpest = 0
        for offset in offsets:
            base = min(max(int(other.at(level + offset)), 0), length - 1) * advance
            cut = picture.grey[
                base + start * stride : base + stop * stride : stride * (1 + int(run.pitch / _CUT_PIXELS))
            ]
            sharpest = max(sharpest, max(map(abs, map(sub, cut, cut[2:])), default=0))
        return sharpest
