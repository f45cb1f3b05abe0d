"""The core built natively, with assertions, under AddressSanitizer and UndefinedBehaviorSanitizer."""

import hashlib
import os
import shutil
import subprocess
from typing import NamedTuple

import pytest

from flowlink._board import ends, graph
from flowlink._engines.core import decode, encode
from tools.core import ROOT, WARNINGS, sources


class Result(NamedTuple):
    solutions: list
    complete: bool


def _build():
    compiler = shutil.which(os.environ.get("CC", "cc"))
    if not compiler:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the sanitizers need a C compiler: cc, or $CC")
    files = [*sources(), "tests/core/driver.c"]
    texts = [
        path.read_bytes() for path in (*(ROOT / name for name in files), *sorted(ROOT.glob("core/**/*.h")))
    ]
    program = ROOT / ".cache" / f"core-sanitized-{hashlib.sha256(b''.join(texts)).hexdigest()[:16]}"
    if not program.exists():
        program.parent.mkdir(exist_ok=True)
        draft = program.with_suffix(f".{os.getpid()}")
        flags = ("-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all")
        subprocess.run([compiler, *WARNINGS, *flags, *files, "-o", draft], cwd=ROOT, check=True)
        draft.replace(program)
    return program


class Native:
    def __init__(self):
        self.program = _build()

    def on_words(self, name, inputs, *, fill=True, taut=False, variant=0, most=10**6, steps=10**8):
        """The driver's line of output for each list of words."""
        jobs = (
            f"{name} {fill:d} {taut:d} {variant} {most} {steps} {len(words)} {' '.join(map(str, words))}\n"
            for words in inputs
        )
        done = subprocess.run([self.program], input="".join(jobs), capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines()

    def __call__(self, name, boards, **options):
        """Run a method or a tactic on each board. A tactic's fill rule is the option, not the board's."""
        lines = self.on_words(name, [encode(graph(b), ends(b), b.fill) for b in boards], **options)
        results = []
        for board, line in zip(boards, lines, strict=True):
            *found, ending = line.split(";")
            paths = (decode([int(word) for word in words.split()]) for words in found)
            results.append(Result([tuple(map(graph(board).path_of, p)) for p in paths], ending == "complete"))
        return results


@pytest.fixture(scope="session")
def native():
    return Native()
