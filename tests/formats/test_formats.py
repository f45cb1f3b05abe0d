"""Each file and link format, read and written."""

import io
import json
import re
import subprocess
import warnings
from dataclasses import replace
from itertools import islice, product
from xml.etree import ElementTree

import pytest

import flowlink
from flowlink import Board, BoardError
from flowlink._board.board import graph
from flowlink._formats.writers import written
from tests.support.boards import VARIANTS, corpus, random_board, shared
from tests.support.files import (
    PLAIN,
    PZPRV3_VARIANT_URL,
    SAMPLES,
    WIDE,
    WIDE_ADC,
    WIDE_JANKO,
    WIDE_JSON,
    WIDE_PATHS,
    WIDE_PZPRV3,
    WIDE_URL,
    crowded,
)
from tests.support.reading import entries, error_of, only, unordered
from tests.support.typescript import ROOT


@pytest.mark.parametrize("text", SAMPLES)
def test_each_format_however_it_was_saved(text):
    indented = "\n".join(f"  {line}" for line in text.split("\n"))
    fenced = f"My favourite puzzle:\n\n```\n{text}\n```\n"
    for saved in (
        text,
        text.encode("utf-8-sig"),
        text.replace("\n", "\r\n").encode("utf-16"),
        indented,
        fenced,
    ):
        assert only(saved).board == WIDE


def test_formats_can_be_mixed_in_one_file():
    found = entries("\n".join([WIDE_URL, WIDE_ADC, "A..A\nB..B", WIDE_JANKO, WIDE_JSON]))
    assert [entry.board.fill for entry in found] == [False, False, True, False, False]


def test_arukone_is_filled_and_lettered():
    board = only("https://puzz.link/p?arukone/4/3/1i-1bh1i-1b").board
    assert (board.fill, board.labels) == (True, ("A", "a"))


def test_variant_rules_get_a_warning():
    for text in (WIDE_URL.replace("numlin/", "numlin/v:/"), "v:x\n" + WIDE_PZPRV3, PZPRV3_VARIANT_URL):
        assert "variant rules" in only(text).notes[0]


def test_progress_and_solutions_come_as_pipes():
    assert only(WIDE_JANKO).pipes == WIDE_PATHS
    assert only(flowlink.write(WIDE, "pzprv3", paths=WIDE_PATHS)).pipes == WIDE_PATHS
    begun = only(WIDE_PZPRV3 + "1 0 0\n0 -1 0\n0 1 0\n0 0 0 1\n0 0 0 0")
    assert begun.pipes == (((0, 0), (0, 1)), ((1, 3), (0, 3)))
    assert "left out" in begun.notes[0]


