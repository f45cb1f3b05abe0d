"""Python and the site lay cells out alike, and nothing else asks whether they are hexes."""

import ast
import re
from itertools import permutations, product

import pytest

from flowlink._board.layout import LAYOUTS
from tests.support.typescript import ROOT, evaluate

SIZE = 4
CELLS = list(product(range(SIZE), repeat=2))
LINKS = list(permutations(CELLS, 2))
ON_THE_SITE = """
import { Geometry } from "./site/puzzle/geometry.ts";
const result = data.grids.map((hex) => {
  const geometry = new Geometry({ width: data.size, height: data.size, hex });
  const { layout } = geometry;
  const sides = (cell) => layout.sides(cell).map(
    (side) => ({ ...side, behind: layout.across(cell, side), ends: geometry.line(cell, side) }));
  return {
    lanes: layout.lanes.length,
    cells: data.cells.map((cell) => ({ centre: layout.centre(cell), sides: sides(cell) })),
    warpLanes: data.links.map(layout.warpLane),
  };
});
"""


@pytest.fixture(scope="module")
def on_the_site():
    data = {"grids": list(LAYOUTS), "size": SIZE, "cells": CELLS, "links": LINKS}
    return dict(zip(LAYOUTS, evaluate(ON_THE_SITE, data), strict=True))


def point(value):
    return complex(value["x"], value["y"])


@pytest.mark.parametrize("grid", LAYOUTS)
def test_both_languages_give_a_cell_the_same_place_sides_and_neighbours(on_the_site, grid):
    layout, site = LAYOUTS[grid], on_the_site[grid]
    assert site["lanes"] == layout.lanes
    assert site["warpLanes"] == [layout.warp_lane(*link) for link in LINKS]
    origin = point(site["cells"][0]["centre"]) - layout.centre(CELLS[0])
    for cell, theirs in zip(CELLS, site["cells"], strict=True):
        assert point(theirs["centre"]) - origin == pytest.approx(layout.centre(cell))
        behind = [tuple(side["behind"]) for side in theirs["sides"]]
        first = behind.index(layout.neighbours(cell)[0])
        assert behind[first:] + behind[:first] == list(layout.neighbours(cell))
        for other, side in zip(behind, theirs["sides"], strict=True):
            ours = layout.side_touching(cell, other)
            assert side["lane"] == ours.lane
            assert side["name"]["id"] == f"side-{ours.way}"
            assert point(side["step"]) == pytest.approx(ours.step)
            ends = [point(end) - origin for end in side["ends"]]
            assert ends == pytest.approx(layout.line(cell, ours))


@pytest.mark.parametrize("grid", LAYOUTS)
def test_a_layout_agrees_with_itself_on_which_cells_touch(grid):
    layout = LAYOUTS[grid]
    touching = {(a, b): side.lane for a, b in LINKS if (side := layout.side_touching(a, b))}
    borders = [(a, b, lane) for a, b, lane in layout.borders(CELLS) if b in CELLS]
    assert 2 * len(borders) == len(touching)
    assert {link: lane for a, b, lane in borders for link in ((a, b), (b, a))} == touching
    assert layout.sharp_bends == any((a, c) in touching for a, b in touching for c in layout.neighbours(b))


# These may read a board's `hex`: they store it, choose it or turn the grid.
PYTHON_THAT_READS_HEX = {
    *("_board/graph.py", "_board/board.py", "_formats/share.py", "_formats/writers.py"),
    *("_make/generate/fingerprint.py", "_make/generate/patterns.py"),
    "_board/verify.py",  # shares no code with the graph, so that it can catch the graph out
}
SITE_THAT_NAMES_HEX = (
    *("puzzle/layout.ts", "puzzle/board.ts", "puzzle/code.ts", "puzzle/valid.ts"),
    *("game/library.ts", "game/progress.ts", "ui/icons.ts", "editor/", "dialogs/boards/", "pages/"),
)


def reads_hex(source):
    """`bytes.hex()` is another thing."""
    nodes = list(ast.walk(ast.parse(source)))
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    return any(
        isinstance(node, ast.Attribute) and node.attr == "hex" and node not in called for node in nodes
    )


def names_hex(source):
    return re.search(r"\b[hH]ex\b|(even|odd)-q", re.sub(r"/\*.*?\*/|// [^\n]*", "", source, flags=re.DOTALL))


def files(folder, pattern, knows):
    found = (path for path in folder.rglob(pattern) if knows(path.read_text(encoding="utf-8")))
    return {path.relative_to(folder).as_posix() for path in found}


def test_python_asks_the_layout_and_not_for_hexes():
    knowing = files(ROOT / "py" / "flowlink", "*.py", reads_hex)
    assert "_board/verify.py" in knowing
    assert knowing - PYTHON_THAT_READS_HEX == set()


def test_the_site_asks_the_layout_and_not_for_hexes():
    knowing = files(ROOT / "site", "*.ts", names_hex)
    assert "puzzle/layout.ts" in knowing
    assert [name for name in knowing if not name.startswith(SITE_THAT_NAMES_HEX)] == []


def test_the_verifier_uses_no_layout():
    assert not re.search(
        r"layout|LAYOUTS", (ROOT / "py/flowlink/_board/verify.py").read_text(encoding="utf-8")
    )
