"""Know or ask: foreign forms give their own board or a question, and answers get the right judgement."""

import json
import random
from dataclasses import replace
from itertools import islice, product
from pathlib import Path

import pytest

import flowlink
from flowlink import Board, BoardError
from flowlink._cli import main
from flowlink._formats.typed import guess
from tests.support.boards import VARIANTS, random_board, shared
from tests.support.reading import answered, entries, error_of, only, unordered
from tests.support.turning import views

FAULTS = Path(__file__).with_name("faults")
CASES = [json.loads(line) for line in (FAULTS / "index.jsonl").read_text().splitlines()]


def judged(case, folder):
    arguments = ["--board", json.dumps(case["against"])] if "against" in case else []
    return main(["verify", str(folder / case["file"]), *arguments])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_what_was_once_misread(case):
    if "verify" in case:
        assert judged(case, FAULTS) in {"valid": [0], "not valid": [1]}.get(case["verify"], [1, 2])
        return
    found = entries(FAULTS / case["file"])
    if not (case["may_refuse"] and [entry.board for entry in found] == [None]):
        assert [unordered(entry.board) for entry in found] == [
            unordered(Board.from_json(b)) for b in case["boards"]
        ]


def test_a_real_answer_through_warps():
    cases = map(json.loads, shared("faults/index.jsonl").read_text().splitlines())
    assert judged(next(case for case in cases if "through-warps" in case["file"]), shared("faults")) == 0


CROSSED = "3 3\n(0,0) (2,2)\n(2,0) (0,2)"


def test_a_guess_with_no_solution_is_invalid_until_a_line_makes_it_known(capsys):
    assert main(["solve", CROSSED, "--json"]) == 2
    assert json.loads(capsys.readouterr().out)["status"] == "invalid"
    assert [flowlink.solve(board).status for board in answered(CROSSED)] == ["impossible"]
    assert "cannot be read as" in error_of("# read as: from 1\n" + CROSSED)


def test_a_guess_is_tried_under_the_rule_that_was_asked_for():
    text = "3 3\n(0,0) (0,1)"
    assert [next(flowlink.read(text, fill=fill)).board is None for fill in (True, False)] == [True, False]


def test_an_unused_list_stops_a_guess_until_a_line_sets_it_aside():
    text = json.dumps({"size": 3, "ends": [[[0, 0], [2, 2]], [[0, 1], [1, 2]]], "rocas": [[1, 1], [1, 0]]})
    assert "rocas" in error_of(text)
    assert [len(board.pairs) for board in answered(text)] == [2]


@pytest.mark.parametrize(
    "rows", ["A..A#\nB...B\n#C#C", "#C#C\nA..A#\nB...B", "AAAA#\nBBBBB\n##B#", "11112\n33332\n#333"]
)
def test_a_short_row_that_starts_with_a_hole_is_no_comment(rows):
    assert "4 squares" in error_of(rows) or "5 squares" in error_of(rows)


OURS = {"width": 3, "height": 2, "pairs": [[[0, 0], [0, 2]], [[1, 0], [1, 2]]]}


@pytest.mark.parametrize(
    "extra",
    [
        {"m": [[1, 1, 1], [1, 0, 1]]},
        {"m": ["...", ".#."]},
        {"kreuz": [[0, 1]]},
        {"isHex": True},
        {"bridgeRow": 1},
        {"topology": "hexagonal"},
        {"level": {"gaps": [4]}},
        {"tiles": {"0,1": "rock"}},
        {"over": {"row": 0, "col": 1}},
        {"outline": "111101111111"},
        {"periodic": True},
    ],
)
def test_our_json_is_not_read_past_a_key_that_may_shape_it(extra):
    assert f'"{next(iter(extra))}"' in error_of(json.dumps(OURS | extra))
    assert only(json.dumps(OURS | {"meta": extra})).board == Board.from_json(OURS)


def test_our_json_is_known_beside_names_numbers_and_answers():
    extra = {"source": "Hexes", "tags": ["easy"], "score": 3, "wall_time": 0.1, "isHex": False, "blocked": []}
    entry = only(json.dumps(OURS | extra | {"expect": {"paths": [[[0, 0]]]}}))
    assert (entry.board, entry.notes) == (Board.from_json(OURS), ())


