"""Reading pictures that we paint ourselves, and a sample of real ones where they are present."""

import json
import random
from dataclasses import replace
from itertools import pairwise

import pytest
from PIL import Image, ImageDraw

from flowlink import Board, BoardError
from flowlink._board.board import place
from flowlink._board.graph import ordered
from flowlink._bridge import call
from flowlink._picture.causes import Unreadable
from flowlink._picture.choose import count_solutions
from flowlink._picture.decode import decode
from flowlink._picture.pixels import Picture
from flowlink._picture.read import read, read_file
from flowlink._picture.squares import read_within
from flowlink._solve.task import finish
from flowlink._words import message_of
from tests.support.boards import shared
from tests.support.pictures import levels, solution
from tests.support.pictures.boardless import BOARDLESS
from tests.support.pictures.painter import paint, paint_cube, paint_menu, played
from tests.support.pictures.press import slanted
from tests.support.pictures.style import Style, random_style
from tests.support.pictures.wear import dimmed, faded, framed, jpeg, level, saved, scaled

SMALL = Style(screen=(360, 640))
BOARD = levels()["plain-7x7"]


def reading_of(image, check=count_solutions):
    return finish(read(decode(saved(image)), check))


def cause_of(image):
    with pytest.raises(Unreadable) as refusal:
        reading_of(image)
    return refusal.value.cause


def pipes(paths):
    return {min(tuple(path), tuple(path[::-1])) for path in paths if path}


def no_solver(board):
    yield None
    return "unknown"


@pytest.mark.parametrize("name", levels())
@pytest.mark.parametrize("progress", ["none", "some", "all"])
def test_a_level_and_its_pipes_are_read_in_any_style(name, progress):
    board, seed = levels()[name], f"{name}/{progress}"
    paths = {"none": [], "some": played(solution(name), seed), "all": solution(name)}[progress]
    reading = reading_of(paint(board, random_style(seed), paths, seed).image())
    assert level(reading.board) == level(board)
    assert pipes(reading.paths) == pipes(paths)
    assert all(any(path[0] in pair for pair in reading.board.pairs) for path in reading.paths)
    assert reading.count == "one"
    warped = any(ordered(*step) in board.warps for path in paths for step in pairwise(path))
    assert bool(reading.notes) == (bool(board.warps) and not warped)


WEAR = {
    "half size": lambda image, box: saved(scaled(image, 0.5)),
    "nearest pixel": lambda image, box: saved(scaled(image, 0.6, resample=Image.Resampling.NEAREST)),
    "stretched": lambda image, box: saved(scaled(image, 0.8, 0.68)),
    "JPEG 30": lambda image, box: jpeg(image, 30),
    "dimmed": lambda image, box: jpeg(dimmed(image, 0.45), 75),
    "faded": lambda image, box: jpeg(faded(image, 0.6), 75),
    "on a white page": lambda image, box: saved(framed(image, "white")),
    "cropped to the board": lambda image, box: saved(image.crop(box)),
    "cropped inside its border": lambda image, box: saved(
        image.crop(box).crop((4, 4, box[2] - box[0] - 4, box[3] - box[1] - 4))
    ),
}


@pytest.mark.parametrize("wear", WEAR)
@pytest.mark.parametrize("name", ["plain-8x10", "walls-7x7"])
def test_a_worn_copy_reads_the_same(name, wear):
    paths = played(solution(name), wear)
    screen = paint(levels()[name], Style(glow=0.2, letters=0.6), paths, wear)
    reading = read_file(WEAR[wear](screen.image(), screen.box))
    assert (level(reading.board), pipes(reading.paths)) == (level(levels()[name]), pipes(paths))


def test_colours_are_the_players_and_letters_the_games():
    style = replace(SMALL, hue=0.1)
    board = reading_of(paint(BOARD, style).image()).board
    seen = {frozenset(pair): board.colour(index) for index, pair in enumerate(board.pairs)}
    assert seen == {frozenset(pair): "#" + bytes(style.colour(i)).hex() for i, pair in enumerate(BOARD.pairs)}
    big = levels()["plain-14x14"]
    board = reading_of(dimmed(paint(big, Style()).image(), 0.7)).board
    assert [set(pair) for pair in board.pairs] == [set(pair) for pair in big.pairs]


def test_a_wrong_pipe_comes_in_as_drawn_even_alongside_itself():
    board = Board(5, 5, [[(0, 0), (4, 4)], [(4, 0), (0, 4)]])
    snake = ((0, 0), (0, 1), (1, 1), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2))
    assert pipes(reading_of(paint(board, SMALL, [snake]).image(), no_solver).paths) == {snake}


class Twins(Style):
    """The first two pairs have one colour."""

    def colour(self, pair):
        return super().colour(0 if pair == 1 else pair)


