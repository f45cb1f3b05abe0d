"""Difficulty, measured on a board's only solution: `turns` counts wrong turns, and `score` is the formula.

`effort` is a second measure, which holds across sizes.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal, TypeAlias

from flowlink._board.board import Board, BoardError, BoardLike, as_board, graph
from flowlink._board.graph import Cell, Graph, Solution
from flowlink._make.rating.score import TIERS, Rating, Tier, points, score_of, scores_of, tier_of
from flowlink._solve.task import Budget, Task, finish, within
from flowlink._solve.verdict import Verdict, solving
from flowlink._words import Message

__all__ = ["TIERS", "RatedBoard", "Rating", "Tier", "rate", "rating", "scores_of", "tier_of", "why_unrated"]

Unrated: TypeAlias = Literal["impossible", "ambiguous", "unproven", "late"]
UNFIT = ("impossible", "ambiguous")  # More time would not change these.


@dataclass(frozen=True)
class RatedBoard:
    """A board with one solution, and its measured score and tier."""

    board: Board
    score: int
    tier: Tier
    paths: Solution = field(default=(), compare=False, repr=False)  # only of a new board

    def to_json(self) -> dict[str, Any]:
        """The board's JSON object, with ``score``, ``tier`` and any ``paths``."""
        paths = {"paths": [[list(cell) for cell in path] for path in self.paths]} if self.paths else {}
        return self.board.to_json() | {"score": self.score, "tier": self.tier} | paths

    def _repr_svg_(self) -> str:
        from flowlink._formats import svg

        return svg.write(self.board)


def nodes_of(net: Graph, path: Sequence[Cell]) -> list[int]:
    """A path as nodes: on a bridge, the lane that it takes."""
    nodes = [net.nodes_at[path[0]][0]]
    for step in pairwise(path):
        nodes.append(sum(net.links[net.link_numbers[step]]) - nodes[-1])
    return nodes


def rating(board: Board, solution: Solution) -> Task[Rating]:
    """The rating of a board whose only solution this is."""
    net = graph(board)
    score = score_of((yield from points(net, [nodes_of(net, path) for path in solution])))
    return Rating(score, tier_of(score))


def why_unrated(verdict: Verdict) -> Unrated:
    """The cause, for a verdict that led to no rating."""
    if verdict.status == "impossible":
        return "impossible"
    return "late" if verdict.unique else "ambiguous" if verdict.second else "unproven"


def proving(board: Board, budget: Budget) -> Task[RatedBoard | Unrated]:
    """The board with its rating and solution, if it has just one and the budget lasts."""
    verdict = yield from solving(board, budget=budget)
    if (
        verdict.paths
        and verdict.unique
        and (found := (yield from within(budget, rating(board, verdict.paths))))
    ):
        return RatedBoard(board, found.score, found.tier, verdict.paths)
    return why_unrated(verdict)


def measuring(board: Board, budget: Budget) -> Task[Rating | Unrated]:
    """The whole rating, with the effort too if the budget lasts."""
    from flowlink._make.rating.effort import effort_of  # Stored boards are read without loading the coach.

    found = yield from proving(board, budget)
    if not isinstance(found, RatedBoard):
        return found
    return Rating(found.score, found.tier, (yield from within(budget, effort_of(board, found.paths))))


def rate(board: BoardLike, *, timeout: float | None = None) -> Rating:
    """Measure a board's difficulty.

    Raises `BoardError` if it has no solution or several, and `TimeoutError` if ``timeout`` seconds are not
    enough.
    """
    found = finish(measuring(as_board(board), Budget(timeout)))
    if isinstance(found, Rating):
        return found
    raise (BoardError if found in UNFIT else TimeoutError)(Message(f"rating-{found}"))