@pytest.mark.parametrize("rows", ["A.B\n...\nB.A", "A...\n....\n....\nA..."], ids=["none", "several"])
@pytest.mark.parametrize(
    "form",
    [
        "Sechsecke 3\n{}",
        "六边形 第2关\n{}",
        "{}\nPuente en B2",
        "{}\nMissing: B2 C3",
        "{}\nsee row 2, column 2",
        "Hexes, level 4\n{}",
        "{}\n\nBridge in the middle",
        "{}\nroca 1 3",
        "{}\n\n1,2-1,1\n2,1-1,1",
    ],
)
def test_what_was_passed_over_leaves_no_verdict_but_one_solution(form, rows):
    first = entries(form.format(rows))[0]
    assert first.board is None and "ignoring the rest" in first.error
    entry = entries("# read as: grid, ignoring the rest\n" + form.format(rows))[0]
    assert entry.board == only(rows).board and entry.notes


@pytest.mark.parametrize(
    ("variant", "marks"),
    [("bridges", {"+": "*"}), ("bridges", {"+": "#"}), ("holes", {".": "#", "#": "."})],
)
def test_marks_used_against_custom_are_asked_about(variant, marks):
    board = unordered(flowlink.generate(6, 6, seed=3, variant=variant).board)
    text = flowlink.write(board, "text").translate(str.maketrans(marks))
    (entry,) = entries(text)
    assert entry.board is None and unordered(entry._readings[0].board) == board
    assert [flowlink.solve(one).status for one in answered(text)] == ["impossible"]


@pytest.mark.parametrize(("legend", "mark"), [("", "?"), ("* = bridge\n", "*"), ("// @ is a bridge\n", "@")])
def test_a_mark_inside_the_board_may_be_a_bridge(legend, mark):
    board = flowlink.generate(6, 6, seed=3, variant="bridges").board
    text = legend + flowlink.write(board, "text").replace("+", mark)
    assert unordered(only(text).board) == unordered(board)


@pytest.mark.parametrize("between", "\t,;")
def test_a_spreadsheet_keeps_rows_that_have_only_holes(between):
    rows = ["A..A", "B..B", ".##.", "C..C"]
    text = "\n".join(between.join(row).replace(".", "") for row in rows)
    assert only(f"# read as: empty blank, hole #\n{text}").board == only("\n".join(rows)).board


@pytest.mark.parametrize("labels", ["ABCD", "1235"])
def test_a_size_that_a_spreadsheet_padded_is_no_pair(labels):
    text = "4,4,,\n" + "\n".join(f"{label},,,{label}" for label in labels)
    assert only(text).board.labels in ((), tuple(labels)) and only(text).board.height == 4


@pytest.mark.parametrize("listed", ["# with walls at (0,1)-(1,1)", "\nThere are barriers at (0,1) and (1,1)"])
def test_points_beside_a_grid_stop_it_even_if_it_has_one_solution(listed):
    assert listed.strip()[:20] in error_of("A.A\nB.B\n" + listed)


PAIRS = "0 0 0 3\n1 0 1 3\n2 0 2 3\n3 0 3 3\n"
TALL = ["A.A", "B.B", "C.C", "D.D", "E.E", "F.F", "G.G", "...", "..."]


