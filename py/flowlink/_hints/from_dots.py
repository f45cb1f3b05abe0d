"""A hint for a player who can draw only from a dot: a wrong link, or the easiest way to lengthen a pipe."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import inf

from flowlink._board import Board, place
from flowlink._deduce.advice import advising, objecting
from flowlink._deduce.position import Position
from flowlink._deduce.steps import Step, pipes_of, scene
from flowlink._deduce.trials import Work
from flowlink._deduce.words import name, route, sentence
from flowlink._hints.drawn import Pipe, judging, read_drawing, without_solution
from flowlink._hints.explanation import why_stuck
from flowlink._hints.hints import Hint
from flowlink._hints.proof import Proof, proving
from flowlink._shapes import Link, Path
from flowlink._task import Budget, Task, within

_WORK = 300_000  # a player waits for this, so the rules give up sooner than in a walk-through
_WORK_ON_MISTAKES = 20_000  # a mistake can be shown without its reason
_MISTAKES_WEIGHED = 6


def _position(board: Board, proof: Proof, links: Iterable[int]) -> Position:
    """The position with these links, all of one solution, on."""
    position = Position(board, tight=proof.tight)
    position.take(sorted(links))
    return position


def _why(steps: list[Step]) -> str:
    """The steps' texts, without the last conclusion: that is the move."""
    return " ".join([*(step.text for step in steps[:-1]), scene(steps[-1]).why])


def _taken_back(board: Board, pipes: list[Pipe], culprit: Pipe, *, unique: bool) -> tuple[Path, ...]:
    """The pipes with one cut at its mistake. What is right at its other dot stays."""
    parts = [culprit.cells[: culprit.wrong[0] + 1]]
    if unique and any(culprit.cells[-1] in dots for dots in board.pairs):
        parts.append(culprit.cells[: culprit.wrong[-1] : -1])
    return tuple(
        cells for pipe in pipes for cells in (parts if pipe is culprit else [pipe.cells]) if cells[1:]
    )


def _mistake(
    board: Board, proof: Proof, pipes: list[Pipe], solution: frozenset[int], whole: Budget
) -> Task[Hint]:
    """Of the first wrong link of each pipe, the one with the shortest reason."""
    right = {stroke.link for pipe in pipes for stroke in pipe.right} & solution
    position, work = _position(board, proof, right), Work(_WORK_ON_MISTAKES)
    others = "" if proof.verdict.unique else " together with your other pipes"
    unexplained = (
        f"No short reason shows it, but the solver has proven that no solution goes this way{others}."
    )
    found: list[tuple[str | None, list[Step], Pipe]] = []
    for pipe in [pipe for pipe in pipes if pipe.wrong][:_MISTAKES_WEIGHED]:
        (cell, _), link, fault = pipe.strokes[pipe.wrong[0]]
        steps = [] if fault else (yield from within(whole, objecting(position, cell, link, work))) or []
        found.append((_why(steps) if steps else fault, steps, pipe))
    why, steps, pipe = min(found, key=lambda entry: len(entry[0]) if entry[0] else inf)
    cells = pipe.strokes[pipe.wrong[0]].cells
    who = "a pipe" if pipe.pair is None else name(board, pipe.pair)
    return Hint(
        "wrong",
        sentence(f"{who} goes wrong at {place(cells[0], board)}"),
        why or unexplained,
        f"Take {'the pipe' if pipe.pair is None else who} back to {place(cells[0], board)}.",
        cells[0],
        off=(cells,),
        steps=tuple(steps),
        pipes=_taken_back(board, pipes, pipe, unique=bool(proof.verdict.unique)),
    )


def _advance(
    before: list[Path], position: Position, pipes: list[Pipe], why: str, steps: Sequence[Step]
) -> Hint:
    """The hint that takes the pipes at the dots from `before` to what they are in the position."""
    board, after = position.board, pipes_of(position)
    on: list[Link] = []
    moves, kept = [], []
    for pair, dots in enumerate(board.pairs):
        old, new = before[2 * pair : 2 * pair + 2], after[2 * pair : 2 * pair + 2]
        if new[0][-1] == dots[1]:
            # The gap closes. It is drawn from the end that the reasons speak of.
            side = int(bool(steps) and scene(steps[-1]).focus == old[1][-1])
            gains = [new[side][len(old[side]) - 1 : len(new[side]) - len(old[1 - side]) + 1]]
            kept.append(new[0])
        else:
            gains = [path[len(start) - 1 :] for start, path in zip(old, new, strict=True)]
            kept += new
        for cells in (gain for gain in gains if len(gain) > 1):
            on += pairwise(cells)
            moves.append((cells[0], name(board, pair), route(board, cells)))
    covered = {frozenset(link) for path in kept for link in pairwise(path)}
    kept += [pipe.cells for pipe in pipes if pipe.pair is None and frozenset(pipe.cells[:2]) not in covered]
    focus, who, _ = moves[0]
    outset = place(scene(steps[0]).focus, board) if steps else ""
    detour = f" It takes {len(steps)} steps, starting at {outset}." if steps[1:] else ""
    return Hint(
        "step" if steps else "reveal",
        f"Look at {who} at {place(focus, board)}.{detour}",
        why,
        " ".join(f"From {place(cell, board)}, take {who} {way}." for cell, who, way in moves),
        focus,
        tuple(on),
        steps=tuple(steps),
        pipes=tuple(path for path in kept if len(path) > 1),
    )


def hinting(board: Board, drawn: object, budget: Budget, whole: Budget | None = None) -> Task[Hint]:
    """`hint` as a task. `budget` limits the solver's proofs, and `whole` the search for a reason."""
    whole = whole or Budget()
    drawing = read_drawing(board, drawn, ())
    pipes = drawing.pipes
    proof = yield from proving(board, budget)
    if answer := without_solution(proof):
        return Hint("impossible" if answer.kind == "impossible" else "unknown", why=answer.message)
    solution = yield from judging(board, proof, drawing, budget)
    if any(pipe.wrong for pipe in pipes):
        return (yield from _mistake(board, proof, pipes, solution, whole))
    if any(pipe.unsure and pipe.pair is not None for pipe in pipes):
        return Hint("unknown", why="The solver ran out of time before it could check your pipes.")
    if drawing.links >= solution:
        return Hint("solved", why="The board is solved.")
    position = _position(board, proof, drawing.links & solution)
    before = pipes_of(position)
    if steps := (yield from within(whole, advising(position, Work(_WORK)))):
        return _advance(before, position, pipes, _why(steps), steps)
    # The solution is not a reason, so a move taken from it is called what it is.
    head = position.heads()[0]
    position.join(
        next(link for link, _ in position.around[head] if link in solution and not position.state[link])
    )
    source = "the solver's solution" if proof.verdict.unique else "one solution that fits your pipes"
    stuck = f"The rules find no next step here. {why_stuck(proof)}"
    why = "The search for a reason reached its time limit." if whole.exhausted else stuck
    return _advance(before, position, pipes, f"{why} The move comes from {source}.", ())
