"""Complete the HTML pages: their security policy, scripts, styles and list of assets."""

import base64
import hashlib
import json
import re
from collections.abc import Iterable, Mapping

from tools import words
from tools.files import ROOT, BuildError


def sha256(content: bytes) -> str:
    """A hash as policies and `integrity` spell it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def policy(*, scripts: str, styles: str, own: str) -> str:
    """Nothing is allowed but the page's own files. ``own`` is where those come from."""
    rules = {
        "default-src": "'none'",
        "script-src": f"{scripts} 'wasm-unsafe-eval'",
        "style-src": styles,
        "worker-src": own,
        "connect-src": own,
        "manifest-src": own,
        "img-src": "'self' data: blob:",
        "base-uri": "'none'",
        "form-action": "'none'",
    }
    content = "; ".join(f"{name} {sources}" for name, sources in rules.items())
    return f'<meta http-equiv="Content-Security-Policy" content="{content}">'


def data_block(name: str, value: object) -> str:
    text = json.dumps(value, separators=(",", ":"), sort_keys=True).replace("<", "\\u003c")
    return f'<script type="application/json" id="flowlink-{name}">{text}</script>'


def links(relation: str, addresses: Iterable[str | None]) -> list[str]:
    return [f'<link rel="{relation}" href="{address}">' for address in addresses if address]


def complete(template: str, first: str, head: Iterable[str], body: Iterable[str] = ()) -> bytes:
    """A page of site/, with ``first`` before anything that could load, and more in its head and body."""
    page = words.filled((ROOT / "site" / template).read_text("utf-8"))
    additions: Mapping[str, str] = {
        r"(?<=<meta charset=.utf-8.>)|(?<=<meta charset=.utf-8. />)": f"\n{first}",
        "(?=</head>)": "".join(f"{tag}\n" for tag in head),
        "(?=</body>)": "".join(f"{tag}\n" for tag in body),
    }
    # From the end, so that nothing is looked for in what has been added.
    for pattern, text in reversed(list(additions.items())):
        if not (place := re.search(pattern, page, re.IGNORECASE)):
            raise BuildError(f'site/{template} needs <meta charset="utf-8">, </head> and </body>.')
        page = page[: place.start()] + text + page[place.start() :]
    return page.encode()
