"""The bench's judging: its figures are worth something only if it would catch a wrong answer."""

import sys
from dataclasses import replace

import pytest

from bench.__main__ import main
from bench.solve import cadical_baseline, peers
from bench.support import corpus, report
from bench.support.corpus import Case
from bench.support.measure import Answer, CpuBudget, fault_in
from bench.support.options import Options, Peer
from flowlink import Board
from tests.support.boards import VARIANTS, random_board
from tests.support.brute import truth

ROWS = (((0, 0), (0, 1), (0, 2)), ((1, 0), (1, 1), (1, 2)))
TWO_ROWS = Case(Board(3, 2, [(row[0], row[-1]) for row in ROWS]), {"status": "solved", "unique": True})

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="peers are timed with getrusage")


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        (Answer("solved", True, (ROWS,)), None),
        (Answer("timeout"), None),
        (Answer("impossible"), "said impossible"),
        (Answer("solved", None), "do not bear out"),
        (Answer("solved", False, (ROWS, ROWS)), "do not bear out"),
        (Answer("solved", False, (ROWS,)), "said unique is False"),
        (Answer("solved", None, (ROWS[::-1],)), "does not join"),
    ],
)
def test_judges_an_answer(answer, fault):
    found = fault_in(TWO_ROWS, answer)
    assert fault in found if fault else found is None


@needs_posix
@pytest.mark.parametrize(
    ("printed", "counting", "answered", "decided", "wrong"),
    [
        ("# a comment\n3 2\n000\n111\n\n", False, True, False, False),
        ("1\n3 2\n000\n111\n", True, True, True, False),
        ("IMPOSSIBLE\n", False, False, False, True),
        ("3 2\n010\n101\n", False, False, False, True),
        ("3 2\n000\n1", False, False, False, False),
        ("", True, False, False, False),
    ],
)
def test_judges_a_peer(printed, counting, answered, decided, wrong):
    script = (
        f"import sys; assert (input(), input(), sys.argv[1]) == ('3 2', '0.0', 'fill'); print({printed!r})"
    )
    (outcome,) = peers.ask(
        Peer("fake", (sys.executable, "-S", "-c", script, "{rule}")), [TWO_ROWS], 10, counting
    )
    assert (outcome.answered, outcome.decided, bool(outcome.wrong)) == (answered, decided, wrong)


@needs_posix
def test_stops_a_peer_at_its_limit():
    (outcome,) = peers.ask(Peer("stuck", (sys.executable, "-c", "while True: pass")), [TWO_ROWS], 1, False)
    assert outcome.answer.status == "timeout"


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_baseline_is_exact(variant):
    for seed in range(20):
        board = random_board(seed, variant, seed % 2 == 0, largest=4)
        answer = cadical_baseline.answer(board, CpuBudget(60), first=False)
        assert (answer.status, answer.unique) == truth(board)
        assert fault_in(Case(board, {}), answer) is None


def test_a_wrong_verdict_fails_the_run(monkeypatch, capsys):
    monkeypatch.setattr(report, "failures", [])
    monkeypatch.setattr(corpus, "load", lambda name: [replace(TWO_ROWS, expect={"status": "impossible"})])
    assert main(["sets", "--sets", "own_random", "--engines", "astar"]) == 1
    assert "WRONG: astar" in capsys.readouterr().out


def test_runs_on_our_own_boards_without_the_shared_ones(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(corpus, "CORPUS", tmp_path / "absent")
    assert main(["sets", "--engines", "cdcl", "--sample", "2", "--limit", "0.2"]) == 0
    printed = capsys.readouterr().out
    assert "../shared is absent" in printed
    assert "### own_journey" in printed


def test_samples_are_seeded_and_nested():
    items = list(range(100))
    assert Options().pick(items, 5) == Options(sample=9).pick(items, 5)[:5] != Options(seed=2).pick(items, 5)
    assert sorted(Options(full=True).pick(items, 5)) == items


def test_figures():
    assert report.spread([n / 1000 for n in range(1, 201)]) == ["100 ms", "198 ms", "200 ms", "20.1 s"]
    assert report.duration(0.0000264) == "26.4 µs"
    assert report.share(4504, 4505) == "4504/4505 (99.9%)"
