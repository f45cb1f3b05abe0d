"""Long proofs on one worker and on two, in wall-clock time. It needs an otherwise idle machine."""

import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import geometric_mean

from playwright.sync_api import Browser

from bench.support import corpus, report
from bench.support.command import flowlink
from bench.support.options import Options
from flowlink import Board, solve, write
from tests.browser.helpers import open_probe
from tools import site
from tools.browser import chromium
from tools.serving import serving

_LIMIT = 30.0
_PROOFS, _RUNS = 10, 3
_LONG = 0.8  # seconds on one worker
_CUTS = 8
_MEAN_TARGET, _SLOWEST_TARGET = 1.6, 1.2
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


def _cut(board: Board, rank: int) -> Board:
    """With one of its longest paths cut in two pairs. It stays unique, and its proof is another."""
    paths = sorted(solve(board, first=True).paths or (), key=len, reverse=True)
    path = paths.pop(rank)
    paths += [path[: len(path) // 2], path[len(path) // 2 :]]
    return replace(
        board, pairs=tuple((path[0], path[-1]) for path in paths), id=f"{board.id}, cut {rank + 1}"
    )


def _candidates() -> Iterator[Board]:
    boards = [case.board for case in corpus.load("hard_proofs")]
    yield from boards
    yield from (_cut(board, rank) for rank in range(_CUTS) for board in boards)


def _compare(name: str, seconds: Callable[[Board, int], float], count: int) -> None:
    """One worker always takes the same way, so it runs once."""
    alone = ((board, seconds(board, 1)) for board in _candidates())
    rows, gains = [], []
    for board, one in islice(((board, one) for board, one in alone if one >= _LONG), count):
        twos = [seconds(board, 2) for _ in range(_RUNS)]
        gains += [one / two for two in twos]
        rows.append([board.id, *map(report.duration, (one, *twos)), f"{geometric_mean(gains[-_RUNS:]):.2f}"])
    report.table([name, "one worker", *(["two"] * _RUNS), "times as fast"], rows)
    mean, worst = geometric_mean(gains), 1 / min(gains)
    is_fast = mean >= _MEAN_TARGET
    print(f"- geometric mean: {mean:.2f} times as fast, target {_MEAN_TARGET}: {report.met(is_fast)}")
    is_safe = worst <= _SLOWEST_TARGET
    print(f"- worst run: {worst:.2f} of one worker's time, target {_SLOWEST_TARGET}: {report.met(is_safe)}\n")


def run(options: Options) -> None:
    limit, count = options.limit or _LIMIT, options.sample or _PROOFS
    print(f"A proof that is not over in {limit:g} s counts at that. --full adds the command.\n")
    with serving({"/site/": site.build()}) as server, chromium() as browser:
        _compare("on the site", partial(_on_site, browser, server.url, limit), count)
    if options.full:
        _compare("by flowlink solve", partial(_by_command, limit), count)
