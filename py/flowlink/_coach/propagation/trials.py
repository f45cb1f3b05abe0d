"""Trials: suppose that a link is on (or off), follow the forced moves, and look for a contradiction."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from flowlink._coach.propagation.position import NO_PAIR, TRIED, Position
from flowlink._coach.propagation.regions import Flaw, dead_end, survey
from flowlink._coach.propagation.rules import Rule
from flowlink._solve.task import Task

T = TypeVar("T")
Judge = Callable[[Position], Flaw | None]

_SLICE = 600  # units of work between pauses
_FINALISTS = 3  # chains trimmed before the shortest is chosen


class OutOfWorkError(Exception):
    """The trials have used up their allowance."""


class Work:
    """A count of effort that is the same on every host. A unit is about one forced move."""

    def __init__(self, limit: int | None = None) -> None:
        self.done = self._paused_at = 0
        self._limit = limit

    def due(self) -> bool:
        """Whether it is time for a pause. Raises `OutOfWorkError` beyond the limit."""
        if self.done - self._paused_at < _SLICE:
            return False
        if self._limit is not None and self.done > self._limit:
            raise OutOfWorkError
        self._paused_at = self.done
        return True

    def survey(self, position: Position) -> Flaw | None:
        self.done += len(position.need) // 5
        return survey(position)


class Guess(NamedTuple):
    """That a link is on, or off, as seen from one of its nodes."""

    node: int
    link: int
    on: bool

    def made(self, position: Position) -> Position:
        """A copy of the position in which the guess holds."""
        position = position.copy()
        self.apply(position)
        return position

    def apply(self, position: Position) -> None:
        if self.on:
            position.join(self.link)
        else:
            position.shut(self.link, TRIED)
        position.prune()


class Refutation(NamedTuple):
    """A guess, the nodes whose forced moves follow from it in turn, and the flaw that they end in."""

    guess: Guess
    chain: tuple[int, ...]
    flaw: Flaw

    @property
    def rule(self) -> Rule:
        if self.chain:
            return Rule.WHAT_IF
        return Rule.CHOKEPOINT if self.flaw.rule == Rule.CUT_OFF and not self.guess.on else self.flaw.rule


def move(position: Position, node: int) -> bool:
    """Make a node's forced move, if it has one."""
    links = position.forced(node)
    if links:
        position.take(links)
    return bool(links)


def follow(position: Position, most: int, work: Work) -> list[int]:
    """Make forced moves, nearest first, until one is stuck, none is left, or there are `most`."""
    chain: list[int] = []
    for node in position.changed:
        if position.stuck is not None or len(chain) >= most:
            break
        if move(position, node):
            chain.append(node)
    work.done += len(chain) + 1 + len(position.need) // 200
    return chain


def needed(
    start: Position,
    items: Sequence[T],
    play: Callable[[Position, T], object],
    reached: Callable[[Position], object],
    work: Work,
) -> Task[list[T]]:
    """Drop each item that the rest can be played without, so long as the goal is still `reached`."""
    kept: list[T] = []
    for index in reversed(range(len(items))):
        position = start.copy()
        rest = [*items[:index], *kept]
        if not (all(play(position, item) for item in rest) and reached(position)):
            kept.insert(0, items[index])
        work.done += len(rest) + 1
        if work.due():
            yield None
    return kept


def _trimmed(
    position: Position, guess: Guess, chain: list[int], judge: Judge, work: Work
) -> Task[Refutation]:
    start = guess.made(position)
    kept = yield from needed(start, chain, move, judge, work)
    for node in kept:
        move(start, node)
    flaw = judge(start)
    assert flaw is not None
    return Refutation(guess, tuple(kept), flaw)


def _first_flawed(position: Position, guess: Guess, chain: list[int], work: Work) -> list[int]:
    """A start of a chain that is already flawed, found by halving. The whole chain is flawed."""
    sound, flawed = -1, len(chain)
    while flawed - sound > 1:
        middle = (sound + flawed) // 2
        trial = guess.made(position)
        for node in chain[:middle]:
            move(trial, node)
        sound, flawed = (sound, middle) if work.survey(trial) else (middle, flawed)
    return chain[:flawed]


def at_a_glance(position: Position, guesses: list[Guess], work: Work) -> Task[Refutation | None]:
    """The easiest refutation that needs no chain."""
    for guess in guesses:
        work.done += 1 + len(position.need) // 200
        if flaw := dead_end(guess.made(position)):
            return Refutation(guess, (), flaw)
        if work.due():
            yield None
    found = []
    for guess in guesses:
        if flaw := work.survey(guess.made(position)):
            found.append(Refutation(guess, (), flaw))
        if work.due():
            yield None
    return min(found, key=lambda one: (one.rule, one.flaw.area.bit_count()), default=None)


def shortest(position: Position, guesses: list[Guess], work: Work, *, wide: bool) -> Task[Refutation | None]:
    """The shortest chain found that ends in a dead end or, if `wide`, in any flaw."""
    best: list[tuple[list[int], Guess]] = []
    most = len(position.need)
    for guess in guesses:
        trial = guess.made(position)
        chain = follow(trial, most, work)
        if trial.stuck is not None or (wide and chain and work.survey(trial)):
            best.append((_first_flawed(position, guess, chain, work) if wide else chain, guess))
            best = sorted(best, key=lambda entry: len(entry[0]))[:_FINALISTS]
            if len(best) == _FINALISTS:
                most = len(best[-1][0]) - 1
        if work.due():
            yield None
    found = []
    for chain, guess in best:
        found.append((yield from _trimmed(position, guess, chain, work.survey if wide else dead_end, work)))
    return min(found, key=lambda one: len(one.chain), default=None)


def _guesses(position: Position) -> Iterator[tuple[Guess, bool, bool]]:
    """Each guess worth a trial; whether its refutation forces a link at once; and whether it is at a head."""
    need, free, pair = position.need, position.free, position.pair
    for link, state in enumerate(position.state):
        if not state:
            nodes = sorted(position.links[link], key=lambda node: (pair[node] == NO_PAIR, need[node]))
            at_head = pair[nodes[0]] != NO_PAIR
            narrow = [n for n in nodes if free[n] == need[n] + 1 and (position.fill or need[n] == 1)]
            yield Guess((narrow or nodes)[0], link, True), bool(narrow), at_head
            # At an end with two ways out, "not this way" is the same guess as "that way".
            if narrow and need[narrow[-1]] == 2:
                yield Guess(narrow[-1], link, False), True, at_head
            elif at_head and not narrow:
                yield Guess(nodes[0], link, False), True, at_head


def refute(position: Position, work: Work) -> Task[Refutation | None]:
    """The easiest refutation of any guess. Those that force a link come first: others may lead nowhere."""
    guesses = sorted(_guesses(position), key=lambda entry: not entry[2])
    for forcing in (True, False):
        some = [guess for guess, forces, _ in guesses if forces == forcing]
        near = [guess for guess, forces, at_head in guesses if forces == forcing and at_head]
        found = (
            (yield from at_a_glance(position, near, work))
            or (yield from shortest(position, some, work, wide=False))
            or (yield from shortest(position, some, work, wide=True))
        )
        if found:
            return found
    return None
