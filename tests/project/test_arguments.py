"""Whatever a caller plausibly passes to the public API either works or is refused in clear words."""

import datetime
import io
import math
from fractions import Fraction

import pytest

import flowlink
from flowlink import Board, BoardError

TEXT = "A.A\nB.B\nC.C"
BOARD = next(flowlink.read(TEXT)).board
PATHS = flowlink.solve(BOARD).paths
TAKE_A_BOARD = {
    "solve": lambda board: flowlink.solve(board).paths,
    "verify": lambda board: flowlink.verify(board, PATHS[:2]),
    "explain": flowlink.explain,
    "hint": flowlink.hint,
    "rate": flowlink.rate,
    "write": flowlink.write,
}


@pytest.mark.parametrize("call", TAKE_A_BOARD.values(), ids=TAKE_A_BOARD)
def test_what_holds_a_board_stands_for_it(call):
    assert call(next(flowlink.read(TEXT))) == call(flowlink.RatedBoard(BOARD, 1, "easy")) == call(BOARD)
    with pytest.raises(BoardError, match="B appears only once") as refusal:
        call(next(flowlink.read("A.A\nB..\nC.C")))
    assert refusal.value.cells == ((1, 0),)
    for other in (TEXT, BOARD.to_json(), flowlink.read(TEXT), [BOARD], None):
        with pytest.raises(TypeError, match="Expected a Board"):
            call(other)


@pytest.mark.parametrize("engine", ["core", "pysat", "cdcl", "astar", "grow"])
def test_a_limit_may_be_any_kind_of_number(engine):
    for limits in ({"steps": 1e5}, {"steps": math.inf, "timeout": math.inf}, {"timeout": Fraction(600)}):
        verdict = flowlink.solve(BOARD, engine=engine, **limits)
        assert (verdict.unique, verdict.engine, type(verdict.steps)) == (True, engine, int)


@pytest.mark.parametrize("call", [flowlink.solve, flowlink.explain, flowlink.hint, flowlink.rate])
@pytest.mark.parametrize("timeout", ["5", True, datetime.timedelta(seconds=5), math.nan])
def test_a_limit_that_is_no_number_is_refused(call, timeout):
    with pytest.raises((TypeError, ValueError), match="timeout must be a number of seconds"):
        call(BOARD, timeout=timeout)


def test_read_takes_every_kind_of_source(tmp_path):
    path = tmp_path / "level.txt"
    path.write_text(TEXT, "utf-8-sig", newline="\r\n")
    data = path.read_bytes()
    with path.open(encoding="utf-8") as text, path.open("rb") as binary:
        for source in (path, text, binary, io.StringIO(TEXT), io.BytesIO(data), bytearray(data)):
            assert [entry.board for entry in flowlink.read(source)] == [BOARD]
    with pytest.raises(FileNotFoundError):
        next(flowlink.read(tmp_path / "missing.txt"))
    for source in (None, 5, BOARD.to_json()):
        with pytest.raises(TypeError, match="takes a text, a list of rows, bytes, a Path or an open file"):
            flowlink.read(source)
    with pytest.raises(TypeError, match="fill must be"):
        flowlink.read(TEXT, fill="no")


def test_read_tells_a_picture_by_its_bytes():
    (entry,) = flowlink.read(b"\x89PNG\r\n\x1a\n" + bytes(40))
    assert "PNG file is damaged" in entry.error


def test_a_date_may_be_text():
    assert flowlink.daily("2026-01-01").to_json() == flowlink.daily(datetime.date(2026, 1, 1)).to_json()
    for date in ("tomorrow", "2026-02-30", 20260101, None):
        with pytest.raises((TypeError, ValueError), match=r"is not a date|must be a datetime\.date"):
            flowlink.daily(date)


def test_an_id_becomes_text_as_it_does_in_json():
    board = Board(3, 3, BOARD.pairs, id=5)
    assert board.id == Board.from_json(board.to_json() | {"id": 5}).id == "5"
    assert "<title>5, 3x3" in flowlink.write(board, "svg")


@pytest.mark.parametrize(
    ("paths", "words"),
    [
        ([[(0, 1), (1, 1)]], "neither starts nor ends on a dot"),
        ([[(0, 0), (-1, 0)]], "outside the board"),
        ([[(0, 0), (0, 0)]], "jumps"),
        ([[(0, 0), (2, 2)]], "jumps"),
        ([(0, 0), (0, 1)], "a list of paths"),
        ([[("0", "0")]], "whole numbers"),
    ],
)
def test_a_path_that_cannot_be_drawn_is_refused(paths, words):
    with pytest.raises(BoardError, match=words):
        flowlink.write(BOARD, "svg", paths=paths)


def test_paths_may_be_absent_or_end_on_their_dot():
    def svg(paths):
        return flowlink.write(BOARD, "svg", paths=paths)

    assert svg(None) == svg([[]]) != svg([[(0, 1), (0, 0)]]) == svg([[(0, 0), (0, 1)]])
    with pytest.raises(BoardError, match="a list of paths"):
        flowlink.verify(BOARD, None)


def test_a_list_of_rows_is_read():
    board = next(flowlink.read("A.A\nB.B")).board
    for rows in (
        ["A.A", "B.B"],
        ("A.A\r\n", "B.B\n"),
        [[1, 0, 1], [2, 0, 2]],
        [["A", None, "A"], ["B", None, "B"]],
    ):
        assert [entry.board for entry in flowlink.read(rows)] == [board]
    with pytest.raises(TypeError, match="Each row"):
        flowlink.read(["A.A", [2, 0, 2]])
