"""Solve, explain and generate Flow Free and Numberlink puzzles.

The names in ``__all__`` are the public API; every module is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from flowlink._board import Board, BoardError
from flowlink._engines import EngineError
from flowlink._solve import Verdict, solve
from flowlink._verify import Fault, verify

if TYPE_CHECKING:
    from flowlink._deduce.steps import Step
    from flowlink._formats.entry import Entry
    from flowlink._formats.public import read, write
    from flowlink._hints import Explanation, Hint, explain, hint

__all__ = [
    "Board",
    "BoardError",
    "EngineError",
    "Entry",
    "Explanation",
    "Fault",
    "Hint",
    "Step",
    "Verdict",
    "explain",
    "hint",
    "read",
    "solve",
    "verify",
    "write",
]

# These load when first used, so that solving does not wait for them.
_LAZY = {
    "Entry": "_formats.entry",
    "Explanation": "_hints",
    "Hint": "_hints",
    "Step": "_deduce.steps",
    "explain": "_hints",
    "hint": "_hints",
    "read": "_formats.public",
    "write": "_formats.public",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)
