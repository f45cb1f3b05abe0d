"""The wait for a board of the requested tier, under Pyodide."""

import statistics

from bench.support import report
from bench.support.options import Options
from bench.support.pyodide import run_in_pyodide
from flowlink._make.rating import TIERS

_TARGETS = {7: 1, 10: 3, 14: 15}  # seconds

_SCRIPT = """
import flowlink
flowlink.generate(5, 5, tier="easy", seed=0)  # Loading is not part of the wait for each board.
result = []
for side, tier, seeds in data:
    result.append([])
    for seed in seeds:
        began = cpu_time()
        flowlink.generate(side, side, tier=tier, seed=seed)
        result[-1].append(cpu_time() - began)
"""


def run(options: Options) -> None:
    jobs = [
        (
            side,
            tier,
            [f"{options.seed}/{number}" for number in range(options.count(3 if side > 10 else 9, 25))],
        )
        for side in _TARGETS
        for tier in TIERS
    ]
    rows = []
    for (side, tier, seeds), seconds in zip(jobs, run_in_pyodide(_SCRIPT, jobs), strict=True):
        median = statistics.median(seconds)
        times = map(report.duration, (median, max(seconds), _TARGETS[side]))
        rows.append((f"{side}x{side}", tier, len(seeds), *times, report.met(median < _TARGETS[side])))
    report.table(("size", "tier", "boards", "median", "worst", "target", ""), rows)
