"""The numbers and the pipes in a grid's squares."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import cos, dist, pi, sin
from statistics import median

from flowlink._board.graph import Cell, Path
from flowlink._board.layout import neighbours
from flowlink._picture.pixels import Colour, Picture, middle
from flowlink._picture.printed.grid import Grid
from flowlink._picture.printed.ink import Blot, Port, Square, blots_of, is_central, squares
from flowlink._solve.task import Task

# Contrasts are in levels of grey, or shares of the grid's usual ink. Lengths are in squares.
MOST_NUMBERS = 300
_FAINTEST = 20
_GRAINS = 14  # ink stands out by this many times the paper's grain
_INKED = 0.3
_SMUDGE = 0.18  # fainter than ink, and too clear to pass over in silence
_SHORTEST = 0.09  # a number's height
_CRUMB = 0.04  # a blot with less than this share of the largest's pixels is no part of a number
_IN_LINE = 0.15  # how far apart the two halves of a pipe may meet a side
_BAR = 1.6  # a pipe's end is no wider than this many times its neck
HUED = 60  # the spread of a colour's channels, beyond any grey's
_SOLID = 0.7  # the share of its box that a dot inks
_ROUND = 0.75  # and the least ratio of the box's sides
_BLACK = 0.4  # a hole's brightness, against the paper's
_CORNERS = [(x, y) for x in (-0.38, 0.38) for y in (-0.38, 0.38)]
_DISC = [(0.27 * cos(turn * pi / 6), 0.27 * sin(turn * pi / 6)) for turn in range(12)]


def _is_solid(blot: Blot) -> bool:
    short, long = sorted(max(at[axis] for at in blot) - min(at[axis] for at in blot) + 1 for axis in (0, 1))
    return short > _ROUND * long and len(blot) > _SOLID * short * long


def hue(colour: Colour) -> int:
    return max(colour) - min(colour)


@dataclass
class Marks:
    picture: Picture
    squares: dict[Cell, Square]
    numbers: dict[Cell, Blot] = field(default_factory=dict)
    links: dict[Cell, dict[Cell, Port]] = field(default_factory=dict)  # where the pipes go from each square
    holes: set[Cell] = field(default_factory=set)  # black squares
    unclear: set[Cell] = field(default_factory=set)

    @property
    def are_dots(self) -> bool:
        """Whether most of the numbers are really a game's dots, with or without a letter."""
        return 2 * sum(_is_solid(blot) or self._is_on_disc(at) for at, blot in self.numbers.items()) > len(
            self.numbers
        )

    def _is_on_disc(self, cell: Cell) -> bool:
        disc = middle(self.colours(cell, _DISC))
        return hue(disc) > HUED and dist(disc, self.tile(cell)) > HUED

    def tile(self, cell: Cell) -> Colour:
        return middle(self.colours(cell, _CORNERS))

    def colours(self, cell: Cell, places: list[tuple[float, float]]) -> list[Colour]:
        return self.picture.colours(0, 0, (self.squares[cell].point(*place) for place in places))

    def pipe(self, start: Cell) -> Path:
        """The pipe that leaves a square. It ends at a number or a fork."""
        path = [start]
        while len(path) == 1 or path[-1] not in self.numbers:
            ways = [cell for cell in self.links.get(path[-1], ()) if cell not in path]
            if len(ways) != 1:
                break
            path += ways
        return tuple(path)


def _inked(marks: Marks) -> list[Cell]:
    """The squares with ink in them. Those with a mere smudge are unclear."""
    grain = median(square.grain for square in marks.squares.values())
    floor = max(_FAINTEST, _GRAINS * grain)
    clear = {cell: square.contrast for cell, square in marks.squares.items() if square.contrast > floor}
    if not clear:
        return []
    strongest = max(clear.values())
    usual = median(contrast for contrast in clear.values() if contrast > _INKED * strongest)
    marks.unclear |= {cell for cell in clear if _SMUDGE < clear[cell] / usual <= _INKED}
    return [cell for cell in clear if clear[cell] / usual > _INKED]


