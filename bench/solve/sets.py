"""Each engine on each set: decided, median, p99, worst, total and peak memory."""

import math
from collections.abc import Iterator

from bench.support import corpus, report
from bench.support.measure import LIMIT, Run, measure
from bench.support.options import Options
from flowlink._solve.engines import ENGINES

HEADER = ("engine", "goal", "decided", *report.SPREAD, "peak memory", "wrong")

# Unless told otherwise: CPU seconds a board, and seconds after which a set is left.
_CORE_TIMES = (LIMIT, 5.0)
_OTHER_TIMES = (0.5, 1.0)


def rows(engine: str, run: Run, first_only: bool) -> Iterator[tuple[object, ...]]:
    """A row for the first solution and one for the whole verdict. Timeouts count in the times."""
    outcomes = run.outcomes
    goals = {"first": [(outcome.answered, outcome.first_seconds) for outcome in outcomes]}
    if not first_only:
        goals["proof"] = [(outcome.decided, outcome.seconds) for outcome in outcomes]
    wrong = sum(bool(outcome.wrong) for outcome in outcomes)
    for goal, results in goals.items():
        decided = report.share(sum(done for done, _ in results), len(results))
        yield (engine, goal, decided, *report.spread([seconds for _, seconds in results]), run.peak, wrong)


def run(options: Options) -> None:
    whole = options.full or options.sample is not None
    print("CPU time from board to verified verdict, on one thread. Peak memory is the whole process's.")
    if not whole:
        print(
            f"Sampled: each engine takes boards in a seeded order, the core for {_CORE_TIMES[1]:g} s a set "
            f"and the others for {_OTHER_TIMES[1]:g} s. Use --full or --sample N for a fixed list."
        )
    shared = [name for name in corpus.names() if not name.startswith("own_")]
    for name in options.sets or shared or ("own_journey", "own_random"):
        cases, first = corpus.load(name), name in corpus.FIRST_ONLY
        chosen = options.pick(cases, len(cases))
        lines = []
        for engine in [engine for engine in ENGINES if engine in (options.engines or ENGINES)]:
            limit, allowance = _CORE_TIMES if engine == "core" else _OTHER_TIMES
            limit = options.limit or (LIMIT if whole else limit)
            result = measure(engine, chosen, limit, first, math.inf if whole else allowance)
            lines += [(*row, f"{limit:g} s") for row in rows(engine, result, first)]
        print(f"\n### {name} ({len(cases)} boards)\n")
        report.table((*HEADER, "limit"), lines)