def test_the_solver_pairs_dots_that_colour_cannot():
    image = paint(BOARD, Twins(screen=SMALL.screen)).image()
    assert level(reading_of(image).board) == level(BOARD)
    assert set(reading_of(image, no_solver).doubts) == {*BOARD.pairs[0], *BOARD.pairs[1]}


def test_letters_pair_dots_that_colour_cannot():
    image = paint(BOARD, Twins(letters=0.6)).image()
    assert level(reading_of(image, no_solver).board) == level(BOARD)


def test_a_dot_that_needs_the_solver_is_marked():
    screen = paint(BOARD, SMALL)
    dot = BOARD.pairs[0][0]
    screen.disc(screen.at(*dot), 0.4 * screen.pitch, SMALL.paper)
    screen.disc(screen.at(*dot), 0.26 * screen.pitch, SMALL.colour(0))
    reading = reading_of(screen.image())
    assert (level(reading.board), reading.doubts) == (level(BOARD), (dot,))
    assert [note.id for note in reading.notes] == ["picture-unclear-chosen"]


def test_a_dot_with_no_partner_is_named():
    screen = paint(BOARD, SMALL)
    hidden, left = BOARD.pairs[2]
    screen.disc(screen.at(*hidden), 0.4 * screen.pitch, SMALL.paper)
    assert reading_of(screen.image()).lone == ((left, BOARD.colour(2), "C", ()),)
    with pytest.raises(BoardError, match=str(place(left))) as refusal:
        read_file(saved(screen.image()))
    assert (message_of(refusal.value).id, refusal.value.cells) == ("picture-lone-dots", (left,))


def covered(*cells, paths=()):
    screen = paint(BOARD, SMALL, paths)
    for cell in cells:
        screen.disc(screen.at(*cell), 0.4 * screen.pitch, SMALL.paper)
    return screen


def letters(board):
    return {pair: board.label(number) for number, pair in enumerate(board.pairs)}


def test_a_dot_with_no_partner_keeps_its_pipe_and_every_pair_its_letter():
    path = solution("plain-7x7")[0]
    reading = reading_of(covered(path[-1], paths=[path[:-2]]).image())
    assert reading.lone == ((path[0], BOARD.colour(0), "A", tuple(path[:-2])),)
    assert letters(reading.board) == {pair: name for pair, name in letters(BOARD).items() if name != "A"}


def test_a_hidden_pair_shifts_no_letter():
    reading = reading_of(covered(*BOARD.pairs[1]).image())
    assert letters(reading.board) == {pair: name for pair, name in letters(BOARD).items() if name != "B"}


def test_a_false_dot_shifts_no_letter():
    screen, false = paint(BOARD, SMALL), solution("plain-7x7")[3][1]
    screen.disc(screen.at(*false), SMALL.dot * screen.pitch, SMALL.colour(12))
    reading = reading_of(screen.image())
    assert (letters(reading.board), [dot.label for dot in reading.lone]) == (letters(BOARD), ["G"])


def test_a_board_without_one_solution_says_so():
    loose, crossed = Board(4, 4, [[(0, 0), (0, 3)]]), Board(4, 4, [[(0, 0), (3, 3)], [(0, 3), (3, 0)]])
    assert read_file(saved(paint(loose, SMALL).image())).notes[0].id == "picture-note-several"
    with pytest.raises(BoardError) as refusal:
        read_file(saved(paint(crossed, SMALL).image()))
    assert message_of(refusal.value).id == "picture-note-none"


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("painter", "cause"), [(paint_menu, "no-pairs"), (paint_cube, "untraced")])
def test_other_screens_are_refused_with_the_cause(painter, cause, seed):
    assert cause_of(painter(random_style(seed), seed).image()) == cause


def test_one_pair_of_specks_is_no_level():
    assert cause_of(paint(Board(3, 2, [((0, 0), (1, 0))]), SMALL).image())


def test_a_glow_behind_a_slanted_grid_is_not_read_as_dots():
    assert cause_of(paint_cube(Style(glow=0.2, margin=0.05)).image()) == "untraced"


@pytest.mark.parametrize(
    "cells", [(0.4, 0.5, 6.6, 6.5), (1.5, 2.3, 5.4, 4.6), (-1, -1, 8, 1.5), (-1, 5.4, 8, 8)]
)
def test_a_covered_board_is_refused(cells):
    screen = paint(BOARD, SMALL, solution("plain-7x7"))
    left, top, right, bottom = (value - 0.5 for value in cells)
    screen.dialog((*screen.at(top, left), *screen.at(bottom, right)))
    assert cause_of(screen.image()) == "covered"


@pytest.mark.parametrize("edge", range(4))
@pytest.mark.parametrize("cells", [0.5, 1, 1.6])
def test_a_cut_off_board_is_refused(edge, cells):
    screen = paint(BOARD, replace(SMALL, margin=0.08))
    box = [0, 0, *SMALL.screen]
    box[edge] = screen.box[edge] + (cells if edge < 2 else -cells) * screen.pitch
    assert cause_of(screen.image().crop(box)) == "cut-off"


