"""From a grid to a board without fill.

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
from flowlink._board.palette import default_colour
from flowlink._picture.causes import Cause
from flowlink._picture.choose import Check, Count
from flowlink._picture.pairing import UNLIKE, best_pairs, rivals
from flowlink._picture.pixels import Picture, hex_colour, middle
from flowlink._picture.printed.grid import Grid
from flowlink._picture.printed.likeness import unlikeness
from flowlink._picture.printed.marks import HUED, MOST_NUMBERS, Marks, find_marks, hue
from flowlink._picture.reading import Lone, Outcome, Reading, longest_pipe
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
    """Letters, as a number would pass for the printed one: A to Z, then AA."""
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


def _board(grid: Grid, marks: Marks, pairs: Sequence[Link]) -> Board:
    local = tuple((grid.local(a), grid.local(b)) for a, b in pairs)
    holes = tuple(map(grid.local, marks.holes))
    return Board(len(grid.columns), len(grid.rows), local, fill=False, holes=holes)


def _reading(grid: Grid, marks: Marks, pairs: list[Link], count: Count, doubts: set[Cell]) -> Reading:
    pairs, lone = sorted(pairs), sorted(set(marks.numbers).difference(*pairs))
    groups: list[Sequence[Cell]] = [*pairs, *([cell] for cell in lone)]
    colours, labels = _colours(marks, groups), list(map(_label, range(len(groups))))
    pipes = [tuple(map(grid.local, longest_pipe(marks.pipe, group, marks.numbers))) for group in groups]
    paired = len(pairs)
    return Reading(
        replace(_board(grid, marks, pairs), colours=tuple(colours[:paired]), labels=tuple(labels[:paired])),
        tuple(pipes[:paired]),
        count,
        tuple(map(Lone, map(grid.local, lone), colours[paired:], labels[paired:], pipes[paired:])),
        tuple(sorted(map(grid.local, doubts))),
        grid.corners,
        printed=True,
    )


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

    pairs = best_pairs(numbers, cost)
    doubtful = _doubtful(pairs, numbers, apart) if pairs else []
    flaw: Cause | None = "covered" if len(grid.unruled - marks.holes - set(numbers)) >= _HIDDEN else grid.flaw
    if flaw and len(pairs) > len(doubtful):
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
    return _reading(grid, marks, pairs, count, doubts)
