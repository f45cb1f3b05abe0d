"""flowlink.mjs as its users get it: packed, and installed far from the checkout."""

import json
import re
import subprocess
from pathlib import Path

import flowlink
from tests.browser.helpers import endless_board
from tests.support.boards import VARIANTS, random_board
from tools import site
from tools.environment import program
from tools.files import NODE_MODULES, ROOT

EXAMPLE = re.search(r"```js\n(.*?)```", (ROOT / "docs" / "javascript.md").read_text("utf-8"), re.S)[1]


def run(folder, name, *arguments, given=""):
    command = [program(name), *arguments]
    done = subprocess.run(command, cwd=folder, input=given, capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout + done.stderr
    return done.stdout


def test_the_package_runs_its_example_and_agrees_with_python(tmp_path):
    (tmp_path / "package.json").write_text("{}")
    packed = run(tmp_path, "npm", "pack", "--silent", site.build()).strip()
    assert packed == f"flowlink-{flowlink.__version__}.tgz"
    run(tmp_path, "npm", "install", "--silent", "--offline", "--no-audit", packed)

    (tmp_path / "example.mts").write_text(EXAMPLE.replace("verdict.paths", "verdict.paths ?? []"))
    options = ("--noEmit", "--strict", "--module", "nodenext", "--target", "es2022")
    run(tmp_path, "node", NODE_MODULES / "typescript/bin/tsc", *options, "example.mts")

    # One process, since Python boots once in each.
    (tmp_path / "example.mjs").write_text(EXAMPLE)
    (tmp_path / "checks.mjs").write_text(Path(__file__).with_name("module-checks.mjs").read_text())
    (tmp_path / "both.mjs").write_text('await import("./checks.mjs"); await import("./example.mjs");')
    boards = [
        random_board(seed, variant, fill)
        for seed in range(8)
        for variant in VARIANTS
        for fill in (True, False)
    ]
    job = {"boards": [board.to_json() for board in boards], "endless": endless_board()}
    verdicts, *printed = run(tmp_path, "node", "both.mjs", given=json.dumps(job)).splitlines()
    assert printed == re.findall("// (.*)", EXAMPLE)
    for board, verdict in zip(boards, json.loads(verdicts), strict=True):
        ours = flowlink.solve(board).to_json()
        assert verdict.keys() == {"id", *ours}
        assert (verdict["status"], verdict["unique"]) == (ours["status"], ours["unique"])
        assert not any(flowlink.verify(board, verdict[key]) for key in ("paths", "second") if verdict[key])
