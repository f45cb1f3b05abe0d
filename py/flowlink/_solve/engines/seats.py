"""One search by the core on several threads, which divide its proof (docs/internals/core.md, lemma 10).

wasmtime lets go of Python's lock while the core runs. All else happens here, between a seat's slices.
"""

from array import array
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

from flowlink._solve.engines import OutOfMemoryError
from flowlink._solve.engines._wasm import (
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


class _Table:
    """The seats, and what passes between them."""

    def __init__(self, words: "array[int]", method: int) -> None:
        self._words, self._method = words, method
        self.seats: list[Seat] = []
        self.solutions: list[Sequence[int]] = []
        self._uninformed: set[Seat] = set()  # of the first solution
        self._unread: dict[Seat, list[Sequence[int]]] = {}  # lessons

    def add_seat(self) -> Seat:
        seat = Seat()
        seat.start(self._words, self._method, len(self.seats))
        self._unread[seat] = []
        self._uninformed.add(seat)
        self.seats.append(seat)
        return seat

    def is_news(self, seat: Seat) -> bool:
        self._uninformed.discard(seat)
        if is_new := (solution := seat.output()) not in self.solutions:
            self.solutions.append(solution)
        return is_new

    def pass_notes(self, seat: Seat) -> None:
        if self.solutions and seat in self._uninformed:
            self._uninformed.remove(seat)
            seat.take(SOLUTION, self.solutions[0])
        if lessons := seat.lessons():
            for other in self._unread.keys() - {seat}:
                self._unread[other].append(lessons)
        while self._unread.get(seat):
            seat.take(LESSONS, self._unread[seat].pop(0))


def run_seats(
    words: "array[int]", budget: Budget, method: int = PORTFOLIO, steps: tuple[int, int] = (SLICE, SLICE)
) -> Generator[Sequence[int] | None, None, int]:
    """Each solution's words, and None after each slice. `steps` are the first seat's and a helper's.

    It ends only once all are known, and returns the number of the seat that proved so.
    """
    with ThreadPoolExecutor(budget.threads) as pool:
        table = _Table(words, method)
        running: dict[Future[tuple[int, int]], Seat] = {}
        ready, slices, settled = [table.add_seat()], 0, 0
        while True:
            running |= {pool.submit(seat.run, steps[seat is not table.seats[0]]): seat for seat in ready}
            done = next(iter(wait(running, return_when=FIRST_COMPLETED).done))
            seat, (status, spent) = running.pop(done), done.result()
            budget.spend(spent)
            if status == FOUND and table.is_news(seat):
                yield table.solutions[-1]
            if status == FINISHED:
                return table.seats.index(seat)
            if status == FAILED:
                raise OutOfMemoryError("it ran out of memory")
            table.pass_notes(seat)
            settled = max(settled, seat.settled())
            budget.proven = settled / WHOLE
            ready, slices = [seat], slices + 1
            if slices == _ALONE:
                ready += [table.add_seat() for _ in range(1, budget.threads)]
            yield None
