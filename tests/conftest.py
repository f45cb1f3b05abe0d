import signal

import pytest


@pytest.fixture
def interruptible():
    """Ctrl-C works here and in child processes, even in a shell's background job, which ignores it."""
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, previous)