@pytest.mark.parametrize("name", ["graph paper, 150x150", "graph paper, photographed", "millimetre paper"])
def test_graph_paper_is_refused_before_any_reader_measures_it(name, monkeypatch):
    monkeypatch.delattr("flowlink._picture.read.first_look")
    with pytest.raises(Unreadable) as refusal:
        read_file(BOARDLESS[name]())
    assert refusal.value.cause == "no-pairs"


def test_a_large_board_with_an_empty_middle_is_no_graph_paper():
    board = Board(30, 30, [[(1, 1), (28, 28)], [(1, 28), (3, 25)]])
    assert level(reading_of(paint(board, Style(screen=(900, 1400))).image(), no_solver).board) == level(board)


@pytest.mark.parametrize("seed", range(24))
def test_any_picture_gives_a_reading_or_a_clear_refusal(seed):
    rng = random.Random(seed)
    width, height = (rng.choice((1, 2, 9, 40, 150, 300)) for _ in range(2))
    image = Image.frombytes("RGB", (width, height), rng.randbytes(3 * width * height))
    draw, pitch = ImageDraw.Draw(image), rng.randint(5, 40)
    if seed % 3:
        draw.rectangle((0, 0, width, height), "black")
        for at in range(0, 300, pitch):
            draw.line((at, 0, at, 300, 0, 300, 0, at, 300, at), "grey")
    with pytest.raises(Unreadable):
        finish(read(Picture(width, height, image.convert("RGBA").tobytes())))


def test_marked_corners_read_a_slanted_photograph():
    paths = played(solution("plain-8x10"), 1)
    screen = paint(levels()["plain-8x10"], Style(margin=0.12), paths)
    a, b, c, d, e, f, g, h = slant = (1.1, 0.16, -90, -0.1, 1.15, 10, 0.0001, 0.00012)
    photo = screen.image().transform(
        (540, 960), Image.Transform.PERSPECTIVE, slant, Image.Resampling.BILINEAR
    )

    def marked(x, y):
        """Where a point lies in the photograph, to within a finger."""
        p, q, r, s = a - g * x, b - h * x, d - g * y, e - h * y
        return (
            ((x - c) * s - q * (y - f)) / (p * s - q * r) + 2,
            (p * (y - f) - (x - c) * r) / (p * s - q * r) - 3,
        )

    left, top, right, bottom = screen.box
    corners = [marked(left, top), marked(right, top), marked(right, bottom), marked(left, bottom)]
    picture = decode(saved(photo))
    reading = finish(read_within(picture, corners, 8, 10, count_solutions))
    assert (level(reading.board), pipes(reading.paths)) == (level(levels()["plain-8x10"]), pipes(paths))
    with pytest.raises(BoardError) as refusal:
        finish(read_within(picture, corners[::-1], 8, 10, count_solutions))
    assert message_of(refusal.value).id == "picture-bad-corners"


def test_the_site_gets_a_refusal_or_a_board_whose_grid_it_marked():
    screen = paint(BOARD, replace(SMALL, line=SMALL.paper))
    left, top, right, bottom = screen.box

    def answer(**params):
        data = screen.image().convert("RGBA").tobytes()
        *_, last = call("picture.read", json.dumps({"width": 360, "height": 640, **params}), data)
        return json.loads(last)["result"]

    assert answer()["cause"] == "no-board"
    corners = [[left, top], [right, top], [right, bottom], [left, bottom]]
    found = answer(grid={"corners": corners, "columns": 7, "rows": 7})
    assert (level(Board.from_json(found["board"])), found["count"]) == (level(BOARD), "one")


def test_the_score_above_a_photographed_board_is_no_hidden_row():
    folder = shared("screenshots")
    rows = map(json.loads, (folder / "index.jsonl").read_text().splitlines())
    row = next(row for row in rows if row["file"].startswith("29"))
    with Image.open(folder / row["file"]) as image:
        photo = slanted(image.convert("RGB").reduce(2), 0)
    assert level(read_file(photo).board) == level(Board.from_json(row["board"]))


def test_real_screenshots():
    """All the kinds that are not plain, and a few that are. The bench reads them all."""
    folder = shared("screenshots")
    for index, row in enumerate(map(json.loads, (folder / "index.jsonl").read_text().splitlines())):
        data = (folder / row["file"]).read_bytes()
        if "should be refused" in row.get("note", ""):
            with pytest.raises(Unreadable):
                read_file(data)
        elif row["kind"] != "plain" or index % 8 == 0:
            reading = read_file(data)
            assert (reading.count, reading.notes) == ("one", ()), row["file"]
            assert any(reading.paths) == (row["kind"] in ("partly played", "solved")), row["file"]
            assert "board" not in row or level(reading.board) == level(Board.from_json(row["board"])), row[
                "file"
            ]
