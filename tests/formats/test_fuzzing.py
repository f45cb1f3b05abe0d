"""Damaged input gives boards or clear errors, and the site's quick reader never disagrees with Python."""

import json
import random
from dataclasses import replace

import pytest

import flowlink
from flowlink import Board
from flowlink._formats import share
from flowlink._formats.writers import written
from tests.support.boards import VARIANTS, random_board
from tests.support.files import PLAIN, SAMPLES
from tests.support.grids import DRESSINGS, LAYOUTS
from tests.support.typescript import evaluate

SCRAPS = [
    *"\n\n\n\r\t  ,;|/#.-_0019AaRZz{}[]\"'():?%+=&\\\0\u2026\u2014\u00b2\u0663\ud800",
    *(
        "\n\n",
        "```",
        "-1",
        "1e999",
        "9" * 40,
        "null",
        "true",
        "0.5",
        "[]",
        '""',
        "SIZE ",
        "5 5\n",
        "0 0\n",
        "pzprv3\n",
    ),
]
LEVELS = ["W_3,0,9,3,,,0|6:1|7:2|8:0|2:6|8:3|4;0,1,2;3,5,4;6,7,8", "X_3+B,0,8,2,4,0_0B:2_0:6:8;1,4,7;3,4,5"]
MIXED = [random_board(seed, variant, seed % 2 == 0) for seed in range(12) for variant in VARIANTS]
NAMED = [
    replace(
        board,
        labels=[
            f"{pair}<\u00e9\U0001f534>"[: 1 + pair % 6] + "x" * (pair > 9) for pair in range(len(board.pairs))
        ],
        colours=[f"#{pair * 999_983 % 0xFFFFFF:06x}" for pair in range(len(board.pairs))],
    )
    for board in MIXED[:14]
]


def damaged(rng, text):
    for _ in range(rng.choice((1, 1, 2, 5))):
        at = rng.randrange(len(text) + 1)
        end = at + rng.choice((0, 0, 1, 1, 1, 4, 30, len(text)))
        other = rng.randrange(len(text) + 1)
        text = (
            text[:at]
            + rng.choice(["", rng.choice(SCRAPS), text[other : other + rng.choice((1, 9))]])
            + text[end:]
        )
    return text


def with_a_good_checksum(rng, code):
    body = list(code[4:-2])
    body[rng.randrange(len(body))] = rng.choice(share._DIGITS)
    return "fl1-" + "".join(body) + share._check_digits("".join(body))


def inputs(seed, count):
    rng = random.Random(seed)
    grids = [
        text
        for dress in DRESSINGS.values()
        if isinstance(text := dress(rng.choice([*LAYOUTS.values()])), str)
    ]
    kinds = [
        SAMPLES,
        LEVELS,
        [*LAYOUTS.values()],
        grids,
        [json.dumps(board.to_json()) for board in MIXED + NAMED],
    ]
    for _ in range(count):
        yield damaged(rng, "\n".join(rng.choice(rng.choice(kinds)) for _ in range(rng.choice((1, 1, 2)))))
    for board in MIXED + NAMED:
        yield with_a_good_checksum(rng, share.encode(board))


@pytest.mark.parametrize("seed", range(3))
def test_damaged_input_gives_boards_or_clear_errors(seed):
    outcomes = set()
    for number, text in enumerate(inputs(seed, 2000)):
        source = text.encode(("utf-8", "utf-16")[number % 2], "surrogatepass") if number % 5 == 0 else text
        found = list(flowlink.read(source))
        assert found
        for entry in found:
            outcomes.add(entry.board is None)
            assert isinstance(entry.board, Board) if entry.error is None else 15 < len(entry.error) < 900
            dots = {cell for pair in entry.board.pairs for cell in pair} if entry.board else ()
            assert all(pipe[0] in dots for pipe in entry.pipes)
    assert outcomes == {True, False}


