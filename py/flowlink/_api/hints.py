"""Hints and explanations for the site. Each step also carries its scene, for highlighting."""

from typing import Any

from flowlink._board import Board
from flowlink._deduce.steps import Step, scene
from flowlink._hints import checking, coaching, explaining, from_dots, hinting
from flowlink._task import Budget, Task

__all__ = ["check", "explain", "hint"]

_PROOF_SECONDS = 10


def _staged(steps: tuple[Step, ...]) -> dict[str, Any]:
    return {"steps": [step.to_json() | vars(scene(step)) for step in steps]}


def explain(board: object, pipes: object = (), marks: object = None) -> Task[dict[str, Any]]:
    """The walk-through of a board. With `marks`, it is in moves alone, from where the player is."""
    puzzle, budget = Board.from_json(board), Budget(_PROOF_SECONDS)
    if marks is None:
        found = yield from explaining(puzzle, budget)
        return found.to_json() | _staged(found.steps) | {"start": []}
    course = yield from coaching(puzzle, budget, pipes, marks)
    verdict = course.verdict
    return {
        "moves": [move.to_json() for move in course.moves],
        "start": course.start,
        "coached": course.coached,
        "summary": course.summary,
        "status": verdict.status,
        "unique": verdict.unique,
        "complete": course.coached,
        "message": course.summary,
        "steps": [],
        "limit": None,
    }


def hint(
    board: object, pipes: object = (), marks: object = None, pair: object = None
) -> Task[dict[str, Any]]:
    """All three stages of a hint. Without `marks`, it is for a player who can draw only from a dot."""
    puzzle, budget = Board.from_json(board), Budget(_PROOF_SECONDS)
    if marks is None:
        found = yield from from_dots.hinting(puzzle, pipes, budget)
    else:
        found = yield from hinting(puzzle, pipes, budget, marks=marks, pair=pair)
    return found.to_json() | _staged(found.steps)


def check(board: object, pipes: object = (), marks: object = ()) -> Task[dict[str, Any]]:
    """Which of the links and marks so far are wrong."""
    found = yield from checking(Board.from_json(board), pipes, Budget(_PROOF_SECONDS), marks)
    return {
        "kind": found.kind,
        "message": found.message,
        "wrong": found.wrong,
        "wrongMarks": found.wrong_marks,
    }
