"""The whole site as one HTML file that opens from disk."""

import base64
import gzip
from collections.abc import Mapping
from zipfile import ZIP_STORED

from tools import esbuild, pages
from tools.assets import Asset
from tools.files import BuildError, cached, digest, unzipped, zipped

MAX_BYTES = 14_000_000


def data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def _described(name: str, asset: Asset) -> dict[str, object]:
    if asset.filename.endswith(".zip"):  # Its files take a tenth less room when compressed together.
        asset = Asset(asset.filename, zipped(unzipped(asset.content), ZIP_STORED))
    return asset.describe(_packed(name, asset))


def _packed(name: str, asset: Asset) -> str:
    # A page from disk can start a module worker from a data: URL, and from no other kind.
    if asset.filename.endswith(".js"):
        return data_url("text/javascript", asset.content)
    packed = cached(f"gzip-{name}", digest(asset.content), lambda: gzip.compress(asset.content, mtime=0))
    return data_url("application/gzip", packed.read_bytes())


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
        pages.data_block("assets", {name: _described(name, asset) for name, asset in assets.items()}),
        pages.data_block("licences", licences),
        f'<script type="module">{script.decode()}</script>',
    ]
    page = pages.complete("index.html", policy, head, body)
    if len(page) > MAX_BYTES:
        raise BuildError(f"The single file is {len(page):,} bytes, over its limit of {MAX_BYTES:,}.")
    return page
