"""What a visitor waits for, in Chromium on loopback. These are wall-clock times: use a quiet machine."""

import gzip
import statistics
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

from bench.support import corpus
from bench.support.options import Options
from bench.support.report import duration, fail, met, table
from flowlink._cli.static_server import Server
from flowlink._solve.engines import ENGINES
from tests.browser.helpers import ROWS, endless_board, hold_back_python, link, open_probe
from tools import site
from tools.browser import chromium
from tools.files import PYODIDE
from tools.serving import serving
from tools.single_file import MAX_BYTES

Row = tuple[str, str, str, str]

# The time of the first frame after the verdict is in the page, counted from the start of the navigation.
_WATCH_VERDICT = """globalThis.shown = new Promise((done) => new MutationObserver(() => {
    if (!document.querySelector('#verdict[data-status="solved"]')) return;
    requestAnimationFrame(() => done(performance.now()));
}).observe(document, { subtree: true, childList: true, attributes: true }))"""

_OUR_BOOT = """async (board) => {
    const began = performance.now();
    await call("solver.confirm", { board, solutions: [], complete: false });
    return performance.now() - began;
}"""

_BARE_BOOT = """async (origin) => {
    const source = `import { loadPyodide } from "${origin}/pyodide/pyodide.mjs";
        await loadPyodide({ indexURL: "${origin}/pyodide/" }); postMessage(0)`;
    const began = performance.now();
    const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(script, { type: "module" });
    await new Promise((done) => (worker.onmessage = done));
    return performance.now() - began;
}"""

# A cancel has taken effect when the same worker, or the next, has answered a trivial board.
_CANCEL = """async ([engine, endless, trivial, after]) => {
    const answer = () => new Promise((done) => solve(trivial, { engine, onProvisional: done }).then(done));
    await answer();
    const stopper = new AbortController();
    const outcome = solve(endless, { engine, signal: stopper.signal }).then(() => false, () => true);
    await new Promise((done) => setTimeout(done, after));
    const began = performance.now();
    stopper.abort();
    const cancelled = await outcome;
    await answer();
    return cancelled ? performance.now() - began : null;
}"""

_SOLVE_MANY = """async ([boards, count]) => {
    let solved = 0;
    for (let n = 0; n < count; n++) {
        // Every tenth goes through the core inside Python.
        const options = n % 10 ? {} : { engine: "grow", steps: 1e5 };
        solved += (await solve(boards[n % boards.length], options)).status !== "impossible";
    }
    return solved;
}"""


def _milliseconds(times: list[float]) -> str:
    return f"median {duration(statistics.median(times) / 1000)}, worst {duration(max(times) / 1000)}"


def _fresh(browser: Browser) -> Page:
    """A first visit, with nothing cached, in a browser that has finished opening its window."""
    page = browser.new_page(service_workers="block", viewport={"width": 390, "height": 844})
    page.wait_for_timeout(1000)
    return page


def _link_to_solution(browser: Browser, server: Server, boards: list[Any]) -> Row:
    times = []
    for board in boards:
        with _fresh(browser) as page:
            page.add_init_script(_WATCH_VERDICT)
            page.goto(server.url + link("solve", board), wait_until="commit")
            times.append(page.evaluate("shown"))
    return (
        "Link to solution shown, first visit",
        _milliseconds(times),
        "300 ms",
        met(statistics.median(times) <= 300),
    )


def _bytes_needed(browser: Browser, server: Server, folder: Path, board: Any) -> Row:
    """Python is held back, so whatever else the page asks for until its answer is counted."""
    paths: set[str] = set()
    with _fresh(browser) as page:
        hold_back_python(page)
        page.context.on("request", lambda request: paths.add(urlsplit(request.url).path))
        page.add_init_script(_WATCH_VERDICT)
        page.goto(server.url + link("solve", board), wait_until="commit")
        page.evaluate("shown")
    names = {path.removeprefix("/site/") or "index.html" for path in paths}
    size = sum(len(gzip.compress((folder / name).read_bytes(), 6)) for name in names)
    return (
        "Needed for that, gzipped",
        f"{size / 1000:.0f} KB in {len(names)} files",
        "200 KB",
        met(size <= 200_000),
    )


def _python_ready(browser: Browser, server: Server, runs: int) -> Row:
    ours, bare = [], []
    for _ in range(runs):
        with _fresh(browser) as page:
            open_probe(page, server.url)
            ours.append(page.evaluate(_OUR_BOOT, ROWS))
        with _fresh(browser) as page:
            page.goto(f"{server.origin}/pyodide/package.json")
            bare.append(page.evaluate(_BARE_BOOT, server.origin))
    first, second = statistics.median(ours), statistics.median(bare)
    figure = f"{duration(first / 1000)} against {duration(second / 1000)}: {first / second:.2f}x"
    return "Python's first answer against a bare Pyodide boot", figure, "1.2x", met(first <= 1.2 * second)


def _cancel(page: Page, engine: str, runs: int) -> Row:
    board = endless_board()
    times = [page.evaluate(_CANCEL, [engine, board, ROWS, 300 + 370 * run]) for run in range(runs)]
    if None in times:
        return f"Cancel, `{engine}`", "the search ended first", "100 ms", met(False)
    return f"Cancel and answer anew, `{engine}`", _milliseconds(times), "100 ms", met(max(times) <= 100)


def _renderer_megabytes(browser: Browser, page: Page) -> float:
    """Resident memory of the page's process, workers and their WebAssembly included. Linux only."""
    page.request_gc()
    for worker in page.workers:
        worker.evaluate("gc()")
    page.wait_for_timeout(500)
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    busiest = max((p for p in processes if p["type"] == "renderer"), key=lambda p: p["cpuTime"])
    status = Path(f"/proc/{busiest['id']}/status").read_text()
    return int(status.split("RssAnon:")[1].split()[0]) / 1000


def _memory(browser: Browser, page: Page, boards: list[Any]) -> Row:
    name = "Memory after 500 solves, then 1,000 more"
    if not Path("/proc/self/status").exists():
        return name, "measured on Linux only", "flat", "-"
    readings = []
    for count in (500, 500, 500):
        if page.evaluate(_SOLVE_MANY, [boards, count]) != count:
            fail("a solvable board was called impossible in the browser")
        readings.append(_renderer_megabytes(browser, page))
    figure = " → ".join(f"{reading:.0f} MB" for reading in readings)
    return name, figure, "flat (under 5% more)", met(readings[-1] <= 1.05 * readings[0])


def run(options: Options) -> None:
    cases = options.shuffled(corpus.load(corpus.plain_set()))
    boards = [case.board.to_json() for case in cases[:1500]]
    folder = site.build()
    with (
        serving({"/site/": folder, "/pyodide/": PYODIDE}) as server,
        chromium("--js-flags=--expose-gc") as browser,
    ):
        print(f"Chromium {browser.version}, boards from {corpus.plain_set()}\n")
        rows = [
            _link_to_solution(browser, server, boards[: options.count(9, 50)]),
            _bytes_needed(browser, server, folder, boards[0]),
            _python_ready(browser, server, 3),
        ]
        with _fresh(browser) as page:
            open_probe(page, server.url)
            rows.append(_memory(browser, page, boards))
            rows += [_cancel(page, engine, 3) for engine in options.engines or ENGINES]
    size = site.SINGLE_FILE.stat().st_size
    rows.append(("The single file", f"{size / 1e6:.1f} MB", "14 MB", met(size <= MAX_BYTES)))
    table(("What", "Measured", "Target", ""), rows)