@pytest.mark.parametrize(
    ("text", "heights"),
    [
        ("int[,] level = new int[2, 3] {\n{1, 0, 1},\n{2, 0, 2}\n};", [2]),
        ("RGB\nR___R\nG___G\nB___B", [3]),
        ("A.A\nB.B\n\n:)", [2]),
        ("\\begin{tabular}{ccc}\n1 &   & 1 \\\\\n2 &   & 2 \\\\\n\\end{tabular}", [2]),
        ("1OO1\n2002\n3003", [3]),
        ("[[1. 0. 1.]\n [2. 0. 2.]]", [2]),
        ("Row 1: A - A\nRow 2: B - B\nRow 3: C - C", [3]),
        ("R . R\nG . G\n\nR = red\nG = green", [2]),
        ("%YAML 1.1\n%TAG !u! tag:x\n--- !u!114 &1\nA.A\nB.B", [2]),
        (json.dumps({"one": TALL[:2], "two": TALL, "three": TALL[:3]}), [2, 9, 3]),
        (f"2\n4 4\n{PAIRS}4 4\n{PAIRS}", [4, 4]),
        (f"4 4 4\n{PAIRS}4, 4, 4\n{PAIRS}0 0 0", [4, 4]),
        ("4 3\n1 0 1\n2 0 2\n3 0 3\n4 0 4", [4]),
    ],
)
def test_what_stands_around_a_board_leaves_it_whole(text, heights):
    assert [entry.board and entry.board.fill and entry.board.height for entry in entries(text)] == heights


DOTS = [(0, 0), (0, 3), (1, 0), (1, 3), (2, 0), (2, 3), (3, 0), (3, 3)]


