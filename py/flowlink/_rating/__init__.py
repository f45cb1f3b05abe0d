"""Difficulty, measured on a board's only solution: `turns` counts wrong turns, and `score` is the formula."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from flowlink._board import Board, BoardError, graph
from flowlink._rating.score import TIERS, Rating, Tier, points, score_of, scores_of, tier_of
from flowlink._shapes import Cell, Graph, Solution
from flowlink._solve import Verdict, solve
from flowlink._task import Task, finish

__all__ = ["TIERS", "RatedBoard", "Rating", "Tier", "rate", "rating", "scores_of", "tier_of", "why_unrated"]


@dataclass(frozen=True)
class RatedBoard:
    """A board with one solution, and its measured score and tier."""

    board: Board
    score: int
    tier: Tier

    def to_json(self) -> dict[str, Any]:
        """The board's JSON object, with ``score`` and ``tier``."""
        return self.board.to_json() | {"score": self.score, "tier": self.tier}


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


def why_unrated(verdict: Verdict) -> str:
    """A sentence on a verdict that is not "unique"."""
    if verdict.status == "impossible":
        return "The board has no solution, so it has no rating."
    if verdict.second:
        return "The board has more than one solution, so it has no rating."
    return (
        "The search stopped before it proved that the board has exactly one solution, which a rating needs."
    )


def rate(board: Board, *, timeout: float | None = None) -> Rating:
    """Measure a board's difficulty.

    Raises `BoardError` if it has no solution or several, and `TimeoutError` if ``timeout`` seconds do not
    decide that.
    """
    verdict = solve(board, timeout=timeout)
    if verdict.paths and verdict.unique:
        return finish(rating(board, verdict.paths))
    decided = verdict.status == "impossible" or verdict.second
    raise (BoardError if decided else TimeoutError)(why_unrated(verdict))
