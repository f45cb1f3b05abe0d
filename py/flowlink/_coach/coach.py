"""The coach at work on a board that the solver has proven things about: move after move, to the end."""

from collections.abc import Iterable
from dataclasses import replace

from flowlink._board.board import Board
from flowlink._coach.drawing import Drawing, judging
from flowlink._coach.forgiving import forgiving
from flowlink._coach.proof import Proof, link_set
from flowlink._coach.propagation.forcing import OutOfWorkError, Work
from flowlink._coach.propagation.position import TRIED, Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.choice import Chooser, Veto
from flowlink._coach.techniques.glance import run_on
from flowlink._coach.techniques.ground import along
from flowlink._coach.techniques.plans import Inference, Plan
from flowlink._coach.techniques.sweep import Sweep
from flowlink._coach.telling.moves import Move, told
from flowlink._solve.task import Budget, Task, within
from flowlink._words import Message, sentences

_WORK = 300_000  # on one move: a player may be waiting for it
_STUCK = {True: "advice-stuck-search", False: "advice-stuck-several", None: "advice-stuck-undecided"}


class Coach:
    """Finds moves for a position. The `solution` only vetoes rules of thumb, and gives what is revealed.

    It stops when `whole` is spent, whose steps are units of `Work`.
    """

    def __init__(self, board: Board, proof: Proof, whole: Budget) -> None:
        self.proof, self.whole = proof, whole
        self.solution = link_set(board, proof.verdict.paths or ())
        self.fill_is_proven = proof.fills and not board.fill
        self.position = Position(
            replace(board, fill=True) if self.fill_is_proven else board, tight=proof.tight
        )

    def start_from(self, links: Iterable[int], marks: Iterable[int]) -> None:
        """Take links that are in the solution, and marks on links that are not."""
        position = self.position
        position.take(sorted(links))
        for link in marks:
            if not position.state[link]:
                position.shut(link, TRIED)
        position.prune()

    @property
    def is_late(self) -> bool:
        """Whether the clock has stopped the coach, or the proof that its best reasons need."""
        return self.whole.exhausted or self.proof.verdict.limit == "time"

    @property
    def veto(self) -> Veto | None:
        """Rules of thumb are for boards with one solution."""
        return (lambda links: not self.solution.issuperset(links)) if self.proof.verdict.unique else None

    def reasoned(
        self, pair: int | None = None, *, thrifty: bool = False, sweep: Sweep | None = None
    ) -> Task[Plan | None]:
        """The next move that has a reason, for one pair if it can be. A `sweep` is asked first."""
        if self.position.solved:
            return None
        work = Work(self.whole.allowance(_WORK))
        chooser = Chooser(self.position, work, self.veto, thrifty=thrifty)
        with forgiving():
            try:
                if sweep and not self.whole.exhausted and (plan := sweep.next(work)):
                    return plan
                return (yield from within(self.whole, chooser.next(pair)))
            except OutOfWorkError:
                pass
            finally:
                self.whole.spend(work.done)
        return None

    def revealed(self, pair: int | None = None) -> Plan:
        """A link from the solution, and what it forces. That is no reason, so it is called what it is."""
        position = self.position
        head = min(position.heads(), key=lambda head: (position.pair[head] != pair, position.free[head]))
        return self.revealed_at(head)

    def revealed_at(self, head: int) -> Plan:
        position = self.position
        link, to = next(
            way for way in position.around[head] if way[0] in self.solution and not position.state[way[0]]
        )
        first, trial = Inference(Technique.REVEAL, head, (link,)), position.copy()
        first.apply(trial)
        rest, _ = run_on(trial, along(trial, to, head)[-1], Technique.FORCED_RUN)
        return Plan(Technique.REVEAL, (head,), (first, *rest))

    def next_plan(self, *, thrifty: bool = False, sweep: Sweep | None = None) -> Task[Plan | None]:
        """The next move of a walk-through. Only where the solution is the only one is anything revealed."""
        plan = yield from self.reasoned(thrifty=thrifty, sweep=sweep)
        may_reveal = self.proof.verdict.unique and not (self.position.solved or self.whole.exhausted)
        return plan or (self.revealed() if may_reveal else None)

    def tell(self, plan: Plan, asked: int | None = None, *, position: Position | None = None) -> Move:
        """A move for the coach's own position, or for one further on."""
        unique = self.proof.verdict.unique
        stuck = sentences(
            Message("advice-stuck-time" if self.whole.exhausted else _STUCK[unique]),
            Message("advice-from-the-solution" if unique else "advice-from-a-solution"),
        )
        return told(position or self.position, plan, asked, stuck, fill_is_proven=self.fill_is_proven)


def coach_for(
    board: Board, proof: Proof, drawing: Drawing, budget: Budget, whole: Budget, *, sparing: bool = False
) -> Task[Coach]:
    """A coach at the right part of what a player drew, whose mistakes are noted in the drawing.

    If `sparing`, that is all that `Drawing.kept` holds.
    """
    coach = Coach(board, proof, whole)
    if proof.verdict.paths:
        coach.solution = yield from judging(board, proof, drawing, budget, sparing=sparing)
        links = drawing.right_links | (drawing.tail_links if sparing else set())
        coach.start_from(links & coach.solution, set(drawing.marks) - coach.solution)
    return coach
