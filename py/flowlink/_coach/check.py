"""Whether a player's pipes are right so far."""

from dataclasses import dataclass
from typing import Literal

from flowlink._board.board import Board, place
from flowlink._board.graph import Link
from flowlink._coach.drawing import judging, read_drawing
from flowlink._coach.proof import Proof, proving
from flowlink._solve.task import Budget, Task


@dataclass(frozen=True)
class Check:
    """The answer to "check my pipes"."""

    kind: Literal["right", "wrong", "solved", "impossible", "unknown"]
    message: str
    wrong: tuple[Link, ...] = ()
    wrong_marks: tuple[Link, ...] = ()


def without_solution(proof: Proof) -> Check | None:
    """The only honest answer if no solution is known."""
    if proof.verdict.status == "impossible":
        return Check("impossible", proof.verdict.message)
    if proof.verdict.status == "timeout":
        return Check("unknown", "The solver ran out of time on this board, so it can't tell what is right.")
    return None


def checking(board: Board, drawn: object, budget: Budget, marks: object = ()) -> Task[Check]:
    """Whether the pipes and marks so far can be part of a solution. It gives nothing else away."""
    drawing = read_drawing(board, drawn, marks)
    proof = yield from proving(board, budget)
    if answer := without_solution(proof):
        return answer
    solution = yield from judging(board, proof, drawing, budget)
    wrong_marks = tuple(drawing.marks[link] for link in drawing.wrong_marks)
    if astray := [pipe for pipe in drawing.pipes if pipe.wrong]:
        where = place(astray[0].strokes[astray[0].wrong[0]].cells[0], board)
        count = "One pipe goes wrong," if len(astray) == 1 else f"{len(astray)} pipes go wrong, the first"
        wrong = tuple(pipe.strokes[index].cells for pipe in astray for index in pipe.wrong)
        return Check("wrong", f"{count} at {where}.", wrong, wrong_marks)
    if drawing.links == solution:
        return Check("solved", "The board is solved.")
    if wrong_marks:
        count = (
            "One mark is wrong,"
            if len(wrong_marks) == 1
            else f"{len(wrong_marks)} marks are wrong, the first"
        )
        return Check("wrong", f"{count} at {place(wrong_marks[0][0], board)}.", (), wrong_marks)
    if drawing.unsure:
        return Check("unknown", "No mistake was found, but some of the pipes could not be checked.")
    if not (drawing.pipes or drawing.marks):
        return Check("right", "No pipes are drawn yet.")
    return Check("right", "Everything drawn so far is right.")
