"""Reading real screenshots and worn copies of them, and the wait under Pyodide."""

import io
import json
import statistics
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image

from bench import report
from bench.corpus import SHARED
from bench.options import Options
from bench.pyodide import run_in_pyodide
from flowlink import Board, BoardError
from flowlink._api.picture import read_file
from flowlink._screenshot.decode import decode
from tests.pictures.wear import jpeg, level, saved, scaled

_FOLDER = SHARED / "screenshots"
_TIMED = 11
_TARGET = 1.5

Row = dict[str, Any]


def _image(data: bytes) -> Image.Image:
    return Image.open(io.BytesIO(data)).convert("RGB")


# Each kind of copy, and the share of it that must be read exactly.
_COPIES: dict[str, tuple[Callable[[bytes], bytes], float]] = {
    "as taken": (bytes, 64 / 65),
    "half size": (lambda data: saved(scaled(_image(data), 0.5), "BMP"), 0.97),
    "JPEG quality 60": (lambda data: jpeg(_image(data), 60), 0.97),
}

# The site's call, on decoded pixels, with the solver's check. The first call pays for the imports.
_SCRIPT = """
import json
from flowlink._api import call

result = []
for name, size in data:
    pixels = open(name, "rb").read()
    began = cpu_time()
    *_, last = call("picture.read", json.dumps(size), pixels)
    result.append([cpu_time() - began, json.loads(last)["result"].get("count")])
"""


def _bytes(row: Row) -> bytes:
    return Path(_FOLDER, row["file"]).read_bytes()


def _outcome(row: Row, copy: str) -> str:
    try:
        reading = read_file(_COPIES[copy][0](_bytes(row)))
    except BoardError:
        return "refused"
    if level(reading.board) == level(Board.from_json(row["board"])):
        return "exact"
    if not reading.notes:
        report.fail(f"{row['file']}, {copy}, was misread without a doubt.")
    return "misread"


def _accuracy(rows: list[Row]) -> None:
    lines = []
    for copy, (_, target) in _COPIES.items():
        outcomes = [_outcome(row, copy) for row in rows]
        exact, others = outcomes.count("exact"), map(outcomes.count, ("refused", "misread"))
        lines.append([copy, report.share(exact, len(rows)), *others, report.met(exact / len(rows) >= target)])
    report.table(["screenshots", "read exactly", "refused", "misread", "target"], lines)


def _refusal(row: Row) -> str:
    try:
        read_file(_bytes(row))
    except BoardError as error:
        return str(error).split(". ")[0]
    report.fail(f"{row['file']} was not refused.")
    return "not refused"


def _wait(rows: list[Row]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        files, jobs = {}, []
        for row in rows:
            name, picture = row["file"], decode(_bytes(row))
            files[name] = Path(folder, name)
            files[name].write_bytes(picture.rgba)
            jobs.append([name, {"width": picture.width, "height": picture.height}])
        answers = run_in_pyodide(_SCRIPT, jobs, files=files)
    if any(count != "one" for _, count in answers):
        report.fail("A screenshot was not read under Pyodide.")
    seconds = [spent for spent, _ in answers]
    median = statistics.median(seconds)
    times = map(report.duration, (median, seconds[0], max(seconds)))
    header = ["phone screenshots under Pyodide", "median", "first", "worst", f"median under {_TARGET} s"]
    report.table(header, [[len(rows), *times, report.met(median < _TARGET)]])


def _is_phone_screen(row: Row) -> bool:
    with Image.open(_FOLDER / row["file"]) as image:
        return image.width >= 1080 and image.height > 1.7 * image.width


def run(options: Options) -> None:
    if not _FOLDER.exists():
        raise report.Skip("../shared/screenshots is absent (third-party data, not part of the project).")
    rows = [json.loads(line) for line in (_FOLDER / "index.jsonl").read_text("utf-8").splitlines()]
    known = [row for row in rows if "board" in row]
    _accuracy(options.pick(known, len(known)))
    bad = [row for row in rows if "refused" in row.get("note", "")]
    report.table(["to be refused", "message"], [[row["file"], _refusal(row)] for row in bad])
    _wait(options.pick(list(filter(_is_phone_screen, known)), _TIMED))
