"""Grids as people save and type them give the same board as a clean one."""

import random

import pytest

import flowlink
from flowlink import Board
from tests.support.grids import BOARD, CLEAN, DIGITS, DRESSINGS, LAYOUTS, ROWS, spread
from tests.support.reading import answered, entries, error_of, only


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_in_every_dressing_is_the_same_board(layout):
    read = {name: entries(dress(LAYOUTS[layout])) for name, dress in DRESSINGS.items()}
    assert {name: found for name, found in read.items() if [e.board for e in found] != [BOARD]} == {}


@pytest.mark.parametrize(
    "text",
    [
        "/".join(ROWS),
        ";".join(ROWS),
        " ".join(ROWS),
        "\\n".join(ROWS),
        str(ROWS),
        str([[int(c) for c in row] for row in DIGITS.replace(".", "0").split()]),
        "grid = [\n" + spread(", ", row="    [{}],", cell="'{}'") + "\n]",
        "[" + spread(" ", "0", DIGITS, row="[{}]").replace("\n", "\n ") + "]",
        "5 5\n" + spread(" ", "0", DIGITS).replace("\n", " "),
        "5\n" + CLEAN,
        "Size: 5x5\n" + CLEAN,
        "\n".join("\t" + row for row in ROWS),
        "\n".join("> " + row for row in ROWS),
        CLEAN.replace("\n.....", "\n.....  # the middle row"),
        CLEAN.replace("\n.....", "\n\n....."),
        "R. .. G\n.B. R.\n.....\nY. BG.\n.... Y",
        "R \u2026 G\n. B . R .\n. . . . .\nY . B G .\n. . . . Y",
        spread(",", "", DIGITS).replace("1", "1.0").replace("4", "4.0"),
        "Report,,,\n,,,\n\n\n" + CLEAN,
        "sep=;\n" + spread(";", ""),
        "Level 12,,,,\n" + spread(",", ""),
        "Monday;;;;\n;;;;\n" + spread(";", "0", DIGITS) + "\n;;;;\n;;;;",
        spread(" | ", ".", row="| {} |").replace("\n", "\n|---|---|---|---|---|\n", 1),
        "+-----+\n" + spread("", row="|{}|") + "\n+-----+",
        "-------\n" + CLEAN + "\n-------",
    ],
)
def test_other_ways_to_type_it(text):
    assert only(text).board == BOARD


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(".", " "),
        "\n".join(row.replace(".", " ").rstrip() for row in ROWS),
        spread(",", "0", DIGITS).replace("0", "", 1),
        CLEAN.replace(".....", "..?.."),
        "Level 1,,,,\n,,,,\n" + spread(",", ""),
        spread(",", "", row="{},"),
        spread(",", "") + "\n,,,,",
        "| | | | | |\n|-|-|-|-|-|\n" + spread("|", " ", row="|{}|"),
        "".join(ROWS),
    ],
)
def test_a_guess_with_no_solution_asks_a_question_that_one_line_answers(text):
    assert flowlink.solve(BOARD).status == "impossible" and error_of(text)
    assert BOARD in answered(text)


def test_phones_capitalise_each_row():
    assert only("\n".join(row.capitalize() for row in ROWS)).board == BOARD


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (CLEAN.replace(".", "x"), '"x" were read as empty'),
        ("Daily\n" + CLEAN, 'Line 1, "Daily", was taken for a caption'),
        ("0,1,2,3,4\n" + spread(",", "0", DIGITS), "coordinates"),
        (
            ",0,1,2,3,4\n" + "\n".join(f"{i},{row}" for i, row in enumerate(spread(",", "").split())),
            "coordinates",
        ),
        ("\n".join(row.rstrip() or "\t\t" for row in spread("\t", "").split("\n")), "Short rows"),
    ],
)
def test_what_is_left_out_or_filled_in_has_a_note(text, why):
    entry = only(text)
    assert entry.board == BOARD
    assert why in " ".join(entry.notes)


def test_boards_of_any_shape_survive_a_layout_and_a_dressing():
    """Empty first rows, empty edges and rows that are a board by themselves are what a reader trips over."""
    rng = random.Random(1)
    dressings = [dress for name, dress in DRESSINGS.items() if "size" not in name]
    for _ in range(800):
        width, height, count = rng.randint(4, 9), rng.randint(4, 9), rng.randint(1, 5)
        cells = [*"12345"[:count] * 2, *"." * (width * height - 2 * count)]
        rng.shuffle(cells)
        digits = "\n".join("".join(cells[at : at + width]) for at in range(0, len(cells), width))
        grid = rng.choice([digits, digits.translate(str.maketrans("12345", "ABCDE"))])
        layout = rng.choice(
            [("", "."), ("", "-"), ("", "0"), (" ", "."), (" ", "0"), (",", ""), (";", "0"), ("\t", "")]
        )
        text = rng.choice(dressings)(spread(*layout, grid))
        (entry,) = entries(text)
        assert only(digits).board in [entry.board, *(one.board for one in entry._readings)], text


