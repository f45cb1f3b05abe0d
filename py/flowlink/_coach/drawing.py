"""The pipes and marks that a player has drawn, and which of them are wrong."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from flowlink._board.board import Board, BoardError, ends, graph
from flowlink._board.graph import Cell, Link, Path, ordered
from flowlink._coach.proof import Proof, link_set
from flowlink._solve.listing import link_numbers
from flowlink._solve.task import Budget, Task, quietly
from flowlink._solve.verdict import solving
from flowlink._words import Message


class Stroke(NamedTuple):
    """One step of a drawn pipe: the graph's link, or else why no pipe may take that step."""

    cells: Link
    link: int = -1
    fault: Message | None = None


@dataclass
class Pipe:
    """A drawn pipe. If it touches a dot at either end, it starts there and has a `pair`."""

    cells: Path
    pair: int | None
    strokes: list[Stroke]
    wrong: list[int] = field(default_factory=list)  # indices of strokes, in order
    tail: int = 0  # how many strokes at its far end are right although it is wrong before them
    unsure: bool = False  # the time ran out before it was judged

    @property
    def right(self) -> list[Stroke]:
        """The strokes before the first that is wrong."""
        return self.strokes[: self.wrong[0]] if self.wrong else self.strokes

    @property
    def is_legal(self) -> bool:
        """Whether a pipe may take each of its steps."""
        return not any(stroke.fault for stroke in self.strokes)

    @property
    def doomed(self) -> list[Stroke]:
        """The strokes that must go: from the first that is wrong to the tail."""
        return self.strokes[len(self.right) : len(self.strokes) - self.tail]

    @property
    def kept(self) -> list[Path]:
        """What is left without those, each part from its own end of the pipe."""
        parts = (self.cells[: len(self.right) + 1], self.cells[::-1][: self.tail + 1])
        return [cells for cells in parts if cells[1:]]


def _cell(board: Board, value: Any, name: str) -> Cell:
    if not isinstance(value, list | tuple) or len(value) != 2 or any(type(part) is not int for part in value):
        raise BoardError(Message("board-not-cell", key=name, given=f"{value!r:.40}"))
    if not (0 <= value[0] < board.height and 0 <= value[1] < board.width):
        raise BoardError(Message("board-drawn-outside", key=name, given=f"{list(value)!r:.40}"))
    return (value[0], value[1])


def _strokes(board: Board, cells: Path) -> Iterator[Stroke]:
    net, last = graph(board), None
    for a, b in pairwise(cells):
        link = net.link_numbers.get((a, b))
        if link is None:
            hole = a not in net.nodes_at or b not in net.nodes_at
            wall = ordered(a, b) in net.shape.walls
            fault = "hole" if hole else "wall" if wall else "jump"
            yield Stroke((a, b), fault=Message(f"advice-step-{fault}"))
        elif last is not None and not set(net.links[last]) & set(net.links[link]):
            yield Stroke((a, b), fault=Message("advice-step-bridge"))
        elif link == last:
            yield Stroke((a, b), fault=Message("advice-step-back"))
        else:
            yield Stroke((a, b), link)
        last = link


def _read_pipes(board: Board, pipes: object) -> list[Pipe]:
    """Pipes from lists of cells, in any order and direction. Raises `BoardError` for anything else."""
    if not isinstance(pipes, list | tuple) or not all(isinstance(pipe, list | tuple) for pipe in pipes):
        raise BoardError(Message("board-not-pipes"))
    dots = {cell: pair for pair, both in enumerate(board.pairs) for cell in both}
    found = []
    for index, pipe in enumerate(pipes):
        cells = tuple(cell for cell, _ in groupby(_cell(board, value, f"pipes[{index}]") for value in pipe))
        if len(cells) > 1:
            cells = cells[::-1] if cells[0] not in dots and cells[-1] in dots else cells
            found.append(Pipe(cells, dots.get(cells[0]), list(_strokes(board, cells))))
    return found


def _read_marks(board: Board, marks: object) -> dict[int, Link]:
    """Marks by their links. One where no pipe could go anyway says nothing, and is left out."""
    if not isinstance(marks, list | tuple) or any(
        not isinstance(m, list | tuple) or len(m) != 2 for m in marks
    ):
        raise BoardError(Message("board-not-marks"))
    numbers = graph(board).link_numbers
    links = [
        (_cell(board, a, f"marks[{at}]"), _cell(board, b, f"marks[{at}]")) for at, (a, b) in enumerate(marks)
    ]
    return {numbers[link]: link for link in links if link in numbers}


@dataclass
class Drawing:
    """All that a player has put on the board. A mark says that no pipe uses its link."""

    pipes: list[Pipe]
    marks: dict[int, Link]
    wrong_marks: list[int] = field(default_factory=list)
    unsure: bool = False  # the time ran out before all of it was judged

    @property
    def kept(self) -> tuple[Path, ...]:
        """The pipes, with every mistake taken back."""
        return tuple(cells for pipe in self.pipes for cells in pipe.kept)

    @property
    def links(self) -> set[int]:
        return {stroke.link for pipe in self.pipes for stroke in pipe.strokes}

    @property
    def right_links(self) -> set[int]:
        return {stroke.link for pipe in self.pipes for stroke in pipe.right}

    @property
    def tail_links(self) -> set[int]:
        return {stroke.link for pipe in self.pipes for stroke in pipe.strokes[::-1][: pipe.tail]}


