"""A static server for the length of a test, a benchmark or a screenshot."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from flowlink._cli.static_server import Handler, Server


@contextmanager
def serving(folders: Mapping[str, Path], handler: type[Handler] = Handler) -> Iterator[Server]:
    """A server on a free port, in a thread."""
    server = Server(folders, handler=handler)
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()
