"""A reason is a courtesy. What is right and wrong comes from the solver, and is told even without one."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager


class ReasonWarning(RuntimeWarning):
    """The coach failed while it looked for a reason, or told one. Tests and benchmarks make it an error."""


@contextmanager
def forgiving() -> Iterator[None]:
    """If the block fails, the code after it gives the same advice with no reason."""
    try:
        yield
    except Exception as error:
        warnings.warn(f"Flowlink failed to find a reason: {error!r}", ReasonWarning, stacklevel=3)
