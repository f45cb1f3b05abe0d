"""The core against python-sat on newly made random boards of every variant, under both rules."""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import cycle, islice

from bench.support import corpus, report, tapped
from bench.support.corpus import Case
from bench.support.measure import LIMIT, Answer, CpuBudget, fault_in
from bench.support.options import Options
from flowlink import Board
from flowlink._board.board import ends, graph
from flowlink._board.graph import Solution
from flowlink._solve.engines import ENGINES, Search
from flowlink._solve.engines.core import decode, encode
from flowlink._solve.engines.seats import run_seats
from flowlink._solve.parity import chessboard_mismatch
from flowlink._solve.task import Budget
from tests.support.boards import VARIANTS, random_board

_BOARDS = 50_000
_SEATS, _SEAT_SLICE = 3, 300  # so short that even small proofs are passed round
_BOARDS_A_SLIP = 25
_SLIPPED_SIDES = range(7, 10)
_KINDS = ("impossible", "unique", "several", "undecided", "disagree", "in cases")
_Engine = Callable[[Board, Budget], Search]


def _on_seats(board: Board, budget: Budget) -> Search:
    net, budget.threads = graph(board), _SEATS
    with closing(run_seats(encode(net, ends(board), board.fill), budget, _SEAT_SLICE, ripe=0)) as running:
        for words in running:
            yield None if words is None else tuple(map(net.path_of, decode(words)))


def _answer(engine: _Engine, board: Board, budget: Budget) -> Answer:
    """Straight from the engine: by way of `solve`, the chessboard check would answer many boards for both."""
    found: list[Solution] = []
    with closing(engine(board, budget)) as search:
        for solution in search:
            found += [solution] if solution else []
            if len(found) == 2:
                return Answer("solved", False, tuple(found))
            if budget.exhausted:
                return Answer("solved" if found else "timeout", None, tuple(found))
    return Answer("solved", True, tuple(found)) if found else Answer("impossible")


def _compare(engine: str, board: Board, ours: Answer, theirs: Answer) -> str:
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


def _random(count: int, seed: int) -> Iterator[tuple[str, Board]]:
    for number in range(count):
        variant, fill = VARIANTS[number % len(VARIANTS)], number // len(VARIANTS) % 2 == 0
        yield variant, random_board(f"bench{seed}.{number}", variant, fill, largest=7)


def _slipped(count: int, seed: int) -> Iterator[tuple[str, Board]]:
    """Random boards are decided before there is a proof to divide. Levels with a slip mostly need one."""
    names = [name for name in corpus.names() if name.startswith("flow_")] or ["own_journey"]
    levels = {
        name: [c.board for c in corpus.load(name) if corpus.side(c) in _SLIPPED_SIDES] for name in names
    }
    rng = random.Random(seed)
    for number, name in enumerate(islice(cycle(filter(levels.get, names)), count)):
        board = tapped.mistyped(rng.choice(levels[name]), rng.randrange(count), seed + number)
        yield name, replace(board, fill=rng.random() < 0.5)


def _tally(name: str, engine: _Engine, boards: Iterable[tuple[str, Board]], limit: float) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for variant, board in boards:
        ours = _answer(engine, board, budget := CpuBudget(limit))
        theirs = _answer(ENGINES["pysat"].load(), board, CpuBudget(limit))
        counts[variant][_compare(name, board, ours, theirs)] += 1
        counts[variant]["in cases"] += budget.proven > 0
    counts["all"] = sum(counts.values(), Counter[str]())
    lines = [(variant, *(count[kind] for kind in _KINDS)) for variant, count in counts.items()]
    report.table((name, *_KINDS), lines)


def run(options: Options) -> None:
    total, limit = options.sample or _BOARDS, options.limit or LIMIT
    print(f"{total} boards of 2x2 to 7x7, half with fill. Another --seed makes new ones.\n")
    for name in [name for name in options.engines if name in ENGINES and name != "pysat"] or ["core"]:
        _tally(name, ENGINES[name].load(), _random(total, options.seed), limit)
    print(f"{total // _BOARDS_A_SLIP} levels with a fresh slip, on {_SEATS} seats that divide the proof.\n")
    _tally("seats", _on_seats, _slipped(total // _BOARDS_A_SLIP, options.seed), limit)
