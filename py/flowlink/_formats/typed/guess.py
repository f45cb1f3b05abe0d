"""A guess about the input never becomes a verdict: it stands only if the solver bears it out."""

from collections.abc import Hashable
from dataclasses import replace
from itertools import product

from flowlink._board.board import Board
from flowlink._board.graph import Cell
from flowlink._formats.entry import Reading, settling_line
from flowlink._solve.task import Budget, Task, quietly
from flowlink._solve.verdict import solving
from flowlink._words import Message, sentences

_STEPS = 5_000_000  # for each reading. Counted in steps, an input reads alike on every host.
_DOUBTS = dict.fromkeys(["empty", "hole", "bridge"], "marks") | {"from": "base", "grid": "form"}


def _turned(board: Board, swap: int, down: int, across: int) -> Hashable:
    rows, columns = range(board.height)[::down], range(board.width)[::across]

    def moved(cells: tuple[Cell, ...]) -> Hashable:
        return frozenset((rows[row], columns[column])[::swap] for row, column in cells)

    size = (board.width, board.height)[::swap]
    return size, frozenset(map(moved, board.pairs)), moved(board.holes), moved(board.bridges)


def distinct(readings: list[Reading]) -> list[Reading]:
    """The first of each, turning and mirroring aside."""
    firsts: dict[Hashable, Reading] = {}
    for reading in readings:
        firsts.setdefault(
            frozenset(_turned(reading.board, *way) for way in product((1, -1), repeat=3)), reading
        )
    return list(firsts.values())


def _doubts(readings: list[Reading]) -> list[Message]:
    """What the readings differ in."""
    shared = set.intersection(*(set(reading.assumed) for reading in readings))
    words = {said.split()[0] for reading in readings for said in reading.assumed if said not in shared}
    kinds = {"size" if word[0].isdecimal() else _DOUBTS.get(word, "order") for word in words}
    return [Message(f"typed-doubt-{kind}") for kind in sorted(kinds)]


def _standing(readings: list[Reading], fill: bool) -> Task[tuple[list[Reading], bool]]:
    """Those that may have exactly one solution, and whether each is proven to."""
    standing, is_proven = [], True
    for reading in readings:
        board = reading.board if fill else replace(reading.board, fill=False)
        verdict = yield from quietly(solving(board, budget=Budget(steps=_STEPS)))
        if verdict.status != "impossible" and verdict.unique is not False:
            standing.append(reading)
            is_proven &= bool(verdict.unique)
    return standing, is_proven


def choosing(readings: list[Reading], unmet: list[Message]) -> Task[tuple[Reading | None, Message]]:
    """The reading that may be taken, if any, and why. A lone one needs a solution, a rival exactly one."""
    first = settling_line(readings[0])
    if unmet:
        return None, sentences(*unmet, Message("typed-stopped", heading=first))
    if len(readings) == 1:
        if (yield from solving(readings[0].board, first=True, budget=Budget(steps=_STEPS))).paths:
            return readings[0], Message("typed-guess", heading=first)
        return None, Message("typed-unsolved", heading=first)
    standing, is_proven = yield from _standing(readings, fill=True)
    if standing[1:] and is_proven:  # A wrong reading has slack, which the fill rule can hide.
        standing, is_proven = yield from _standing(standing, fill=False)
    if len(standing) == 1 and is_proven:
        return standing[0], Message(
            "typed-chosen", doubts=_doubts(readings), heading=settling_line(standing[0])
        )
    return None, Message(
        "typed-undecided", doubts=_doubts(readings), headings=[*map(settling_line, readings[:6])]
    )
