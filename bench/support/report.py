"""What sections print: Markdown tables, figures, targets and failures."""

import math
import statistics
from collections.abc import Iterable, Sequence

failures: list[str] = []


class Skip(Exception):
    """Raised by a section that cannot run here, with the reason."""


def fail(message: str) -> None:
    """Report a wrong answer. The run goes on, and ends with status 1."""
    failures.append(message)
    print(f"WRONG: {message}", flush=True)


def met(condition: bool) -> str:
    """The word for a target. Speed depends on the machine, so a miss is shown and is no failure."""
    return "met" if condition else "MISSED"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a table that reads well both in a terminal and as Markdown."""
    lines = [[str(cell) for cell in row] for row in (header, *rows)]
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    for line in lines:
        print("| " + " | ".join(map(str.ljust, line, widths)) + " |")
    print(flush=True)


def duration(seconds: float) -> str:
    """About three significant digits, in the unit that suits them."""
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    value = seconds * scale
    return f"{value:.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"


def share(part: int, whole: int) -> str:
    """A count with its percentage, rounded down so that 100% means all."""
    return f"{part}/{whole} ({part * 1000 // whole / 10:g}%)" if whole else "0/0"


def percentile(values: Sequence[float], percent: float) -> float:
    """The smallest of the values that at least this percentage of them do not exceed."""
    return sorted(values)[max(0, math.ceil(len(values) * percent / 100) - 1)]


SPREAD = ("median", "p99", "worst", "total")


def spread(seconds: Sequence[float]) -> list[str]:
    """The cells under `SPREAD`."""
    if not seconds:
        return ["-"] * len(SPREAD)
    figures = (statistics.median(seconds), percentile(seconds, 99), max(seconds), sum(seconds))
    return [duration(figure) for figure in figures]
