"""A move with the pipes to show it over, so that its picture contradicts nothing that is drawn solid."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from flowlink._board.board import graph
from flowlink._board.graph import Path
from flowlink._coach.coach import Coach
from flowlink._coach.drawing import Drawing
from flowlink._coach.propagation.position import ON, Position
from flowlink._coach.techniques.ground import pipes_in
from flowlink._coach.techniques.plans import Plan
from flowlink._coach.telling.moves import Draw, Move


@dataclass(frozen=True)
class Shown(Move):
    """Its picture lies `over` these pipes, and ignores those of the player's that are `faded`.

    A mistake may rest on some moves, its `lead`, which are not drawn for the player.
    """

    over: tuple[Path, ...] = ()
    faded: tuple[Draw, ...] = ()
    lead: tuple["Shown", ...] = ()

    def facts(self) -> dict[str, Any]:
        return super().facts() | {
            "over": [[list(cell) for cell in cells] for cells in self.over],
            "faded": [{"cells": [list(cell) for cell in cells], "pair": pair} for cells, pair in self.faded],
            "lead": [move.facts() for move in self.lead],
        }


def _faded(position: Position, drawing: Drawing) -> Iterator[Draw]:
    """A step through a wall or over a gap is left out: there is no link to draw."""
    numbers = graph(position.board).link_numbers
    unused = {cells for cells, link in numbers.items() if position.state[link] != ON}
    for pipe in drawing.pipes:
        runs = groupby(pipe.strokes, lambda one: one.cells in unused)
        for strokes in (list(run) for is_faded, run in runs if is_faded):
            yield Draw((strokes[0].cells[0], *(stroke.cells[1] for stroke in strokes)), pipe.pair)


def shown(move: Move, position: Position, drawing: Drawing, lead: Sequence[Shown] = ()) -> Shown:
    return Shown(
        **vars(move), over=pipes_in(position), faded=tuple(_faded(position, drawing)), lead=tuple(lead)
    )


def in_turn(coach: Coach, plans: Sequence[Plan], drawing: Drawing) -> list[Shown]:
    """Some moves from a coach's position, each over what those before it drew."""
    position, moves = coach.position.copy(), []
    for plan in plans:
        moves.append(shown(coach.tell(plan, position=position), position, drawing))
        plan.apply(position)
    return moves
