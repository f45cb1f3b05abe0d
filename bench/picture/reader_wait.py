"""The wait for a picture to be read under Pyodide."""

import statistics
import tempfile
from collections.abc import Iterable
from pathlib import Path

from bench.support import report
from bench.support.pyodide import run_in_pyodide
from flowlink._picture.decode import decode

# The site's call, on decoded pixels, with the solver's check. The first call pays for the imports.
_SCRIPT = """
import json
from flowlink._bridge import call

result = []
for name, size in data:
    pixels = open(name, "rb").read()
    began = cpu_time()
    *_, last = call("picture.read", json.dumps(size), pixels)
    result.append([cpu_time() - began, json.loads(last)["result"].get("count")])
"""


def wait(title: str, pictures: Iterable[bytes], target: float) -> None:
    with tempfile.TemporaryDirectory() as folder:
        files, jobs = {}, []
        for number, data in enumerate(pictures):
            name, picture = f"picture-{number}", decode(data)
            files[name] = Path(folder, name)
            files[name].write_bytes(picture.rgba)
            jobs.append([name, {"width": picture.width, "height": picture.height}])
        answers = run_in_pyodide(_SCRIPT, jobs, files=files)
    if any(count != "one" for _, count in answers):
        report.fail("A screenshot was not read under Pyodide.")
    seconds = [spent for spent, _ in answers]
    median = statistics.median(seconds)
    times = map(report.duration, (median, seconds[0], max(seconds)))
    header = [f"{title} under Pyodide", "median", "first", "worst", f"median under {target} s"]
    report.table(header, [[len(jobs), *times, report.met(median < target)]])
