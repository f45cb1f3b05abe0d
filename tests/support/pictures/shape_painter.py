"""Paints a board of hexes or polygons as the game would, and tells whether a reading is that board."""

import cmath
import math
import random
from dataclasses import replace
from itertools import pairwise

from PIL import Image, ImageChops

from flowlink._board.board import layout
from flowlink._board.polygons import bounds, clearance
from tests.support.pictures.painter import Screen, played
from tests.support.pictures.shapes import cells_of
from tests.support.pictures.style import mix, random_style
from tests.support.pictures.wear import jpeg, saved

_SCREENS = ((480, 800), (540, 960), (640, 1136), (720, 1280), (768, 1024), (1080, 1920))
_SMALLEST_CELL = 30  # pixels across


def _ring(board, cell):
    return [point for side in layout(board).sides(cell) for point in layout(board).line(cell, side)[:-1]]


def _extent(board):
    return bounds([point for cell in cells_of(board) for point in _ring(board, cell)])


class ShapeScreen(Screen):
    def __init__(self, board, style, seed):
        self.board, self.layout = board, layout(board)
        self.low, high = _extent(board)
        size = high - self.low
        super().__init__(replace(style, margin=style.margin + 0.012), size.real, size.imag, seed)

    def spot(self, point):
        point = (point - self.low) * self.pitch
        return (self.box[0] + point.real, self.box[1] + point.imag)

    def patch(self, points, fill):
        fine = self.canvas.width / self.width
        self.draw.polygon([(x * fine, y * fine) for x, y in map(self.spot, points)], fill)

    def line(self, points, width, fill):
        self.stroke([*map(self.spot, points)], width, fill)
        for point in points if width * self.pitch > 2 else ():
            self.disc(self.spot(point), width * self.pitch / 2 - 0.4, fill)

    def room(self, cell):
        """The width of the largest disc in a cell."""
        return 2 * clearance(_ring(self.board, cell), self.layout.centre(cell))

    def stripes(self):
        """The Hexes app has hard-edged pipes behind its board."""
        for _ in range(5):
            start = self.layout.centre(self.rng.choice(cells_of(self.board)))
            way = cmath.rect(20, math.pi / 6 + self.rng.randrange(6) * math.pi / 3)
            self.line(
                [start, start + way],
                0.6,
                mix(self.style.paper, self.style.colour(self.rng.randrange(9)), 0.12),
            )

    def lines(self):
        board, cells, drawn = self.board, set(cells_of(self.board)), []
        gaps = {(a, self.layout.exit(a, b)) for warp in board.warps for a, b in (warp, warp[::-1])}
        for cell in cells:
            for side, other in zip(self.layout.sides(cell), self.layout.neighbours(cell), strict=True):
                thick = tuple(sorted((cell, other))) in board.walls or (
                    other not in cells and (cell, side) not in gaps and not self.style.diagram
                )
                drawn.append((thick, self.layout.line(cell, side)))
        thin = max(self.style.line_width * 0.8, 1 / self.pitch)
        # Hexes draws its outline in the colour of its lines, and Shapes in a brighter one.
        wall = self.style.line if board.hex and not self.style.outline else self.style.wall
        for thick, points in sorted(drawn, key=lambda line: line[0]):
            self.line(points, 3 * thin if thick else thin, wall if thick else self.style.line)

    def bridge(self, cell):
        centre = self.layout.centre(cell)
        for way in (-0.2, 0.2):
            self.line([centre + complex(way, -0.45), centre + complex(way, 0.45)], 0.035, self.style.wall)

    def pipe(self, path, colour):
        width = self.style.pipe * min(1, *map(self.room, cells_of(self.board)))
        for link in pairwise(path):
            for cell, other in (link, link[::-1]):
                centre = self.layout.centre(cell)
                self.line([centre, centre + self.layout.exit(cell, other).step / 2], width, colour)

    def oval(self, cell, pair):
        """A dot, which leans with its cell if that is a parallelogram."""
        centre, ring, room = self.layout.centre(cell), _ring(self.board, cell), self.room(cell)
        u, v = (ring[1] - ring[0], ring[2] - ring[1]) if len(ring) == 4 else (room, room * 1j)
        turns = [math.tau * step / 32 for step in range(32)]
        colour = self.style.colour(pair)
        self.patch(
            [centre + 0.92 * self.style.dot * (u * math.cos(t) + v * math.sin(t)) for t in turns], colour
        )
        if self.style.letters:
            ink = (0, 0, 0) if sum(colour) > 380 else (255, 255, 255)
            self.text(self.spot(centre), chr(65 + pair), 0.7 * self.style.letters * room * self.pitch, ink)


