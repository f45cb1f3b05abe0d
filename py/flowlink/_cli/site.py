"""``flowlink site``: write the web site."""

import argparse
import base64
import hashlib
from pathlib import Path

from flowlink._cli.files import write_files
from flowlink._cli.output import OK, CommandError, safe
from flowlink._cli.site_builder import NEEDS, built_site

# The site works without its own of these.
_THEIRS_WILL_DO = (".nojekyll", "package.json")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="a new folder, or one that holds an earlier copy"
    )
    about = "add python-sat, part of which is licensed for evaluation and research only (default: no)"
    parser.add_argument("--pysat", action=argparse.BooleanOptionalAction, default=False, help=about)
    parser.epilog = (
        f"Any static host can serve DIR, under any path. DIR/flowlink.html opens from disk.\n\n{NEEDS}"
    )


def _is_ours(name: str, content: bytes, worker: bytes) -> bool:
    """Whether an earlier copy wrote a file as it is. Its service worker lists the hashes of all but two."""
    if name == "sw.js":
        return content.startswith(b'const BUILD={"version": ')
    if name == "flowlink.html":
        return b'id="flowlink-assets"' in content
    return b"sha256-" + base64.b64encode(hashlib.sha256(content).digest()) in worker


def _copy(site: Path, folder: Path) -> None:
    worker = (folder / "sw.js").read_bytes() if (folder / "sw.js").is_file() else b""
    files, theirs = {}, []
    for source in sorted(filter(Path.is_file, site.rglob("*"))):
        name, content = source.relative_to(site).as_posix(), source.read_bytes()
        target = folder / name
        if not target.exists() or (target.is_file() and _is_ours(name, target.read_bytes(), worker)):
            files[target] = content
        elif name not in _THEIRS_WILL_DO and (target.is_dir() or target.read_bytes() != content):
            theirs.append(name)
    if theirs:
        raise CommandError(
            f"Nothing was written. In {folder}, these are not as Flowlink wrote them, and would be "
            f"overwritten: {', '.join(theirs)}. Move them, or choose another folder."
        )
    for parent in {target.parent for target in files}:
        parent.mkdir(parents=True, exist_ok=True)
    write_files(files)


def run(args: argparse.Namespace) -> int:
    if args.folder.exists() and not args.folder.is_dir():
        raise CommandError(f"{args.folder} is a file, not a folder.")
    _copy(built_site(with_pysat=args.pysat), args.folder)
    if not args.pysat:  # An earlier copy's wheel would still be published.
        for wheel in args.folder.glob("assets/python_sat-*.whl"):
            wheel.unlink()
    print(safe(f"Wrote the site to {args.folder}"))
    return OK
