"""A simulated player, stuck in an app that draws only from dots, copies hints until each level is solved."""

import random
import statistics
import time
import warnings
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from typing import Any

from bench.support import corpus, report
from bench.support.options import Options
from flowlink import Board, Hint, generate, hint, solve
from flowlink._coach.forgiving import ReasonWarning
from tests.support.carrying import carried, miscarried
from tests.support.positions import links, messy

_LEVELS = 200
_VARIANTS = ("plain", "walls", "holes", "bridges", "warps", "hexes", "polygons")
_POLYGONS = ("cube", "stack", "rings", "mosaic")
_SIDE = 8  # of the boards that make up for real levels
_FEW = 4  # ideas


def _levels(variant: str, options: Options) -> Iterator[Board]:
    """Real levels first, then generated ones."""
    if (name := f"flow_{variant}") in corpus.names():
        yield from (case.board for case in options.shuffled(corpus.load(name)))
    for seed in count(options.seed * 1000):
        kind: Any = _POLYGONS[seed % len(_POLYGONS)] if variant == "polygons" else variant
        yield generate(_SIDE, _SIDE, variant=kind, seed=seed).board


class _Tally:
    def __init__(self) -> None:
        self.counts = Counter[str]()
        self.ideas: list[int] = []
        self.seconds: list[float] = []

    def mistakes(self, found: Hint) -> None:
        for move in found.moves:
            lead = getattr(move, "lead", ())
            kind = "none" if move.technique == "reveal" else "after moves" if lead else "at once"
            self.counts[kind] += 1

    def follow(self, board: Board, solutions: Any, first: Hint, until: str, *, halves: bool) -> None:
        hints, began = 0, time.process_time()
        for pipes, found in carried(board, first.pipes if halves else first.held, until, halves=halves):
            if until == "drawable":
                self.seconds.append(time.process_time() - began)
                self.ideas.append(len(found.moves))
                self.counts["reasoned"] += found.kind == "step"
            fault = miscarried(board, solutions, pipes, found, until)
            if fault or found.kind == "wrong":
                report.fail(f"{fault or 'a mistake was left'}, on {board.id} with the pipes {pipes}")
                return
            hints, began = hints + 1, time.process_time()
        self.counts[until] += until == "drawable" or hints <= len(board.pairs)

    def play(self, board: Board, rng: random.Random, *, halves: bool) -> None:
        pipes, solutions = messy(rng, board), [links(solve(board).paths or ())]
        self.counts.update(levels=1, pairs=len(board.pairs))
        first = hint(board, pipes, until="drawable", timeout=None)
        if first.kind == "solved":
            self.counts.update(drawable=1, pipe=1)
            return
        if fault := miscarried(board, solutions, pipes, first, "drawable"):
            report.fail(f"{fault}, on {board.id} with the pipes {pipes}")
        if first.kind == "wrong":
            self.mistakes(first)
        for until in ("drawable", "pipe"):
            self.follow(board, solutions, first, until, halves=halves)

    def row(self) -> list[object]:
        counts, ideas = self.counts, self.ideas
        return [
            *(f"{counts[until]}/{counts['levels']}" for until in ("drawable", "pipe")),
            f"{len(ideas) / counts['pairs']:.2f}",
            report.share(ideas.count(1), len(ideas)),
            report.share(sum(some <= _FEW for some in ideas), len(ideas)),
            max(ideas, default=0),
            report.share(counts["reasoned"], len(ideas)),
            " / ".join(str(counts[kind]) for kind in ("at once", "after moves", "none")),
            report.duration(statistics.median(self.seconds or [0])),
            report.duration(max(self.seconds, default=0)),
        ]


def run(options: Options) -> None:
    """``--sample`` counts the levels of each variant."""
    rows, total = [], _Tally()
    with warnings.catch_warnings(action="error", category=ReasonWarning):
        for variant in _VARIANTS:
            tally = _Tally()
            for number, board in enumerate(islice(_levels(variant, options), options.sample or _LEVELS)):
                tally.play(board, random.Random(f"{options.seed}/{number}"), halves=bool(number % 2))
            rows.append([variant, *tally.row()])
            total.counts += tally.counts
            total.ideas += tally.ideas
            total.seconds += tally.seconds
    print("On every other level the app holds one pipe a pair, and on the rest one from each dot.")
    print("`pipe` finishes only with at most a hint a pair. The other columns are of `drawable`.\n")
    finished = ("finished: drawable", "pipe")
    ideas = ("hints a pair", "one idea", f"at most {_FEW}", "most", "with a reason")
    reasons = "mistakes shown at once / after moves / not"
    report.table(("variant", *finished, *ideas, reasons, "median", "worst"), [*rows, ["all", *total.row()]])
