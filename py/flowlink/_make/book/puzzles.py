"""What may go in a book: a board that is proven to have one solution, and is rated."""

from collections.abc import Hashable
from typing import NamedTuple

from flowlink._board.board import Board, graph
from flowlink._make.rating import RatedBoard, proven_rating
from flowlink._solve.task import Budget, Task


class Unfit(NamedTuple):
    reason: str  # what follows the board's name in a sentence
    proven: bool  # or else the time ran out


def proving(board: Board, budget: Budget) -> Task[RatedBoard | Unfit]:
    verdict, rating = yield from proven_rating(board, budget)
    if rating and verdict.paths:
        return RatedBoard(board, rating.score, rating.tier, verdict.paths)
    if verdict.status == "impossible":
        return Unfit("has no solution", True)
    if verdict.second:
        return Unfit("has more than one solution", True)
    return Unfit("was not rated in time" if verdict.unique else "was not proven unique in time", False)


def identity(board: Board) -> Hashable:
    """Equal for one puzzle, whatever the order, direction, labels and colours of its pairs."""
    return graph(board).shape, board.fill, frozenset(map(frozenset, board.pairs))


def difficulty(puzzle: RatedBoard) -> tuple[int, int]:
    """A score is for the board's size, so the size only settles ties."""
    board = puzzle.board
    return puzzle.score, board.width * board.height - len(board.holes)
