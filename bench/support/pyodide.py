"""Run Python under Pyodide (in Node), with the bytecode and the core that the site ships."""

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tools import assets, esbuild, python_files
from tools.environment import program
from tools.files import cached, digest, run


def run_in_pyodide(
    script: str, data: object = None, *, pysat: bool = False, files: Mapping[str, Path] | None = None
) -> Any:
    """The JSON value that the script leaves in its global ``result``.

    The script finds the JSON value ``data`` in the global of that name, ``files`` in its working folder, and
    ``cpu_time()``, the process's CPU seconds (Pyodide's own clocks all tell the time of day).
    """
    lock_file = {"pyodide/pyodide-lock.json": "./node_modules/pyodide/pyodide-lock.json"}
    runner = esbuild.script("tools/run-python.ts", **esbuild.FOR_NODE, alias=lock_file)
    wheels = python_files.WHEELS if pysat else (python_files.DECODER,)
    with tempfile.TemporaryDirectory() as folder:
        result = Path(folder, "result.json")
        Path(folder, "core.wasm").write_bytes(assets.core_wasm())
        job = {
            "script": script,
            "data": json.dumps(data),
            "files": {name: path.resolve() for name, path in (files or {}).items()},
            "result": result,
            "pysat": pysat,
            "stdlib": python_files.stdlib_file(),
            "flowlink": python_files.package_file(),
            "core": Path(folder, "core.wasm"),
            "wheels": {w.name: {"filename": w.filename, "path": python_files.wheel_file(w)} for w in wheels},
        }
        path = cached("run-python", f"{digest(runner)}.mjs", lambda: runner)
        run([program("node"), path], "run the script under Pyodide", json.dumps(job, default=str).encode())
        return json.loads(result.read_bytes())
