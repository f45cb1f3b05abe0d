"""What the solver page costs on large boards: CPU time of Chromium's main thread, without rasterising."""

import statistics
from collections.abc import Callable, Sequence
from functools import partial

from playwright.sync_api import Page, ViewportSize

from bench.support.options import Options
from bench.support.report import duration, table
from tests.browser.helpers import hold_back_python, link
from tools import site
from tools.browser import chromium
from tools.serving import serving

SIZES = ((15, 18), (48, 35), (100, 100))
SCREEN: ViewportSize = {"width": 390, "height": 844}
_REPEATS = 9
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def _costs(page: Page, actions: Sequence[Callable[[], object]]) -> str:
    """The median cost of an action and the frames that follow it."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))

    costs = []
    for action in actions:
        before = spent()
        action()
        page.evaluate(_TWO_FRAMES)
        costs.append(spent() - before)
    session.detach()
    return duration(statistics.median(costs))


def _row(page: Page, url: str, width: int, height: int) -> list[str]:
    board = {"width": width, "height": height, "pairs": [[[r, 0], [r, width - 1]] for r in range(height)]}
    page.goto(url + "#solve")
    page.wait_for_selector("[data-cell]")
    opening = _costs(page, [partial(page.evaluate, "(to) => { location.hash = to }", link("edit", board))])
    page.get_by_role("grid").press("+")
    page.get_by_role("grid").press("+")
    x, y = 195, 280
    tapping = _costs(page, [partial(page.mouse.click, x, y)] * (_REPEATS + 1))
    page.mouse.down()
    panning = _costs(page, [partial(page.mouse.move, x + 12 * (n + 1), y) for n in range(_REPEATS)])
    page.mouse.up()
    zooming = _costs(page, [partial(page.mouse.wheel, 0, -20)] * _REPEATS)
    return [f"{width}x{height}", opening, tapping, panning, zooming]


def run(options: Options) -> None:
    rows = []
    with serving({"/": site.build(with_single_file=False)}) as server, chromium() as browser:
        for size in SIZES:
            with browser.new_page(service_workers="block", viewport=SCREEN) as page:
                hold_back_python(page)
                page.emulate_media(reduced_motion="reduce")
                rows.append(_row(page, server.url, *size))
    table(["Board", "Open", "Place or remove a dot", "Pan, a frame", "Zoom, a frame"], rows)
