"""A setter's waits: drafts made unique and boards to order, each confirmed by python-sat. And how like the
game's levels new boards are."""

import random
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bench.support import corpus, report
from bench.support.options import Options
from flowlink import Board, RatedBoard, generate, make_unique, solve
from flowlink._board.graph import Solution
from flowlink._make.generate.symmetry import Symmetry
from flowlink._make.rating import TIERS

_GAME_LONGEST, _GAME_TURNS = 24.5, 20  # at 9x9
_PROOF_SECONDS = 300


def turns(paths: Solution) -> int:
    return sum(a[0] != c[0] and a[1] != c[1] for path in paths for a, c in zip(path, path[2:], strict=False))


def _timed(
    name: str, target: float, jobs: Sequence[Callable[[], RatedBoard]]
) -> tuple[list[Board], list[object]]:
    boards, seconds, confirmed = [], [], 0
    for job in jobs:
        began = time.process_time()
        boards.append(job().board)
        seconds.append(time.process_time() - began)
        verdict = solve(boards[-1], engine="pysat", timeout=_PROOF_SECONDS)
        confirmed += verdict.unique is True
        if verdict.unique is False or verdict.status == "impossible":
            report.fail(f"python-sat does not find {boards[-1].id} unique")
    median = statistics.median(seconds)
    times = map(report.duration, (median, max(seconds), target))
    return boards, [name, report.share(confirmed, len(jobs)), *times, report.met(median < target)]


def _mended(draft: Board, seed: int) -> RatedBoard:
    return make_unique(draft, seed=seed)[0]


def _waits(options: Options) -> None:
    rng = random.Random(options.seed)
    every = [case.board for case in corpus.load(corpus.plain_set())]
    levels = options.shuffled([board for board in every if board.width == board.height == 10])
    levels = levels[: options.count(10, 70)]
    drafts = [
        replace(level, pairs=tuple(rng.sample(level.pairs, 3)), labels=(), colours=()) for level in levels
    ]
    mended, row = _timed(
        "10x10, from 3 pairs", 5, [partial(_mended, draft, options.seed) for draft in drafts]
    )
    rows = [row]
    orders: list[tuple[int, Symmetry | None, int, int]] = [
        (10, "half", 5, options.count(10, 60)),
        (10, "mirror", 5, options.count(10, 60)),
        (20, None, 60, options.count(2, 6)),
        (20, "half", 60, options.count(1, 4)),
    ]
    for side, symmetry, target, count in orders:
        jobs = [
            partial(generate, side, side, symmetry=symmetry, seed=rng.getrandbits(32)) for _ in range(count)
        ]
        rows.append(_timed(f"{side}x{side}, {symmetry or 'no'} symmetry", target, jobs)[1])
    report.table(("order", "confirmed by python-sat", "median CPU", "worst", "target", ""), rows)
    more = [len(new.pairs) - len(old.pairs) for new, old in zip(mended, levels, strict=True)]
    fewer, same = sum(n < 0 for n in more), more.count(0)
    print(
        f"Pairs, against the level that the draft came from: fewer {fewer}, as many {same}, of {len(more)}.\n"
    )


def _likeness(options: Options) -> None:
    rows = []
    for tier in TIERS:
        seeds = [f"{options.seed}/{number}" for number in range(options.count(30, 100))]
        made = [generate(9, 9, tier=tier, seed=seed).paths for seed in seeds]
        longest = statistics.mean(max(map(len, paths)) for paths in made)
        bends = statistics.mean(map(turns, made))
        is_like = abs(longest / _GAME_LONGEST - 1) <= 0.1 and abs(bends / _GAME_TURNS - 1) <= 0.1
        few = sum(len(generate(8, 8, tier=tier, seed=seed).paths) <= 5 for seed in seeds)
        rows.append(
            (tier, f"{longest:.1f}", f"{bends:.1f}", report.met(is_like), report.share(few, len(seeds)))
        )
    longest_title, turns_title = f"9x9 longest path ({_GAME_LONGEST})", f"9x9 turns ({_GAME_TURNS})"
    report.table(("tier", longest_title, turns_title, "within 10%", "8x8 with 4 or 5 pairs"), rows)


def run(options: Options) -> None:
    _likeness(options)
    _waits(options)
