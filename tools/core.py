"""Compile the C core."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WASM = ROOT / "py" / "flowlink" / "_solve" / "engines" / "core.wasm"
MEMORY_CAP = 256 * 1024 * 1024
WARNINGS = ("-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wvla", "-Werror")


def sources() -> list[str]:
    return sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "core").rglob("*.c"))


def build_wasm() -> Path:
    """Write core.wasm into the package, unless it is newer than its sources."""
    inputs = [*(ROOT / "core").rglob("*.[ch]"), Path(__file__)]
    if WASM.exists() and all(path.stat().st_mtime < WASM.stat().st_mtime for path in inputs):
        return WASM
    target = ("--target=wasm32-freestanding", "-mcpu=mvp+bulk_memory+sign_ext+nontrapping_fptoint+simd128")
    # -O3 makes it two thirds larger, and no faster.
    code = ("-Os", "-flto", "-DNDEBUG", "-nostdlib", "-s")
    link = ("-Wl,--no-entry", "-Wl,-z,stack-size=65536", f"-Wl,--max-memory={MEMORY_CAP}")
    command = (sys.executable, "-m", "ziglang", "cc", *target, *WARNINGS, *code, *link)
    subprocess.run([*command, *sources(), "-o", str(WASM)], cwd=ROOT, check=True)
    return WASM


if __name__ == "__main__":
    build_wasm()
