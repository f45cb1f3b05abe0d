"""What commands print, and the status that they exit with."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple
from unicodedata import category

from flowlink._words import ENGLISH, plain

OK, IMPOSSIBLE, BAD_INPUT, TIMEOUT = 0, 1, 2, 3
INTERRUPTED, BROKEN_PIPE = 130, 141  # as a shell reports SIGINT and SIGPIPE
STATUSES = {"solved": OK, "impossible": IMPOSSIBLE, "timeout": TIMEOUT}  # by a verdict's

# A batch exits with the last of these that any board earned. 0 and 1 thus mean that every board was decided.
_PRECEDENCE = (OK, IMPOSSIBLE, TIMEOUT, BAD_INPUT)
_SECONDS_BEFORE_BAR = 0.5

json_line: Callable[[object], str] = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class CommandError(Exception):
    """Ends a command with this message and the status for bad input."""


class Report(NamedTuple):
    """The outcome for one board: `text` for standard output, and `warnings` for standard error."""

    text: str
    status: int = OK
    warnings: tuple[str, ...] = ()


def safe(text: str) -> str:
    """Users' text with escapes for whatever a terminal would obey rather than show."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or category(c) == "Zs" else ascii(c)[1:-1] for c in text)


def in_language(text: str, language: str) -> str:
    """A public string, which is English, as the user asked for it."""
    return text if language == ENGLISH else plain(text).say(language)


def warn(message: str) -> None:
    print(f"flowlink: {safe(message)}", file=sys.stderr)


def use_colour() -> bool:
    """Whether standard output takes colour, by the NO_COLOR and FORCE_COLOR conventions."""
    if os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or (sys.stdout.isatty() and os.environ.get("TERM") != "dumb")


def _bar(done: int, total: int | None) -> Any:
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # No thread, since workers may yet be forked.
    return tqdm(initial=done, total=total, unit=" boards", leave=False, miniters=1)


def emit(
    reports: Iterable[Report], total: int | Callable[[], int | None] | None = None, between: str = ""
) -> int:
    """Print reports as they come, with `between` before each but the first, and return the exit status.

    A run that lasts gets a progress bar if standard error is a terminal; only then is `total` called.
    """
    statuses, bar, gap = {OK}, None, ""
    bar_due = time.monotonic() + _SECONDS_BEFORE_BAR if sys.stderr.isatty() else None
    shares_screen = sys.stdout.isatty()
    try:
        for done, report in enumerate(reports, 1):
            covered = bar is not None and (shares_screen or report.warnings)
            if bar is not None and covered:
                bar.clear()
            for warning in report.warnings:
                warn(warning)
            if report.text:
                sys.stdout.write(f"{gap}{report.text}\n")
                sys.stdout.flush()
                gap = between
            statuses.add(report.status)
            if bar is not None:
                if not bar.update() and covered:
                    bar.refresh()
            elif bar_due is not None and time.monotonic() > bar_due:
                count, bar_due = total() if callable(total) else total, None
                bar = None if count is not None and count <= done else _bar(done, count)
    finally:
        if bar is not None:
            bar.close()
    return max(statuses, key=_PRECEDENCE.index)
