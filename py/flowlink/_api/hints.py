"""Hints and explanations for the site. Each step also carries its scene, for highlighting."""

from typing import Any

from flowlink._board import Board
from flowlink._deduce.steps import Step, scene
from flowlink._hints import checking, explaining, hinting
from flowlink._task import Budget, Task

__all__ = ["check", "explain", "hint"]

_PROOF_SECONDS = 10


def _staged(steps: tuple[Step, ...]) -> dict[str, Any]:
    return {"steps": [step.to_json() | vars(scene(step)) for step in steps]}


def explain(board: object) -> Task[dict[str, Any]]:
    """The walk-through of a board."""
    found = yield from explaining(Board.from_json(board), Budget(_PROOF_SECONDS))
    return vars(found) | _staged(found.steps)


def hint(board: object, pipes: object = ()) -> Task[dict[str, Any]]:
    """All three stages of a hint."""
    found = yield from hinting(Board.from_json(board), pipes, Budget(_PROOF_SECONDS))
    return vars(found) | _staged(found.steps)


def check(board: object, pipes: object = ()) -> Task[dict[str, Any]]:
    """Which of the links drawn so far are wrong."""
    return vars((yield from checking(Board.from_json(board), pipes, Budget(_PROOF_SECONDS))))
