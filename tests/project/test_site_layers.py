"""The shape of the site: a file imports from its own folder and the floors below, never in a circle."""

import os
import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SITE = ROOT / "site"
FLOORS = [
    {"words"},
    {"puzzle"},
    {"workers"},
    {"runtime"},
    {"game", "editor"},
    {"ui"},
    {"view"},
    {"panels"},
    {"dialogs"},
    {"surface"},
    {"pages", "embed", "module"},
    {"app"},
]
HEIGHT = {folder: height for height, floor in enumerate(FLOORS) for folder in floor}
STORED_BOARDS = ROOT / "py" / "flowlink" / "_library"
SOURCES = sorted(
    path for top in (SITE, ROOT / "workers") for path in top.rglob("*.ts") if not path.name.endswith(".d.ts")
)


def imports(source):
    """Types and lazily loaded modules count too."""
    named = re.findall(r'\b(?:from |import\(?\s*)"(\.[^"]+)"', source.read_text(encoding="utf-8"))
    paths = (Path(os.path.normpath(source.parent / name)) for name in named)
    return [path for path in paths if path.parent != STORED_BOARDS and path.suffix not in (".wasm", ".mjs")]


def folder(path):
    return path.relative_to(SITE if path.is_relative_to(SITE) else ROOT).parts[0]


IMPORTS = {source: imports(source) for source in SOURCES}
EDGES = [(source, target) for source, targets in IMPORTS.items() for target in targets]


def test_every_folder_has_a_floor_and_a_line_in_the_manual():
    manual = (ROOT / "docs" / "internals" / "architecture.md").read_text(encoding="utf-8")
    assert {folder(source) for source in SOURCES} == set(HEIGHT)
    assert [name for name in HEIGHT if f"`{name}/`" not in manual] == []


def test_imports_go_only_downwards():
    crossing = [(source, target) for source, target in EDGES if folder(source) != folder(target)]
    assert crossing
    assert [(a, b) for a, b in crossing if HEIGHT[folder(b)] >= HEIGHT[folder(a)]] == []


def test_no_page_imports_another():
    between_pages = [(a, b) for a, b in EDGES if folder(a) == folder(b) == "pages"]
    assert [(a, b) for a, b in between_pages if a.parent != b.parent] == []


@pytest.mark.parametrize("unit", [lambda path: path, lambda path: path.parent], ids=["files", "folders"])
def test_nothing_imports_in_a_circle(unit):
    graph = TopologicalSorter()
    for source, target in EDGES:
        if unit(source) != unit(target):
            graph.add(unit(source), unit(target))
    assert list(graph.static_order())


def test_state_and_workers_need_no_page():
    page = re.compile(r"\b(?:document|window)\.\w|\b(?:HTML|SVG)\w*Element\b")
    plain = [
        source
        for source in SOURCES
        if folder(source) in ("words", "puzzle", "workers", "game", "editor", "module")
    ]
    assert [source for source in plain if page.search(source.read_text(encoding="utf-8"))] == []


def test_a_caught_error_reaches_a_player_only_through_message_of():
    raw = re.compile(r"\berror\.message|as Error\)\.message|= error as Error|String\(error\)")
    shown = [source for source in SOURCES if folder(source) not in ("workers", "runtime", "module")]
    assert [source for source in shown if raw.search(source.read_text(encoding="utf-8"))] == []
