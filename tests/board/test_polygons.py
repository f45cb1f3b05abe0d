"""Boards of polygons: what is one, and that nothing takes a cell's number for its place."""

import cmath
import json
import math
import random
from collections import Counter
from dataclasses import replace
from itertools import pairwise, product
from xml.etree import ElementTree

import pytest

import flowlink
from flowlink import Board, BoardError, generate, solve, verify
from flowlink._board.board import graph, layout
from flowlink._board.figures import FIGURES, figure
from flowlink._board.polygons import encloses, first_flaw, ring_of, tidied
from flowlink._cli.board_text import draw
from flowlink._formats import share, svg
from flowlink._solve.engines import ENGINES
from tests.support.boards import random_board
from tests.support.brute import truth
from tests.support.typescript import evaluate


def box(x, y, width=10, height=10):
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def board_of(polygons, *pairs, **extra):
    cells = [[(0, a), (0, b)] for a, b in pairs or [(0, 1)]]
    return Board.from_json({"polygons": polygons, "pairs": cells, **extra})


def wheel(spokes):
    """A hub, and a ring of cells that all touch it."""
    rays = [cmath.rect(1000, math.tau * at / spokes) for at in range(spokes)]
    inner, outer = ([(round(size * ray.real), round(size * ray.imag)) for ray in rays] for size in (1, 2))
    return [inner, *([inner[at - 1], outer[at - 1], outer[at], inner[at]] for at in range(spokes))]


CORNER = board_of([box(0, 0), box(10, 0), box(0, 10), box(10, 10)], (0, 3), fill=False)
HORSESHOE = [(0, 0), (30, 0), (30, 20), (20, 20), (20, 10), (10, 10), (10, 20), (0, 20)]
# They meet in two places, around an empty area.
TWO_HORSESHOES = board_of([HORSESHOE, [(x, 40 - y) for x, y in HORSESHOE]])


@pytest.mark.parametrize(
    ("polygons", "extra", "said"),
    [
        ([box(0, 0), box(5, 5)], {}, "Cells 1 and 2 overlap"),
        ([box(0, 0), box(0, 0)], {}, "Cells 1 and 2 overlap"),
        ([box(0, 0, 30, 30), box(10, 10)], {}, "Cells 1 and 2 overlap"),
        ([box(0, 10, 90, 10), box(10, 0, 10, 90)], {}, "Cells 1 and 2 overlap"),
        ([box(0, 0), [(0, 0), (10, 0), (10, 10)]], {}, "Cells 1 and 2 overlap"),
        ([box(0, 0, 20, 20), box(20, 0)], {}, r"corner \[20, 10\] of cell 2 is on or almost on .* cell 1"),
        ([box(0, 0, 500, 500), box(501, 0, 500, 500)], {}, "almost on the outline"),
        ([box(0, 0), [(20, 0), (30, 0), (40, 0)]], {}, "Cell 2 has no area"),
        ([box(0, 0), [(20, 0)] * 3], {}, "Cell 2 has no area"),
        ([box(0, 0), [(20, 0), (30, 10), (30, 0), (20, 10)]], {}, "Cell 2 crosses or touches itself"),
        ([box(0, 0), [(20, 0), (40, 0), (40, 20), (30, 0), (20, 20)]], {}, "Cell 2 crosses or touches"),
        ([box(0, 0), box(20, 0, 1, 100)], {}, "Cell 2 is too thin"),
        ([box(0, 0, 100, 100), box(200, 0, 5, 5)], {}, "Cell 2 is too small"),
        ([box(0, 0), box(10.5, 0)], {}, r"polygons\[1\]: a corner is \[x, y\] in whole numbers"),
        ([box(0, 0), box(10**6, 0)], {}, "at most 100000"),
        ([box(0, 0), [(0, 0), (1, 1)]], {}, r"polygons\[1\] has 2 corners; a cell has 3 to 64"),
        ([box(0, 0), "abcd"], {}, r"polygons\[1\].* must be a list"),
        ("abc", {}, '"polygons" must be a list'),
        (wheel(65), {}, "has 65 corners"),
        ([box(0, 0)] * 1001, {}, "1001 polygons; the most supported is 1000"),
        ([wheel(64)[0]] * 200, {}, "12800 corners in all"),
        (CORNER.polygons, {"width": 2, "height": 2}, "has a width of 4 and a height of 1, not 2 and 2"),
        (CORNER.polygons, {"hex": "odd-q"}, 'cannot have "hex"'),
        (CORNER.polygons, {"bridges": [(0, 2)]}, 'cannot have "bridges"'),
        (CORNER.polygons, {"warps": [[(0, 0), (0, 3)]]}, 'cannot have "warps"'),
        (CORNER.polygons, {"walls": [[(0, 1), (0, 2)]]}, "between cell 2 and cell 3, which do not touch"),
    ],
)
def test_what_is_no_board_is_refused_with_the_cause(polygons, extra, said):
    with pytest.raises(BoardError, match=said):
        board_of(polygons, **extra)


