"""A picture as if its ground were dark, at any size that is a power of two smaller."""

from collections.abc import Iterable
from functools import reduce
from itertools import product
from typing import Literal

from flowlink._picture.pixels import Colour, Picture, middle
from flowlink._picture.shaped.planes import Plane, halved, packed

# What counts of each pixel. In its brightest channel, blue is as plain as yellow, and a line shows on a tint.
Tone = Literal["grey", "brightest"]

_SAMPLES = 48  # each way
_VIVID = 0.27  # the darkest dot stands out by this share of what the brightest does, and no tint or glow does
_CENTRAL = 0.3  # of the picture, from its middle: this part says whether the ground is light
_HALF = bytes(value // 2 for value in range(256))


class Sheet:
    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        shares = [*product([(at + 0.5) / _SAMPLES for at in range(_SAMPLES)], repeat=2)]
        colours = self.colours(complex(x * picture.width, y * picture.height) for x, y in shares)
        central = [
            c
            for c, place in zip(colours, shares, strict=True)
            if max(abs(at - 0.5) for at in place) < _CENTRAL
        ]
        self._light = sum(middle(central)) > 3 * 127
        # Pipes and their tints may cover most of a board, but leave some of the rest.
        self.paper = sorted(colours, key=self._strength)[len(colours) // 8]
        self.ground = self._strength(self.paper)
        self.span = max(
            1, max(map(self._strength, colours)) - self.ground
        )  # from the paper to the brightest ink
        self._sizes: dict[tuple[Tone, int], list[bytes]] = {}

    def _levels(self, channel: bytes) -> bytes:
        return channel.translate(_HALF[::-1] if self._light else _HALF)

    def _strength(self, colour: Colour) -> int:
        return 255 - min(colour) if self._light else max(colour)

    def levels(self, tone: Tone, shrink: int) -> list[bytes]:
        """Rows of them."""
        if (tone, shrink) not in self._sizes:
            if tone == "brightest":
                rows = self._brightest(shrink)
            elif shrink > 1:
                rows = halved(self.levels(tone, shrink // 2))
            else:
                rows = [self._levels(self.picture.row(y)) for y in range(self.picture.height)]
            self._sizes[tone, shrink] = rows
        return self._sizes[tone, shrink]

    def _brightest(self, shrink: int) -> list[bytes]:
        rgba, span, grey = self.picture.rgba, 4 * self.picture.width, self.levels("grey", shrink)
        plane = Plane(len(grey[0]), len(grey))
        starts = [(y * shrink + shrink // 2) * span + shrink // 2 * 4 for y in range(plane.height)]
        channels = (
            b"".join(rgba[at + channel : at + span : 4 * shrink][: plane.width] for at in starts)
            for channel in range(3)
        )
        return plane.rows(reduce(plane.most, (packed(self._levels(channel)) for channel in channels)))

    def colours(self, points: Iterable[complex]) -> list[Colour]:
        return self.picture.colours(0, 0, [(point.real, point.imag) for point in points])

    def rise(self, colour: Colour, ground: Colour) -> int:
        """How far a vivid colour stands out from a ground, in the channel where it does so most."""
        if self._strength(colour) < self.ground + _VIVID * self.span:
            return 0
        high, low = (ground, colour) if self._light else (colour, ground)
        return max(high[0] - low[0], high[1] - low[1], high[2] - low[2])
