"""The whole site as one HTML file that opens from disk."""

import base64
from collections.abc import Mapping

from tools import esbuild, pages
from tools.assets import Asset, gzipped
from tools.files import BuildError

MAX_BYTES = 14_000_000


def data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def _described(asset: Asset) -> dict[str, object]:
    # A page from disk can start a module worker from a data: URL, and from no other kind.
    if asset.filename.endswith(".js"):
        return asset.describe(data_url("text/javascript", asset.content))
    packed = asset if asset.is_gzipped else gzipped(asset.filename, asset.content)
    return packed.describe(data_url("application/gzip", packed.content))


def single_file(assets: Mapping[str, Asset], icon: bytes, licences: str) -> bytes:
    bundle = esbuild.bundle("site/app/main.ts", split=False)
    # esbuild escapes "</script"; this is the other sequence that changes how HTML reads a script.
    script = bundle.files[bundle.output_of("site/app/main.ts")].replace(b"<!--", b"\\x3C!--")
    styles = bundle.files.get(bundle.styles_of("site/app/main.ts") or "", b"")
    policy = pages.policy(
        scripts=f"'{pages.sha256(script)}'", styles=f"'{pages.sha256(styles)}'", own="data:"
    )
    head = [*pages.links("icon", [data_url("image/svg+xml", icon)]), f"<style>{styles.decode()}</style>"]
    body = [
        pages.data_block("assets", {name: _described(asset) for name, asset in assets.items()}),
        pages.data_block("licences", licences),
        f'<script type="module">{script.decode()}</script>',
    ]
    page = pages.complete("index.html", policy, head, body)
    if len(page) > MAX_BYTES:
        raise BuildError(f"The single file is {len(page):,} bytes, over its limit of {MAX_BYTES:,}.")
    return page