def test_no_two_cells_that_are_accepted_cover_one_point():
    rng, outcomes = random.Random(0), Counter()
    points = [complex(x + 0.31, y + 0.17) / 3 for x, y in product(range(12), repeat=2)]
    while outcomes.total() < 1500:
        two = tuple(tidied(rng.sample([*product(range(5), repeat=2)], rng.randint(3, 4))) for _ in range(2))
        if any(first_flaw((polygon,)) for polygon in two):
            continue
        covered = any(all(encloses(ring_of(polygon), point) for polygon in two) for point in points)
        flaw = first_flaw(two)
        assert flaw or not covered, two
        outcomes[flaw is None] += 1
    assert min(outcomes.values()) > 100


def test_a_polygon_may_start_anywhere_run_either_way_and_be_closed():
    turned = [[*polygon[2::-1], polygon[3], polygon[2]] for polygon in CORNER.polygons]
    assert (
        board_of(turned, (0, 3), fill=False) == CORNER == Board.from_json(json.loads(flowlink.write(CORNER)))
    )


def test_cells_are_linked_by_a_side_and_never_by_a_corner_or_their_numbers():
    assert graph(CORNER).links == ((0, 1), (0, 2), (1, 3), (2, 3))
    assert verify(CORNER, [[(0, 0), (0, 2), (0, 3)]]) == []
    assert [fault.message for fault in verify(CORNER, [[(0, 0), (0, 1), (0, 2), (0, 3)]])] == [
        "The path of A jumps from cell 2 to cell 3."
    ]
    assert [fault.check for fault in verify(CORNER, [[(0, 0), (0, 3)]])] == ["takes-single-steps"]


def test_cells_that_meet_twice_have_one_link_and_a_bent_cell_holds_its_dot():
    assert graph(TWO_HORSESHOES).links == ((0, 1),) and solve(TWO_HORSESHOES).unique
    places = layout(TWO_HORSESHOES)
    middles = [
        places.centre(a) + places.side_touching(a, b).step / 2 for a, b in pairwise([(0, 0), (0, 1), (0, 0)])
    ]
    assert middles[0] == pytest.approx(middles[1])
    outline = [point for side in places.sides((0, 0)) for point in side.line[1:]]
    assert encloses(outline, 0)


