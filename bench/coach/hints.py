"""How long a player waits for triage or a hint on 14x14, under Pyodide."""

import random
import statistics
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from bench.support import corpus, report
from bench.support.options import Options
from bench.support.pyodide import run_in_pyodide
from flowlink import Board, hint, solve
from flowlink._board.graph import Path
from flowlink._coach.table import TECHNIQUES
from tests.support.carrying import carried
from tests.support.positions import links, messy

_SIDE = 14
_BOARDS = 25
_A_BOARD = 2  # mistakes, and later hints
_TARGET = 0.3

# Each hint is timed as the site asks for it, and as the first on its board: the proof is not remembered.
_SCRIPT = """
import json
from flowlink._bridge import call
from flowlink._solve import proofs

result = []
for method, params in data:
    proofs.forget()
    began = cpu_time()
    *_, last = call(method, json.dumps(params))
    result.append(cpu_time() - began)
    assert "result" in json.loads(last)
"""


def _stuck(board: Board) -> tuple[Path, ...] | None:
    """The pipes at the first point where the next move takes a pattern or a what-if."""
    pipes: tuple[Path, ...] = ()
    while (found := hint(board, pipes, timeout=None)).kind == "step":
        if found.coach and TECHNIQUES[found.coach.technique].level >= 2:
            return pipes
        pipes = found.pipes
    return None


def _questions(board: Board, rng: random.Random) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """The name of each moment, with the method and the parameters of its call."""
    paths, mess = solve(board).paths or (), messy(rng, board)
    part, stuck = [path[: rng.randrange(len(path))] for path in paths], _stuck(board)
    for moment, pipes in (("empty board", ()), ("part way", part), ("stuck", stuck)):
        if pipes is not None:
            yield f"one idea: {moment}", "hints.hint", {"pipes": pipes}
    yield "triage", "stuck.triage", {"pipes": mess}
    wrong = [index for index, pipe in enumerate(mess) if not links([pipe]) <= links(paths)]
    for index in rng.sample(wrong, min(len(wrong), _A_BOARD)):
        yield "one mistake's reason", "stuck.mistake", {"pipes": mess, "index": index}
    yield "every mistake, with reasons", "stuck.hint", {"pipes": mess}
    positions = [pipes for pipes, found in carried(board, mess, "drawable") if found.kind != "wrong"]
    for pipes in positions[:1]:
        yield "drawable: after triage", "stuck.hint", {"pipes": pipes}
        yield "a whole pipe", "stuck.hint", {"pipes": pipes, "until": "pipe"}
        yield "a chosen colour", "stuck.hint", {"pipes": pipes, "pair": rng.randrange(len(paths))}
    for pipes in rng.sample(positions, min(len(positions), _A_BOARD)):
        yield "drawable: later", "stuck.hint", {"pipes": pipes}


def run(options: Options) -> None:
    levels = [case.board for case in corpus.load(corpus.plain_set())]
    boards = options.pick([board for board in levels if board.width == board.height == _SIDE], _BOARDS)
    if not boards:
        raise report.Skip("there is no 14x14 level here.")
    rng, moments, calls = random.Random(options.seed), [], []
    for board in boards:
        for moment, method, params in _questions(board, rng):
            moments.append(moment)
            calls.append((method, params | {"board": board.to_json()}))
    waits = defaultdict(list)
    for moment, seconds in zip(moments, run_in_pyodide(_SCRIPT, calls), strict=True):
        waits[moment].append(seconds)
    rows = [
        (moment, len(some), *report.spread(some), report.met(statistics.median(some) < _TARGET))
        for moment, some in waits.items()
    ]
    print("CPU time of one call, with the proof of uniqueness. Stuck: it needs a pattern or a what-if.\n")
    report.table(("question", "asked", *report.SPREAD, "median under 300 ms"), rows)
