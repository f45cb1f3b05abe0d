"""Reading real screenshots and worn copies of them, and the wait under Pyodide."""

import io
import json
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from PIL import Image

from bench.picture import printed, shaped
from bench.picture.reader_wait import wait
from bench.support import report
from bench.support.corpus import SHARED
from bench.support.options import Options
from flowlink import Board, BoardError
from flowlink._board.board import size_of
from flowlink._picture.read import read_file
from tests.support.pictures.boardless import BOARDLESS
from tests.support.pictures.wear import jpeg, level, saved, scaled

_FOLDER = SHARED / "screenshots"
_OTHERS = SHARED / "pictures"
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


def _other_pictures() -> None:
    """Most have no board on record, so each copy is held against the picture as it was taken."""
    lines = []
    for row in map(json.loads, (_OTHERS / "index.jsonl").read_text("utf-8").splitlines()):
        if "missed-dot" in row["file"]:  # It was edited to hide a dot.
            continue
        data = Path(_OTHERS, row["file"]).read_bytes()
        readings = []
        for copy, _ in _COPIES.values():
            with suppress(BoardError):
                readings.append(read_file(copy(data)))
        boards = [Board.from_json(row["board"])] if "board" in row else []
        boards += [reading.board for reading in readings]
        alike = len(readings) == len(_COPIES) and all(level(board) == level(boards[0]) for board in boards)
        doubts = sum(len(reading.doubts) for reading in readings)
        lines.append(
            [row["file"], size_of(boards[0]) if boards else "", len(readings), doubts, report.met(alike)]
        )
    report.table(["picture", "size", "copies read", "doubts", "all three alike"], lines)


def _refusal(row: Row) -> str:
    try:
        read_file(_bytes(row))
    except BoardError as error:
        return str(error).split(". ")[0]
    report.fail(f"{row['file']} was not refused.")
    return "not refused"


def _boardless() -> None:
    lines = []
    for name, make in BOARDLESS.items():
        data, began = make(), time.process_time()
        with suppress(BoardError):
            read_file(data)
            report.fail(f"{name} was not refused.")
        lines.append([name, f"{time.process_time() - began:.1f}"])
    report.table(["no board", "CPU seconds to refuse"], lines)


def _is_phone_screen(row: Row) -> bool:
    with Image.open(_FOLDER / row["file"]) as image:
        return image.width >= 1080 and image.height > 1.7 * image.width


def run(options: Options) -> None:
    _boardless()
    if not _FOLDER.exists():
        raise report.Skip("../shared/screenshots is absent (third-party data, not part of the project).")
    rows = [json.loads(line) for line in (_FOLDER / "index.jsonl").read_text("utf-8").splitlines()]
    known = [row for row in rows if "board" in row]
    _accuracy(options.pick(known, len(known)))
    _other_pictures()
    bad = [row for row in rows if "refused" in row.get("note", "")]
    report.table(["to be refused", "message"], [[row["file"], _refusal(row)] for row in bad])
    phones = options.pick(list(filter(_is_phone_screen, known)), _TIMED)
    wait("phone screenshots", map(_bytes, phones), _TARGET)
    shaped.run(options)
    printed.run(options)
