"""The last resort: what-ifs at several spots, each ruling a link out, until some link is forced."""

from collections.abc import Iterator

from flowlink._coach.propagation.forcing import Work, follow
from flowlink._coach.propagation.position import NO_PAIR, Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.cases import any_chain, far_off, short_chain, trimmed
from flowlink._coach.techniques.either import Examiner
from flowlink._coach.techniques.plans import Inference, Plan, Supposition
from flowlink._solve.task import Task


def _suppositions(position: Position) -> Iterator[Supposition]:
    """That an open link is on and, at a head or where little else is left, that it is off."""
    need, free, pair = position.need, position.free, position.pair
    for link in (link for link, state in enumerate(position.state) if not state):
        nodes = sorted(position.links[link], key=lambda node: (pair[node] == NO_PAIR, need[node]))
        narrow = [n for n in nodes if free[n] == need[n] + 1 and (position.fill or need[n] == 1)]
        node = (narrow or nodes)[0]
        yield Supposition(node, (link,))
        if narrow or pair[node] != NO_PAIR:
            yield Supposition(node, (), (link,))


def _moves_to_a_fault(position: Position, supposition: Supposition, work: Work) -> int | None:
    """How many forced moves follow from a supposition, if its link is open and they end in a fault."""
    if position.state[(supposition.on or supposition.off)[0]]:
        return None
    trial = supposition.made(position)
    chain = follow(trial, work)
    return len(chain) if trial.stuck is not None or work.survey(trial) else None


def _denied(position: Position, supposition: Supposition) -> tuple[Position, bool]:
    """The position in which a supposition is false, and whether that gives a link."""
    node, on, off = supposition
    after = Supposition(node, off, on).made(position)
    return after, bool(off) or any(map(after.forced, after.changed))


def _sweep(position: Position, work: Work) -> Task[list[tuple[Position, Supposition]]]:
    """Suppositions that fail in turn, each with its position, until denying one gives a link."""
    denials: list[tuple[Position, Supposition]] = []
    while True:
        failing = []
        for supposition in _suppositions(position):
            if (moves := _moves_to_a_fault(position, supposition, work)) is not None:
                failing.append((not _denied(position, supposition)[1], moves, supposition))
            if work.due():
                yield None
        if not failing:
            return []
        for *_, supposition in sorted(failing):
            if _moves_to_a_fault(position, supposition, work) is not None:
                denials.append((position, supposition))
                position, gives = _denied(position, supposition)
                if gives:
                    return denials


def _suffice(position: Position, suppositions: list[Supposition], work: Work) -> bool:
    for supposition in suppositions:
        if _moves_to_a_fault(position, supposition, work) is None:
            return False
        position, gives = _denied(position, supposition)
    return gives


def by_elimination(position: Position, work: Work) -> Task[Plan | None]:
    """The plan holds only the what-ifs that its link needs."""
    kept: list[Supposition] = []
    for before, supposition in reversed((yield from _sweep(position, work))):
        if not (kept and _suffice(before, kept, work)):
            kept.insert(0, supposition)
        yield None
    made = []
    for supposition in kept:
        case = Examiner(position, work).refute(supposition, [short_chain, far_off, any_chain])
        assert case is not None
        node, on, off = supposition
        made.append(Inference(Technique.WHAT_IF, node, off, (trimmed(position, case, work),), on))
        position, _ = _denied(position, supposition)
        if on and (links := position.forced(node)):
            made[-1] = made[-1]._replace(links=tuple(links))
        yield None
    if made and not made[-1].links:
        node = next(filter(position.forced, position.changed))
        made.append(Inference(Technique.WHAT_IF, node, tuple(position.forced(node))))
    return Plan(Technique.WHAT_IF, (made[-1].node,), tuple(made)) if made else None
