"""Directions that a player can carry to another app: "From the lower tan dot: right 2, down 2"."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Any

from flowlink._board.board import Board, graph, layout
from flowlink._board.graph import Cell, Path
from flowlink._board.layout import Side
from flowlink._coach.telling.voice import Voice
from flowlink._words import English, Message, plain, sentences

_ZIGZAG = 3  # times that two legs must repeat to be said once


@dataclass(frozen=True)
class Direction:
    """A new stretch of one pair: its `cells`, from a dot or a pipe's end, and whether it `joins` the pair.

    `look` says only where it starts, and `text` how to draw it.
    """

    pair: int
    cells: Path
    joins: bool
    look: str
    text: str

    def facts(self) -> dict[str, Any]:
        cells = [list(cell) for cell in self.cells]
        return vars(self) | {"cells": cells, "look": plain(self.look), "text": plain(self.text)}


def _hour(side: Side) -> int:
    return round(cmath.phase(side.step * 1j) / math.tau * 12) % 12 or 12


def _way(board: Board, cell: Cell, other: Cell) -> Message:
    """The way of one step. A cell's number is the last resort, since no game shows it."""
    ground = layout(board)
    if side := ground.side_touching(cell, other):
        net = graph(board)
        beside = {net.cells[to] for node in net.nodes_at[cell] for to in net.neighbours[node]} - {other}
        rivals = [rival for there in beside if (rival := ground.side_touching(cell, there))]
        if all(rival.way != side.way for rival in rivals):
            return Message(f"way-{side.way}")
        if all(_hour(rival) != _hour(side) for rival in rivals):
            return Message("route-clock", hour=_hour(side))
    elif not ground.warp_way(cell, other) and sum(cell in warp for warp in board.warps) == 1:
        return Message("route-warp")
    return ground.way(cell, other)


def _legs(board: Board, cells: Path) -> Iterator[Message]:
    for way, run in groupby(pairwise(cells), key=lambda step: _way(board, *step)):
        steps = list(run)
        if way.values or not layout(board).side_touching(*steps[0]):
            yield from [way] * len(steps)
        elif bridges := sum(cell in board.bridges for _, cell in steps):
            yield Message("route-leg-bridge", way=way, count=len(steps), bridges=bridges)
        else:
            yield Message("route-leg", way=way, count=len(steps))


def legs(board: Board, cells: Path) -> list[Message]:
    """The straight runs along some cells. A staircase is one leg."""
    rest, found = list(_legs(board, cells)), []
    while rest:
        times = 1
        while rest[2 * times : 2 * times + 2] == rest[:2]:
            times += 1
        is_zigzag = times >= _ZIGZAG
        found.append(Message("route-zigzag", count=times, legs=rest[:2]) if is_zigzag else rest[0])
        rest = rest[2 * times if is_zigzag else 1 :]
    return found


def _colour(voice: Voice, pair: int) -> Message | str:
    """A pair's name as it stands before "dot"."""
    name = voice.pair(pair)
    return voice.board.label(pair) if name.id == "coach-pair-by-label" else name


def dot_name(voice: Voice, dot: Cell) -> Message:
    """A dot, told from its partner by the axis on which they lie further apart."""
    board = voice.board
    pair = next(pair for pair, dots in enumerate(board.pairs) if dot in dots)
    away = sum((1 if cell == dot else -1) * layout(board).centre(cell) for cell in board.pairs[pair])
    if round(abs(away.imag) - abs(away.real), 6) >= 0:
        which = "lower" if away.imag > 0 else "upper"
    else:
        which = "right" if away.real > 0 else "left"
    return Message("route-dot", which=which, colour=_colour(voice, pair))


def direction(voice: Voice, pair: int, pipe: Path, cells: Path, *, joins: bool, alone: bool) -> Direction:
    """How to draw some `cells` of a whole `pipe`, which is `alone` if the pair's other dot has none."""
    start = dot_name(voice, pipe[0])
    if cells[0] != pipe[0] and alone:
        start = Message("route-end", colour=_colour(voice, pair))
    elif cells[0] != pipe[0]:
        start = Message("route-end-from", dot=start)
    text = Message("route-from", start=start, legs=legs(voice.board, cells))
    if joins:
        text = sentences(text, Message("route-joins", pair=voice.pair(pair)))
    return Direction(pair, cells, joins, English(Message("route-look", start=start)), English(text))
