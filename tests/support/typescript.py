"""Run a few lines of TypeScript under Node, so that a test can hold the site and Python to one answer."""

import json
import subprocess
from pathlib import Path

from tools.esbuild import esbuild

ROOT = Path(__file__).resolve().parents[2]


def evaluate(source, data=None):
    """The value of `result`, awaited, after `source` has run. It imports from the root, and sees `data`."""
    program = source + "\nPromise.resolve(result).then((value) => console.log(JSON.stringify(value)));"
    [made] = esbuild(
        stdin={"contents": program, "loader": "ts", "resolveDir": str(ROOT)}, platform="node"
    ).values()
    script = f"const data = JSON.parse({json.dumps(json.dumps(data))});\n".encode() + made
    return json.loads(
        subprocess.run(["node", "-"], input=script, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    )
