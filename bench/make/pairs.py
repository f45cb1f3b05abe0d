"""How many pairs generated boards have, against the game's own levels."""

import statistics
import time

from bench.support import report
from bench.support.options import Options
from flowlink import generate
from flowlink._make.rating import TIERS

_GAME_MEDIANS = {9: 8, 12: 11, 14: 14}
_COLOURS = 16


def run(options: Options) -> None:
    rows = []
    kinds = [(side, side, tier) for side in _GAME_MEDIANS for tier in TIERS[2:]]
    # The largest easy boards come nearest to needing a seventeenth colour.
    for width, height, tier in (*kinds, (15, 15, TIERS[0]), (15, 18, TIERS[0])):
        pairs, seconds = [], []
        for number in range(options.count(5 if width < 15 else 2, 50)):
            began = time.process_time()
            board = generate(width, height, tier=tier, seed=f"{options.seed}/{number}").board
            seconds.append(time.process_time() - began)
            pairs.append(len(board.pairs))
        median, target = statistics.median(pairs), _GAME_MEDIANS.get(width, _COLOURS)
        verdict = report.met(median <= target and max(pairs) <= _COLOURS)
        took = report.duration(statistics.median(seconds))
        rows.append((f"{width}x{height}", tier, len(pairs), f"{median:g}", max(pairs), target, verdict, took))
    report.table(("size", "tier", "boards", "median pairs", "most", "target", "", "median CPU"), rows)
