"""From pixels to a traced board, or to the reason why it cannot be trusted."""

from dataclasses import replace
from statistics import median

from flowlink._board.board import BoardError
from flowlink._board.graph import Cell
from flowlink._picture.causes import Cause
from flowlink._picture.choose import Check, Choice, choose
from flowlink._picture.pixels import Picture
from flowlink._picture.reading import Outcome, Reading, reading_of
from flowlink._picture.shaped import find, honeycomb
from flowlink._picture.shaped.clues import TracedClues
from flowlink._picture.shaped.mesh import Area
from flowlink._picture.shaped.plans import Plan, hex_plan, polygon_plan
from flowlink._picture.shaped.survey import Survey
from flowlink._solve.task import Task

_MOST_DOTS = 200
_SQUARE = 0.12  # how far a square's measures may be from the ideal
_ODD = 0.3  # the share of its cells that damage may leave other than square
_FOUR_CORNERS = 0.2  # an upright square has 0.43, one that is tilted 15 degrees half that, and a hexagon 0
_AT_THE_EDGE = 2.2  # in radii: a gap this near the picture's edge may lead to a cell that is cut off


def _is_square(area: Area, radius: float) -> bool:
    """An upright one of the usual size, as the reader of grids expects."""
    powers = [(point - area.centre) ** 4 for point in area.outline]
    corners = -sum(powers) / sum(map(abs, powers))
    shaped = abs(area.reach**2 * 2 / area.size - 1) < 2 * _SQUARE and corners.real > _FOUR_CORNERS
    return shaped and abs(area.size**0.5 / 2 / radius - 1) < _SQUARE


def _other_shapes(survey: Survey, cells: frozenset[Cell]) -> int:
    """How many of some areas are plainly not squares of a grid."""
    areas = [survey.mesh[cell] for cell in cells - survey.marked - survey.unclear]
    radius = median([area.size**0.5 / 2 for area in areas] or [1])
    return sum(not _is_square(area, radius) for area in areas)


def _is_mostly_a_grid(survey: Survey, cells: frozenset[Cell]) -> bool:
    """Then anything odd in it is more likely damage, of which the reader of grids says more."""
    return _other_shapes(survey, cells) < max(find.FEWEST_CELLS, _ODD * len(cells))


def _beside_lettering(traced: Survey, comb: honeycomb.Honeycomb) -> frozenset[Cell]:
    """The few empty areas at a honeycomb's rim that are no hexagons: notches, which a title has closed."""
    odd = frozenset(cell for cell in traced.cells if not comb.holds(traced.mesh[cell]))
    if traced.is_outlined or len(odd) > _ODD * len(traced.cells):
        return frozenset()
    empty = (cell for cell in odd - traced.dots if not traced.pipes(cell))
    return frozenset(cell for cell in empty if not traced.cells.issuperset(traced.mesh[cell].neighbours))


def _planned(traced: Survey) -> tuple[Survey, Plan]:
    """Where the cells are a grid of hexagons, it says where to look, and a broken line misleads no more."""
    if comb := honeycomb.fitted(traced.mesh):
        centres = [traced.mesh[cell].centre for cell in traced.cells]
        regular = replace(traced, mesh=comb.mesh(centres), is_regular=True)
        cells = traced.cells - traced.dead_ends - _beside_lettering(traced, comb)
        odd = (area for cell in cells if not comb.holds(area := traced.mesh[cell]))
        if regular.cells and all(comb.nearest(area.centre) in regular.enclosed for area in odd):
            return regular, hex_plan(regular, comb) if comb.has_columns else polygon_plan(regular)
    return traced, polygon_plan(traced)


def _why_open(survey: Survey) -> Cause:
    picture, near = survey.lines.sheet.picture, _AT_THE_EDGE * survey.lines.radius
    places = [survey.side(*gap).middle for gap in survey.gaps]
    at_the_edge = sum(
        min(p.real, p.imag, picture.width - p.real, picture.height - p.imag) < near for p in places
    )
    return "cut-off" if 2 * at_the_edge > len(places) else "covered"


def _obstacle(clues: TracedClues, choice: Choice) -> Cause | None:
    """What keeps a choice from being shown. Nobody can correct the shape of a cell, so that must be sure."""
    survey = clues.survey
    if any(not choice.draft.warps or gap not in clues.plan.warps for gap in survey.gaps):
        return _why_open(survey)
    if choice.count == "one":
        return None
    if len(choice.lone) > 2 * len(choice.pairs):
        return "no-board"
    if survey.unclear and not clues.plan.has_bridges:
        return "untraced"
    return "bridges" if survey.marked and not clues.plan.has_bridges else None


def _read(traced: Survey, check: Check) -> Task[Reading | Cause]:
    survey, plan = _planned(traced)
    clues = TracedClues(survey, plan)
    yield None
    if any(gap not in plan.warps for gap in survey.gaps):
        return _why_open(survey)
    try:
        choice = yield from choose(clues, check)
        unsure = (survey.marked | survey.unclear | survey.stubs | clues.hollows) - choice.draft.holes
        return _obstacle(clues, choice) or reading_of(
            clues, replace(choice, changed=choice.changed | unsure), plan.corners
        )
    except BoardError:  # the outlines are no polygons that a board may have
        return "untraced"


def _merit(reading: Reading) -> tuple[bool, int, int]:
    return reading.count == "one", -len(reading.lone), -len(reading.doubts)


def trace(picture: Picture, check: Check) -> Task[Outcome]:
    """Read a board that is no square grid. None if the picture shows no such board."""
    readings: list[Reading] = []
    causes: list[Cause] = []
    for lines, threshold in (yield from find.attempts(picture)):
        survey = yield from find.surveyed(lines, threshold)
        if len(survey.cells) < find.FEWEST_CELLS or not 2 <= len(survey.dots) <= _MOST_DOTS:
            if _is_mostly_a_grid(survey, survey.enclosed) and len(survey.enclosed) >= 2 * find.FEWEST_CELLS:
                break
            continue
        if not _other_shapes(survey, survey.cells) or 2 * len(survey.marked) > len(survey.cells):
            break  # It is a grid, or a menu's buttons.
        outcome = yield from _read(survey, check)
        if isinstance(outcome, Reading) and not outcome.notes:
            return outcome
        if _is_mostly_a_grid(survey, survey.cells):
            break
        if isinstance(outcome, Reading):
            readings.append(outcome)
        else:
            causes.append(outcome)
    return max(readings, key=_merit) if readings else next(iter(causes), None)
