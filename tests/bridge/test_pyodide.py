"""The package as the browser gets it: bytecode, on a standard library with parts left out."""

import ast
import json
import sys

import pytest

from bench.support.pyodide import run_in_pyodide
from flowlink import _bridge
from flowlink._solve.engines import ENGINES
from tools.bytecode import package_file
from tools.files import PACKAGE, unzipped

SCRIPT = """
import importlib, importlib.util, traceback, flowlink
for name in data["modules"]:
    importlib.import_module(name)
board = flowlink.Board(3, 3, [[(row, 0), (row, 2)] for row in range(3)])
verdicts = [flowlink.solve(board, engine=engine) for engine in data["engines"]]
try:
    board.widht
except AttributeError as error:
    failure = error
result = {
    "missing": [name for name in data["standard"] if not importlib.util.find_spec(name)],
    "traceback": traceback.format_exception(failure)[-1],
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


def test_with_what_python_boots_with_every_module_imports_and_the_engines_solve():
    shipped = [name.removesuffix(".pyc") for name in unzipped(package_file().read_bytes()) if ".py" in name]
    assert not [name for name in shipped if "_cli" in name or name.endswith(".py")]
    sources = [PACKAGE.parent / f"{name}.py" for name in shipped]
    imports = {name for path in sources if path.exists() for name in imported_by(path.read_bytes())}
    data = {
        "modules": [
            name.removesuffix("/__init__").replace("/", ".") for name in shipped if "pysat" not in name
        ],
        "standard": sorted(name for name in imports if name.split(".")[0] in sys.stdlib_module_names),
        "engines": [engine for engine in ENGINES if engine != "pysat"],
    }
    assert len(data["modules"]) > 10
    result = run_in_pyodide(SCRIPT, data)
    assert result.pop("traceback").startswith("AttributeError")
    assert result == {"missing": [], "answers": [[engine, True] for engine in data["engines"]]}


def test_the_rest_of_the_library_is_enough_to_install_and_run_pysat():
    script = 'from flowlink import *; result = solve(Board(2, 1, [((0, 0), (0, 1))]), engine="pysat").engine'
    assert run_in_pyodide(script, pysat=True) == "pysat"


@pytest.mark.parametrize("needs", [["webencodings"], ["stdlib", "webencodings"]])
def test_a_file_opens_in_every_encoding_with_or_without_the_rest_of_the_library(needs):
    script = """if True:
        import json
        from flowlink._bridge import call
        result = [json.loads([*call("formats.read", "{}", bytes(file))][-1]) for file in data]
    """
    marked = ("\ufeffé.é\nB.B".encode(encoding) for encoding in ("utf-8", "utf-16le", "utf-16be"))
    files = ["é.é\nB.B".encode(), *marked, b"# caf\xe9\nA.A\nB.B"]
    replies = run_in_pyodide(script, list(map(list, files)), needs=needs)
    assert replies == [json.loads([*_bridge.call("formats.read", "{}", file)][-1]) for file in files]
    assert all(reply["result"]["entries"][0]["board"] for reply in replies)


def test_a_call_that_lacks_a_standard_module_asks_for_the_rest_and_runs_again(monkeypatch):
    tries = []

    def recall(board):
        tries.append(board)
        if len(tries) == 1:
            raise ModuleNotFoundError(name=board)
        return "done"

    monkeypatch.setattr("flowlink._bridge.solver.recall", recall)
    events = _bridge.call("solver.recall", '{"board": "email.utils"}')
    assert list(map(json.loads, events)) == [{"need": "stdlib"}, {"result": "done"}]
    tries.clear()
    with pytest.raises(ModuleNotFoundError):
        list(_bridge.call("solver.recall", '{"board": "webencodings"}'))
