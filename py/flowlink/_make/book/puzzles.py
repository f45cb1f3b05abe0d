"""Which puzzles are the same, and their order in a book."""

from collections.abc import Hashable

from flowlink._board.board import Board, graph
from flowlink._make.rating import RatedBoard


def identity(board: Board) -> Hashable:
    """Equal for one puzzle, whatever the order, direction, labels and colours of its pairs."""
    return graph(board).shape, board.fill, frozenset(map(frozenset, board.pairs))


def difficulty(puzzle: RatedBoard) -> tuple[int, int]:
    """A score is for the board's size, so the size only settles ties."""
    board = puzzle.board
    return puzzle.score, board.width * board.height - len(board.holes)