def _links(marks: Marks, inked: list[Cell], cell: Cell) -> Iterator[tuple[Cell, Port]]:
    """The sides through which a stroke goes on into the next square."""
    for side, (other, port) in enumerate(zip(neighbours(cell), marks.squares[cell].ports, strict=True)):
        facing = marks.squares[other].ports[3 - side] if port and other in inked else None
        if port and facing and abs(port.along - facing.along) < _IN_LINE:
            yield other, port


def _without_hue(marks: Marks, cell: Cell, port: Port, side: int) -> Blot | None:
    """A blot less the ink of its pipe, if the pipe has a colour."""
    spots = list(port.blot.values())
    colours = marks.colours(cell, [spot[:2] for spot in spots])
    neck = sorted(zip(spots, colours, strict=True), key=lambda seen: -seen[0].towards(side)[0])
    neck = sorted(neck[: len(neck) // 8 + 1], key=lambda seen: -abs(seen[0].depth))
    pen, depth = middle(colour for _, colour in neck[: len(neck) // 2 + 1]), neck[len(neck) // 4][0].depth
    if hue(pen) < HUED:
        return None
    left = (
        (pixel, spot._replace(depth=spot.depth - depth * min(1, hue(colour) / hue(pen))))
        for (pixel, spot), colour in zip(port.blot.items(), colours, strict=True)
    )
    return {pixel: spot for pixel, spot in left if abs(spot.depth) > marks.squares[cell].least_depth}


def _beyond_pipe(marks: Marks, cell: Cell, other: Cell) -> list[Blot]:
    """What is left of a blot that a pipe runs into: nothing, or a number that it touches."""
    port, side = marks.links[cell][other], neighbours(cell).index(other)
    half = _BAR * port.width / 2 + 1 / marks.squares[cell].pitch
    wide = [
        out
        for spot in port.blot.values()
        for out, along in [spot.towards(side)]
        if abs(along - port.along) > half
    ]
    if not wide:
        return []
    rest = _without_hue(marks, cell, port, side)
    return blots_of(
        rest or {at: spot for at, spot in port.blot.items() if spot.towards(side)[0] <= max(wide)}
    )


def _number(blots: list[Blot]) -> Blot:
    """The blots in a square's middle as one, if they are large enough for a number."""
    central = list(filter(is_central, blots))
    least = _CRUMB * max(map(len, central), default=0)
    whole = {pixel: spot for blot in central if len(blot) > least for pixel, spot in blot.items()}
    levels = [spot.y for spot in whole.values()]
    return whole if whole and max(levels) - min(levels) > _SHORTEST else {}


def find_marks(picture: Picture, grid: Grid) -> Task[Marks]:
    marks = Marks(picture, dict(squares(grid)))
    inked = _inked(marks)
    for cell in inked:
        yield None
        links = marks.links[cell] = dict(_links(marks, inked, cell))
        blots = [
            blot for blot in marks.squares[cell].blots if all(blot is not p.blot for p in links.values())
        ]
        if len(links) == 1:
            blots += _beyond_pipe(marks, cell, *links)
        if number := _number(blots):
            marks.numbers[cell] = number
        if len(marks.numbers) > MOST_NUMBERS:
            return marks
        if len(links) > (1 if number else 2):
            marks.unclear.add(cell)
    # Every pipe starts at a number, so one that does not has hidden its own.
    piped = {cell for number in marks.numbers for cell in marks.pipe(number)}
    marks.unclear |= {cell for cell in inked if len(marks.links[cell]) == 1 and cell not in piped}
    paper = median(square.ground for square in marks.squares.values())
    marks.holes = {
        cell for cell, at in marks.squares.items() if at.ground < _BLACK * paper and cell not in inked
    }
    marks.unclear |= grid.unruled - marks.numbers.keys()
    marks.unclear.update(*(side for side in grid.heavy if marks.numbers.keys().isdisjoint(side)))
    return marks
