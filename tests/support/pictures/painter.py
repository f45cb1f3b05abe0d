"""Paints a board as a game would show it, among a header, buttons and an advert."""

import random
from itertools import pairwise, product
from math import cos, pi

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from flowlink._board.palette import default_label
from tests.support.pictures.style import mix

_FINE = 2  # shapes are drawn this much larger, then shrunk, for smooth edges


class Screen:
    """A picture being painted. `box` is the board's place in it."""

    def __init__(self, style, columns, rows, seed):
        self.style, self.rng = style, random.Random(f"screen/{seed}")
        self.width, self.height = width, height = style.screen
        self.pitch = min(width * (1 - 2 * style.margin) / columns, height * 0.68 / rows)
        left, top = (width - self.pitch * columns) / 2, height * 0.47 - self.pitch * rows / 2
        self.box = (left, top, left + self.pitch * columns, top + self.pitch * rows)
        self.canvas = self._backdrop()
        self.draw = ImageDraw.Draw(self.canvas, "RGBA")
        self._chrome(f"{columns:.0f}x{rows:.0f}")

    def _backdrop(self):
        small = Image.new("RGB", (48, 48), self.style.paper)
        for _ in range(5):
            x, y, colour = (
                self.rng.randrange(48),
                self.rng.randrange(48),
                self.style.colour(self.rng.randrange(9)),
            )
            bar = self.rng.choice(((x, 0, x + 3, y), (0, y, x, y + 2)))
            ImageDraw.Draw(small).rectangle(bar, mix(self.style.paper, colour, self.style.glow))
        size = (self.width * _FINE, self.height * _FINE)
        return small.filter(ImageFilter.GaussianBlur(1)).resize(size, Image.Resampling.BILINEAR)

    def _chrome(self, size):
        (left, top, right, bottom), unit, ink = self.box, self.height / 40, self.style.text
        if self.style.diagram:
            for words, level in ((f"Sampler - Level {self.rng.randint(1, 150)}", top), ("Solutions", bottom)):
                away = self.rng.uniform(0.9, 1.6) * (-unit if level == top else unit)
                self.text((self.width / 2, level + away), words, 1.35 * unit, (85, 130, 170))
            return
        self.text((self.width / 2, 2 * unit), f"level {self.rng.randint(1, 150)}  {size}", 1.8 * unit, ink)
        self.text(
            ((left + right) / 2, top - 0.8 * unit), "flows: 0/9   moves: 11   best: -   pipe: 10%", unit, ink
        )
        for x in (0.07, 0.35, 0.5, 0.65, 0.93):
            self.disc((self.width * x, bottom + 2 * unit), unit, None, outline=ink, width=3)
        self.rectangle(
            (0, self.height - 3 * unit, self.width, self.height), self.style.colour(self.rng.randrange(16))
        )
        for _ in range(6):
            x, colour = self.rng.uniform(0, self.width), self.style.colour(self.rng.randrange(16))
            self.disc((x, self.height - 1.5 * unit), unit, colour)
        self.text((self.width / 2, self.height - 1.5 * unit), "Install FREE", 1.6 * unit, (255, 255, 255))

    def at(self, row, column):
        """The point at a cell's centre."""
        return (self.box[0] + (column + 0.5) * self.pitch, self.box[1] + (row + 0.5) * self.pitch)

    def rectangle(self, box, fill, **more):
        self.draw.rectangle([value * _FINE for value in box], fill, **more)

    def disc(self, centre, radius, fill, **more):
        self.draw.circle([value * _FINE for value in centre], radius * _FINE, fill, **more)

    def text(self, centre, text, size, fill):
        font = ImageFont.load_default(max(4, size * _FINE))
        self.draw.text([value * _FINE for value in centre], text, fill, font, anchor="mm")

    def stroke(self, points, width, fill):
        """A line whose width is in cells, and at least a pixel."""
        fine = [(x * _FINE, y * _FINE) for x, y in points]
        self.draw.line(fine, fill, round(max(1, width * self.pitch) * _FINE))

    def dot(self, centre, pair):
        colour = self.style.colour(pair)
        self.disc(centre, self.style.dot * self.pitch, colour)
        if self.style.letters:
            ink = (0, 0, 0) if sum(colour) > 380 else (255, 255, 255)
            self.text(centre, default_label(pair), self.style.letters * self.pitch, ink)

    def dialog(self, box):
        self.rectangle(box, self.style.paper, outline=self.style.text, width=4)
        left, top, right, bottom = box
        for index, label in enumerate(("Well done!", "next level", "share")):
            middle = ((left + right) / 2, top + (bottom - top) * (index + 1) / 4)
            self.text(middle, label, min(bottom - top, right - left) / 8, self.style.text)

    def image(self):
        return self.canvas.reduce(_FINE)


def _sides(screen, board):
    """Each side of a square as (is it a wall, its ends). A warp leaves a gap in the outline."""
    squares = set(product(range(board.height), range(board.width))) - set(board.holes)
    outline = screen.style.outline or bool(board.holes or (board.warps and not screen.style.diagram))
    for (row, column), (down, right) in product(squares, ((0, 1), (1, 0), (0, -1), (-1, 0))):
        cell, other = (row, column), (row + down, column + right)
        wrapped = (other[0] % board.height, other[1] % board.width)
        warp = other != wrapped and tuple(sorted((cell, wrapped))) in board.warps
        wall = tuple(sorted((cell, other))) in board.walls or (outline and other not in squares and not warp)
        ends = [
            screen.at(row + (down + way * right) / 2, column + (right + way * down) / 2) for way in (-1, 1)
        ]
        yield wall, ends


