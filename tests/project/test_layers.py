"""The package's shape: a module imports only from the layers above its own, and the public API is small."""

import ast
from pathlib import Path

import pytest

import flowlink

PACKAGE = Path(flowlink.__file__).parent
LAYERS = [
    {"_words"},
    {"_board"},
    {"_solve"},
    {"_formats", "_picture", "_coach"},
    {"_make", "_read"},
    {"_library"},
    {"_bridge"},
    {"_cli"},
    {"__init__", "__main__"},
]
DEPTH = {name: depth for depth, layer in enumerate(LAYERS) for name in layer}
MODULES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py"))


def nodes(module):
    return ast.walk(ast.parse((PACKAGE / module).read_text(encoding="utf-8")))


def imported_parts(module):
    for node in nodes(module):
        if isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        yield from (f"{name}.__init__".split(".")[1] for name in names if name.split(".")[0] == "flowlink")


@pytest.mark.parametrize("module", MODULES, ids=str)
def test_imports_go_only_upwards(module):
    own = module.parts[0].removesuffix(".py")
    assert not {part for part in imported_parts(module) if part != own and DEPTH[part] >= DEPTH[own]}


def test_only_the_command_line_prints_or_calls_open():
    for module in (module for module in MODULES if module.parts[0] != "_cli"):
        calls = (node.func for node in nodes(module) if isinstance(node, ast.Call))
        assert not {call.id for call in calls if isinstance(call, ast.Name)} & {"print", "open"}, module


def test_every_public_name_loads_and_is_in_the_manual():
    manual = (PACKAGE.parents[1] / "docs" / "python-api.md").read_text(encoding="utf-8")
    for name in flowlink.__all__:
        assert getattr(flowlink, name).__doc__ and f"`{name}" in manual, name


def test_the_package_can_be_seen_at_a_glance():
    assert len([entry for entry in PACKAGE.iterdir() if entry.name != "__pycache__"]) <= 14
