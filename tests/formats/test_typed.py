"""Boards as people type them into files and programs: the right board or an error, never another board."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import Phase, given, seed, settings
from hypothesis import strategies as st

import flowlink
from flowlink import Board
from flowlink._cli import main
from tests.support.boards import VARIANTS, random_board
from tests.support.reading import answered, entries, error_of, only, unordered

TYPED = sorted(path for path in Path(__file__).with_name("typed").iterdir() if ".expect" not in path.name)


@pytest.mark.parametrize("path", TYPED, ids=lambda path: path.stem)
def test_each_typed_file_gives_its_board(path):
    expected = json.loads(path.with_suffix(".expect.json").read_text())
    if "why" in expected:
        assert "type: hex" in error_of(path)
        return
    boards = [Board.from_json(data) for data in (expected if isinstance(expected, list) else [expected])]
    assert [unordered(entry.board) for entry in entries(path)] == [unordered(board) for board in boards]


BOARD = Board(4, 3, [((0, 0), (1, 3)), ((1, 0), (2, 3))])
MATRIX = [[1, 0, 0, 0], [2, 0, 0, 1], [0, 0, 0, 2]]
BRACES = str(MATRIX).replace("[", "{").replace("]", "}")
SPACED = "1 0 0 0\n2 0 0 1\n0 0 0 2"
ROWS = ["A...", "B..A", "...B"]


@pytest.mark.parametrize(
    "text",
    [
        f"import numpy as np\n\ngrid = np.array({MATRIX}, dtype=int)\nprint(solve(grid))",
        f"const level: number[][] = {MATRIX};",
        f"let level = {str(MATRIX).replace('[', 'vec![')};",
        f"#include <stdio.h>\nint main() {{\n  int grid[3][4] = {BRACES};\n  return 0;\n}}",
        "public class Levels {\n  static int[][] ONE = " + BRACES.replace("}, ", "},\n") + ";\n}",
        "int[][] g = new int[][] {\n new int[] {1,0,0,0}, // top\n\n"
        " new int[] {2,0,0,1},\n new int[] {0,0,0,2}\n};",
        "int g[3][4] =\n{\n {1,0,0,0},\n {2,0,0,1}, /* middle */\n {0,0,0,2},\n};",
        "var g = new int[,] " + BRACES + ";",
        "char b[3][4] = {{'A','.','.','.'},\n{'B','.','.','A'},\n{'.','.','.','B'}};",
        "{'A','.','.','.'},\n{'B','.','.','A'},\n{'.','.','.','B'}",
        f"self.board = {tuple(map(tuple, MATRIX))}",
        f"board = {str(MATRIX).replace('0', 'None')}",
        f"board = {str(MATRIX).replace('0', '-1')}",
        "b = "
        + str(MATRIX).replace("0", "Colour.EMPTY").replace("1", "Colour.RED").replace("2", "Colour.GREEN"),
        "b = " + str(MATRIX).replace("0", "''").replace("1", "'red'").replace("2", "'green'"),
        f"rows = {ROWS}",
        "rows = [\n" + "".join(f'    list("{row}"),\n' for row in ROWS) + "]",
        'board = """\n' + "\n".join(ROWS) + '\n"""',
        "".join(f"grid[{at}] = {row};\n" for at, row in enumerate(MATRIX)),
        "".join(f"rows.append({row})\n" for row in MATRIX),
        f"solve({MATRIX})",
        json.dumps(MATRIX, indent=2),
        json.dumps({"name": "one", "grid": MATRIX}, indent=2),
        json.dumps({"levels": [{"width": 4, "height": 3, "pairs": 2, "board": ROWS}]}),
        json.dumps({"puzzle": MATRIX, "solution": [[1, 1, 1, 1], [2, 2, 2, 1], [0, 0, 2, 2]]}),
        json.dumps({"cols": 4, "rows": 3, "cells": sum(MATRIX, [])}),  # noqa: RUF017
        json.dumps({"grid": "\n".join(ROWS)}),
        f"const level = {{\n  name: 'one',\n  grid: {MATRIX},\n}};",
        f"levels = {{'easy': {MATRIX}}}",
        str(BOARD.to_json()),
        *(f"{head}\n{SPACED}" for head in ("4 3 2", "2 4 3", "4\n3\n2", "4,3\n2", "1\n4 3", "4x3\n\n2")),
        *(f"{head}\n{SPACED}" for head in ("width = 4\nheight = 3", "rows: 3, cols: 4", "Colors: 2")),
        "4 3\n2\nA B\n" + "\n".join(ROWS),
        *("\n".join(ROWS).replace(".", mark) for mark in "oXZ"),
        SPACED.replace("0", "x"),
        "4 3\n1\n2  1\n   2",
        "4 3\n(0,0) (3,1)\n(0,1) (3,2)",
        "4x3\nRed: (0, 0) -> (3, 1)\nGreen: (0, 1) -> (3, 2)",
        "3 4\n2\n0 0 1 3\n1 0 2 3",
        "3 4\n1 1 1 2 4\n2 2 1 3 4",
        "3 4\nR 0 0 1 3\nG 1 0 2 3",
        "3 4\nred 0 0\nred 1 3\n\ngreen 1 0\ngreen 2 3",
        "3 4\n0 0\n1 3\n1 0\n2 3",
        "4 3\ncolour,x,y\nR,0,0\nR,3,1\nG,0,1\nG,3,2",
        "size(3,4).\ndot(red,1,1).\ndot(red,2,4).\ndot(green,2,1).\ndot(green,3,4).",
        "4 3\n(0,0) (1,0) (2,0) (3,0) (3,1)\n(0,1) (1,1) (2,1) (2,2) (3,2)",
        "width = 4\nheight = 3\npairs = [((0, 0), (1, 3)),\n         ((1, 0), (2, 3))]",
        "rows, cols = 3, 4\ndots = {'R': [(0, 0), (1, 3)], 'G': [(1, 0), (2, 3)]}",
        '{"size": [3, 4], "dots": [{"color": "red", "start": [0, 0], "end": [1, 3]}, '
        '{"color": "green", "start": [1, 0], "end": [2, 3]}]}',
        '{"width": 4, "height": 3, "pairs": ['
        '{"color": "#ff0000", "a": {"x": 0, "y": 0}, "b": {"x": 3, "y": 1}}, '
        '{"color": "#008d00", "a": {"x": 0, "y": 1}, "b": {"x": 3, "y": 2}}]}',
        json.dumps({"packs": [{"name": "first", "levels": [{"grid": ROWS}]}]}),
        "size: 4x3\npairs:\n- [0, 0, 1, 3]\n- [1, 0, 2, 3]",
        "[level1]\n" + "\n".join(ROWS),
        "1──┐\n2┌┐1\n└┘└2",
        "4 3\n1──┐\n2┌┐1\n└┘└2",
        "┌────┐\n│1──┐│\n│2┌┐1│\n│└┘└2│\n└────┘",
        "1─────┐\n2 ┌─┐ 1\n└─┘ └─2",
        "┌────┐\n│A...│\n│B..A│\n│...B│\n└────┘",
        "┌─┬─┬─┬─┐\n│A│ │ │ │\n├─┼─┼─┼─┤\n│B│ │ │A│\n├─┼─┼─┼─┤\n│ │ │ │B│\n└─┴─┴─┴─┘",
    ],
)
def test_one_board_in_many_forms(text):
    for saved in (text, f"Stuck on this one:\n```\n{text}\n```\nThanks!"):
        assert unordered(only(saved).board) == BOARD


def test_json_may_write_whole_numbers_with_a_point():
    entry = only('{"size": 3.0, "grid": [[1.0, 0.0, 1.0], [0.0, 0.0, 0.0], [2.0, 0.0, 2.0]]}')
    assert entry.board.pairs == (((0, 0), (0, 2)), ((2, 0), (2, 2)))


def test_a_program_may_hold_many_boards():
    for text in (
        f"a = {MATRIX}\nb = {MATRIX}",
        f"levels = [{MATRIX},\n{MATRIX}]",
        f"{MATRIX},\n{MATRIX},",
        json.dumps({"pack": [{"grid": ROWS}] * 2}),
    ):
        assert [entry.board for entry in entries(text)] == [BOARD, BOARD]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("(0,0) (3,1)\n(0,1) (3,2)", "no size that fits stands above this list of coordinates"),
        ("4 3\n(0,0) (3,1)\n(0,1) (9,2)", "Line 3: (9, 2) is outside"),
        ("4 3\n(0,0) (3,1)\n(0,1) (3,1)", "Line 3: in this list of coordinates, (3, 1) has a dot"),
        ("4 3 7\n(0,0) (3,1)\n(0,1) (3,2)", "which has 2 pairs"),
        ("4 3\n(0,0) (3,1)\n(0,1) (3,", "Line 3: this seems to be a list of coordinates"),
        ("1──┐\n2┌┐1\n└┘─2", "Line 2: this seems to be a drawn solution"),
        (f"a = {MATRIX}"[:-1], "Line 1: the bracket that opens here is never closed"),
        ("a = [[1, 0, 1],\n2, 0, 2,\n[3, 0, 3]]", "seems to be a program's list"),
        ("# fill: maybe\nA.A\nB.B", 'should be "on" or "off"'),
        (json.dumps({"grid": MATRIX, "walls": [[[0, 0], [0, 1]]]}), "gives a shape"),
        (f"grid = {MATRIX}\nbridges = [(1,1)]", 'Line 2: "bridges = 1, 1" gives a shape'),
        (f"grid = {MATRIX}\n\nwalls = [\n((0,0),(0,1)),\n((1,0),(1,1))]", "Line 3: "),
        (f"int holes[2][2] = {{{{0,2}},{{1,1}},{{1,2}}}};\ngrid = {MATRIX}", "gives a shape"),
        ("A.A\nB.B\n\nblocked = [(0, 1)]\nThanks for any help!", "gives a shape"),
        ("+---+---+\n| A | A |\n+---+===+\n| B | B |\n+---+---+", 'Line 3: "+---+===+" gives a shape'),
        ("A . A\n . . .\nB . B", "staggered like hexes"),
        *((size, "no grid follows") for size in ("5 5", "6,6", "5.\n5.", "7\n7")),
        ("Hello there, world", '"R..R"'),
    ],
)
def test_a_refusal_names_what_the_input_seems_to_be(text, why):
    assert why in error_of(text)


def test_a_shape_among_boards_is_refused_for_all():
    found = entries(f"a = {MATRIX}\nholes = [(1, 1)]\nb = {MATRIX}\n\nc = {MATRIX}")
    assert [entry.board for entry in found] == [None] * 3


def test_code_after_a_shape_does_not_hide_it():
    found = entries(f"grid = {MATRIX}\n\nwalls = [((0,0),(0,1)), ((1,0),(1,1))]\nsolve(grid)")
    assert {entry.board for entry in found} == {None}


def test_a_rule_may_follow_an_array():
    assert only(f"grid = {MATRIX}\nfill = False").board == replace(BOARD, fill=False)


@pytest.mark.parametrize(
    ("text", "size", "note"),
    [
        ("No square is blocked\nA..A\nB..B", (4, 2), 'Line 1 says "blocked"'),
        ("A..A\nB..B\nThe edges wrap around here", (4, 2), 'Line 3 says "wrap"'),
    ],
)
def test_a_doubtful_reading_has_a_note(text, size, note):
    entry = only(text)
    assert (entry.board.width, entry.board.height) == size
    assert note in " ".join(entry.notes)


@pytest.mark.parametrize("text", ["A level with no walls\nA.A\nB.B", "From the Bridges pack\n.A.\nB+B\n.A."])
def test_words_that_the_board_bears_out_need_no_note(text):
    assert not [note for note in only(text).notes if "says" in note]


def test_coordinates_say_what_was_assumed():
    assert "column first, from 0" in only("4 3\n(0,0) (3,1)\n(0,1) (3,2)").notes[0]
    assert "row first, from 1" in only("3 4\n1 1 2 4\n2 1 3 4").notes[0]


def test_an_answer_may_leave_most_squares_empty():
    board = only("SIZE 4X3\n01,01,01,00\n00,00,00,00\n00,00,00,00").board
    assert board == Board(4, 3, [((0, 0), (0, 2))], fill=False)


def test_a_solution_may_cross_a_bridge():
    entry = only("#A#\nB+B\nBAC\nBAC")
    assert entry.board.bridges == ((1, 1),) and flowlink.verify(entry.board, entry.pipes) == []


SHAPED = [random_board(seed, variant, seed % 2 == 0) for seed in range(25) for variant in VARIANTS]


def test_text_holds_holes_and_bridges():
    boards = [board for board in SHAPED if not (board.walls or board.warps or board.hex or board.polygons)]
    boards.append(Board(3, 2, [((0, 1), (1, 1))], holes=[(0, 0), (1, 0), (0, 2), (1, 2)]))
    for board in boards:
        assert unordered(only(flowlink.write(board, "text")).board) == unordered(board)


def test_svg_reopens_as_its_board():
    for board in SHAPED[:20]:
        svg = flowlink.write(board, "svg")
        assert only(svg).board == only('<?xml version="1.0"?>\n' + svg.replace("><", ">\n<")).board == board


def playable(board):
    """What the terminal shows of a board: its dots, and the links that a pipe may take."""
    graph = flowlink._board.board.graph(board)
    links = {frozenset(link) for link in graph.link_numbers}
    return sorted(map(sorted, board.pairs)), links, board.bridges, board.fill


@pytest.mark.parametrize("colour", ["", "1"])
def test_terminal_output_reads_back(colour, capsys, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", colour)
    monkeypatch.setattr("flowlink._cli.solve._GLANCE_SECONDS", 0)
    for board in (board for board in SHAPED if not board.polygons):
        main(["solve", flowlink.write(board)])
        printed = capsys.readouterr().out
        (entry,) = entries(printed)
        if entry.board:
            assert playable(entry.board) == playable(board), printed
        else:
            assert "where each warp leads" in entry.error, printed


def test_a_drawing_reads_without_its_title(capsys):
    main(["solve", flowlink.write(BOARD)])
    drawn = "\n".join(capsys.readouterr().out.split("\n")[1:6])
    assert only(drawn).board == BOARD


def test_solve_says_when_only_the_fill_rule_is_in_the_way(capsys):
    loose, crossed = "A.A\nB.B\n#.#", "A.B\n...\nB.A"
    for text, says in ((loose, True), (crossed, False)):
        assert main(["solve", text, "--json"]) == 1
        assert ("--no-fill" in json.loads(capsys.readouterr().out)["message"]) == says


@st.composite
def boards(draw):
    width, height, count = draw(st.integers(4, 8)), draw(st.integers(4, 8)), draw(st.integers(2, 6))
    cells = draw(st.permutations([(row, column) for row in range(height) for column in range(width)]))
    return Board(width, height, [sorted(cells[2 * pair : 2 * pair + 2]) for pair in range(count)])


@st.composite
def typed(draw, board):
    """The lines of a board in a mix of forms."""

    def one_of(*choices):
        return draw(st.sampled_from(choices))

    labels, count = one_of("123456", "ABCDEF"), len(board.pairs)
    empty = one_of(".", "0", "e", "_") if labels[0] == "1" else one_of(".", "-", "0")
    dots = {cell: labels[pair] for pair, cells in enumerate(board.pairs) for cell in cells}
    rows = [[dots.get((row, column), empty) for column in range(board.width)] for row in range(board.height)]
    size = f"{board.width} {board.height}"
    sized = one_of([f"{size} {count}"], [size, str(count)], [f"{board.width}x{board.height}"], [size])
    form = one_of("grid", "grid", "array", "strings", "spaces", "points")
    if form == "grid":
        between = one_of("", " ", ",", "\t", ", ", ";")
        lines = one_of([], sized) + [between.join(row) for row in rows]
    elif form == "spaces":
        lines = [size] + ["".join(row).replace(empty, " ") for row in rows]
    elif form == "points":
        lines = sized + [f"({a[1]}, {a[0]}) ({b[1]}, {b[0]})" for a, b in board.pairs]
    else:
        start, (opener, closer) = one_of(("g = ", "[]"), ("int[][] g = ", "{}"), ("", "[]"))
        cell = "{}" if labels[0] == "1" and empty == "0" else "'{}'"
        lines = [
            f'"{"".join(row)}",'
            if form == "strings"
            else f"{opener}{', '.join(map(cell.format, row))}{closer},"
            for row in rows
        ]
        is_tight = form == "array" and one_of(True, False)
        tight = [start + opener + lines[0], *lines[1:-1], lines[-1][:-1] + closer]
        lines = tight if is_tight else [start + opener, *lines, closer]
    return one_of([], ["Level 12"], ["# from my phone", ""]) + lines + one_of([], ["", "Thanks a lot!"])


@st.composite
def damaged(draw, line):
    """A line with a slip in it. One that is lost whole, or moves a dot, would leave no trace."""
    at = draw(st.integers(0, len(line) - 1))
    scrap = draw(st.sampled_from([*"#+*?.,0 7Q[]x", "oops ", " see the other one"]))
    kinds = [line[:at] + line[at + 1 :], line[:at] + scrap + line[at:], line[:at] + scrap + line[at + 1 :]]
    return draw(st.sampled_from([*kinds, line + scrap, line[: at + 1]]))


@seed(1)
@settings(max_examples=300, deadline=None, database=None, phases=[Phase.generate])
@given(st.data())
def test_a_damaged_line_never_gives_another_board_in_silence(data):
    board = data.draw(boards())
    lines = data.draw(typed(board))
    assert unordered(board) in map(unordered, answered("\n".join(lines)))
    at = data.draw(st.sampled_from([at for at, line in enumerate(lines) if line]))
    lines[at] = data.draw(damaged(lines[at]))
    for entry in entries("\n".join(lines)):
        if entry.board:
            assert entry.notes or unordered(replace(entry.board, fill=True)) == unordered(board)
        else:
            assert re.search(r"\b[Ll]ines? \d", entry.error)
