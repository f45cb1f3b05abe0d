"""Whether the score ranks levels as the effort of deducing them does. The two share no code."""

import statistics
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence

from bench.support import corpus, report
from bench.support.options import Options
from flowlink import Board, explain, rate
from flowlink._coach.table import Technique
from flowlink._make.rating import TIERS

_FEWEST = 10  # levels of a size, for a correlation to mean anything
_SAMPLE = 30


def _ranks(values: Sequence[int]) -> list[float]:
    """Ties share the mean of their ranks."""
    order = sorted(values)
    return [(bisect_left(order, value) + bisect_right(order, value)) / 2 for value in values]


def _effort(board: Board) -> int:
    """The sum, over the coach's moves, of each technique's place in the table."""
    places = {technique.label: technique.value for technique in Technique}
    return sum(places[move.technique] for move in explain(board, timeout=None).moves)


def run(options: Options) -> None:
    name = corpus.plain_set()
    by_size = defaultdict(list)
    for case in corpus.load(name):
        by_size[case.board.width, case.board.height].append(case.board)
    rows, weighted = [], []
    for (width, height), boards in sorted(by_size.items()):
        if len(boards) < _FEWEST or (width != height and not options.full):
            continue
        boards = options.pick(boards, _SAMPLE)
        ratings = [rate(board) for board in boards]
        efforts = [_effort(board) for board in boards]
        scores = [rating.score for rating in ratings]
        if len(set(scores)) > 1 < len(set(efforts)):
            rho = statistics.correlation(_ranks(scores), _ranks(efforts))
            tiers = Counter(rating.tier for rating in ratings)
            rows.append((f"{width}x{height}", len(boards), f"{rho:.2f}", *(tiers[tier] for tier in TIERS)))
            weighted += [rho] * len(boards)
    if not weighted:
        raise report.Skip("The sample is too small for a correlation.")
    report.table(("size", "levels", "Spearman's rho", *TIERS), rows)
    print(f"Mean over {len(weighted)} levels of {name}: {statistics.fmean(weighted):.2f}")
