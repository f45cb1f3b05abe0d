"""Reading hexes and polygons off pictures that we paint, and off real ones where they are present."""

import random
from dataclasses import replace

import pytest
from PIL import Image

from flowlink._board.board import layout
from flowlink._picture.choose import count_solutions
from flowlink._picture.decode import decode
from flowlink._picture.read import read_file
from flowlink._picture.shaped.planes import Plane, framed, packed
from flowlink._picture.shaped.read import trace
from flowlink._solve.task import finish
from tests.support.boards import shared
from tests.support.pictures import levels
from tests.support.pictures.painter import paint, played
from tests.support.pictures.shape_painter import (
    has_same_pipes,
    is_same_level,
    noisy,
    paint_shape,
    worn_picture,
)
from tests.support.pictures.shapes import HEXES, POLYGONS, REAL, cells_of, level
from tests.support.pictures.style import Style, random_style
from tests.support.pictures.wear import jpeg, saved, scaled

SMALL = Style(screen=(400, 660))


def traced(image):
    return finish(trace(decode(saved(image, "BMP")), count_solutions))


def test_opening_a_plane_is_the_greatest_of_the_least_levels_in_each_square():
    rng, size = random.Random(0), 3
    plane, levels = framed([bytes(rng.randrange(128) for _ in range(9)) for _ in range(7)], size)
    rows = plane.rows(levels)

    def least(top, left):
        return min(level for row in rows[top : top + size] for level in row[left : left + size])

    opened = plane.rows(plane.opened(levels, size, plane.least, plane.most))
    for y in range(size, plane.height - size):
        for x in range(size, plane.width - size):
            assert opened[y][x] == max(
                least(y - down, x - right) for down in range(size) for right in range(size)
            )


def test_depth_is_near_to_distance():
    plane = Plane(41, 41)
    depths = plane.depths(packed(bytes(20 * 41 + 20) + b"\1"), 30)
    for at, depth in enumerate(depths):
        assert depth == pytest.approx(abs(complex(at % 41 - 20, at // 41 - 20)), rel=0.13, abs=0.7)


@pytest.mark.parametrize("kind", [*POLYGONS, *HEXES])
def test_a_tilted_noisy_level_is_read_with_its_pipes(kind):
    (board, solution), rng = level(kind, 0), random.Random(kind)
    style, paths = replace(random_style(kind), screen=(540, 900)), played(solution, kind)
    image = paint_shape(board, style, paths).image()
    image = image.rotate(rng.uniform(-5, 5), Image.Resampling.BICUBIC, expand=True, fillcolor=style.paper)
    reading = traced(noisy(image, 3, rng))
    assert is_same_level(reading.board, board)
    assert has_same_pipes(reading, board, paths)
    assert (reading.count, bool(reading.doubts)) == ("one", bool(board.bridges or board.warps))


def worn(kind, seed):
    board, solution = level(kind, seed)
    return board, read_file(worn_picture(board, solution, f"{kind}/{seed}")[0])


def test_the_edge_of_a_tint_is_no_wall():
    board, reading = worn("hexes", 100)
    assert is_same_level(reading.board, board)


def test_a_letter_that_cuts_its_cell_in_two_is_doubted():
    board, reading = worn("octagons", 109)
    assert reading.notes or is_same_level(reading.board, board)


@pytest.mark.parametrize("kind", ["hexes", "cube"])
def test_the_corners_put_the_board_on_its_picture(kind):
    screen = paint_shape(level(kind, 1)[0], SMALL)
    (left, top), _, (right, bottom), _ = traced(screen.image()).corners
    assert (left, top, right, bottom) == pytest.approx(screen.box, abs=2)


def test_a_square_grid_is_left_to_its_own_reader():
    assert traced(paint(levels()["walls-7x7"], SMALL).image()) is None


@pytest.mark.parametrize("kind", ["hexes", "mosaic"])
def test_a_part_of_a_board_is_refused_with_the_cause(kind):
    screen = paint_shape(level(kind, 1)[0], SMALL)
    left, top, right, bottom = screen.box
    assert traced(screen.image().crop((0, 0, right - 1.6 * screen.pitch, screen.height))) == "cut-off"
    screen.rectangle((left - 9, top - 9, right + 9, top + (bottom - top) / 4), SMALL.paper)
    assert traced(screen.image()) == "covered"


def test_a_dot_with_no_partner_is_named_by_its_cell():
    board, _ = level("cube", 1)
    screen = paint_shape(board, SMALL)
    screen.disc(screen.spot(layout(board).centre(board.pairs[0][0])), 0.42 * screen.pitch, SMALL.paper)
    reading = traced(screen.image())
    [lone], [note] = reading.lone, reading.notes
    assert str(layout(reading.board).place(lone.cell)) in str(note)


def test_a_mark_on_a_polygon_is_never_passed_over():
    board, _ = level("star", 0)
    screen = paint_shape(board, SMALL)
    screen.bridge(next(cell for cell in cells_of(board) if all(cell not in pair for pair in board.pairs)))
    outcome = traced(screen.image())
    assert isinstance(outcome, str) or outcome.doubts


@pytest.mark.parametrize("name", REAL)
def test_a_real_screenshot_is_read_at_half_size_and_low_quality(name):
    with Image.open(shared("screenshots") / name) as image:
        reading = read_file(jpeg(scaled(image, 0.5), 60))
    assert (len(cells_of(reading.board)), len(reading.board.pairs)) == REAL[name]
    assert (reading.count, reading.notes, reading.board.walls) == ("one", (), ())