def paint_shape(board, style, paths=(), seed=0):
    screen = ShapeScreen(board, style, seed)
    if board.hex and style.glow:
        screen.stripes()
    for pair, path in enumerate(paths):
        for cell in set(path) - set(board.bridges):
            screen.patch(_ring(board, cell), (*style.colour(pair), round(255 * style.tint)))
    screen.lines()
    for cell in board.bridges:
        screen.bridge(cell)
    for pair, path in enumerate(paths):
        screen.pipe(path, style.colour(pair))
    for pair, dots in enumerate(board.pairs):
        for dot in dots:
            screen.oval(dot, pair)
    return screen


def noisy(image, spread, rng):
    """With grain of this standard deviation."""
    table = [round(128 + (level - 127.5) * spread / 74) for level in range(256)]
    grain = Image.frombytes("L", image.size, rng.randbytes(image.width * image.height)).point(table)
    return ImageChops.add(image, grain.convert("RGB"), offset=-128)


def worn_picture(board, solution, seed):
    """A file in a random style, tilted up to 5 degrees, with noise and perhaps pipes; and those pipes."""
    rng, (low, high) = random.Random(f"worn/{seed}"), _extent(board)
    size = (high - low) * _SMALLEST_CELL
    screens = [(across, down) for across, down in _SCREENS if across > size.real and 0.68 * down > size.imag]
    style = replace(random_style(seed), screen=rng.choice(screens))
    paths = rng.choice(([], [], played(solution, seed), played(solution, seed), solution))
    image = paint_shape(board, style, paths, seed).image()
    image = image.rotate(rng.uniform(-5, 5), Image.Resampling.BICUBIC, expand=True, fillcolor=style.paper)
    image = noisy(image, rng.uniform(0, 5), rng)
    return (jpeg(image, rng.randint(60, 90)) if rng.random() < 0.5 else saved(image, "BMP")), paths


def renaming(found, board):
    """The cell of `board` that lies where each of `found` does, or None if they are not the same cells."""

    def places(each):
        centres = {cell: layout(each).centre(cell) for cell in cells_of(each)}
        middle = sum(centres.values()) / len(centres)
        spread = sum(abs(centre - middle) for centre in centres.values()) / len(centres)
        return {cell: (centre - middle) / spread for cell, centre in centres.items()}

    ours, theirs = places(found), places(board)
    turns = [cmath.rect(1, math.radians(degrees)) for degrees in (0, -2, 2, -4, 4)]

    def matched(turn):
        return {
            cell: min(theirs, key=lambda other: abs(theirs[other] - at * turn)) for cell, at in ours.items()
        }

    fits = (names for names in map(matched, turns) if len(set(names.values())) == len(theirs) == len(ours))
    return next(fits, None)


def _puzzle(board, names):
    """All that the rules see of a board, under other names."""

    def renamed(links):
        return {frozenset(map(names.get, link)) for link in links}

    touching = ((cell, other) for cell in names for other in layout(board).neighbours(cell) if other in names)
    links = renamed(touching) - renamed(board.walls)
    return (
        renamed(board.pairs),
        links,
        renamed(board.warps),
        set(map(names.get, board.bridges)),
        bool(board.hex),
    )


def is_same_level(found, board):
    names = renaming(found, board)
    return names is not None and _puzzle(found, names) == _puzzle(
        board, {cell: cell for cell in names.values()}
    )


def has_same_pipes(reading, board, paths):
    def pipes(some):
        return {min(tuple(path), tuple(path[::-1])) for path in some if path}

    names = renaming(reading.board, board)
    return pipes([names[cell] for cell in path] for path in reading.paths) == pipes(paths)
