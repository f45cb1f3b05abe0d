"""How the time to explain a board grows with its size."""

import time

from bench.support import report
from bench.support.options import Options
from flowlink import Board, explain

_SIDES = (24, 48, 100)
_LENGTH = 4  # squares of each pair's pipe
_MOST_SECONDS = 5
_MOST_GROWTH = 2  # of the cost of a square, from the smallest board to the largest


def _seconds(side: int) -> float:
    pairs = [((row, at), (row, at + _LENGTH - 1)) for row in range(side) for at in range(0, side, _LENGTH)]
    began = time.process_time()
    if not explain(Board(side, side, tuple(pairs)), timeout=None).coached:
        report.fail(f"the coach did not finish {side}x{side}")
    return time.process_time() - began


def run(options: Options) -> None:
    _seconds(_LENGTH)  # The first call loads the core and the catalogue.
    spent = {side: _seconds(side) for side in _SIDES}
    each = [seconds / side**2 for side, seconds in spent.items()]
    rows = [
        (f"{side}x{side}", side**2 // _LENGTH, report.duration(spent[side]), report.duration(cost))
        for side, cost in zip(_SIDES, each, strict=True)
    ]
    report.table(("board", "straight pairs", "CPU", "a square"), rows)
    print(f"The largest in {_MOST_SECONDS} s: {report.met(spent[_SIDES[-1]] <= _MOST_SECONDS)}")
    print(f"Cost grows with the board, not its square: {report.met(each[-1] <= _MOST_GROWTH * each[0])}")
