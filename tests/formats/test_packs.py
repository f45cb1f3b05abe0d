"""Pack codes, in Python and on the site, and the command that prints them."""

import json
import random
from dataclasses import replace

import pytest

import flowlink
from flowlink import Board
from flowlink._board.palette import default_colour
from flowlink._cli import main
from flowlink._formats import share
from tests.support.boards import VARIANTS, corpus, random_board
from tests.support.typescript import evaluate

TITLE = "<b>Año</b> 🧩 & \x1b[31m"
ADDRESS = "https://some-long-name.github.io/flowlink/#play="
TYPED = "A.A\nB.B\nC.C\n\n\nR..R\nG..G\n\n\nG.G\nR.R"
FROZEN = "fl3-1AkxV-AAP0U2u-wI1aPGV0HP9KStDrrp0L6Vd9gRq0bvkqAT5"


def boards_in(text):
    return [entry.board for entry in flowlink.read(text)]


def named(rng, board, labelled=True, coloured=True):
    """Some of the game's colours in any order, as a screenshot or a typed board has them."""
    places = rng.sample(range(max(16, len(board.pairs))), len(board.pairs))
    labels = [f"é{place}" for place in places] if labelled else ()
    return replace(board, id=None, labels=labels, colours=[*map(default_colour, places)] if coloured else ())


def mixed(seed):
    rng = random.Random(seed)
    boards = [random_board(seed, variant, rng.random() < 0.5) for variant in VARIANTS]
    return [named(rng, board, rng.random() < 0.5, rng.random() < 0.5) for board in boards]


def test_version_3_codes_are_frozen():
    boards = boards_in(TYPED)
    boards.append(replace(boards[0], walls=[((0, 0), (0, 1)), ((0, 1), (1, 1))], warps=[((1, 0), (1, 2))]))
    assert (share.encode_pack("Año 🧩", boards), boards_in(FROZEN)) == (FROZEN, boards)


def test_both_languages_write_and_read_the_same_codes():
    packs = [(TITLE[:seed], mixed(seed)[: 1 + seed]) for seed in range(20)]
    codes = [share.encode_pack(*pack) for pack in packs]
    for code, (title, boards) in zip(codes, packs, strict=True):
        assert (share.decode_pack(code)[0], boards_in(f"{ADDRESS}{code}&board=2")) == (title, boards)
    source = """
        import { decodePack, encode, encodePack } from "./site/puzzle/code.ts";
        const result = data.map(decodePack).map(({ title, boards }) =>
          [title, boards, encodePack({ title, codes: boards.map(encode) })]);
    """
    found = [
        (title, [*map(Board.from_json, boards)], code) for title, boards, code in evaluate(source, codes)
    ]
    assert found == [(*pack, code) for pack, code in zip(packs, codes, strict=True)]


def test_a_cut_or_mistyped_code_is_one_error_and_never_a_shorter_pack():
    wrong = [FROZEN[:end] for end in range(4, len(FROZEN))]
    wrong += [FROZEN[:at] + "AB"[FROZEN[at] == "A"] + FROZEN[at + 1 :] for at in range(4, len(FROZEN))]
    # Cuts whose last two characters happen to pass for the check.
    wrong += [FROZEN[:end] + share._check_digits(FROZEN[4:end]) for end in range(5, len(FROZEN) - 2)]
    wrong.append(share.encode_pack("\ud83e", boards_in(TYPED)))
    for code in wrong:
        [entry] = flowlink.read(code)
        assert "damaged" in entry.error
    source = (
        'import { readPackQuickly } from "./site/puzzle/quick.ts"; const result = data.map(readPackQuickly);'
    )
    assert evaluate(source, wrong) == [None] * len(wrong)


def link_length(boards):
    return len(ADDRESS + share.encode_pack("Room 12: the spring term puzzles", boards))


def test_thirty_crowded_boards_with_their_own_names_fit_a_link():
    rng = random.Random(0)
    cells = [(row, column) for row in range(9) for column in range(9)]
    dots = [rng.sample(cells, 32) for _ in range(30)]
    boards = [named(rng, Board(9, 9, list(zip(some[:16], some[16:], strict=True)))) for some in dots]
    assert link_length(boards) <= 2000


@pytest.mark.parametrize("name", ["plain", "walls", "holes", "bridges", "warps", "hexes"])
def test_any_thirty_official_levels_of_9x9_fit_a_link(name):
    boards = [board for board, _ in corpus(f"flow_{name}") if board.width == board.height == 9]
    longest = sorted(boards, key=lambda board: len(share.encode(board)))[-30:]
    assert longest and link_length((longest * 30)[:30]) <= 2000


def test_the_command_prints_a_code_that_is_an_input(capsys):
    def run(*argv):
        return main(argv), *capsys.readouterr()

    status, out, err = run("pack", TYPED, "B.B\nA.A", "--title", TITLE)
    code = out.strip()
    assert (status, err, boards_in(code)) == (0, "", boards_in(TYPED) + boards_in("B.B\nA.A"))
    assert run("pack", code) == (0, out, "")
    assert share.decode_pack(run("pack", code, "--title", "")[1].strip())[0] == ""
    assert {board.fill for board in boards_in(run("pack", code, "--no-fill")[1])} == {False}
    lines = map(json.loads, run("solve", code, "--json")[1].splitlines())
    assert [(line["id"], line["status"]) for line in lines] == [
        (f"{TITLE}#{n}", "solved") for n in (1, 2, 3, 4)
    ]
    assert "\x1b[31m" not in run("solve", code)[1]
    for bad in ([TYPED, "A.A\nB.."], [code[:-5]], [TYPED, "--title", "\udcff"]):
        status, out, err = run("pack", *bad)
        assert (status, out, bool(err)) == (2, "", True)
