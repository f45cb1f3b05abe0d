"""What is written in both Python and TypeScript, held in step."""

import json
from itertools import product
from typing import get_args

from flowlink import Board
from flowlink._board.board import ends, graph
from flowlink._board.palette import default_colour, ink_on
from flowlink._solve.engines import ENGINES, _wasm, core
from flowlink._solve.task import Budget
from flowlink._solve.verdict import Limit, _Findings
from flowlink._words import Message
from tests.support.boards import VARIANTS, random_board
from tests.support.typescript import evaluate

# Warps that random boards lack: between cells that touch, through a wall, and out of each lane of a bridge.
ODD_WARPS = [
    Board(2, 2, [((0, 0), (1, 1))], warps=[((0, 0), (0, 1))]),
    Board(3, 3, [((0, 0), (2, 2))], warps=[((1, 0), (1, 2))], walls=[((1, 0), (1, 2))]),
    Board(3, 3, [((0, 0), (2, 2))], bridges=[(1, 0), (0, 1)], warps=[((1, 0), (1, 2)), ((0, 1), (2, 1))]),
    Board(3, 3, [((0, 0), (2, 2))], bridges=[(0, 1)], warps=[((0, 1), (2, 1))], hex="odd-q"),
]


def test_both_hand_the_core_the_same_words():
    """The site's proofs are about the graph that TypeScript builds, and Python never sees that graph."""
    settings = product(range(25), VARIANTS, (True, False))
    boards = [*ODD_WARPS, *(random_board(*setting, largest=8) for setting in settings)]
    source = """
        import { graphOf } from "./site/puzzle/graph.ts";
        import { encodeBoard } from "./workers/core.ts";
        const words = (board) => [...encodeBoard(board, graphOf(board))];
        // A link in a person's JSON may be written either way round, and a list in any order.
        const flipped = (links = []) => links.map(([a, b]) => [b, a]).reverse();
        const result = data.map((board) => [
          words(board),
          words({ ...board, walls: flipped(board.walls), warps: flipped(board.warps) }),
        ]);
    """
    for board, words in zip(boards, evaluate(source, [board.to_json() for board in boards]), strict=True):
        assert words == 2 * [list(core.encode(graph(board), ends(board), board.fill))], board


def test_both_read_the_cores_replies_alike():
    names = [
        "WORKING",
        "FOUND",
        "FINISHED",
        "FAILED",
        "PORTFOLIO",
        "SLICE",
        "SOLUTION",
        "LESSONS",
        "WHOLE",
    ]
    source = 'import * as core from "./workers/core.ts"; const result = data.map((name) => core[name]);'
    assert evaluate(source, names) == [getattr(_wasm, name) for name in names]


def test_a_letter_has_the_same_ink_on_any_colour():
    greys = [f"#{bytes([level] * 3).hex()}" for level in range(256)]
    colours = [*greys, *map(default_colour, range(500))]
    source = 'import { inkOn } from "./site/puzzle/palette.ts"; const result = data.map(inkOn);'
    assert evaluate(source, colours) == list(map(ink_on, colours))


def test_the_comparison_runs_every_engine():
    source = 'import { METHODS } from "./site/dialogs/compare/results.ts"; const result = METHODS;'
    assert set(evaluate(source)) == set(ENGINES)


def sent(facts):
    return json.loads(json.dumps(facts, default=Message.to_json))


def test_both_put_every_verdict_in_the_same_words():
    some_paths = (((0, 0), (0, 1)),)
    cases = []
    for fill, first, found, complete, limit in product(
        (True, False), (True, False), range(3), (True, False), (None, *get_args(Limit))
    ):
        if found < 2 or not first:
            board = Board(2, 1, some_paths, fill=fill)
            known = {"solutions": [some_paths] * found, "complete": complete, "limit": limit}
            findings = _Findings(board, first, Budget(), engine="core", **known)
            cases.append((board.to_json(), sent(findings.verdict().facts()), first and not complete))
    source = """
        import { worded } from "./site/puzzle/verdict.ts";
        const result = data.map(([board, { message, reason, ...rest }, first]) => worded(board, rest, first));
    """
    assert evaluate(source, cases) == [verdict for _, verdict, _ in cases]
