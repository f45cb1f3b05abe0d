"""Prints a Numberlink as a book or a puzzle site would, and photographs the page."""

import random
from dataclasses import dataclass
from itertools import pairwise
from math import cos, radians, sin

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from flowlink import Board
from tests.support.pictures.wear import jpeg

_FINE = 2  # drawn this much larger, then shrunk, for smooth edges
_RULES = "Connect each pair of equal numbers with a line. Lines may not cross or branch."


@dataclass(frozen=True)
class Edition:
    """Lengths other than the pitch are in squares."""

    pitch: float = 36  # in pixels
    typeface: str | None = None  # a font file, or Pillow's own
    size: float = 0.6
    letters: bool = False
    dashes: int = 0  # to a side
    line: int = 0  # its grey
    line_width: float = 0.03
    border: float = 0.08
    margin: float = 1.5
    circled: bool = False
    pen: tuple[int, int, int] = (0, 0, 200)
    gap: float = 0.4  # between a number's centre and its pipe

    def font(self, size):
        pixels = size * self.pitch * _FINE
        return ImageFont.truetype(self.typeface, pixels) if self.typeface else ImageFont.load_default(pixels)


def random_edition(seed, typefaces=(None,), pitches=(24, 60)):
    rng = random.Random(f"edition/{seed}")
    return Edition(
        pitch=rng.uniform(*pitches),
        typeface=rng.choice(typefaces),
        size=rng.uniform(0.5, 0.7),
        letters=rng.random() < 0.2,
        dashes=rng.choice((0, 0, 0, 3, 4, 6)),
        line=rng.choice((0, 0, 90, 150)),
        line_width=rng.uniform(0.015, 0.05),
        border=rng.choice((0, 0.06, 0.1)),
        margin=rng.uniform(1.2, 3),
    )


class Page:
    """A puzzle under a heading and above its rules."""

    def __init__(self, board, edition, paths=(), seed=0):
        self.board, self.edition, self.unit = board, edition, edition.pitch * _FINE
        size = [
            round((side + 2 * edition.margin) * edition.pitch) * _FINE for side in (board.width, board.height)
        ]
        self.canvas = Image.new("RGB", size, "white")
        self.draw = ImageDraw.Draw(self.canvas)
        self.draw.text(self.at(-0.3, 0), "Numberlink No. 128", "black", edition.font(0.6), anchor="ls")
        self.draw.text(self.at(board.height + 0.3, 0), _RULES, "black", edition.font(0.4))
        self._rule()
        for path in filter(None, paths):
            self._pipe(path)
        names = [
            chr(65 + n) if edition.letters and len(board.pairs) <= 26 else str(n + 1)
            for n in range(len(board.pairs))
        ]
        random.Random(f"names/{seed}").shuffle(names)
        self.names = dict(zip(map(frozenset, board.pairs), names, strict=True))
        for pair, name in self.names.items():
            for cell in pair:
                self.write(cell, name)

    def has_labels_of(self, board):
        return self.names == {frozenset(pair): board.label(number) for number, pair in enumerate(board.pairs)}

    def at(self, row, column):
        """Rows and columns are counted from the grid's corner."""
        return ((column + self.edition.margin) * self.unit, (row + self.edition.margin) * self.unit)

    def _line(self, start, end, width, colour):
        self.draw.line((*self.at(*start), *self.at(*end)), colour, max(_FINE, round(width * self.unit)))

    def _rule(self):
        edition, (rows, columns) = self.edition, (self.board.height, self.board.width)
        count, grey = edition.dashes or 1, (edition.line,) * 3
        for lines, length, turn in ((rows, columns, 1), (columns, rows, -1)):
            for line in range(lines + 1):
                for dash in range(length * count):
                    ends = (dash + 0.2, dash + 0.8) if edition.dashes else (dash, dash + 1)
                    self._line(*((line, end / count)[::turn] for end in ends), edition.line_width, grey)
        if half := edition.border / 2:
            box = (*self.at(-half, -half), *self.at(rows + half, columns + half))
            self.draw.rectangle(box, outline="black", width=round(edition.border * self.unit))

    def _pipe(self, path):
        points = [(row + 0.5, column + 0.5) for row, column in path]
        dots = {cell for pair in self.board.pairs for cell in pair}
        for end, inner in ((0, 1), (-1, -2)):
            if tuple(path[end]) in dots:
                steps = zip(points[end], path[end], path[inner], strict=True)
                points[end] = tuple(at + self.edition.gap * (b - a) for at, a, b in steps)
        for start, end in pairwise(points):
            self._line(start, end, 0.08, self.edition.pen)

    def write(self, cell, text, colour="black"):
        """Print in a square, in place of what its middle held."""
        centre, size = self.at(cell[0] + 0.5, cell[1] + 0.5), self.edition.size
        if self.edition.circled:
            self.draw.circle(centre, 0.42 * self.unit, "white", "black", round(0.04 * self.unit))
        self.draw.text(centre, text, colour, self.edition.font(size), anchor="mm")

    def blot(self, top, left, bottom, right, colour="white"):
        self.draw.rectangle((*self.at(top, left), *self.at(bottom, right)), colour)

    def erase(self, cell):
        self.blot(cell[0] + 0.1, cell[1] + 0.1, cell[0] + 0.9, cell[1] + 0.9)

    def image(self):
        return self.canvas.reduce(_FINE)


