"""The pipes that a player has drawn, and which of their links are wrong."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from typing import Any, Literal, NamedTuple

from flowlink._board import Board, BoardError, ends, graph, place
from flowlink._hints.proof import Proof, link_set, proving, quietly
from flowlink._shapes import Cell, Link, Path, ordered
from flowlink._solve import solving
from flowlink._task import Budget, Task


class Stroke(NamedTuple):
    """One step of a drawn pipe: the graph's link, or else why no pipe may take that step."""

    cells: Link
    link: int = -1
    fault: str | None = None


@dataclass
class Pipe:
    """A drawn pipe. If it touches a dot at either end, it starts there and has a `pair`."""

    cells: Path
    pair: int | None
    strokes: list[Stroke]
    wrong: list[int] = field(default_factory=list)  # indices of strokes, in order
    unsure: bool = False  # some of its links could not be judged

    @property
    def right(self) -> list[Stroke]:
        """The strokes before the first that is wrong."""
        return self.strokes[: self.wrong[0]] if self.wrong else self.strokes


def _cell(board: Board, value: Any, index: int) -> Cell:
    if not isinstance(value, list | tuple) or len(value) != 2 or any(type(part) is not int for part in value):
        raise BoardError(f"pipes[{index}]: a cell is [row, column] in whole numbers, not {value!r:.40}.")
    if not (0 <= value[0] < board.height and 0 <= value[1] < board.width):
        raise BoardError(f"pipes[{index}]: the cell {list(value)!r:.40} is outside the board.")
    return (value[0], value[1])


def _strokes(board: Board, cells: Path) -> Iterator[Stroke]:
    net, last = graph(board), None
    for a, b in pairwise(cells):
        link = net.link_numbers.get((a, b))
        if link is None:
            hole = a not in net.nodes_at or b not in net.nodes_at
            wall = ordered(a, b) in net.shape.walls
            fault = "cross a hole" if hole else "go through a wall" if wall else "jump between squares"
            yield Stroke((a, b), fault=f"A pipe can't {fault}.")
        elif last is not None and not set(net.links[last]) & set(net.links[link]):
            yield Stroke((a, b), fault="A pipe can't turn on a bridge.")
        elif link == last:
            yield Stroke((a, b), fault="A pipe can't turn back on itself.")
        else:
            yield Stroke((a, b), link)
        last = link


def read_pipes(board: Board, pipes: object) -> list[Pipe]:
    """Pipes from lists of cells, in any order and direction. Raises `BoardError` for anything else."""
    if not isinstance(pipes, list | tuple) or not all(isinstance(pipe, list | tuple) for pipe in pipes):
        raise BoardError("The pipes must be a list, each of them a list of cells.")
    dots = {cell: pair for pair, both in enumerate(board.pairs) for cell in both}
    found = []
    for index, pipe in enumerate(pipes):
        cells = tuple(cell for cell, _ in groupby(_cell(board, value, index) for value in pipe))
        if len(cells) > 1:
            cells = cells[::-1] if cells[0] not in dots and cells[-1] in dots else cells
            found.append(Pipe(cells, dots.get(cells[0]), list(_strokes(board, cells))))
    return found


