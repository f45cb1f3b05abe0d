import gc
import signal

import pytest

from flowlink._solve import proofs


def pytest_configure():
    """By default the collector takes an eighth of the time, mostly to look through pytest's objects."""
    gc.set_threshold(20_000)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def nothing_proven_yet():
    proofs.forget()


@pytest.fixture
def interruptible():
    """Ctrl-C works here and in child processes, even in a shell's background job, which ignores it."""
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, previous)
