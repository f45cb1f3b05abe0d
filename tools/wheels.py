"""The few wheels that the browser gets, pinned by hash."""

import hashlib
import importlib.util
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tools.environment import venv_python
from tools.files import (
    BuildError,
    cached,
    run,
    say,
)


@dataclass(frozen=True)
class Wheel:
    name: str
    version: str
    tag: str
    sha256: str

    @property
    def filename(self) -> str:
        return f"{self.name.replace('-', '_')}-{self.version}-{self.tag}.whl"


_PLATFORM = "pyemscripten_2026_0_wasm32"
# Loaded when a file first comes as bytes.
DECODER = Wheel(
    "webencodings",
    "0.6.1",
    "py3-none-any",
    "7fab6269c8bf237c657876b52058ccb182e861518d1c695c1a9aaa8c1c105d5b",
)
WHEELS = (
    DECODER,
    Wheel(
        "micropip",
        "0.11.1",
        "py3-none-any",
        "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3",
    ),
    Wheel(
        "six",
        "1.17.0",
        "py2.py3-none-any",
        "4721f391ed90541fddacab5acf947aa0d3dc7d27b2e1e8eda2be8970586c3274",
    ),
    Wheel(
        "python-sat",
        "1.9.dev27",
        f"cp314-cp314-{_PLATFORM}",
        "839eb452b1793d37fa70292297cfec7b8783d04e1bc5ccf06428e4a83b98a0cb",
    ),
)


def wheel_file(wheel: Wheel) -> Path:
    def fetch() -> bytes:
        say(f"Downloading {wheel.filename}")
        python = sys.executable if importlib.util.find_spec("pip") else venv_python()
        platform = wheel.tag.rpartition("-")[2]
        target = ("--no-deps", "--only-binary=:all:", f"--platform={platform}", "--python-version=3.14")
        with tempfile.TemporaryDirectory() as folder:
            pin = f"{wheel.name}=={wheel.version}"
            run([python, "-m", "pip", "download", *target, "--dest", folder, pin], f"download {pin}")
            content = Path(folder, wheel.filename).read_bytes()
        if hashlib.sha256(content).hexdigest() != wheel.sha256:
            raise BuildError(f"{wheel.filename} is not the pinned file: its SHA-256 differs.")
        return content

    return cached(f"wheel-{wheel.name}", wheel.sha256[:12], fetch)


def shipped_wheels(*, with_pysat: bool) -> tuple[Wheel, ...]:
    """micropip and six are there only for python-sat."""
    return WHEELS if with_pysat else (DECODER,)
