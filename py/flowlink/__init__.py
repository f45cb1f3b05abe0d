"""Solve, explain and generate Flow Free and Numberlink puzzles.

The names in ``__all__`` are the public API; every module is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from flowlink._board import Board, BoardError
from flowlink._engines import EngineError
from flowlink._listing import Count, count, solutions
from flowlink._notebook import lend_drawings as _lend_drawings
from flowlink._solve import Verdict, solve
from flowlink._verify import Fault

if TYPE_CHECKING:
    from flowlink._answers import verify
    from flowlink._book import book
    from flowlink._coach import Move
    from flowlink._daily import daily
    from flowlink._deduce.steps import Step
    from flowlink._diagnosis import Diagnosis, diagnose
    from flowlink._formats.entry import Entry
    from flowlink._formats.public import write
    from flowlink._generate import generate
    from flowlink._generate.unique import make_unique
    from flowlink._hints import Explanation, Hint, explain, hint
    from flowlink._journey import journey
    from flowlink._rating import RatedBoard, Rating, rate
    from flowlink._read import read

__all__ = [
    "Board",
    "BoardError",
    "Count",
    "Diagnosis",
    "EngineError",
    "Entry",
    "Explanation",
    "Fault",
    "Hint",
    "Move",
    "RatedBoard",
    "Rating",
    "Step",
    "Verdict",
    "book",
    "count",
    "daily",
    "diagnose",
    "explain",
    "generate",
    "hint",
    "journey",
    "make_unique",
    "rate",
    "read",
    "solutions",
    "solve",
    "verify",
    "write",
]

_lend_drawings()

# These load when first used, so that solving does not wait for them.
_LAZY = {
    "Diagnosis": "_diagnosis",
    "Entry": "_formats.entry",
    "Explanation": "_hints",
    "Hint": "_hints",
    "Move": "_coach",
    "RatedBoard": "_rating",
    "Rating": "_rating",
    "Step": "_deduce.steps",
    "book": "_book",
    "daily": "_daily",
    "diagnose": "_diagnosis",
    "explain": "_hints",
    "generate": "_generate",
    "hint": "_hints",
    "journey": "_journey",
    "make_unique": "_generate.unique",
    "rate": "_rating",
    "read": "_read",
    "verify": "_answers",
    "write": "_formats.public",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)
