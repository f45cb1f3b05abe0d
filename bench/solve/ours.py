"""Flowlink measured from outside Python's own loop: the bare core under Node, and the whole command."""

import compileall
import json
import sys
from collections.abc import Sequence
from typing import Any

from bench.solve.peers import timed
from bench.support.corpus import ROOT, Case
from bench.support.measure import Answer, Outcome, check, judged
from flowlink._board.verify import as_solution
from tools import esbuild, site
from tools.core import build_wasm
from tools.environment import program
from tools.files import cached, digest, run

PASSES = 5


def answer_of(verdict: dict[str, Any]) -> Answer:
    """A verdict in JSON, to be judged."""
    solutions = tuple(as_solution(verdict[key]) for key in ("paths", "second") if verdict[key])
    return Answer(verdict["status"], verdict["unique"], solutions)


def bare_core(cases: Sequence[Case], passes: int = PASSES) -> list[Outcome]:
    """First solutions by core.wasm's calls alone. Each outcome has an equal share of the fastest pass.

    There is no time limit, so the core must be known to finish these boards.
    """
    script = esbuild.script("bench/solve/core-time.ts", **esbuild.FOR_NODE)
    command = [program("node"), str(cached("core-time", f"{digest(script)}.mjs", lambda: script))]
    job = {"wasm": str(build_wasm()), "boards": [case.board.to_json() for case in cases], "passes": passes}
    result = json.loads(run(command, "time the core under Node", json.dumps(job).encode()))
    answers = [
        Answer("solved", None, (as_solution(paths),)) if paths else Answer("impossible")
        for paths in result["solutions"]
    ]
    outcomes = [judged(*pair, result["seconds"] / len(cases)) for pair in zip(cases, answers, strict=True)]
    check("the core under Node", outcomes)
    return outcomes


def whole_command(cases: Sequence[Case], limit: float, *flags: str) -> list[Outcome]:
    """Verdicts by one ``flowlink solve`` process. Each outcome has an equal share of its whole time."""
    compileall.compile_dir(ROOT / "py", quiet=1)  # as installing does
    command = [sys.executable, "-m", "flowlink", "solve", "-", "--json", "--jobs=1", f"--timeout={limit}"]
    return _batch("flowlink solve", [*command, *flags], cases, limit)


def whole_script(cases: Sequence[Case], limit: float) -> list[Outcome]:
    """First solutions by one Node process that imports flowlink.mjs."""
    module = (site.build(with_single_file=False) / "flowlink.mjs").as_uri()
    return _batch(
        "flowlink.mjs", [program("node"), str(ROOT / "bench/solve/module-time.mjs"), module], cases, limit
    )


def _batch(name: str, command: Sequence[str], cases: Sequence[Case], limit: float) -> list[Outcome]:
    text = "".join(json.dumps(case.board.to_json()) + "\n" for case in cases)
    process = timed(command, text, limit * len(cases))
    answers = [answer_of(json.loads(line)) for line in process.output.splitlines()]
    answers += [Answer("timeout", fault="it printed no line")] * (len(cases) - len(answers))
    outcomes = [judged(*pair, process.seconds / len(cases)) for pair in zip(cases, answers, strict=True)]
    check(name, outcomes)
    return outcomes
