"""The package as the browser gets it: bytecode, on a standard library with parts left out."""

import ast
import sys

from bench.support.pyodide import run_in_pyodide
from flowlink._solve.engines import ENGINES
from tools.files import PACKAGE, unzipped
from tools.python_files import package_file

SCRIPT = """
import importlib, importlib.util, flowlink
for name in data["modules"]:
    importlib.import_module(name)
board = flowlink.Board(3, 3, [[(row, 0), (row, 2)] for row in range(3)])
verdicts = [flowlink.solve(board, engine=engine) for engine in data["engines"]]
result = {
    "missing": [name for name in data["standard"] if not importlib.util.find_spec(name)],
    "answers": [[verdict.engine, verdict.unique] for verdict in verdicts],
}
"""


def imported_by(source):
    """Imports inside functions too, which importing the module does not try."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def test_every_module_imports_and_every_engine_solves():
    shipped = [name.removesuffix(".pyc") for name in unzipped(package_file().read_bytes()) if ".py" in name]
    assert not [name for name in shipped if "_cli" in name or name.endswith(".py")]
    sources = [PACKAGE.parent / f"{name}.py" for name in shipped]
    imports = {name for path in sources if path.exists() for name in imported_by(path.read_bytes())}
    data = {
        "modules": [name.removesuffix("/__init__").replace("/", ".") for name in shipped if "." not in name],
        "standard": sorted(name for name in imports if name.split(".")[0] in sys.stdlib_module_names),
        "engines": list(ENGINES),
    }
    assert len(data["modules"]) > 10
    result = run_in_pyodide(SCRIPT, data, pysat=True)
    assert result == {"missing": [], "answers": [[engine, True] for engine in ENGINES]}