def _fading(screen, start, way, width, colour):
    """A line that leaves the board, and is gone within half a square."""
    steps = 2 if screen.style.diagram else 6
    for step in range(steps):
        ends = [
            screen.at(start[0] + way[0] * far / 14, start[1] + way[1] * far / 14) for far in (step, step + 1)
        ]
        screen.stroke(ends, width, mix(colour, screen.style.paper, (step + 0.5) / steps))


def _way_out(a, b):
    """The step by which a warp leaves `a` for `b`."""
    return tuple((a[axis] > b[axis]) - (a[axis] < b[axis]) for axis in (0, 1))


def _lanes(screen, board):
    for a, b in (ends for warp in board.warps for ends in (warp, warp[::-1])):
        down, right = way = _way_out(a, b)
        for side in (-1, 1):
            corner = (a[0] + (down + side * right) / 2, a[1] + (right + side * down) / 2)
            _fading(screen, corner, way, screen.style.line_width, screen.style.line)


def _deck(screen, bridge, paths):
    """The level lane of a bridge, over whatever passes under it."""
    (row, column), style = bridge, screen.style
    if style.lanes:
        screen.rectangle(
            (*screen.at(row - 0.24, column - 0.3), *screen.at(row + 0.24, column + 0.3)), style.paper
        )
    for way in (-0.24, 0.24):
        arch = [screen.at(row + way - 0.05 * cos(step * pi / 8), column + step / 8) for step in range(-4, 5)]
        screen.stroke(arch, 0.04, style.wall)
    for pair, path in enumerate(paths if style.lanes else ()):
        if any(bridge in step and step[0][0] == step[1][0] for step in pairwise(path)):
            hump = [screen.at(row - 0.06 * (abs(step) < 2), column + step / 8) for step in range(-4, 5)]
            screen.stroke(hump, style.pipe, style.colour(pair))


def _pipe(screen, path, colour):
    for a, b in pairwise(path):
        pieces = [(a, b)]
        if abs(a[0] - b[0]) + abs(a[1] - b[1]) > 1:
            down, right = _way_out(a, b)
            pieces = [(a, (a[0] + down / 2, a[1] + right / 2)), (b, (b[0] - down / 2, b[1] - right / 2))]
            if screen.style.lanes or screen.style.diagram:
                for (_, edge), way in zip(pieces, ((down, right), (-down, -right)), strict=True):
                    _fading(screen, edge, way, screen.style.pipe, colour)
        for piece in pieces:
            screen.stroke([screen.at(*cell) for cell in piece], screen.style.pipe, colour)
        screen.disc(screen.at(*b), screen.style.pipe * screen.pitch / 2, colour)


def paint(board, style, paths=(), seed=0):
    """The screen of a board, with a pipe for each of the first pairs."""
    screen = Screen(style, board.width, board.height, seed)
    for pair, path in enumerate(paths):
        for row, column in set(path) - set(board.bridges):
            corners = (*screen.at(row - 0.5, column - 0.5), *screen.at(row + 0.5, column + 0.5))
            screen.rectangle(corners, (*style.colour(pair), round(255 * style.tint)))
    for wall, ends in sorted(_sides(screen, board)):
        width = max(style.line_width, 1 / screen.pitch)
        screen.stroke(ends, 2.4 * width if wall else width, style.wall if wall else style.line)
    if style.lanes:
        _lanes(screen, board)
    for bridge in () if style.lanes or style.diagram else board.bridges:
        _deck(screen, bridge, paths)
    for pair, path in enumerate(paths):
        _pipe(screen, path, style.colour(pair))
    for bridge in board.bridges if style.lanes else ():
        _deck(screen, bridge, paths)
    for pair, dots in enumerate(board.pairs):
        for dot in dots:
            screen.dot(screen.at(*dot), pair)
    return screen


def paint_menu(style, seed=0):
    screen = Screen(style, 5, 6, seed)
    for index, (row, column) in enumerate(product(range(6), range(5))):
        corners = (*screen.at(row - 0.42, column - 0.42), *screen.at(row + 0.42, column + 0.42))
        screen.rectangle(corners, style.colour(1) if index < 12 else None, outline=style.line, width=3)
        screen.text(screen.at(row, column), str(index + 1), 0.4 * screen.pitch, style.text)
    return screen


def paint_cube(style, seed=0):
    """One with no dots."""
    screen = Screen(style, 8, 8, seed)
    axes = ((1, 0), (-0.5, 0.866), (-0.5, -0.866))
    for (u, v), step in product(((a, b) for a in axes for b in axes if a != b), range(5)):
        ends = [screen.at(3.5 + step * u[0] + far * v[0], 3.5 + step * u[1] + far * v[1]) for far in (0, 4)]
        screen.stroke(ends, style.line_width, style.line)
    return screen


def played(solution, seed):
    """Some of a solution, as a player would have drawn it: whole pipes, beginnings, and nothing."""
    rng = random.Random(f"played/{seed}")
    turned = (path[:: rng.choice((1, -1))] for path in solution)
    return [rng.choice((path, path[: rng.randint(2, len(path))], ())) for path in turned]
