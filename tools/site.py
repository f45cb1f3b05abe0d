"""Assemble dist/site/ and dist/flowlink.html."""

import argparse
import json
import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from tools import esbuild, icons, module, pages, preview, web_app, words
from tools.assets import Asset, gather
from tools.environment import ensure_node_modules
from tools.files import CACHE, DIST, ROOT, BuildError, Tree, digest_tree, locked, read_tree, say, write_tree
from tools.licences import licences
from tools.single_file import single_file

SITE = DIST / "site"
SINGLE_FILE = DIST / "flowlink.html"
SOURCES = ("site", "workers", "tools", "core", "py/flowlink", "package.json", "tsconfig.json", "LICENSE")


_MAIN = "site/app/main.ts"
# The door is fetched with the entry point, rather than once that has run and asked for it.
_DOOR = "site/pages/start/page.ts"
# So is this, at any other address. The other pages are made of much the same parts.
_SOLVER = "site/pages/solve/page.ts"


def _web_page(
    template: str, modules: Sequence[str], assets: Mapping[str, Asset], *tags: str, then: str | None = None
) -> tuple[bytes, Tree]:
    """A page, and its scripts and styles. The first of ``modules`` is its entry point."""
    bundle = esbuild.bundle(*modules, split=True, then=then)
    script, *imports = first = [f"assets/{name}" for name in bundle.needed_by(*modules)]
    following = (f"assets/{name}" for name in bundle.needed_by(then or modules[0]))
    for_links = json.dumps([path for path in following if path not in first])
    source = esbuild.script("site/runtime/early.ts", define={"FOR_LINKS": json.dumps(for_links)})
    early = words.filled(source.decode()).encode()
    policy = pages.policy(scripts=f"'self' '{pages.sha256(early)}'", styles="'self'", own="'self'")
    head = [
        pages.data_block("assets", {name: asset.describe(asset.path) for name, asset in assets.items()}),
        f"<script>{early.decode()}</script>",
        *pages.links("stylesheet", [f"assets/{bundle.styles_of(modules[0])}"]),
        f'<script type="module" src="{script}"></script>',
        *pages.links("modulepreload", imports),
        *tags,
    ]
    return pages.complete(template, policy, head), {f"assets/{k}": v for k, v in bundle.files.items()}


def assemble(*, with_single_file: bool, with_pysat: bool) -> Tree:
    assets = gather(with_pysat=with_pysat)
    tree, app_tags = web_app.manifest_and_icons()
    tags = (*app_tags, *preview.tags())
    tree["index.html"], site_code = _web_page("index.html", (_MAIN, _DOOR), assets, *tags, then=_SOLVER)
    tree["embed.html"], embed_code = _web_page("embed/frame.html", ("site/embed/frame.ts",), assets)
    tree["embed.js"] = words.filled(esbuild.script("site/embed/element.ts").decode()).encode()
    tree |= site_code | embed_code | {asset.path: asset.content for asset in assets.values()}
    notices = licences(with_pysat=with_pysat)
    tree["licences.txt"] = notices.encode()
    unstored = module.package(with_pysat=with_pysat) | {preview.FILE: preview.png()}
    tree["sw.js"] = web_app.service_worker(tree, unstored)
    # The rest is left out of the offline cache.
    tree |= unstored
    tree[".nojekyll"] = b""
    if with_single_file:
        tree["flowlink.html"] = single_file(assets, icons.svg(), notices)
    return tree


def build(*, with_single_file: bool = True, with_pysat: bool = True) -> Path:
    """Bring dist/ up to date, and return the site's folder. Several processes may ask at once."""

    def state() -> str:
        sources = digest_tree(read_tree(ROOT / name for name in SOURCES))
        written = sorted((str(path), path.stat().st_mtime_ns) for path in DIST.rglob("*"))
        return f"{sources} {with_pysat} {esbuild.is_pseudo()} {preview.address()} {written}"

    stamp = CACHE / "dist.stamp"
    with locked("dist"):
        if stamp.exists() and stamp.read_text() == state() and (SINGLE_FILE.exists() or not with_single_file):
            return SITE
        ensure_node_modules(for_checks=False)
        tree = assemble(with_single_file=with_single_file, with_pysat=with_pysat)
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
    parser.add_argument("--no-pysat", action="store_true")
    parser.add_argument("--quiet", action="store_true")
    parser.add_argument("--serve", action="store_true")
    parser.add_argument("--port", type=int)
    options = parser.parse_args()
    build(with_single_file=not options.no_single_file, with_pysat=not options.no_pysat)
    if not options.quiet:
        say("Built dist/site/" + ("" if options.no_single_file else " and dist/flowlink.html"))
    if options.serve:
        from flowlink._cli.local_site import serve_until_interrupted

        serve_until_interrupted(SITE, options.port)


if __name__ == "__main__":
    try:
        main()
    except BuildError as error:
        sys.exit(str(error))
