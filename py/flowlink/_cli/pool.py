"""An ordered map over the standard library's process pool, in bounded memory.

Items travel in chunks, since a small board is solved faster than it is sent. A worker hands back what it has
not started when its time slice ends, so a run of hard boards is never stuck in one process.
"""

import os
import signal
import sys
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import chain, islice
from threading import Lock, Thread
from typing import Any, TypeVar

from flowlink._cli.output import CommandError
from flowlink._cli.streams import prepare_streams

T = TypeVar("T")
R = TypeVar("R")

_SLICE = 0.05  # seconds
_LARGEST_CHUNK = 128
_AHEAD = 1024  # how many items, for each worker, may be read beyond the oldest unfinished one
_MOST_ON_WINDOWS = 61

# A worker holds this between slices. Were it to end halfway through a reply, the pool would wait for ever.
_replying = Lock()


def ordered_map(work: Callable[[T], R], items: Iterable[T], jobs: int) -> Generator[R, None, None]:
    """`map` on up to `jobs` processes. `work`, items and results must pickle. `items` may be endless."""
    rest = iter(items)
    head = list(islice(rest, min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs))
    if len(head) < 2:
        yield from map(work, chain(head, rest))
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import Pipe

    heard, stop = Pipe(duplex=False)
    with heard, stop, ProcessPoolExecutor(len(head), initializer=_start, initargs=(heard,)) as pool:
        try:
            yield from _in_order(pool, partial(_work_a_slice, work), chain(head, rest), len(head))
        except BrokenExecutor:
            raise CommandError("A worker process died, perhaps for lack of memory.") from None
        finally:
            stop.send(None)


def is_a_worker() -> bool:
    """Otherwise `ordered_map` has but one item, or one job, and its work may have all the processors."""
    return "multiprocessing" in sys.modules and sys.modules["multiprocessing"].parent_process() is not None


def _in_order(pool: Any, task: Callable[[list[Any]], Any], items: Iterator[Any], jobs: int) -> Iterator[Any]:
    from concurrent.futures import FIRST_COMPLETED, wait

    waiting: list[tuple[int, Any]] = []  # a heap of numbered items
    running: dict[Any, list[tuple[int, Any]]] = {}
    finished: dict[int, Any] = {}
    read, given, size = 0, 0, 1
    while True:
        while waiting and len(running) < jobs:
            chunk = [heappop(waiting) for _ in range(min(size, -(-len(waiting) // jobs)))]
            running[pool.submit(task, [item for _, item in chunk])] = chunk
        while given in finished:
            if isinstance(result := finished.pop(given), Exception):
                raise result
            given += 1
            yield result
        for item in islice(items, max(0, min(given + _AHEAD * jobs - read, size * jobs - len(waiting)))):
            heappush(waiting, (read, item))
            read += 1
        if not (running or waiting):
            return
        for future in wait(running, 0 if waiting and len(running) < jobs else None, FIRST_COMPLETED).done:
            chunk, results = running.pop(future), future.result()
            finished.update(zip((number for number, _ in chunk), results, strict=False))
            for unstarted in chunk[len(results) :]:
                heappush(waiting, unstarted)
            size = min(_LARGEST_CHUNK, len(results) * (2 if len(results) == len(chunk) else 1))


def _start(stop: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl-C, and stops its workers.
    prepare_streams()
    _replying.acquire()
    Thread(target=_end_with_parent, args=(stop,), daemon=True).start()


def _end_with_parent(stop: Any) -> None:
    """The pool cannot stop a busy worker, nor can a parent that is killed, and a board may take for ever."""
    from multiprocessing import connection, parent_process

    parent = parent_process()
    assert parent is not None
    if connection.wait([stop, parent.sentinel]) == [stop]:
        _replying.acquire(timeout=1)
    os._exit(1)


def _work_a_slice(work: Callable[[Any], object], chunk: list[Any]) -> list[object]:
    results: list[object] = []
    deadline = time.perf_counter() + _SLICE
    _replying.release()
    try:
        while len(results) < len(chunk) and (not results or time.perf_counter() < deadline):
            results.append(work(chunk[len(results)]))
    except Exception as error:  # It is raised again in the parent, in its turn.
        results.append(error)
    _replying.acquire()
    return results
