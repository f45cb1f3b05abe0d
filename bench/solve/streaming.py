"""A batch of 100,000 boards in flat memory, and how quickly oversize input is refused."""

import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from bench.support import report
from bench.support.command import flowlink
from bench.support.options import Options
from flowlink import solve, write
from tests.support.boards import random_board

_BATCH, _SMALL_BATCH = 100_000, 1000
_SOLVED = 20_000  # without --full
_FLAT_MB = 5
# The command, what the file is, its boards' format, and the text before, between and after them.
_BATCHES = (
    ("solve", "JSON lines", "json", ("", "\n", "\n")),
    ("convert", "one JSON array", "json", ("[", ",", "]")),
    ("convert", "letter grids", "text", ("", "\n\n", "\n")),
)
_OVERSIZE = {
    "a file of 51 MB": (b"A.A\n", 12_750_000),
    "a grid of 7000x7000": (b"." * 7000 + b"\n", 7000),
    "a line of 49 MB": (b".", 49_000_000),
    "JSON nested 9 million deep": (b'{"a":', 9_000_000),
}


def _batches(file: Path, options: Options) -> Iterator[list[object]]:
    boards = [board for seed in range(200) if solve(board := random_board(seed, "plain", True, 5, 5)).paths]
    for command, name, format, (before, between, after) in _BATCHES:
        largest = options.count(_SOLVED if command == "solve" else _BATCH, _BATCH)
        texts, runs = [write(board, format) for board in boards], []
        for count in (_SMALL_BATCH, largest):
            file.write_text(before + between.join(islice(cycle(texts), count)) + after)
            runs.append(flowlink(command, file, "--json"))
            if (runs[-1].status, runs[-1].lines) != (0, count):
                report.fail(f"{command} gave {runs[-1].lines} lines for {count} boards in {name}")
        small, large = (run.peak_mb for run in runs)
        flat = report.met(large - small <= _FLAT_MB) if small and large else "-"
        yield [
            command,
            name,
            f"{largest:,}",
            report.duration(runs[1].cpu / largest),
            small or "-",
            large or "-",
            flat,
        ]


def _refusals(file: Path) -> Iterator[list[object]]:
    for name, (unit, count) in _OVERSIZE.items():
        file.write_bytes(unit * count)
        run = flowlink("solve", file, "--json")
        if (run.status, run.lines) != (2, 1):
            report.fail(f"{name} was not refused")
        yield [name, report.duration(run.cpu), run.peak_mb or "-"]


def run(options: Options) -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "input.txt")
        peaks = [f"peak MB for {_SMALL_BATCH:,}", "peak MB"]
        report.table(["command", "input", "boards", "CPU a board", *peaks, "flat"], _batches(file, options))
        report.table(["refused", "CPU, whole process", "peak MB"], _refusals(file))
