"""A guess about the input never becomes a verdict: it stands only if the solver bears it out."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import product

from flowlink._board.board import Board
from flowlink._board.graph import Cell
from flowlink._board.layout import neighbours
from flowlink._formats.entry import Reading, settling_line
from flowlink._solve.task import Budget, Task, quietly
from flowlink._solve.verdict import solving
from flowlink._words import Message, sentences

_STEPS = 5_000_000  # for each reading. Counted in steps, an input reads alike on every host.
_FEWEST_BEYOND_CHANCE = 3  # pairs
_DOUBTS = dict.fromkeys(["empty", "hole", "bridge", "dot"], "marks") | {"from": "base", "grid": "form"}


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
    return [Message(f"typed-doubt-{kind}") for kind in sorted(kinds or {"size"})]


def _standing(readings: list[Reading], fill: bool) -> Task[tuple[list[Reading], list[Reading], bool]]:
    """Those that may have a solution, those that may have exactly one, and whether each is proven to."""
    possible, standing, is_proven = [], [], True
    for reading in readings:
        board = reading.board if fill else replace(reading.board, fill=False)
        verdict = yield from quietly(solving(board, budget=Budget(steps=_STEPS)))
        if verdict.status == "impossible":
            continue
        possible.append(reading)
        if verdict.unique is not False:
            standing.append(reading)
            is_proven &= bool(verdict.unique)
    return possible, standing, is_proven


def _lone(reading: Reading, unmet: list[Message]) -> Task[tuple[Reading | None, Message]]:
    """It needs a solution, and exactly one if it leaves something out."""
    heading = settling_line(reading)
    verdict = yield from quietly(solving(reading.board, first=not unmet, budget=Budget(steps=_STEPS)))
    if verdict.unique if unmet else verdict.paths:
        return reading, sentences(*unmet, Message("typed-guess", heading=heading))
    return None, sentences(
        *unmet, Message("typed-not-borne-out" if unmet else "typed-unsolved", heading=heading)
    )


def _unusual(board: Board) -> Iterator[Board]:
    """What the marks for holes could be instead: the empty squares, or bridges."""
    squares = set(product(range(board.height), range(board.width))) - set(board.holes)
    empty = squares.difference(board.bridges, *board.pairs)
    if len(empty) < len(board.holes):
        yield replace(board, holes=tuple(empty))
    if all(squares.issuperset(neighbours(hole)) for hole in board.holes):
        yield replace(board, holes=(), bridges=board.holes + board.bridges)


def against_custom(board: Board) -> Task[Board | None]:
    """For a board with no solution, a reading of its holes that is too good a puzzle to be chance."""
    for rival in _unusual(board) if len(board.pairs) >= _FEWEST_BEYOND_CHANCE else ():
        verdict = yield from quietly(solving(replace(rival, fill=False), budget=Budget(steps=_STEPS)))
        if verdict.unique and verdict.fills:
            usual = yield from quietly(solving(board, first=True, budget=Budget(steps=_STEPS)))
            return rival if usual.status == "impossible" else None
    return None


def choosing(
    readings: list[Reading], unmet: list[Message], is_stopped: bool
) -> Task[tuple[Reading | None, Message]]:
    """The reading that may be taken, if any, and why. Among rivals it needs exactly one solution."""
    if is_stopped:
        return None, sentences(*unmet, Message("typed-stopped", heading=settling_line(readings[0])))
    # Too large a board has solutions too, so a grid whose extent is guessed is tried as if it had rivals.
    if len(readings) == 1 and readings[0].assumed[-1] != "grid":
        return (yield from _lone(readings[0], unmet))
    possible, standing, is_proven = yield from _standing(readings, fill=True)
    if standing[1:] and is_proven:  # A wrong reading has slack, which the fill rule can hide.
        _, standing, is_proven = yield from _standing(standing, fill=False)
    doubts, headings = _doubts(readings), [*map(settling_line, (possible or readings)[:6])]
    if len(standing) == 1 and is_proven:
        said = Message("typed-chosen", doubts=doubts, heading=settling_line(standing[0]))
        return standing[0], sentences(*unmet, said)
    if not possible:
        return None, sentences(*unmet, Message("typed-none-solves", headings=headings))
    return None, sentences(*unmet, Message("typed-undecided", doubts=doubts, headings=headings))
