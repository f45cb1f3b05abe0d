"""Reading what players send: published levels with warps, bridges and hexes, painted with pipes on them."""

from collections import Counter

from bench.support import report
from bench.support.corpus import Case, load, side
from bench.support.options import Options
from flowlink import BoardError
from flowlink._picture.decode import decode
from flowlink._picture.read import read
from flowlink._solve.task import finish
from tests.support.pictures.players import players_picture, shows

_SETS = ("flow_warps", "flow_bridges", "flow_hexes")
_STAGES = {"half-played": 1, "finished": 4, "diagram": 4}  # and how many times smaller their samples are
_EXACT = 0.95
_SAMPLE = 20
_LONGEST_SIDE = 15


def _outcome(case: Case, stage: str, seed: str) -> str:
    solution = [tuple(map(tuple, path)) for path in case.expect["paths"]]
    data, board, paths = players_picture(case.board, solution, stage, seed)
    try:
        reading = finish(read(decode(data)))
    except BoardError:
        return "refused"
    has_board, has_pipes = shows(reading, board, paths)
    if has_board:
        return "exact" if has_pipes else "pipes"
    if not reading.notes:
        report.fail(f"{seed} was misread without a doubt.")
    return "doubted" if reading.notes else "silent"


def _accuracy(options: Options, name: str, stage: str) -> list[object]:
    cases = options.pick([case for case in load(name) if side(case) <= _LONGEST_SIDE], _SAMPLE)[
        :: _STAGES[stage]
    ]
    seen = Counter(
        _outcome(case, stage, f"{name}/{stage}/{options.seed}/{at}") for at, case in enumerate(cases)
    )
    counts = (seen[outcome] for outcome in ("pipes", "refused", "doubted", "silent"))
    exact = seen["exact"]
    return [
        f"{name}, {stage}",
        report.share(exact, len(cases)),
        *counts,
        report.met(exact / len(cases) >= _EXACT),
    ]


def run(options: Options) -> None:
    header = ["painted", "board and pipes", "only the board", "refused", "misread with a doubt", "without"]
    report.table(
        [*header, "target"], [_accuracy(options, name, stage) for stage in _STAGES for name in _SETS]
    )