def as_dots(*keys):
    rows = ((at, at // 2, *cell) for at, cell in enumerate(DOTS))
    return json.dumps({"size": 4, "dots": [dict(zip(keys, row, strict=True)) for row in rows]})


@pytest.mark.parametrize(
    "text",
    [
        "(define board\n  '((1 0 0 1)\n    (2 0 0 2)\n    (3 0 0 3)\n    (4 0 0 4)))",
        "4x4\ncolour x1 x2 y1 y2\nR 0 3 0 0\nG 0 3 1 1\nB 0 3 2 2\nY 0 3 3 3",
        as_dots("id", "colorId", "row", "col"),
        json.dumps(["Level 1", "A..A", "B..B", "C..C", "D..D"]),
        '{"a":' * 50 + json.dumps(["A..A", "B..B", "C..C", "D..D"]) + "}" * 50,
    ],
    ids=["lisp", "axis by axis", "numbered dots", "titled rows", "deep"],
)
def test_names_and_nesting_leave_the_dots_where_they_are(text):
    assert unordered(only(text).board) == Board(4, 4, list(zip(DOTS[::2], DOTS[1::2], strict=True)))


def test_the_axes_of_hexes_are_no_rows_and_columns():
    assert "not read" in error_of(as_dots("id", "color", "r", "q"))


def test_what_an_endless_heading_drops_is_not_passed_over():
    filler = "".join(f"a{number} = 7\n" for number in range(150))
    assert "was not used" in error_of(f"{filler}# type: hex\n{filler}A.A\nB.B")


@pytest.mark.parametrize("text", ["    A\n  B\n  B\n    A", "9 9\nA  A\nB B", "4 3\nA A\n   \nB B"])
def test_a_grid_of_spaces_whose_extent_is_in_doubt_needs_exactly_one_solution(text):
    assert "read as" in error_of(text)


def test_a_size_above_an_empty_row_is_no_board():
    assert only("4 4\n    \n1  2\n    \n1  2").board == only("....\n1..2\n....\n1..2").board


def test_a_title_in_capitals_as_wide_as_the_grid_is_asked_about():
    assert answered("TOP\nA.A\nB.B") == [only("A.A\nB.B").board]


def test_a_search_that_runs_out_says_nothing_against_custom(monkeypatch):
    solving = guess.solving

    def cut_short(board, first=False, **options):
        verdict = yield from solving(board, first=first, **options)
        return replace(verdict, status="timeout") if first else verdict

    board = flowlink.generate(6, 6, seed=3, variant="bridges").board
    monkeypatch.setattr(guess, "solving", cut_short)
    assert only(flowlink.write(board, "text").replace("+", "#")).board.holes == board.bridges


def test_a_heading_names_the_empty_mark_against_custom():
    assert only("# empty: #\nA##A\nB..B\n####").board.holes == ((1, 1), (1, 2))


def test_a_word_for_a_shape_is_met_only_by_that_shape():
    assert '"bridge"' in error_of("// * = bridge\n*A.\nB.B\n.A.")
    assert "cruceFila" in error_of(json.dumps({"grid": [[1, 0, 2], [0, 0, 0], [2, 0, 1]], "cruceFila": 1}))


@pytest.mark.parametrize(
    "text",
    [
        '{"b": 7, "t": 5, "ends": [[[3, 3], [4, 2]], [[3, 5], [3, 2]], [[4, 1], [2, 2]]]}',
        "b = 7\nt = 5\nends = [[[3, 3], [4, 2]], [[3, 5], [3, 2]], [[4, 1], [2, 2]]]",
        "7 6\n2,1 2,4\n4,1 2,2\n2,0 1,1\n\n3\n0,0\n1,0\n0,1",
        "6 6\n(0, 2) (1, 0) 1\n(1, 4) (3, 1) 2\n(2, 1) (3, 2) 3\n\n3\n(1, 1)\n(1, 2)\n(2, 2)",
    ],
)
def test_what_may_be_a_size_or_holes_is_neither_passed_over_nor_a_board(text):
    assert not any(entry.board for entry in entries(text))


def test_a_question_says_so_if_no_reading_solves():
    assert "No way of reading" in error_of("A.B\nX..\nB.A")


@pytest.mark.parametrize(
    "text",
    [
        "4x3:A...B..A...B",
        "row1: A...\nrow2: B..A\nrow3: ...B",
        "Level1\nA...\nB..A\n...B",
        "var b = new[,]{\n{1, 0, 0, 0},\n{2, 0, 0, 1},\n{0, 0, 0, 2},\n};",
    ],
)
def test_a_label_or_a_size_is_no_square(text):
    assert unordered(only(text).board) == unordered(only("A...\nB..A\n...B").board)


def test_squares_of_no_colour_give_the_shape():
    names = {(0, 0): "red", (0, 1): None, (0, 2): "red", (1, 0): "blue", (1, 1): "blue"}
    cells = [{"x": x, "y": y, "color": name} for (y, x), name in names.items()]
    assert only(json.dumps({"w": 3, "h": 2, "cells": cells})).board.holes == ((1, 2),)


@pytest.mark.parametrize(
    "text",
    [
        "size = 3\n[[flow]]\nfrom=[0,0]\nto=[0,2]\n[[flow]]\nfrom=[1,0]\nto=[1,2]",
        '<level>\n<flow a="1" b="3"/>\n<flow a="4" b="6"/>\n</level>',
        "3x3\nred: a1 c1\ngreen: a2 c2",
        "g[0][0] = 1; g[0][2] = 1;\ng[1][0] = 2; g[1][2] = 2;",
        "level,size,color,r1,c1,r2,c2\n1,3,red,1,1,1,3\n1,3,blue,2,1,2,3",
        "X=4;\nstart_x=[1, 1, 1, 1];\nstart_y=[1, 2, 3, 4];\nend_x=[4, 4, 4, 4];\nend_y=[1, 2, 3, 4];",
    ],
)
def test_a_form_that_is_not_read_is_called_so_once(text):
    assert "in a form that is not read" in error_of(text)


def test_paths_alone_answer_the_puzzle_that_is_given():
    paths = [[[row, column] for column in range(3)] for row in range(2)]
    for given, status in ((paths, 0), (paths[:1], 1), ([paths[0], paths[1][::-1] * 2], 1)):
        assert main(["verify", json.dumps({"paths": given}), "--board", json.dumps(OURS)]) == status


def test_an_answer_to_a_guessed_puzzle_is_not_judged():
    entry = only("AAAA\nBAAB\nBBBB")
    assert entry._readings
    with pytest.raises(BoardError):
        flowlink.verify(entry)


def test_a_run_of_what_is_not_read_gets_one_message():
    assert "another program's JSON" in error_of(json.dumps([{"from": 1, "to": "b7"}] * 30))


def test_bytes_that_are_not_utf_8():
    rows = "A.A\nB.B"
    assert only(f"# ナンバーリンク\n{rows}".encode("shift_jis")).notes == ()
    for title in ("Niveau très dur".encode("cp1252"), "第一关".encode("gbk")):
        assert "Line 1" in only(title + b"\n" + rows.encode()).notes[0]
    for saved in (
        "红.红\n蓝.蓝".encode("gbk"),
        "A.A\nÉ.É".encode("cp1252"),
        "ÉÉÄÄ\nA..A\nB..B".encode("cp1252"),
    ):
        assert "UTF-8" in error_of(saved)


def test_the_terminal_output_of_another_language_reads_back():
    drawn = "A━━━━━━━A\n\nB━━━━━━━B"
    entry = only(
        f"問題\uff083\xd72、空きマスあり\uff09\n{drawn}\n別の解\uff1a\n{drawn}\n解けた。 [core, 1.0 ms]\n"
    )
    assert (entry.board.fill, flowlink.verify(entry)) == (False, [])


def shaped(seed):
    """A puzzle with one solution. Its holes are where some pipes of a larger one were."""
    rng = random.Random(seed)
    board = flowlink.generate(rng.randint(5, 7), rng.randint(5, 7), seed=seed).board
    paths = sorted(flowlink.solve(board).paths, key=len)
    gone = rng.choice([0, 1, 1])
    return Board(
        board.width, board.height, [(p[0], p[-1]) for p in paths[gone:]], holes=sum(paths[:gone], ())
    )


def as_records(board, rng):
    base, flip = rng.choice([0, 1]), rng.choice([1, -1])
    axes = rng.choice([None, None, ("row", "col"), ("y", "x"), ("R", "C"), ("fila", "columna")])

    def point(cell):
        numbers = [n + base for n in cell]
        return dict([*zip(axes, numbers, strict=True)][::flip]) if axes else numbers[::flip]

    def shuffled(fields):
        return dict(rng.sample([*fields.items()], len(fields)))

    label, first = rng.choice(["colour", "id", "k", "tinte"]), rng.choice([0, 1])
    write = rng.choice(
        [
            lambda n, a, b: [[point(a), point(b)]],
            lambda n, a, b: [shuffled({label: n, "ends": [point(a), point(b)]})],
            lambda n, a, b: [shuffled({label: n, "von": point(a), "bis": point(b)})],
            lambda n, a, b: [shuffled({label: n, "at": point(dot)}) for dot in (a, b)],
            lambda n, a, b: [[n, *(v + base for v in a[::flip] + b[::flip])]],
            lambda n, a, b: [[*(v + base for v in dot[::flip]), n] for dot in (a, b)],
            lambda n, a, b: [{"z1": a[0] + base, "z2": b[0] + base, "s1": a[1] + base, "s2": b[1] + base}],
        ]
    )
    fields = {
        rng.choice(["links", "flujos"]): [i for n, p in enumerate(board.pairs, first) for i in write(n, *p)]
    }
    width, height = board.width, board.height
    fields |= rng.choice(
        [{"rows": height, "cols": width}, {"size": [width, height]}, {"b": width, "t": height}]
    )
    cells = [cell for cell in product(range(height), range(width)) if cell not in board.holes]
    if board.holes:
        key, listed = rng.choice(
            [("cells", cells), ("feld", cells), ("holes", board.holes), ("vacios", board.holes)]
        )
        by_number = [row * width + column for row, column in listed]
        mask = [[int((row, column) in listed) for column in range(width)] for row in range(height)]
        fields[key] = rng.choice([[*map(point, listed)], [*map(point, listed)], by_number, mask])
    fields = shuffled(fields)
    return rng.choice([json.dumps(fields), "\n".join(f"{key} = {value}" for key, value in fields.items())])


def as_lines(board, rng):
    base, flip, form = rng.choice([0, 1]), rng.choice([1, -1]), rng.choice(["{} {}", "({}, {})", "{},{}"])

    def points(cells):
        return " ".join(form.format(*(n + base for n in cell[::flip])) for cell in cells)

    label = rng.choice(["{1}", "{0} {1}", "{1} {0}", "c{0}: {1}"])
    lines = [label.format(n, points(pair)) for n, pair in enumerate(board.pairs, 1)]
    holes = [points([hole]) for hole in board.holes]
    if holes:
        lines += rng.choice([["", *holes], ["", str(len(holes)), *holes], [f"vacios: {points(board.holes)}"]])
    size = rng.choice(["{} {}", "{1} {0}", "{} {} {}", "{2}\n{0} {1}", "{}x{}"])
    return "\n".join([size.format(board.width, board.height, len(board.pairs)), *lines])


def as_grid(board, rng):
    empty, hole = rng.choice(
        [("#", "-"), ("0", "-1"), ("-1", "0"), ("_", "@"), ("o", "#"), (".", "~"), ("0", "")]
    )
    labels = "ABCDEFGHIJKL" if "0" in (empty, hole) or rng.random() < 0.5 else [*map(str, range(1, 13))]
    marks = dict.fromkeys(board.holes, hole) | {
        c: labels[n] for n, pair in enumerate(board.pairs) for c in pair
    }
    rows = [[marks.get((r, c), empty) for c in range(board.width)] for r in range(board.height)]
    return rng.choice(["\n".join(map(",".join, rows)), json.dumps({"tablero": rows, "stars": 3})])


def test_an_invented_form_gives_its_board_or_a_question_and_never_another_board():
    read = 0
    for seed in range(SEEDS := 12):
        board, rng = shaped(seed), random.Random(seed)
        same = {unordered(turned) for turned in views(board)}
        for write in [as_records] * 6 + [as_lines, as_grid] * 3:
            text = write(board, rng)
            found = [unordered(entry.board) for entry in entries(text) if entry.board]
            assert len(found) <= 1 and same.issuperset(found), text
            read += len(found)
    assert read > 12 * SEEDS / 3


def painted(board, paths):
    marks = {cell: chr(ord("A") + pair) for pair, path in enumerate(paths) for cell in path}
    marks |= dict.fromkeys(board.holes, "#") | dict.fromkeys(board.bridges, "+")
    return [[marks.get((r, c), ".") for c in range(board.width)] for r in range(board.height)]


def partition(rows):
    """What an answer shows, whatever its letters."""
    names = {}
    return [[names.setdefault(m, len(names)) if m.isalpha() else "." for m in row] for row in rows]


def damaged(rows, board, rng):
    rows, letters = (
        [list(row) for row in rows],
        [chr(ord("A") + pair) for pair in range(len(board.pairs) + 1)],
    )
    row, column = rng.choice(
        [c for c in product(range(board.height), range(board.width)) if c not in board.holes + board.bridges]
    )
    kind = rng.choice(["square", "square", "colour", "more", "fewer"])
    if kind == "square":
        rows[row][column] = rng.choice([*letters, "."])
    elif kind == "colour":
        one, other = rng.choice(letters), rng.choice([*letters, "."])
        rows = [[other if mark == one else mark for mark in row] for row in rows]
    elif kind == "more":
        rows.insert(rng.choice([0, len(rows)]), rng.choices([*letters, "X", "Y"], k=board.width))
    return rows[: -1 if kind == "fewer" and len(rows) > 1 else None]


@pytest.mark.parametrize(("variant", "fill"), [*product(VARIANTS, (True, False))])
def test_a_grid_of_colours_is_valid_exactly_if_some_solution_looks_so(variant, fill):
    rng, tried = random.Random(1), 0
    for board in (random_board(seed, variant, fill) for seed in range(60)):
        solutions = [painted(board, paths) for paths in islice(flowlink.solutions(board), 200)]
        if not 0 < len(solutions) < 200 or (tried := tried + 1) > 8:
            continue
        for rows in [solutions[0], *(damaged(rng.choice(solutions), board, rng) for _ in range(8))]:
            text = "\n".join(map(rng.choice(["", " ", ","]).join, rows))
            if min(board.width, board.height) > 2:  # A row or two of these are a word or a size.
                text = rng.choice(
                    [text, text.lower(), text.translate(str.maketrans("ABCDEFGHI", "123456789"))]
                )
            try:
                is_valid = not any(flowlink.verify(board, entry) for entry in entries(text))
            except BoardError:
                is_valid = False
            assert is_valid == (partition(rows) in map(partition, solutions)), (board, text)
    assert tried