def photographed(image, seed, tilt=5):
    """A JPEG of a page on a table: tilted, a little slanted, unevenly lit, soft and grainy."""
    rng = random.Random(f"photograph/{seed}")
    angle, (width, height) = radians(rng.uniform(-tilt, tilt)), image.size
    size = (round(width * 1.15), round(height * 1.15))
    g, h = (rng.uniform(-0.06, 0.06) / side for side in size)
    depth = 1 + (g * size[0] + h * size[1]) / 2
    a, b = cos(angle) * depth, sin(angle) * depth
    c = width / 2 * depth - (a * size[0] + b * size[1]) / 2
    f = height / 2 * depth - (a * size[1] - b * size[0]) / 2
    table = (rng.randrange(40, 255),) * 3
    slant = (a, b, c, -b, a, f, g, h)
    photo = image.transform(
        size, Image.Transform.PERSPECTIVE, slant, Image.Resampling.BICUBIC, fillcolor=table
    )
    light = Image.frombytes("L", (3, 3), bytes(rng.randrange(170, 250) for _ in range(9)))
    photo = ImageChops.multiply(photo, light.resize(size, Image.Resampling.BICUBIC).convert("RGB"))
    photo = photo.filter(ImageFilter.GaussianBlur(rng.uniform(0.2, 0.8)))
    spread = rng.randint(4, 14)
    grain = Image.frombytes("L", size, rng.randbytes(size[0] * size[1])).point(
        lambda level: level * spread // 128
    )
    return jpeg(ImageChops.add(photo, grain.convert("RGB"), offset=-spread), rng.randint(60, 90))


def ladder(pairs):
    """A board with one solution and any number of pairs: each spans three squares of a row."""
    across = min(pairs, 5)
    starts = [divmod(number, across) for number in range(pairs)]
    dots = [((row, 3 * step), (row, 3 * step + 2)) for row, step in starts]
    return Board(3 * across, starts[-1][0] + 1, dots, fill=False)


def inked(image):
    """Black ink on nothing, as a drawing is often exported."""
    ink = Image.new("RGBA", image.size, "black")
    ink.putalpha(ImageChops.invert(image.convert("L")))
    return ink


def slanted(image, seed):
    """A JPEG taken from one side: turned up to 25 degrees, with the far edge up to a third shorter."""
    rng = random.Random(f"slanted/{seed}")
    angle, (width, height) = radians(rng.uniform(-25, 25)), image.size
    side = round(1.5 * max(width, height))
    g, h = (rng.uniform(-0.45, 0.45) / side for _ in range(2))
    a, b = cos(angle), sin(angle)
    # From the photograph's middle to the page's.
    depth = 1 - (g + h) * side / 2
    across = (a + g * width / 2, b + h * width / 2, width / 2 * depth - (a + b) * side / 2)
    down = (g * height / 2 - b, a + h * height / 2, height / 2 * depth - (a - b) * side / 2)
    slant = [value / depth for value in (*across, *down, g, h)]
    table = (rng.randrange(40, 255),) * 3
    photo = image.transform(
        (side, side), Image.Transform.PERSPECTIVE, slant, Image.Resampling.BICUBIC, fillcolor=table
    )
    return photographed(photo, seed, tilt=0)
