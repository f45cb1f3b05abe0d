"""Did you mean: how often the real slip is among the repairs. python-sat confirms the first of them."""

import random
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from bench.support import corpus, report
from bench.support.measure import LIMIT, CpuBudget, engine_answer
from bench.support.options import Options
from flowlink import Board, solve
from flowlink._make.repair import edited, leaps, nudges, repairing, swaps
from flowlink._solve.task import finish

_SAMPLE = 80
_SHORT_LIMIT = 2.0
_CHECK_LIMIT = 0.2
_TARGET = 90
_SLIPS = ("moved", "swapped", "omitted", "two steps off")


class _Slip(NamedTuple):
    typed: Board
    meant: Board

    def is_mended_by(self, board: Board) -> bool:
        return set(map(frozenset, board.pairs)) == set(map(frozenset, self.meant.pairs))


def _shared_slips() -> dict[str, list[_Slip]]:
    """A mistyped board's id is its level's, then the slip and a number."""
    sets = [name for name in corpus.names() if name.startswith("flow_")]
    levels = {case.board.id: case.board for name in sets for case in corpus.load(name)}
    slips = defaultdict(list)
    for case in corpus.load("mistyped"):
        level, _, kind = str(case.board.id).rpartition("/")
        if not case.expect.get("unique"):
            slips[kind.rstrip("0123456789")].append(_Slip(case.board, levels[level]))
    return slips


def _own_slips(options: Options) -> dict[str, list[_Slip]]:
    rng, slips = random.Random(options.seed), defaultdict(list)
    for case in options.pick(corpus.load(corpus.plain_set()), _SAMPLE):
        meant = case.board
        typed = [edited(meant, rng.choice(list(edits(meant)))) for edits in (nudges, swaps, leaps)]
        others = tuple(rng.sample(meant.pairs, len(meant.pairs) - 1))
        typed.insert(2, replace(meant, pairs=others, labels=(), colours=()))
        for kind, board in zip(_SLIPS, typed, strict=True):
            if not solve(board, steps=1_000_000).unique:
                slips[kind].append(_Slip(board, meant))
    return slips


def _confirmed(board: Board, limit: float) -> bool:
    answer = engine_answer("pysat", board, CpuBudget(limit), first=False)
    if answer.status == "impossible" or answer.unique is False:
        report.fail(f"the repair of {board.id} has no unique solution")
    return answer.unique is True


def run(options: Options) -> None:
    limit = options.limit or (LIMIT if options.full else _SHORT_LIMIT)
    check_limit = LIMIT if options.full else _CHECK_LIMIT
    print(f"CPU time, {limit:g} s a board. python-sat gets {check_limit:g} s to check a repair.\n")
    lines, slips = [], _own_slips(options) | (_shared_slips() if "mistyped" in corpus.names() else {})
    for kind in _SLIPS:
        times, shown, first, most, confirmed = [], 0, 0, 0, 0
        for slip in options.pick(slips[kind], _SAMPLE):
            budget = CpuBudget(limit)
            repairs = finish(repairing(slip.typed, budget))
            times.append(budget.spent)
            real = [slip.is_mended_by(repair.board) for repair in repairs]
            shown, first, most = shown + any(real), first + any(real[:1]), max(most, len(real))
            confirmed += bool(repairs) and _confirmed(repairs[0].board, check_limit)
        target = report.met(100 * shown >= _TARGET * len(times))
        share = report.share(shown, len(times))
        lines.append((kind, share, first, most, confirmed, *report.spread(times), target))
    columns = ("slip", "real slip shown", "shown first", "most shown", "confirmed")
    report.table((*columns, *report.SPREAD, f"{_TARGET}% shown"), lines)