class _Judge:
    """Finds a solution that holds given links, on a board that may have several."""

    def __init__(self, board: Board, proof: Proof, budget: Budget) -> None:
        self.board, self.budget = board, budget
        self.known = [
            link_set(board, paths) for paths in (proof.verdict.paths, proof.verdict.second) if paths
        ]

    def witness(self, links: set[int]) -> frozenset[int] | None:
        return next((solution for solution in self.known if links <= solution), None)

    def allows(self, links: set[int]) -> Task[bool | None]:
        """Whether some solution holds these links, which run from dots. None if time ran out."""
        if self.witness(links):
            return True
        net, dots = graph(self.board), {node for pair in ends(self.board) for node in pair}
        taken = Counter(node for link in links for node in net.links[link])
        room = {node: 2 - (node in dots) - count for node, count in taken.items()}
        if min(room.values()) < 0:
            return False
        # Walls round each node that has all its links leave a path from a dot no other way.
        shut = {link for node in room if not room[node] for link in net.links_at[node]} - links
        walls = tuple((net.cells[u], net.cells[v]) for u, v in map(net.links.__getitem__, shut))
        walled = replace(self.board, walls=self.board.walls + walls)
        verdict = yield from quietly(solving(walled, first=True, budget=self.budget))
        if verdict.paths:
            self.known.append(link_set(self.board, verdict.paths))
        return None if verdict.status == "timeout" else verdict.status == "solved"

    def judge(self, pipe: Pipe, accepted: set[int]) -> Task[None]:
        """Find the longest start of a pipe that fits the `accepted` links, by halving, and accept it."""
        legal = next((index for index, stroke in enumerate(pipe.strokes) if stroke.fault), len(pipe.strokes))
        good, bad, count = 0, legal + 1, legal
        while bad - good > 1:
            allowed = yield from self.allows(accepted | {stroke.link for stroke in pipe.strokes[:count]})
            if allowed is None:
                pipe.unsure = True
                return
            good, bad = (count, bad) if allowed else (good, count)
            count = (good + bad) // 2
        pipe.wrong = [good] if good < len(pipe.strokes) else []
        accepted.update(stroke.link for stroke in pipe.right)


def judging(board: Board, proof: Proof, pipes: list[Pipe], budget: Budget) -> Task[frozenset[int]]:
    """Mark what is wrong in the pipes of a solved board, and return a solution that holds the rest.

    With several solutions a link is wrong if none holds it together with the links drawn before it.
    """
    judge, accepted = _Judge(board, proof, budget), set[int]()
    exact = [] if proof.verdict.unique else [pipe for pipe in pipes if pipe.pair is not None]
    for pipe in exact:
        yield from judge.judge(pipe, accepted)
    solution = judge.witness(accepted)
    assert solution is not None
    for pipe in pipes:
        if proof.verdict.unique:
            pipe.wrong = [index for index, stroke in enumerate(pipe.strokes) if stroke.link not in solution]
        elif pipe.pair is None:
            pipe.wrong = [index for index, stroke in enumerate(pipe.strokes) if stroke.fault]
            pipe.unsure = any(stroke.link not in solution for stroke in pipe.right)
    return solution


def drawn_links(pipes: list[Pipe]) -> set[int]:
    return {stroke.link for pipe in pipes for stroke in pipe.strokes}


@dataclass(frozen=True)
class Check:
    """The answer to "check my pipes"."""

    kind: Literal["right", "wrong", "solved", "impossible", "unknown"]
    message: str
    wrong: tuple[Link, ...] = ()


def without_solution(proof: Proof) -> Check | None:
    """The only honest answer if no solution is known."""
    if proof.verdict.status == "impossible":
        return Check("impossible", proof.verdict.message)
    if proof.verdict.status == "timeout":
        return Check("unknown", "The solver ran out of time on this board, so it can't tell what is right.")
    return None


def checking(board: Board, drawn: object, budget: Budget) -> Task[Check]:
    """Whether the pipes drawn so far can be part of a solution. It gives nothing else away."""
    pipes = read_pipes(board, drawn)
    proof = yield from proving(board, budget)
    if answer := without_solution(proof):
        return answer
    solution = yield from judging(board, proof, pipes, budget)
    if astray := [pipe for pipe in pipes if pipe.wrong]:
        where = place(astray[0].strokes[astray[0].wrong[0]].cells[0])
        count = "One pipe goes wrong," if len(astray) == 1 else f"{len(astray)} pipes go wrong, the first"
        wrong = tuple(pipe.strokes[index].cells for pipe in astray for index in pipe.wrong)
        return Check("wrong", f"{count} at {where}.", wrong)
    if drawn_links(pipes) == solution:
        return Check("solved", "The board is solved.")
    if any(pipe.unsure for pipe in pipes):
        return Check("unknown", "No mistake was found, but some of the pipes could not be checked.")
    return Check("right", "Everything drawn so far is right." if pipes else "No pipes are drawn yet.")
