"""The site on this computer, in a folder of its own.

At the root, its service worker would go on answering for whatever is served on this port next.
"""

import sys
import threading
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

from flowlink._cli.static_server import Handler, Server

# A browser keeps saved work apart for each port, so no other is ever taken unasked.
USUAL_PORT = 8000
# site/runtime/storage.ts knows this name, and gives it the work that was saved at the root.
FOLDER = "/flowlink-local/"

_TAKEN = """\
If Flowlink is already running, it is at {url}
Otherwise stop the program that has the port, or choose another with --port N.
A browser keeps boards and progress apart for each port, so a new port starts with none."""

# A browser that has had the site at the root looks here for its next version. This one takes over as any
# update does, answers nothing, and removes itself with the stored copy.
_ROOT_WORKER = "/sw.js"
_LAST_VERSION = b"""\
addEventListener("message", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(retire()));
async function retire() {
  const ours = (await caches.keys()).filter((name) => name.startsWith("flowlink / "));
  await Promise.all([registration.unregister(), ...ours.map((name) => caches.delete(name))]);
}
"""


class LocalHandler(Handler):
    """Every address outside the folder leads into it."""

    def _leads_in(self) -> bool:
        if self.path.startswith(FOLDER):
            return False
        self.send_response(HTTPStatus.FOUND)
        self.send_header("Location", FOLDER + self.path.removeprefix(FOLDER[:-1]).lstrip("/"))
        self.end_headers()
        return True

    def do_HEAD(self) -> None:
        if not self._leads_in():
            super().do_HEAD()

    def do_GET(self) -> None:
        if self.path == _ROOT_WORKER:
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", self.guess_type(_ROOT_WORKER))
            self.end_headers()
            self.wfile.write(_LAST_VERSION)
        elif not self._leads_in():
            super().do_GET()


def serve_until_interrupted(folder: Path, port: int | None, *, open_browser: bool = False) -> None:
    port = USUAL_PORT if port is None else port
    try:
        server = Server({FOLDER: folder}, port, LocalHandler)
    except (OSError, OverflowError) as error:
        print(f"Port {port} cannot be used: {error}", file=sys.stderr)
        if isinstance(error, OSError):
            print(_TAKEN.format(url=f"http://127.0.0.1:{port}{FOLDER}"), file=sys.stderr)
        raise SystemExit(2) from error
    print(f"Flowlink is at {server.url} (Ctrl+C stops it)", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
