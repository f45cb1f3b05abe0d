"""The core against python-sat on newly made random boards of every variant, under both rules."""

import json
from collections import Counter
from contextlib import closing

from bench import report
from bench.corpus import Case
from bench.measure import LIMIT, Answer, CpuBudget, fault_in
from bench.options import Options
from flowlink import Board
from flowlink._engines import ENGINES
from flowlink._parity import chessboard_mismatch
from flowlink._shapes import Solution
from tests.boards import VARIANTS, random_board

_BOARDS = 20_000
_KINDS = ("impossible", "unique", "several", "undecided", "disagree")


def _answer(engine: str, board: Board, limit: float) -> Answer:
    """Straight from the engine: by way of `solve`, the chessboard check would answer many boards for both."""
    budget = CpuBudget(limit)
    found: list[Solution] = []
    with closing(ENGINES[engine].load()(board, budget)) as search:
        for solution in search:
            found += [solution] if solution else []
            if len(found) == 2:
                return Answer("solved", False, tuple(found))
            if budget.exhausted:
                return Answer("solved" if found else "timeout", None, tuple(found))
    return Answer("solved", True, tuple(found)) if found else Answer("impossible")


def _compare(engine: str, board: Board, limit: float) -> str:
    ours, theirs = _answer(engine, board, limit), _answer("pysat", board, limit)
    known = {} if theirs.status == "timeout" else {"status": theirs.status, "unique": theirs.unique}
    parity = {"status": "impossible"} if chessboard_mismatch(board) else {}
    if fault := fault_in(Case(board, parity), theirs) or fault_in(Case(board, known), ours):
        report.fail(f"{engine} against pysat: {fault}: {json.dumps(board.to_json())}")
        return "disagree"
    if (ours.status, ours.unique) != (theirs.status, theirs.unique) or ours.status == "timeout":
        return "undecided"
    if ours.status == "impossible":
        return "impossible"
    return {True: "unique", False: "several", None: "undecided"}[ours.unique]


def run(options: Options) -> None:
    total = options.sample or _BOARDS
    for engine in [name for name in options.engines if name in ENGINES and name != "pysat"] or ["core"]:
        counts = {variant: Counter[str]() for variant in VARIANTS}
        for number in range(total):
            variant, fill = VARIANTS[number % len(VARIANTS)], number % 2 == 0
            board = random_board(f"bench{options.seed}.{number}", variant, fill, largest=7)
            counts[variant][_compare(engine, board, options.limit or LIMIT)] += 1
        counts["all"] = sum(counts.values(), Counter[str]())
        print(f"{engine} on {total} boards of 2x2 to 7x7, half with fill. Another --seed makes new ones.\n")
        lines = [(variant, *(count[kind] for kind in _KINDS)) for variant, count in counts.items()]
        report.table(("variant", *_KINDS), lines)
