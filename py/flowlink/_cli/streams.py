"""Standard output and error, made to behave alike on every system and wherever they lead."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import Any, TextIO


class _BestEffort:
    """A stream that drops what it cannot write. Notes that nobody can read must not change a result."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        with suppress(OSError):
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def prepare_streams() -> None:
    """Every process that prints or draws calls this first."""
    # Windows gives a file or a pipe the system's old code page. Its consoles take UTF-8 already.
    encoding = "utf-8" if sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING") else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A label that the encoding lacks must not end the run.
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()  # A console shows colour codes as text until it is told to obey them.
    if not isinstance(sys.stderr, _BestEffort):
        sys.stderr = _BestEffort(sys.stderr or io.StringIO())


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of our output has left. Windows calls that an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or on_windows


def drop_unwritable_output() -> None:
    """Python flushes once more as it exits, and a failure there would replace the exit status."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
