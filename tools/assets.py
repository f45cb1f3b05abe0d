"""The large files that both editions load on demand: `Assets` in workers/protocol.ts."""

import gzip
import lzma
from dataclasses import dataclass
from zipfile import ZIP_STORED

from tools import bytecode, core, esbuild, words
from tools.files import PYODIDE, ROOT, cached, digest, zipped
from tools.wheels import shipped_wheels, wheel_file

# Unpacking takes as much memory as the dictionary. Bytecode is in words of two bytes, but unaligned.
_XZ = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 1 << 21, "pb": 0}]


@dataclass(frozen=True)
class Asset:
    filename: str
    content: bytes
    is_gzipped: bool = False  # so that whoever downloads it must unpack it

    @property
    def path(self) -> str:
        stem, _, extension = self.filename.rpartition(".")
        return f"assets/{stem}-{digest(self.content)}.{extension}"

    def describe(self, url: str) -> dict[str, object]:
        extras = {"gzipped": self.is_gzipped, "filename": self.filename.endswith(".whl") and self.filename}
        return {"url": url, "bytes": len(self.content)} | {key: its for key, its in extras.items() if its}


def gzipped(filename: str, content: bytes) -> Asset:
    """Hosts do not compress zip files. Nor is it named .gz, which some would have the browser unpack."""
    packed = cached(f"gzip-{filename}", digest(content), lambda: gzip.compress(content, mtime=0))
    return Asset(filename, packed.read_bytes(), is_gzipped=True)


def for_python(filename: str, content: bytes) -> Asset:
    """What Python unpacks, once it has booted, can be a fifth smaller than what a browser does."""
    packed = cached(f"xz-{filename}", digest(content), lambda: lzma.compress(content, filters=_XZ))
    return Asset(filename, packed.read_bytes())


def core_wasm() -> bytes:
    """An installed package has no C sources, and has the core ready made."""
    return (core.build_wasm() if (ROOT / "core").is_dir() else core.WASM).read_bytes()


def python_script(entry: str) -> bytes:
    # Pyodide looks at the names of its own classes, and loads Node's modules only under Node.
    options = {"minify": False, "minifyWhitespace": True, "minifySyntax": True, "external": ["node:*", "ws"]}
    return esbuild.script(entry, format="esm", **options)


def python_files(*, with_pysat: bool) -> dict[str, Asset]:
    stdlib = bytecode.stdlib(with_pysat=with_pysat)
    return {
        "stdlib": gzipped("python_stdlib.bin", zipped(stdlib.first, ZIP_STORED)),
        "stdlib-rest": for_python("stdlib_rest.xz", zipped(stdlib.rest, ZIP_STORED)),
        "flowlink": for_python("flowlink.xz", bytecode.package_file(with_pysat=with_pysat).read_bytes()),
    }


def gather(*, with_pysat: bool) -> dict[str, Asset]:
    shipped = shipped_wheels(with_pysat=with_pysat)
    wheels = {wheel.name: Asset(wheel.filename, wheel_file(wheel).read_bytes()) for wheel in shipped}
    languages = {name: Asset(f"{name}.txt", source) for name, source in words.translations().items()}
    return {
        **wheels,
        **languages,
        "core": Asset("core.wasm", core_wasm()),
        "core-worker": Asset("core-worker.js", esbuild.script("workers/core-worker.ts", format="esm")),
        "python-worker": Asset("python-worker.js", python_script("workers/python-worker.ts")),
        "pyodide": Asset("pyodide.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        **python_files(with_pysat=with_pysat),
    }
