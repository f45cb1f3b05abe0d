"""The main thread's time a frame while a finger solves a 15x18 board, with and without a throttled CPU.

A frame is timed from its pointer event until the page has been laid out and painted. These are wall-clock
times: use a quiet machine.
"""

import statistics
import time

from playwright.sync_api import Browser

from bench.support.options import Options
from bench.support.report import duration, fail, met, percentile, table
from flowlink import Board, generate, solve
from tests.browser.helpers import hold_back_python
from tests.browser.player import Player
from tools import site
from tools.browser import chromium
from tools.serving import serving

THROTTLE = 4
TARGET = 0.016
_EVENTS = {"pointermove": "dragging, a square a frame", "pointerdown": "press", "pointerup": "lift and save"}

# A message posted from the last animation callback of a frame arrives once that frame is painted.
_WATCH = """() => {
    globalThis.frameTimes = [];
    let began;
    for (const type of ["pointerdown", "pointermove", "pointerup"]) {
        addEventListener(type, () => (began = performance.now()), { capture: true });
        addEventListener(type, () => {
            const [start, handled] = [began, performance.now()];
            requestAnimationFrame(() => {
                const channel = new MessageChannel();
                channel.port1.onmessage = () => {
                    // A press or a lift does not wait for a frame, and the idle time until one is not work.
                    const idle = type === "pointermove" ? 0 : frameBegan - handled;
                    frameTimes.push([type, (performance.now() - start - idle) / 1000]);
                };
                channel.port2.postMessage(0);
            });
        });
    }
    let frameBegan = 0;
    const note = () => { frameBegan = performance.now(); requestAnimationFrame(note); };
    note();
}"""
# Between events nothing is asked of the page: Playwright's own scripts would run inside the timed frames.
_PAUSE = 0.05


def _frame_times(browser: Browser, url: str, board: Board, throttle: int) -> list[tuple[str, float]]:
    """Each pointer event of a won game, with the seconds that its frame took."""
    with browser.new_context(
        viewport={"width": 390, "height": 844}, device_scale_factor=3, has_touch=True, service_workers="block"
    ) as phone:
        page = phone.new_page()
        hold_back_python(page)
        player = Player(page, "touch").open(url, board)
        player.input.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
        page.evaluate(_WATCH)
        for path in solve(board, first=True).paths or ():
            player.press(path[0])
            for cell in path[1:]:
                time.sleep(_PAUSE)
                player.move(cell)
            time.sleep(_PAUSE)
            player.lift()
            time.sleep(4 * _PAUSE)
        if page.get_attribute("#verdict", "data-status") != "won":
            fail("The finger drew the solution, and the game was not won.")
        return list(page.evaluate("frameTimes"))


def run(options: Options) -> None:
    board = generate(15, 18, seed=options.seed).board
    with serving({"/": site.build(with_single_file=False)}) as server, chromium() as browser:
        times = {throttle: _frame_times(browser, server.url, board, throttle) for throttle in (1, THROTTLE)}
    rows = []
    for throttle, frames in times.items():
        for event, name in _EVENTS.items():
            seconds = [took for kind, took in frames if kind == event]
            figures = (
                statistics.median(seconds),
                percentile(seconds, 95),
                percentile(seconds, 99),
                max(seconds),
            )
            judged = (event, throttle) == ("pointermove", THROTTLE)
            target = f"p99 under 16 ms: {met(figures[2] < TARGET)}" if judged else ""
            rows.append([name, f"{throttle}x", len(seconds), *map(duration, figures), target])
    table(("15x18", "throttle", "frames", "median", "p95", "p99", "worst", "target"), rows)
