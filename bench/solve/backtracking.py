"""The two backtracking engines, on the plain levels that they are meant to solve."""

from bench.support import corpus, report
from bench.support.measure import LIMIT, measure
from bench.support.options import Options

# The engine, its longest side, the percentage that it should solve, and its default sample.
_TARGETS = (("astar", 7, 100, 1000), ("grow", 14, 99, 300))


def run(options: Options) -> None:
    name, limit = corpus.plain_set(), options.limit or LIMIT
    print(f"First solutions on {name}; CPU time, {limit:g} s a board.\n")
    lines = []
    for engine, side, percent, sample in _TARGETS:
        if engine in (options.engines or [engine]):
            levels = [case for case in corpus.load(name) if corpus.side(case) <= side]
            outcomes = measure(engine, options.pick(levels, sample), limit, first=True).outcomes
            solved, times = sum(outcome.answered for outcome in outcomes), [o.seconds for o in outcomes]
            target = f"{percent}%: {report.met(100 * solved >= percent * len(times))}"
            figures = (report.share(solved, len(times)), *report.spread(times), target)
            lines.append((engine, f"{len(levels)} up to {side}x{side}", *figures))
    report.table(("engine", "levels", "solved", *report.SPREAD, "target"), lines)
