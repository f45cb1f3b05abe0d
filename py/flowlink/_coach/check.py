"""Whether a player's pipes are right so far."""

from dataclasses import dataclass
from typing import Literal

from flowlink._board.board import Board, place
from flowlink._board.graph import Link
from flowlink._coach.drawing import judging, read_drawing
from flowlink._coach.proof import Proof, proving
from flowlink._solve.task import Budget, Task
from flowlink._words import Message


@dataclass(frozen=True)
class Check:
    """The answer to "check my pipes"."""

    kind: Literal["right", "wrong", "solved", "impossible", "unknown"]
    message: Message
    wrong: tuple[Link, ...] = ()
    wrong_marks: tuple[Link, ...] = ()


def without_solution(proof: Proof) -> Check | None:
    """The only honest answer if no solution is known."""
    if proof.verdict.status == "impossible":
        return Check("impossible", proof.verdict.said)
    if proof.verdict.status == "timeout":
        return Check("unknown", Message("advice-unknown"))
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
        wrong = tuple(pipe.strokes[index].cells for pipe in astray for index in pipe.wrong)
        return Check(
            "wrong", Message("advice-wrong-pipes", count=len(astray), place=where), wrong, wrong_marks
        )
    if drawing.links == solution:
        return Check("solved", Message("advice-solved"))
    if wrong_marks:
        where = place(wrong_marks[0][0], board)
        return Check(
            "wrong", Message("advice-wrong-marks", count=len(wrong_marks), place=where), (), wrong_marks
        )
    if drawing.unsure:
        return Check("unknown", Message("advice-partly-checked"))
    return Check(
        "right", Message("advice-right" if drawing.pipes or drawing.marks else "advice-nothing-drawn")
    )
