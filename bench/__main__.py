"""``python -m bench [SECTION...]``."""

import os
import platform
import sys
import time
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from bench import SECTIONS
from bench.support import corpus, report
from bench.support.options import parse


def _module_of(section: str) -> str:
    (file,) = Path(__file__).parent.glob(f"*/{section}.py")
    return f"bench.{file.parent.name}.{section}"


def main(arguments: Sequence[str]) -> int:
    options = parse(arguments, corpus.names())
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    if not corpus.CORPUS.is_dir():
        print("../shared is absent (third-party data), so the project's own boards stand in for it.")
    for name in options.sections or SECTIONS:
        print(f"\n## {name}: {SECTIONS[name]}\n", flush=True)
        began = time.perf_counter()
        try:
            import_module(_module_of(name)).run(options)
        except report.Skip as reason:
            print(f"Skipped: {reason}")
        print(f"({name} took {time.perf_counter() - began:.0f} s)")
    if report.failures:
        print(f"\nFAILED: {len(report.failures)} wrong answers.")
    return 1 if report.failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
