"""How a stored board looks: its variant, whether its dots please the eye, and a walk that improves them."""

from collections.abc import Collection, Iterable

from flowlink._board.board import Board
from flowlink._board.graph import Cell
from flowlink._make.generate.cover import Cover, Ground, ends_of
from flowlink._make.generate.dice import Dice
from flowlink._make.generate.patterns import VARIANTS, Variant, motions
from flowlink._make.generate.walk import Walk, _miss
from flowlink._solve.task import Budget, Task

_ZONES = 3  # a side
_LOOKS_SLACK = 6  # what a move may lose in looks, so that the walk can leave a dead end
_DETOUR = 15  # points that polishing may stray from the scores


def variant_of(board: Board) -> Variant:
    """The variant of a generated board, which has at most one feature."""
    return "hexes" if board.hex else next((v for v in VARIANTS if getattr(board, v, None)), "plain")


def symmetry(dots: Collection[Cell], width: int, height: int) -> int:
    """The percentage of dots that land on a dot, under the mirror or half turn that suits them best.

    A dot on the axis counts half, or a mere line of dots would win.
    """
    halves = [
        sum(1 if image == dot else 2 for dot in dots if (image := move(dot)) in dots)
        for name, move in motions(width, height).items()
        if "quarter" not in name
    ]
    return 50 * max(halves) // len(dots)


def spread(dots: Collection[Cell], width: int, height: int) -> int:
    """The mean of two percentages: ninths of the board that hold a dot, and dots with no dot beside them."""
    zones = {((2 * r + 1) * _ZONES // (2 * height), (2 * c + 1) * _ZONES // (2 * width)) for r, c in dots}
    beside = {cell for r, c in dots for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
    return 50 * len(zones) // _ZONES**2 + 50 * sum(dot not in beside for dot in dots) // len(dots)


def looks(dots: Iterable[Cell], width: int, height: int) -> int:
    """From 0 to 100: two parts symmetry to one part spread."""
    cells = set(dots)
    return (2 * symmetry(cells, width, height) + spread(cells, width, height)) // 3


class PolishingWalk(Walk):
    """Once it has one of the scores, it tries so many more moves for the sake of looks."""

    def __init__(self, tries: int, ground: Ground, dice: Dice, budget: Budget) -> None:
        super().__init__(ground, dice, budget)
        self._tries = tries

    def steer(self, scores: range, patience: int) -> Task[int]:
        miss = yield from super().steer(scores, patience)
        if not miss:
            yield from self._polish(scores)
        return miss

    def _looks(self, cover: Cover) -> int:
        net = self.ground.net
        dots = (net.cells[dot] for pair in ends_of(cover) for dot in pair)
        return looks(dots, net.shape.width, net.shape.height)

    def _polish(self, scores: range) -> Task[None]:
        """Walk towards better looks, and end on the best-looking cover that had one of the scores."""
        best = self.cover
        now = finest = self._looks(best)
        for _ in range(self._tries):
            cover = yield from self._wander(range(len(best), len(best) + 1))
            if cover and (new := self._looks(cover)) >= now - self.dice.below(_LOOKS_SLACK):
                miss = _miss((yield from self._points(cover)), scores) if new > finest else None
                if (miss or 0) <= _DETOUR and (yield from self._step_to(cover)):
                    now = new
                    if miss == 0:
                        best, finest = cover, now
        self.cover = best
