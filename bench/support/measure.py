"""Run a solver over boards in a process of its own, in CPU time, and judge every answer."""

import math
import multiprocessing
import re
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path

from bench.support import report
from bench.support.corpus import Case
from flowlink import Board, verify
from flowlink._board.graph import Solution
from flowlink._board.verify import as_solution
from flowlink._solve.engines import ENGINES
from flowlink._solve.task import Budget
from flowlink._solve.verdict import links_of, solving

LIMIT = 10.0
_BATCH = 25  # boards handed over at a time, so that a set does not count as the solver's memory
_WARM_UP = Board(3, 2, (((0, 0), (0, 2)), ((1, 0), (1, 2))))


class CpuBudget(Budget):
    """A limit in CPU time, so that a busy machine does not change the verdicts."""

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self.began = time.process_time()
        self.seconds = seconds

    @property
    def spent(self) -> float:
        return time.process_time() - self.began

    @property
    def exhausted(self) -> bool:
        return self.spent >= self.seconds


@dataclass(frozen=True)
class Answer:
    """What a solver says of a board. `unique` is None where it was not decided."""

    status: str
    unique: bool | None = None
    solutions: tuple[Solution, ...] = ()
    first_seconds: float | None = None  # until the first solution, if the search went on after it
    fault: str | None = None


@dataclass(frozen=True)
class Outcome:
    case: Case
    answer: Answer
    seconds: float
    wrong: str | None

    @property
    def answered(self) -> bool:
        """Whether it rightly found a solution, or that there is none."""
        return self.answer.status != "timeout" and not self.wrong

    @property
    def decided(self) -> bool:
        """Whether it was answered, and a solution's uniqueness settled."""
        return self.answered and (self.answer.status == "impossible" or self.answer.unique is not None)

    @property
    def first_seconds(self) -> float:
        return self.answer.first_seconds or self.seconds


@dataclass(frozen=True)
class Run:
    outcomes: list[Outcome]
    peak: str  # the whole process's memory


def fault_in(case: Case, answer: Answer) -> str | None:
    """What is wrong with an answer, going by the verifier and by what is known of the board."""
    if answer.fault:
        return answer.fault
    for solution in answer.solutions:
        if faults := verify(case.board, solution):
            return faults[0].message
    found, known = set(map(links_of, answer.solutions)), case.expect
    if len(found) < len(answer.solutions) or bool(found) != (answer.status == "solved"):
        return f"its solutions do not bear out the status {answer.status}"
    if answer.status != "timeout" and known.get("status") not in (None, answer.status):
        return f"said {answer.status}, but the board is {known['status']}"
    if answer.unique is not None and known.get("unique") not in (None, answer.unique):
        return f"said unique is {answer.unique}, but it is {known['unique']}"
    if answer.unique and known.get("paths") and links_of(as_solution(known["paths"])) not in found:
        return "called a solution unique that is not the published one"
    return None


def judged(case: Case, answer: Answer, seconds: float) -> Outcome:
    return Outcome(case, answer, seconds, fault_in(case, answer))


def check(solver: str, outcomes: Sequence[Outcome]) -> int:
    """Fail the bench for each wrong answer, and count them."""
    wrong = [outcome for outcome in outcomes if outcome.wrong]
    for outcome in wrong:
        report.fail(f"{solver} on {outcome.case.board.id}: {outcome.wrong}")
    return len(wrong)


def engine_answer(engine: str, board: Board, budget: CpuBudget, first: bool) -> Answer:
    """A verdict by the product's own route: the chessboard check, the engine and the verifier."""
    task, first_seconds = solving(board, engine=engine, first=first, budget=budget), None
    try:
        while True:
            if isinstance(next(task), dict):
                first_seconds = budget.spent
    except StopIteration as stop:
        verdict = stop.value
    solutions = tuple(filter(None, (verdict.paths, verdict.second)))
    # `solving` withholds a wrong solution and survives a crash. Here both count against the engine.
    fault = verdict.message if verdict.failures and verdict.limit != "memory" else None
    return Answer(verdict.status, verdict.unique, solutions, first_seconds, fault)


def _peak_memory() -> str:
    # On Linux getrusage would include the peak of the process that started this one.
    if (status := Path("/proc/self/status")).exists():
        return f"{int(re.findall(r'VmHWM:[^0-9]*([0-9]+)', status.read_text())[0]) // 1024} MB"
    if sys.platform == "darwin":
        import resource

        return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 20} MB"
    return "-"


def _work(
    solver: str, boards: Sequence[Board], limit: float, first: bool, allowance: float
) -> list[tuple[Answer, float]]:
    ours = solver in ENGINES
    answer = (
        partial(engine_answer, solver) if ours else import_module(f"bench.solve.{solver}_baseline").answer
    )
    results = []
    for board in boards:
        if allowance > 0:
            budget = CpuBudget(limit)
            results.append((answer(board, budget, first), budget.spent))
            allowance -= results[-1][1]
    return results


def measure(
    solver: str, cases: Sequence[Case], limit: float, first: bool = False, allowance: float = math.inf
) -> Run:
    """Time an engine, or the baseline "cadical" or "z3", once it has loaded. Wrong answers fail the bench.

    With an `allowance`, it takes no further board once that many seconds are spent.
    """
    outcomes: list[Outcome] = []
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        pool.submit(_work, solver, [_WARM_UP], LIMIT, first, math.inf).result()
        for start in range(0, len(cases), _BATCH):
            batch = cases[start : start + _BATCH]
            results = pool.submit(_work, solver, [c.board for c in batch], limit, first, allowance).result()
            outcomes += [judged(case, *result) for case, result in zip(batch, results, strict=False)]
            allowance -= sum(seconds for _, seconds in results)
            if allowance <= 0:
                break
        peak = pool.submit(_peak_memory).result()
    check(solver, outcomes)
    return Run(outcomes, peak)
