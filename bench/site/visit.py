"""A first visit over a slow line, in Chromium. The times are by the wall clock: use a quiet machine."""

import gzip
import statistics
import threading
import time
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser

from bench.support.options import Options
from bench.support.report import duration, met, table
from flowlink import journey
from flowlink._cli.static_server import Handler
from tests.browser.helpers import screenshot
from tools import site
from tools.browser import chromium
from tools.serving import serving

_BYTES_A_SECOND = 10e6 / 8
_ROUND_TRIP = 0.02
_PACKET = 16_384
# Playwright's own waits look less and less often.
_APPEARS = """(selector) => new Promise((done, fail) => {
    setInterval(() => document.querySelector(selector) && done(), 10);
    setTimeout(fail, 120000, `No ${selector} appeared.`);
})"""


@cache
def _as_sent(path: Path) -> tuple[bytes, bool]:
    """As by GitHub Pages, which gzips text and WebAssembly."""
    is_gzipped = path.suffix in (".html", ".js", ".css", ".svg", ".txt", ".wasm", ".webmanifest")
    return gzip.compress(path.read_bytes(), 6) if is_gzipped else path.read_bytes(), is_gzipped


class _Line:
    """What all the connections share, the workers' and the service worker's too."""

    def __init__(self) -> None:
        self.sent, self._free_at, self._lock = 0, 0.0, threading.Lock()

    def carry(self, size: int) -> None:
        with self._lock:
            # A sleep that ran over does not leave the line idle.
            self._free_at = arrival = max(self._free_at, time.perf_counter() - 0.005) + size / _BYTES_A_SECOND
            self.sent += size
        time.sleep(max(0, arrival - time.perf_counter()))


def _handler(line: _Line) -> type[Handler]:
    class Slow(Handler):
        def do_GET(self) -> None:
            path = Path(self.translate_path(urlsplit(self.path).path))
            path = path / "index.html" if path.is_dir() else path
            if not path.is_file():
                return self.send_error(404)
            content, is_gzipped = _as_sent(path)
            time.sleep(_ROUND_TRIP)
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Length", str(len(content)))
            if is_gzipped:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            for start in range(0, len(content), _PACKET):
                line.carry(len(packet := content[start : start + _PACKET]))
                self.wfile.write(packet)
            return None

    return Slow


def _visit(browser: Browser, folder: Path, picture: bytes) -> tuple[int, int, float, int]:
    """Bytes to the door; bytes and seconds to a screenshot's reading; bytes until all is stored."""
    line = _Line()
    with serving({"/site/": folder}, _handler(line)) as server, browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.wait_for_timeout(1000)  # The window opens.
        began = time.perf_counter()
        page.goto(server.url, wait_until="commit")
        way = page.get_by_role("button", name="Stuck on a level")
        way.wait_for()
        door = line.sent
        way.click()
        page.locator("input[type=file]").set_input_files(
            {"name": "shot.png", "mimeType": "image/png", "buffer": picture}
        )
        page.evaluate(_APPEARS, "main .stage [data-cell]")
        reading = line.sent, time.perf_counter() - began
        page.evaluate(_APPEARS, "[data-offline]")
        return door, *reading, line.sent


def run(options: Options) -> None:
    folder, picture = site.build(), screenshot(journey(40).board)
    for path in filter(Path.is_file, folder.glob("assets/*")):
        _as_sent(path)
    with chromium() as browser:
        visits = [_visit(browser, folder, picture) for _ in range(options.count(3, 9))]
    door, needed, seconds, whole = map(statistics.median, zip(*visits, strict=True))
    rows = [
        ("The door", f"{door / 1e3:.1f} KB", "75.6 KB", met(door <= 75_600)),
        ("To a screenshot's reading", f"{needed / 1e6:.2f} MB", "5.5 MB", met(needed <= 5.5e6)),
        ("The wait for it", duration(seconds), "6 s", met(seconds <= 6)),
        ("Until all is stored", f"{whole / 1e6:.2f} MB", "-", "-"),
    ]
    table((f"At 10 Mbit/s, median of {len(visits)}", "Measured", "Target", ""), rows)
