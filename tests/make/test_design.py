"""A setter's tools: boards to order, making a draft unique, and what is wrong with one."""

import json
import random
from dataclasses import replace
from itertools import combinations, product
from statistics import mean

import pytest

from bench.make.design import turns
from flowlink import Board, BoardError, diagnose, explain, generate, make_unique, read, solve, verify
from flowlink._board.board import graph
from flowlink._board.graph import Shape
from flowlink._cli import main
from flowlink._make import diagnosis
from flowlink._make.generate import search, unique
from flowlink._make.generate.order import LateError
from flowlink._make.generate.symmetry import parity_of_pairs
from flowlink._solve.verdict import links_of
from tests.support.boards import VARIANTS, random_board
from tests.support.brute import all_solutions, truth

CROSSING = "A.B.C\n.....\nB.A.C"


def board_of(text):
    (entry,) = read(text)
    return entry.board


def is_symmetric(board, symmetry):
    dots = {dot for pair in board.pairs for dot in pair}
    bottom, right = board.height - 1, board.width - 1
    return dots == {(bottom - row if symmetry == "half" else row, right - column) for row, column in dots}


def is_unique(rated):
    return solve(rated.board, engine="pysat").unique and not verify(rated.board, rated.paths)


@pytest.fixture(autouse=True)
def brief(monkeypatch):
    monkeypatch.setattr(unique, "_STEPS_A_NODE", 200_000)


@pytest.fixture
def run(capsys, tmp_path):
    def running(*argv, text=""):
        (tmp_path / "in").write_text(text)
        status = main([str(tmp_path / "in") if word == "IN" else word for word in argv])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()] if "--json" in argv else out, err

    return running


@pytest.mark.parametrize(
    ("size", "variant", "symmetry", "pairs"),
    [
        ((8, 8), "plain", "half", 6),
        ((7, 9), "plain", "mirror", 8),
        ((7, 7), "plain", None, 12),
        ((8, 7), "holes", "half", None),
        ((7, 7), "bridges", "mirror", None),
        ((7, 7), "hexes", "mirror", None),
    ],
)
def test_an_order_is_met(size, variant, symmetry, pairs):
    rated = generate(*size, variant=variant, symmetry=symmetry, pairs=pairs, seed=1)
    assert pairs in (None, len(rated.board.pairs))
    assert not symmetry or is_symmetric(rated.board, symmetry)
    assert is_unique(rated) and explain(rated.board).coached


def test_a_given_shape_is_filled(run):
    cube = generate(6, 6, variant="cube", seed=1)
    again = generate(shape=cube, symmetry="mirror", seed=2)
    assert graph(again.board).shape == graph(cube.board).shape and is_unique(again)
    assert generate(shape={"width": 4, "height": 5, "holes": [[0, 0]]}).board.holes == ((0, 0),)
    for flag in ("--shape", "--from"):
        status, (line,), _ = run("generate", flag, "IN", "--json", text=".....\n.##..\n.....\n.....\n.....")
        assert (status, line["holes"]) == (0, [[1, 1], [1, 2]])
        assert not verify(Board.from_json(line), line["paths"])


def test_an_order_that_cannot_be_met_says_so(run, monkeypatch):
    status, _, err = run("generate", "--size", "10x10", "--pairs", "7", "--symmetry", "half")
    assert status == 3 and "must be even in number" in err
    assert "room for 8" in run("generate", "--size", "5x5", "--pairs", "9")[2]
    assert run("generate")[0] == run("generate", "--from", "IN", "--size", "9x9", text="A.A")[0] == 2
    with pytest.raises(LateError, match="25x25 board with 2 pairs"):
        generate(25, 25, pairs=2, timeout=0.1)
    monkeypatch.setattr(search, "_STEPS_A_CELL", 100_000)
    with pytest.raises(LookupError, match="No 9x9 board with 1 pair turned up"):
        generate(9, 9, pairs=1)


@pytest.mark.parametrize("symmetry", ["half", "mirror"])
@pytest.mark.parametrize("size", [(2, 4), (3, 3), (3, 4), (4, 3), (1, 7)])
def test_the_count_that_refuses_an_order_against_brute_force(size, symmetry):
    cells = [(row, column) for row in range(size[1]) for column in range(size[0])]
    rng, found = random.Random(1), set()
    for _ in range(4000):
        dots = rng.sample(cells, 2 * rng.randint(1, 3))
        board = Board(*size, list(zip(dots[::2], dots[1::2], strict=True)))
        if is_symmetric(board, symmetry) and truth(board)[0] == "solved":
            found.add(len(board.pairs) % 2)
    parity = parity_of_pairs(Shape(*size), symmetry)
    assert found == ({0, 1} if parity is None else {parity})


def test_new_boards_are_like_the_games():
    made = [generate(9, 9, seed=seed).paths for seed in range(40)]
    assert mean(max(map(len, paths)) for paths in made) == pytest.approx(24.5, rel=0.15)
    assert mean(map(turns, made)) == pytest.approx(20, rel=0.15)
    assert len({len(paths) for paths in made}) >= 4


