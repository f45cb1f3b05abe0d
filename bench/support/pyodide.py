"""Run Python under Pyodide (in Node), with the bytecode and the core that the site ships."""

import gzip
import json
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tools import assets, esbuild
from tools.environment import program
from tools.files import cached, digest, run
from tools.wheels import shipped_wheels, wheel_file


def run_in_pyodide(
    script: str,
    data: object = None,
    *,
    pysat: bool = False,
    needs: Sequence[str] = (),
    files: Mapping[str, Path] | None = None,
) -> Any:
    """The JSON value that the script leaves in its global ``result``.

    The script finds the JSON value ``data`` in the global of that name, ``files`` in its working folder, and
    ``cpu_time()``, the process's CPU seconds (Pyodide's own clocks all tell the time of day). The host
    first installs ``needs``, as if a task had asked for each.
    """
    lock_file = {"pyodide/pyodide-lock.json": "./node_modules/pyodide/pyodide-lock.json"}
    runner = esbuild.script("tools/run-python.ts", **esbuild.FOR_NODE, alias=lock_file)
    wheels = shipped_wheels(with_pysat=pysat)
    files_of_site = assets.python_files(with_pysat=True)
    with tempfile.TemporaryDirectory() as folder:
        result = Path(folder, "result.json")
        Path(folder, "core.wasm").write_bytes(assets.core_wasm())
        for name in ("stdlib", "stdlib-rest", "flowlink"):
            asset = files_of_site[name]
            Path(folder, name).write_bytes(
                gzip.decompress(asset.content) if asset.is_gzipped else asset.content
            )
        job = {
            "script": script,
            "data": json.dumps(data),
            "files": {name: path.resolve() for name, path in (files or {}).items()},
            "result": result,
            "needs": [*needs, "python-sat"] if pysat else needs,
            "stdlib": Path(folder, "stdlib"),
            "rest": Path(folder, "stdlib-rest"),
            "flowlink": Path(folder, "flowlink"),
            "core": Path(folder, "core.wasm"),
            "wheels": {w.name: {"filename": w.filename, "path": wheel_file(w)} for w in wheels},
        }
        path = cached("run-python", f"{digest(runner)}.mjs", lambda: runner)
        run([program("node"), path], "run the script under Pyodide", json.dumps(job, default=str).encode())
        return json.loads(result.read_bytes())
