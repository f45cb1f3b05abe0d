"""From a picture to the areas in it, at a size that suits its cells."""

from collections.abc import Callable, Iterator
from functools import cache
from statistics import median

from flowlink._picture.pixels import Picture
from flowlink._picture.shaped.basins import BORDER, Basins, basins
from flowlink._picture.shaped.lines import Lines, Manner
from flowlink._picture.shaped.looks import Look
from flowlink._picture.shaped.mesh import Area, Mesh, traced
from flowlink._picture.shaped.planes import pooled
from flowlink._picture.shaped.sheet import Sheet
from flowlink._picture.shaped.survey import Survey
from flowlink._solve.task import Task

FEWEST_CELLS = 6

_FIRST_GUESS = 1 / 44  # a small cell's radius, as a share of the picture's width
_GLIMPSE_WIDTH = 760  # pixels; the first look is at a copy no wider
_SMALLEST_RADIUS = 6  # pixels
_ROUGH, _FINE = 5, 11  # a cell's radius in the pixels that are flooded, at the first look and at the second
_MOST_FLOODED = 400_000  # pixels
_SHALLOWEST, _DEEPEST = 0.33, 4  # of the usual cell's radius
_DEEPEST_UNKNOWN = 7  # of the first guess
_SPECK = 0.5  # of a cell's radius, in pixels that are flooded
_ALIKE = 0.2  # areas whose radii are this near are of one kind
_CELL_LIKE = 3  # how much further a cell's furthest corner may be than its nearest side
_GLIMPSE_MARGIN = 2  # levels above the noise
_MANY_SMALL = 0.15  # small cells to each large one
_ABOVE_SMALL = 1.35  # among large cells, the usual radius is taken as this much of the small ones'
_SPLINTER = 2.6  # in square radii; a cell has 3.5 or more
# A share of the usual radius, a share of a thin line's height, and a manner.
_ATTEMPTS = (
    (1, 0.45, Manner()),
    (1, 0.45, Manner(wary=True)),
    (1, 0.45, Manner(wary=True, tone="brightest")),
    (1, 0.22, Manner(wary=True)),
    (1, 0.45, Manner(widest=0.38)),
    (0.75, 0.25, Manner()),
    (1, 0.22, Manner()),
    (1, 0.7, Manner()),
)
_BULK = 1.5  # an area counts for this power of its radius: more than its outline, less than its size
_MANY = 60  # cells; if so many show and no two hold ink, a closer look finds no dots either
_SAMPLED = 20  # cells whose sides give that height


def _basins(
    lines: Lines, threshold: int, radius: float, deepest: float
) -> Task[tuple[Basins, Callable[[complex], complex]]]:
    """What the lines of at least this height enclose, once they are shrunk until a cell has this radius."""
    pixels, plane = lines.radius / lines.shrink, lines.plane
    step = max(1, pixels / radius, (plane.width * plane.height / _MOST_FLOODED) ** 0.5)
    radius = pixels / step
    mask = pooled(lines.mask(threshold), step)
    found = yield from basins(
        mask, round(_SPECK * radius), max(2, round(_SHALLOWEST * radius)), round(deepest * radius)
    )
    return found, lambda corner: lines.point((corner - complex(BORDER, BORDER)) * step)


def _splinters(survey: Survey) -> dict[int, int]:
    """The labels of small areas that noise has split from another, and of that other."""
    mesh, joins = survey.mesh, {}
    for cell in sorted(mesh, key=lambda cell: mesh[cell].size):
        if mesh[cell].size < _SPLINTER * survey.lines.radius**2:
            inner = (
                other
                for other in mesh[cell].neighbours
                if other in mesh and mesh[other].size > mesh[cell].size
            )
            if unlined := [other for other in inner if survey.side(cell, other).is_blank]:
                joins[cell[1]] = max(unlined, key=lambda other: survey.side(cell, other).length)[1]
    return joins


def surveyed(lines: Lines, threshold: int) -> Task[Survey]:
    found, place = yield from _basins(lines, threshold, _FINE, _DEEPEST)
    survey = Survey(lines, threshold, traced(found, place))
    yield None
    if joins := _splinters(survey):
        return Survey(lines, threshold, traced(found.joined(joins), place))
    return survey


def _commonest(mesh: Mesh) -> list[Area]:
    """The kind of area that there is most of. Letters enclose many small ones, and margins a few large."""
    compact = [area for area in mesh.values() if area.reach < _CELL_LIKE * area.radius]
    radii = {round(area.radius) for area in compact}
    kinds = (
        [area for area in compact if abs(area.radius - radius) <= _ALIKE * radius] for radius in sorted(radii)
    )
    likely = (kind for kind in kinds if len(kind) >= FEWEST_CELLS // 2)
    return max(likely, key=lambda kind: sum(area.radius**_BULK for area in kind), default=[])


def _usual_radius(mesh: Mesh, kind: list[Area]) -> float:
    """Pipes must fit the smaller cells that some tilings have among their large ones."""
    radius, centres = median(area.radius for area in kind), {area.centre for area in kind}

    def lies_among(area: Area) -> bool:
        return len(area.neighbours) > 2 and all(
            other in mesh and mesh[other].centre in centres for other in area.neighbours
        )

    small = [
        area.radius
        for area in mesh.values()
        if _SHALLOWEST < area.radius / radius < 1 - _ALIKE and lies_among(area)
    ]
    return min(radius, _ABOVE_SMALL * median(small)) if len(small) > _MANY_SMALL * len(kind) else radius


def attempts(picture: Picture) -> Task[Iterator[tuple[Lines, int]]]:
    """Lines and thresholds to try, the likeliest first.

    A first look finds some cells, roughly: while their size is unknown, it may miss thick lines.
    """
    width = min(picture.width, picture.height)
    if width < FEWEST_CELLS * _SMALLEST_RADIUS:
        return iter(())
    sheet = Sheet(picture)
    lines = Lines(
        sheet,
        max(_SMALLEST_RADIUS, _FIRST_GUESS * width),
        Manner(),
        shrink=1 if width <= _GLIMPSE_WIDTH else 2,
    )
    yield None
    mesh = traced(*(yield from _basins(lines, lines.faintest + _GLIMPSE_MARGIN, _ROUGH, _DEEPEST_UNKNOWN)))
    if not (kind := _commonest(mesh)) or (radius := _usual_radius(mesh, kind)) < _SMALLEST_RADIUS:
        return iter(())
    if len(kind) > _MANY and sum(Look(sheet, area).ink is not None for area in mesh.values()) < 2:
        return iter(())
    sized = cache(lambda scale, manner: Lines(sheet, radius * scale, manner))
    looks = ((sized(scale, manner), share) for scale, share, manner in _ATTEMPTS)
    return ((lines, _threshold(lines, kind, share)) for lines, share in looks)


def _threshold(lines: Lines, cells: list[Area], share: float) -> int:
    """A share of the height of a thin line, going by the sides of some cells."""
    stations = [
        station
        for area in cells[:: 1 + len(cells) // _SAMPLED]
        for border in area.borders
        for station in border.stations()
    ]
    crossings = (lines.crossing(point, way * 1j, lines.faintest) for point, way in stations)
    heights = sorted(crossing.height for crossing in crossings if crossing)
    thin = heights[len(heights) * 2 // 5] if heights else 0
    return max(lines.faintest, round(share * thin))
