"""Long work in slices, so that a browser worker can report progress and hear a cancel.

A task is a generator. It yields at least every few tens of milliseconds, and returns its result.
"""

import time
from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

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


class Budget:
    """Limits on one search. A step is the engine's own unit of work, the same on every host."""

    def __init__(self, seconds: float | None = None, steps: int | None = None) -> None:
        self.steps = 0
        self._max_steps = steps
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

    @property
    def out_of_steps(self) -> bool:
        return self._max_steps is not None and self.steps >= self._max_steps

    @property
    def exhausted(self) -> bool:
        return self.out_of_steps or (self._deadline is not None and time.perf_counter() >= self._deadline)
