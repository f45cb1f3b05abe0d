"""Moves as pictures, for Jupyter."""

from collections.abc import Sequence

from flowlink._board.board import Board, ends, graph
from flowlink._board.graph import Path
from flowlink._board.notebook import board_of, scene
from flowlink._coach.propagation.position import Position
from flowlink._coach.techniques.ground import strokes
from flowlink._coach.telling.moves import Move

_SQUARES_PICTURED = 20_000  # over all the moves; a notebook keeps every picture in its file


def _drawn(board: Board, moves: Sequence[Move]) -> list[Path]:
    net, dots = graph(board), [dot for pair in ends(board) for dot in pair]
    links = [net.link_numbers[link] for move in moves for link in move.on]
    return [net.path_of(nodes) for nodes in strokes(Position(board, tight=False), links, dots)]


def walk_through(result: object, moves: Sequence[Move], summary: str) -> str:
    """HTML: each move in words, the first ones with all that is drawn by then, and the board at the end."""
    board = board_of(result)
    pictured = _SQUARES_PICTURED // (board.width * board.height) if board else 0
    scenes = [
        scene(result, [_drawn(board, moves[:count])] if board and count <= pictured else [], move.spoken)
        for count, move in enumerate(moves, 1)
    ]
    return "".join([*scenes, scene(result, [_drawn(board, moves)] if board else [], summary)])
