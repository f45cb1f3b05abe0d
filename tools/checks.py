"""Everything that `build.py test` runs: python -m tools.checks STAGE [ARGUMENT...]."""

import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import core, esbuild
from tools.environment import program, variables
from tools.files import CACHE, NODE_MODULES, ROOT, BuildError, say, write_tree

Command = list[str | Path]
Stage = Callable[[list[str]], Iterator[Command]]
PYTHON: Command = [sys.executable, "-m"]


def lint(_: list[str]) -> Iterator[Command]:
    yield [*PYTHON, "ruff", "check"]
    yield [*PYTHON, "ruff", "format", "--check"]
    yield [program("node"), NODE_MODULES / "@biomejs/biome/bin/biome", "check", "--error-on-warnings"]
    if actionlint := shutil.which("actionlint"):
        yield [actionlint]
    else:
        say("actionlint is not on PATH, so the workflow is not checked.")


def types(_: list[str]) -> Iterator[Command]:
    yield [*PYTHON, "mypy"]
    for project in (".", "workers/service"):
        yield [program("node"), NODE_MODULES / "typescript/bin/tsc", "-p", project]


def node(files: list[str]) -> Iterator[Command]:
    """The DOM-free tests: those given, or all."""
    out = CACHE / "node-tests"
    shutil.rmtree(out, ignore_errors=True)
    entries = files or sorted(map(str, (ROOT / "tests" / "site").glob("*.test.ts")))
    write_tree(esbuild.esbuild(*entries, **esbuild.FOR_NODE, sourcemap="inline", outdir=str(out)), out)
    yield [
        program("node"),
        "--enable-source-maps",
        "--test",
        "--test-reporter=spec",
        *sorted(out.glob("*.mjs")),
    ]


def pytest(arguments: list[str]) -> Iterator[Command]:
    core.build_wasm()
    # One worker more than CI has cores, since a test in the browser often waits for a frame or a timer.
    yield [*PYTHON, "pytest", *(arguments or ["-n", "3", "--dist=worksteal"])]


def browsers(arguments: list[str]) -> Iterator[Command]:
    yield [*PYTHON, "pytest", "tests/browser/smoke_other_browsers.py", *arguments]


def passes(stage: Stage, arguments: Sequence[str]) -> bool:
    began = time.perf_counter()
    say(f"== {stage.__name__}")
    codes = [subprocess.call(command, cwd=ROOT, env=variables()) for command in stage(list(arguments))]
    outcome = "FAILED" if any(codes) else "passed"
    say(f"== {stage.__name__} {outcome} in {time.perf_counter() - began:.0f} s")
    return not any(codes)


def main(stage: str, *arguments: str) -> int:
    named = {function.__name__: function for function in (lint, types, node, pytest, browsers)}
    chosen = [named[stage]] if stage != "all" else [pytest] if arguments else [lint, types, node, pytest]
    *short, longest = chosen
    # The short stages keep only one core busy.
    with ThreadPoolExecutor() as meanwhile:
        outcome = meanwhile.submit(passes, longest, arguments)
        failed = [function.__name__ for function in short if not passes(function, arguments)]
        failed += [] if outcome.result() else [longest.__name__]
    if failed:
        say(f"Failed: {', '.join(failed)}")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except BuildError as error:
        sys.exit(str(error))
