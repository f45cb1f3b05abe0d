"""The Python that the browser gets: the standard library and Flowlink as bytecode, and a few wheels."""

import hashlib
import importlib.util
import re
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tools.environment import program, venv_python
from tools.files import (
    PACKAGE,
    PYODIDE,
    ROOT,
    BuildError,
    Tree,
    cached,
    digest,
    digest_tree,
    read_tree,
    run,
    say,
    unzipped,
    zipped,
)

_COMPILER = ROOT / "tools" / "bytecode.mjs"

# Nothing that runs in the worker imports these. A test imports every module of Flowlink there.
_UNUSED_STDLIB = """
__hello__ __phello__ _pydatetime _pyio _pyrepl antigravity bdb cProfile cmd compileall doctest filecmp
fileinput ftplib imaplib mailbox modulefinder multiprocessing optparse pdb pickletools plistlib poplib
profile pstats pty pyclbr pydoc shelve smtplib socketserver sqlite3 tabnanny this trace unittest wave
wsgiref xmlrpc zipapp zoneinfo
"""
# The command line, the PDF writer, the stored boards (which the pages import themselves) and the core (a file
# of its own).
_NOT_FOR_BROWSERS = re.compile(
    r"flowlink/(__main__|_cli/|_site/|_words/(speaker|.*\.ftl$)|_make/book/(pdf|fonts)|.*/_wasmtime|_library/.*\.json$|.*\.wasm$)"
)


@dataclass(frozen=True)
class Wheel:
    name: str
    version: str
    tag: str
    sha256: str

    @property
    def filename(self) -> str:
        return f"{self.name.replace('-', '_')}-{self.version}-{self.tag}.whl"


_PLATFORM = "pyemscripten_2026_0_wasm32"
# Loaded when a file first comes as bytes.
DECODER = Wheel(
    "webencodings",
    "0.6.1",
    "py3-none-any",
    "7fab6269c8bf237c657876b52058ccb182e861518d1c695c1a9aaa8c1c105d5b",
)
WHEELS = (
    DECODER,
    Wheel(
        "micropip",
        "0.11.1",
        "py3-none-any",
        "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3",
    ),
    Wheel(
        "six",
        "1.17.0",
        "py2.py3-none-any",
        "4721f391ed90541fddacab5acf947aa0d3dc7d27b2e1e8eda2be8970586c3274",
    ),
    Wheel(
        "python-sat",
        "1.9.dev27",
        f"cp314-cp314-{_PLATFORM}",
        "839eb452b1793d37fa70292297cfec7b8783d04e1bc5ccf06428e4a83b98a0cb",
    ),
)


def wheel_file(wheel: Wheel) -> Path:
    def fetch() -> bytes:
        say(f"Downloading {wheel.filename}")
        python = sys.executable if importlib.util.find_spec("pip") else venv_python()
        platform = wheel.tag.rpartition("-")[2]
        target = ("--no-deps", "--only-binary=:all:", f"--platform={platform}", "--python-version=3.14")
        with tempfile.TemporaryDirectory() as folder:
            pin = f"{wheel.name}=={wheel.version}"
            run([python, "-m", "pip", "download", *target, "--dest", folder, pin], f"download {pin}")
            content = Path(folder, wheel.filename).read_bytes()
        if hashlib.sha256(content).hexdigest() != wheel.sha256:
            raise BuildError(f"{wheel.filename} is not the pinned file: its SHA-256 differs.")
        return content

    return cached(f"wheel-{wheel.name}", wheel.sha256[:12], fetch)


def _compiled(sources: Tree, optimize: int, *boot_with: Path) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        given, made = Path(folder, "sources.zip"), Path(folder, "bytecode.zip")
        given.write_bytes(zipped(sources))
        run(
            [program("node"), _COMPILER, given, made, str(optimize), *boot_with], "compile Python to bytecode"
        )
        return zipped(unzipped(made.read_bytes()))


def stdlib_file() -> Path:
    """Pyodide ships sources, and spends most of its boot compiling them."""
    original = (PYODIDE / "python_stdlib.zip").read_bytes()

    def make() -> bytes:
        say("Compiling Python's standard library (once)")
        unused = _UNUSED_STDLIB.split()
        used = {
            k: v for k, v in unzipped(original).items() if k.split("/")[0].removesuffix(".py") not in unused
        }
        return _compiled(used, 2)

    return cached("stdlib", digest(original, _UNUSED_STDLIB.encode(), _COMPILER.read_bytes()), make)


def package_file() -> Path:
    everything = read_tree([PACKAGE], PACKAGE.parent)
    sources = {name: content for name, content in everything.items() if not _NOT_FOR_BROWSERS.match(name)}
    stdlib = stdlib_file()
    return cached("flowlink", digest_tree(sources) + stdlib.name, lambda: _compiled(sources, 0, stdlib))


def without_pysat(package: bytes) -> bytes:
    """Flowlink tells by the absence of an engine's module that the engine is not in the build."""
    kept = {k: v for k, v in unzipped(package).items() if not k.startswith("flowlink/_solve/engines/pysat.")}
    return zipped(kept)
