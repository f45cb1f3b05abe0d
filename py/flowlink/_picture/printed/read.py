"""From a grid of numbers to a board, which as a rule has no fill.

Without fill, a wrong pairing often has a solution too, and sometimes just one. So only their likeness makes
two numbers a sure pair: the solver may choose among doubtful pairings, but it never lifts the doubt.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from math import dist
from statistics import median

from flowlink._board.board import Board
from flowlink._board.graph import Cell, Link
from flowlink._board.layout import neighbours
from flowlink._board.palette import default_colour
from flowlink._picture.causes import Cause
from flowlink._picture.choose import Check, Count
from flowlink._picture.pairing import UNLIKE, best_pairs, rivals
from flowlink._picture.pixels import Picture, hex_colour, middle
from flowlink._picture.printed.figures import differ, recognised
from flowlink._picture.printed.grid import Grid
from flowlink._picture.printed.likeness import unlikeness
from flowlink._picture.printed.marks import HUED, MOST_NUMBERS, Marks, find_marks, hue
from flowlink._picture.reading import Lone, Outcome, Reading, own_pipes
from flowlink._solve.task import Task

_CROWDED = 0.8  # with a number in this share of its squares, a grid is a table or a menu
_PAIRED = 0.6  # and so it is unless this share of the numbers have a partner
_NEVER = 0.45  # numbers this unlike are no pair
_ALIKE = 0.12  # and these are as alike as two prints get
_ODD = 2.5  # between the two, a pair is doubtful if it is this many times as unlike as the usual one
_LEAD = 0.62  # a sure pair's unlikeness, against that of its nearest rival
_LEAST_GAP = 0.07  # and the least difference between the two
_TRIES = 6  # how many other pairings are solved
_DISTINCT = 30  # tiles this far apart in RGB have different colours
_HIDDEN = 4  # so many squares without lines are under something

Unlikeness = Mapping[Link, float]


def _label(number: int) -> str:
    """For unrecognised marks. Letters, as a number would pass for the printed one: A to Z, then AA."""
    rounds, letter = divmod(number, 26)
    return (_label(rounds - 1) if rounds else "") + chr(ord("A") + letter)


def _doubtful(pairs: Sequence[Link], numbers: Sequence[Cell], apart: Unlikeness) -> list[Link]:
    odd = max(_ALIKE, _ODD * median(apart[pair] for pair in pairs))

    def is_sure(pair: Link) -> bool:
        others = (apart[cell, other] for cell in pair for other in numbers if other not in pair)
        rival = min(others, default=_NEVER)
        return apart[pair] <= min(odd, _LEAD * rival, rival - _LEAST_GAP)

    return [pair for pair in pairs if not is_sure(pair)]


def _colours(marks: Marks, groups: Sequence[Sequence[Cell]]) -> list[str]:
    """The colours of the numbers' squares, where those tell the pairs apart."""
    seen = [middle(map(marks.tile, group)) for group in groups]
    distinct = all(dist(a, b) > _DISTINCT for index, a in enumerate(seen) for b in seen[:index])
    if distinct and 2 * sum(hue(colour) > HUED for colour in seen) > len(seen):
        return list(map(hex_colour, seen))
    return list(map(default_colour, range(len(groups))))


def _is_painted(grid: Grid, marks: Marks) -> bool:
    """Whether this is a solution that fills the board, with each square in the colour of its pair."""
    paints = [marks.tile(cell) for cell in marks.numbers]
    if 2 * sum(hue(paint) > HUED and dist(paint, middle(paints)) > 2 * HUED for paint in paints) < len(
        paints
    ):
        return False
    return all(min(dist(tile, paint) for paint in paints) < _DISTINCT for tile in map(marks.tile, grid.cells))


def _board(grid: Grid, marks: Marks, pairs: Sequence[Link]) -> Board:
    local = tuple((grid.local(a), grid.local(b)) for a, b in pairs)
    holes = tuple(map(grid.local, marks.holes))
    return Board(len(grid.columns), len(grid.rows), local, fill=_is_painted(grid, marks), holes=holes)


