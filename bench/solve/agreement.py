"""The core against python-sat on newly made random boards of every variant, under both rules."""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import cycle, islice

from bench.support import corpus, report, tapped
from bench.support.corpus import Case
from bench.support.measure import LIMIT, Answer, CpuBudget, fault_in
from bench.support.options import Options
from flowlink import Board
from flowlink._board.board import ends, graph
from flowlink._board.graph import Solution
from flowlink._solve.engines import ENGINES, Search
from flowlink._solve.engines._wasm import EAGER
from flowlink._solve.engines.core import decode, encode
from flowlink._solve.engines.seats import run_seats
from flowlink._solve.parity import chessboard_mismatch
from flowlink._solve.task import Budget
from tests.support.boards import VARIANTS, random_board

_BOARDS = 50_000
_SEATS = 3
_SEAT_SLICES = (500, 1500)  # so that helpers join even small proofs, and catch up
_BOARDS_A_DIVIDED = 100
_TRIES_A_DIVIDED = 100
_LEVEL_SIDES = range(9, 12)
_KINDS = ("impossible", "unique", "several", "undecided", "disagree")
_Engine = Callable[[Board, Budget], Search]


def _on_seats(finishers: list[int], board: Board, budget: Budget) -> Search:
    """If the search runs to its end, `finishers` gets the seat that proved so."""
    net, budget.threads = graph(board), _SEATS
    with closing(run_seats(encode(net, ends(board), board.fill), budget, EAGER, _SEAT_SLICES)) as running:
        try:
            while True:
                words = next(running)
                yield None if words is None else tuple(map(net.path_of, decode(words)))
        except StopIteration as end:
            finishers.append(end.value)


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


def _random(engine: _Engine, count: int, seed: int, limit: float) -> Iterator[tuple[str, Board, Answer]]:
    for number in range(count):
        variant, fill = VARIANTS[number % len(VARIANTS)], number // len(VARIANTS) % 2 == 0
        board = random_board(f"bench{seed}.{number}", variant, fill, largest=7)
        yield variant, board, _answer(engine, board, CpuBudget(limit))


def _levels(count: int, seed: int) -> Iterator[tuple[str, Board]]:
    """Random boards are decided before there is a proof to divide. Levels need one, even with a slip."""
    names = [name for name in corpus.names() if name.startswith("flow_")] or ["own_journey"]
    levels = [(name, c.board) for name in names for c in corpus.load(name) if corpus.side(c) in _LEVEL_SIDES]
    rng = random.Random(seed)
    rng.shuffle(levels)
    for number, (name, level) in enumerate(islice(cycle(levels), count)):
        yield (
            name,
            replace(tapped.mistyped(level, rng.randrange(count), seed + number), fill=rng.random() < 0.5),
        )
        if number < 2 * len(levels):
            yield name, replace(level, fill=number < len(levels))


def _divided(boards: Iterable[tuple[str, Board]], limit: float) -> Iterator[tuple[str, Board, Answer]]:
    """Those whose proof a helper finished, after a case had been settled."""
    for name, board in boards:
        finishers: list[int] = []
        answer = _answer(partial(_on_seats, finishers), board, budget := CpuBudget(limit))
        if any(finishers) and budget.proven > 0:
            yield name, board, answer


def _tally(name: str, answers: Iterable[tuple[str, Board, Answer]], limit: float, wanted: int) -> None:
    """Until both sides have decided `wanted` boards. Those that one side leaves undecided are shown too."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for variant, board, ours in answers:
        theirs = _answer(ENGINES["pysat"].load(), board, CpuBudget(limit))
        counts[variant][_compare(name, board, ours, theirs)] += 1
        if sum(count.total() - count["undecided"] for count in counts.values()) == wanted:
            break
    counts["all"] = sum(counts.values(), Counter[str]())
    lines = [(variant, count.total(), *(count[kind] for kind in _KINDS)) for variant, count in counts.items()]
    report.table((name, "boards", *_KINDS), lines)


def run(options: Options) -> None:
    total, limit = options.sample or _BOARDS, options.limit or LIMIT
    print(f"{total} boards of 2x2 to 7x7, half with fill. Another --seed makes new ones.\n")
    for name in [name for name in options.engines if name in ENGINES and name != "pysat"] or ["core"]:
        _tally(name, _random(ENGINES[name].load(), 2 * total, options.seed, limit), limit, total)
    wanted = total // _BOARDS_A_DIVIDED
    print(
        f"Levels, whole or with a fresh slip, on {_SEATS} seats, until {wanted} proofs have been divided.\n"
    )
    _tally("seats", _divided(_levels(wanted * _TRIES_A_DIVIDED, options.seed), limit), limit, wanted)
