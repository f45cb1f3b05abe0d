"""Boards for the techniques that chance seldom calls for, grown from small boards that do.

A germ is turned and laid anywhere on the shape, and new paths fill the rest. From there the walk takes only
moves that keep the technique, so the germ's own dots drift too. `python -m tools.teaching.germs` finds germs.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from flowlink._board.graph import Cell, Graph, Shape, Solution, graph_of
from flowlink._coach.table import Technique
from flowlink._formats.share import decode
from flowlink._make.generate.certificate import certify
from flowlink._make.generate.cover import Cover, Ground, board_of
from flowlink._make.generate.dice import Dice
from flowlink._make.generate.patterns import motions
from flowlink._make.generate.walk import Walk
from flowlink._solve.task import Budget, Task
from flowlink._solve.verdict import solve

GERMS: dict[Technique, tuple[str, ...]] = {
    Technique.CUT_OFF: (
        "fl1-QQ9h5i1S4O2bo8qG",
        "fl1-QQ_YkT7j8Jdx2RgVb8lH",
        "fl1-QQ_MRAtcxsvz_QSLV8ui",
    ),
    Technique.WHAT_IF: (
        "fl1-__QDG3yaAZAmPAKo",
        "fl1-__RzG3yaAJAmPA6C",
        "fl1-QQ_AWk_DyOsR4JQz18sT",
        "fl1-QQ-EUOwntMqc2Jh8Bf",
        "fl1-QQ_JWk_DyOsR4CQz18Zi",
    ),
}

_PLANTINGS = 6
_PATIENCE = 4  # Each try is put to the coach, so there are few.
_DRIFTS, _DRIFT_TRIES = 3, 24


@cache
def _views(code: str) -> list[tuple[int, int, Solution]]:
    """A germ's width, height and solution, in each way that it can be turned."""
    board = decode(code)
    width, height, paths = board.width, board.height, solve(board).paths or ()
    turned = [tuple(tuple(map(move, path)) for path in paths) for move in motions(width, height).values()]
    views = [(width, height, view) for view in (paths, *turned)]
    if width != height:
        views += [
            (height, width, tuple(tuple((column, row) for row, column in path) for path in view))
            for _, _, view in views
        ]
    return views


def germs_for(technique: Technique | None, shape: Shape) -> list[tuple[int, int, Solution]]:
    """Those that fit. Only a plain rectangle takes any."""
    if technique not in GERMS or shape != Shape(shape.width, shape.height):
        return []
    views = (view for code in GERMS[technique] for view in _views(code))
    return [view for view in views if view[0] <= shape.width and view[1] <= shape.height]


def filled_around(
    net: Graph, paths: Sequence[Sequence[Cell]], pairs: int, dice: Dice, budget: Budget
) -> Task[Cover | None]:
    """Some paths, and new ones in the rest of a shape: as close as on a board with that many pairs."""
    rest = replace(net.shape, holes=net.shape.holes.union(*paths))
    if left := len(net.cells) - sum(map(len, paths)):
        walk = Walk(Ground(around := graph_of(rest)), dice, budget)
        if not (yield from walk.start(max(1, pairs * left // len(net.cells)))):
            return None
        paths = [*paths, *([around.cells[node] for node in path] for path in walk.cover)]
    return [[net.nodes_at[cell][0] for cell in path] for path in paths]


class GermWalk(Walk):
    """It stands only on boards that are certified to need a technique."""

    def __init__(self, needs: Technique, ground: Ground, dice: Dice, budget: Budget) -> None:
        super().__init__(ground, dice, budget)
        self._needs = needs

    def _admits(self, cover: Cover) -> Task[bool]:
        if not (yield from super()._admits(cover)):
            return False
        return bool((yield from certify(board_of(self.ground.net, cover), self._needs, self.budget)))

    def _planted(self, pairs: int) -> Task[Cover | None]:
        net, dice = self.ground.net, self.dice
        width, height, paths = dice.pick(germs_for(self._needs, net.shape))
        top, left = dice.between(0, net.shape.height - height), dice.between(0, net.shape.width - width)
        cells = [[(top + row, left + column) for row, column in path] for path in paths]
        return filled_around(net, cells, pairs, dice, self.budget)

    def start(self, pairs: int) -> Task[bool]:
        for more in range(_PLANTINGS):
            if (cover := (yield from self._planted(pairs + more))) and (yield from self._step_to(cover)):
                yield from self.drift()
                return True
        return False

    def drift(self) -> Task[None]:
        moved, count = 0, len(self.cover)
        for _ in range(_DRIFT_TRIES):
            if cover := (yield from self._wander(range(count, count + 1))):
                moved += yield from self._step_to(cover)
            if moved == _DRIFTS:
                break

    def thin(self, pairs: int, patience: int) -> Task[None]:
        return super().thin(pairs, min(patience, _PATIENCE))
