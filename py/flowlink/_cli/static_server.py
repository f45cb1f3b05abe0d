"""Serve folders on loopback as a plain static host would: with no special headers."""

import sys
from collections.abc import Mapping
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

# Not left to the system's own table, which on some computers calls a script plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class Handler(SimpleHTTPRequestHandler):
    server: "Server"
    extensions_map = _TYPES

    def translate_path(self, path: str) -> str:
        for prefix in sorted(self.server.folders, key=len, reverse=True):
            if path.startswith(prefix):
                self.directory = str(self.server.folders[prefix])
                return super().translate_path(path[len(prefix) - 1 :])
        return ""

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=600" if "/assets/" in self.path else "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    """``folders`` maps a path that starts and ends with a slash to the folder served there."""

    request_queue_size = 128

    def __init__(self, folders: Mapping[str, Path], port: int = 0, handler: type[Handler] = Handler) -> None:
        # Elsewhere this lets a server restart at once. On Windows it would share a port that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        super().__init__(("127.0.0.1", port), handler)
        self.folders = dict(folders)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + next(iter(folders))

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