def scattered(board, rng):
    """The same board among holes, with numbers that a fold into rows of 100 would take for a grid's."""
    first = rng.choice((0, 98))  # The second runs over the ends of the rows.
    names = [first + 100 * (n // 4) + n % 4 for n in range(board.width)]
    own = dict(zip(names, board.polygons, strict=True))
    polygons = [
        own.get(n) or box(2000 + 60 * (n % 30), 60 * (n // 30), 60, 60) for n in range(max(names) + 1)
    ]

    def moved(links):
        return [[(0, names[n]) for _, n in link] for link in links]

    holes = [(0, n) for n in range(len(polygons)) if n not in own] + moved([board.holes])[0]
    parts = {"pairs": moved(board.pairs), "walls": moved(board.walls), "holes": holes}
    return replace(board, width=len(polygons), polygons=polygons, **parts)


def boards_that_could_mislead(fill):
    rng = random.Random(fill)
    small = [random_board(seed, "polygons", fill, largest=4) for seed in range(60)]
    yield from small
    yield from (scattered(board, rng) for board in small[:3])
    for _ in range(6):
        squares, dots = (
            [box(60 * x, 60 * y, 60, 60) for y in range(3) for x in range(4)],
            rng.sample(range(12), 4),
        )
        yield scattered(board_of(squares, dots[:2], dots[2:], fill=fill), rng)
    for spokes in (7, 9, 33, 64):
        dots = rng.sample(range(1, spokes + 1), 4)
        yield board_of(wheel(spokes), dots[:2], dots[2:], fill=fill)


@pytest.mark.parametrize("fill", [True, False])
def test_every_engine_gives_the_verdict_of_brute_force(fill):
    seen = set()
    for board in boards_that_could_mislead(fill):
        seen.add(expected := truth(board))
        for engine in ("auto", *ENGINES):
            verdict = solve(board, engine=engine)
            assert (verdict.status, verdict.unique, verdict.failures) == (*expected, ()), (engine, board)
    assert len(seen) == 3


def test_the_shaded_count_names_cells_by_number():
    assert "changes shade, with cell 1 light" in solve(replace(CORNER, fill=True)).message


@pytest.mark.parametrize("name", FIGURES)
def test_each_figure_gets_boards_with_one_solution_whose_hints_name_cells_by_number(name):
    board = generate(6, 6, tier="easy", variant=name, seed=1).board
    assert board.polygons == figure(name, 36).polygons
    assert solve(board, engine="pysat").unique and solve(replace(board, fill=False), engine="pysat").unique
    explained, hint = flowlink.explain(board), flowlink.hint(board)
    said = [hint.where, hint.move]
    said = " ".join(said + [move.spoken for move in explained.moves])
    assert "cell " in said and "column" not in said


def test_version_2_of_the_share_code_is_frozen_and_only_for_polygons():
    board = board_of([box(-5, 0), box(5, 0), box(5, 10)], (0, 2), walls=[[(0, 0), (0, 1)]], labels=["é"])
    code = "fl2-vNmBJBBIRw-JIIJP_xBIRwyWq8lIc9"
    assert share.encode(board) == code and share.decode(code).to_json() == board.to_json()
    assert share.encode(Board(3, 1, board.pairs)).startswith("fl1-")


def test_a_damaged_code_is_refused_even_if_its_check_agrees():
    rng, body = random.Random(0), share.encode(CORNER)[4:-2]
    refused = 0
    for _ in range(1000):
        at = rng.randrange(len(body))
        damaged = body[:at] + rng.choice(share._DIGITS) + body[at + rng.choice((0, 1, 1, 9)) :]
        refused += bool(next(flowlink.read(f"fl2-{damaged}{share._check_digits(damaged)}")).error)
    assert refused > 700


def test_a_format_of_grids_refuses_polygons():
    with pytest.raises(BoardError, match="cannot hold polygons"):
        flowlink.write(CORNER, "text")


def test_the_terminal_maps_the_numbers_and_lists_the_paths():
    board = replace(CORNER, walls=[((0, 0), (0, 1))])
    lines = [line.split() for line in draw(board, solve(board).paths).splitlines() if line]
    assert [" ".join(line) for line in lines] == [
        "[A] 2",
        "3 [A]",
        "A joins cells 1 and 4: 1 3 4",
        "Walls: 1|2",
    ]


def test_numbers_are_drawn_in_black_on_white():
    board = Board(3, 2, [[(0, 0), (0, 2)], [(1, 0), (1, 2)]])
    for labels, shown in (((), "1122"), (("7", "3"), "7733"), (("x", "3"), "1122")):
        drawn = ElementTree.fromstring(
            svg.write(replace(board, labels=labels), solve(board).paths, "numbers")
        )
        assert "".join(text.text for text in drawn.findall(".//{*}text")) == shown
        inks = {part.get(key) for part in drawn.iter() for key in ("fill", "stroke")}
        assert "#000000" in inks and inks.isdisjoint(map(board.colour, range(2)))


def test_the_site_reads_our_figures_without_python_and_no_other_polygons():
    cube = board_of(figure("cube", 108).polygons)
    data = cube.to_json()
    wrong = [{"polygons": [data["polygons"][1], *data["polygons"][1:]]}, {"height": 2}, {"bridges": [[0, 9]]}]
    texts = [share.encode(cube), share.encode(CORNER), *(json.dumps(data | change) for change in wrong)]
    source = 'import { readQuickly } from "./site/puzzle/quick.ts"; const result = data.map(readQuickly);'
    assert evaluate(source, texts) == [data, None, None, None, None]


ON_THE_SITE = """
import { cellsTowards } from "./site/game/keys.ts";
import { decode } from "./site/puzzle/code.ts";
import { FIGURES, figure } from "./site/puzzle/figures.ts";
import { cellsOf, Geometry } from "./site/puzzle/geometry.ts";
import { sideTouching } from "./site/puzzle/layout.ts";
const arrows = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const boards = data.codes.map(decode).map((board) => {
  const geometry = new Geometry(board);
  const { layout } = geometry;
  const cells = cellsOf(board).map((cell) => ({
    centre: layout.centre(cell),
    sides: layout.sides(cell).map((side) => side.step),
    under: layout.nearestCell(layout.centre(cell)),
    steps: layout.sides(cell).map((side) => layout.across(cell, side)).filter((to) => geometry.contains(to))
      .map((to) => [to[1], sideTouching(layout, [cell, to]).step]),
    byArrow: [false, true].flatMap((shift) =>
      arrows.flatMap((key) => cellsTowards(geometry, cell, key, shift))),
  }));
  return { board, cells };
});
const figures = FIGURES.map((name) => data.sizes.map((cells) => figure(name, cells).polygons));
const result = { boards, figures };
"""


def test_the_site_draws_the_same_figures_lays_polygons_out_alike_and_reaches_them_by_arrows():
    sizes = (12, 36, 64, 150, 270)
    boards = [random_board(seed, "polygons", True) for seed in range(12)]
    boards += [board_of(figure(name, 72).polygons) for name in FIGURES]
    boards.append(TWO_HORSESHOES)
    site = evaluate(ON_THE_SITE, {"codes": [share.encode(board) for board in boards], "sizes": sizes})
    ours = [[figure(name, cells).polygons for cells in sizes] for name in FIGURES]
    assert site["figures"] == json.loads(json.dumps(ours))

    def point(value):
        return complex(value["x"], value["y"])

    for board, theirs in zip(boards, site["boards"], strict=True):
        assert Board.from_json(theirs["board"]) == board
        places = layout(board)
        origin = point(theirs["cells"][0]["centre"]) - places.centre((0, 0))
        for n, cell in enumerate(theirs["cells"]):
            steps = {
                to[1]: side.step
                for to in places.neighbours((0, n))
                if (side := places.side_touching((0, n), to))
            }
            assert cell["under"] == [0, n]
            assert list(map(point, cell["sides"])) == pytest.approx([s.step for s in places.sides((0, n))])
            assert point(cell["centre"]) - origin == pytest.approx(places.centre((0, n)))
            assert {to: point(step) for to, step in cell["steps"]} == pytest.approx(steps)
            assert {to for _, to in cell["byArrow"]} == set(steps)