def test_clean_grids_need_no_note():
    assert [name for name, text in LAYOUTS.items() if only(text).notes] == []


def test_zero_is_a_colour_when_something_else_is_empty():
    for text in ("0.0\n1.1\n2.2", "0,,0\n1,,1\n2,,2", "0 - 0\n1 - 1\n2 - 2", "3 3\n0.0\n1.1\n2.2"):
        assert only(text).board.labels == ("0", "1", "2")


def test_blank_edges_of_a_csv_are_squares():
    assert only(",,,\n,0,1,\n,0,1,\n,,,").board == Board(4, 4, [((1, 1), (2, 1)), ((1, 2), (2, 2))])
    assert only("\t\t\n1\t\t1\n\t\t").board == Board(3, 3, [((1, 0), (1, 2))])


def test_colour_letters_keep_their_colours():
    def colours(text):
        board = only(text).board
        return {board.label(pair): board.colour(pair) for pair in range(len(board.pairs))}

    assert colours("Y.Y\nB.B\nR.R") == {"R": "#ff0000", "B": "#0c29fe", "Y": "#eae000"}
    assert colours("y.y\nb.b\nr.r") == colours("Y.Y\nB.B\nR.R")
    assert colours("M.M\nm.m\ng.g") == {"M": "#ff0ac9", "m": "#a52a2a", "g": "#00ff00"}
    assert colours("B.B\nG.G\nC.C") == {
        "B": "#008d00",
        "C": "#0c29fe",
        "G": "#ff0ac9",
    }  # places, within A to P
    assert colours("R.R\nX.X\nG.G") == {"R": "#ff0000", "G": "#008d00", "X": "#0c29fe"}
    assert colours("blue,,blue\nred,,red") == {"red": "#ff0000", "blue": "#0c29fe"}


def test_labels_may_be_emoji_or_markup():
    assert only("\U0001f534\u2b1c\U0001f534\n\U0001f535\u2b1c\U0001f535").board.labels == (
        "\U0001f534",
        "\U0001f535",
    )
    assert only("<b> . <b>\n1 . 1").board.labels == ("1", "<b>")
    label = "<img src=x onerror=alert(1)>"
    assert only(f"{label},,\n,,\n,,{label}").board.labels == (label,)


def test_under_a_size_line_any_character_is_a_label():
    board = only("4 3\n#..#\n{,,{\n-\u00e9\u00e9-").board
    assert sorted(board.labels) == ["#", ",", "-", "{", "\u00e9"]


def test_a_large_sized_grid_may_use_all_of_ascii():
    labels = [chr(code) for code in range(33, 127) if chr(code) != "."]
    for seed in range(30):
        cells = [*labels, *labels, *"." * (20 * 30 - 2 * len(labels))]
        random.Random(seed).shuffle(cells)
        board = only("20 30\n" + "\n".join("".join(cells[at : at + 20]) for at in range(0, 600, 20))).board
        dots = {
            board.label(pair): [cells[20 * r + c] for r, c in two] for pair, two in enumerate(board.pairs)
        }
        assert dots == {label: [label, label] for label in labels}


def test_a_hash_among_other_marks_is_a_hole():
    entry = only("#A.A\nB..B\nC.C#")
    assert entry.board.holes == ((0, 0), (2, 3))
    assert "holes" in entry.notes[0]


def test_the_grid_says_which_size_is_the_width():
    wide = Board(4, 3, [((0, 0), (0, 3)), ((2, 0), (2, 3))])
    assert only("4 3\nA..A\n....\nB..B").board == only("3 4\nA..A\n....\nB..B").board == wide
    narrow = Board(2, 3, [((0, 0), (2, 0)), ((0, 1), (2, 1))])
    assert only("1 2\n0 0\n1 2").board == only("2 3\n1 2\n0 0\n1 2").board == narrow


def test_copies_of_janko_need_not_be_filled():
    cells = "1 - - 1\n- - - -\n2 - - 2"
    assert [only(head + cells).board.fill for head in ("3 4\n", "# x\nsize 4 3\n", "")] == [
        False,
        False,
        True,
    ]
    assert next(flowlink.read("3 4\n" + cells, fill=True)).board.fill


