"""How long a player waits for a hint on 14x14, under Pyodide."""

import random
import statistics
from typing import Any

from bench.support import corpus, report
from bench.support.options import Options
from bench.support.pyodide import run_in_pyodide
from flowlink import Board, hint, solve
from flowlink._board.graph import Path
from flowlink._coach.table import TECHNIQUES

_SIDE = 14
_BOARDS = 25
_TARGET = 0.3
_MOMENTS = ("empty board", "part way", "stuck")

# Each hint is timed as the site asks for it, and as the first on its board: the proof is not remembered.
_SCRIPT = """
import json
from flowlink._bridge import call
from flowlink._solve import proofs

result = []
for params in data:
    proofs.forget()
    began = cpu_time()
    *_, last = call("hints.hint", json.dumps(params))
    result.append([cpu_time() - began, json.loads(last)["result"]["kind"]])
"""


def _stuck(board: Board) -> tuple[Path, ...] | None:
    """The pipes at the first point where the next move takes a pattern or a what-if."""
    pipes: tuple[Path, ...] = ()
    while (found := hint(board, pipes, timeout=None)).kind == "step":
        if found.coach and TECHNIQUES[found.coach.technique].level >= 2:
            return pipes
        pipes = found.pipes
    return None


def _questions(board: Board, rng: random.Random) -> list[tuple[str, dict[str, Any]]]:
    part = [path[: rng.randrange(len(path))] for path in solve(board).paths or ()]
    moments = zip(_MOMENTS, ((), part, _stuck(board)), strict=True)
    return [
        (name, {"board": board.to_json(), "pipes": pipes}) for name, pipes in moments if pipes is not None
    ]


def run(options: Options) -> None:
    levels = [case.board for case in corpus.load(corpus.plain_set())]
    boards = options.pick([board for board in levels if board.width == board.height == _SIDE], _BOARDS)
    if not boards:
        raise report.Skip("there is no 14x14 level here.")
    rng = random.Random(options.seed)
    asked = [question for board in boards for question in _questions(board, rng)]
    answers = run_in_pyodide(_SCRIPT, [params for _, params in asked])
    rows = []
    for moment in (*_MOMENTS, "all"):
        some = [answer for (name, _), answer in zip(asked, answers, strict=True) if moment in (name, "all")]
        if seconds := [spent for spent, _ in some]:
            reasoned = report.share(sum(kind == "step" for _, kind in some), len(some))
            rows.append(
                (moment, reasoned, *report.spread(seconds), report.met(statistics.median(seconds) < _TARGET))
            )
    print("CPU time of one hint, with the proof of uniqueness. Stuck: it needs a pattern or a what-if.\n")
    report.table(("position", "with a reason", *report.SPREAD, "median under 300 ms"), rows)
