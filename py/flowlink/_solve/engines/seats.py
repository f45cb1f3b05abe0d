"""One search by the core on several threads, which divide its proof (docs/internals/core.md, lemma 8).

wasmtime lets go of Python's lock while the core runs. All else happens here, between a seat's slices.
"""

from array import array
from collections import Counter, deque
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

from flowlink._solve.engines import OutOfMemoryError
from flowlink._solve.engines._wasm import (
    CASE,
    FAILED,
    FINISHED,
    FOUND,
    LESSONS,
    PORTFOLIO,
    SLICE,
    SOLUTION,
    WHOLE,
    Seat,
)
from flowlink._solve.task import Budget

_ALONE = 10  # slices, before a search is worth more threads
_RIPE = 80  # slices with a case, before a seat is asked for one. A hasty split can double the work.


class _Table:
    """The seats, and what passes between them."""

    def __init__(self, words: "array[int]", ripe: int) -> None:
        self._words, self._ripe = words, ripe
        self.settled: dict[Seat, int] = {}
        self.solutions: list[Sequence[int]] = []
        self._uninformed: set[Seat] = set()  # of the first solution
        self._hungry: set[Seat] = set()
        self._busy: Counter[Seat] = Counter()
        self._cases: deque[Sequence[int]] = deque()
        self._unread: dict[Seat, list[Sequence[int]]] = {}  # lessons

    def add_seat(self) -> Seat:
        seat = Seat()
        seat.start(self._words, PORTFOLIO, len(self.settled))
        self.settled[seat], self._unread[seat] = 0, []
        self._uninformed.add(seat)
        return seat

    def is_news(self, seat: Seat) -> bool:
        self._uninformed.discard(seat)
        if is_new := (solution := seat.output()) not in self.solutions:
            self.solutions.append(solution)
        return is_new

    def _pass_lessons(self, seat: Seat) -> None:
        if lessons := seat.lessons():
            for other in self._unread.keys() - {seat}:
                self._unread[other].append(lessons)
        while self._unread[seat]:
            seat.take(LESSONS, self._unread[seat].pop(0))

    def pass_notes(self, seat: Seat) -> None:
        self.settled[seat] = seat.settled()
        if self.solutions and seat in self._uninformed:
            self._uninformed.remove(seat)
            seat.take(SOLUTION, self.solutions[0])
        self._pass_lessons(seat)
        self._hungry.discard(seat)
        if not seat.is_idle():
            self._busy[seat] += 1
            is_asked = self._busy[seat] > self._ripe and len(self._hungry) > len(self._cases)
            if is_asked and (case := seat.give()):
                self._cases.append(case)
        elif self._cases:
            seat.take(CASE, self._cases.popleft())
        else:
            self._hungry.add(seat)


def run_seats(
    words: "array[int]", budget: Budget, steps: int = SLICE, ripe: int = _RIPE
) -> Generator[Sequence[int] | None, None, None]:
    """Each solution's words, and None after each slice of `steps`. It ends only once all are known."""
    with ThreadPoolExecutor(budget.threads) as pool:
        table = _Table(words, ripe)
        running: dict[Future[tuple[int, int]], Seat] = {}
        ready, slices = [table.add_seat()], 0
        while True:
            running |= {pool.submit(seat.run, steps): seat for seat in ready}
            done = next(iter(wait(running, return_when=FIRST_COMPLETED).done))
            seat, (status, spent) = running.pop(done), done.result()
            budget.spend(spent)
            if status == FOUND and table.is_news(seat):
                yield table.solutions[-1]
            table.pass_notes(seat)
            budget.proven = sum(table.settled.values()) / WHOLE
            if status == FINISHED or budget.proven == 1:
                return
            if status == FAILED:
                raise OutOfMemoryError("it ran out of memory")
            ready, slices = [seat], slices + 1
            if slices == _ALONE:
                ready += [table.add_seat() for _ in range(1, budget.threads)]
            yield None