def test_level_packs_of_every_variant():
    plain, crossed, warped, hexes = entries(
        "\ufeff3:2+B:I,0,7,2;0,1,2;5,4,3\r\n"
        "3,0,8,2,4,0_0B:2_0:6:8;1,4,7;3,4,5\r\n"
        "W_3,0,9,3,,,0|6:1|7:2|8:0|2:6|8:3|4;0,1,2;3,5,4;6,7,8\r\n"
        "X_2,0,10,2;0,3;1,2"
    )
    assert (plain.id, plain.board) == ("level 7", Board(3, 2, [((0, 0), (0, 2)), ((1, 2), (1, 0))]))
    assert (crossed.board.bridges, len(crossed.board.holes)) == (((1, 1),), 4)
    assert (warped.board.warps, warped.board.walls) == ((((1, 0), (1, 2)),), (((1, 0), (1, 1)),))
    assert all(flowlink.verify(entry.board, entry.pipes) == [] for entry in (plain, crossed, warped))
    assert (hexes.board.hex, hexes.pipes) == ("even-q", ())
    assert "solution on this line is wrong" in hexes.notes[0]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "empty"),
        ("Hello there, world", "No board was found. Line 1"),
        ("https://example.org/puzzle/7", "never downloaded"),
        ("https://puzz.link/p?sudoku/9/9/g1", '"sudoku" puzzle'),
        ("https://puzz.link/p?numlin/4/3/1i.h1i2", 'row 2, column 1 is a "?"'),
        ("https://puzz.link/p?numlin/4/3/1i2h1", "2 appears only once"),
        ("https://puzz.link/p?numlin/4/3", "no dots"),
        ("https://puzz.link/p?numlin/4", "cut short"),
        ("https://puzz.link/p?numlin/99999999/99999999/zz", "largest supported"),
        ("https://example.org/penpa/#m=edit&p=7VZd", "Penpa+"),
        (WIDE_ADC.replace("4X3", "4X3X2"), "layered boards are not supported"),
        (WIDE_ADC.replace("NUM 2", "NUM 3"), "Line 2: LINE_NUM is 3"),
        (WIDE_ADC.replace("(3,2)", "(3,3)"), "Line 4: the point (3,3) is outside"),
        (WIDE_ADC.replace("#2", "#1"), "Line 4: LINE#1 is given twice"),
        (WIDE_PZPRV3.replace("2 . . 1", "2 . 1"), "Line 6 has 3 squares"),
        (WIDE_JANKO.replace("arukone", "sudoku"), "another kind"),
        (WIDE_JANKO.replace("cols 4", "cols 5"), 'gives the size "5x3"'),
        ("3,0,1,2;0,1,2", "should have 2 pipes"),
        ("3,0,1,1;0,1,9", 'Pipe 1 has "9"'),
        ('{"width": 3,\n "height" 3}', "Line 2, column 11"),
        (WIDE_JSON.replace('"', "\u201c"), "double quotes"),
        (WIDE_JSON[:-5], "never closed"),
        ('{"width": ' + "9" * 5000 + "}", "digits"),
        ("[]", "empty"),
        ("<html><p>Nothing</p></html>", "web page"),
        (b"PK\x03\x04\x14\x00", "spreadsheet"),
        (bytes.fromhex("d0cf11e0a1b11ae1"), "Office"),
        (bytes.fromhex("1f8b0800"), "gzip"),
        (bytes(range(256)), "neither text nor"),
        (("A" + "." * 100 + "\n") * 2, "largest supported"),
        ("A.A\n" + "...\n" * 100, "largest supported"),
        ("A.A\n" + "...\n" * 5000, "largest supported"),
        ("A" + "." * 2_000_000 + "A", "largest supported"),
        ("[" * 100_000, "nested"),
        ('{"a":' * 100_000, "nested"),
        ("[[[" + '"]]]",[' * 10_000, "nested"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_bad_input_names_its_cause(text, why):
    assert why in error_of(text)


@pytest.mark.parametrize(
    "bad", [WIDE_JSON[:-9], WIDE_JSON[:-1] + ",}", "oops", "7", '{"id": "x"}', '{"a":' * 99]
)
def test_bad_json_does_not_stop_a_batch(bad):
    for text in (
        "\n".join([WIDE_JSON, bad, WIDE_JSON]),
        "[\n" + ",\n".join([WIDE_JSON, bad, WIDE_JSON]) + "\n]",
    ):
        assert [entry.board for entry in entries(text)] == [WIDE, None, WIDE]


def test_a_cut_array_keeps_its_boards_and_says_so():
    *boards, last = entries(f"[{WIDE_JSON},{WIDE_JSON},")
    assert [entry.board for entry in boards] == [WIDE, WIDE]
    assert "cut short" in last.error


@pytest.mark.parametrize("line", [WIDE_URL, "3:2,0,7,2;0,1,2;5,4,3"])
def test_a_stray_line_in_a_list_is_reported_but_titles_are_not(line):
    assert [entry.error is None for entry in entries(f"{line}\nnot a board\n{line}")] == [True, False, True]
    assert [entry.error is None for entry in entries(f"{line}\n{line}\nnot a board")] == [True, True, False]
    assert only(f"{line}\nHave fun!").board
    assert [entry.error for entry in entries(f"Level one\n{line}\nLevel two\n{line}")] == [None, None]


class Endless(io.RawIOBase):
    """A stream that repeats `body` for ever, `most` bytes a read."""

    def __init__(self, head, body, most=1 << 16):
        self.pending, self.body, self.most, self.given = head, body, most, 0

    def read(self, size):
        self.pending = self.pending or self.body * (1 + self.most // len(self.body))
        chunk, self.pending = self.pending[: self.most], self.pending[self.most :]
        self.given += len(chunk)
        return chunk


@pytest.mark.parametrize("most", [1, 7, 4096])
@pytest.mark.parametrize(
    ("head", "body"),
    [
        ("[", WIDE_JSON + ",\n"),
        ("", WIDE_JSON + "\r\n"),
        ("", WIDE_URL + "\n"),
        ("", WIDE_ADC),
        ("", WIDE_PZPRV3),
        ("", "# fill: off\r\nA\u2026\r\nB..A\r\n...B\r\n\r\n"),
    ],
)
def test_a_stream_is_read_only_as_far_as_needed(head, body, most):
    stream = Endless(head.encode(), body.encode(), most)
    found = flowlink.read(stream)
    assert [next(found).board for _ in range(20)] == [WIDE] * 20
    assert stream.given < 23 * len(body.encode()) + most


def test_an_array_on_one_endless_line_streams_too():
    stream = Endless(b"[", WIDE_JSON.encode() + b",")
    assert all(entry.board == WIDE for entry in islice(flowlink.read(stream), 2000))
    assert stream.given < 300_000


def test_an_endless_input_is_refused():
    *_, last = entries(Endless(b"", b" " * 1000))
    assert "over 50 MB" in last.error


def test_the_shared_samples():
    known = {}
    for name in ("plain", "holes", "walls", "bridges", "warps", "hexes"):
        known |= {(board.width, board.height, board.pairs): board for board, _ in corpus(f"flow_{name}")}
    counts = {}
    for file in shared("formats").iterdir():
        found = entries(file.read_bytes())
        counts[file.stem] = len(found)
        assert [(entry.error, entry.notes) for entry in found] == [(None, ())] * len(found)
        for entry in found if file.stem.startswith("levelpack") else ():
            assert flowlink.verify(entry.board, entry.pipes) == []
            twin = known.get((entry.board.width, entry.board.height, entry.board.pairs), entry.board)
            assert graph(twin).link_numbers.keys() == graph(entry.board).link_numbers.keys()
    assert [counts[name] for name in ("adc", "letters", "puzzlink-urls", "sized-batch")] == [1, 1, 23, 3]
    janko = only(shared("formats/janko-height-first.txt").read_bytes()).board
    assert (janko.width, janko.height, janko.fill, len(janko.pairs)) == (15, 12, False, 15)


def test_the_shared_urls_give_their_listed_clues():
    listed = re.findall(r"`(http\S+)`.* (\d+) wide, (\d+) high:\n(.*)", shared("FORMATS.md").read_text())
    assert len(listed) == 8
    for url, width, height, clues in listed:
        dots = [(int(y), int(x)) for x, y in re.findall(r"\((\d+),(\d+)\)", clues)]
        pairs = list(zip(dots[::2], dots[1::2], strict=True))
        assert only(url).board == Board(int(width), int(height), pairs, fill="arukone" in url)


@pytest.mark.parametrize("format", ["json", "share", "text", "puzzlink", "pzprv3", "adc"])
def test_every_writer_round_trips_alone_and_in_a_batch(format):
    boards = list(PLAIN)
    if format in ("json", "share"):
        boards += [random_board(seed, variant, seed % 2 == 0) for seed in range(40) for variant in VARIANTS]
    texts = [written(board, format) for board in boards]
    batch = entries("\n\n\n".join(text for text, _ in texts))
    for board, (text, notes), among in zip(boards, texts, batch, strict=True):
        again = only(text).board
        assert again == among.board
        assert unordered(replace(again, fill=board.fill)) == unordered(board)
        assert (again.fill != board.fill) == ("rule" in "".join(notes))
        assert again.fill == board.fill or format == "adc" or len(board.pairs) > 52


def test_the_largest_board_round_trips():
    board = crowded(100, 100, 4200, False)  # Its clues need puzz.link's longest forms.
    for format in ("share", "text", "puzzlink"):
        assert only(flowlink.write(board, format)).board == board


def test_pzpr_decodes_what_we_write():
    script = """
        const boards = JSON.parse(require("fs").readFileSync(0)).map((text) => {
          const { board, pid } = new (require("pzpr").Puzzle)().open(text);
          const dots = Array.from(board.cell).filter((cell) => cell.qnum > 0);
          return [board.cols, board.rows, pid, dots.map((cell) => [cell.qnum, cell.by >> 1, cell.bx >> 1])];
        });
        console.log(JSON.stringify(boards));"""
    cases = [(board, format) for board in PLAIN[-40:] for format in ("puzzlink", "pzprv3")]
    texts = json.dumps([written(board, format).text for board, format in cases])
    node = subprocess.run(
        ["node", "-e", script], input=texts, cwd=ROOT, capture_output=True, text=True, check=True
    )
    for (board, format), (width, height, kind, dots) in zip(cases, json.loads(node.stdout), strict=True):
        assert (width, height) == (board.width, board.height)
        assert sorted(dots) == sorted(
            [pair + 1, *cell] for pair, two in enumerate(board.pairs) for cell in two
        )
        assert (kind == "arukone") == (board.fill and (format == "puzzlink" or len(board.pairs) <= 52))


@pytest.mark.parametrize(
    ("format", "variant"),
    [
        *product(["puzzlink", "pzprv3", "adc"], ["holes", "bridges"]),
        *product(["text", "puzzlink", "pzprv3", "adc"], ["walls", "warps", "hexes"]),
    ],
)
def test_a_shape_that_a_format_lacks_is_refused(format, variant):
    with pytest.raises(BoardError, match=f"cannot hold {variant}"):
        flowlink.write(random_board(1, variant, False, 4, 5), format)


def test_anything_else_that_is_left_out_gets_a_warning():
    named = replace(WIDE, labels=("x y", "z"), colours=("#123456", "#654321"), fill=True)
    with pytest.warns(UserWarning, match="every square is filled, its labels, its colours and the solution"):
        flowlink.write(named, "adc", paths=WIDE_PATHS)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert flowlink.write(only("R.R\nB.B\nY.Y").board, "text") == "R.R\nB.B\nY.Y"
        assert flowlink.write(replace(WIDE, labels=("7", "20")), "puzzlink").endswith("/7i-14h7i-14")


@pytest.mark.parametrize("variant", VARIANTS)
def test_svg_is_well_formed_and_keeps_labels_as_text(variant):
    board = next(
        b for seed in range(99) if flowlink.solve(b := random_board(seed, variant, False, 4, 5)).paths
    )
    labels = [f'<img onerror="x({pair})">&\x00\ud800' for pair in range(len(board.pairs))]
    marked = replace(board, labels=labels, id="</title><script>")
    root = ElementTree.fromstring(flowlink.write(marked, "svg", paths=flowlink.solve(board).paths))
    tags = [element.tag.rpartition("}")[2] for element in root.iter()]
    assert set(tags) == {"svg", "title", "desc", "path", "g", "circle", "text"}
    assert tags.count("circle") == 2 * len(board.pairs)
    assert '<img onerror="x(0)">&\ufffd\ufffd' in list(root.itertext())
    assert {element.get("stroke") for element in root.iter()} >= set(map(board.colour, range(len(labels))))


def test_an_error_is_given_its_line_whatever_words_it_quotes():
    [_, entry] = entries("A.A\nB.B\n\npzprv3\nline 9\n2\n2\n1 .\n. 1\n")
    assert entry.error.startswith('Line 4: This is a "line 9" puzzle')
