"""The Python that the browser gets as bytecode: Flowlink, and what it needs of the standard library."""

import ast
import encodings
import json
import re
import sys
import tempfile
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_STORED

from tools.environment import program
from tools.files import (
    PACKAGE,
    PYODIDE,
    ROOT,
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
from tools.wheels import DECODER, shipped_wheels, wheel_file

_RUNNER = ROOT / "tools" / "in-pyodide.mjs"
_STEPS = ROOT / "tools" / "steps"
_IN_THE_ZIP = {*sys.stdlib_module_names, "pyodide"}
# The command line, the PDF writer, the stored boards (which the pages import themselves), and the core (a
# file of its own) with its host for CPython.
_NOT_FOR_BROWSERS = re.compile(
    r"flowlink/(__main__|_cli/|_site/|_words/(speaker|.*\.ftl$)|_make/book/(pdf|fonts)|.*/_wasmtime|_library/.*\.json$|.*\.wasm$)"
)
# The standard library loads these by itself, to read a zip file and to word a traceback; the host, lzma.
_LOADED_ON_DEMAND = ("encodings.cp437", "lzma", "traceback", "linecache", "tokenize")


def _in_pyodide(step: str, data: object, files: Mapping[str, Path], stdlib: Path | None = None) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        result = Path(folder, "result")
        job = {"step": _STEPS / f"{step}.py", "data": data, "files": files, "result": result}
        job |= {"stdLibURL": stdlib} if stdlib else {}
        run([program("node"), _RUNNER], f"run {step}.py in Pyodide", json.dumps(job, default=str).encode())
        return result.read_bytes()


def _key(step: str, *inputs: bytes) -> str:
    return digest(_RUNNER.read_bytes(), (_STEPS / f"{step}.py").read_bytes(), *inputs)


def _compiled(sources: Tree, stdlib: Path | None = None) -> bytes:
    """Zips here are not deflated: their files take far less room when gzipped together."""
    with tempfile.TemporaryDirectory() as folder:
        given = Path(folder, "sources.zip")
        given.write_bytes(zipped(sources, ZIP_STORED))
        return zipped(unzipped(_in_pyodide("bytecode", {}, {given.name: given}, stdlib)), ZIP_STORED)


def whole_stdlib() -> Path:
    """Pyodide ships sources, and spends most of its boot compiling them."""
    original = (PYODIDE / "python_stdlib.zip").read_bytes()

    def make() -> bytes:
        say("Compiling Python's standard library (once)")
        return _compiled(unzipped(original))

    return cached("stdlib", _key("bytecode", original), make)


def _sources() -> Tree:
    everything = read_tree([PACKAGE], PACKAGE.parent)
    return {name: content for name, content in everything.items() if not _NOT_FOR_BROWSERS.match(name)}


def package_file(*, with_pysat: bool = True) -> Path:
    """Flowlink tells by the absence of an engine's module that the engine is not in the build."""
    sources, stdlib = _sources(), whole_stdlib()
    whole = cached("flowlink", digest_tree(sources) + stdlib.name, lambda: _compiled(sources, stdlib))
    if with_pysat:
        return whole

    def make() -> bytes:
        files = unzipped(whole.read_bytes())
        del files["flowlink/_solve/engines/pysat.pyc"]
        return zipped(files, ZIP_STORED)

    return cached("flowlink-no-pysat", whole.name, make)


def _modules_named_in(source: bytes) -> Iterator[str]:
    """Imports inside functions count, and so does any string that may name a codec."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
        elif isinstance(node, ast.Constant) and re.fullmatch(r"[a-z][\w-]{3,11}", str(node.value), re.I):
            # Not `codecs.lookup`, which also knows those that other packages in this process have registered.
            codec = encodings.search_function(str(node.value).lower())
            yield from [f"{codec.incrementaldecoder.__module__}"] if codec else []


class Stdlib(NamedTuple):
    first: Tree  # what Python boots with: all that Flowlink imports
    rest: Tree  # what wheels import, and what the library itself may import later


@cache
def stdlib(*, with_pysat: bool = True) -> Stdlib:
    whole, sources = whole_stdlib(), _sources()
    wheels = {wheel.filename: wheel_file(wheel) for wheel in shipped_wheels(with_pysat=with_pysat)}
    # A missing codec raises no ImportError, so those of the decoder cannot wait for the rest.
    decoder = unzipped(wheel_file(DECODER).read_bytes())["webencodings/__init__.py"]
    texts = [decoder, *(content for name, content in sources.items() if name.endswith(".py"))]

    def named() -> bytes:
        names = {name for text in texts for name in _modules_named_in(text)}
        standard = (name for name in names if name.partition(".")[0] in _IN_THE_ZIP)
        return json.dumps(sorted({*standard, *_LOADED_ON_DEMAND})).encode()

    names = cached("imports", digest(Path(__file__).read_bytes(), *texts), named).read_bytes()
    data = {"names": json.loads(names), "wheels": list(wheels)}
    key = _key("imports", whole.name.encode(), json.dumps(data).encode())
    listing = cached(f"needed-{len(wheels)}", key, lambda: _in_pyodide("imports", data, wheels, whole))
    needed, files = json.loads(listing.read_bytes()), unzipped(whole.read_bytes())
    first = {name: files[name] for name in needed["first"]}
    # No import statement names the codecs or the system's settings, which micropip reads.
    later = {*needed["whole"], *(name for name in files if name.startswith(("encodings/", "_sysconfig")))}
    return Stdlib(first, {name: files[name] for name in sorted(later - first.keys())})
