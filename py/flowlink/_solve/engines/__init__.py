"""The engines, as data. Each is a module with `search(board, budget)`, imported when first used."""

import sys
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import TypeAlias

from flowlink._board.board import Board
from flowlink._board.graph import Solution
from flowlink._board.verify import faults_in
from flowlink._words import Message

# A search yields each solution that it finds, never the same one twice, and None after every slice of work
# (at most a few tens of milliseconds, set-up included). It charges its steps to the budget and takes no more
# than the budget allows; its caller decides when to stop. **Running out of items is a proof** that there is
# no further solution. A search that cannot go on raises `EngineError`.
Search: TypeAlias = Generator[Solution | None, None, None]


class EngineError(RuntimeError):
    """An engine cannot load, or cannot finish its search. It proves nothing about the board."""


class OutOfMemoryError(EngineError, MemoryError):
    """What a verdict reports as the limit ``memory``."""


def check_answer(board: Board, solution: Solution) -> None:
    if faults := faults_in(board, solution):
        raise EngineError(f"its answer failed the check {faults[0].check}: {faults[0].message}")


def failure(engine: str, error: Exception, *, started: bool = True) -> Message:
    """Our words on a failure, then the error's own, except in a browser: a player has no use for them."""
    if sys.platform == "emscripten":
        return Message("engine-failed", engine=engine, started=started)
    cause = " ".join(str(error).split()).rstrip(".") or repr(error)
    return Message("engine-failed-because", engine=engine, started=started, cause=cause)


@dataclass(frozen=True)
class Engine:
    name: str
    package: str | None = None  # what a browser must install first

    @cached_property
    def included(self) -> bool:
        """A build of the site may leave out an engine that needs a package, along with that package."""
        return self.package is None or find_spec(f"{__name__}.{self.name}") is not None

    def load(self) -> Callable[..., Search]:
        """Import the engine. Whatever it needs to start is done here, so that it is timed apart."""
        search: Callable[..., Search] = import_module(f"{__name__}.{self.name}").search
        return search


ENGINES = {
    engine.name: engine
    for engine in (
        Engine("core"),
        Engine("pysat", package="python-sat"),
        Engine("cdcl"),
        Engine("astar"),
        Engine("grow"),
    )
}

# What `auto` tries, in order.
FALLBACK = ("core", "pysat", "cdcl")
