"""Reading boards of hexes and polygons: real screenshots, and tilted, noisy ones that we paint."""

import io
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from PIL import Image

from bench.picture.reader_wait import wait
from bench.support import report
from bench.support.corpus import SHARED
from bench.support.options import Options
from flowlink import Board, BoardError
from flowlink._board.graph import Path
from flowlink._picture.choose import count_solutions
from flowlink._picture.decode import decode
from flowlink._picture.read import read, read_file
from flowlink._solve.task import finish
from tests.support.pictures import shapes
from tests.support.pictures.painter import played
from tests.support.pictures.shape_painter import has_same_pipes, is_same_level, paint_shape, worn_picture
from tests.support.pictures.style import Style
from tests.support.pictures.wear import jpeg, saved, scaled

Level = tuple[Board, Sequence[Path]]

_EXACT = 0.97
_SAMPLE = 20
_SEEDS = range(100, 110)  # none of those that the reader was tuned on
_PHONE = Style(screen=(1080, 2340), glow=0.2)
_SECONDS = 2


def _real_copies(name: str) -> list[object]:
    data = (SHARED / "screenshots" / name).read_bytes()
    image = Image.open(io.BytesIO(data)).convert("RGB")
    half = scaled(image, 0.5)
    taken, *copies = map(read_file, (data, saved(half, "BMP"), jpeg(image, 60), jpeg(half, 60)))
    cells, pairs = shapes.REAL[name]
    found = (len(shapes.cells_of(taken.board)), len(taken.board.pairs))
    if found != (cells, pairs) or taken.notes:
        report.fail(f"{name} was misread.")
    return [name, *found, *(report.met(is_same_level(c.board, taken.board) and not c.notes) for c in copies)]


def _outcome(name: str, level: Level) -> list[str]:
    board, solution = level
    data, paths = worn_picture(board, solution, name)
    try:
        reading = finish(read(decode(data), count_solutions))
    except BoardError:
        return ["refused"]
    if is_same_level(reading.board, board):
        return ["exact", *(["pipes"] if has_same_pipes(reading, board, paths) else [])]
    if not reading.notes:
        report.fail(f"{name} was misread without a doubt.")
    return ["doubted" if reading.notes else "silent"]


def _accuracy(title: str, levels: Sequence[tuple[str, Level]]) -> list[object]:
    seen = Counter(outcome for name, level in levels for outcome in _outcome(name, level))
    counts = (seen[outcome] for outcome in ("pipes", "refused", "doubted", "silent"))
    exact = seen["exact"]
    return [title, report.share(exact, len(levels)), *counts, report.met(exact / len(levels) >= _EXACT)]


def _published() -> list[tuple[str, Level]]:
    rows = map(json.loads, (SHARED / "corpus" / "flow_hexes.jsonl").read_text("utf-8").splitlines())
    return [
        (row["id"], (Board.from_json(row), [tuple(map(tuple, path)) for path in row["expect"]["paths"]]))
        for row in rows
    ]


def _generated(options: Options, kinds: Sequence[str]) -> list[tuple[str, Level]]:
    chosen = options.pick([*product(kinds, _SEEDS)], _SAMPLE)
    return [(f"{kind}/{seed}", shapes.level(kind, seed)) for kind, seed in chosen]


def _phone_screen(kind: str) -> bytes:
    board, solution = shapes.level(kind, 0)
    style = replace(_PHONE, outline=not board.polygons)
    data: bytes = saved(paint_shape(board, style, played(solution, kind)).image(), "BMP")
    return data


def run(options: Options) -> None:
    header = ["traced", "cells", "pairs", "the same at half size", "at JPEG quality 60", "at both"]
    report.table(header, [_real_copies(name) for name in shapes.REAL])
    sets = {
        "flow_hexes": options.pick(_published(), _SAMPLE),
        "generated shapes": _generated(options, shapes.POLYGONS),
        "hexes with holes, bridges or warps": _generated(options, shapes.HEXES),
    }
    header = [
        "painted",
        "read exactly",
        "with their pipes",
        "refused",
        "misread with a doubt",
        "without",
        "target",
    ]
    report.table(header, [_accuracy(title, levels) for title, levels in sets.items()])
    wait("painted hexes and shapes, 1080x2340,", map(_phone_screen, ("hexes", *shapes.POLYGONS)), _SECONDS)
