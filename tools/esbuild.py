"""Bundle TypeScript."""

import json
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tools.environment import program
from tools.files import CACHE, NODE_MODULES, Tree, read_tree, run

_COMMON = (
    "--bundle",
    "--log-level=warning",
    "--loader:.txt=text",
    "--loader:.jsonl=text",
    "--loader:.svg=dataurl",
)
_BROWSER = ("--minify", "--target=es2022,safari16.4", "--legal-comments=none")
FOR_NODE = ("--platform=node", "--format=esm", "--packages=external", "--out-extension:.js=.mjs")


def esbuild(*arguments: str) -> bytes:
    launcher = NODE_MODULES / "esbuild" / "bin" / "esbuild"
    command = [program("node"), str(launcher)] if sys.platform == "win32" else [str(launcher)]
    return run([*command, *_COMMON, *arguments], "bundle the TypeScript")


def script(entry: str, *options: str) -> bytes:
    """One entry point as one script for browsers."""
    return esbuild(entry, *_BROWSER, *options)


@dataclass(frozen=True)
class Bundle:
    files: Tree
    _outputs: dict[str, Any]  # esbuild's description of each file

    def output_of(self, source: str) -> str:
        """The script that a source file went into."""
        return next(
            name
            for name, made in self._outputs.items()
            if name.endswith(".js") and (made.get("entryPoint") == source)
        )

    def styles_of(self, source: str) -> str | None:
        """The sheet with every style that an entry point can reach."""
        sheet = self._outputs[self.output_of(source)].get("cssBundle")
        return Path(sheet).name if sheet else None

    def needed_by(self, *sources: str) -> list[str]:
        """The scripts that must arrive before these entry points, or lazily loaded modules, can run."""
        needed = [self.output_of(source) for source in sources]
        for name in needed:
            imports = self._outputs[name]["imports"]
            eager = [Path(item["path"]).name for item in imports if item["kind"] == "import-statement"]
            needed += [other for other in eager if other not in needed]
        return needed


def bundle(entry: str, *eager: str, split: bool) -> Bundle:
    """A page's scripts and styles under hashed names.

    With ``split``, each `import()` loads on demand, but the ``eager`` modules share the entry's request.
    """
    # esbuild makes a chunk for each set of importers. Injected modules are imported by all, so they make one.
    together = [f"--inject:./{module}" for module in (entry, *eager)] if eager else []
    CACHE.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        out, report = Path(scratch, "out"), Path(scratch, "report.json")
        names = ("--entry-names=[name]-[hash]", "--chunk-names=[name]-[hash]")
        options = (
            "--format=esm",
            f"--splitting={str(split).lower()}",
            f"--outdir={out}",
            f"--metafile={report}",
        )
        esbuild(entry, *together, *_BROWSER, *names, *options)
        outputs = {Path(name).name: made for name, made in json.loads(report.read_bytes())["outputs"].items()}
        whole = Bundle(read_tree([out], out), outputs)
    kept = {k: v for k, v in whole.files.items() if not k.endswith(".css") or k == whole.styles_of(entry)}
    return Bundle(kept, outputs)
