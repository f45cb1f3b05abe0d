"""Reading Numberlink in print: published boards that we typeset and photograph."""

import json
from collections import Counter
from pathlib import Path

from bench.support import report
from bench.support.corpus import SHARED
from bench.support.options import Options
from flowlink import Board, BoardError
from flowlink._picture.choose import count_solutions
from flowlink._picture.decode import decode
from flowlink._picture.read import read
from flowlink._solve.task import finish
from tests.support.pictures.press import Page, photographed, random_edition
from tests.support.pictures.wear import level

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


def _photograph(board: Board, seed: str) -> bytes:
    data: bytes = photographed(Page(board, random_edition(seed, _typefaces()), seed=seed).image(), seed)
    return data


def _outcome(board: Board, seed: str) -> list[str]:
    try:
        reading = finish(read(decode(_photograph(board, seed)), count_solutions))
    except BoardError:
        return ["refused"]
    if level(reading.board) == level(board) and not reading.board.fill:
        return ["exact", *(["unsure"] if reading.doubts else [])]
    if not reading.notes:
        report.fail(f"{seed} was misread without a doubt.")
    return ["doubted" if reading.notes else "silent"]


def run(options: Options) -> None:
    boards = options.pick(_published(), _SAMPLE)
    seen = Counter(each for name, board in boards for each in _outcome(board, f"{name}/{options.seed}"))
    counts = (seen[outcome] for outcome in ("unsure", "refused", "doubted", "silent"))
    header = ["printed", "read exactly", "but with a doubt", "refused", "misread with a doubt", "without"]
    exact = report.share(seen["exact"], len(boards))
    met = report.met(seen["exact"] / len(boards) >= _EXACT)
    report.table([*header, "target"], [[f"janko, {len(_typefaces())} typefaces", exact, *counts, met]])
