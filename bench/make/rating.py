"""Whether the score and the effort rank levels alike, and as the game does. The two share no code."""

import statistics
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence

from bench.support import corpus, report
from bench.support.options import Options
from flowlink import rate
from flowlink._make.rating import TIERS

_FEWEST = 10  # levels of a size, for a correlation to mean anything
_SAMPLE = 30
_RISING_PACKS = ("0", "2")  # whose levels grow, in the game's order


def _ranks(values: Sequence[float]) -> list[float]:
    """Ties share the mean of their ranks."""
    order = sorted(values)
    return [(bisect_left(order, value) + bisect_right(order, value)) / 2 for value in values]


def _rho(ones: Sequence[float], others: Sequence[float]) -> float:
    return statistics.correlation(_ranks(ones), _ranks(others))


def _measured(cases: Sequence[corpus.Case]) -> tuple[list[int], list[float], Counter[str]]:
    ratings = [rate(case.board) for case in cases]
    tiers = Counter[str](rating.tier for rating in ratings)
    return [rating.score for rating in ratings], [rating.effort or 0 for rating in ratings], tiers


def _against_the_game(options: Options) -> None:
    rows = []
    for pack in _RISING_PACKS:
        levels = [case for case in corpus.load("flow_plain") if str(case.board.id).startswith(f"{pack}/")]
        levels = options.pick(levels, _SAMPLE)
        places = [int(str(case.board.id).partition("/")[2]) for case in levels]
        scores, efforts, _ = _measured(levels)
        rows.append((pack, len(levels), f"{_rho(places, scores):.2f}", f"{_rho(places, efforts):.2f}"))
    report.table(("pack", "levels", "its order and the score", "its order and the effort"), rows)


def run(options: Options) -> None:
    name = corpus.plain_set()
    by_size = defaultdict(list)
    for case in corpus.load(name):
        by_size[case.board.width, case.board.height].append(case)
    rows, rhos = [], []
    for (width, height), cases in sorted(by_size.items()):
        if len(cases) < _FEWEST or (width != height and not options.full):
            continue
        scores, efforts, tiers = _measured(options.pick(cases, _SAMPLE))
        if len(set(scores)) > 1 < len(set(efforts)):
            rhos.append(_rho(scores, efforts))
            figures = f"{rhos[-1]:.2f}", f"{statistics.median(efforts):.0f}"
            rows.append((f"{width}x{height}", len(scores), *figures, *(tiers[tier] for tier in TIERS)))
    if not rhos:
        raise report.Skip("The sample is too small for a correlation.")
    report.table(("size", "levels", "Spearman's rho", "median effort", *TIERS), rows)
    print(f"Mean over {len(rhos)} sizes of {name}: {statistics.fmean(rhos):.2f}")
    if name == "flow_plain":
        _against_the_game(options)
