"""Hints for stuck players on real levels: none fails, and none is untrue."""

import random
import time
import warnings
from collections import Counter

from bench.support import corpus, report
from bench.support.options import Options
from flowlink import Board, hint, solve
from flowlink._board.graph import Solution
from flowlink._board.verify import as_solution
from flowlink._coach.forgiving import ReasonWarning
from tests.support.positions import links, misjudged, position

_POSITIONS = 20_000
_A_LEVEL = 10  # positions, which share the level's proof
_KINDS = ("wrong", "step", "reveal", "solved")


def _ask(board: Board, paths: Solution, seed: str, tally: Counter[str]) -> None:
    solution = as_solution(paths)
    pipes, marks = position(random.Random(seed), board, solution)
    try:
        found = hint(board, pipes, marks=marks, timeout=None)
    except Exception as error:
        tally["crashed"] += 1
        report.fail(f"{error!r} on {board.id} with the pipes {pipes} and the marks {marks}")
        return
    tally[found.kind] += 1
    tally["no reason"] += found.kind == "wrong" and not (found.coach and found.coach.proven)
    if fault := misjudged(board, [links(solution)], pipes, marks, found):
        tally["untrue"] += 1
        report.fail(f"{fault}, on {board.id} with the pipes {pipes} and the marks {marks}")


def run(options: Options) -> None:
    """``--sample`` counts positions. Each level has one solution, so that one judges every hint."""
    real = [name for name in corpus.names() if name.startswith("flow_") or name == "janko"]
    cases = [case for name in options.sets or real or ["own_journey"] for case in corpus.load(name)]
    levels = options.shuffled(
        [case for case in cases if case.expect.get("unique") and corpus.side(case) <= 20]
    )
    tally, seconds = Counter[str](), []
    with warnings.catch_warnings(action="error", category=ReasonWarning):
        for number in range(options.sample or _POSITIONS):
            case, began = levels[number // _A_LEVEL % len(levels)], time.process_time()
            paths = case.expect.get("paths") or solve(case.board).paths or ()
            _ask(case.board, paths, f"{options.seed}/{number}", tally)
            seconds.append(time.process_time() - began)
    columns = (*_KINDS, "no reason", "crashed", "untrue")
    print("A failure to find a reason counts as a crash. CPU time is a position's, with any proof.\n")
    row = (len(seconds), *(tally[column] for column in columns), *report.spread(seconds))
    report.table(("positions", *columns, *report.SPREAD), [row])
