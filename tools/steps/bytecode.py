"""Compile sources.zip to a zip of bytecode, without what only a reader of the sources needs."""

import ast
import importlib.util
import marshal
import zipfile

# Flag 1 with no hash: there is no source to compare with, and no date to differ between builds.
_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def _bare(source: bytes) -> ast.Module:
    """Asserts stay. So do the docstring and annotations of a class, which `dataclass` reads."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.FunctionDef | ast.Module) and ast.get_docstring(node, clean=False):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
    return tree


def _compiled(name: str, source: bytes) -> bytes:
    is_ours = name.startswith("flowlink/")
    # Pyodide reads its own docstrings while it boots.
    level = 0 if is_ours or name.startswith(("pyodide/", "_pyodide/")) else 2
    code = compile(_bare(source) if is_ours else source, name, "exec", dont_inherit=True, optimize=level)
    return _HEADER + marshal.dumps(code)


def main() -> None:
    with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("result", "w") as out:
        for name in sources.namelist():
            content = sources.read(name)
            if name.endswith(".py"):
                out.writestr(name + "c", _compiled(name, content))
            else:
                out.writestr(name, content)
