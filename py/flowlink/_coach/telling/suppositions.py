"""A case in sentences: what is supposed, what that forces, and the fault. Each sentence stands alone."""

from collections.abc import Iterator

from flowlink._coach.propagation.faults import Fault
from flowlink._coach.propagation.forcing import move
from flowlink._coach.propagation.position import LOOP, MEET, Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.either import lacks_a_dot
from flowlink._coach.techniques.glance import u_turns
from flowlink._coach.techniques.plans import Case, Supposition
from flowlink._coach.telling.areas import bystanders, odd_ends, shades
from flowlink._coach.telling.voice import Voice
from flowlink._words import Message


def _dead_end(voice: Voice, trial: Position, node: int) -> Message:
    but = "u-turn" if u_turns(trial, node) else "loop" if LOOP in trial.reasons(node) else "none"
    square = voice.square(node, "coach-square-faulty")
    if trial.need[node] == 2:
        return Message("coach-no-way-through", square=square, but=but)
    return Message("coach-no-way-out", pipe=voice.pair(trial.pair[node]), square=square, but=but)


def _missing_dot(voice: Voice, trial: Position, fault: Fault) -> Message:
    has_a_way = move(trial := trial.copy(), fault.node)  # A clash may show only once that way is taken.
    kind = "nested" if fault.nodes[2:] else "one-way" if has_a_way else "no-way"
    square = voice.square(fault.node, "coach-square-ring")
    return Message(f"coach-no-dot-{kind}", square=square, clash=MEET in trial.reasons(fault.node))


def _sealed(voice: Voice, trial: Position, fault: Fault) -> Message:
    area = voice.area(fault.area)
    if ends := odd_ends(trial, fault):
        return Message("coach-sealed-odd", area=area, count=len(ends))
    if fault.pairs:
        return Message("coach-sealed-twice", pair=voice.pair(fault.pairs[0]))
    if pairs := voice.pairs(trial.pair[head] for head, _ in bystanders(trial, fault)):
        return Message("coach-sealed-one-way", area=area, pairs=pairs, count=len(pairs))
    return Message("coach-sealed" if fault.area >> fault.node & 1 else "coach-sealed-pocket", area=area)


def harm(voice: Voice, trial: Position, fault: Fault) -> Message:
    """What is wrong with the position in which a fault shows."""
    node, pairs = fault.node, voice.pairs(fault.pairs)
    match fault.technique:
        case Technique.DEAD_END:
            return _dead_end(voice, trial, node)
        case Technique.DIAGONAL:
            return _missing_dot(voice, trial, fault)
        case Technique.CUT_OFF:
            return Message("coach-cut-off", pair=pairs[0])
        case Technique.SEALED_AREA:
            return _sealed(voice, trial, fault)
        case Technique.CHOKEPOINT:
            square = voice.square(node, "coach-square-faulty")
            return Message("coach-chokepoint", pairs=pairs[:2], square=square)
        case Technique.WHICH_WAY_ROUND:
            return Message("coach-cross-spoken" if voice.spoken else "coach-cross", pairs=pairs)
        case Technique.NARROW_GAP:
            width = len(fault.nodes)
            return voice.at(node, "coach-gap", "coach-gap-at", width=width, unit=voice.unit, count=len(pairs))
    light, dark = (sum(trial.need[node] for node in nodes) / 2 for nodes in shades(trial, fault))
    return Message("coach-shades", area=voice.area(fault.area), unit=voice.unit, light=light, dark=dark)


def _at_once(voice: Voice, trial: Position, case: Case) -> Message:
    """The fault of a supposition that can't even be drawn."""
    if case.technique == Technique.NO_U_TURN:
        return (
            Message("coach-alongside") if voice.spoken else Message("coach-alongside-shown", unit=voice.unit)
        )
    reasons = trial.reasons(case.fault.node)
    return Message("coach-loop" if LOOP in reasons else "coach-clash" if MEET in reasons else "coach-stuck")


def outcome(voice: Voice, case: Case) -> Iterator[Message]:
    """What comes of a case."""
    trial, fault, node = case.trial(voice.position), case.fault, case.supposition.node
    is_dead_end = fault.technique == Technique.DEAD_END
    if case.technique == Technique.WHAT_IF and case.chain:
        yield Message("coach-forces", count=len(case.chain))
    elif lacks_a_dot(case) and fault.nodes[0] != node:
        yield Message("coach-forces-bend")
    elif is_dead_end and fault.nodes:
        yield Message("coach-forces-bends")
    is_at_once = is_dead_end and fault.node == node and not case.chain
    yield _at_once(voice, trial, case) if is_at_once else harm(voice, trial, fault)


def supposing(voice: Voice, supposition: Supposition, pointing: str = "coach-suppose") -> Message:
    node, on, off = supposition
    if not voice.spoken:
        return Message(pointing, pipe=voice.pipe(node)) if on else Message("coach-suppose-unused")
    ways = [voice.way(node, voice.position.across(link, node)) for link in (on or off)[:2]]
    if on:
        return Message("coach-suppose-ways", pipe=voice.pipe(node), ways=ways)
    return Message("coach-suppose-unused-at", ways=ways, place=voice.place(node))


def against(voice: Voice, case: Case) -> list[Message]:
    """Why one supposition fails."""
    bends = lacks_a_dot(case) and case.fault.nodes[0] == case.supposition.node
    start = supposing(voice, case.supposition, "coach-suppose-bend" if bends else "coach-suppose")
    return [start, *outcome(voice, case)]
