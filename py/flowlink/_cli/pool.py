"""An ordered map over several processes, in bounded memory.

Items travel in chunks, since a small board is solved faster than it is sent. A worker hands back what it has
not started when its time slice ends, so a run of hard boards is never stuck in one process.
"""

import heapq
import os
import signal
import sys
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, TypeVar

from flowlink._cli.output import CommandError
from flowlink._cli.streams import prepare_streams

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")
R = TypeVar("R")

_SLICE = 0.05  # seconds
_LARGEST_CHUNK = 128
_AHEAD = 1024  # how many items, for each worker, may be read beyond the oldest unfinished one


def ordered_map(work: Callable[[T], R], items: Iterable[T], jobs: int) -> Generator[R, None, None]:
    """`map` on up to `jobs` processes. `work`, items and results must pickle. `items` may be endless."""
    rest = iter(items)
    head = list(islice(rest, 2 if jobs > 1 else 0))
    if len(head) < 2:
        yield from map(work, chain(head, rest))
        return
    pool = _Pool(work, chain(head, rest), jobs)
    try:
        yield from pool.results()
    finally:
        pool.stop()


def is_a_worker() -> bool:
    """Otherwise `ordered_map` has but one item, or one job, and its work may have all the processors."""
    return "multiprocessing" in sys.modules and sys.modules["multiprocessing"].parent_process() is not None


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its workers, and a board may keep one busy for ever."""
    from multiprocessing import parent_process

    parent = parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _work_a_slice(work: Callable[[Any], object], chunk: list[Any]) -> list[object]:
    results: list[object] = []
    deadline = time.perf_counter() + _SLICE
    try:
        while len(results) < len(chunk) and (not results or time.perf_counter() < deadline):
            results.append(work(chunk[len(results)]))
    except Exception as error:  # It is raised again in the parent, in its turn.
        results.append(error)
    return results


def _serve(work: Callable[[Any], object], pipe: "Connection") -> None:
    from threading import Thread

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears Ctrl-C, and stops its workers.
    prepare_streams()
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(_work_a_slice(work, pipe.recv()))


class _Pool:
    """Each worker has at most one chunk, so neither end of a pipe can block the other."""

    def __init__(self, work: Callable[[Any], object], items: Iterator[Any], jobs: int) -> None:
        self.work, self.items, self.jobs = work, items, jobs
        self.processes: list[Any] = []
        self.idle: list[Any] = []
        self.busy: dict[Any, list[tuple[int, Any]]] = {}
        self.waiting: list[tuple[int, Any]] = []  # a heap of numbered items
        self.finished: dict[int, Any] = {}
        self.read = self.given = 0
        self.chunk_size = 1

    def results(self) -> Iterator[Any]:
        while True:
            self._hand_out()
            while self.given in self.finished:
                result = self.finished.pop(self.given)
                if isinstance(result, Exception):
                    raise result
                self.given += 1
                yield result
            self._read_ahead()
            if not self.busy and not self.waiting:
                return
            self._hand_out()
            self._collect()

    def _read_ahead(self) -> None:
        room = self.given + _AHEAD * self.jobs - self.read
        for item in islice(self.items, max(0, min(room, self.chunk_size * self.jobs - len(self.waiting)))):
            heapq.heappush(self.waiting, (self.read, item))
            self.read += 1

    def _hand_out(self) -> None:
        while self.waiting and len(self.busy) < self.jobs:
            pipe = self.idle.pop() if self.idle else self._start_worker()
            size = min(self.chunk_size, -(-len(self.waiting) // self.jobs))
            self.busy[pipe] = [heapq.heappop(self.waiting) for _ in range(size)]
            pipe.send([item for _, item in self.busy[pipe]])

    def _collect(self) -> None:
        from multiprocessing.connection import wait

        ready: list[Any] = wait(list(self.busy))
        for pipe in ready:
            try:
                results = pipe.recv()
            except (EOFError, ConnectionError):
                raise CommandError("A worker process died, perhaps for lack of memory.") from None
            chunk = self.busy.pop(pipe)
            self.idle.append(pipe)
            self.finished.update(zip((number for number, _ in chunk), results, strict=False))
            for unstarted in chunk[len(results) :]:
                heapq.heappush(self.waiting, unstarted)
            self.chunk_size = min(_LARGEST_CHUNK, len(results) * (2 if len(results) == len(chunk) else 1))

    def _start_worker(self) -> Any:
        from multiprocessing import Pipe, Process

        ours, theirs = Pipe()
        process = Process(target=_serve, args=(self.work, theirs), daemon=True)
        process.start()
        self.processes.append(process)
        theirs.close()
        return ours

    def stop(self) -> None:
        for process in self.processes:
            process.terminate()
        for process in self.processes:
            process.join()
