"""Books: what goes in, in which order, and that the PDF is fit to print."""

import json
import re
import struct
from collections import Counter
from dataclasses import replace
from importlib.resources import files
from xml.etree import ElementTree

import pytest

import flowlink
from flowlink import Board, BoardError, _bridge
from flowlink._cli import main
from flowlink._formats.art import Placed
from flowlink._formats.share import encode_pack
from flowlink._make.book import fonts
from flowlink._make.book.design import Design, graded
from flowlink._make.book.lettering import wrapped
from flowlink._make.book.pages import laid_out
from flowlink._make.book.paper import paper_of
from flowlink._make.generate.patterns import VARIANTS
from flowlink._make.rating import TIERS, proving
from flowlink._solve.task import Budget, finish
from flowlink._words import Message
from tests.support.printing import assert_fit_to_print

LEVELS = [flowlink.journey(level).board for level in (70, 1, 50, 30, 80, 10, 20)]
A5 = paper_of("a5")
AMBIGUOUS = Board(3, 3, [((0, 0), (2, 2))], id="loose")


def pages(boards, **choices):
    request = {"boards": [board.to_json() for board in boards], "title": "", "page": "a4", "style": "colour"}
    *_, last = _bridge.call("book.pages", json.dumps(request | {"perPage": None} | choices))
    return json.loads(last)


@pytest.fixture(autouse=True)
def installed(tmp_path_factory, monkeypatch):
    """The only folder of fonts, whatever this machine has."""
    folder = tmp_path_factory.mktemp("fonts")
    monkeypatch.setattr(fonts, "_FOLDERS", [str(folder)])
    return folder


@pytest.fixture(scope="module")
def puzzles():
    return [finish(graded(finish(proving(board, Budget())))) for board in LEVELS]


