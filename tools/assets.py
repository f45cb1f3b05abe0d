"""The large files that both editions load on demand: `Assets` in workers/protocol.ts."""

from dataclasses import dataclass

from tools import core, esbuild, python_files, words
from tools.files import PYODIDE, ROOT, digest


@dataclass(frozen=True)
class Asset:
    filename: str
    content: bytes

    @property
    def path(self) -> str:
        stem, _, extension = self.filename.rpartition(".")
        return f"assets/{stem}-{digest(self.content)}.{extension}"

    def describe(self, url: str) -> dict[str, object]:
        return {"url": url, "bytes": len(self.content), "filename": self.filename}


def core_wasm() -> bytes:
    """An installed package has no C sources, and has the core ready made."""
    return (core.build_wasm() if (ROOT / "core").is_dir() else core.WASM).read_bytes()


def _python_worker() -> bytes:
    # Pyodide looks at the names of its own classes, and loads Node's modules only under Node.
    options = {"minify": False, "minifyWhitespace": True, "minifySyntax": True, "external": ["node:*", "ws"]}
    return esbuild.script("workers/python-worker.ts", format="esm", **options)


def gather(*, with_pysat: bool) -> dict[str, Asset]:
    """micropip and six are there only for python-sat, and the engine's own module is no use without it."""
    shipped = python_files.WHEELS if with_pysat else (python_files.DECODER,)
    wheels = {w.name: Asset(w.filename, python_files.wheel_file(w).read_bytes()) for w in shipped}
    package = python_files.package_file().read_bytes()
    languages = {name: Asset(f"{name}.txt", source) for name, source in words.translations().items()}
    return (
        wheels
        | languages
        | {
            "core": Asset("core.wasm", core_wasm()),
            "core-worker": Asset("core-worker.js", esbuild.script("workers/core-worker.ts", format="esm")),
            "python-worker": Asset("python-worker.js", _python_worker()),
            "pyodide": Asset("pyodide.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
            "stdlib": Asset("python_stdlib.zip", python_files.stdlib_file().read_bytes()),
            "flowlink": Asset("flowlink.zip", package if with_pysat else python_files.without_pysat(package)),
        }
    )
