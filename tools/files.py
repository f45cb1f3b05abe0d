"""Where things are, and how slow steps are cached."""

import hashlib
import io
import subprocess
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"
DIST = ROOT / "dist"
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
PACKAGE = ROOT / "py" / "flowlink"

# Contents by relative path, with forward slashes.
Tree: TypeAlias = dict[str, bytes]


class BuildError(Exception):
    """A step failed. The message says which, and what to do."""


def run(command: Sequence[str | Path], purpose: str, stdin: bytes | None = None) -> bytes:
    """Run a program in the root, quietly unless it fails, and return its output."""
    try:
        done = subprocess.run(command, cwd=ROOT, input=stdin, capture_output=True, check=False)
    except OSError as error:
        raise BuildError(f"Could not {purpose}: {error}") from error
    if done.returncode:
        raise BuildError(f"Could not {purpose}:\n{(done.stderr or done.stdout).decode(errors='replace')}")
    return done.stdout


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def digest(*parts: bytes) -> str:
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part).digest())
    return whole.hexdigest()[:12]


def digest_tree(tree: Mapping[str, bytes]) -> str:
    return digest(*(part for name in sorted(tree) for part in (name.encode(), tree[name])))


def read_tree(paths: Iterable[Path], base: Path = ROOT) -> Tree:
    """The files at or under these paths, without Python's caches or hidden files."""
    files = (file for path in paths for file in (path, *path.rglob("*")) if file.is_file())
    kept = (file for file in files if "__pycache__" not in file.parts and not file.name.startswith("."))
    return {file.relative_to(base).as_posix(): file.read_bytes() for file in kept}


def write_tree(tree: Mapping[str, bytes], folder: Path) -> None:
    for name, content in tree.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def zipped(tree: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """A zip file that depends on nothing but the tree."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(tree):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, tree[name], method, compresslevel=9)
    return buffer.getvalue()


def unzipped(content: bytes) -> Tree:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Take turns with other processes, such as the workers of a test run."""
    CACHE.mkdir(exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as file:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def cached(name: str, key: str, make: Callable[[], bytes]) -> Path:
    """The file that ``make`` gives, made again only when ``key``, a digest of its inputs, changes."""
    path = CACHE / name / key
    with locked(name):
        if not path.exists():
            content = make()
            # The last one stays, so that builds with and without python-sat do not undo each other's.
            for old in sorted(path.parent.glob("*"), key=lambda file: file.stat().st_mtime)[:-1]:
                old.unlink()
            write_tree({"partial": content}, path.parent)
            (path.parent / "partial").replace(path)
    return path
