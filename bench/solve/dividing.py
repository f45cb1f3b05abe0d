"""One long proof on one worker and on two, in wall-clock time. It needs an otherwise idle machine."""

import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser

from bench.support import corpus, report
from bench.support.command import flowlink
from bench.support.options import Options
from flowlink import Board, write
from tests.browser.helpers import open_probe
from tools import site
from tools.browser import chromium
from tools.serving import serving

_LIMIT = 120.0
_TARGET = 1.7
_PROCESSORS = "Object.defineProperty(navigator, 'hardwareConcurrency', {{ value: {} }})"
_SOLVE = (
    "([board, timeout]) => new Promise((done) => solve(board, { timeout, onProvisional: done }).then(done))"
)


def _by_command(limit: float, board: Board, workers: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "board.json")
        file.write_text(write(board))
        return flowlink("solve", file, "--json", f"--jobs={workers}", f"--timeout={limit}").wall


def _on_site(browser: Browser, url: str, limit: float, board: Board, workers: int) -> float:
    with browser.new_page(service_workers="block") as page:
        page.add_init_script(_PROCESSORS.format(workers))
        open_probe(page, url)
        verdict = page.evaluate(_SOLVE, [board.to_json(), limit])
    if verdict["status"] == "impossible" or verdict["unique"] is False:
        report.fail(f"the site on {workers} workers did not find {board.id} unique")
    return float(verdict["ms"]) / 1000


def run(options: Options) -> None:
    boards = [case.board for case in corpus.load("hard_proofs")]
    limit, rows = options.limit or _LIMIT, []
    with serving({"/site/": site.build()}) as server, chromium() as browser:
        hosts: dict[str, Callable[[Board, int], float]] = {
            "flowlink solve": partial(_by_command, limit),
            "the site": partial(_on_site, browser, server.url, limit),
        }
        for board in boards[: options.count(1, len(boards))]:
            for name, seconds in hosts.items():
                one, two = seconds(board, 1), seconds(board, 2)
                times = (report.duration(one), report.duration(two))
                rows.append([board.id, name, *times, f"{one / two:.2f}", report.met(one / two >= _TARGET)])
    print(f"A proof that is not over in {limit:g} s counts at that.\n")
    report.table(["board", "by", "one worker", "two", "speed-up", f"target {_TARGET}"], rows)
