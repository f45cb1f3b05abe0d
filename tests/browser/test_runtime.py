"""The workers and their client, driven directly. One page serves the tests, so that Python boots seldom."""

import pytest

from flowlink import Board, solve
from tests.browser.helpers import ROWS, endless_board, open_probe, python_worker
from tests.support.boards import VARIANTS, random_board

SOLVE = "([board, options]) => solve(board, options).then(worded)"
START = """([board, options]) => {
    globalThis.stopper = new AbortController();
    globalThis.outcome = solve(board, { ...options, signal: stopper.signal }).catch((error) => error.name);
}"""
SAME = ("status", "unique", "message", "reason", "limit")


@pytest.fixture(scope="module")
def probe(shared_page, site_url):
    open_probe(shared_page, site_url)
    return shared_page


def core_workers(page):
    return [worker for worker in page.workers if "core-worker" in worker.url]


def test_the_cores_verdicts_are_pythons_on_every_variant(probe):
    boards = [random_board(seed, v, fill) for seed in range(4) for v in VARIANTS for fill in (True, False)]
    both = """async (board) => {
        let provisional;
        const confirmed = await solve(board, { onProvisional: (verdict) => (provisional = verdict) });
        return [provisional, confirmed].map(worded);
    }"""
    seen = set()
    for board in boards:
        provisional, confirmed = probe.evaluate(both, board.to_json())
        truth = solve(board, engine="pysat").to_json()
        assert [confirmed[key] for key in SAME] == [truth[key] for key in SAME]
        # Only Python can name a chessboard mismatch.
        assert all(
            provisional[key] == truth[key] for key in SAME[: 2 if truth["reason"] == "parity" else None]
        )
        seen.add((truth["status"], truth["unique"]))
    assert len(seen) == 3


def test_limits_end_a_search_in_the_words_that_python_uses(probe):
    board = endless_board()
    for limit, asked in (({"steps": 1000}, {"steps": 1000}), ({"timeout": 0.05}, {"timeout": 0})):
        verdict = probe.evaluate(SOLVE, [board, limit])
        assert (verdict["status"], verdict["engine"]) == ("timeout", "core")
        assert verdict["message"] == solve(Board.from_json(board), engine="core", **asked).message


def test_a_long_search_spreads_over_workers_and_a_cancel_ends_them_all(probe):
    probe.evaluate(
        "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3, configurable: true })"
    )
    probe.evaluate(START, [endless_board(), {}])
    while len(core_workers(probe)) < 3:
        probe.wait_for_event("worker")
    assert probe.evaluate("stopper.abort(), outcome") == "AbortError"
    while remaining := core_workers(probe):
        with remaining[0].expect_event("close"):
            pass


def test_calls_interleave_and_a_cancel_spares_the_worker(probe):
    probe.evaluate(START, [endless_board(), {"engine": "cdcl"}])
    assert probe.evaluate(SOLVE, [ROWS, {"engine": "cdcl"}])["unique"] is True
    worker = python_worker(probe)
    assert probe.evaluate("stopper.abort(), outcome") == "AbortError"
    assert probe.evaluate(SOLVE, [ROWS, {"engine": "cdcl"}])["unique"] is True
    assert python_worker(probe) is worker


def test_a_bad_board_is_an_input_error_that_names_its_cells(probe):
    board = ROWS | {"holes": [[0, 0]]}
    refusal = "(board) => solve(board).catch((e) => [e instanceof InputError, e.message, e.cells])"
    assert probe.evaluate(refusal, board) == [True, "The dot A at row 1, column 1 is on a hole.", [[0, 0]]]


def test_a_killed_core_worker_is_replaced_and_the_user_told(probe):
    probe.evaluate("notices.length = 0")
    probe.evaluate(START, [endless_board(), {"steps": 10**12}])
    while not core_workers(probe):
        probe.wait_for_event("worker")
    searching = "new Promise((done) => { self.postMessage = (m) => m.steps && done() || post(m) })"
    core_workers(probe)[0].evaluate(f"(self.post = postMessage.bind(self)), {searching}")
    with probe.expect_event("worker"):
        core_workers(probe)[0].evaluate("setTimeout(close)")
    assert "restarted" in probe.evaluate("notices.join()")
    assert probe.evaluate("stopper.abort(), outcome") == "AbortError"


def test_a_call_that_ignores_its_cancel_costs_the_worker_and_no_other_call(probe):
    probe.evaluate(SOLVE, [ROWS, {}])
    python_worker(probe).evaluate("setTimeout(() => { for (;;); }), 0")
    probe.evaluate(START, [ROWS, {"engine": "cdcl"}])
    verdict = probe.evaluate("(board) => (stopper.abort(), solve(board, { engine: 'cdcl' }))", ROWS)
    assert verdict["unique"] is True


def test_without_python_the_core_answers_and_a_later_call_tries_again(page, site_url):
    page.context.route("**/pyodide-*.wasm", lambda route: route.fulfill(body="<html>A hotel's login page"))
    open_probe(page, site_url)
    assert page.evaluate(SOLVE, [ROWS, {}])["unique"] is True
    assert page.evaluate("pythonState().phase") == "failed"
    refusal = "(board) => solve(board, { engine: 'cdcl' }).catch((e) => e instanceof UnavailableError)"
    assert page.evaluate(refusal, ROWS) is True
    assert page.evaluate("notices.length") == 2