def _reading(grid: Grid, marks: Marks, pairs: list[Link], count: Count, doubts: set[Cell]) -> Task[Reading]:
    pairs, lone = sorted(pairs), sorted(set(marks.numbers).difference(*pairs))
    blots = [[marks.numbers[cell] for cell in pair] for pair in pairs]
    names = [] if lone else (yield from recognised(blots, grid.pitch))
    if names:
        named = sorted(zip(names, pairs, strict=True), key=lambda each: (len(each[0]), each[0]))
        names, pairs = [name for name, _ in named], [pair for _, pair in named]
    groups: list[Sequence[Cell]] = [*pairs, *([cell] for cell in lone)]
    colours, labels = _colours(marks, groups), names or list(map(_label, range(len(groups))))
    pipes = [
        [tuple(map(grid.local, path)) for path in own_pipes(marks.pipe, group, marks.numbers)]
        for group in groups
    ]
    paired = len(pairs)
    waiting = (max(own, default=()) for own in pipes[paired:])
    return Reading(
        replace(_board(grid, marks, pairs), colours=tuple(colours[:paired]), labels=tuple(labels[:paired])),
        tuple(chain(*pipes[:paired])),
        count,
        tuple(map(Lone, map(grid.local, lone), colours[paired:], labels[paired:], waiting)),
        tuple(sorted(map(grid.local, doubts))),
        grid.corners,
        printed=True,
        relabelled=not names,
    )


def _is_covered(grid: Grid, marks: Marks) -> bool:
    return len(grid.unruled - marks.holes - marks.numbers.keys()) >= _HIDDEN


def read_print(picture: Picture, grid: Grid, check: Check) -> Task[Outcome]:
    """None if the grid holds no pairs of numbers. The cause if it does, but is not all there."""
    marks = yield from find_marks(picture, grid)
    numbers = sorted(marks.numbers)
    if not 2 <= len(numbers) <= min(MOST_NUMBERS, _CROWDED * len(grid.cells)) or marks.are_dots:
        return None
    inks = {cell: marks.squares[cell].fringed(blot) for cell, blot in marks.numbers.items()}
    apart = yield from unlikeness(inks, grid.pitch)
    ends = {cell: marks.pipe(cell)[-1] for cell in numbers}

    def cost(a: Cell, b: Cell) -> float:
        """A pipe vouches for the numbers that it joins, and may have smudged them."""
        return apart[a, b] * UNLIKE / _NEVER / (2 if ends[a] == b else 1)

    def are_unlike(a: Cell, b: Cell) -> bool:
        """Where a page has no true pairs, the likest marks are still each other's best."""
        return (
            ends[a] != b and apart[a, b] > _ALIKE and differ(marks.numbers[a], marks.numbers[b], grid.pitch)
        )

    pairs = [pair for pair in best_pairs(numbers, cost) if not are_unlike(*pair)]
    doubtful = _doubtful(pairs, numbers, apart) if pairs else []
    flaw: Cause | None = "covered" if _is_covered(grid, marks) else grid.flaw
    # The edge of a blot leaves like marks in the squares around it.
    blotted = grid.unruled.union(*map(neighbours, grid.unruled))
    if flaw and any(pair not in doubtful and blotted.isdisjoint(pair) for pair in pairs):
        return flaw
    if flaw or 2 * len(pairs) < _PAIRED * len(numbers):
        return None
    doubts = set(chain(*doubtful, marks.unclear, marks.holes))
    count: Count = "unknown"
    if 2 * len(pairs) == len(numbers):
        count = yield from check(_board(grid, marks, pairs))
    if count in ("none", "several"):
        sure = [pair for pair in pairs if pair not in doubtful]
        for _, others in sorted(rivals(doubtful, cost))[:_TRIES]:
            found = yield from check(_board(grid, marks, sure + others))
            if found == "one" or (found, count) == ("several", "none"):
                pairs, count = sure + others, found
            if count == "one":
                break
    reading = yield from _reading(grid, marks, pairs, count, doubts)
    if count == "several":
        return replace(reading, needs_fill=(yield from check(replace(reading.board, fill=True))) == "one")
    return reading
