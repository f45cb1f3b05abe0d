"""Judging someone else's answer: paths in any order, lines that lead nowhere, or only squares' colours."""

from collections.abc import Sequence
from dataclasses import replace

from flowlink._board import verify as _verify
from flowlink._board.board import Board, BoardError, BoardLike, as_board, graph, place
from flowlink._board.graph import Link, Path, Solution, ordered
from flowlink._board.verify import Fault, as_solution
from flowlink._formats.entry import Entry
from flowlink._solve.verdict import solve
from flowlink._words import Message


def _within_colours(board: Board, colouring: Sequence[Link]) -> Solution | None:
    """Paths that cover the coloured squares. Where a pipe runs alongside itself, only a search can tell."""
    net, inside = graph(board), {ordered(*link) for link in colouring}
    coloured = {cell for link in inside for cell in link}
    links = (ordered(*net.path_of(link)) for link in net.links)
    walls = [link for link in links if link not in inside and coloured.issuperset(link)]
    holes = set(net.cells) - coloured
    try:
        confined = replace(board, walls=(*board.walls, *walls), holes=(*board.holes, *holes), fill=True)
    except BoardError:  # The colours leave out a dot or a bridge.
        return None
    return solve(confined, first=True).paths


def _judge(board: Board, lines: Solution) -> list[Fault]:
    left = [line for line in lines if line]
    paths: list[Path] = []
    for dots in board.pairs:
        joining = (line for line in left if {line[0], line[-1]} == set(dots))
        paths.append(path := next(joining, ()))
        if path:
            left.remove(path)
    if (faults := _verify.verify(board, paths)) or not left:
        return faults
    cells = tuple(dict.fromkeys(cell for line in left for cell in line))
    return [Fault("no-stray-lines", Message("format-answer-stray", place=place(cells[0], board)), cells)]


def verify(board: BoardLike, paths: Sequence[Sequence[Sequence[int]]] | Entry | None = None) -> list[Fault]:
    """The faults found by the first check that fails. An empty list means that the answer solves the board.

    The answer is a path for each pair, in order; or what came with an `Entry`, by default `board` itself.
    """
    answer = board if paths is None and isinstance(board, Entry) else paths
    if not isinstance(answer, Entry):
        return _verify.verify(board, answer)  # type: ignore[arg-type]  # It refuses None by name.
    as_board(answer)
    board, (lines, colouring, is_legible) = as_board(board), answer._answer
    if not is_legible:
        raise BoardError(Message("format-answer-illegible"))
    if not (answer.pipes or lines or colouring):
        return [Fault("has-an-answer", Message("format-answer-none"))]
    found = _within_colours(board, colouring) if colouring else None
    return _judge(board, found or answer.pipes + as_solution(lines))
