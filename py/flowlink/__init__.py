"""Solve, explain and generate Flow Free and Numberlink puzzles.

The names in ``__all__`` are the public API; every module is private.
"""

from flowlink._board import Board, BoardError
from flowlink._engines import EngineError
from flowlink._solve import Verdict, solve
from flowlink._verify import Fault, verify

__all__ = ["Board", "BoardError", "EngineError", "Fault", "Verdict", "solve", "verify"]
