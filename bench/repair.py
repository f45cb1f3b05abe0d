"""Did you mean: how often a broken board gets a repair, each confirmed unique by python-sat."""

import random
from collections import defaultdict
from dataclasses import replace

from bench import corpus, report
from bench.measure import LIMIT, CpuBudget, engine_answer
from bench.options import Options
from flowlink import Board, solve
from flowlink._repair import edited, nudges, repairing, swaps
from flowlink._task import finish

_SAMPLE = 80
_SHORT_LIMIT = 2.0
_CHECK_LIMIT = 0.2
_TARGET = 90


def _broken(options: Options) -> dict[str, list[Board]]:
    """Boards that are impossible or ambiguous, by the slip that broke them."""
    boards = defaultdict(list)
    if "mistyped" in corpus.names():
        for case in corpus.load("mistyped"):
            if not case.expect.get("unique"):
                boards[str(case.board.id).split("/")[-1].rstrip("0123456789")].append(case.board)
    else:
        rng = random.Random(options.seed)
        for case in options.pick(corpus.load(corpus.plain_set()), _SAMPLE):
            for kind, slips in (("moved", nudges), ("swapped", swaps)):
                board = replace(case.board, pairs=edited(case.board, rng.choice(list(slips(case.board)))))
                if not solve(board, steps=1_000_000).unique:
                    boards[kind].append(board)
    return boards


def run(options: Options) -> None:
    limit = options.limit or (LIMIT if options.full else _SHORT_LIMIT)
    check_limit = LIMIT if options.full else _CHECK_LIMIT
    print(f"CPU time, {limit:g} s a board. python-sat gets {check_limit:g} s to check a repair.\n")
    lines, broken = [], _broken(options)
    for kind in ("moved", "swapped"):
        times, repaired, confirmed = [], 0, 0
        for board in options.pick(broken[kind], _SAMPLE):
            budget = CpuBudget(limit)
            repairs = finish(repairing(board, budget))
            times.append(budget.spent)
            if repairs:
                repaired += 1
                answer = engine_answer("pysat", repairs[0].board, CpuBudget(check_limit), first=False)
                confirmed += answer.unique is True
                if answer.status == "impossible" or answer.unique is False:
                    report.fail(f"the repair of {board.id} has no unique solution: {repairs[0].detail}")
        target = report.met(100 * repaired >= _TARGET * len(times)) if kind == "moved" else "-"
        lines.append((kind, report.share(repaired, len(times)), confirmed, *report.spread(times), target))
    report.table(("slip", "repaired", "confirmed", *report.SPREAD, f"{_TARGET}% repaired"), lines)
