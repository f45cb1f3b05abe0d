"""What a survey seems to hold, and where it could be read another way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import dist
from statistics import median

from flowlink._board.board import Board
from flowlink._board.graph import Cell, Link, Path
from flowlink._picture.choose import TOSS_UP
from flowlink._picture.evidence import LIKELY, UNLIKELY, Doubt, Draft
from flowlink._picture.pixels import Colour
from flowlink._picture.shaped.plans import Plan
from flowlink._picture.shaped.survey import Survey

_WALL_DOUBT = 0.22  # a side this near to the limit between thin and thick may be either
_PLAIN_WALL, _LIKE_OUTLINE = 1.3, 0.92  # of that limit, or else of the outline
_HOLLOW = 2.5  # within thin lines, an area this many times the usual size may be no cell


@dataclass(frozen=True)
class TracedClues:
    survey: Survey
    plan: Plan

    @cached_property
    def _thickness(self) -> dict[Link, float]:
        """Above 1 for a wall. A tint's edge thickens a line, so where no wall is plain, none is likely."""
        survey = self.survey
        found = {link: survey.thickness(*link) for link in survey.links}
        plain = max(1, min(_PLAIN_WALL, _LIKE_OUTLINE * survey.outline_thickness))
        limit = 1 if max(found.values(), default=0) > plain else plain
        return {link: thickness / limit for link, thickness in found.items()}

    @cached_property
    def draft(self) -> Draft:
        survey = self.survey
        walls = frozenset(link for link, thickness in self._thickness.items() if thickness > 1)
        return Draft(survey.dots, frozenset(self.plan.names) - survey.cells, walls)

    @cached_property
    def pipes(self) -> dict[Cell, Path]:
        return {dot: self.pipe(self.draft, dot) for dot in self.draft.dots}

    @property
    def marked(self) -> frozenset[Cell]:
        return self.survey.marked

    @cached_property
    def hollows(self) -> frozenset[Cell]:
        """Large empty areas that only a thick outline could have told from cells."""
        survey = self.survey
        usual = median(survey.mesh[cell].size for cell in survey.cells)
        large = (cell for cell in survey.cells if survey.mesh[cell].size > _HOLLOW * usual)
        return frozenset(() if survey.is_outlined else (cell for cell in large if not survey.looks[cell].ink))

    def doubts(self) -> Iterator[Doubt]:
        survey = self.survey
        for cell in sorted(survey.cells):
            if abs(dotness := survey.dotness(cell)) < 1:
                yield Doubt(abs(dotness), "dots", frozenset([cell]))
            if cell in survey.dead_ends:
                yield Doubt(LIKELY, "holes", frozenset([cell]))
        for link, thickness in self._thickness.items():
            if (excess := abs(thickness - 1) / _WALL_DOUBT) < 1:
                yield Doubt(excess * (TOSS_UP if thickness > 1 else 1), "walls", frozenset([link]))
        if self.hollows:
            yield Doubt(LIKELY, "holes", self.hollows)
        if self.marked and self.plan.has_bridges:
            yield Doubt(LIKELY, "bridges", self.marked)
        if self.plan.warps:
            yield Doubt(LIKELY, "warps", self.plan.warp_links)

    def guesses(self) -> Iterator[Doubt]:
        if self.marked:
            yield Doubt(UNLIKELY, "holes", self.marked)

    def colour(self, dot: Cell) -> Colour:
        look = self.survey.looks[dot]
        return look.ink or look.ground

    def unlikeness(self, a: Cell, b: Cell) -> float:
        return dist(self.colour(a), self.colour(b))

    def _exits(self, draft: Draft, cell: Cell, ink: Colour) -> Iterator[tuple[complex, Cell]]:
        """Each way that a pipe of this colour leaves a cell, and where it leads."""
        survey, look = self.survey, self.survey.looks[cell]
        for beyond in look.area.neighbours:
            side, colour = survey.side(cell, beyond), None
            if draft.warps and (far := self.plan.warps.get((cell, beyond))):
                beyond, colour = far[0], survey.looks[far[0]].ink if side.is_reached else None
            elif side.pipe:
                colour = side.pipe.colour
            if colour and look.is_like(colour, ink) and beyond in survey.cells and beyond not in draft.holes:
                yield side.middle - look.area.centre, beyond

    def pipe(self, draft: Draft, dot: Cell) -> Path:
        ink, path, heading = self.colour(dot), [dot], 0j
        while len(path) == 1 or path[-1] not in draft.dots:
            exits = [
                (way, cell)
                for way, cell in self._exits(draft, path[-1], ink)
                if cell not in path or cell in draft.bridges
            ]
            if not (
                exits := [
                    (way, cell) for way, cell in exits if [cell] != path[-2:-1] and path.count(cell) < 3
                ]
            ):
                break
            # Straight on, where it crosses itself.
            heading, cell = max(exits, key=lambda exit: (exit[0] * heading.conjugate()).real)
            path.append(cell)
        return tuple(path)

    def local(self, cell: Cell) -> Cell:
        return self.plan.names[cell]

    def board(self, draft: Draft, pairs: Sequence[Link]) -> Board:
        return draft.board(self.plan.width, self.plan.height, pairs, self.local, **self.plan.options)
