"""Books: what goes in, in which order, and that the PDF is fit to print."""

import json
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import flowlink
from flowlink import Board, BoardError, _bridge
from flowlink._cli import main
from flowlink._formats.art import Placed
from flowlink._make.book.pages import Design, laid_out
from flowlink._make.book.paper import paper_of
from flowlink._make.rating import proving
from flowlink._solve.task import Budget, finish
from flowlink._words import Message

LEVELS = [flowlink.journey(level).board for level in (150, 1, 90, 30, 200, 60, 120)]
AMBIGUOUS = Board(3, 3, [((0, 0), (2, 2))], id="loose")


def pages(boards, **choices):
    request = {"boards": [board.to_json() for board in boards], "title": "", "page": "a4", "style": "colour"}
    *_, last = _bridge.call("book.pages", json.dumps(request | {"perPage": None} | choices))
    return json.loads(last)


@pytest.fixture(scope="module")
def puzzles():
    return [finish(proving(board, Budget())) for board in LEVELS]


@pytest.mark.parametrize("page", ["a4", "letter", "6x9in", "100x100mm", "30x12cm"])
@pytest.mark.parametrize("per_page", [None, 1, 2, 4, 6])
def test_every_board_is_printed_twice_and_graded(puzzles, page, per_page):
    volume = laid_out(puzzles, Design("T", paper_of(page), "numbers", per_page))
    scores = [puzzle.score for puzzle, _ in volume.puzzles]
    assert scores == sorted(puzzle.score for puzzle in puzzles)
    boards = [sum(isinstance(mark, Placed) for mark in art.marks) for art in volume.pages[1:]]
    assert sum(boards) == 2 * len(puzzles)
    assert per_page is None or boards[0] == per_page


def test_the_pdf_has_its_page_size_and_embeds_every_font():
    pdf = flowlink.book(LEVELS[:2], title="Caf\u00e9 (1) \\", page="6x9in", style="numbers")
    assert set(re.findall(rb"/MediaBox \[ ([\d ]+) \]", pdf)) == {b"0 0 432 648"}
    assert pdf.count(b"/Type /Font ") + pdf.count(b"/Type /Font\n") == pdf.count(b"/FontFile2") > 0
    assert b"/Subtype /Image" not in pdf


def test_a_board_that_is_not_unique_is_named():
    with pytest.raises(BoardError, match=r"Board 2 \(loose\)"):
        flowlink.book([LEVELS[1], AMBIGUOUS])
    result = pages([AMBIGUOUS, LEVELS[1]])["result"]
    assert result["unfit"] == [{"index": 0, "reason": str(Message("rating-ambiguous"))}]
    assert len(result["pages"]) == 3


@pytest.mark.parametrize(
    ("choice", "words"),
    [({"page": "a9"}, "6x9in"), ({"page": "1x1in"}, "100 to 1200"), ({"title": "\u6d41"}, "U\\+6D41")],
)
def test_bad_choices_are_named(choice, words):
    with pytest.raises(ValueError, match=words):
        flowlink.book(LEVELS[1:2], **choice)


def test_a_title_stays_text_and_a_remembered_proof_keeps_no_labels():
    pages(LEVELS[1:2])
    labels = [f"q{pair}" for pair in range(len(LEVELS[1].pairs))]
    sheets = pages([replace(LEVELS[1], labels=labels)], title="<b>&")["result"]["pages"]
    words = [text for sheet in sheets for text in ElementTree.fromstring(sheet).itertext()]
    assert {"<b>&", "q0"} <= set(words)


def test_the_command(tmp_path, capsys):
    levels, out = tmp_path / "levels.jsonl", tmp_path / "book.pdf"
    levels.write_text("\n".join(flowlink.write(board) for board in (LEVELS[1], AMBIGUOUS)))
    assert (
        main(["book", str(levels), "--generate", "3", "--size", "6x6", "--seed", "1", "--out", str(out)]) == 1
    )
    said = capsys.readouterr()
    assert "4 puzzles" in said.out
    assert "loose has more than one solution, so it is left out" in said.err
    written = out.read_bytes()
    assert main(["book", str(levels), str(tmp_path / "absent"), "--out", str(out)]) == 2
    assert main(["book", str(levels), "--out", str(levels)]) == 2
    assert (out.read_bytes(), levels.read_text()[0]) == (written, "{")


def test_a_puzzle_is_printed_once_whatever_the_order_of_its_pairs(tmp_path, capsys):
    level = LEVELS[1]
    twin = replace(level, id="twin", pairs=[dots[::-1] for dots in level.pairs[::-1]])
    assert flowlink.book([level, twin]) == flowlink.book([level])
    assert main(["book", *map(flowlink.write, (level, twin)), "--out", str(tmp_path / "b.pdf")]) == 0
    said = capsys.readouterr()
    assert "1 puzzle " in said.out and "twin" in said.err


def test_the_printed_seed_makes_the_same_book(tmp_path, capsys):
    command = ["book", "--generate", "1", "--size", "5x5", "--out"]
    main([*command, str(tmp_path / "a.pdf")])
    main([*command, str(tmp_path / "b.pdf"), *re.findall(r"(--seed) (\w+)", capsys.readouterr().err)[0]])
    assert (tmp_path / "a.pdf").read_bytes() == (tmp_path / "b.pdf").read_bytes()


def test_the_time_limit_bounds_generating(tmp_path):
    order = ["--generate", "99", "--size", "25x25", "--timeout", "0.01"]
    assert main(["book", *order, "--out", str(tmp_path / "b.pdf")]) == 3
    assert not list(tmp_path.iterdir())
