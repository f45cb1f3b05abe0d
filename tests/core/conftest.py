"""The core built natively, with assertions, under AddressSanitizer and UndefinedBehaviorSanitizer."""

import hashlib
import os
import shutil
import subprocess

import pytest

from tests.core.driver import Driver
from tools.core import ROOT, WARNINGS, sources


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


@pytest.fixture(scope="session")
def native():
    return Driver(_build())
