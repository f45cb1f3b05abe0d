"""The walk from a position towards the solution, by the easiest deduction each time."""

from collections import Counter
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from flowlink._board.board import Board
from flowlink._coach.propagation.position import NO_PAIR, Position
from flowlink._coach.propagation.regions import Flaw, dead_end
from flowlink._coach.propagation.rules import CHAIN_WEIGHT, WEIGHTS, Rule
from flowlink._coach.propagation.trials import OutOfWorkError, Refutation, Work, move, refute
from flowlink._solve.task import Task

# The work after which a walk gives up.
DEFAULT_WORK = 3_000_000


class Forced(NamedTuple):
    """A node that has no choice of links."""

    node: int
    rule: Rule


Deduction = Forced | Refutation


def apply(position: Position, deduction: Deduction) -> None:
    """Make a deduction. A link refuted at a node brings with it the move that this leaves there."""
    if isinstance(deduction, Forced):
        move(position, deduction.node)
        return
    guess = deduction.guess
    guess._replace(on=not guess.on).apply(position)
    if guess.on:
        move(position, guess.node)


class Walk:
    """Deductions in order. If `flaw` is set at the end, the position has no solution."""

    def __init__(self, position: Position, work: Work) -> None:
        self.position, self.work = position, work
        self.flaw: Flaw | None = None
        self.gave_up = False
        self._waiting: dict[int, None] = {}  # nodes with a forced move, the latest last
        position.changed = list(reversed(range(len(position.need))))

    def next(self) -> Task[Deduction | None]:
        """The easiest deduction, which the caller must `apply`; None at the end."""
        position, work = self.position, self.work
        self.flaw = dead_end(position)
        if self.flaw or position.solved:
            return None
        try:
            if work.due():
                yield None
            if forced := self._easiest_forced():
                return forced
            self.flaw = work.survey(position)
            return None if self.flaw else (yield from refute(position, work))
        except OutOfWorkError:
            self.gave_up = True
            return None

    def _easiest_forced(self) -> Forced | None:
        """Among equals, a pair's own path comes first, and then the node nearest to the last move."""
        position, waiting = self.position, self._waiting
        for node in position.changed:
            waiting.pop(node, None)
            waiting[node] = None
        position.changed.clear()
        best, best_rank, idle = None, inf, []
        for node in reversed(waiting):
            self.work.done += 1
            if not position.forced(node):
                idle.append(node)
                continue
            rule = position.rule_at(node)
            rank = 2 * rule + (position.pair[node] == NO_PAIR)
            if rank < best_rank:
                best, best_rank = Forced(node, rule), rank
                if rank == 2 * Rule.ONLY_WAY_OUT:
                    break
        for node in idle:
            del waiting[node]
        return best


@dataclass(frozen=True)
class Effort:
    """What it took the rules to finish a board, or to get as far as they did."""

    complete: bool
    score: int  # the sum of the rules' weights
    uses: dict[str, int]  # deductions by each rule
    work: int


def measuring(board: Board, *, tight: bool, work: int | None = None) -> Task[Effort]:
    """Walk a board as `explain` does, with no sentences. Beyond `work` units it gives up.

    `tight` may be set only if the board is proven to have one solution, and that solution is tight.
    """
    walk = Walk(Position(board, tight=tight), Work(DEFAULT_WORK if work is None else min(work, DEFAULT_WORK)))
    uses: Counter[Rule] = Counter()
    chains = 0
    while deduction := (yield from walk.next()):
        uses[deduction.rule] += 1
        chains += len(deduction.chain) if isinstance(deduction, Refutation) else 0
        apply(walk.position, deduction)
    score = sum(WEIGHTS[rule] * count for rule, count in uses.items()) + CHAIN_WEIGHT * chains
    return Effort(
        walk.position.solved, score, {rule.label: uses[rule] for rule in sorted(uses)}, walk.work.done
    )
