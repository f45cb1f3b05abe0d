"""Other solvers, as black boxes that read and print letter grids (see docs/internals/benchmarks.md)."""

import math
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from bench.support.corpus import Case
from bench.support.measure import LIMIT, Answer, Outcome, judged
from bench.support.options import Peer
from flowlink import Board, solve
from flowlink._board.graph import Solution

# ASCII for as long as it lasts, since some peers read bytes. "." is an empty cell and "#" starts a comment.
_ASCII = [chr(code) for code in range(33, 127) if chr(code) not in ".#"]
_LABELS = [*sorted(_ASCII, key=lambda label: not label.isalnum()), *map(chr, range(0x4E00, 0x4E00 + 5000))]
_PATIENCE = 30  # a process that uses no CPU is stopped after this many times its limit


@dataclass(frozen=True)
class Process:
    output: str
    seconds: float


def timed(command: Sequence[str], text: str, limit: float) -> Process:
    """Run a command on some input, for `limit` seconds of CPU time at most."""
    import resource  # absent on Windows, where the rest of the bench still runs

    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    pipe = subprocess.PIPE
    # Setting the limit from inside the child would need a fork, whose cost would be charged to the command.
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as child:
        wait = limit
        if sys.platform == "linux":
            resource.prlimit(child.pid, resource.RLIMIT_CPU, (math.ceil(limit), math.ceil(limit)))
            wait *= _PATIENCE
        try:
            output = child.communicate(text.encode(), timeout=wait)[0]
        except subprocess.TimeoutExpired:
            child.kill()
            output = b""
    return Process(output.decode(errors="replace"), spent() - before)


def _grid(board: Board) -> str:
    labels = {cell: _LABELS[pair] for pair, dots in enumerate(board.pairs) for cell in dots}
    rows = ["".join(labels.get((r, c), ".") for c in range(board.width)) for r in range(board.height)]
    return "\n".join([f"{board.width} {board.height}", *rows, ""])


def _paths(board: Board, rows: Sequence[str]) -> Solution | None:
    """Paths that keep to a labelled grid. Labels do not show the way where a path touches itself."""
    if [len(row) for row in rows] != [board.width] * board.height:
        return None
    cells = list(product(range(board.height), range(board.width)))
    walls = [
        ((r, c), (s, d))
        for r, c in cells
        for s, d in ((r + 1, c), (r, c + 1))
        if s < board.height and d < board.width and rows[r][c] != rows[s][d]
    ]
    return solve(replace(board, walls=tuple(walls)), first=True, timeout=LIMIT).paths


def _read(board: Board, lines: Iterator[str], counting: bool) -> Answer:
    line = next(lines, None)
    if line == ("0" if counting else "IMPOSSIBLE"):
        return Answer("impossible")
    unique = line == "1" if counting else None
    if counting:
        next(lines, None)  # the size
    rows = list(islice(lines, board.height))
    if len(rows) < board.height or len(rows[-1]) < board.width:
        return Answer("timeout")  # it was stopped in the middle of its answer
    paths = _paths(board, rows)
    if counting and board.fill and not unique:
        # It counts under the rule without fill, where a second solution says nothing about this board.
        return Answer("timeout")
    return Answer("solved", unique, (paths,)) if paths else Answer("solved", fault="not a solution")


def run_on(peer: Peer, cases: Sequence[Case], limit: float) -> Process:
    """Give boards of one fill rule to one process."""
    command = [word.replace("{rule}", "fill" if cases[0].board.fill else "free") for word in peer.command]
    return timed(command, "".join(_grid(case.board) for case in cases), limit)


def ask(peer: Peer, cases: Sequence[Case], limit: float, counting: bool) -> list[Outcome]:
    """Judge a batch. Each outcome has an equal share of the process's time."""
    process = run_on(peer, cases, limit)
    lines = (line for line in map(str.strip, process.output.splitlines()) if line and line[0] != "#")
    return [judged(case, _read(case.board, lines, counting), process.seconds / len(cases)) for case in cases]


def ask_each(peer: Peer, cases: Sequence[Case], limit: float, counting: bool) -> list[Outcome]:
    """A process a board, so that each has its own limit."""
    return [outcome for case in cases for outcome in ask(peer, [case], limit, counting)]
