"""Triage, hints to carry back to the game, and what changed there."""

from typing import Any

from flowlink._board.board import Board, BoardError
from flowlink._coach.check import Check, without_solution
from flowlink._coach.coach import Coach, coach_for
from flowlink._coach.drawing import Drawing, read_drawing
from flowlink._coach.hints import hinting
from flowlink._coach.proof import PROOF_SECONDS, proving
from flowlink._coach.stuck import changes as changed
from flowlink._coach.stuck import triage as sorting
from flowlink._coach.stuck.blame import Blame
from flowlink._coach.telling.voice import Voice
from flowlink._solve.task import Budget, Task
from flowlink._words import Message, sentences

__all__ = ["changes", "hint", "mistake", "triage"]


def _judged(data: object, pipes: object) -> Task[tuple[Coach, Drawing]]:
    board, budget = Board.from_json(data), Budget(PROOF_SECONDS)
    drawing = read_drawing(board, pipes, ())
    proof = yield from proving(board, budget)
    return (yield from coach_for(board, proof, drawing, budget, Budget(), sparing=True)), drawing


def _outcome(coach: Coach, drawing: Drawing) -> Check:
    if any(pipe.wrong for pipe in drawing.pipes):
        return Check("wrong", sorting.count(drawing))
    if drawing.unsure:
        return Check("unknown", Message("advice-partly-checked"))
    if coach.position.solved:
        return Check("solved", Message("advice-solved"))
    return Check("right", Message("advice-right" if drawing.pipes else "advice-nothing-drawn"))


def triage(board: object, pipes: object = ()) -> Task[dict[str, Any]]:
    """Which pipes to keep, erase and cut back. It words no reasons."""
    coach, drawing = yield from _judged(board, pipes)
    if unjudged := without_solution(coach.proof):
        for pipe in drawing.pipes:
            pipe.unsure = True
    outcome, voice = unjudged or _outcome(coach, drawing), Voice(coach.position, spoken=False)
    mistakes = Blame(coach, drawing).prosecutor.plainest_first()
    return {
        "kind": outcome.kind,
        "count": len(mistakes),
        "message": outcome.message,
        "summary": sentences(*sorting.summary(voice, drawing)) if mistakes else "",
        "pipes": [sorting.facts(voice, drawing, pipe) for pipe in drawing.pipes],
        "mistakes": mistakes,
        "kept": sorting.held(drawing),
    }


def mistake(board: object, pipes: object, index: object) -> Task[dict[str, Any]]:
    """The argument against one of triage's `mistakes`: any moves that it rests on, and then the objection."""
    coach, drawing = yield from _judged(board, pipes)
    if not (type(index) is int and 0 <= index < len(drawing.pipes) and drawing.pipes[index].wrong):
        raise BoardError(Message("triage-no-such-mistake"))
    found = (yield from Blame(coach, drawing).mistake(drawing.pipes[index])).facts()
    return {"moves": [*found["lead"], found | {"lead": []}]}


def hint(
    board: object, pipes: object = (), until: object = "drawable", pair: object = None
) -> Task[dict[str, Any]]:
    """The ideas that make a pipe grow from a dot, or join a pair, with directions."""
    found = yield from hinting(Board.from_json(board), pipes, Budget(PROOF_SECONDS), pair=pair, until=until)
    return found.facts()


def changes(board: object, pipes: object, before: object, advised: object = None) -> Task[dict[str, Any]]:
    """How the pipes differ from those `before`, and whether they follow what was `advised` then."""
    coach, now = yield from _judged(board, pipes)
    voice = Voice(coach.position, spoken=False)
    old, wanted = (
        read_drawing(voice.board, one, ()) for one in (before, before if advised is None else advised)
    )
    had, has = changed.links_of(old), changed.links_of(now)
    return changed.copy_of(voice, old, wanted, now)._asdict() | {
        "summary": changed.summary(voice, old, now),
        "added": sorted(has - had),
        "removed": sorted(had - has),
    }
