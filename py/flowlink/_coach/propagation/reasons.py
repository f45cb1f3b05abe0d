"""The sentences of a deduction, and the nodes that show it."""

from dataclasses import dataclass
from itertools import groupby

from flowlink._board.board import graph, place
from flowlink._coach.propagation.position import (
    DEAD,
    FULL,
    LOOP,
    MEET,
    NO_PAIR,
    OPEN,
    TOUCH,
    TRIED,
    Position,
    members,
)
from flowlink._coach.propagation.regions import Flaw, survey
from flowlink._coach.propagation.rules import Rule
from flowlink._coach.propagation.trials import Refutation, move
from flowlink._coach.propagation.words import listed, name, sentence, way

_ALONGSIDE = "on this board a pipe never runs alongside itself"
_BECAUSE = {
    FULL: "another pipe needs that square",
    LOOP: "that would close a loop",
    DEAD: "that is a dead end",
    TOUCH: f"it would touch itself, and {_ALONGSIDE}",
    TRIED: "that was ruled out before",
}
_COSTS = {LOOP: "closing a loop", TOUCH: "touching itself"}


@dataclass
class Reason:
    """Gathers the evidence for one deduction while it is put into words. Each method reads `position`."""

    position: Position
    nodes: int = 0  # a bitmask
    alongside: bool = False  # whether a what-if relies on tightness

    def place(self, node: int) -> str:
        return str(place(graph(self.position.board).cells[node], self.position.board))

    def way(self, node: int, link: int) -> str:
        cells = graph(self.position.board).cells
        return way(self.position.board, cells[node], cells[self.position.across(link, node)])

    def name(self, node: int) -> str:
        """What goes through a node: "red A", or "the pipe"."""
        pair = self.position.pair[node]
        return "the pipe" if pair == NO_PAIR else name(self.position.board, pair)

    def subject(self, node: int) -> str:
        if self.position.need[node] == 2:
            return f"{'the' if self.position.fill else 'a'} pipe through {self.place(node)}"
        loose = self.position.pair[node] == NO_PAIR
        return f"{'the loose end' if loose else self.name(node)} at {self.place(node)}"

    def must(self, node: int, links: list[int]) -> str:
        """The end of a sentence that gives a node's move."""
        return f"{'go' if len(links) == 1 else 'run'} {listed(self.way(node, link) for link in links)}"

    def obstacles(self, node: int, barred: list[tuple[int, int]]) -> list[str]:
        """A sentence for each reason that bars some of a node's ways, given as (link, far node)."""
        position = self.position
        found = sorted((position.reason(link, node, to), link, to) for link, to in barred)
        sentences: list[str] = []
        for reason, group in groupby(found, key=lambda entry: entry[0]):
            ways = [(link, to) for _, link, to in group]
            for _, to in ways:
                self.nodes |= 1 << to | (position.contact(node, to) if reason == TOUCH else 0)
                self.nodes |= position.body[node] if reason == LOOP else 0
            if reason == MEET:
                because = f"it would run into {listed(dict.fromkeys(self.name(to) for _, to in ways), 'or')}"
            else:
                because = _BECAUSE[reason]
            where = listed((self.way(node, link) for link, _ in ways), "or")
            sentences.append(
                sentence(f"{'it' if sentences else self.subject(node)} can't go {where}: {because}")
            )
        return sentences

    def forced(self, node: int, rule: Rule, barred: list[tuple[int, int]]) -> str:
        """Why a node has no choice."""
        position, here = self.position, self.place(node)
        if position.need[node] != position.free[node]:
            self.nodes |= 1 << position.mate[node]
            return sentence(f"{self.subject(node)} is next to its other end, and {_ALONGSIDE}")
        sentences = self.obstacles(node, barred)
        if position.need[node] == 1:
            return " ".join(sentences) or sentence(f"{self.subject(node)} has only one way out")
        self.nodes |= sum(1 << to for link, to in position.around[node] if position.state[link] == OPEN)
        if sentences:
            return " ".join([*sentences, "The square must be filled, and that leaves it two open sides."])
        if rule == Rule.BRIDGE:
            return f"Every lane of the bridge at {here} must be filled, and a pipe can't turn on it."
        if rule == Rule.CORNER:
            return f"The square at {here} must be filled, and it has only two open sides."
        return f"The square at {here} has two open sides left. It would be stranded unless a pipe used both."

    def refuted(self, refutation: Refutation, barred: list[tuple[int, int]]) -> str:
        """What bars the other ways of a guess's node, and what the guess leads to."""
        node, link, on = guess = refutation.guess
        start, subject, direction = self.position, self.subject(node), self.way(node, link)
        sentences = self.obstacles(node, barred)
        supposing = f"if {'it' if sentences else subject} {'went' if on else 'did not go'} {direction}"
        if start.need[node] == 2 and not sentences:
            supposing = f"if {'a' if on else 'no'} pipe went {direction} from {self.place(node)}"
        self.position = guess.made(start)
        moves = [self._move(step, (step, index) == (node, 0)) for index, step in enumerate(refutation.chain)]
        outcome = self.flawed(refutation.flaw)
        self.position = start
        if moves:
            sentences += [sentence(f"{supposing}, {'; then '.join(moves)}"), f"But then {outcome}."]
        else:
            sentences.append(sentence(f"{supposing}, {outcome}"))
        unsaid = self.alongside and not any(_ALONGSIDE in text for text in sentences)
        return " ".join(sentences + [f"({sentence(_ALONGSIDE)})"] * unsaid)

    def _move(self, node: int, just_named: bool) -> str:
        position, links = self.position, self.position.forced(node)
        tight = self._touches(node) or position.need[node] != position.free[node]
        self.alongside |= tight
        subject = f"{self.name(node)} there" if just_named else self.subject(node)
        text = f"{subject} would have to {self.must(node, links)}"
        move(position, node)
        return text + (" so as not to touch itself" if tight else "")

    def _touches(self, node: int) -> bool:
        """Whether only tightness bars one of a node's ways."""
        position = self.position
        return any(position.reason(link, node, to) == TOUCH for link, to in position.obstacles(node))

    def flawed(self, flaw: Flaw) -> str:
        """A clause that says what is wrong with the position."""
        position, here = self.position, self.place(flaw.node)
        self.nodes |= flaw.area | 1 << flaw.node
        if flaw.rule == Rule.DEAD_END:
            return self._dead_end(flaw.node)
        self._note_tightness(flaw)
        for node, pair in enumerate(position.pair):
            if pair in flaw.pairs and position.need[node]:
                self.nodes |= 1 << node
        names = [name(position.board, pair) for pair in flaw.pairs]
        if flaw.rule == Rule.CUT_OFF:
            return f"the two ends of {names[0]} would be cut off from each other"
        if flaw.rule == Rule.CHOKEPOINT:
            return f"{listed(names)} would both have to squeeze through {here}"
        area = self._area(flaw.area)
        if flaw.rule == Rule.SEALED_REGION:
            if names:
                return f"only {names[0]} could pass through two separate areas, and it can't fill both"
            return f"{area} would be sealed off: no colour could both get in and get out"
        if flaw.surplus is None:
            return f"{area} would hold an odd number of pipe ends, so one would be left over"
        return (
            f"{area} could not be filled: shaded like a chessboard, it would have too much of one shade "
            "for pipes that step from light to dark and back"
        )

    def _dead_end(self, node: int) -> str:
        position, tight = self.position, self._touches(node)
        self.alongside |= tight
        ways = [(position.reason(link, node, to), to) for link, to in position.obstacles(node)]
        if position.need[node] == 2:
            ending = ": any pipe through it would touch itself" if tight else ""
            return f"the square at {self.place(node)} would be stranded{ending}"
        costs = [f"running into {self.name(to)}" for reason, to in ways if reason == MEET]
        costs += [_COSTS[reason] for reason, _ in ways if reason in _COSTS]
        ending = f" without {listed(dict.fromkeys(costs), 'or')}" if costs else ""
        return f"{self.subject(node)} would have no way out{ending}"

    def _area(self, area: int) -> str:
        cells = graph(self.position.board).cells
        _, *rest = dict.fromkeys(cells[node] for node in members(area))
        return (
            f"the {f'{len(rest) + 1}-square area' if rest else 'square'} at {self.place(next(members(area)))}"
        )

    def _note_tightness(self, flaw: Flaw) -> None:
        """If the flaw would vanish with the links that tightness shut, the words must name that rule."""
        loose = self.position.copy()
        for link, (u, v) in enumerate(loose.links):
            if loose.state[link] == TOUCH == loose.reason(link, u, v):
                loose.state[link] = OPEN
        if loose.state != self.position.state and survey(loose) != flaw:
            self.alongside = True
