"""A search that runs out of memory, at whatever point, claims nothing that is not so."""

import multiprocessing
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from unittest import mock

import pytest

from flowlink import Board, solve
from flowlink._solve.engines import _wasm, _wasmtime
from tests.core.driver import SLACK, TAUT, TIGHT, Options, cases
from tests.support.boards import VARIANTS

KB = 1024
LEARNERS_RESERVE = 4096 * KB  # MEMORY_RESERVE in learn/search.c
PAGE = 64 * KB

# Too little for the input, for a report, or for any learner; then enough for some learners, for a while.
CAPS = [0, *(2**n * KB for n in range(1, 8)), *(LEARNERS_RESERVE + n * n * KB for n in range(3, 20, 2))]
# Or all is well until, after so many of the shortest slices, nothing is left.
MOMENTS = [1, 2, 3, 4, 6, 9, 13, 19, 28, 42, 63, 95, 140, 210]
SHORTAGES = [{"cap": cap} for cap in CAPS] + [{"cap": 0, "roomy_slices": n, "slice": 40} for n in MOMENTS]

both_rules = pytest.mark.parametrize("fill", [True, False])


def sample(fill):
    """From each variant, a board with no solution, one with one, and one with several."""
    for variant in VARIANTS:
        for counts in ([0], [1], range(2, 12)):
            fitting = (case for case in zip(*cases(variant, fill), strict=True) if len(case[1]) in counts)
            yield from islice(fitting, 1)


def starve(native, name, fill, **options):
    """(board, its solutions, the result) for each board of the sample under each shortage."""
    options |= {"fill": fill, "most": 12, "steps": 20_000}
    runs = [
        (board, truth, Options(**options, **short)) for board, truth in sample(fill) for short in SHORTAGES
    ]
    results = native.each(name, [(board, short) for board, _, short in runs])
    return [(board, truth, result) for (board, truth, _), result in zip(runs, results, strict=True)]


@both_rules
@pytest.mark.parametrize("method", ["portfolio", "prove", "grow", "probe"])
def test_a_starved_race_finishes_only_with_every_solution(native, method, fill):
    failures = Counter()
    for board, truth, result in starve(native, method, fill):
        assert set(result.solutions) <= truth, board
        if result.complete:
            assert method != "probe" and sorted(result.solutions) == sorted(truth), board
        elif result.ending == "failed" and len(result.solutions) < len(truth):
            failures[len(result.solutions)] += 1
    # Taken for proofs, these would have been a wrong "impossible" and a wrong "unique". A probe stops at one.
    assert failures[0] and (failures[1] or method == "probe")


@pytest.mark.parametrize(
    ("tactic", "fill", "tension"),
    [
        *(("learner", fill, SLACK) for fill in (True, False)),
        ("learner", True, TIGHT),
        ("learner", False, TAUT),
        *(("grower", fill, tension) for fill in (True, False) for tension in (SLACK, TIGHT)),
        *(("sweep", True, tension) for tension in (SLACK, TIGHT)),
        ("parity", True, SLACK),
        ("router", False, SLACK),
        ("filler", True, SLACK),
        ("nearby", True, SLACK),
        ("loosen", False, TAUT),
    ],
)
def test_a_starved_tactic_runs_out_only_where_it_would_with_room(native, tactic, fill, tension):
    boards = [board for board, _ in sample(fill)]
    roomy = dict(
        zip(boards, native(tactic, boards, fill=fill, tension=tension, most=12, steps=40_000), strict=True)
    )
    runs = starve(native, tactic, fill, tension=tension)
    for board, truth, result in runs:
        assert set(result.solutions) <= truth, board
        if result.complete:
            assert roomy[board].complete and sorted(result.solutions) == sorted(roomy[board].solutions), board
    # Only the learner grows as it searches, so only it must give up part of the way through.
    given = tactic == "nearby"  # the solution that it starts from
    failed_midway = any(result.ending == "failed" and result.solutions[given:] for *_, result in runs)
    assert failed_midway == (tactic == "learner")


def answers_within(board, limits):
    """What `solve` says each time that the host refuses core.wasm more pages than a limit, as a phone may."""
    unlimited, answers = _wasmtime._Store, []
    for pages in limits:

        def limited(engine, pages=pages):
            store = unlimited(engine)
            store.set_limits(memory_size=pages * PAGE)
            return store

        with mock.patch.object(_wasmtime, "_Store", limited), mock.patch.object(_wasm, "_idle", []):
            verdict = solve(board, engine="core")
        answers.append((verdict.status, verdict.unique))
    return answers


def test_memory_that_the_host_refuses_leaves_the_question_open():
    rows = [((row, 0), (row, 39)) for row in range(40)]
    unique, several = Board(40, 40, rows), Board(40, 40, rows[:-2], fill=False)
    limits = (3, 6, 9, 12, 18, 27, 40, 60, 90, 135, 200, 300, 1000)
    # In its own process: a trap is a signal, which pytest's fault handler would take for a crash.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        of_unique, of_several = pool.map(partial(answers_within, limits=limits), [unique, several])
    undecided = {("timeout", None), ("solved", None)}
    assert set(of_unique) == undecided | {("solved", True)}
    assert set(of_several) - undecided == {("solved", False)} and of_several[0] in undecided
