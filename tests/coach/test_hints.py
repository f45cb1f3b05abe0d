"""Hints and "check my pipes", as a player meets them."""

import json
import random
import subprocess
import sys
from dataclasses import replace
from itertools import islice

import pytest

import flowlink
from flowlink._board.graph import ordered
from flowlink._board.verify import as_solution
from flowlink._bridge import call
from flowlink._cli import main
from flowlink._coach.check import checking
from flowlink._coach.hints import hinting
from flowlink._solve.task import Budget, finish
from flowlink._solve.verdict import links_of
from flowlink._words import Message, plain
from flowlink._words.speaker import Speaker
from tests.support.boards import VARIANTS, corpus, random_board, shared
from tests.support.brute import all_solutions
from tests.support.positions import links, messy, misjudged, position
from tests.support.sketch import sketch
from tests.support.words import facts, from_json

ROWS = sketch("A.A B.B C.C")
SEEDS = 25


def check(board, pipes):
    return finish(checking(board, pipes, Budget()))


def follow(board, pipes):
    """Take every hint until the board is solved, and return them."""
    hints = []
    while (hint := flowlink.hint(board, pipes, timeout=None)).kind != "solved":
        assert hint.where and hint.why and hint.move, board
        before, after = links_of(pipes), links_of(hint.pipes)
        if hint.kind != "wrong":
            assert hint.on and after - before == {ordered(*link) for link in hint.on}, board
            assert after > before, board
        hints.append((pipes, hint))
        pipes = hint.pipes
        assert len(hints) < 500, board
    return hints, pipes


@pytest.mark.parametrize("fill", [True, False])
@pytest.mark.parametrize("variant", VARIANTS)
def test_hints_are_true_and_lead_from_any_position_to_a_solution(variant, fill):
    rng, kinds = random.Random(f"{variant}/{fill}"), set()
    for seed in range(SEEDS):
        board = random_board(seed, variant, fill, smallest=3, largest=4)
        found = list(islice(all_solutions(board), 500))
        if not found:
            assert flowlink.hint(board).kind == check(board, []).kind == "impossible"
        if not 0 < len(found) < 500:
            continue
        solutions = [links(solution) for solution in found]
        pipes, marks = position(rng, board, rng.choice(found))
        for _ in range(100):
            hint = flowlink.hint(board, pipes, marks=marks, pair=rng.choice((None, 0)), timeout=None)
            assert not misjudged(board, solutions, pipes, marks, hint), (board, pipes, marks)
            checked = finish(checking(board, pipes, Budget(), marks)).kind
            assert checked == (hint.kind if hint.kind in ("wrong", "solved") else "right")
            kinds.add(hint.kind)
            if hint.kind == "solved":
                break
            pipes, marks = hint.pipes, hint.marks
        assert links(pipes) in solutions
    assert kinds >= {"wrong", "step"}


def test_messy_positions_of_large_boards_get_true_hints():
    rng = random.Random(0)
    for level in range(100, 200, 4):
        board = flowlink.journey(level).board
        solution = links(flowlink.solve(board).paths)
        pipes = messy(rng, board)
        for some in (pipes, *([pipe] for pipe in pipes if not links([pipe]) <= solution)):
            assert not misjudged(board, [solution], some, (), flowlink.hint(board, some)), (level, some)


def test_the_reported_positions_get_true_hints():
    for case in json.loads(shared("faults/hints.json").read_text()):
        board = flowlink.Board.from_json(case["board"])
        pipes, marks = (as_solution(case.get(key, ())) for key in ("pipes", "marks"))
        solutions = [links(solution) for solution in all_solutions(board)]
        assert not misjudged(board, solutions, pipes, marks, flowlink.hint(board, pipes, marks=marks)), case


@pytest.mark.parametrize("part", ["techniques.either.Examiner.refute", "telling.objections.tell_case"])
def test_a_wrong_pipe_is_shown_even_if_its_reason_fails(monkeypatch, part):
    monkeypatch.setattr(f"flowlink._coach.{part}", lambda *_: 1 / 0)
    with pytest.warns(RuntimeWarning, match="ZeroDivisionError"):
        hint = flowlink.hint(ROWS, [[(0, 0), (0, 1), (1, 1)]])
    assert (hint.kind, hint.off, hint.coach.proven) == ("wrong", (((0, 1), (1, 1)),), False)


