"""What a layout seems to hold, and where it could be read another way."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import dist, inf
from statistics import fmean, median
from typing import Any, Literal

from flowlink._board.board import Board
from flowlink._board.graph import Cell, Link, Path
from flowlink._board.layout import neighbours
from flowlink._picture.cells import LEAST_DOT, Look
from flowlink._picture.layout import Layout, regions
from flowlink._picture.pipes import beyond, follow, is_crossing, steps
from flowlink._picture.pixels import Colour, Picture, middle
from flowlink._picture.sides import WALL, Kind
from flowlink._picture.warps import Edges
from flowlink._solve.task import Task

Part = Literal["dots", "holes", "walls", "bridges", "warps"]

_FLAT = 8  # colours this close are one
_SMALL_GAP = 2
_USUAL_DOT = 0.25  # smaller dots are measured again through a lens
_GAME_DOT = 0.35
_TINY_DOT = 0.15  # no wider than the game's pipes, and so not found without a lens
_DOT_GIRTH = (0.77, 0.13)  # against a typical dot's: where a dot begins, and the doubt to each side of that
_DOT_CONTRAST = (0.17, 0.12)
_COLOURS = 60  # dots further apart than this in RGB differ in colour
_LETTER = 22.0  # the weight of a difference in letters, against distance in RGB
_SAME_MARK = 0.6  # of the distance to any other
_FEWEST_CELLS = 7  # on fewer, any two like specks have one solution too
_MOST_DOTS = 200
_CROWDED = 0.9  # the most of its cells that a level's dots take
_LITTERED = 0.6  # and the most of the others that hold some mark
_BLANK = 0.08  # a dot with no letter differs from its own colour in less than this share of it
_WALL_DOUBT = 0.3  # a side within this share of a wall's thickness may be one or not
_PROUD = 1.35  # against the thickness of the rest of its line
_SEALS = (Kind.THICK, Kind.RIM)
_LIKE_A_DOT = 0.8  # of the girth of one of the widest
_SHARP = 22  # the least step in grey that a drawing has
_BESIDE_A_PIPE = (-0.3, 0.3)  # in squares from its middle
LIKELY = 0.1  # the costs of doubts that are not measured
_POSSIBLE = 0.6
_FAR_FETCHED = 0.8
UNLIKELY = 0.9


@dataclass(frozen=True)
class Doubt:
    """Things that may be the other way: there if they were not read, or not there if they were."""

    cost: float  # from 0, as likely as not, to 1
    part: Part
    items: frozenset[Any]

    @property
    def cells(self) -> set[Cell]:
        return (
            {cell for link in self.items for cell in link}
            if self.part in ("walls", "warps")
            else set(self.items)
        )


@dataclass(frozen=True)
class Draft:
    """A board before its dots are paired, in the lattice's numbering."""

    dots: frozenset[Cell]
    holes: frozenset[Cell]
    walls: frozenset[Link]
    bridges: frozenset[Cell] = frozenset()
    warps: frozenset[Link] = frozenset()

    def turned(self, doubt: Doubt) -> "Draft":
        return replace(self, **{doubt.part: getattr(self, doubt.part) ^ doubt.items})

    def board(
        self, width: int, height: int, pairs: Sequence[Link], local: Callable[[Cell], Cell], **options: Any
    ) -> Board:
        """The draft with its dots paired, and its cells under the names that `local` gives them."""

        def links(some: Iterable[Link]) -> tuple[Link, ...]:
            return tuple((local(a), local(b)) for a, b in some if self.holes.isdisjoint((a, b)))

        return Board(
            width,
            height,
            links(pairs),
            holes=tuple(map(local, self.holes)),
            walls=links(self.walls),
            bridges=tuple(map(local, self.bridges)),
            warps=links(self.warps),
            **options,
        )


