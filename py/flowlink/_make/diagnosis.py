"""What a setter needs beyond a verdict: the links that all solutions share, or the pairs that clash.

Each finding rests on verdicts for simpler boards. One that is undecided is never taken for a proof.
"""

from contextlib import closing
from dataclasses import dataclass, replace
from typing import Any

from flowlink._board.board import Board, BoardLike, as_board
from flowlink._board.graph import Link, Solution
from flowlink._solve.listing import listing
from flowlink._solve.task import Budget, Task, finish, within
from flowlink._solve.verdict import Status, Verdict, links_of, solving
from flowlink._words import English, Message, sentences

DEFAULT_LIMIT = 100
DEFAULT_SECONDS = 30


@dataclass(frozen=True)
class Diagnosis:
    """Why a board is not a puzzle yet. If ``complete`` is false, time ran out: more links may be ``shared``,
    or fewer ``culprits`` may be enough."""

    status: Status
    message: str
    complete: bool
    solutions: tuple[Solution, ...] = ()
    exact: bool = True  # whether those are all
    shared: tuple[Link, ...] = ()  # proven to be in every solution
    culprits: tuple[int, ...] = ()  # pairs that cannot all be joined, even with the others gone and no fill

    def to_json(self) -> dict[str, Any]:
        """The diagnosis as a JSON object, with the ``count`` of its solutions."""
        return vars(self) | {
            "count": len(self.solutions),
            "solutions": [[list(map(list, path)) for path in solution] for solution in self.solutions],
            "shared": [list(map(list, link)) for link in self.shared],
            "culprits": list(self.culprits),
        }


def _any_solution(board: Board, budget: Budget) -> Task[Verdict]:
    """One hard question may take only a part of the time, so that the others are still asked."""
    yield None
    return (yield from solving(board, first=True, budget=budget.part(1 / 4)))


def _some_solutions(board: Board, limit: int, budget: Budget) -> Task[tuple[list[Solution], bool]]:
    """Up to `limit`, and whether they are all. Once there are two, half the time that is left may be used."""
    found: list[Solution] = []
    with closing(listing(board, budget)) as running:
        own = budget
        for item in running:
            if own.exhausted or (isinstance(item, tuple) and len(found) == limit):
                return found, False
            if isinstance(item, tuple):
                found.append(item)
                own = budget.part(1 / 2) if len(found) == 2 else own
            yield None if isinstance(item, tuple) else item
    return found, True


def _confirmed(board: Board, suspects: frozenset[Link], budget: Budget) -> Task[tuple[set[Link], bool]]:
    """The links without which there is no solution, and whether every suspect was decided."""
    shared: set[Link] = set()
    for link in sorted(suspects):
        if link in suspects and not budget.exhausted:
            verdict = yield from _any_solution(replace(board, walls=(*board.walls, link)), budget)
            if verdict.status == "impossible":
                shared.add(link)
            elif verdict.paths:
                suspects &= links_of(verdict.paths)
    return shared, shared == suspects


def _hitting(sets: list[frozenset[int]], most: int) -> Task[frozenset[int] | None]:
    """At most `most` numbers that include one from each set, if there are such."""
    stack = [frozenset[int]()]
    seen = set(stack)
    while stack:
        chosen = stack.pop()
        if not (missed := [numbers for numbers in sets if chosen.isdisjoint(numbers)]):
            return chosen
        if len(chosen) < most:
            fewest = min(missed, key=len)
            fresh = [grown for number in sorted(fewest) if (grown := chosen | {number}) not in seen]
            seen.update(fresh)
            stack += fresh
        yield None
    return None


class _Clash:
    """The search for a smallest set of pairs that cannot be joined. Taking a pair away never hinders the
    rest.

    So if some pairs can be joined, every clash includes one of the others. Once no smaller set than the best
    includes one from each such remainder, the best is a smallest.
    """

    def __init__(self, board: Board, budget: Budget) -> None:
        self.board, self.budget = replace(board, fill=False, labels=(), colours=()), budget
        self.everyone = self.best = frozenset(range(len(board.pairs)))
        self.remainders = [self.everyone]
        self.all_decided = True

    def _clashes(self, pairs: frozenset[int]) -> Task[bool]:
        if any(pairs.isdisjoint(others) for others in self.remainders):
            return False
        part = replace(self.board, pairs=tuple(self.board.pairs[pair] for pair in sorted(pairs)))
        status = "timeout" if self.budget.exhausted else (yield from _any_solution(part, self.budget)).status
        if status == "impossible":
            self.best = min(self.best, pairs, key=len)
        else:
            self.all_decided &= status == "solved"
            self.remainders.append(self.everyone - pairs)
        return status == "impossible"

    def _shrink(self) -> Task[None]:
        for pair in sorted(self.best):
            yield from self._clashes(self.best - {pair})

    def run(self) -> Task[bool]:
        """Whether `best` is proven to be a smallest."""
        yield from self._shrink()
        while not self.budget.exhausted:
            trial = yield from within(self.budget, _hitting(self.remainders, len(self.best) - 1))
            if trial is None:
                return self.all_decided and not self.budget.exhausted
            if (yield from self._clashes(trial)):
                yield from self._shrink()
                continue
            for pair in sorted(self.everyone - trial):  # The more that can be joined, the more is ruled out.
                if not (yield from self._clashes(trial | {pair})):
                    trial |= {pair}
        return False


def _impossible(board: Board, budget: Budget) -> Task[Diagnosis]:
    if board.fill:
        verdict = yield from solving(replace(board, fill=False), first=True, budget=budget)
        if verdict.paths:
            return Diagnosis("impossible", English(Message("diagnosis-only-fill")), True)
        if verdict.status == "timeout":
            return Diagnosis("impossible", English(Message("diagnosis-no-cause")), False)
    clash = _Clash(board, budget)
    smallest = yield from clash.run()
    culprits = tuple(sorted(clash.best))
    id = "diagnosis-all-clash" if clash.best == clash.everyone else "diagnosis-some-clash"
    said = Message(id, labels=list(map(board.label, culprits)), count=len(culprits))
    said = said if smallest else sentences(said, Message("diagnosis-maybe-fewer"))
    return Diagnosis("impossible", English(said), smallest, culprits=culprits)


def diagnosing(board: Board, limit: int, budget: Budget) -> Task[Diagnosis]:
    """`diagnose` as a task."""
    found, exact = yield from _some_solutions(board, limit, budget)
    if not found:
        if exact:
            return (yield from _impossible(board, budget))
        return Diagnosis("timeout", English(Message("diagnosis-undecided")), False, exact=False)
    suspects = frozenset.intersection(*map(links_of, found))
    shared, complete = (set(suspects), True) if exact else (yield from _confirmed(board, suspects, budget))
    links = Message("diagnosis-links" if complete else "diagnosis-links-at-least", count=len(shared))
    said = Message(
        "diagnosis-several" if found[1:] else "diagnosis-one", exact=exact, count=len(found), links=links
    )
    return Diagnosis("solved", English(said), complete, tuple(found), exact, tuple(sorted(shared)))


def diagnose(
    board: BoardLike, *, limit: int = DEFAULT_LIMIT, timeout: float | None = DEFAULT_SECONDS
) -> Diagnosis:
    """Up to ``limit`` solutions and the links that all share; or a smallest set of pairs that clash."""
    if type(limit) is not int or limit < 1:
        raise ValueError(f"limit must be a whole number from 1, not {limit!r:.60}.")
    return finish(diagnosing(as_board(board), limit, Budget(timeout)))
