"""flowlink.mjs with its types and its Python, and the package.json that makes them a package for npm."""

import json
import runpy

from tools import assets, bytecode, esbuild
from tools.files import PACKAGE, PYODIDE, ROOT, Tree, cached, digest_tree, zipped
from tools.licences import licences


def _python(*, with_pysat: bool) -> Tree:
    """Pyodide finds its files in one folder, by their own names."""
    first, rest = bytecode.stdlib(with_pysat=with_pysat)
    stdlib = cached("module-stdlib", digest_tree(first | rest), lambda: zipped(first | rest))
    flowlink = assets.for_python("module.xz", bytecode.package_file(with_pysat=False).read_bytes())
    return {
        "python.mjs": assets.python_script("site/module/python.ts"),
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "python_stdlib.zip": stdlib.read_bytes(),
        "flowlink.xz": flowlink.content,
        "licences.txt": licences(with_pysat=False).encode(),
    }


def package(*, with_pysat: bool) -> Tree:
    """The module never has python-sat, but shares its standard library with a site that may."""
    python = _python(with_pysat=with_pysat)
    folder = f"assets/module-{digest_tree(python)}"
    define = {"PYTHON": json.dumps(f"./{folder}/python.mjs")}
    manifest = {
        "name": "flowlink",
        "version": runpy.run_path(str(PACKAGE / "_words" / "version.py"))["__version__"],
        "description": "Solve, verify and generate Flow Free and Numberlink puzzles, and give hints",
        "license": "MIT AND Apache-2.0 AND MPL-2.0 AND PSF-2.0",
        "type": "module",
        "types": "./flowlink.d.mts",
        "exports": {"types": "./flowlink.d.mts", "default": "./flowlink.mjs"},
        "engines": {"node": ">=20"},
        "files": ["flowlink.mjs", "flowlink.d.mts", folder],
    }
    return {f"{folder}/{name}": content for name, content in python.items()} | {
        "flowlink.mjs": esbuild.script("site/module/door.ts", format="esm", define=define),
        "flowlink.d.mts": (ROOT / "site" / "module" / "flowlink.d.mts").read_bytes(),
        "package.json": json.dumps(manifest, indent=2).encode(),
    }
