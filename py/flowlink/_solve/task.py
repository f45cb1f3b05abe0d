"""Long work in slices, so that a browser worker can report progress and hear a cancel.

A task is a generator. It yields at least every few tens of milliseconds, and returns its result.
"""

import math
import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Need:
    """Asks the host to install a package that the task is about to import. CPython ignores it."""

    package: str


# What a task yields: nothing (a pause), a request to its host, or a JSON progress report.
Event: TypeAlias = Need | dict[str, object] | None
Task: TypeAlias = Generator[Event, None, T]


def finish(task: Task[T]) -> T:
    """Run a task to its end."""
    try:
        while True:
            next(task)
    except StopIteration as stop:
        result: T = stop.value
        return result


def _limit(value: Any, name: str, unit: str) -> float | None:
    """A caller's limit as a number, or None if there is no limit."""
    if value is None:
        return None
    if isinstance(value, bool) or not hasattr(value, "__float__"):
        raise TypeError(f"{name} must be a number of {unit}, or None for no limit, not {value!r:.60}.")
    if math.isnan(value):
        raise ValueError(f"{name} must be a number of {unit}, or None for no limit, not NaN.")
    return None if value == math.inf else max(0.0, float(value))


class Budget:
    """Limits on one search. A step is the engine's own unit of work, the same on every host."""

    def __init__(self, seconds: float | None = None, steps: int | None = None, threads: int = 1) -> None:
        self.steps = 0
        self.proven = 0.0  # the share of its cases that a proof has settled, if the engine keeps count
        self.threads = threads if steps is None else 1  # only one thread spends steps the same way each time
        seconds, most = _limit(seconds, "timeout", "seconds"), _limit(steps, "steps", "engine steps")
        self._max_steps = None if most is None else int(most)
        self._deadline = None if seconds is None else time.perf_counter() + seconds

    def allowance(self, wanted: int) -> int:
        """How many steps the next slice may take."""
        return wanted if self._max_steps is None else max(0, min(wanted, self._max_steps - self.steps))

    def spend(self, steps: int) -> None:
        self.steps += steps

    def extend(self, seconds: float) -> None:
        """Give back time that went into loading rather than searching."""
        if self._deadline is not None:
            self._deadline += seconds

    def part(self, share: float = 1.0, *, at_most: float = math.inf) -> "Budget":
        """A budget for one stage of the work: a share of the time that is left, up to `at_most` seconds."""
        left = math.inf if self._deadline is None else self._deadline - time.perf_counter()
        return Budget(min(share * left, at_most))

    @property
    def out_of_steps(self) -> bool:
        return self._max_steps is not None and self.steps >= self._max_steps

    @property
    def exhausted(self) -> bool:
        return self.out_of_steps or (self._deadline is not None and time.perf_counter() >= self._deadline)


def within(budget: Budget, task: Task[T]) -> Task[T | None]:
    """A task that keeps no budget of its own, or None once it pauses beyond this one."""
    with closing(task):
        try:
            while not budget.exhausted:
                yield next(task)
        except StopIteration as stop:
            result: T = stop.value
            return result
    return None


def quietly(task: Task[T]) -> Task[T]:
    """A search without its progress reports, which would give the solution away."""
    try:
        while True:
            event = next(task)
            yield event if isinstance(event, Need) else None
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        task.close()
