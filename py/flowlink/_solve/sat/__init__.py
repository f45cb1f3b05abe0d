"""Boards as satisfiability: one encoder and one search, over any solver with the interface below."""

from collections.abc import Sequence
from typing import Protocol, TypeAlias

from flowlink._solve.task import Budget

# Variables count from 1, and a negative literal is a negated variable.
Clause: TypeAlias = Sequence[int]


class Solver(Protocol):
    """An incremental SAT solver. Its step is a conflict; a slice that meets none costs one step."""

    def add(self, clause: Clause) -> None:
        """Require a clause from now on."""

    def solve(self, budget: Budget, assumptions: Sequence[int] = ()) -> bool | None:
        """Search for one slice within the budget. None means not known yet: call again to go on."""

    def model(self) -> set[int]:
        """The true variables, straight after `solve` has returned True."""

    def close(self) -> None:
        """Free the solver's memory."""
