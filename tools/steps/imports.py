"""Find which files of the standard library the site needs, by importing. It imports nothing early itself."""

import sys


def _load(names: "list[str]") -> None:
    """A name may be a module's member, or a module for another system."""
    for name in names:
        if name.partition(".")[0] in {*sys.stdlib_module_names, "pyodide"}:
            try:
                __import__(name)
            except ImportError:
                module, _, member = name.rpartition(".")
                getattr(sys.modules.get(module), member, None)  # which may import what defines it


def _loaded() -> "list[str]":
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return sorted({file.partition(".zip/")[2] for file in files if file.endswith(".pyc")})


def _mentioned(code: object, package: str) -> "list[str]":
    """What code imports anywhere, inside its functions too."""
    import importlib.util
    import modulefinder

    names = []
    for kind, found in modulefinder.ModuleFinder().scan_opcodes(code):  # type: ignore[arg-type]
        if kind != "store":
            *level, members, name = found
            name = importlib.util.resolve_name("." * sum(level) + name, package)
            names += [name, *(f"{name}.{member}" for member in members or ())]
    inner = (constant for constant in code.co_consts if type(constant) is type(code))  # type: ignore[attr-defined]
    return names + [name for constant in inner for name in _mentioned(constant, package)]


def _mentioned_in(archive: str, files: "list[str] | None" = None) -> "list[str]":
    import marshal
    import zipfile

    names = []
    with zipfile.ZipFile(archive) as held:
        for file in files or (name for name in held.namelist() if name.endswith(".py")):
            content = held.read(file)
            code = marshal.loads(content[16:]) if file.endswith(".pyc") else compile(content, file, "exec")
            names += _mentioned(code, file.rpartition("/")[0].replace("/", "."))
    return names


def main(names: "list[str]", wheels: "list[str]") -> None:
    """`first` is what booting and `names` load. `whole` adds what `wheels` import, and what any of it may."""
    _load(list(names))
    first = _loaded()
    _load([name for wheel in wheels for name in _mentioned_in(wheel)])
    stdlib = next(path for path in sys.path if path.endswith(".zip"))
    _load(_mentioned_in(stdlib, _loaded()))
    with open("result", "w") as result:  # noqa: PTH123
        result.write(__import__("json").dumps({"first": first, "whole": _loaded()}))
