"""Run a few lines of TypeScript under Node, so that a test can hold the site and Python to one answer."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def evaluate(source, data=None):
    """The value of `result`, awaited, after `source` has run. It imports from the root, and sees `data`."""
    program = source + "\nPromise.resolve(result).then((value) => console.log(JSON.stringify(value)));"
    esbuild = [ROOT / "node_modules/.bin/esbuild", "--bundle", "--platform=node", "--loader=ts"]
    script = f"const data = JSON.parse({json.dumps(json.dumps(data))});\n" + _run(esbuild, program)
    return json.loads(_run(["node", "-"], script))


def _run(command, text):
    return subprocess.run(command, input=text, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout
