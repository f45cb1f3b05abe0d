"""``flowlink site``: write the web site."""

import argparse
import shutil
from pathlib import Path

from flowlink._cli.output import OK, CommandError, safe
from flowlink._cli.site_builder import NEEDS, built_site


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="a new folder, or one that holds an earlier copy"
    )
    about = "leave out python-sat's wheel, part of which is licensed for evaluation and research only"
    parser.add_argument("--no-pysat", action="store_true", help=about)
    parser.epilog = (
        f"Any static host can serve DIR, under any path. DIR/flowlink.html opens from disk.\n\n{NEEDS}"
    )


def _check(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is a file, not a folder.")
    index = folder / "index.html"
    if index.exists() and b'id="flowlink-assets"' not in index.read_bytes():
        raise CommandError(f"{index} is not Flowlink's, and would be overwritten. Choose another folder.")


def run(args: argparse.Namespace) -> int:
    _check(args.folder)
    shutil.copytree(built_site(with_pysat=not args.no_pysat), args.folder, dirs_exist_ok=True)
    if args.no_pysat:  # An earlier copy's wheel would still be published.
        for wheel in args.folder.glob("assets/python_sat-*.whl"):
            wheel.unlink()
    print(safe(f"Wrote the site to {args.folder}"))
    return OK
