"""A turning point of a finished game, set up again so that the player can find the move."""

from dataclasses import replace
from typing import Any, NamedTuple

from flowlink._board.board import Board, graph
from flowlink._board.graph import Link, Path, Solution
from flowlink._coach.coach import Coach, coach_for
from flowlink._coach.drawing import read_drawing
from flowlink._coach.forgiving import forgiving
from flowlink._coach.hints import hinting
from flowlink._coach.proof import proving
from flowlink._coach.techniques.ground import pipes_in
from flowlink._coach.telling.moves import Draw, Move
from flowlink._solve.task import Budget, Task
from flowlink._words import English, Message


class Turn(NamedTuple):
    """The right part of what was drawn, and the move to find. After a mistake, the `objection` to it too."""

    pipes: tuple[Path, ...]
    solution: Solution | None  # None unless it is the only one: then no other link may be called wrong
    move: Move
    objection: Move | None

    def facts(self) -> dict[str, Any]:
        """As the site's drills."""
        against = [self.objection] if self.objection else []
        return {
            "technique": self.move.technique,
            "pipes": self.pipes,
            "solution": self.solution,
            "move": self.move.facts(),
            "objections": [{"link": one.off[0], "steps": one.facts()["steps"]} for one in against],
        }


def _missed(coach: Coach, played: Link, pair: int | None) -> Task[Move | None]:
    """The move that was there to be made, if it sets out from either square of the link that was played."""
    for asked in dict.fromkeys((None, pair)):
        with forgiving():
            if plan := (yield from coach.reasoned(asked)):
                move = coach.tell(plan, asked)
                if any(cell in played for cell in (move.focus, *move.on[0])):
                    return move
    return None


def _other_way(coach: Coach, objection: Move) -> Move | None:
    """The objection as a move, which leaves its square as a solution does. None if that leaves it empty."""
    position, net, fork = coach.position, graph(coach.position.board), objection.focus
    draws = tuple(
        Draw((fork, net.cells[to]), objection.pair)
        for node in net.nodes_at[fork]
        for link, to in position.around[node]
        if link in coach.solution and not position.state[link]
    )
    where, action = Message("advice-look-again"), Message("advice-other-way")
    speech = objection._speech._replace(where=where, action=action)
    move = replace(objection, where=English(where), action=English(action), draws=draws, _speech=speech)
    return move if draws else None


def turning(board: Board, drawn: object, budget: Budget, pair: object = None) -> Task[Turn | None]:
    """The plainest mistake in a drawing or, if there is none, its next move. None if there is neither."""
    hint = yield from hinting(board, drawn, budget, pair=pair)
    if not hint.coach:
        return None
    drawing, proof = read_drawing(board, drawn, ()), (yield from proving(board, budget))
    coach = yield from coach_for(board, proof, drawing, budget, Budget())
    pipes, solution = pipes_in(coach.position), proof.verdict.paths if proof.verdict.unique else None
    if hint.kind != "wrong":
        return Turn(pipes, solution, hint.coach, None)
    move = (yield from _missed(coach, hint.off[0], hint.coach.pair)) or _other_way(coach, hint.coach)
    return Turn(pipes, solution, move, hint.coach) if move else None
