"""Build the site from an installed package, which carries its sources but not Pyodide or the bundler."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from platformdirs import user_cache_path

from flowlink._cli.output import CommandError

_PACKAGE = Path(__file__).resolve().parent.parent
_SOURCES = _PACKAGE / "_site"

NEEDS = (
    "The first build needs Node.js 20 or later with npm, and a connection: it fetches Pyodide and\n"
    "esbuild with npm, and a few wheels with pip. Later ones come from a cache."
)


def _digest() -> str:
    whole = hashlib.sha256()
    for path in sorted(_PACKAGE.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            whole.update(path.relative_to(_PACKAGE).as_posix().encode() + path.read_bytes())
    return whole.hexdigest()[:12]


def _build(root: Path, *, with_pysat: bool) -> None:
    if not (shutil.which("node") and shutil.which("npm")):
        raise CommandError(
            "Building the site needs Node.js 20 or later with npm, and they are not on PATH. "
            "Install them from https://nodejs.org and run this again."
        )
    if _SOURCES.is_dir():
        skipped = shutil.ignore_patterns("__pycache__", "_site")
        for source, target in ((_SOURCES, root), (_PACKAGE, root / "py" / "flowlink")):
            shutil.copytree(source, target, ignore=skipped, dirs_exist_ok=True)
    variables = os.environ | {"PYTHONPATH": str(root)}
    flags = ["--quiet"] if with_pysat else ["--quiet", "--no-pysat"]
    if subprocess.call([sys.executable, "-m", "tools.site", *flags], cwd=root, env=variables):
        raise CommandError("The site could not be built; the reason is above.")


def built_site(*, with_pysat: bool = True) -> Path:
    """The folder of the site that belongs to this package, built now if need be."""
    if not _SOURCES.is_dir():
        checkout = _PACKAGE.parent.parent
        _build(checkout, with_pysat=with_pysat)
        return checkout / "dist" / "site"
    cache = user_cache_path("flowlink", appauthor=False)
    root = cache / (_digest() if with_pysat else f"{_digest()}-no-pysat")
    finished = root / "finished"
    if not finished.exists():
        print(f"Building the site in {root}", file=sys.stderr)
        _build(root, with_pysat=with_pysat)
        finished.touch()
    return root / "dist" / "site"
