"""Judging someone else's answer: paths in any order, lines that lead nowhere, or only squares' colours."""

from collections.abc import Sequence
from itertools import chain

from flowlink._board import verify as _verify
from flowlink._board.board import Board, BoardError, BoardLike, as_board, place, size_of
from flowlink._board.graph import Path, Solution
from flowlink._board.verify import Fault, as_solution
from flowlink._formats.entry import Entry
from flowlink._formats.painted import Painting
from flowlink._words import Message


def _stray(board: Board, cells: Path) -> list[Fault]:
    if not cells:
        return []
    return [Fault("no-stray-lines", Message("format-answer-stray", place=place(cells[0], board)), cells)]


def _judge(board: Board, lines: Solution) -> list[Fault]:
    left = [line for line in lines if line]
    paths: list[Path] = []
    for dots in board.pairs:
        joining = (line for line in left if {line[0], line[-1]} == set(dots))
        paths.append(path := next(joining, ()))
        if path:
            left.remove(path)
    return _verify.verify(board, paths) or _stray(board, tuple(dict.fromkeys(chain(*left))))


def _judge_squares(board: Board, rows: list[list[str]]) -> list[Fault]:
    if (len(rows[0]), len(rows)) != (board.width, board.height):
        said = Message("format-answer-size", width=len(rows[0]), height=len(rows), size=size_of(board))
        return [Fault("fits-the-board", said)]
    painting = Painting(board, rows)
    if shared := painting.shared_dots():
        return [
            Fault("one-colour-a-pair", Message("format-answer-shared", place=place(shared[0], board)), shared)
        ]
    paths = painting.paths()
    return _verify.verify(board, paths) or _stray(board, painting.strays(paths))


def verify(board: BoardLike, paths: Sequence[Sequence[Sequence[int]]] | Entry | None = None) -> list[Fault]:
    """The faults found by the first check that fails. An empty list means that the answer solves the board.

    The answer is a path for each pair, in order; or what came with an `Entry`, by default `board` itself.
    """
    answer = board if paths is None and isinstance(board, Entry) else paths
    if not isinstance(answer, Entry):
        return _verify.verify(board, answer)  # type: ignore[arg-type]  # It refuses None by name.
    if answer._paths and answer is not board:
        return _judge(as_board(board), as_solution(answer._paths))
    lines, is_painted, is_legible, repeats_pipes = answer._answer
    if answer is board and answer._readings and is_painted:
        raise BoardError(Message("format-answer-guess"))
    # Only a puzzle that is given can make an answer of a grid that shows no pipes by itself.
    if answer._squares and (is_painted or (answer is not board and not answer.pipes)):
        return _judge_squares(as_board(board), answer._squares(as_board(board)))
    as_board(answer)
    if not is_legible:
        raise BoardError(Message("format-answer-illegible"))
    if not (answer.pipes or lines):
        return [Fault("has-an-answer", Message("format-answer-none"))]
    return _judge(as_board(board), (() if repeats_pipes else answer.pipes) + as_solution(lines))
