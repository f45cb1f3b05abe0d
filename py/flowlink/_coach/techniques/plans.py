"""A move before it is put into words: what it infers, and the cases that it rules out on the way."""

from typing import NamedTuple

from flowlink._coach.propagation.faults import Fault
from flowlink._coach.propagation.forcing import move
from flowlink._coach.propagation.position import TRIED, Position
from flowlink._coach.table import Technique


class Supposition(NamedTuple):
    """That a node takes some links, and leaves others. Those `on` may run on from it, as a pipe."""

    node: int
    on: tuple[int, ...]
    off: tuple[int, ...] = ()

    def made(self, position: Position) -> Position:
        """A copy of the position in which it holds."""
        trial = position.copy()
        for link in self.off:
            trial.shut(link, TRIED)
        trial.take(list(self.on))
        return trial


class Case(NamedTuple):
    """A supposition, the nodes whose forced moves follow from it in turn, and the fault that they end in."""

    technique: Technique
    supposition: Supposition
    chain: tuple[int, ...]
    fault: Fault

    def trial(self, position: Position) -> Position:
        """A copy of the position in which the fault shows."""
        trial = self.supposition.made(position)
        for node in self.chain:
            move(trial, node)
        return trial


class Inference(NamedTuple):
    """A node takes these links and leaves those in `off`: at a glance, or since each other case fails."""

    technique: Technique
    node: int
    links: tuple[int, ...]
    cases: tuple[Case, ...] = ()
    off: tuple[int, ...] = ()

    def apply(self, position: Position) -> None:
        for link in self.off:
            position.shut(link, TRIED)
        position.take(list(self.links))


class Plan(NamedTuple):
    """The inferences of one move, in order."""

    technique: Technique
    starts: tuple[int, ...]  # the ends or squares to look at
    inferences: tuple[Inference, ...]
    rim: tuple[tuple[int, int, int], ...] = ()  # as in a `Fault`

    @property
    def links(self) -> list[int]:
        return [link for inference in self.inferences for link in inference.links]

    @property
    def cases(self) -> list[Case]:
        return [case for inference in self.inferences for case in inference.cases]

    @property
    def key(self) -> int:
        """Which inference shows the technique. Those before it lead up to it, and the rest follow from it."""
        shown = Technique.CORNER if self.technique == Technique.FOLLOW_NEIGHBOUR else self.technique
        return next(index for index, one in enumerate(self.inferences) if one.technique == shown)

    def before_key(self, position: Position) -> Position:
        """A copy of the position, made ready for that inference."""
        trial = position.scratch()
        for inference in self.inferences[: self.key]:
            inference.apply(trial)
        return trial

    def apply(self, position: Position) -> None:
        """Draw the move. What it ruled out on the way is forgotten, as it is on the player's board."""
        position.take(self.links)