def test_a_move_is_given_even_if_its_reason_fails(monkeypatch):
    monkeypatch.setattr("flowlink._coach.techniques.choice.Chooser.next", lambda *_: 1 / 0)
    with pytest.warns(RuntimeWarning, match="ZeroDivisionError"):
        hint = flowlink.hint(ROWS)
    assert (hint.kind, hint.pipes) == ("reveal", (((0, 0), (0, 1), (0, 2)),))


def test_hints_alone_solve_official_levels():
    for name in ("flow_plain", "flow_hexes", "flow_warps", "flow_bridges"):
        board, known = next(level for level in reversed(corpus(name)) if level[0].width == 9)
        hints, pipes = follow(board, [])
        assert {hint.kind for _, hint in hints} == {"step"}
        assert links_of(pipes) == links_of([tuple(map(tuple, path)) for path in known["paths"]])


def test_the_three_stages():
    hint = flowlink.hint(ROWS)
    assert facts(hint.where)["name-place"] == {"row": 1, "column": 1}
    assert {"coach-one-way-left", "colour-red", "coach-obstacle-colour"} <= set(facts(hint.why))
    assert facts(hint.move)["coach-leg"] == {"way": Message("way-right"), "count": 2}
    assert hint.pipes == (((0, 0), (0, 1), (0, 2)),)


def test_a_language_can_inflect_a_colour_and_reorder_a_sentence():
    german = """
colour-red = { $form ->
    [dative] roten
   *[nominative] rote
  }
coach-pair = { $form ->
    [dative] der { FORM($colour, "dative") } Leitung
   *[nominative] die { $colour } Leitung
  }
coach-end = dieses Ende von { FORM($pair, "dative") }
coach-look = Sieh dir { $spot } an.
coach-finish = { CAP($pairs) } kannst du schließen.
"""
    move, speaker = flowlink.hint(ROWS).coach, Speaker("de", german)
    assert speaker.say(plain(move.where)) == "Sieh dir dieses Ende von der roten Leitung an."
    assert speaker.say(plain(move.action)) == "Die rote Leitung kannst du schließen."


def test_a_wrong_link_comes_first_with_its_reason():
    hint = flowlink.hint(ROWS, [[(2, 0), (2, 1)], [(1, 1), (0, 1), (0, 0)]])
    assert (hint.kind, hint.off) == ("wrong", (((0, 1), (1, 1)),))
    assert facts(hint.why)["coach-suppose-ways"]["ways"] == (Message("way-down"),)
    assert hint.pipes == (((2, 0), (2, 1)), ((0, 0), (0, 1)))


def test_taking_a_detour_back_keeps_both_good_ends():
    board = sketch("A....A B....B")
    hint = flowlink.hint(board, [[(0, 0), (0, 1), (0, 2), (1, 2), (1, 3), (0, 3), (0, 4), (0, 5)]])
    assert hint.pipes == (((0, 0), (0, 1), (0, 2)), ((0, 5), (0, 4), (0, 3)))


@pytest.mark.parametrize(
    ("board", "pipe", "why"),
    [
        (ROWS, [(0, 0), (0, 2)], "advice-step-jump"),
        (ROWS, [(0, 0), (0, 1), (0, 0)], "advice-step-back"),
        (ROWS, [(0, 0), (1, 0)], "colour-green"),
        (replace(ROWS, walls=[[(0, 1), (1, 1)]]), [(0, 0), (0, 1), (1, 1)], "advice-step-wall"),
        (sketch("A#A ..."), [(0, 0), (0, 1)], "advice-step-hole"),
        (sketch("#A# B+B #A#"), [(0, 1), (1, 1), (1, 2)], "advice-step-bridge"),
    ],
)
def test_a_step_that_no_pipe_may_take_is_named(board, pipe, why):
    hint = flowlink.hint(board, [pipe])
    assert hint.kind == "wrong" and why in facts(hint.why)
    assert check(board, [pipe]).wrong == hint.off == (tuple(pipe[-2:]),)


def test_messy_pipes_give_the_same_hint_as_clean_ones():
    messy = [[], [[2, 2]], [[0, 1], [0, 1], [0, 0]], [[0, 0], [0, 1]]]
    assert flowlink.hint(ROWS, messy) == flowlink.hint(ROWS, [[(0, 0), (0, 1)]])


