"""A reason as steps: one fact at a time, each with the marks that show it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from flowlink._coach.propagation.position import NO_PAIR, ON, Position
from flowlink._coach.techniques.ground import colour_of, strokes
from flowlink._coach.telling.marks import Mark, Pen, pair_or_none
from flowlink._coach.telling.voice import Voice
from flowlink._words import Message


class Step(NamedTuple):
    """A fact, and all the marks on the board while it is told. The last `new` of them came with it."""

    text: Message
    marks: tuple[Mark, ...]
    new: int

    def facts(self) -> dict[str, Any]:
        return {"text": self.text, "marks": list(self.marks), "new": self.new}


class Story:
    """Collects steps. A mark lasts for its step, unless it is kept."""

    def __init__(self, position: Position) -> None:
        self.pen, self.voice = Pen(position), Voice(position, spoken=False)
        self.steps: list[Step] = []
        self._kept: list[tuple[Mark, int | None]] = []  # a stretch comes with a node that gives its colour
        self._shown: list[Mark] = []
        self._cases = 0

    def keep(self, *marks: Mark) -> None:
        """From the next step on, to the end of the supposition that they belong to."""
        self._kept += [(mark, None) for mark in marks]

    def say(self, text: Message, *marks: Mark) -> None:
        old, new = list[Mark](), list[Mark]()
        for mark in (*(mark for mark, _ in self._kept), *marks):
            group = old if mark in self._shown else new
            if mark not in group:
                group.append(mark)
        self._shown = old + new
        self.steps.append(Step(text, tuple(self._shown), len(new)))

    def retell(self, since: int, text: Message, *marks: Mark) -> None:
        """One step in place of all but the first `since`."""
        del self.steps[since:]
        self._shown = list(self.steps[-1].marks) if self.steps else []
        self.say(text, *marks)

    def draw(self, trial: Position, links: Sequence[int], start: int, by: str | None) -> None:
        """Keep links that `trial` has just taken, or failed to: supposed, or forced `by` a technique."""
        pen = self.pen
        kind, name = ("ghost", "forced" if by else "supposed") if pen.case else ("pipe", "certain")
        fields = {"by": by} if by else {}
        self._kept = [(self._recoloured(trial, mark, node), node) for mark, node in self._kept]
        for nodes in strokes(trial, [link for link in links if trial.state[link] == ON], [start]):
            mark = pen.stretch(kind, name, nodes, colour_of(trial, nodes[0]), **fields)
            self._kept.append((mark, nodes[0]))
        for nodes in strokes(trial, [link for link in links if trial.state[link] != ON], [start]):
            self.keep(pen.stretch(kind, name, nodes, colour_of(trial, nodes[-1]), broken=True, **fields))

    def _recoloured(self, trial: Position, mark: Mark, node: int | None) -> Mark:
        """A stretch with the colour that it has now. That does not make it new."""
        if node is None or mark["pair"] is not None or (pair := colour_of(trial, node)) == NO_PAIR:
            return mark
        coloured = mark | {"pair": pair_or_none(pair)}
        self._shown += [coloured] * (mark in self._shown)
        return coloured

    @contextmanager
    def supposing(self) -> Iterator[None]:
        """What is kept inside goes again at the end."""
        kept = self._kept[:]
        self.pen.case = self._cases = self._cases + 1
        yield
        self.pen.case, self._kept = 0, kept
