"""What a long search says on standard error while people wait for it."""

import sys
from contextlib import ExitStack, closing
from math import inf
from time import monotonic
from typing import Any

from flowlink._board.board import Board
from flowlink._cli.board_text import draw
from flowlink._cli.output import warn
from flowlink._cli.pool import is_a_worker
from flowlink._solve.task import Budget, Task
from flowlink._solve.verdict import Verdict
from flowlink._words import Message

_PATIENCE_SECONDS = 3.0
_BAR = "{desc}: {percentage:3.0f}% |{bar:20}|"


def _bar(language: str) -> Any:
    """It names no time to go, as some cases take far longer than others."""
    from tqdm import tqdm

    return tqdm(
        desc=Message("command-cases").say(language), total=1, bar_format=_BAR, leave=False, miniters=0
    )


def narrated(task: Task[Verdict], board: Board, name: str, budget: Budget, language: str) -> Task[Verdict]:
    """Say once that a solution is only waiting for its proof. A terminal gets it too, and a bar."""
    is_watched = sys.stderr.isatty() and not is_a_worker()
    due, bar = inf, None
    first: Any = ()
    with closing(task), ExitStack() as stack:
        try:
            while True:
                if isinstance(event := next(task), dict):
                    due, first = monotonic() + _PATIENCE_SECONDS, event["first"]
                if monotonic() >= due:
                    due = inf
                    if is_watched:
                        print(draw(board, first, language=language), file=sys.stderr)
                    warn(f"{name}: {Message('command-still-proving').say(language)}")
                    bar = stack.enter_context(_bar(language)) if is_watched else None
                if bar is not None:
                    bar.update(budget.proven - bar.n)
                yield event
        except StopIteration as stop:
            verdict: Verdict = stop.value
            return verdict
