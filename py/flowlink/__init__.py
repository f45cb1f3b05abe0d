"""Solve, explain and generate Flow Free and Numberlink puzzles.

The names in ``__all__`` are the public API; every module is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from flowlink._board.board import Board, BoardError
from flowlink._board.verify import Fault
from flowlink._formats.notebook import lend_drawings as _lend_drawings
from flowlink._solve.engines import EngineError
from flowlink._solve.listing import Count, count, solutions
from flowlink._solve.verdict import Verdict, solve
from flowlink._words.version import __version__ as __version__

if TYPE_CHECKING:
    from flowlink._coach.explanation import Explanation, explain
    from flowlink._coach.hints import Hint, hint
    from flowlink._coach.telling.moves import Move
    from flowlink._formats.answers import verify
    from flowlink._formats.entry import Entry
    from flowlink._formats.writers import write
    from flowlink._library.daily import daily
    from flowlink._library.journey import journey
    from flowlink._make.book import book
    from flowlink._make.diagnosis import Diagnosis, diagnose
    from flowlink._make.generate import generate
    from flowlink._make.generate.mend import make_unique
    from flowlink._make.rating import RatedBoard, Rating, rate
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
    "Diagnosis": "_make.diagnosis",
    "Entry": "_formats.entry",
    "Explanation": "_coach.explanation",
    "Hint": "_coach.hints",
    "Move": "_coach.telling.moves",
    "RatedBoard": "_make.rating",
    "Rating": "_make.rating",
    "book": "_make.book",
    "daily": "_library.daily",
    "diagnose": "_make.diagnosis",
    "explain": "_coach.explanation",
    "generate": "_make.generate",
    "hint": "_coach.hints",
    "journey": "_library.journey",
    "make_unique": "_make.generate.mend",
    "rate": "_make.rating",
    "read": "_read",
    "verify": "_formats.answers",
    "write": "_formats.writers",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)
