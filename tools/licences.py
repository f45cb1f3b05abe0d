"""One text with the licences of everything that the site ships."""

import json

from tools.files import NODE_MODULES, PYODIDE, ROOT, unzipped
from tools.wheels import DECODER, WHEELS, wheel_file

# For what is compiled into Pyodide and python-sat, whose packages carry no such text.
_NOTICES = ROOT / "tools" / "notices"


def _section(title: str, text: str) -> str:
    return f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}\n"


def licences(*, with_pysat: bool) -> str:
    pyodide = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    sections = {
        "Flowlink": (ROOT / "LICENSE").read_text("utf-8"),
        "@fluent/bundle": "By Mozilla, under the Apache License 2.0, given under Libraries in Pyodide below.",
        "image-meta": (NODE_MODULES / "image-meta" / "LICENSE").read_text("utf-8"),
        f"Pyodide {pyodide}": (
            "Pyodide and micropip are under the Mozilla Public License 2.0, given under micropip below.\n"
            "Their sources are at https://github.com/pyodide/pyodide and https://github.com/pyodide/micropip"
        ),
        "Python, in Pyodide": (_NOTICES / "python.txt").read_text("utf-8"),
        "Libraries in Pyodide": (_NOTICES / "pyodide-libraries.txt").read_text("utf-8"),
    }
    # Pyodide's package has no copy of its licence, so micropip's is given even where micropip is not shipped.
    for wheel in (wheel for wheel in WHEELS if with_pysat or wheel.name in ("micropip", DECODER.name)):
        files = unzipped(wheel_file(wheel).read_bytes())
        texts = (f"--- {name} ---\n\n{files[name].decode()}" for name in sorted(files) if "LICENSE" in name)
        sections[f"{wheel.name} {wheel.version}"] = "\n".join(texts)
    if with_pysat:
        sections["Solvers in python-sat"] = (_NOTICES / "sat-solvers.txt").read_text("utf-8")
    return "\n".join(_section(title, text) for title, text in sections.items())
