"""Boards that need a technique, expert boards, and 20x20 boards of the dearest variants."""

import statistics
import time
from typing import Any

from bench.support import report
from bench.support.options import Options
from flowlink import explain, generate
from flowlink._coach.table import TAUGHT, TECHNIQUES


def _made(seeds: list[str], side: int, **order: Any) -> tuple[list[float], list[set[str]]]:
    """The CPU time of each order, and the techniques of each board that turned up."""
    seconds, used = [], []
    for seed in seeds:
        began = time.process_time()
        try:
            board = generate(side, side, seed=seed, **order).board
        except LookupError:
            continue
        finally:
            seconds.append(time.process_time() - began)
        used.append({move.technique for move in explain(board).moves})
    return seconds, used


def _row(name: str, seconds: list[float], good: int, is_quick: bool) -> tuple[object, ...]:
    times = map(report.duration, (statistics.median(seconds), max(seconds)))
    return name, f"{good} of {len(seconds)}", *times, report.met(is_quick and good == len(seconds))


def run(options: Options) -> None:
    def seeds(usual: int, full: int) -> list[str]:
        return [f"{options.seed}/{number}" for number in range(options.count(usual, full))]

    rows = []
    for name in (name for name in TAUGHT if name != "bridge"):
        seconds, used = _made(seeds(3, 15), 9, needs=name)
        good = sum(name in techniques for techniques in used)
        rows.append(_row(f"9x9 that needs {name}", seconds, good, statistics.median(seconds) < 5))
    seconds, used = _made(seeds(20, 100), 9, tier="expert")
    good = sum(any(TECHNIQUES[name].is_advanced for name in techniques) for techniques in used)
    rows.append(_row("expert 9x9, with an advanced technique", seconds, good, True))
    for variant in ("hexes", "warps", "bridges"):
        seconds, used = _made(seeds(3, 15), 20, variant=variant)
        rows.append(_row(f"20x20 with {variant}", seconds, len(used), max(seconds) < 10))
    report.table(("order", "met", "median", "worst", ""), rows)