def read_drawing(board: Board, pipes: object, marks: object) -> Drawing:
    """Raises `BoardError` unless pipes are lists of cells, and marks pairs of them."""
    return Drawing(_read_pipes(board, pipes), _read_marks(board, marks))


class _Judge:
    """Accepts links and marks while some solution fits them all, on a board that may have several."""

    def __init__(self, board: Board, proof: Proof, budget: Budget) -> None:
        self.board, self.budget = board, budget
        self.on, self.off, self.unsure = set[int](), set[int](), False
        self.known = [
            link_set(board, paths) for paths in (proof.verdict.paths, proof.verdict.second) if paths
        ]

    def witness(self, on: set[int], off: set[int]) -> frozenset[int] | None:
        return next((solution for solution in self.known if on <= solution and not off & solution), None)

    def allows(self, on: set[int], off: set[int]) -> Task[bool | None]:
        """Whether some solution has all the links `on` and none of those `off`. None if that stays open."""
        if self.witness(on, off):
            return True
        net, dots = graph(self.board), {node for pair in ends(self.board) for node in pair}
        taken = Counter(node for link in on for node in net.links[link])
        room = {node: 2 - (node in dots) - count for node, count in taken.items()}
        if on & off or min(room.values(), default=0) < 0:
            return False
        # Walls round a node that has all its links leave it no others, if it is used at all.
        shut = {link for node in room if not room[node] for link in net.links_at[node]} - on | off
        walls = tuple((net.cells[u], net.cells[v]) for u, v in map(net.links.__getitem__, shut))
        walled = replace(self.board, walls=self.board.walls + walls)
        verdict = yield from quietly(solving(walled, first=True, budget=self.budget))
        if verdict.paths and not (self.board.fill or on <= link_set(self.board, verdict.paths)):
            # Without fill a solution may leave a piece out, so the solver must be told of its links.
            given = link_numbers(walled, [net.path_of(net.links[link]) for link in on])
            verdict = yield from quietly(solving(walled, first=True, budget=self.budget, given=given))
        if not verdict.paths:
            return None if verdict.status == "timeout" else False
        self.known.append(link_set(self.board, verdict.paths))
        if not (missing := on - self.known[-1]):
            return True
        # A piece of one link has no such node, so each way in which it can go on is tried.
        answers = set()
        for link in set(net.links_at[net.links[min(missing)][0]]) - on - shut:
            answers.add((yield from self.allows(on | {link}, off)))
            if True in answers:
                return True
        return None if None in answers else False

    def accept_whole(self, pipe: Pipe) -> Task[bool]:
        """Accept a pipe if all of it fits."""
        links = {stroke.link for stroke in pipe.strokes}
        if fits := pipe.is_legal and bool((yield from self.allows(self.on | links, self.off))):
            self.on |= links
        return fits

    def judge(self, pipe: Pipe) -> Task[None]:
        """Find the longest start of a pipe that fits what is accepted, by halving, and accept it."""
        legal = next((index for index, stroke in enumerate(pipe.strokes) if stroke.fault), len(pipe.strokes))
        good, bad, count = 0, legal + 1, legal
        while bad - good > 1:
            allowed = yield from self.allows(
                self.on | {stroke.link for stroke in pipe.strokes[:count]}, self.off
            )
            if allowed is None:
                self.unsure = pipe.unsure = True
                pipe.wrong = [legal] * (legal < len(pipe.strokes))
                return
            good, bad = (count, bad) if allowed else (good, count)
            count = (good + bad) // 2
        pipe.wrong = [good] if good < len(pipe.strokes) else []
        self.on.update(stroke.link for stroke in pipe.right)


def judging(
    board: Board, proof: Proof, drawing: Drawing, budget: Budget, *, sparing: bool = False
) -> Task[frozenset[int]]:
    """Note what is wrong in a drawing on a solved board, and return a solution that fits the rest.

    With several solutions, pipes from dots are judged first, then other pieces, then marks. Each is wrong if
    no solution fits it together with those before it. If `sparing`, pipes that fit whole go before all that
    must be cut, so that none is lost to the stump of another.
    """
    judge = _Judge(board, proof, budget)
    if proof.verdict.unique:
        solution = judge.known[0]
        for pipe in drawing.pipes:
            pipe.wrong = [index for index, stroke in enumerate(pipe.strokes) if stroke.link not in solution]
            if pipe.wrong and (pipe.pair is None or any(pipe.cells[-1] in dots for dots in board.pairs)):
                pipe.tail = len(pipe.strokes) - 1 - pipe.wrong[-1]
        drawing.wrong_marks = [link for link in drawing.marks if link in solution]
        return solution
    waiting = []
    for pipe in sorted(drawing.pipes, key=lambda pipe: pipe.pair is None):
        if not (sparing and pipe.pair is not None and (yield from judge.accept_whole(pipe))):
            waiting.append(pipe)
    for pipe in waiting:
        yield from judge.judge(pipe)
    for link in drawing.marks:
        allowed = yield from judge.allows(judge.on, judge.off | {link})
        if allowed:
            judge.off.add(link)
        elif allowed is None:
            judge.unsure = True
        else:
            drawing.wrong_marks.append(link)
    drawing.unsure = judge.unsure
    witness = judge.witness(judge.on, judge.off)
    assert witness is not None
    return witness
