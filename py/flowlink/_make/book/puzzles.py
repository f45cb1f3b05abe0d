"""What may go in a book: a board that is proven to have one solution, and is rated."""

from typing import NamedTuple

from flowlink._board.board import Board
from flowlink._board.graph import Solution
from flowlink._make.rating import Tier, proven_rating
from flowlink._solve.task import Budget, Task


class Puzzle(NamedTuple):
    board: Board
    paths: Solution
    score: int
    tier: Tier


class Unfit(NamedTuple):
    reason: str  # what follows the board's name in a sentence
    proven: bool  # or else the time ran out


def proving(board: Board, budget: Budget) -> Task[Puzzle | Unfit]:
    verdict, rating = yield from proven_rating(board, budget)
    if rating and verdict.paths:
        return Puzzle(board, verdict.paths, rating.score, rating.tier)
    if verdict.status == "impossible":
        return Unfit("has no solution", True)
    if verdict.second:
        return Unfit("has more than one solution", True)
    return Unfit("was not rated in time" if verdict.unique else "was not proven unique in time", False)


def difficulty(puzzle: Puzzle) -> tuple[int, int]:
    """A score is for the board's size, so the size only settles ties."""
    board = puzzle.board
    return puzzle.score, board.width * board.height - len(board.holes)
