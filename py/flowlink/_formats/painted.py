"""The paths that a grid of colours shows, on a puzzle's own links. The verifier judges them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise

from flowlink._board.board import Board, graph
from flowlink._board.graph import Cell, Link, Path, Solution, ordered
from flowlink._formats.typed.marks import EMPTY
from flowlink._solve.verdict import solve


class Painting:
    """Labels need not be the puzzle's: a pair's colour is that of its dots."""

    def __init__(self, board: Board, rows: list[list[str]]) -> None:
        self.board = board
        marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
        # Capitals may mark the dots, unless case tells two pairs apart.
        if len({marks[a].upper() for a, _ in board.pairs}) == len({marks[a] for a, _ in board.pairs}):
            marks = {cell: mark.upper() for cell, mark in marks.items()}
        self.marks, self.colours = marks, {marks[dot] for dot in chain(*board.pairs)} - EMPTY
        self.steps = {ordered(way[0], way[-1]): way for way in sorted(self._ways(), key=len)}

    def _ways(self) -> Iterator[Path]:
        """Each step between squares of one colour: a link, or a lane over bridges."""
        net, bridges = graph(self.board), set(self.board.bridges)
        for a, b in chain(net.links, (link[::-1] for link in net.links)):
            if net.cells[a] in bridges or self.marks[net.cells[a]] not in self.colours:
                continue
            way = [a, b]
            while net.cells[way[-1]] in bridges and (onward := set(net.neighbours[way[-1]]) - {way[-2]}):
                way.append(onward.pop())
            cells = net.path_of(way)
            if (
                cells[0] < cells[-1]
                and cells[-1] not in bridges
                and self.marks[cells[0]] == self.marks[cells[-1]]
            ):
                yield cells

    def shared_dots(self) -> Path:
        """The dots of two pairs that are painted in one colour."""
        seen: dict[str, Link] = {}
        for pair in self.board.pairs:
            if (other := seen.setdefault(self.marks[pair[0]], pair)) is not pair:
                return other + pair
        return ()

    def strays(self, paths: Solution) -> Path:
        """The painted squares that no path of their colour covers. Holes and bridges have their own marks."""
        covered = {(cell, self.marks[path[0]]) for path in paths for cell in path}
        shaped = {*self.board.holes, *self.board.bridges}
        return tuple(
            cell
            for cell, mark in self.marks.items()
            if (cell, mark) not in covered
            and (mark in self.colours or (mark.isalnum() and mark != "0" and cell not in shaped))
        )

    def _over_bridges(self, squares: Path) -> Path:
        ways = ((self.steps[ordered(a, b)], a < b) for a, b in pairwise(squares))
        return (
            *squares[:1],
            *chain.from_iterable(way[1:] if forward else way[-2::-1] for way, forward in ways),
        )

    def _shortest(self) -> Solution:
        beside: dict[Cell, list[Cell]] = {}
        for a, b in chain(self.steps, (link[::-1] for link in self.steps)):
            beside.setdefault(a, []).append(b)
        paths = []
        for start, goal in self.board.pairs:
            came, reached = {goal: goal}, [goal]
            for cell in reached:
                reached += [other for other in beside.get(cell, ()) if other not in came]
                came |= {other: cell for other in beside.get(cell, ()) if other not in came}
            path = [start] if start in came else []
            while path and path[-1] != goal:
                path.append(came[path[-1]])
            paths.append(self._over_bridges(tuple(path)))
        return tuple(paths)

    def _covering(self) -> Solution:
        """Where a pipe runs alongside itself, only a search can tell its way. A lane is a warp to it."""
        board = self.board
        holes = tuple(self.marks.keys() - set(chain(*self.steps)))
        bare = replace(board, holes=holes, bridges=(), walls=(), warps=(), fill=True)
        touching = {ordered(*link) for link in graph(bare).link_numbers}
        confined = replace(
            bare, walls=tuple(touching - self.steps.keys()), warps=tuple(self.steps.keys() - touching)
        )
        lanes = [link for link, way in self.steps.items() if way[2:] and board.fill]
        return tuple(map(self._over_bridges, solve(confined, first=True, links=lanes).paths or ()))

    def paths(self) -> Solution:
        """A path for each pair, covering its colour if any can. It is empty where the dots are not joined."""
        paths = self._shortest()
        is_whole = sum(len(path) - 1 for path in paths) == sum(len(way) - 1 for way in self.steps.values())
        return paths if is_whole or not all(paths) else self._covering() or paths