@pytest.mark.parametrize("variant", ["plain", "bridges", "warps", "hexes", "rings"])
def test_a_draft_is_made_unique(variant):
    whole = generate(6, 6, variant=variant, tier="easy", seed=3).board
    draft = replace(whole, pairs=whole.pairs[-2:], labels=("x", "A"), colours=("#123456", "#ff0000"))
    results = make_unique(draft, count=3, seed=1)
    counts = [len(rated.board.pairs) for rated in results]
    assert counts == sorted(counts) and counts[0] <= len(whole.pairs)
    assert len({frozenset(rated.board.pairs) for rated in results}) == 3
    for rated in results:
        assert replace(rated.board, pairs=draft.pairs, labels=(), colours=()) == draft
        assert (rated.board.pairs[:2], rated.board.labels[:2]) == (draft.pairs, draft.labels)
        assert is_unique(rated)


@pytest.mark.parametrize("fill", [True, False])
def test_one_pair_is_added_wherever_one_is_enough(fill):
    width, height = (4, 4) if fill else (4, 2)
    rng, cells, tried = random.Random(2), list(product(range(height), range(width))), 0
    for _ in range(6):
        a, b, *empty = rng.sample(cells, len(cells))
        draft = Board(width, height, [(a, b)], fill=fill)
        one_more = (replace(draft, pairs=[(a, b), dots]) for dots in combinations(empty, 2))
        if not solve(draft).unique and any(solve(board).unique for board in one_more):
            (rated,) = make_unique(draft, seed=1)
            assert len(rated.board.pairs) == 2 and truth(rated.board) == ("solved", True)
            tried += 1
    assert tried


def test_from_on_the_command_line(run):
    draft = "A......\n.......\n.......\n.......\n..A....\n.......\n......."
    request = ("generate", "--from", "IN", "--seed", "1", "--json")
    status, lines, _ = run(*request, "--symmetry", "mirror", "--count", "2", text=draft)
    assert status == 0 and [is_symmetric(Board.from_json(line), "mirror") for line in lines] == [True] * 2
    assert len(run(*request, "--pairs", "8", text=draft)[1][0]["pairs"]) == 8
    status, (line,), err = run(*request, "--count", "2", text="A.A\nB.B\nC.C")
    assert (status, len(line["pairs"])) == (0, 3) and "nothing was added" in err
    status, lines, err = run(*request, text=CROSSING)
    assert (status, lines) == (1, []) and "cannot all be joined" in err
    with pytest.raises(BoardError, match="row 1, column 1 has nowhere to land"):
        make_unique(board_of("A..\n.A.\n..#"), symmetry="half")


def test_dots_come_from_a_drawn_solution():
    rated = generate(6, 6, variant="walls", seed=1)
    drawn = {key: value for key, value in rated.to_json().items() if key != "pairs"}
    assert board_of(json.dumps(drawn)) == rated.board
    with pytest.raises(BoardError, match=r"paths\[0\] must have at least two cells"):
        Board.from_json(drawn | {"paths": [[[0, 0]]]})


def can_be_joined(board, pairs):
    return truth(replace(board, fill=False, pairs=[board.pairs[pair] for pair in pairs]))[0] == "solved"


@pytest.mark.parametrize("fill", [True, False])
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_diagnosis_against_brute_force(variant, fill):
    for seed in range(25):
        board = random_board(seed, variant, fill, largest=4)
        every, found = list(all_solutions(board)), diagnose(board, limit=2)
        assert found.complete and found.status == ("solved" if every else "impossible")
        assert (len(found.solutions), found.exact) == (min(len(every), 2), len(every) <= 2)
        assert set(found.shared) == (frozenset.intersection(*map(links_of, every)) if every else set())
        pairs = range(len(board.pairs))
        sets = (some for size in pairs for some in combinations(pairs, size + 1))
        smallest = () if every else next((some for some in sets if not can_be_joined(board, some)), ())
        assert len(found.culprits) == len(smallest)
        assert not (smallest and can_be_joined(board, found.culprits))


def test_the_smallest_clash_is_named_and_not_merely_one_with_no_pair_to_spare():
    board = board_of("A#B.C\n##...\nA#C.B")
    assert not can_be_joined(board, (1, 2))
    assert diagnose(board).message == "A cannot be joined, even with the other pairs gone."


def test_an_undecided_search_proves_no_link_shared_and_no_pair_guilty(monkeypatch):
    def undecided(board, budget):
        yield None
        return replace(solve(board), status="timeout", paths=None)

    monkeypatch.setattr(diagnosis, "_any_solution", undecided)
    clash = diagnose(board_of(CROSSING))
    assert (clash.culprits, clash.complete) == ((0, 1, 2), False)
    loose = diagnose(board_of("AB...\n.#...\nA#..B\n# fill: off"), limit=1)
    assert (loose.shared, loose.complete) == ((), False)


def test_diagnose_on_the_command_line(run):
    status, out, _ = run("diagnose", "IN", text=CROSSING)
    assert (
        status == 1 and "A and B cannot both be joined" in out and "C" not in out.split(":")[0].split("/")[0]
    )
    status, (line,), _ = run("diagnose", "IN", "--json", text="A..\n...\n..A\nB.B")
    paths = [links_of([list(map(tuple, path)) for path in paths]) for paths in line["solutions"]]
    assert (status, line["count"], line["exact"]) == (0, len(paths), True)
    assert {tuple(map(tuple, link)) for link in line["shared"]} == frozenset.intersection(*paths)
