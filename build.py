#!/usr/bin/env python3
"""Build, serve, test or benchmark Flowlink. Needs only Python 3.11+ and Node 20+; it sets up the rest."""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import NoReturn

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Flowlink needs Python 3.11 or later.")

from tools import bytecode, environment
from tools.files import ROOT, BuildError


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(description=__doc__)
    commands = top.add_subparsers(dest="command")
    build = commands.add_parser("build", help="write dist/site/ and dist/flowlink.html (the default)")
    serve = commands.add_parser("serve", help="build, then serve the site on this computer")
    for command in (build, serve):
        command.add_argument("--no-single-file", action="store_true", help="skip dist/flowlink.html")
        about = "leave out python-sat's wheel, part of which is licensed for evaluation and research only"
        command.add_argument("--no-pysat", action="store_true", help=about)
    serve.add_argument("--port", type=int, help="default: 8000; each port has its own saved work")
    test = commands.add_parser(
        "test", help="run linters, type checkers and tests; other arguments go to pytest"
    )
    test.add_argument("--only", choices=("lint", "types", "node", "pytest"), help="run one stage")
    test.add_argument(
        "--browsers", action="store_true", help="run the Firefox and WebKitGTK smoke tests instead"
    )
    commands.add_parser("bench", add_help=False, help="run the benchmarks; see `bench --help`")
    return top


def set_up_node(*, for_checks: bool) -> None:
    """What needs no .venv, and so can be done while that is installed."""
    environment.ensure_node_modules(for_checks=for_checks)
    bytecode.whole_stdlib()


def main(arguments: list[str]) -> NoReturn:
    if not arguments or arguments[0] in ("--no-single-file", "--no-pysat"):
        arguments = ["build", *arguments]
    options, rest = parser().parse_known_args(arguments)
    if options.command in ("build", "serve"):
        parser().parse_args(arguments)
        groups = ["build"]
        module = ["tools.site", *(["--no-single-file"] if options.no_single_file else [])]
        module += ["--no-pysat"] if options.no_pysat else []
        if options.command == "build" and not options.no_pysat:
            print("This build holds python-sat, which is not for every use. To publish, add --no-pysat.")
        if options.command == "serve":
            module += ["--serve", *([] if options.port is None else [f"--port={options.port}"])]
    elif options.command == "test":
        groups = ["build", "run", "test"]
        module = ["tools.checks", "browsers" if options.browsers else options.only or "all", *rest]
    else:
        groups, module = ["build", "run", "test", "bench"], ["bench", *rest]
    with ThreadPoolExecutor() as meanwhile:
        node_side = meanwhile.submit(set_up_node, for_checks=options.command == "test")
        python = environment.ensure_venv(groups)
        node_side.result()
    if options.command == "bench":
        subprocess.run([python, "-m", "tools.core"], cwd=ROOT, check=True)
    os.chdir(ROOT)
    command = [str(python), "-m", *module]
    if sys.platform == "win32":
        sys.exit(subprocess.call(command, env=environment.variables()))
    # In this process's place, so that whatever stops build.py stops the server or the tests too.
    os.execve(python, command, environment.variables())


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (BuildError, subprocess.CalledProcessError) as error:
        sys.exit(f"build.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
