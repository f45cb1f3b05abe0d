"""The last check of a new board, which trusts nothing that the search believed."""

from dataclasses import replace

from flowlink._board.board import Board
from flowlink._board.graph import Graph
from flowlink._board.verify import verify
from flowlink._coach.needs import coast, techniques_of
from flowlink._coach.proof import link_set
from flowlink._coach.propagation.position import Position
from flowlink._coach.table import Technique
from flowlink._make.generate.cover import Cover, board_of
from flowlink._make.generate.walk import PROOF_STEPS_A_NODE
from flowlink._make.rating import RatedBoard, rating
from flowlink._solve.task import Budget, Task, quietly
from flowlink._solve.verdict import solving

_WORK_A_CELL = 1000  # for `explain`. A board that needs more would also make hints slow.
_STEPS_A_WORK = 200

# Boards that no easier technique finishes are common for these. Nearly always, one can stand in for the rest.
_IRREPLACEABLE = {one for one in Technique if one <= Technique.DIAGONAL} - {Technique.FOLLOW_NEIGHBOUR}


def coasted(net: Graph, cover: Cover, *, dead_ends: bool) -> Position:
    """Where the beginners' techniques leave a cover's board: a cheap forecast, which certifies nothing."""
    position = Position(board := board_of(net, cover), tight=True)
    solution = tuple(tuple(net.cells[node] for node in path) for path in cover)
    coast(position, link_set(board, solution), dead_ends=dead_ends)
    return position


def _suffice(used: set[Technique], is_expert: bool, needs: Technique | None) -> bool:
    return (needs is None or needs in used) and (not is_expert or any(one.is_advanced for one in used))


def certify(
    board: Board, needs: Technique | None = None, spent: Budget | None = None
) -> Task[RatedBoard | None]:
    """The board with its rating, if it has one verified solution even without fill, that solution fills it,
    and `explain` finishes it, using the technique that it `needs`.

    An expert board must take an advanced technique, both in `explain` and when the easiest is always used.
    """
    area, spent = board.width * board.height, spent or Budget()
    budget = Budget(steps=10 * PROOF_STEPS_A_NODE * area)
    verdict = yield from quietly(solving(replace(board, fill=False), engine="core", budget=budget))
    spent.spend(budget.steps)
    if not (verdict.paths and verdict.unique) or verify(board, verdict.paths):
        return None
    measured = yield from rating(board, verdict.paths)
    is_expert = measured.tier == "expert"
    walks = [(False, needs)]
    if is_expert or needs in _IRREPLACEABLE:
        walks.append((True, needs if needs in _IRREPLACEABLE else None))
    for thrifty, wanted in walks:
        work = Budget(steps=_WORK_A_CELL * area)
        used = yield from techniques_of(board, verdict, work, thrifty=thrifty)
        spent.spend(_STEPS_A_WORK * work.steps)
        if used is None or not _suffice(used, is_expert, wanted):
            return None
    return RatedBoard(board, measured.score, measured.tier, verdict.paths)
