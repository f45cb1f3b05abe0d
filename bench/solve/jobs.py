"""How ``flowlink solve --jobs`` scales. It needs an otherwise idle machine."""

import os
import tempfile
from itertools import cycle, islice
from pathlib import Path

from bench.support import report
from bench.support.command import flowlink
from bench.support.corpus import load, plain_set
from bench.support.options import Options
from flowlink import write

_BOARDS = 10_000
_NEARLY_LINEAR = 0.85


def run(options: Options) -> None:
    name, count = plain_set(), options.count(_BOARDS, 10 * _BOARDS)
    cases = islice(cycle(options.shuffled(load(name))), count)
    processors = os.cpu_count() or 1
    counts = [jobs for jobs in (1, 2, 4, 8, 16) if jobs <= processors]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "boards.jsonl")
        file.write_text("\n".join(write(case.board) for case in cases))
        runs = {jobs: flowlink("solve", file, "--json", f"--jobs={jobs}") for jobs in counts}
    rows = []
    for jobs, result in runs.items():
        if (result.status, result.lines) != (0, count):
            report.fail(f"--jobs {jobs} gave {result.lines} lines and the status {result.status}")
        speed = runs[1].wall / result.wall
        times = map(report.duration, (result.wall, result.cpu))
        rows.append(
            [jobs, *times, f"{speed:.2f}", report.met(speed >= _NEARLY_LINEAR * jobs) if jobs > 1 else ""]
        )
    print(f"{count:,} boards drawn from {name}, solved and proven, on {processors} processors.\n")
    report.table(["jobs", "wall", "CPU", "speed-up", f"{_NEARLY_LINEAR:.0%} of linear"], rows)
