"""What makes the site an installable app that works offline: icons, the manifest and the service worker."""

import json
import re
from collections.abc import Mapping

from tools import esbuild, icons, pages
from tools.assets import Asset
from tools.files import Tree, digest_tree

_PYTHON = re.compile(r"assets/(python-worker|pyodide|python_stdlib|flowlink)-")


def manifest_and_icons() -> tuple[Tree, list[str]]:
    """The files, and the tags that point to them."""
    pictures = {
        "icon.svg": icons.svg(),
        "icon-192.png": icons.png(192),
        "icon-512.png": icons.png(512),
        "maskable.png": icons.png(512, maskable=True),
        "touch.png": icons.png(180, maskable=True),
    }
    path = {name: Asset(name, content).path for name, content in pictures.items()}
    # No "id": it is read relative to the origin, and would make two copies of the site one app.
    manifest = {
        "name": "Flowlink",
        "short_name": "Flowlink",
        "description": "Solve, play and make Flow Free and Numberlink puzzles.",
        "categories": ["games"],
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": icons.BACKGROUND,
        "theme_color": icons.BACKGROUND,
        "icons": [
            {"src": path["icon-192.png"], "sizes": "192x192", "type": "image/png"},
            {"src": path["icon-512.png"], "sizes": "512x512", "type": "image/png"},
            {"src": path["maskable.png"], "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
        ],
        "shortcuts": [{"name": "Daily puzzle", "url": "./#daily"}, {"name": "Journey", "url": "./#journey"}],
        # The service worker adds "files". With no worker to catch it, a share is posted to the host.
        "share_target": {
            "action": "share",
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": {"text": "text", "url": "url"},
        },
    }
    files = {path[name]: content for name, content in pictures.items()}
    files["manifest.webmanifest"] = json.dumps(manifest, indent=2).encode()
    tags = [
        *pages.links("manifest", ["manifest.webmanifest"]),
        *pages.links("icon", [path["icon.svg"]]),
        *pages.links("apple-touch-icon", [path["touch.png"]]),
    ]
    return files, tags


def service_worker(site: Mapping[str, bytes], unstored: Mapping[str, bytes]) -> bytes:
    """A worker that stores exactly ``site``. By the others' hashes, `flowlink site` knows its own files."""
    build = {
        "version": digest_tree(site),
        "files": {path: pages.sha256(site[path]) for path in sorted(site)},
        "first": sorted(filter(_PYTHON.match, site)),
        "unstored": sorted(map(pages.sha256, unstored.values())),
    }
    return f"const BUILD={json.dumps(build)};\n".encode() + esbuild.script(
        "workers/service/service-worker.ts"
    )
