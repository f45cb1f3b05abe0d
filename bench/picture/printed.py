"""Reading Numberlink in print: published boards that we typeset and photograph."""

import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from bench.support import report
from bench.support.corpus import SHARED
from bench.support.options import Options
from flowlink import Board, BoardError
from flowlink._picture.choose import count_solutions
from flowlink._picture.decode import decode
from flowlink._picture.read import read
from flowlink._solve.task import finish
from tests.support.pictures.press import Page, photographed, random_edition, slanted
from tests.support.pictures.wear import level

Camera = Callable[[Image.Image, str], bytes]

_EXACT = 0.97
_SAMPLE = 20
_LONGEST_SIDE = 20
_FONTS = Path("/usr/share/fonts")
_FAMILIES = ("DejaVuS*.ttf", "Liberation*.ttf")


def _typefaces() -> list[str | None]:
    """Pillow's own, and the common free ones that are installed."""
    return [None, *sorted(str(font) for family in _FAMILIES for font in _FONTS.rglob(family))]


def _published() -> list[tuple[str, Board]]:
    rows = map(json.loads, (SHARED / "corpus" / "janko.jsonl").read_text("utf-8").splitlines())
    boards = ((row["id"], Board.from_json(row)) for row in rows)
    return [(name, board) for name, board in boards if max(board.width, board.height) <= _LONGEST_SIDE]


def _outcome(board: Board, seed: str, camera: Camera) -> list[str]:
    page = Page(board, random_edition(seed, _typefaces()), seed=seed)
    try:
        reading = finish(read(decode(camera(page.image(), seed)), count_solutions))
    except BoardError:
        return ["refused"]
    if level(reading.board) == level(board) and not reading.board.fill:
        if not reading.relabelled and not page.has_labels_of(reading.board):
            report.fail(f"{seed} was given other numbers than the page's.")
        return ["exact", *["unsure"] * bool(reading.doubts), *["relabelled"] * reading.relabelled]
    if not reading.notes:
        report.fail(f"{seed} was misread without a doubt.")
    return ["doubted" if reading.notes else "silent"]


def _accuracy(options: Options, camera: Camera) -> list[object]:
    boards = options.pick(_published(), _SAMPLE)
    outcomes = (_outcome(board, f"{name}/{options.seed}", camera) for name, board in boards)
    seen = Counter(each for outcome in outcomes for each in outcome)
    counts = (seen[outcome] for outcome in ("unsure", "relabelled", "refused", "doubted", "silent"))
    exact = report.share(seen["exact"], len(boards))
    return [camera.__name__, exact, *counts, report.met(seen["exact"] / len(boards) >= _EXACT)]


def run(options: Options) -> None:
    title = f"janko, {len(_typefaces())} typefaces"
    header = [title, "read exactly", "but with a doubt", "or new labels", "refused", "misread with a doubt"]
    report.table(
        [*header, "without", "target"], [_accuracy(options, each) for each in (photographed, slanted)]
    )
