"""The walk-through of a board, to its solution or to the fault that shows that it has none."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from flowlink._board.board import Board, BoardLike, as_board
from flowlink._board.graph import Path
from flowlink._board.notebook import about
from flowlink._board.verify import verify
from flowlink._coach.coach import Coach, coach_for
from flowlink._coach.drawing import read_drawing
from flowlink._coach.pictured import walk_through
from flowlink._coach.proof import PROOF_SHARE, proving
from flowlink._coach.propagation.forcing import Work
from flowlink._coach.propagation.position import ON
from flowlink._coach.table import Technique
from flowlink._coach.techniques.cases import surveyed
from flowlink._coach.techniques.ground import pipes_in
from flowlink._coach.techniques.sweep import Sweep
from flowlink._coach.telling.moves import Move
from flowlink._coach.telling.suppositions import harm
from flowlink._coach.telling.voice import Voice
from flowlink._solve.engines import EngineError
from flowlink._solve.task import Budget, Task, finish
from flowlink._solve.verdict import Status
from flowlink._words import English, Message, plain, sentences, worded

EXPLAIN_SECONDS = 60.0


@dataclass(frozen=True)
class Explanation:
    """A coach's `moves` through a board, one idea each. If `coached`, they finish it with a reason for each.

    `summary` says how they end, and `limit` is "time" if the clock stopped them short. `status`, `unique` and
    `message` are as in a `Verdict`. An impossible board has moves only if they lead to its contradiction.
    """

    status: Status
    unique: bool | None
    message: str
    summary: str
    moves: tuple[Move, ...] = ()
    coached: bool = False
    limit: Literal["time"] | None = None
    _start: tuple[Path, ...] = field(default=(), repr=False)  # the right part of a player's pipes

    def facts(self) -> dict[str, Any]:
        """As `to_json`, with a message in place of each text that is not empty."""
        return {
            **{key: getattr(self, key) for key in ("status", "unique", "coached", "limit")},
            **{key: plain(getattr(self, key)) for key in ("message", "summary")},
            "moves": [move.facts() for move in self.moves],
        }

    def to_json(self) -> dict[str, Any]:
        """The explanation as a JSON object."""
        return dict(worded(self.facts()))

    def _repr_html_(self) -> str:
        return walk_through(self, self.moves, self.summary)


def _summary(coach: Coach, moves: int, reveals: int) -> Iterator[Message]:
    if not coach.position.solved:
        yield Message("advice-out-of-time" if coach.is_late else "advice-out-of-reasons", count=moves)
        if coach.proof.verdict.unique is False:
            yield Message("advice-several")
        return
    yield Message("advice-solved-in", count=moves) if moves else Message("advice-solved")
    if reveals:
        yield Message("advice-revealed", count=reveals)
    if moves and coach.fill_is_proven:
        yield Message("advice-fills")


def explaining(
    board: Board, budget: Budget, whole: Budget | None = None, *, pipes: object = (), marks: object = ()
) -> Task[Explanation]:
    """`explain` as a task, from where a player is. It reports the ``fraction`` of the board that is drawn.

    `budget` limits the solver's proofs, and `whole` everything.
    """
    drawing = read_drawing(board, pipes, marks)
    proof = yield from proving(board, budget)
    verdict = proof.verdict
    refuted = Explanation("impossible", None, verdict.message, verdict.message)
    if verdict.reason == "parity":
        return refuted
    coach = yield from coach_for(board, proof, drawing, budget, whole or Budget())
    position, moves = coach.position, []
    start, drawn = pipes_in(position), position.state.count(ON)
    sweep = Sweep(position) if position.is_large else None
    while plan := (yield from coach.next_plan(sweep=sweep)):
        moves.append(coach.tell(plan))
        plan.apply(position)
        drawn += len(plan.links)
        yield {"fraction": drawn / (len(position.need) - len(board.pairs))}
    if not verdict.paths and (fault := surveyed(position, Work())):
        harmed = harm(Voice(position, spoken=True), position, fault)
        why = English(sentences(Message("advice-contradiction"), harmed))
        return Explanation("impossible", None, why, why, tuple(moves))
    if position.solved and (faults := verify(board, pipes_in(position))):
        raise EngineError(f"The coach's answer failed the check {faults[0].check}: {faults[0].message}")
    if verdict.status == "impossible":
        return refuted
    reveals = sum(move.technique == Technique.REVEAL.label for move in moves)
    summary = English(sentences(*_summary(coach, len(moves), reveals)))
    outran = position.solved and not verdict.paths  # the coach finished what the solver had no time for
    return Explanation(
        "solved" if outran else verdict.status,
        verdict.unique,
        summary if outran else verdict.message,
        summary,
        tuple(moves),
        position.solved and not reveals,
        "time" if coach.is_late and not position.solved else None,
        start,
    )


def explain(board: BoardLike, *, timeout: float | None = EXPLAIN_SECONDS) -> Explanation:
    """Solve a board by reasons, as far as they go.

    ``timeout`` limits the whole call, in seconds. The solver's proof, which some reasons need, may take half.
    """
    board, whole = as_board(board), Budget(timeout)
    return about(board, finish(explaining(board, whole.part(PROOF_SHARE), whole)))