def test_a_piece_that_touches_no_dot_is_checked_and_kept():
    board, piece = sketch("A....A B....B"), ((1, 2), (1, 3))
    assert piece in flowlink.hint(board, [piece]).pipes
    where = facts(flowlink.hint(board, [[(0, 2), (1, 2)]]).where)
    assert "coach-a-pipe" in where and where["name-place"] == {"row": 1, "column": 3}


@pytest.mark.parametrize("pipes", ["AB", [3], [[(0, 0), (0, 9)]], [[(0, 0), (0, "1")]], [[(0,)]]])
def test_what_is_not_pipes_is_refused(pipes):
    with pytest.raises(flowlink.BoardError, match="pipes"):
        flowlink.hint(ROWS, pipes)


def test_on_an_ambiguous_board_any_solution_is_right_and_a_move_without_a_reason_says_so():
    board = sketch("A... .... .... A...")
    for (path,) in all_solutions(board):
        assert check(board, [path[:9]]).kind == "right"
        assert check(board, [path]).kind == flowlink.hint(board, [path]).kind == "solved"
    hint = flowlink.hint(replace(sketch("A.. ... ..A"), fill=False))
    assert hint.kind == "reveal" and not hint.coach.proven
    assert {"advice-stuck-several", "advice-from-a-solution"} <= set(facts(hint.why))


def test_without_a_solution_in_time_nothing_is_claimed():
    board = sketch("A....... .B...... ..C..... ........ ........ .....C.. ......B. .......A")
    assert finish(hinting(replace(board, fill=False), [], Budget(steps=0))).kind == "unknown"


def test_the_site_gets_moves_and_no_glimpse_of_the_solution():
    board = sketch("..... ....B ..B.. ...AA").to_json()
    *progress, last = call("hints.explain", json.dumps({"board": board}))
    reports = [json.loads(event).get("progress", {}) for event in progress if event]
    assert {key for report in reports for key in report} == {"fraction"}
    sent, found = json.loads(last)["result"], flowlink.explain(flowlink.Board.from_json(board))
    assert sent["coached"] and [str(from_json(m["text"])) for m in sent["moves"]] == [
        m.text for m in found.moves
    ]


def run(capsys, tmp_path, boards, *flags):
    file = tmp_path / "boards.jsonl"
    file.write_text("".join(json.dumps(board) + "\n" for board in boards))
    return main(["explain", str(file), *flags]), capsys.readouterr().out


def test_the_command_prints_one_object_a_board(capsys, tmp_path):
    boards = [ROWS.to_json(), sketch("A. .A").to_json(), {"width": 0, "height": 1, "pairs": []}]
    status, out = run(capsys, tmp_path, boards, "--json")
    solved, impossible, invalid = map(json.loads, out.splitlines())
    assert (status, solved["id"], solved["coached"]) == (2, ROWS.id, True)
    assert (solved["moves"][0]["technique"], solved["moves"][0]["on"][0]) == ("forced-run", [[0, 0], [0, 1]])
    assert [(line["status"], line["coached"], line["moves"]) for line in (impossible, invalid)] == [
        ("impossible", False, []),
        ("invalid", False, []),
    ]
    assert run(capsys, tmp_path, boards[:2], "--json")[0] == 1


def test_the_command_prints_a_walk_through_or_a_hint(capsys, tmp_path):
    board = replace(ROWS, labels=("\x1b[2J", "B", "C")).to_json()
    status, out = run(capsys, tmp_path, [board])
    assert status == 0 and "  1. [forced-run] Red" in out and "Solved in " in out
    assert "\x1b" not in out
    assert "Move:  From row 1, column 1" in run(capsys, tmp_path, [board], "--hint")[1]


def test_the_command_takes_a_boards_paths_as_the_players_pipes(capsys, tmp_path):
    boards = [ROWS.to_json() | {"paths": paths} for paths in ([[[0, 0], [0, 1], [1, 1]], [], []], [[[9, 9]]])]
    status, out = run(capsys, tmp_path, boards, "--hint", "--json")
    wrong, invalid = map(json.loads, out.splitlines())
    assert (status, wrong["kind"], wrong["off"], invalid["status"]) == (
        2,
        "wrong",
        [[[0, 1], [1, 1]]],
        "invalid",
    )


def test_solving_does_not_load_the_rules():
    code = f"import sys; sys.path[:] = {sys.path}; import flowlink; print('flowlink._coach' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
