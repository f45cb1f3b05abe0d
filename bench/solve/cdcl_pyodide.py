"""The pure-Python solver where it matters: under Pyodide, on plain levels up to 12x12."""

import statistics

from bench.solve.ours import answer_of
from bench.support import corpus, report
from bench.support.measure import check, judged
from bench.support.options import Options
from bench.support.pyodide import run_in_pyodide

_SAMPLE = 25
_LIMIT = 3.0
_TARGET = 2.0

_SCRIPT = """
from flowlink import Board
from flowlink._solve.verdict import solving
from flowlink._solve.task import Budget, finish

class CpuBudget(Budget):
    exhausted = property(lambda self: cpu_time() - began >= data["limit"])

result = []
for board in map(Board.from_json, data["boards"]):
    began = cpu_time()
    verdict = finish(solving(board, engine="cdcl", first=data["first"], budget=CpuBudget()))
    result.append((verdict.to_json(), cpu_time() - began))
"""


def run(options: Options) -> None:
    name, limit = corpus.plain_set(), options.limit or _LIMIT
    levels = [case for case in corpus.load(name) if corpus.side(case) <= 12]
    cases = options.pick(levels, _SAMPLE)
    print(f"{len(cases)} of the {len(levels)} such levels in {name}; CPU time, {limit:g} s a board.\n")
    lines = []
    for goal in ("first", "proof"):
        job = {"boards": [case.board.to_json() for case in cases], "first": goal == "first", "limit": limit}
        outcomes = [
            judged(case, answer_of(verdict), seconds)
            for case, (verdict, seconds) in zip(cases, run_in_pyodide(_SCRIPT, job), strict=True)
        ]
        done = [outcome.answered if goal == "first" else outcome.decided for outcome in outcomes]
        times = [outcome.seconds for outcome in outcomes]
        # A board that was given up counts against the median however soon that happened.
        median = statistics.median(time if ok else _TARGET for time, ok in zip(times, done, strict=True))
        figures = (report.share(sum(done), len(done)), *report.spread(times), check("cdcl", outcomes))
        lines.append((goal, *figures, report.met(median < _TARGET)))
    report.table(("goal", "decided", *report.SPREAD, "wrong", f"median under {_TARGET:g} s"), lines)
