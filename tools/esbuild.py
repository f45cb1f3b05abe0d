"""Bundle TypeScript. Options are those of esbuild's JavaScript API."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tools import words
from tools.environment import program
from tools.files import ROOT, Tree, run

_BROWSER = {"minify": True, "target": ["es2022", "safari16.4"], "legalComments": "none"}
FOR_NODE = {"platform": "node", "format": "esm", "packages": "external", "outExtension": {".js": ".mjs"}}


def is_pseudo() -> bool:
    """Whether to build in the pseudo-language."""
    return bool(os.environ.get("FLOWLINK_PSEUDO"))


def _build(options: dict[str, Any], next_module: str | None = None) -> tuple[Tree, dict[str, Any]]:
    """The files by name, and esbuild's description of each."""
    common = {
        "bundle": True,
        "logLevel": "warning",
        "preserveSymlinks": True,  # Where a linked node_modules really is must not reach the files.
        "loader": {".txt": "text", ".jsonl": "text", ".svg": "dataurl", ".wasm": "binary"},
        "define": {"PSEUDO": json.dumps(is_pseudo())} | options.pop("define", {}),
        "outdir": "out",  # Nothing is written there.
        "metafile": True,
    }
    job = json.dumps({"options": common | options, "words": words.sources(), "next": next_module}).encode()
    made = json.loads(run([program("node"), ROOT / "tools" / "esbuild.mjs"], "bundle the TypeScript", job))
    files = {Path(path).name: text.encode() for path, text in made["files"].items()}
    return files, {Path(path).name: about for path, about in made["outputs"].items()}


def esbuild(*entries: str, **options: Any) -> Tree:
    return _build({"entryPoints": entries, **options})[0]


def script(entry: str, **options: Any) -> bytes:
    """One entry point as one script: for browsers, unless ``options`` name a platform."""
    [made] = esbuild(entry, **({} if "platform" in options else _BROWSER) | options).values()
    return made


@dataclass(frozen=True)
class Bundle:
    files: Tree
    _outputs: dict[str, Any]  # esbuild's description of each file

    def output_of(self, source: str) -> str:
        """The script that a source file went into."""
        return next(
            name
            for name, made in self._outputs.items()
            if name.endswith(".js") and made.get("entryPoint") in (source, f"later:{source}")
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


def bundle(entry: str, *eager: str, split: bool, then: str | None = None) -> Bundle:
    """A page's scripts and styles under hashed names.

    With ``split``, each `import()` loads on demand, but the ``eager`` modules share the entry's request.
    The rest of what the module ``then`` needs is one more request, which every other `import()` waits for.
    """
    # esbuild makes a chunk for each set of importers. Injected modules are imported by all, so they make one.
    together = [f"./{module}" for module in (entry, *eager)] if eager else []
    names = {"entryNames": "[name]-[hash]", "chunkNames": "[name]-[hash]"}
    options = {"entryPoints": [entry], "inject": together, "format": "esm", "splitting": split}
    files, outputs = _build(_BROWSER | names | options, then)
    styles = Bundle(files, outputs).styles_of(entry)
    return Bundle({k: v for k, v in files.items() if not k.endswith(".css") or k == styles}, outputs)
