"""`verify`, for an answer that comes with its board."""

import json

import pytest

import flowlink
from flowlink import Board, BoardError
from flowlink._cli import main
from flowlink._cli.board_text import draw
from tests.support.boards import VARIANTS, random_board

BOARD = Board(3, 2, [((0, 0), (0, 2)), ((1, 0), (1, 2))])
TOP, BOTTOM = [[0, 0], [0, 1], [0, 2]], [[1, 0], [1, 1], [1, 2]]
OPEN = Board(3, 3, [((0, 0), (0, 2))], fill=False)


def as_json(paths, board=BOARD):
    return json.dumps(board.to_json() | {"paths": paths})


def failed(text, board=None):
    (entry,) = flowlink.read(text)
    return {fault.check for fault in (flowlink.verify(board, entry) if board else flowlink.verify(entry))}


@pytest.mark.parametrize(
    ("text", "checks"),
    [
        (as_json([TOP, BOTTOM]), set()),
        (as_json([BOTTOM[::-1], TOP]), set()),
        (as_json([TOP, BOTTOM[:2]]), {"joins-its-dots"}),
        (as_json([TOP, BOTTOM[::2]]), {"takes-single-steps"}),
        (as_json([TOP, BOTTOM, TOP]), {"no-stray-lines"}),
        (as_json(None), {"has-an-answer"}),
        ("A.A\nB.B", {"has-an-answer"}),
        ("AAA\nBBB", set()),
        ("1─1\n2─2", set()),
        ("SIZE 3X2\n1,1,1\n2,2,2", set()),
        ("3,0,1,2;0,1,2,5,4,3;6,7,8", set()),
        ("3,0,1,2;0,1,2;6,7,8", {"fills-the-board"}),
        (flowlink.write(BOARD, "pzprv3", paths=[TOP, BOTTOM]), set()),
        (flowlink.write(BOARD, "pzprv3", paths=[TOP]), {"joins-its-dots"}),
        (
            flowlink.write(OPEN, "pzprv3", paths=[TOP, [[1, 0], [1, 1], [2, 1], [2, 0], [1, 0]]]),
            {"no-stray-lines"},
        ),
        # A pipe alongside itself, which colours alone do not trace; and a blot that no pipe covers.
        ("Aaa\naaa\naaA", set()),
        ("Aaa\nAaa\nBbB", set()),
        ("Aaa\naaa\naAa", {"fills-the-board"}),
    ],
)
def test_answers_in_every_form(text, checks):
    assert failed(text) == checks


@pytest.mark.parametrize("variant", VARIANTS)
def test_our_own_answers_pass_and_a_shortened_one_does_not(variant):
    verdicts = [
        (board, flowlink.solve(board)) for board in (random_board(n, variant, False) for n in range(12))
    ]
    solved = [(board, verdict.paths) for board, verdict in verdicts if verdict.paths]
    assert solved
    for board, paths in solved:
        assert failed(as_json(paths, board)) == set()
        assert failed(as_json([paths[0][:-1], *paths[1:]], board)) == {"joins-its-dots"}
        if variant in ("plain", "holes", "walls", "bridges"):
            assert failed(draw(board, paths), board) == set()


def test_an_answer_is_held_to_the_puzzle_that_is_given():
    assert failed("AAA\nBBB", BOARD) == set()
    assert failed("ABC\nABC", BOARD) == {"one-colour-a-pair"}
    assert failed("AAB\nCBB", BOARD) == {"joins-its-dots"}


def test_paths_that_are_malformed_stop_only_verify():
    (entry,) = flowlink.read(as_json("up, left"))
    assert flowlink.solve(entry).unique
    with pytest.raises(BoardError, match="list of paths"):
        flowlink.verify(entry)


def test_pipes_that_cannot_be_followed_are_not_called_wrong():
    board = Board(4, 1, [((0, 1), (0, 2))], warps=[((0, 0), (0, 3))])
    with pytest.raises(BoardError, match="cannot be followed"):
        failed(draw(board, flowlink.solve(board).paths))


@pytest.mark.parametrize("variant", ["plain", "hexes"])
def test_a_drawing_without_its_title_loses_no_first_row(variant):
    for seed in range(60):
        board = random_board(seed, variant, False)
        entry = next(flowlink.read(draw(board, flowlink.solve(board, first=True).paths or ())))
        assert entry.error or sorted(map(sorted, entry.board.pairs)) == sorted(map(sorted, board.pairs))


def test_the_command(tmp_path, capsys):
    answers, puzzle = tmp_path / "answers.jsonl", tmp_path / "puzzle.txt"
    answers.write_text(as_json([TOP, BOTTOM]))
    assert main(["verify", str(answers)]) == 0
    assert "every square is filled" in capsys.readouterr().out
    answers.write_text("\n".join([as_json([TOP, BOTTOM]), as_json([TOP])]))
    assert main(["verify", str(answers), "--json"]) == 1
    right, wrong = map(json.loads, capsys.readouterr().out.splitlines())
    assert (right["valid"], right["faults"], wrong["valid"]) == (True, [], False)
    assert wrong["faults"][0]["cells"] == [[1, 0], [1, 2]]
    puzzle.write_text("A.B\nA.B")
    assert main(["verify", str(answers), "--board", str(puzzle)]) == 1
    assert main(["verify", str(answers), "--board", str(answers)]) == 2
    assert "several boards" in capsys.readouterr().err
