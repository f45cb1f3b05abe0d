"""A ruled grid, grown from a seed a row or a column at a time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, product
from math import dist, floor, inf
from typing import NamedTuple

from flowlink._board.board import MAX_SIDE
from flowlink._board.graph import Cell
from flowlink._picture.causes import Cause
from flowlink._picture.lines import Lattice
from flowlink._picture.pixels import Point
from flowlink._picture.printed.mesh import Mesh
from flowlink._picture.printed.seeds import GENTLE, Seed, seeds, windows
from flowlink._picture.printed.sheet import Sheet
from flowlink._solve.task import Task

# Lengths are in squares, and contrasts in levels of grey.
_HALVES = ((0.1, 0.15, 0.21, 0.26, 0.32, 0.37), (0.63, 0.68, 0.74, 0.79, 0.85, 0.9))  # where a side is cut
_REACH = 0.2  # of a cut, to each side of the line
_SLACK = 0.07  # how far a line may lie from where the mesh expects it
_FAINTEST = 6
_FAINT = 0.3  # the least contrast of a line, against the seed's
_SEED_GAPS = 2  # how many of a seed's twelve sides may be missing
_RULED = 0.6  # the share of its sides that a line shows
_UNCLOSED = 0.8  # and of the sides between its squares that a row shows, if its far line is missing
_DROPPED = 2  # so many lines in a row may be lost, as when a picture is shrunk carelessly
_STRAY = 0.25  # with this share of them, a row is there but partly hidden
_UNRULED = 3  # a square that lacks so many sides is hidden
_HEAVY = 2.8  # a side with this many times the ink of its line may be a wall
_TRIMMED = 0.14  # so much of a square may be beyond the picture
_STUB = ((0.1, 0.12, 0.14), (0.15, 0.21, 0.26))  # the ticks and figures of an axis miss one or the other
_OFF_THE_LINES = (-0.25, 0.25)  # where neither a line nor a pipe runs
_WORDS = 0.4  # the share of such places at which words show a stroke
_GAP_COST = 4  # a missing side against one that shows: pipes rule half of a grid twice as fine
_WIDEST_PITCH = 64  # in pixels; a grid of larger squares is read at half the size
_SMALLEST = 3  # squares a side
_MOST_WASTED = 2000  # squares grown for nothing; in noise or on graph paper, every seed grows the same again
_FINER = 0.75  # a seed with less than this share of a grid's pitch is another grid's


class Side(NamedTuple):
    """The part of line number ``line`` that borders row or column ``span``."""

    upright: bool
    line: int
    span: int

    @property
    def cells(self) -> tuple[Cell, Cell]:
        before, after = (self.line - 1, self.span), (self.line, self.span)
        return (before[::-1], after[::-1]) if self.upright else (before, after)

    def point(self, along: float, aside: float = 0) -> Point:
        """In the mesh's coordinates."""
        line, span = self.line + aside, self.span + along
        return (line, span) if self.upright else (span, line)


class Stroke(NamedTuple):
    """A line as seen. Its place and width are in pixels, the place along the axis that crosses it."""

    contrast: float
    place: float
    width: float


def sides_of(cell: Cell) -> tuple[Side, Side, Side, Side]:
    """In the order of `neighbours`."""
    row, column = cell
    top, left = Side(False, row, column), Side(True, column, row)
    return top, left, Side(True, column + 1, row), Side(False, row + 1, column)


def _depths(levels: Sequence[float]) -> list[float]:
    """How far each level lies below the brightest on both sides of it."""
    before, after = accumulate(levels, max), reversed(list(accumulate(reversed(levels), max)))
    return [min(a, b) - level for level, a, b in zip(levels, before, after, strict=True)]


def _steps(levels: Sequence[float]) -> list[float]:
    """How sharply the level changes at each place, as far as the change lasts to both ends."""
    lasting = abs(levels[0] - levels[-1])
    return [0.0, *(min(lasting, abs(a - b)) / 2 for a, b in zip(levels, levels[2:], strict=False)), 0.0]