def many(puzzles, count):
    """Different puzzles, as far as a book can tell."""
    walls = [((row, column), (row, column + 1)) for row in range(4) for column in range(4)]
    return [
        (one := puzzles[n % len(puzzles)])._replace(
            board=replace(one.board, walls=[walls[n // len(puzzles)]])
        )
        for n in range(count)
    ]


def boards_on(art):
    return [mark for mark in art.marks if isinstance(mark, Placed) and mark.scale != 1]


@pytest.mark.parametrize("page", ["letter", "100x100mm", "30x12cm"])
@pytest.mark.parametrize("per_page", [None, 1, 2, 4, 6])
def test_every_board_is_printed_twice_on_the_page_that_is_named(puzzles, page, per_page):
    volume = laid_out(puzzles, Design("T", paper_of(page), "numbers", per_page, order="given"))
    boards = [len(boards_on(art)) for art in volume.pages]
    assert sum(boards) == 2 * len(puzzles)
    on_pages = Counter(page for _, page in volume.puzzles)
    assert all(boards[page - 1] == count for page, count in on_pages.items())
    assert per_page is None or boards[min(on_pages) - 1] == per_page


def test_the_orders(puzzles):
    def printed(order):
        return [one for one, _ in laid_out(puzzles, Design("", A5, "colour", None, order=order)).puzzles]

    assert printed("given") == puzzles
    assert [one.effort for one in printed("effort")] == sorted(one.effort for one in puzzles)
    keys = [(one.board.width * one.board.height, one.effort) for one in printed("size")]
    assert keys == sorted(keys)


def test_a_section_keeps_one_layout(puzzles):
    volume = laid_out(many(puzzles, 45), Design("", paper_of("a4"), "numbers", None))
    for tier in TIERS:
        counts = list(Counter(page for one, page in volume.puzzles if one.grade == tier).values())
        assert len(set(counts[:-1])) <= 1 and counts[-1:] <= counts[:1]
    assert len({page for _, page in volume.puzzles}) == len({(one.grade, at) for one, at in volume.puzzles})


@pytest.mark.parametrize("count", [1, 7, 12, 18, 40])
def test_a_book_can_be_bound_or_says_that_it_cannot(puzzles, count):
    design = Design("", paper_of("a4"), "numbers", None)
    volume = laid_out(many(puzzles, count), design)
    assert (len(volume.pages) >= 24) == (count >= 12)
    assert [warning.id for warning in volume.warnings] == ["book-thin"] * (count < 12)
    compact = laid_out(many(puzzles, count), replace(design, min_pages=0))
    assert not compact.warnings and len(compact.pages) <= 7 + count / 2


def test_one_command_makes_a_book_that_a_printer_accepts(tmp_path):
    order = ["--generate", "12", "--size", "5x5..7x7", "--seed", "1", "--page", "6x9in", "--style", "numbers"]
    words = ["--title", "Caf\u00e9 (1) \\", "--author", "Ann", "--copyright", "\u00a9 Ann\n\nISBN 0"]
    assert main(["book", *order, *words, "--out", str(tmp_path / "b.pdf")]) == 0
    texts, metadata = assert_fit_to_print((tmp_path / "b.pdf").read_bytes(), (432, 648))
    assert not metadata
    assert re.fullmatch(r"Caf\u00e9\(1\)\\12.*Ann", texts[0]) and texts[1] == "\u00a9AnnISBN0"
    assert ["".join(texts).count(f"{side}\u00d7{side}") for side in (5, 6, 7)] == [4, 4, 4]


@pytest.mark.parametrize(("style", "page"), [("colour", "a5"), ("numbers", "100x100mm")])
def test_every_variant_is_fit_to_print(style, page):
    boards = [flowlink.generate(6, 6, tier="easy", variant=variant, seed=2).board for variant in VARIANTS]
    boards.append(Board(12, 12, [((row, 0), (row, 11)) for row in range(12)]))
    pdf = flowlink.book(boards, title="Wide " * 24, author="Ann " * 30, style=style, page=page, order="size")
    assert_fit_to_print(pdf, paper_of(page)[:2], least_pages=6)


def test_type_too_small_to_print_is_told():
    board = Board(2, 25, [((row, 0), (row, 1)) for row in range(25)])
    assert "book-small-type" in [
        warning["id"] for warning in pages([board], page="10x10cm")["result"]["warnings"]
    ]


def test_a_pack_gives_its_title_and_may_keep_its_order(tmp_path):
    levels, out = [LEVELS[3], LEVELS[1]], tmp_path / "b.pdf"
    assert main(["book", encode_pack("Two", levels), "--order", "given", "--out", str(out)]) == 0
    assert (
        out.read_bytes()
        == flowlink.book(levels, title="Two", order="given")
        != flowlink.book(levels, title="Two")
    )


def test_a_board_that_is_not_unique_is_named():
    with pytest.raises(BoardError, match=r"Board 2 \(loose\)"):
        flowlink.book([LEVELS[1], AMBIGUOUS])
    result = pages([AMBIGUOUS, LEVELS[1]])["result"]
    assert result["findings"] == [
        {"reason": Message("rating-ambiguous").to_json()},
        {"effort": flowlink.rate(LEVELS[1]).effort, "grade": "easy"},
    ]
    assert len(result["pages"]) == 4


@pytest.mark.parametrize(
    ("choice", "words"),
    [
        ({"page": "a9"}, "6x9in"),
        ({"page": "1x1in"}, "100 to 1200"),
        ({"title": "\u6d41"}, "U\\+6D41"),
        ({"author": "\u6d41"}, "U\\+6D41"),
        ({"order": "score"}, "effort"),
        ({"copyright": "a\n" * 200}, "lines"),
    ],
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


def font_of(letters):
    """Vera under another name, with a new table that maps these letters, and no others, to its glyphs."""
    font = (files("reportlab") / "fonts" / "Vera.ttf").read_bytes()
    for encoding in ("ascii", "utf-16-be"):
        font = font.replace("VeraSans-Roman".encode(encoding), "VeraSans-Kanji".encode(encoding))
    groups = [struct.pack(">3L", ord(one), ord(one), 36 + at) for at, one in enumerate(sorted(set(letters)))]
    table = struct.pack(">4HL2H3L", 0, 1, 3, 10, 12, 12, 0, 16 + 12 * len(groups), 0, len(groups))
    table, at = table + b"".join(groups), font.index(b"cmap") + 8
    return font[:at] + struct.pack(">2L", len(font), len(table)) + font[at + 8 :] + table


def test_japanese_is_embedded_from_a_font_that_is_given_or_installed(installed, tmp_path, capsys):
    title, out, given = "冬のパズル2", tmp_path / "b.pdf", tmp_path / "mine.ttf"
    command = ["book", flowlink.write(LEVELS[1]), "--title", title, "--page", "6x9in", "--out", str(out)]
    assert main(command) == 2 and "--font" in capsys.readouterr().err and not out.exists()
    given.write_bytes(font_of(title[:-1]))
    assert main([*command, "--font", str(given), "--lang", "en"]) == 0
    assert assert_fit_to_print(out.read_bytes(), (432, 648), least_pages=4)[0][0].startswith(title)
    (installed / "NotoSansJP-Regular.ttf").write_bytes(b"OTTO")
    given.rename(installed / "ipaexg.ttf")
    assert main(command) == 0 and b"VeraSans-Kanji" in out.read_bytes()


def test_lines_break_without_spaces_but_not_before_a_stop_or_inside_a_word():
    text = "Flow で「同じ数字」を、ちょっと線で結ぶ。マスは1つ、Numberlinkです。"
    for width in range(80, 200, 7):
        lines = list(wrapped(text, width, 10, bold=False))
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert not any(line[0] in "、。」ょっ" or line[-1] == "「" for line in lines)
        assert any("Numberlink" in line for line in lines) and lines[0] != "Flow"
        assert max(sum(not letter.isascii() for letter in line) for line in lines) * 10 <= width
