"""New boards, and the rating and certificate of any board, for the site."""

from dataclasses import replace
from typing import Any

from flowlink._board.board import Board, BoardError
from flowlink._coach.proof import proving
from flowlink._formats.share import encode
from flowlink._make.generate import generating, shape_of, why_missed
from flowlink._make.generate.order import Order
from flowlink._make.generate.patterns import Kind
from flowlink._make.generate.symmetry import Symmetry
from flowlink._make.practice import exercise
from flowlink._make.rating import Tier, rating, why_unrated
from flowlink._solve.task import Budget, Task, quietly
from flowlink._solve.verdict import solving
from flowlink._words import Message

__all__ = ["generate", "position", "rate"]

_PROOF_SECONDS = 10


def generate(
    width: int,
    height: int,
    tier: Tier | None,
    variant: Kind,
    seed: int | str,
    pairs: int | None = None,
    symmetry: Symmetry | None = None,
    shape: dict[str, Any] | None = None,
    needs: str | None = None,
) -> Task[dict[str, Any]]:
    """``reached`` is false if ``board`` is only the nearest to the tier; ``message`` then says so."""
    order = Order(width, height, tier, variant, pairs, symmetry, shape_of(shape) if shape else None, needs)
    rated = yield from generating(order, seed)
    message = why_missed(order, rated) or ""
    if rated is None:
        raise BoardError(message)
    return {"board": rated.to_json(), "reached": not message, "message": str(message)}


def position(technique: str, size: int, seed: int | str) -> Task[dict[str, Any] | None]:
    """A fresh position with moves that use the technique, if one turns up. See `Exercise`."""
    if not (found := (yield from exercise(technique, size, str(seed)))):
        return None
    board, pipes, solution, moves, alone = found
    facts = [move.facts() for move in moves]
    return {"code": encode(board), "pipes": pipes, "solution": solution, "moves": facts, "alone": alone}


def rate(board: object) -> Task[dict[str, Any]]:
    """What can be certified of a board. Null is undecided; only a board with one solution has a score."""
    puzzle = Board.from_json(board)
    verdict = (yield from proving(puzzle, Budget(_PROOF_SECONDS))).verdict
    if not (verdict.paths and verdict.unique):
        unique = False if verdict.status == "impossible" else verdict.unique
        unrated = {"uniqueWithoutFill": None, "score": None, "tier": None}
        why = Message(f"rating-{why_unrated(verdict)}")
        return {"status": verdict.status, "unique": unique, **unrated, "message": str(why)}
    measured = yield from rating(puzzle, verdict.paths)
    if puzzle.fill:
        verdict = yield from quietly(solving(replace(puzzle, fill=False), budget=Budget(_PROOF_SECONDS)))
    return {
        "status": "solved",
        "unique": True,
        "uniqueWithoutFill": verdict.unique,
        "score": measured.score,
        "tier": measured.tier,
        "message": "",
    }