@pytest.mark.parametrize(
    "between", ["\n\n", "\n \n", "\n# next\n", "\nLevel two\n", "\n---\n", "\n\nNEXT\n\n"]
)
def test_a_batch_goes_on_after_a_bad_board(between):
    bad = [CLEAN.replace("Y", ".", 1), CLEAN.replace(".....", "...."), CLEAN.replace(".....", "..R..")]
    found = entries(between.join([CLEAN, bad[0], CLEAN, bad[1], bad[2], CLEAN]))
    assert [entry.board for entry in found] == [BOARD, None, BOARD, None, None, BOARD]


@pytest.mark.parametrize("other", ["X..\n...\n..Z", "...\n...\n...", "1.1\n2.2\n3.3", "X..\n..Z"])
def test_boards_that_share_no_label_stay_apart(other):
    rows = Board(3, 3, [((row, 0), (row, 2)) for row in range(3)])
    first, _, last = entries(f"A.A\nB.B\nC.C\n\n{other}\n\nA.A\nB.B\nC.C")
    assert first.board == last.board == rows


def test_two_halves_that_could_each_be_a_board_are_joined():
    halves = "A..A\nB..B\n{}\nC..C\nD..D"
    assert only(halves.format("")).board.height == 4
    assert len(entries(halves.format("\n"))) == len(entries(halves.format("# next\n"))) == 2


def test_a_sized_batch_needs_no_blank_lines_and_ends_at_zero():
    one = f"5 5\n{CLEAN}\n"
    found = entries(one + "5 5\nR...G\n" + "3 3\nIMPOSSIBLE\n" + "# two\n" + one + "0 0\n" + one)
    assert [entry.board for entry in found] == [BOARD, None, None, BOARD]
    assert found[1].error == 'Line 7 gives the size "5 5", but the grid below it is 5 wide and 1 high.'
    assert "IMPOSSIBLE" in found[2].error


def test_errors_name_the_label_and_the_place():
    (entry,) = entries("Level 3\nC..A\n....\n....\n.C..\n....\nA..C")
    assert entry.error.startswith(
        "C appears 3 times: rows 1, 4 and 6 (columns 1, 2 and 4; lines 2, 5 and 7)."
    )
    assert entry.cells == ((0, 0), (3, 1), (5, 3))
    assert error_of("A.A\n.B.").startswith("B appears only once: row 2, column 2 (line 2).")
    assert error_of("A..A\nB.B\nC..C") == "Line 2, column 4: row 2 has 3 squares, but the grid is 4 wide."
    assert "0 appears 3 times" in error_of("1.1\n000\n2.2")
    assert "no dots" in error_of("...\n...")


@pytest.mark.parametrize("row", ["....", "......", "AABB", "..CC"])
def test_a_short_first_or_last_row_is_never_taken_for_a_caption(row):
    assert "wide" in error_of(f"{row}\n{CLEAN}".replace("BB", "DD"))
    assert "wide" in error_of(f"{CLEAN}\n{row}".replace("BB", "DD"))


@pytest.mark.parametrize(
    "text",
    [
        "AAAA\nBBBA\nBCCA\nBBCA",
        "4 4\naaaa\nbbba\nbcca\nbbca",
        "Aaaa\nbbBa\nbCca\nbBCA",
        "0,0,0,0\n1,1,1,0\n1,2,2,0\n1,1,2,0",
    ],
)
def test_a_pasted_solution_is_recognised(text):
    entry = only(text)
    assert entry.board == Board(4, 4, [((0, 0), (3, 3)), ((1, 2), (3, 1)), ((2, 1), (3, 2))])
    assert "pasted solution" in entry.notes[0]
    assert flowlink.verify(entry.board, entry.pipes) == []


def test_a_solution_may_have_gaps_or_holes():
    assert only("AAA\n...\nBBB").board == Board(3, 3, [((0, 0), (0, 2)), ((2, 0), (2, 2))], fill=False)
    assert only("AAA\nB#C\nB#C").board.holes == ((1, 1), (2, 1))


def test_a_solution_whose_ends_are_in_doubt_is_refused_as_one():
    assert "pasted solution" in error_of("AAA\nAAA\nBBB")


def test_dashes_under_a_title_as_wide_as_the_grid_are_no_row():
    assert only("Daily\n-----\n" + CLEAN).board == BOARD


def test_a_first_column_of_dashes_is_no_list_of_bullets():
    assert only("- 1 1\n- 2 2\n- 3 3").board.width == 3
