"""Run the ``flowlink`` command as a process of its own, and measure it."""

import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from bench.support.corpus import ROOT

# On Linux the peak that getrusage gives for a child includes that of the process which started it.
_PROGRAM = """
import os, sys
from flowlink._cli import main
status = main()
if os.path.exists("/proc/self/status"):
    print(open("/proc/self/status").read(), file=sys.stderr)
sys.exit(status)
"""


@dataclass(frozen=True)
class Run:
    status: int
    lines: int
    wall: float
    cpu: float  # with its workers'
    peak_mb: int | None


def flowlink(*arguments: str | Path) -> Run:
    env = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    with tempfile.TemporaryFile() as output:
        before, began = os.times(), time.perf_counter()
        command = [sys.executable, "-c", _PROGRAM, *map(str, arguments)]
        done = subprocess.run(command, env=env, stdout=output, stderr=subprocess.PIPE, text=True)
        after, wall = os.times(), time.perf_counter() - began
        output.seek(0)
        lines = sum(1 for _ in output)
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    peak = re.search(r"VmHWM:\s*(\d+)", done.stderr)
    return Run(done.returncode, lines, wall, cpu, int(peak[1]) // 1024 if peak else None)
