"""The SAT solvers on their own, on formulas that have nothing to do with boards."""

import ctypes
import math
import random
import signal
import sys
from functools import partial
from itertools import combinations, product
from types import SimpleNamespace

import pytest
from pysat.solvers import Minisat22

from flowlink._solve.engines.pysat import Cadical
from flowlink._solve.sat import cdcl
from flowlink._solve.sat.cdcl import Cdcl, luby
from flowlink._solve.task import Budget

both = pytest.mark.parametrize("kind", [Cdcl, Cadical])


def loaded(kind, clauses):
    solver = kind()
    for clause in clauses:
        solver.add(clause)
    return solver


def decide(solver, assumptions=(), budget=None):
    budget = budget or Budget()
    while (answer := solver.solve(budget, assumptions)) is None and not budget.exhausted:
        pass
    return answer


def satisfies(true, clauses):
    return all(any((abs(literal) in true) == (literal > 0) for literal in clause) for clause in clauses)


def literals(rng, variables, count):
    """Repeats and opposites included."""
    return [rng.choice((1, -1)) * rng.randint(1, variables) for _ in range(count)]


def pigeonhole(holes):
    seats = [[pigeon * holes + hole + 1 for hole in range(holes)] for pigeon in range(holes + 1)]
    return seats + [[-a, -b] for hole in zip(*seats, strict=True) for a, b in combinations(hole, 2)]


@both
def test_counts_as_many_models_as_brute_force(kind):
    rng = random.Random(1)
    for _ in range(150):
        variables = range(1, rng.randint(2, 8))
        clauses = [literals(rng, len(variables), rng.randint(1, 4)) for _ in range(rng.randint(0, 16))]
        choices = [{v for v in variables if bits[v - 1]} for bits in product((0, 1), repeat=len(variables))]
        solver, models = loaded(kind, clauses), []
        while decide(solver):
            models.append(solver.model())
            solver.add([-v if v in models[-1] else v for v in variables])
        assert sorted(map(sorted, models)) == sorted(sorted(c) for c in choices if satisfies(c, clauses))


@pytest.mark.parametrize("seed", range(12))
def test_agrees_with_minisat_as_clauses_and_assumptions_come(seed, monkeypatch):
    # Small numbers bring restarts, deletions and the ends of slices into formulas this easy.
    for name, value in {"_RESTART_UNIT": 4, "_FIRST_REDUCTION": 10, "_REDUCTION_STEP": 1}.items():
        monkeypatch.setattr(cdcl, name, value)
    monkeypatch.setattr(cdcl, "_SLICE_TICKS", 7 + seed)
    rng, ours, clauses, answers = random.Random(seed), Cdcl(), [], set()
    with Minisat22() as theirs:
        for _ in range(45):
            for _ in range(10):
                clauses.append(literals(rng, 80, 3))
                ours.add(clauses[-1])
                theirs.add_clause(clauses[-1])
            for assumptions in (literals(rng, 80, rng.randint(1, 4)), []):
                answer = decide(ours, assumptions)
                assert answer == theirs.solve(assumptions)
                assert not answer or satisfies(ours.model(), clauses + [[a] for a in assumptions])
                answers.add(answer)
    assert answers == {True, False}
    assert ours.restarts and ours.reductions


def test_every_learned_clause_follows_from_the_formula():
    clauses = pigeonhole(6)
    clauses[0].append(-60)  # so that the formula has models, and not every clause follows from it
    solver = loaded(Cdcl, clauses)
    assert decide(solver, [60]) is False
    assert len(solver._learned) > 100
    with Minisat22(bootstrap_with=clauses) as judge:
        assert judge.solve()
        for _, _, clause in solver._learned:
            assert not judge.solve([inner >> 1 if inner & 1 else -(inner >> 1) for inner in clause])


def test_minimising_drops_a_literal_that_the_others_imply():
    # Deciding 1 forces 2 and then 3. Deciding 4 then fails because of 1, 3 and 4, where 3 is redundant.
    solver = loaded(Cdcl, [[-1, 2], [-2, 3], [-1, -3, -4, 5], [-1, -3, -4, -5]])
    assert decide(solver, [1, 4]) is False
    assert solver._partners[2 * 4 + 1] == [2 * 1 + 1]


@both
def test_stops_at_its_budget_and_goes_on_from_there(kind):
    solver, budget = loaded(kind, pigeonhole(6)), Budget(steps=50)
    assert (decide(solver, budget=budget), budget.steps) == (None, 50)
    assert solver.solve(budget) is None
    assert solver.solve(Budget(seconds=0)) is None
    assert decide(solver) is False


@both
def test_an_empty_clause_is_final_and_a_failed_assumption_is_not(kind):
    solver = loaded(kind, [[1, 2], [-1]])
    assert [decide(solver, given) for given in ([-2], [], [3, -3], [3])] == [False, True, False, True]
    solver.add([])
    assert decide(solver) is False


def test_slices_do_not_change_the_search(monkeypatch):
    whole, sliced = loaded(Cdcl, pigeonhole(5)), loaded(Cdcl, pigeonhole(5))
    decide(whole)
    monkeypatch.setattr(cdcl, "_SLICE_TICKS", 3)
    decide(sliced)
    assert whole.conflicts == sliced.conflicts > 50


def test_deletion_bounds_the_learned_clauses():
    solver = loaded(Cdcl, pigeonhole(9))
    decide(solver, budget=Budget(steps=4000))
    assert len(solver._learned) < solver.conflicts * 0.6
    assert sum(map(len, solver._watchers)) == 2 * (len(solver._learned) + 10)


def test_activities_stay_finite_between_distant_restarts(monkeypatch):
    monkeypatch.setattr(cdcl, "_RESTART_UNIT", 10**9)
    monkeypatch.setattr(cdcl, "_DECAY", 1e-10)
    solver = loaded(Cdcl, pigeonhole(5))
    assert decide(solver) is False and solver.conflicts > 40
    assert all(map(math.isfinite, solver._activity))


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.usefixtures("interruptible")
def test_ctrl_c_inside_cadical_is_a_keyboard_interrupt():
    solver = loaded(Cadical, pigeonhole(14))
    # CaDiCaL itself raises the signal, as it asks this propagator for a decision. Every hook is a C function,
    # so Python has no chance to see the signal before the slice ends.
    ctrl_c = partial(ctypes.PyDLL(None)["raise"], signal.SIGINT)
    idle = {"propagate": list, "add_clause": list, "on_new_level": int, "on_backtrack": int}
    solver._solver.connect_propagator(SimpleNamespace(is_lazy=False, decide=ctrl_c, **idle))
    with pytest.raises(KeyboardInterrupt):
        solver.solve(Budget())


def test_luby():
    assert [luby(index) for index in range(1, 16)] == [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]
