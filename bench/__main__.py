"""``python -m bench [SECTION...]``."""

import os
import platform
import sys
import time
from collections.abc import Sequence
from importlib import import_module

from bench import SECTIONS, corpus, report
from bench.options import parse


def main(arguments: Sequence[str]) -> int:
    options = parse(arguments, corpus.names())
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    if not corpus.CORPUS.is_dir():
        print("../shared is absent (third-party data), so the project's own boards stand in for it.")
    for name in options.sections or SECTIONS:
        print(f"\n## {name}: {SECTIONS[name]}\n", flush=True)
        began = time.perf_counter()
        try:
            import_module(f"bench.{name}").run(options)
        except report.Skip as reason:
            print(f"Skipped: {reason}")
        print(f"({name} took {time.perf_counter() - began:.0f} s)")
    if report.failures:
        print(f"\nFAILED: {len(report.failures)} wrong answers.")
    return 1 if report.failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
