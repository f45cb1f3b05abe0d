"""The main thread's time a frame while a finger solves a 15x18 board, with the CPU throttled four times.

A frame is timed from its pointer event until the page has been laid out and painted. These are wall-clock
times: use a quiet machine.
"""

import statistics

from bench.options import Options
from bench.report import duration, fail, met, percentile, table
from flowlink import generate, solve
from flowlink._cli.static_server import serving
from tests.browser.helpers import hold_back_python
from tests.browser.player import Player
from tools import site
from tools.browser import chromium

THROTTLE = 4
TARGET = 0.016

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
_NEXT_FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def run(options: Options) -> None:
    board = generate(15, 18, seed=options.seed).board
    paths = solve(board, first=True).paths or ()
    with serving({"/": site.build(with_single_file=False)}) as server, chromium() as browser:
        phone = browser.new_context(
            viewport={"width": 390, "height": 844},
            device_scale_factor=3,
            has_touch=True,
            service_workers="block",
        )
        page = phone.new_page()
        hold_back_python(page)
        player = Player(page, "touch").open(server.url, board)
        player.input.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
        page.evaluate(_WATCH)
        for path in paths:
            player.press(path[0])
            for cell in path[1:]:
                page.evaluate(_NEXT_FRAME)
                player.move(cell)
            page.evaluate(_NEXT_FRAME)
            player.lift()
        page.evaluate(_NEXT_FRAME)
        if page.get_attribute("#verdict", "data-status") != "won":
            fail("The finger drew the solution, and the game was not won.")
        times = page.evaluate("frameTimes")

    rows = []
    for event, name in (
        ("pointermove", "dragging, a square a frame"),
        ("pointerdown", "press"),
        ("pointerup", "lift and save"),
    ):
        seconds = [time for kind, time in times if kind == event]
        figures = (statistics.median(seconds), percentile(seconds, 95), percentile(seconds, 99), max(seconds))
        target = f"p99 under 16 ms: {met(figures[2] < TARGET)}" if event == "pointermove" else ""
        rows.append([name, len(seconds), *map(duration, figures), target])
    table(("15x18, CPU throttled 4x", "frames", "median", "p95", "p99", "worst", "target"), rows)
