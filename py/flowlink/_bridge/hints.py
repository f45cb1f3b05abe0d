"""Hints and explanations for the site."""

from typing import Any

from flowlink._board.board import Board
from flowlink._coach.check import checking
from flowlink._coach.explanation import explaining
from flowlink._coach.hints import hinting
from flowlink._coach.needs import needing
from flowlink._coach.proof import PROOF_SECONDS
from flowlink._coach.review import turning
from flowlink._solve.task import Budget, Task

__all__ = ["check", "explain", "hint", "needs", "turn"]


def explain(board: object, pipes: object = (), marks: object = ()) -> Task[dict[str, Any]]:
    """The moves from where the player is."""
    found = yield from explaining(Board.from_json(board), Budget(PROOF_SECONDS), pipes=pipes, marks=marks)
    return found.facts() | {"start": found._start}


def hint(board: object, pipes: object = (), marks: object = (), pair: object = None) -> Task[dict[str, Any]]:
    """All three stages of a hint."""
    found = yield from hinting(Board.from_json(board), pipes, Budget(PROOF_SECONDS), marks=marks, pair=pair)
    return found.facts()


def check(board: object, pipes: object = (), marks: object = ()) -> Task[dict[str, Any]]:
    """Which of the links and marks so far are wrong."""
    found = yield from checking(Board.from_json(board), pipes, Budget(PROOF_SECONDS), marks)
    return {
        "kind": found.kind,
        "message": found.message,
        "wrong": found.wrong,
        "wrongMarks": found.wrong_marks,
    }


def needs(board: object) -> Task[dict[str, Any]]:
    """The techniques that a board takes."""
    return (yield from needing(Board.from_json(board), Budget(PROOF_SECONDS))).to_json()


def turn(board: object, pipes: object = (), pair: object = None) -> Task[dict[str, Any] | None]:
    """A turning point of a game as a drill, or null if there is no move to find."""
    found = yield from turning(Board.from_json(board), pipes, Budget(PROOF_SECONDS), pair)
    return found.facts() if found else None
