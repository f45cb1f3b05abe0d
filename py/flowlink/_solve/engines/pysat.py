"""The SAT encoding, solved by CaDiCaL through python-sat."""

from collections.abc import Sequence
from functools import partial

import pysolvers
from pysat.solvers import Cadical195

from flowlink._solve.sat import Clause
from flowlink._solve.sat.search import solutions
from flowlink._solve.task import Budget

# A conflict costs more in a larger formula, so a slice has fewer of them.
_SLICE_CONFLICTS = 400
_SLICE_CLAUSE_CONFLICTS = 10_000_000


class Cadical:
    """CaDiCaL, stopped by conflict budgets: a browser has no threads or signals to interrupt it with."""

    def __init__(self) -> None:
        self._solver = Cadical195()
        # These phases ignore the conflict budget, for seconds on a large board, and gain nothing on ours.
        self._solver.configure({"inprocessing": 0, "lucky": 0, "walk": 0})
        self._clauses = 1
        self._conflicts = 0

    def add(self, clause: Clause) -> None:
        self._clauses += 1
        self._solver.add_clause(clause)

    def solve(self, budget: Budget, assumptions: Sequence[int] = ()) -> bool | None:
        if budget.exhausted:
            return None
        allowed = budget.allowance(min(_SLICE_CONFLICTS, 1 + _SLICE_CLAUSE_CONFLICTS // self._clauses))
        self._solver.conf_budget(allowed)
        # `solve_limited` would take over Ctrl-C and turn it into an ordinary error, which reads as a failed
        # engine. The 0 leaves signals to Python, which sees them when the slice ends.
        status = pysolvers.cadical195_solve_lim(self._solver.cadical, assumptions, 0)
        answer = self._solver.status = None if status == 0 else bool(status > 0)
        before, self._conflicts = self._conflicts, self._solver.accum_stats()["conflicts"]
        budget.spend(max(1, min(allowed, self._conflicts - before)))
        return answer

    def model(self) -> set[int]:
        return {literal for literal in self._solver.get_model() if literal > 0}

    def close(self) -> None:
        self._solver.delete()


search = partial(solutions, Cadical)
