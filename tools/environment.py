"""Set up .venv and node_modules, doing nothing when they already hold the pinned versions."""

import json
import os
import shutil
import sys
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from tools.files import NODE_MODULES, ROOT, BuildError, run, say

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def variables() -> dict[str, str]:
    """The environment in which `flowlink`, `tools` and `bench` import from this checkout.

    Python keeps its bytecode there: tests start many processes, and .venv is installed without any.
    """
    path = os.pathsep.join((str(ROOT / "py"), str(ROOT)))
    return os.environ | {"PYTHONPATH": path, "PYTHONDONTWRITEBYTECODE": ""}


def program(name: str) -> str:
    """The path of ``node`` or ``npm``."""
    if path := shutil.which(name):
        return path
    raise BuildError(f"Building the site needs Node.js 20 or later with npm, and `{name}` is not on PATH.")


def _installed() -> set[str]:
    folders = [
        str(path) for path in (*VENV.glob("lib/python*/site-packages"), VENV / "Lib" / "site-packages")
    ]
    found = metadata.distributions(path=folders)
    return {f"{package.name.lower().replace('_', '-')}=={package.version}" for package in found}


def venv_python() -> Path:
    if not PYTHON.exists():
        say("Creating .venv")
        try:
            run([sys.executable, "-m", "venv", VENV], "create .venv")
        except BuildError:
            shutil.rmtree(VENV, ignore_errors=True)  # Half of one would pass for a whole one next time.
            raise
    return PYTHON


def ensure_venv(groups: Iterable[str]) -> Path:
    """Install these dependency groups of pyproject.toml, and return the environment's Python."""
    pinned = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    python = venv_python()
    pins, installed = {pin for group in groups for pin in pinned[group]}, _installed()
    if missing := sorted(pin for pin in pins if pin.partition(";")[0] not in installed):
        say(f"Installing {', '.join(missing)}")
        run([python, "-m", "pip", "install", "--no-compile", *missing], "install Python packages")
    return python


def _npm_version(name: str) -> object:
    manifest = NODE_MODULES / name / "package.json"
    return json.loads(manifest.read_bytes())["version"] if manifest.exists() else None


def ensure_node_modules(*, for_checks: bool = True) -> None:
    """Install what package.json pins; without ``for_checks``, only what a build needs."""
    program("node")
    manifest = json.loads((ROOT / "package.json").read_bytes())
    pinned = manifest["dependencies"] | (manifest["devDependencies"] if for_checks else {})
    if any(_npm_version(name) != version for name, version in pinned.items()):
        if NODE_MODULES.is_symlink():
            raise BuildError("node_modules is a link to packages that differ from package.json. Update them.")
        say("Installing npm packages")
        scope = "--include=dev" if for_checks else "--omit=dev"
        run([program("npm"), "ci", scope, "--no-audit", "--no-fund"], "install npm packages")