# Links that people already have. These must open for ever.
FROZEN = {
    "fl1-u-wI1aPAfG": {
        "width": 3,
        "height": 3,
        "fill": True,
        "pairs": [[[0, 0], [0, 2]], [[1, 0], [1, 2]], [[2, 0], [2, 2]]],
    },
    "fl1-7Gg3kpwij0TUQnJSuPKGFP8JGisQl": {
        "width": 6,
        "height": 4,
        "fill": False,
        "pairs": [[[0, 1], [3, 5]], [[3, 0], [1, 4]]],
        "holes": [[0, 0], [2, 3]],
        "walls": [[[1, 1], [1, 2]]],
        "bridges": [[2, 1]],
        "warps": [[[1, 0], [1, 5]]],
        "labels": ["é", "12"],
        "colours": ["#0c29fe", "#123456"],
    },
    "fl1-GyrnHAPA8f": {"width": 100, "height": 2, "fill": True, "pairs": [[[1, 99], [0, 0]]], "hex": "odd-q"},
}


def test_version_1_codes_are_frozen():
    for code, data in FROZEN.items():
        assert share.decode(code).to_json() == data
        assert share.encode(Board.from_json(data)) == code


def test_a_cut_or_mistyped_code_is_an_error_and_never_another_board():
    code = max(FROZEN, key=len)
    wrong = [code[:end] for end in range(4, len(code))]
    wrong += [
        code[:at] + other + code[at + 1 :]
        for at in range(4, len(code))
        for other in "Az"
        if other != code[at]
    ]
    assert all("damaged" in next(flowlink.read(text)).error for text in wrong)
    assert "newer version" in next(flowlink.read("fl4-" + code[4:])).error


def test_the_site_has_the_same_codec_and_the_same_reading():
    boards = MIXED + NAMED + PLAIN[-18:] + [Board.from_json(data) for data in FROZEN.values()]
    rng = random.Random(0)
    spelled = [(board, share.encode(board)) for board in boards]
    spelled += [(board, json.dumps(board.to_json())) for board in MIXED + NAMED]
    clean = [text for board, text in spelled if not board.polygons]
    roomy = [b for b in PLAIN[:300] if b.fill and min(b.width, b.height) > 2 and len(b.pairs) < 12]
    grids = [text for board in roomy if "." in (text := written(board, "text").text)]
    clean += grids + [
        text.translate(str.maketrans("ABCDEFGHIJ", "YRmOgCMPbT")) for text in grids if "K" not in text
    ]
    clean += [written(board, "puzzlink").text for board in PLAIN[:60] if len(board.pairs) < 27]
    clean += [f"https://example.org/a/#play={code}\n" for code in FROZEN]
    texts = clean + [damaged(rng, rng.choice(clean[-900:])) for _ in range(3000)] + list(inputs(9, 500))
    texts += [text for board, text in spelled if board.polygons]
    texts = [text for text in texts if len(text) < 100_000]
    codes, quick = evaluate(
        """import { encode } from "./site/puzzle/code.ts";
        import { readQuickly } from "./site/puzzle/quick.ts";
        const result = [data.boards.map(encode), data.texts.map(readQuickly)];""",
        {"boards": [board.to_json() for board in boards], "texts": texts},
    )
    assert codes == [share.encode(board) for board in boards]
    assert [text for text, board in zip(clean, quick, strict=False) if board is None] == []
    for text, board in zip(texts, quick, strict=True):
        if board is not None:
            found = [(entry.board and entry.board.to_json(), entry.notes) for entry in flowlink.read(text)]
            assert found == [(board, ())], text


def test_a_solution_copied_from_the_site_reads_back():
    level = Board(3, 3, [((0, 0), (0, 2)), ((1, 0), (2, 1)), ((1, 2), (2, 2))], holes=[(1, 1)])
    boards = [level, replace(level, labels=("10", "2", "3")), replace(level, labels=("<b>", "x y", "z"))]
    texts = evaluate(
        """import { solutionText } from "./site/puzzle/solution-text.ts";
        const result = data.boards.map((board) => solutionText(board, data.paths));""",
        {"boards": [board.to_json() for board in boards], "paths": flowlink.solve(level).paths},
    )
    assert texts == ["AAA\nB#C\nBBC", "10 10 10\n 2  #  3\n 2  2  3", "AAA\nB#C\nBBC"]
    for text in texts:
        (entry,) = flowlink.read(text)
        assert (sorted(entry.board.pairs), entry.board.holes) == (sorted(level.pairs), level.holes)
