"""Pictures with no board that are costly to refuse: small files of very many pixels or cells."""

import random
from collections.abc import Callable
from itertools import product

from PIL import Image, ImageDraw

from tests.support.pictures.wear import jpeg, saved

SIDE = 1730  # the largest square that is not shrunk


def graph_paper(pitch, size=(SIDE, SIDE), paper="white", line="black", bold=0):
    image = Image.new("RGB", size, paper)
    draw = ImageDraw.Draw(image)
    for number, at in enumerate(range(0, max(size), pitch)):
        width = 3 if bold and number % bold == 0 else 1
        draw.line((at, 0, at, size[1]), line, width)
        draw.line((0, at, size[0], at), line, width)
    return image


def _photographed(image):
    light = Image.linear_gradient("L").resize(image.size).point(lambda level: level // 4)
    page = Image.composite(Image.new("RGB", image.size, "black"), image, light)
    return jpeg(page.rotate(4, Image.Resampling.BILINEAR, fillcolor="#543"), 70)


def _blotted(image):
    ImageDraw.Draw(image).ellipse((800, 800, 930, 900), "brown")
    return saved(image)


def _tiled(across, down, stamp):
    image = Image.new("RGB", (SIDE, SIDE), "white")
    draw = ImageDraw.Draw(image)
    for column, row in product(range(int(SIDE / across) + 1), range(int(SIDE / down) + 1)):
        stamp(draw, column * across, row * down, column, row)
    return saved(image)


def _hexagon(draw, x, y, column, _):
    draw.regular_polygon((x, y + column % 2 * 17.32, 20), 6, outline="black")


def _chequer(draw, x, y, column, row):
    draw.rectangle((x, y, x + 23, y + 23), "black" if (column + row) % 2 else "white")


def _figure(draw, x, y, column, row):
    draw.rectangle((x, y, x + 30, y + 30), outline="black")
    draw.text((x + 9, y + 9), str((column * 7 + row * row) % 97), "black")


BOARDLESS: dict[str, Callable[[], bytes]] = {
    "graph paper, 150x150": lambda: saved(graph_paper(20, (3000, 3000))),
    "graph paper, 86x86": lambda: saved(graph_paper(20)),
    "graph paper, 19x19": lambda: saved(graph_paper(90)),
    "graph paper, dark": lambda: saved(graph_paper(40, paper="black", line="grey")),
    "millimetre paper": lambda: saved(graph_paper(7, line="#69c", bold=5)),
    "graph paper, photographed": lambda: _photographed(graph_paper(30, line="#579")),
    "graph paper, blotted": lambda: _blotted(graph_paper(24)),
    "a strip of graph paper": lambda: saved(graph_paper(60, (12000, 245))),
    "hex paper": lambda: _tiled(30, 34.64, _hexagon),
    "dotted paper": lambda: _tiled(24, 24, lambda draw, x, y, *_: draw.circle((x, y), 2, "black")),
    "a chessboard, 72x72": lambda: _tiled(24, 24, _chequer),
    "a table of figures": lambda: _tiled(30, 30, _figure),
    "noise": lambda: saved(Image.frombytes("L", (SIDE, SIDE), random.Random(0).randbytes(SIDE**2))),
    "49,000,000x1": lambda: saved(Image.new("1", (49_000_000, 1))),
    "30x100,000": lambda: saved(Image.new("1", (30, 100_000))),
    "7000x7000, transparent": lambda: saved(Image.new("RGBA", (7000, 7000))),
    "7000x7000, 16 bits": lambda: saved(Image.new("I;16", (7000, 7000))),
}
