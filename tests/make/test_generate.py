"""Generated boards keep their promises, and a seed means the same everywhere."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import pytest

from bench.support.pyodide import run_in_pyodide
from flowlink import Board, Rating, explain, generate, rate, solve
from flowlink._board.graph import graph_of, ordered
from flowlink._bridge import call
from flowlink._cli import main
from flowlink._make.generate import certificate, search, walk
from flowlink._make.generate.cover import Firing, Ground, ends_of
from flowlink._make.generate.dice import Dice
from flowlink._make.generate.fingerprint import fingerprint
from flowlink._make.generate.patterns import KINDS, VARIANTS, motions, shape_for
from flowlink._make.rating import TIERS
from flowlink._solve.task import Budget, finish
from flowlink._solve.verdict import links_of
from flowlink._words import Message, message_of
from tests.support.brute import truth
from tests.support.turning import views
from tests.support.typescript import ROOT
from tools.library.check import proof_faults
from tools.library.looks import spread, symmetry, variant_of

REQUEST = {"width": 6, "height": 6, "tier": "expert", "variant": "plain", "seed": 1}


def events(method, **params):
    return [json.loads(item) for item in call(method, json.dumps(params)) if item]


@pytest.fixture
def run(capsys):
    def running(*argv):
        status, (out, err) = main([*argv, "--json"]), capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return running


@pytest.fixture
def no_expert(monkeypatch):
    """The search gives up early, and is blind to anything but the first unique board that it meets."""
    monkeypatch.setattr(search, "_tries_for", lambda request: 2)
    monkeypatch.setattr(search, "_pair_counts", lambda order, net, scores: ([9], 12))
    monkeypatch.setattr(search, "_STEERING_PATIENCE", 0)


@pytest.mark.parametrize("tier", TIERS)
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_board_keeps_every_promise(variant, tier):
    rated = generate(7, 8, tier=tier, variant=variant, seed=1)
    board, paths = rated.board, solve(rated.board).paths
    assert (board.width, board.height, variant_of(board), board.fill) == (7, 8, variant, True)
    assert rate(board) == Rating(rated.score, tier)
    assert not proof_faults(rated, "pysat")
    assert explain(board).coached
    assert min(map(len, paths)) >= 3
    assert set(board.warps) <= links_of(paths)
    assert all(len(set(path)) == len(path) for path in paths), "a bridge is crossed by two different pairs"
    assert len(paths) <= (6 if tier in ("hard", "expert") else 7) + (variant != "plain")


@pytest.mark.parametrize("variant", VARIANTS)
def test_brute_force_finds_one_solution_under_both_rules(variant):
    for seed in range(3):
        board = generate(5, 5, tier="easy", variant=variant, seed=seed).board
        assert truth(board) == truth(replace(board, fill=False)) == ("solved", True)


def test_the_games_largest_size_needs_no_seventeenth_colour():
    assert len(generate(15, 18, tier="hard", seed=1).board.pairs) <= 16


@pytest.mark.parametrize("variant", KINDS)
def test_annealing_keeps_a_cover_whole_and_tight_and_given_pairs_joined(variant):
    dice = Dice(variant)
    net = graph_of(shape_for(7, 7, variant, dice))
    ground, firing = Ground(net), Firing(10_000, 25, 8, range(7, 10))
    first = cover = finish(ground.fire([], 0, firing, dice, Budget()))
    seen = set()
    for _ in range(20):
        cover = finish(ground.fire(cover, 2, firing, dice, Budget()))
        seen.add(str(cover))
        assert set(ends_of(cover[:2])) == set(ends_of(first[:2]))
        assert sorted(node for path in cover for node in path) == list(range(len(net.cells)))
        for path in cover:
            assert len(path) >= 3 and not {net.cells[path[0]], net.cells[path[-1]]} & net.shape.bridges
            inside = {link for link in net.links if set(link) <= set(path)}
            assert inside == {tuple(sorted(step)) for step in pairwise(path)}
    assert len(seen) > 10


@pytest.mark.parametrize("variant", ["holes", "walls", "bridges", "warps"])
@pytest.mark.parametrize("size", [(5, 5), (6, 6), (5, 18), (9, 9), (18, 15)])
def test_patterns_are_symmetric(variant, size):
    for seed in range(5):
        feature = getattr(shape_for(*size, variant, Dice(str(seed))), variant)
        images = [
            {move(item) if variant in ("holes", "bridges") else ordered(*map(move, item)) for item in feature}
            for move in motions(*size).values()
        ]
        assert feature and feature in images


def test_an_undecided_proof_is_a_rejection(monkeypatch):
    def undecided(*args):
        yield None
        return "undecided"

    monkeypatch.setattr(walk, "other_solution", undecided)
    monkeypatch.setattr(search, "_tries_for", lambda order: 2)
    with pytest.raises(LookupError, match="No easy 5x5 board turned up"):
        generate(5, 5, tier="easy")


@pytest.mark.parametrize(("side", "pairs", "seed"), [(6, 12, 1), (5, 8, 2), (7, 15, 3)])
def test_a_walk_may_have_to_gain_pairs(side, pairs, seed):
    board = generate(side, side, pairs=pairs, seed=seed).board
    assert len(board.pairs) == pairs and solve(board).unique


def test_a_time_limit_is_not_taken_for_a_lack_of_boards(run):
    draft = json.dumps({"width": 9, "height": 9, "pairs": [[[0, 0], [8, 8]]]})
    for order in (("--size", "20x20"), ("--from", draft)):
        status, lines, err = run("generate", *order, "--timeout", "0.001")
        assert (status, lines) == (3, []) and "time limit" in err and "none" not in err
    with pytest.raises(LookupError, match="time limit"):
        generate(20, 20, timeout=0)
    assert run("generate", "--from", draft, "--pairs", "9" * 12)[0] == 1


def test_the_last_check_refuses_what_the_walk_should_never_offer():
    rows = Board(3, 3, [[(row, 0), (row, 2)] for row in range(3)])
    assert finish(certificate.certify(rows)).board == rows
    only_with_fill = Board(3, 2, [[(0, 0), (1, 0)]])
    assert solve(only_with_fill).unique
    leaves_a_gap = Board(3, 1, [[(0, 0), (0, 1)]])
    assert finish(certificate.certify(only_with_fill)) is finish(certificate.certify(leaves_a_gap)) is None


def test_a_board_that_explain_cannot_finish_is_refused(monkeypatch):
    board = generate(8, 8, tier="expert", seed=1).board
    monkeypatch.setattr(certificate, "_WORK_A_CELL", 0)
    assert finish(certificate.certify(board)) is None


def test_a_missed_tier_is_reported_and_never_used_as_a_label(no_expert, run):
    result = events("generator.generate", **REQUEST)[-1]["result"]
    assert not result["reached"]
    assert result["board"]["tier"] == rate(Board.from_json(result["board"])).tier != "expert"
    assert result["message"].startswith("No expert 6x6 board turned up")
    with pytest.raises(LookupError, match="The nearest is"):
        generate(6, 6, tier="expert", seed=1)
    status, lines, err = run("generate", "--size", "6x6", "--tier", "expert", "--seed", "1")
    assert (status, lines) == (3, []) and "No expert 6x6" in err


def test_progress_gives_nothing_away_and_a_cancel_does_no_harm():
    *reports, last = events("generator.generate", **REQUEST)
    assert [report["progress"]["tries"] for report in reports] == list(range(1, len(reports) + 1))
    assert {key for report in reports for key in report["progress"]} == {"tries", "limit"}
    cancelled = call("generator.generate", json.dumps(REQUEST))
    for _ in range(5):
        next(cancelled)
    cancelled.close()
    assert events("generator.generate", **REQUEST)[-1] == last


def test_the_site_can_certify_any_board():
    def certificate(width, height, *pairs):
        found = events("generator.rate", board={"width": width, "height": height, "pairs": pairs})[-1][
            "result"
        ]
        return found["status"], found["unique"], found["uniqueWithoutFill"], found["tier"]

    assert certificate(2, 2, [(0, 0), (0, 1)], [(1, 0), (1, 1)]) == ("solved", True, True, "easy")
    assert certificate(3, 2, [(0, 0), (1, 0)]) == ("solved", True, False, "medium")
    assert certificate(3, 3, [(0, 0), (2, 2)]) == ("solved", False, None, None)
    assert certificate(2, 2, [(0, 0), (1, 1)]) == ("impossible", False, None, None)


@pytest.mark.parametrize(
    "change",
    [
        {"width": 4},
        {"height": 26},
        {"pairs": 0},
        {"symmetry": "quarter"},
        {"width": 6.0},
        {"tier": "x"},
        {"variant": 1},
    ],
)
def test_a_request_out_of_range_is_named(change):
    with pytest.raises(ValueError, match=repr(list(change.values())[-1])) as raised:
        generate(**REQUEST | change)
    sent = events("generator.generate", **REQUEST | change)[-1]["error"]["message"]
    assert Message(sent["id"], **sent["values"]) == message_of(raised.value)


SAME_EVERYWHERE = """
import flowlink
result = [
    flowlink.generate(8, 7, tier=tier, variant=variant, seed="s\\u00e9ed").to_json()
    for variant, tier in zip(data, ("expert", "hard", "medium") * 2)
]
"""


def test_a_seed_gives_the_same_board_under_pyodide_and_any_hash_seed():
    script = f"import json; data = {VARIANTS!r}\n{SAME_EVERYWHERE}\nprint(json.dumps(result))"
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py"), "PYTHONHASHSEED": "12345"}
    here = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, check=True)
    assert json.loads(here.stdout) == run_in_pyodide(SAME_EVERYWHERE, VARIANTS)


def test_a_run_has_no_repeats_and_is_the_same_for_any_jobs(run):
    request = ("generate", "--size", "5x5", "--tier", "easy", "--count", "60", "--seed", "7")
    status, lines, _ = run(*request)
    assert status == 0 and len({fingerprint(Board.from_json(line)) for line in lines}) == 60
    assert run(*request, "--jobs", "2")[1] == lines
    assert lines[0] == generate(5, 5, tier="easy", seed=7).to_json()
    assert lines[-1] == generate(5, 5, tier="easy", seed=lines[-1]["id"].split("/")[-1]).to_json()


def test_a_run_ends_when_a_size_has_no_more_boards(run, monkeypatch):
    only = generate(5, 5, seed=1)
    monkeypatch.setattr("flowlink._cli.generate._generate", lambda *args: only)
    status, lines, err = run("generate", "--size", "5", "--count", "2")
    assert (status, len(lines)) == (3, 1) and "no more different boards" in err


def test_rate_on_the_command_line(run, tmp_path):
    rated = generate(6, 6, seed=1)
    ambiguous = {"id": "two", "width": 3, "height": 3, "pairs": [[[0, 0], [2, 2]]]}
    (tmp_path / "in.json").write_text(json.dumps([rated.to_json(), ambiguous]))
    status, lines, _ = run("rate", str(tmp_path / "in.json"))
    effort = rate(rated.board).effort
    assert lines[0] == {"id": rated.board.id, "score": rated.score, "tier": "medium", "effort": effort}
    assert lines[1]["effort"] is None
    assert (status, lines[1]["score"], lines[1]["status"]) == (1, None, "ambiguous")


def test_fingerprints_ignore_turning_and_colours_but_nothing_else():
    boards = [generate(6, 7, tier="easy", variant=variant, seed=2).board for variant in VARIANTS]
    for board in boards:
        assert {fingerprint(view) for view in views(board)} == {fingerprint(board)}
        (a, b), (c, d), *rest = board.pairs
        assert fingerprint(replace(board, pairs=[(a, c), (b, d), *rest])) != fingerprint(board)
        bare = Board(6, 7, board.pairs)
        assert (fingerprint(bare) == fingerprint(board)) == (variant_of(board) == "plain")


def test_looks():
    lattice = {(row, column) for row in (0, 2, 5) for column in (0, 3, 5)}
    assert symmetry({(0, 1), (0, 4), (2, 0), (2, 5)}, 6, 7) == 100
    assert symmetry({(0, 1), (2, 0)}, 6, 7) == 0
    assert symmetry({(0, 2), (1, 2)}, 5, 7) == 50
    assert spread(lattice, 6, 6) == 100
    assert spread({(0, 0), (0, 1)}, 6, 6) == 5
