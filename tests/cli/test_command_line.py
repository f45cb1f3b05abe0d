"""The command line's contract: its JSON lines, exit statuses, and manners in a terminal or a pipe."""

import io
import json
import multiprocessing
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from itertools import count, islice
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

import flowlink
from flowlink import Board
from flowlink._cli import local_site, main, output, pool, static_server
from flowlink._cli.board_text import draw
from flowlink._words import speaker
from tests.support.boards import GRIDS, VARIANTS, random_board
from tests.support.typescript import ROOT

UNIQUE = "A.A\nB.B\nC.C"
AMBIGUOUS = "A..\n...\n..A"
IMPOSSIBLE = "A.B\n...\nB.A"
INVALID = "A.A\nB..\nC.C"
SLOW = "A......B\n" + "........\n" * 6 + "A......B"
KEYS = {"id", "status", "unique", "paths", "second", "engine", "ms", "message"}

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs sh, /dev/full, ulimit -v and signals")


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command in a folder where in.txt holds `text`, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def running(*argv, text=""):
        (tmp_path / "in.txt").write_text(text, encoding="utf-8")
        return main(argv), *capsys.readouterr()

    return running


def lines_of(out):
    return [json.loads(line) for line in out.splitlines()]


def start(*argv, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    env = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    return subprocess.Popen([sys.executable, "-m", "flowlink", *argv], env=env, text=True, **pipes, **options)


def test_every_json_line_has_every_key(run):
    status, out, err = run(
        "solve", "in.txt", "--json", "missing.txt", text="\n\n".join([UNIQUE, AMBIGUOUS, INVALID, IMPOSSIBLE])
    )
    unique, ambiguous, invalid, impossible, missing = lines = lines_of(out)
    assert (status, err) == (2, "")
    assert all(line.keys() == unique.keys() >= KEYS for line in lines)
    assert [line["id"] for line in lines] == ["in.txt", "in.txt#2", "in.txt#3", "in.txt#4", "missing.txt"]
    assert [line["status"] for line in lines] == ["solved", "solved", "invalid", "impossible", "invalid"]
    assert (unique["unique"], unique["second"]) == (True, None)
    assert unique["paths"] == [[[row, column] for column in range(3)] for row in range(3)]
    assert ambiguous["unique"] is False
    assert ambiguous["second"] not in (None, ambiguous["paths"])
    assert impossible["paths"] is None
    assert "B appears only once" in invalid["message"]
    assert "no such file" in missing["message"]


@pytest.mark.parametrize(
    ("boards", "status"),
    [
        ([UNIQUE, AMBIGUOUS], 0),
        ([IMPOSSIBLE, UNIQUE], 1),
        ([IMPOSSIBLE, SLOW], 3),
        ([SLOW, INVALID, IMPOSSIBLE], 2),
    ],
)
def test_exit_status(run, boards, status):
    limits = ["--engine", "cdcl", "--steps", "1"] if SLOW in boards else []
    assert run("solve", "in.txt", *limits, text="\n\n".join(boards))[0] == status


@pytest.mark.parametrize(
    "argv",
    [
        ["solve"],
        ["fly"],
        ["solve", "x", "--timeout", "nan"],
        ["solve", "x", "--jobs", "0"],
        ["solve", "x", "--nope"],
        ["convert", "x", "--to", "png"],
    ],
)
def test_bad_usage_exits_with_2(run, argv):
    with pytest.raises(SystemExit) as stop:
        run(*argv)
    assert stop.value.code == 2


def test_flags_reach_the_solver(run):
    def line(*flags):
        return lines_of(run("solve", "--json", *flags, "in.txt", text="AA.\nBB.\n...\n#..")[1])[0]

    assert line("--first", "--no-fill")["unique"] is None
    assert line("--no-fill", "--engine", "cdcl")["engine"] == "cdcl"
    assert (line("--no-fill")["status"], line()["status"]) == ("solved", "impossible")
    assert "read as holes" in line()["message"]


def test_an_input_may_be_a_link(run):
    code = run("convert", "in.txt", "--to", "share", text=UNIQUE)[1].strip()
    links = [
        code,
        f"https://example.org/#solve={code}&engine=core",
        "https://puzz.link/p?arukone/3/3/1g12g23g3",
    ]
    assert run("convert", *links, "--to", "text")[:2] == (0, "\n\n\n".join([UNIQUE] * 3) + "\n")


def test_convert_says_what_a_format_cannot_hold(run):
    walled = json.dumps(random_board(1, "walls", True).to_json())
    status, out, err = run("convert", "in.txt", "--to", "adc", text=f"{UNIQUE}\n{walled}")
    assert (status, out.count("SIZE")) == (2, 1)
    assert "in.txt: An ADC file holds this board without the rule" in err
    assert "walls/fill/1: An ADC file cannot hold walls" in err


def test_convert_can_add_the_solution(run):
    out = run("convert", "in.txt", "--to", "pzprv3", "--solution", text=UNIQUE)[1]
    (entry,) = flowlink.read(out)
    assert flowlink.verify(entry.board, entry.pipes) == []
    assert run("convert", "in.txt", "--to", "svg", "--solution", text=IMPOSSIBLE)[0] == 1


def test_a_huge_file_is_refused_unread(run, tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.write(f"{UNIQUE}\n\n".encode() * 10_000)
        file.truncate(50_000_001)
    status, out, err = run("solve", "huge.txt")
    assert (status, out) == (2, "")
    assert "over 50 MB" in err


def test_a_picture_is_told_by_its_bytes(run, tmp_path):
    (tmp_path / "level.txt").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(40))
    assert "PNG file is damaged" in run("convert", "level.txt")[2]


def test_users_text_cannot_drive_the_terminal(run):
    sly = "\x1b]0;x\x07\u202e\x9b"
    board = {"id": sly, "width": 2, "height": 1, "pairs": [[[0, 0], [0, 1]]], "labels": [sly]}
    text = f"{json.dumps(board)}\n{json.dumps(board | {'holes': [[0, 0]]})}"
    for command in ("solve", "convert"):
        _, out, err = run(command, "in.txt", text=text)
        assert (out + err).replace("\n", "").isprintable()
        assert r"\x1b]0;x\x07" in err


def test_colour_is_for_terminals_that_want_it(run, monkeypatch):
    assert "\x1b" not in run("solve", "in.txt", text=UNIQUE)[1]
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("COLORTERM", "truecolor")
    assert "\x1b[38;2;255;0;0m" in run("solve", "in.txt", text=UNIQUE)[1]
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in run("solve", "in.txt", text=UNIQUE)[1]


def test_the_drawing_shows_every_feature(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii"))
    monkeypatch.setenv("NO_COLOR", "1")
    parts = {"holes": [(0, 0)], "bridges": [(1, 1)], "walls": [((2, 1), (2, 2))], "warps": [((1, 0), (1, 3))]}
    board = Board(4, 3, [((0, 1), (2, 1)), ((1, 2), (2, 3))], fill=False, **parts)
    assert draw(board, [[(0, 1), (1, 1), (2, 1)], [(1, 2), (1, 1), (1, 0), (1, 3), (2, 3)]]).split("\n") == [
        " ###  A   .   .",
        "      |",
        "< ----+---B   + >",
        "      |       |",
        "  .   A : .   B",
    ]
    for variant in GRIDS:
        board = replace(random_board(3, variant, False, 4, 5), labels=())
        assert draw(board, flowlink.solve(board).paths or ()).count("A") == 2


def test_the_progress_bar_is_for_terminals(run, monkeypatch):
    monkeypatch.setattr(output, "_SECONDS_BEFORE_BAR", -1)
    batch = "\n\n".join([UNIQUE] * 3)
    assert run("solve", "in.txt", "--json", text=batch)[2] == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = run("solve", "in.txt", "--json", text=batch)
    assert "1/3" in err
    assert len(lines_of(out)) == 3


def test_jobs_keep_the_order_and_the_answers():
    boards = [random_board(seed, variant, seed % 2 == 0) for seed in range(30) for variant in VARIANTS]
    text = "\n".join([*map(flowlink.write, boards), "oops"])
    process = start("solve", "-", "--json", "--jobs", "2")
    *lines, last = lines_of(process.communicate(text)[0])
    assert (process.returncode, last["status"]) == (2, "invalid")
    verdicts = map(flowlink.solve, boards)
    assert [(line["id"], line["status"], line["unique"]) for line in lines] == [
        (board.id, verdict.status, verdict.unique) for board, verdict in zip(boards, verdicts, strict=True)
    ]


def test_the_pool_reads_only_a_little_ahead():
    source = count()
    with closing(pool.ordered_map(abs, source, 2)) as results:
        assert list(islice(results, 10_000)) == list(range(10_000))
    assert next(source) <= 10_000 + 2 * pool._AHEAD


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_the_pool_keeps_order_when_work_is_handed_back(monkeypatch, method):
    if method not in multiprocessing.get_all_start_methods():
        pytest.skip(f"this system cannot {method}")
    monkeypatch.setattr(
        multiprocessing, "get_context", Mock(return_value=multiprocessing.get_context(method))
    )
    # With no time at all, a forked worker hands back all but the first of each chunk.
    monkeypatch.setattr(pool, "_SLICE", 0)
    with closing(pool.ordered_map(abs, [*range(0, -600, -1), "x"], 2)) as results:
        assert list(islice(results, 600)) == list(range(600))
        with pytest.raises(TypeError):
            next(results)


def test_a_worker_that_dies_is_reported():
    with pytest.raises(output.CommandError, match="died"):
        list(pool.ordered_map(os._exit, [1, 1], 2))


def test_each_answer_comes_before_the_next_board_is_sent():
    with start("solve", "-", "--json") as process:
        for _ in range(2):
            print(flowlink.write(next(flowlink.read(UNIQUE)).board), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["unique"] is True


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.usefixtures("interruptible")
def test_interruptions_end_quietly_and_leave_no_worker(tmp_path, jobs):
    (tmp_path / "many.txt").write_text(f"{UNIQUE}\n\n" * 20_000)
    for stop, status in ((lambda p: os.killpg(p.pid, signal.SIGINT), 130), (lambda p: p.stdout.close(), 141)):
        with start("convert", str(tmp_path / "many.txt"), "--jobs", jobs, start_new_session=True) as process:
            process.stdout.readline()
            stop(process)
            if not process.stdout.closed:
                process.stdout.read()
            # Workers share standard error, so it ends only when they have.
            assert (process.stderr.read(), process.wait()) == ("", status)


def test_a_crash_does_not_exit_as_impossible(run, monkeypatch):
    monkeypatch.setattr("flowlink._cli.solve.solving", None)
    status, out, errors = run("solve", "in.txt", text=UNIQUE)
    assert (status, out) == (2, "") and "TypeError" in errors


def test_closed_standard_input_is_bad_input(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    assert run("solve", "-") == (2, "", "flowlink: stdin: Standard input is closed.\n")


@pytest.mark.parametrize(("flags", "notes"), [((), 1), (("--first",), 0), (("--json",), 0)])
def test_a_solution_that_waits_for_its_proof_is_announced(run, monkeypatch, flags, notes):
    monkeypatch.setattr("flowlink._cli.waiting._PATIENCE_SECONDS", 0)
    status, _, errors = run("solve", "in.txt", *flags, text=UNIQUE)
    assert (status, errors.count("--first skips")) == (0, notes)


def in_shell(line, text):
    """Run a line of sh in which `flowlink` is this checkout's."""
    script = f'flowlink() {{ exec "{sys.executable}" -m flowlink "$@"; }}; {line}'
    env = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    env.pop("PYTHONUNBUFFERED", None)
    return subprocess.run(["sh", "-c", script], input=text, env=env, capture_output=True, text=True)


@on_linux
@pytest.mark.parametrize("errors", ["2>&-", "2>/dev/full"])
def test_errors_that_cannot_be_written_change_nothing(errors):
    with_a_note = "AA.\nBB.\n...\n#.."
    done = in_shell(f"flowlink solve - --json --no-fill {errors}", with_a_note)
    assert (done.returncode, lines_of(done.stdout)[0]["status"]) == (0, "solved")
    for arguments in ("solve -", "solve --nope"):
        done = in_shell(f"flowlink {arguments} {errors}", INVALID)
        assert (done.returncode, done.stdout) == (2, "")


@on_linux
@pytest.mark.parametrize(("output", "words"), [(">&-", "is closed"), (">/dev/full", "No space left")])
def test_results_that_cannot_be_written_are_an_error(output, words):
    done = in_shell(f"flowlink convert - {output}", UNIQUE)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and words in done.stderr


@on_linux
def test_a_write_that_fails_leaves_the_earlier_book(tmp_path):
    book, link = tmp_path / "book.pdf", tmp_path / "link.pdf"
    book.write_text("earlier")
    book.chmod(0o640)
    link.symlink_to(book)
    done = in_shell(f"ulimit -f 4; flowlink book - --out '{link}'", UNIQUE)
    assert (done.returncode, book.read_text(), len(list(tmp_path.iterdir()))) == (2, "earlier", 2)
    assert str(link) in done.stderr
    assert main(["book", flowlink.write(flowlink.journey(1).board), "--out", str(link)]) == 0
    assert (book.read_bytes()[:4], book.stat().st_mode & 0o777, link.is_symlink()) == (b"%PDF", 0o640, True)


@pytest.mark.parametrize("flags", [(), ("--json", "--jobs", "2")])
def test_a_list_with_no_end_is_printed_as_it_is_found(tmp_path, flags):
    (tmp_path / "open.txt").write_text("\n\n\n".join(["A......A\n" + "........\n" * 7] * 2))
    with start("count", str(tmp_path / "open.txt"), "--list", "--no-fill", *flags) as process:
        assert len(process.stdout.read(20_000)) == 20_000
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 141)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_list_is_a_json_line_for_each_board(run, jobs):
    boards = "\n\n".join([AMBIGUOUS, IMPOSSIBLE, UNIQUE])
    status, out, _ = run("count", "in.txt", "--list", "--json", "--limit", "9", "--jobs", jobs, text=boards)
    counts = [flowlink.count(entry.board, keep=True).to_json() for entry in flowlink.read(boards)]
    assert [{key: line[key] for key in counts[0]} for line in lines_of(out)] == counts
    assert status == 1


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_list_that_is_split_to_save_memory_has_the_same_solutions(monkeypatch, variant):
    boards = [random_board(seed, variant, seed % 3 == 0) for seed in range(6)]
    boards += [replace(board, pairs=board.pairs[:1], labels=(), colours=()) for board in boards]
    whole = [
        (board, found) for board in boards if (found := flowlink.count(board, limit=60, keep=True)).exact
    ]
    assert any(found.count > 2 for _, found in whole)
    monkeypatch.setattr("flowlink._solve.listing._REMEMBERED", 2)
    for board, found in whole:
        assert sorted(flowlink.solutions(board)) == sorted(found.solutions)


def test_solve_and_book_speak_the_language_that_they_are_given(run, monkeypatch):
    speakers = {"en": speaker.speaker("en"), "xx": Mock(say=lambda _: "~")}
    monkeypatch.setattr("flowlink._cli.options.ENGLISH", "xx")
    monkeypatch.setattr(speaker, "speaker", speakers.get)
    boards = [UNIQUE, AMBIGUOUS, "A.A.", "A.\n.A", INVALID, "A#A\nB.B"]
    _, out, err = run("solve", "in.txt", text="\n\n\n".join(boards))
    assert out.count("~") > 12 and err.count("~") == 2
    assert set(re.findall("[a-z]{2,}", out + err)) <= {"core", "parity", "ms", "flowlink", "in", "txt"}
    drawn = []
    monkeypatch.setattr("flowlink._make.book.pdf._Pen.text", lambda _, mark: drawn.append(mark.text))
    assert run("book", "in.txt", "--out", "book.pdf", text=UNIQUE)[:2] == (0, "~\n")
    assert "~" in drawn and not re.search("[a-z]", "".join(drawn))


def test_serve_takes_no_other_port_unasked(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(static_server.Server, "serve_forever", Mock())
    with static_server.Server({"/": tmp_path}) as other, pytest.raises(SystemExit) as stop:
        monkeypatch.setattr(local_site, "USUAL_PORT", other.server_port)
        local_site.serve_until_interrupted(tmp_path, None)
    assert stop.value.code == 2 and "--port" in capsys.readouterr().err


@on_linux
def test_the_core_loads_under_a_cap_on_address_space():
    made = in_shell("ulimit -v 2000000; flowlink generate --size 5x5 --seed 1 --json", "")
    assert lines_of(made.stdout) == [flowlink.generate(5, 5, seed=1).to_json()]
    solved = in_shell("ulimit -v 2000000; flowlink solve - --json --suggest", "A.A\nB.C\nC.B")
    (line,) = lines_of(solved.stdout)
    assert (line["engine"], bool(line["repairs"])) == ("core", True)


def test_a_core_that_cannot_load_is_a_plain_error(run, monkeypatch):
    def refuse():
        raise RuntimeError("mmap failed\n\nCaused by: no memory")

    monkeypatch.setattr("flowlink._solve.engines._wasm._idle", [])
    monkeypatch.setattr("flowlink._solve.engines._wasmtime._compiled", refuse)
    message = "flowlink: core.wasm could not be loaded: mmap failed Caused by: no memory\n"
    assert run("generate", "--size", "5x5") == (2, "", message)


@on_linux
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_busy_workers_end_with_their_parent(name):
    # Each worker says that it has begun, and then would never end.
    work = "import os; os.write(1, b'busy\\n')\nwhile True: pass"
    script = f"from flowlink._cli.pool import ordered_map; list(ordered_map(exec, [{work!r}] * 2, 2))"
    env = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, start_new_session=True) as parent:
        try:
            assert parent.stdout.readline() == parent.stdout.readline() == b"busy\n"
            parent.send_signal(signal.Signals[name])
            parent.communicate(timeout=60)  # Workers share the pipe, so it ends only when they have.
        except subprocess.TimeoutExpired:
            os.killpg(parent.pid, signal.SIGKILL)
            raise


def test_on_windows_redirected_output_is_utf8_and_the_console_obeys_colours(monkeypatch):
    board = flowlink.write(Board(2, 1, [((0, 0), (0, 1))], id="\u65e5\u672c"))
    expected = main(["solve", board])  # This imports all that must not see the false platform.
    written, colorama = io.BytesIO(), Mock()
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written, "cp1252"))
    monkeypatch.setitem(sys.modules, "colorama", colorama)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        assert main(["solve", board]) == expected == 0
    assert written.getvalue().decode().startswith("\u65e5\u672c (2x1)")
    colorama.just_fix_windows_console.assert_called_once()


@pytest.mark.parametrize(("platform", "reused"), [("win32", False), ("linux", True)])
def test_on_windows_the_server_does_not_share_a_port(monkeypatch, tmp_path, platform, reused):
    monkeypatch.setattr(static_server, "sys", SimpleNamespace(platform=platform))
    with static_server.Server({"/": tmp_path}) as server:
        assert bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reused