@dataclass(frozen=True)
class Evidence:
    layout: Layout
    looks: dict[Cell, Look]

    @cached_property
    def _typical_dot(self) -> tuple[float, float]:
        """A dot's girth and contrast. Dots are the widest ink, and there are at least two."""
        wide = sorted(
            (look for look in self.looks.values() if look.girth > LEAST_DOT), key=lambda look: -look.girth
        )
        if len(wide) < 2:
            return inf, inf
        clear = [look for look in wide if look.contrast > max(other.contrast for other in wide) / 3]
        dots = [look for look in clear if look.girth > _LIKE_A_DOT * clear[min(2, len(clear) - 1)].girth]
        return median(look.girth for look in dots), median(look.contrast for look in dots)

    def _dotness(self, look: Look) -> float:
        """Above 0 for a dot. Between -1 and 1, it is in doubt."""
        girth, contrast = self._typical_dot
        if not look.girth or look.is_crossed:
            return -inf
        shares = ((look.girth / girth, _DOT_GIRTH), (look.contrast / contrast, _DOT_CONTRAST))
        return min((share - least) / doubt for share, (least, doubt) in shares)

    @property
    def has_usual_dots(self) -> bool:
        return _USUAL_DOT < self._typical_dot[0] < inf

    @property
    def lens(self) -> float:
        """The one that suits dots smaller than usual."""
        return (self._typical_dot[0] if self._typical_dot[0] < _USUAL_DOT else _TINY_DOT) / _GAME_DOT

    @property
    def holds_a_level(self) -> bool:
        """Menus and calendars have grids too, but with no dots, or a mark in most cells."""
        dots, cells = len(self.dots), len(self.looks)
        if cells < _FEWEST_CELLS or not 2 <= dots <= min(_MOST_DOTS, _CROWDED * cells):
            return False
        return len(self.marked) < _LITTERED * (cells - dots)

    @property
    def is_a_game(self) -> bool:
        """Whether these are coloured dots beyond doubt. Others may be numbers."""
        if not self.holds_a_level or not self.is_in_colour:
            return False
        looks = [self.looks[dot] for dot in self.dots]
        usual = looks[0].lens == 1 and not looks[0].paper and self.has_usual_dots
        return usual or median(fmean(look.glyph) for look in looks) < _BLANK

    @property
    def are_plain(self) -> bool:
        """Whether the dots are discs with nothing written on them."""
        looks = [self.looks[dot] for dot in self.dots]
        return not looks[0].paper and median(fmean(look.glyph) for look in looks) < _BLANK

    @property
    def is_in_colour(self) -> bool:
        """Whether the dots have many clear colours, and lie on one ground."""
        colours = [self.looks[dot].colour for dot in self.dots]
        usual, paper = middle(colours), middle(look.ground for look in self.looks.values())
        varied = 3 * sum(dist(colour, usual) > _COLOURS for colour in colours) >= len(colours)
        tiled = sum(dist(self.looks[dot].ground, paper) > self.looks[dot].contrast for dot in self.dots)
        return varied and self._typical_dot[1] > _COLOURS and 2 * tiled < len(colours)

    @cached_property
    def dots(self) -> frozenset[Cell]:
        found = {cell for cell, look in self.looks.items() if self._dotness(look) > 0}
        # A header or a button may lie in a corner of the rectangle that is outside the board's outline.
        return frozenset(cell for cell in found if cell in self.layout.ruled or self._lines(cell, Kind.THIN))

    @cached_property
    def _used(self) -> set[Cell]:
        """The cells that pipes reach before anything is known of the board's shape."""
        warps = Edges(self.layout, self.looks, self.looks, self.dots).piped
        return {cell for dot in self.dots for cell in follow(self.looks, self.dots, dot, warps)}

    def _inner(self, cell: Cell) -> list[Cell]:
        return [other for other in neighbours(cell) if other in self.looks]

    def _lines(self, cell: Cell, kind: Kind) -> int:
        return sum(self.layout.sides.kind(cell, other) is kind for other in self._inner(cell))

    @cached_property
    def _lined(self) -> set[Cell]:
        """The cells with lines or a pipe that no outline cuts off from every dot."""
        kind, known = self.layout.sides.kind, self.layout.ruled | self._used
        likely = [
            cell
            for cell in self.looks
            if cell in known or (self._lines(cell, Kind.THIN) >= 1 and self._lines(cell, Kind.ABSENT) <= 1)
        ]
        parts = regions(likely, lambda a, b: kind(a, b) is not Kind.THICK)
        return {cell for part in parts if not self.dots.isdisjoint(part) for cell in part}

    @cached_property
    def _gaps(self) -> list[list[Cell]]:
        """Patches without lines that no outline parts from the board. A hole would have one."""
        kind, lined = self.layout.sides.kind, self._lined
        gaps = []
        for part in regions(self.looks.keys() - lined, lambda a, b: kind(a, b) is not Kind.THICK):
            shore = [kind(other, cell) for cell in part for other in neighbours(cell) if other in lined]
            if 4 * sum(side not in _SEALS for side in shore) > len(shore):
                gaps.append(part)
        return gaps

    @cached_property
    def _squares(self) -> set[Cell]:
        """The board's cells. Compression or a bridge may hide the lines of one or two."""
        return self._lined.union(*(gap for gap in self._gaps if len(gap) <= _SMALL_GAP))

    @cached_property
    def unsealed(self) -> list[Cell]:
        """The cells of the larger gaps, which something may cover."""
        return [cell for gap in self._gaps if len(gap) > _SMALL_GAP for cell in gap]

    @cached_property
    def _links(self) -> list[Link]:
        squares = self._squares
        return [(cell, other) for cell in squares for other in neighbours(cell)[2:] if other in squares]

    @cached_property
    def _thickness(self) -> dict[Link, float]:
        """Above 1 for a wall. Shrinking a picture may leave all its lines heavier one way than the other."""
        found: dict[Link, float] = {}
        for upright in (False, True):
            links = (link for link in self._links if (link[0][0] == link[1][0]) == upright)
            inks = {link: self.layout.sides.thickness(*link) for link in links}
            thin = sorted(inks.values())[len(inks) // 4] if inks else 1
            found |= {link: ink / WALL / (thin if thin > _PROUD else 1) for link, ink in inks.items()}
        return found

    @cached_property
    def edges(self) -> Edges:
        return Edges(self.layout, self.looks, self._squares, self.dots)

    @cached_property
    def holes(self) -> frozenset[Cell]:
        return frozenset(self.looks) - self._squares

    @cached_property
    def draft(self) -> Draft:
        walls = frozenset(link for link, thickness in self._thickness.items() if thickness > 1)
        return Draft(
            self.dots, self.holes, walls - steps(self.pipes.values()), self._bridges, self.edges.warps
        )

    def _crossings(self, cells: Iterable[Cell]) -> frozenset[Cell]:
        """Those that have a way out on every side."""
        warps = self.edges.openings
        return frozenset(cell for cell in cells if self._squares.issuperset(beyond(cell, warps)))

    @cached_property
    def _crossed(self) -> frozenset[Cell]:
        inked = (cell for cell in self._squares - self.dots if self.looks[cell].ink)
        return frozenset(cell for cell in inked if is_crossing(self.looks, cell, self.edges.warps))

    @cached_property
    def _bridges(self) -> frozenset[Cell]:
        """Those that are plain to see."""
        return self._crossed | self._crossings(cell for cell in self._rough if self.looks[cell].has_rails)

    @cached_property
    def pipes(self) -> dict[Cell, Path]:
        return {dot: follow(self.looks, self.dots, dot, self.edges.warps, self._crossed) for dot in self.dots}

    @cached_property
    def _drawn(self) -> set[Cell]:
        """The cells with a dot or a pipe, those beyond a warp included."""
        return {cell for path in self.pipes.values() for cell in path}

    def is_rough(self, cell: Cell) -> bool:
        """Whether something is drawn in a cell, other than a straight pipe."""
        look, sharp = self.looks[cell], max(_SHARP, self.layout.sides.line.contrast / 2)
        if cell not in self._drawn:
            return max(look.roughness(True), look.roughness(False)) > sharp
        above, left, right, below = (dist(port, look.ground) > 2 * sharp for port in look.ports)
        if above and below and left and right:
            return True
        is_straight = (above and below) or (left and right)
        return is_straight and (look.roughness(above, _BESIDE_A_PIPE) > sharp or look.is_flanked(not above))

    @cached_property
    def _rough(self) -> frozenset[Cell]:
        return frozenset(cell for cell in self._squares - self.dots if self.is_rough(cell))

    @cached_property
    def marked(self) -> frozenset[Cell]:
        """Squares with something in them that is no dot, pipe or plain bridge."""
        return self._rough - self._bridges

    def _blocks(self) -> frozenset[Cell]:
        """Empty squares in a second flat colour, which is how some apps draw a hole. A glow has many."""
        grounds = {cell: self.looks[cell].ground for cell in self._squares - self._drawn}
        usual = middle(grounds.values()) if grounds else (0, 0, 0)
        others = {cell: ground for cell, ground in grounds.items() if dist(ground, usual) > _FLAT}
        second = middle(others.values()) if others else usual
        flat = all(dist(ground, second) < _FLAT for ground in others.values())
        return frozenset(others if flat and dist(second, usual) > 4 * _FLAT else ())

    def _stands_out(self, link: Link) -> bool:
        """Whether a side is heavier than the rest of its line. Scaling a picture thickens whole lines."""
        (row, column), (other_row, _) = link
        if row == other_row:
            line = [((at, column), (at, column + 1)) for at in self.layout.rows]
        else:
            line = [((row, at), (row + 1, at)) for at in self.layout.columns]
        thickness = self.layout.sides.thickness
        return thickness(*link) > _PROUD * sorted(thickness(*side) for side in line)[len(line) // 4]

    def doubts(self) -> Iterator[Doubt]:
        for cell in self._squares:
            if abs(dotness := self._dotness(self.looks[cell])) < 1:
                yield Doubt(abs(dotness), "dots", frozenset([cell]))
            elif cell in self.marked and self.looks[cell].girth > LEAST_DOT:
                yield Doubt(1.0, "dots", frozenset([cell]))
        for link, thickness in self._thickness.items():
            excess = thickness - 1
            if abs(excess) < _WALL_DOUBT and (excess > 0 or self._stands_out(link)):
                yield Doubt(abs(excess) / _WALL_DOUBT, "walls", frozenset([link]))
        for gap in self._gaps:
            if len(gap) <= _SMALL_GAP and not any(self._lines(cell, Kind.THIN) for cell in gap):
                yield Doubt(_POSSIBLE, "holes", frozenset(gap))
        if self.unsealed and not any(map(self.is_rough, self.unsealed)):
            yield Doubt(LIKELY, "holes", frozenset(self.unsealed))
        if crossings := self._crossings(self.marked):
            yield Doubt(LIKELY, "bridges", crossings)
        if unsure := self.edges.openings - self.edges.warps:
            yield Doubt(LIKELY, "warps", unsure)

    def guesses(self) -> Iterator[Doubt]:
        """Readings that the picture gives too little reason for to mark, but that the solver may confirm."""
        for cells in (self.marked, self._blocks()):
            if cells:
                yield Doubt(UNLIKELY, "holes", cells)
        # A bold letter in the colour of the ground can cut a dot to slivers.
        if slivers := frozenset(cell for cell in self.marked if self.looks[cell].ink):
            yield Doubt(_FAR_FETCHED, "dots", slivers)

    def unlikeness(self, a: Cell, b: Cell) -> float:
        one, other = self.looks[a], self.looks[b]
        return dist(one.colour, other.colour) + _LETTER * dist(one.glyph, other.glyph)

    def are_paired_by_marks(self, pairs: Sequence[Link]) -> bool:
        """Whether each pair's marks are far more like each other than like any other dot's."""

        def apart(a: Cell, b: Cell) -> float:
            return dist(self.looks[a].glyph, self.looks[b].glyph)

        rivals = ((pair, other) for pair in pairs for other in self.dots.difference(pair))
        return all(apart(*pair) < _SAME_MARK * apart(pair[0], other) for pair, other in rivals)

    def colour(self, dot: Cell) -> Colour:
        return self.looks[dot].colour

    def pipe(self, draft: Draft, dot: Cell) -> Path:
        squares = {cell: look for cell, look in self.looks.items() if cell not in draft.holes}
        return follow(squares, draft.dots, dot, draft.warps, draft.bridges)

    def local(self, cell: Cell) -> Cell:
        return (cell[0] - self.layout.rows.start, cell[1] - self.layout.columns.start)

    def board(self, draft: Draft, pairs: Sequence[Link]) -> Board:
        return draft.board(len(self.layout.columns), len(self.layout.rows), pairs, self.local)


def _examine(
    picture: Picture, layout: Layout, lens: float = 1.0, paper: Colour | None = None
) -> Task[Evidence]:
    """Look at every cell. Rows and columns that turn out to lie outside the board's outline are dropped."""
    looks = {}
    for cell in layout.cells:
        looks[cell] = Look(picture, layout.sides.lattice, cell, lens, paper)
        if looks[cell].girth:
            yield None
    evidence = Evidence(layout, looks)
    inside = (looks.keys() - evidence.holes) | set(evidence.unsealed)
    if not inside or (layout := layout.around(inside)).cells == evidence.layout.cells:
        return evidence
    return Evidence(layout, {cell: looks[cell] for cell in layout.cells})


def examine(picture: Picture, layout: Layout) -> Task[Evidence]:
    """With dots of the usual size. Failing those, with small ones, or with coloured squares for dots."""
    usual = yield from _examine(picture, layout)
    if usual.has_usual_dots and usual.holds_a_level:
        return usual
    if (small := (yield from _examine(picture, layout, usual.lens))).holds_a_level:
        return small
    if usual.holds_a_level:
        return usual
    paper = middle(look.ground for look in usual.looks.values())
    return (yield from _examine(picture, layout, paper=paper))
