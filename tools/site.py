"""Assemble dist/site/ and dist/flowlink.html."""

import argparse
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from tools import esbuild, pages
from tools.assets import Asset, gather
from tools.files import CACHE, DIST, ROOT, BuildError, Tree, digest_tree, locked, read_tree, say, write_tree
from tools.single_file import single_file

SITE = DIST / "site"
SINGLE_FILE = DIST / "flowlink.html"
_SOURCES = ("site", "workers", "tools", "core", "py/flowlink", "package.json", "pyproject.toml", "LICENSE")


def _page(template: str, entry: str, bundle: esbuild.Bundle, assets: Mapping[str, Asset]) -> bytes:
    script, *imports = (f"assets/{name}" for name in bundle.needed_by(entry))
    sheet = bundle.styles_of(entry)
    head = [
        *pages.links("stylesheet", [sheet and f"assets/{sheet}"]),
        *pages.links("modulepreload", imports),
        pages.data_block("assets", {k: v.describe(f"assets/{v.hashed_name}") for k, v in assets.items()}),
        f'<script type="module" src="{script}"></script>',
    ]
    return pages.complete(template, pages.policy(scripts="'self'", styles="'self'", own="'self'"), head)


def assemble(*, with_single_file: bool) -> Tree:
    assets = gather()
    bundle = esbuild.bundle("site/main.ts", split=True)
    hashed = bundle.files | {asset.hashed_name: asset.content for asset in assets.values()}
    tree = {f"assets/{name}": content for name, content in hashed.items()}
    tree["index.html"] = _page("index.html", "site/main.ts", bundle, assets)
    tree[".nojekyll"] = b""
    if with_single_file:
        tree["flowlink.html"] = single_file(assets, b"", "")
    return tree


def build(*, with_single_file: bool = True) -> Path:
    """Bring dist/ up to date, and return the site's folder. Several processes may ask at once."""

    def state() -> str:
        sources = digest_tree(read_tree(ROOT / name for name in _SOURCES))
        written = sorted((str(path), path.stat().st_mtime_ns) for path in DIST.rglob("*"))
        return f"{sources} {written}"

    stamp = CACHE / "dist.stamp"
    with locked("dist"):
        if stamp.exists() and stamp.read_text() == state() and (SINGLE_FILE.exists() or not with_single_file):
            return SITE
        tree = assemble(with_single_file=with_single_file)
        shutil.rmtree(SITE, ignore_errors=True)
        SINGLE_FILE.unlink(missing_ok=True)
        write_tree(tree, SITE)
        if with_single_file:
            SINGLE_FILE.write_bytes(tree["flowlink.html"])
        stamp.write_text(state())
    return SITE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-single-file", action="store_true")
    parser.add_argument("--serve", action="store_true")
    parser.add_argument("--port", type=int)
    options = parser.parse_args()
    build(with_single_file=not options.no_single_file)
    say("Built dist/site/" + ("" if options.no_single_file else " and dist/flowlink.html"))
    if options.serve:
        from flowlink._cli.static_server import serve_until_interrupted

        serve_until_interrupted(SITE, options.port)


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(str(error))