def _peak(heights: Sequence[float], slack: int, least: float) -> Stroke | None:
    """The highest peak near the middle, and placed from there. Both ends are 0."""
    middle = len(heights) // 2
    first = last = peak = max(range(middle - slack, middle + slack + 1), key=heights.__getitem__)
    if heights[peak] < least:
        return None
    while heights[first - 1] > heights[peak] / 3:
        first -= 1
    while heights[last + 1] > heights[peak] / 3:
        last += 1
    body = range(first, last + 1)
    offset = sum((at - middle) * heights[at] for at in body) / sum(heights[at] for at in body)
    return Stroke(heights[peak], offset, len(body))


class Grid:
    """Dark lines on a sheet. Rows and columns are numbered from the seed."""

    def __init__(self, sheet: Sheet, seed: Seed) -> None:
        while seed.pitch > _WIDEST_PITCH:
            sheet = sheet.halved
            seed = Seed(*((x / 2, y / 2) for x, y in (seed.crossing, seed.right, seed.down)))
        self.sheet, self.mesh, self.pitch = sheet, Mesh(seed), seed.pitch
        self.rows = self.columns = range(-1, 1)
        self.strokes: dict[Side, Stroke] = {}
        self.flaw: Cause | None = None  # why the grid is not all there
        self._least = float(_FAINTEST)

    @property
    def cells(self) -> list[Cell]:
        return list(product(self.rows, self.columns))

    def local(self, cell: Cell) -> Cell:
        """A cell as the board numbers it."""
        return (cell[0] - self.rows.start, cell[1] - self.columns.start)

    @property
    def unruled(self) -> set[Cell]:
        """The squares without lines. A whole line that is lost is no fault of its squares."""
        lines = {side[:2] for side in self.strokes}
        gaps = Counter(
            cell
            for cell in self.cells
            for side in sides_of(cell)
            if side[:2] in lines and side not in self.strokes
        )
        return {cell for cell, count in gaps.items() if count >= _UNRULED}

    @property
    def heavy(self) -> list[tuple[Cell, Cell]]:
        """The squares on both sides of each inner side that is much heavier than the rest of its line."""
        inks: dict[tuple[bool, int], dict[Side, float]] = {}
        for side, stroke in self.strokes.items():
            if side.line in (self.columns if side.upright else self.rows)[1:]:
                inks.setdefault(side[:2], {})[side] = stroke.contrast * stroke.width
        found = []
        for line in inks.values():
            usual = sorted(line.values())[len(line) // 3]
            found += [side.cells for side, ink in line.items() if ink > _HEAVY * usual]
        return found

    @property
    def corners(self) -> tuple[Point, ...]:
        """Clockwise from the top left, in the picture's pixels."""
        left, right, top, bottom = self.columns.start, self.columns.stop, self.rows.start, self.rows.stop
        points = (self.mesh.at(*at) for at in ((left, top), (right, top), (right, bottom), (left, bottom)))
        return tuple((x * self.sheet.scale, y * self.sheet.scale) for x, y in points)

    @property
    def merit(self) -> float:
        """The ruled length, less the gaps."""
        inner = [Side(True, line, row) for line in self.columns[1:] for row in self.rows]
        inner += [Side(False, line, column) for line in self.rows[1:] for column in self.columns]
        gaps = sum(side not in self.strokes for side in inner)
        return (len(inner) - _GAP_COST * gaps) * self.pitch * self.sheet.scale

    def explains(self, seed: Seed) -> bool:
        """Whether a seed lies in this grid, and is no finer."""
        (left, top), _, (right, bottom), _ = self.corners
        x, y = seed.crossing
        return left < x < right and top < y < bottom and seed.pitch > _FINER * self.pitch * self.sheet.scale

    def _stroke(
        self, side: Side, halves: Sequence[Sequence[float]] = _HALVES, aside: float = 0
    ) -> Stroke | None:
        """The line along a side, if it shows at one place in each half."""
        across, down = (0, False) if side.upright else (1, True)
        start, end = self.mesh.at(*side.point(0, aside)), self.mesh.at(*side.point(1, aside))
        run, drift = end[1 - across] - start[1 - across], end[across] - start[across]
        reach, slack = max(3, round(_REACH * self.pitch)), max(1, round(_SLACK * self.pitch))
        size, length = self.sheet.size(down), self.sheet.size(not down)
        profiles, rounding = [], 0.0
        for half in halves:
            cuts = []
            for along in half:
                level, centre = floor(start[1 - across] + along * run), start[across] + along * drift
                first, stop = floor(centre) - reach, floor(centre) + reach + 1
                if not (0 <= level < length and 0 <= centre < size):
                    return None
                cut = self.sheet.cut(down, level, max(0, first), min(size, stop))
                # The picture's edge may hide one flank, which is taken to be like the other.
                cuts.append(cut[-1:] * -first + cut + cut[:1] * (stop - size))
                rounding += (0.5 - centre % 1) / (len(half) * len(halves))
            profiles.append([sum(levels) / len(half) for levels in zip(*cuts, strict=True)])
        # Beside a coloured square, a thin line may show as no more than a step.
        for measure in (_depths, _steps):
            found = _peak(
                [min(both) for both in zip(*map(measure, profiles), strict=True)], slack, self._least
            )
            if found and abs(found.place + rounding) <= slack + 1:
                return found._replace(place=start[across] + drift / 2 + rounding + found.place)
        return None

    def _seen(self, sides: Sequence[Side]) -> dict[Side, Stroke]:
        return {side: stroke for side in sides if (stroke := self._stroke(side))}

    def _adopt(self, strokes: dict[Side, Stroke]) -> None:
        self.strokes |= strokes
        for side, stroke in strokes.items():
            self.mesh.sight(side.upright, *side.point(0.5), stroke.place)
        self.mesh.refit()

    def take_root(self) -> bool:
        """Whether the four squares around the seed are ruled."""
        sides = sorted({side for cell in self.cells for side in sides_of(cell)})
        if len(seen := self._seen(sides)) < len(sides) - _SEED_GAPS:
            return False
        contrasts = sorted(stroke.contrast for stroke in seen.values())
        self._least = max(_FAINTEST, _FAINT * contrasts[len(contrasts) // 3])
        self._adopt(seen)
        return True

    def _room(self, upright: bool, line: int, way: int) -> float:
        """How many squares the picture goes on past a line, at the line's middle."""
        spans, across = (self.rows, 0) if upright else (self.columns, 1)
        middle = (spans.start + spans.stop) / 2
        here, inner = (self.mesh.at(*Side(upright, at, 0).point(middle)) for at in (line, line - way))
        room = self.sheet.size(not upright) - here[across] if way > 0 else here[across]
        return room / max(1.0, dist(here, inner))

    def _edge(self, upright: bool, way: int) -> tuple[int, range]:
        """An outer line's number, and the rows or columns that it borders."""
        lines, spans = (self.columns, self.rows) if upright else (self.rows, self.columns)
        return lines.stop if way > 0 else lines.start, spans

    def _extend(self, upright: bool, way: int) -> bool:
        """Move an outer line outwards, if there are ruled squares beyond it."""
        edge, spans = self._edge(upright, way)
        found: dict[Side, Stroke] = {}
        for line in range(edge + way, edge + way * (_DROPPED + 2), way):
            if (room := self._room(upright, line, way)) < -_TRIMMED:
                break
            rungs = self._seen([Side(not upright, at, min(line, line - way)) for at in spans[1:]])
            far = self._seen([Side(upright, line, span) for span in spans])
            found |= rungs | far
            closed = len(far) >= _RULED * len(spans) or room < _TRIMMED
            if len(rungs) < (_RULED if closed else _UNCLOSED) * len(spans[1:]):
                break
            if closed:
                old = self.columns if upright else self.rows
                new = range(min(old.start, line), max(old.stop, line))
                self.rows, self.columns = (self.rows, new) if upright else (new, self.columns)
                self._adopt(found)
                return True
        return False

    def _runs_on(self, upright: bool, way: int) -> bool:
        """Whether the lines go on past an edge, as they do if the grid is larger."""
        edge, spans = self._edge(upright, way)
        stubs = [Side(not upright, at, min(edge, edge + way)) for at in spans[1:]]
        near = [[along if way > 0 else 1 - along for along in part] for part in _STUB]
        # Words close to the edge, such as the game's score, have strokes between the lines too.
        between = [self._stroke(stub, near, aside) for stub in stubs for aside in _OFF_THE_LINES]
        if sum(map(bool, between)) > _WORDS * len(between):
            return len(self._seen(stubs)) >= _UNCLOSED * len(stubs)
        begun = sum(self._stroke(stub, near) is not None for stub in stubs)
        whole = sum(bool(self._stroke(stub, near)) for stub in self._seen(stubs))
        return begun >= _UNCLOSED * len(stubs) or whole >= max(2, _STRAY * len(stubs))

    def grow(self, enough: float = inf) -> Task[None]:
        """Until the lines end, or there are enough squares."""
        edges = list(product((True, False), (-1, 1)))
        grown = True
        while grown and len(self.cells) < enough and max(len(self.rows), len(self.columns)) <= MAX_SIDE:
            yield None
            grown = sum(self._extend(*edge) for edge in edges) > 0
        # The mesh is now at its best, and the lines that were first too short to judge are whole.
        self.strokes |= self._seen(
            list({s for cell in self.cells for s in sides_of(cell)} - set(self.strokes))
        )
        for upright, way in edges:
            if self._runs_on(upright, way):
                edge, _ = self._edge(upright, way)
                self.flaw = "cut-off" if self._room(upright, edge, way) < 1 else "covered"


def _sprouts(sheet: Sheet, found: list[Grid], slopes: Sequence[float]) -> Iterator[Grid | None]:
    """A grid for each seed that those found do not explain, and None at each chance to pause."""
    for window in windows(sheet):
        yield None
        for seed in seeds(sheet, window, slopes):
            if not any(grid.explains(seed) for grid in found) and (grid := Grid(sheet, seed)).take_root():
                yield grid


def grids(sheet: Sheet, slopes: Sequence[float] = GENTLE) -> Task[list[Grid]]:
    """The grids of dark lines on a sheet, the likeliest first."""
    found: list[Grid] = []
    wasted = 0
    for grid in _sprouts(sheet, found, slopes):
        yield None
        if grid:
            yield from grid.grow()
            sizes = (len(grid.rows), len(grid.columns))
            if min(sizes) >= _SMALLEST and max(sizes) <= MAX_SIDE and grid.merit > 0:
                found.append(grid)
            elif (wasted := wasted + len(grid.cells)) > _MOST_WASTED:
                break
    return sorted(found, key=lambda grid: -grid.merit)


def grid_on(sheet: Sheet, lattice: Lattice) -> Task[Grid]:
    """The grid that the user has marked: by its lines if they can be followed, and else as marked."""
    rows, columns = range(lattice.y.count - 1), range(lattice.x.count - 1)
    for grid in (yield from grids(sheet)):
        if (len(grid.rows), len(grid.columns)) == (len(rows), len(columns)):
            grid.flaw = None
            return grid
    grid = Grid(sheet, Seed((lattice.x.origin, lattice.y.origin), (lattice.x.pitch, 0), (0, lattice.y.pitch)))
    grid.rows, grid.columns = rows, columns
    return grid
