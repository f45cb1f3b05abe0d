"""Forced moves, and the count of the work that goes into following them."""

from flowlink._coach.propagation.faults import Explored, Fault, survey
from flowlink._coach.propagation.position import Position

_SLICE = 600  # units of work between pauses


class OutOfWorkError(Exception):
    """The search for a reason has used up its allowance."""


class Work:
    """A count of effort that is the same on every host. A unit is about one forced move."""

    def __init__(self, limit: int | None = None) -> None:
        self.done = self._paused_at = 0
        self._limit = limit

    def due(self) -> bool:
        """Whether it is time for a pause. Raises `OutOfWorkError` beyond the limit."""
        if self.done - self._paused_at < _SLICE:
            return False
        if self._limit is not None and self.done > self._limit:
            raise OutOfWorkError
        self._paused_at = self.done
        return True

    def survey(self, position: Position, explored: Explored | None = None) -> Fault | None:
        self.done += len(position.need) // 5
        return survey(position, explored)


def move(position: Position, node: int) -> bool:
    """Make a node's forced move, if it has one."""
    links = position.forced(node)
    if links:
        position.take(links)
    return bool(links)


def follow(position: Position, work: Work) -> list[int]:
    """Make forced moves, nearest first, until one is stuck or none is left. Returns the nodes that moved."""
    chain: list[int] = []
    for node in position.changed:
        if position.stuck is not None:
            break
        if move(position, node):
            chain.append(node)
    work.done += len(chain) + 1 + len(position.need) // 200
    return chain
