"""Ways to refute a supposition, from a glance at the next square to a chain of forced moves."""

from collections.abc import Callable
from typing import TypeAlias

from flowlink._coach.propagation.faults import Fault, dead_end, explore
from flowlink._coach.propagation.forcing import Work, follow, move
from flowlink._coach.propagation.position import Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.gaps import overfull
from flowlink._coach.techniques.glance import advance, forced, inside, u_turns
from flowlink._coach.techniques.ground import along, joined
from flowlink._coach.techniques.plans import Case, Supposition
from flowlink._coach.techniques.rims import crossing

Refuter: TypeAlias = Callable[[Position, Supposition, Work], Case | None]
_Judge: TypeAlias = Callable[[Position], Fault | None]


def surveyed(trial: Position, work: Work) -> Fault | None:
    """The plainest fault of the whole position. Counting shades or ends is the least plain."""
    explored = explore(trial) if trial.stuck is None else None
    fault = work.survey(trial, explored)
    if fault and not (fault.odd or fault.technique == Technique.CHESSBOARD):
        return fault
    work.done += len(trial.need) // 3
    return crossing(trial, explored) or fault


def _ends_of(position: Position, supposition: Supposition) -> list[int]:
    return list(dict.fromkeys(node for link in supposition.on for node in position.links[link]))


def _must_bend(trial: Position, inner: int) -> bool:
    """Whether a node inside a bend is kept from joining it, and is no dot."""
    is_dot = trial.need[inner] == 1 and not joined(trial, inner)
    return bool(trial.need[inner]) and not is_dot and bool(u_turns(trial, inner))


def _down_the_diagonal(trial: Position, bend: int) -> tuple[list[int], Fault] | None:
    """Make the bends that must nest inside one. If they end in a fault: their nodes, and the fault."""
    line, chain = [bend], list[int]()
    while (inner := inside(trial, line[-1])) is not None and _must_bend(trial, inner):
        if trial.free[inner] < trial.need[inner]:
            return chain, Fault(Technique.DIAGONAL, inner, nodes=(*line, inner))
        if trial.stuck is not None or trial.need[inner] != trial.free[inner] or not move(trial, inner):
            break
        line.append(inner)
        if trial.need[inner]:  # Its two other sides can't be joined.
            return chain, Fault(Technique.DIAGONAL, inner, nodes=tuple(line))
        chain.append(inner)
    if trial.stuck is None or not chain:
        return None
    return chain, Fault(Technique.DEAD_END, trial.stuck, nodes=tuple(line))


def _ghost_run(trial: Position, position: Position, supposition: Supposition) -> list[int]:
    """Lengthen the supposed pipe for as long as it has only one way. Returns the nodes that moved."""
    node, chain = supposition.node, []
    for link in (link for link in supposition.on if node in position.links[link]):
        end = along(trial, position.across(link, node), node)[-1]
        while trial.stuck is None and (inference := forced(trial, end)) and trial.need[end]:
            chain.append(end)
            end = advance(trial, end, inference)
    return chain


def nearby(position: Position, supposition: Supposition, work: Work) -> Case | None:
    """A dead end at once, or a bend whose diagonal has no dot: the pipe's own, or one that it leaves."""
    trial = supposition.made(position)
    work.done += 3
    touched = _ends_of(position, supposition)
    found = []
    if trial.stuck is not None and (trial.stuck == supposition.node or not u_turns(trial, trial.stuck)):
        turns_back = trial.stuck == supposition.node and u_turns(trial, trial.stuck)
        technique = Technique.NO_U_TURN if turns_back else Technique.DEAD_END
        return Case(technique, supposition, (), Fault(Technique.DEAD_END, trial.stuck))
    if position.tight and position.fill:
        for bend in touched:
            if inside(trial, bend) is not None and (nested := _down_the_diagonal(trial.copy(), bend)):
                found.append(Case(Technique.DIAGONAL, supposition, tuple(nested[0]), nested[1]))
        for corner in dict.fromkeys(trial.changed) if not found and trial.stuck is None else ():
            if trial.forced(corner) and move(further := trial.copy(), corner):
                work.done += 3
                if nested := _down_the_diagonal(further, corner):
                    found.append(Case(Technique.DIAGONAL, supposition, (corner, *nested[0]), nested[1]))
    if found:
        return min(found, key=lambda case: (case.fault.technique != Technique.DIAGONAL, len(case.chain)))
    chain = _ghost_run(trial, position, supposition)
    fault = dead_end(trial)
    return Case(Technique.DEAD_END, supposition, tuple(chain), fault) if fault else None


def replayed(position: Position, supposition: Supposition, chain: list[int]) -> Position | None:
    """The position after a supposition and some forced moves, if each of them is forced."""
    trial = supposition.made(position)
    return trial if all(move(trial, node) for node in chain) else None


def _earliest(position: Position, supposition: Supposition, chain: list[int], judge: _Judge) -> Case | None:
    """A start of a chain that ends in a fault, found by halving. Its technique is the fault's."""

    def fault_after(count: int) -> Fault | None:
        trial = replayed(position, supposition, chain[:count])
        return judge(trial) if trial else None

    sound, flawed = -1, len(chain)
    if not (fault := fault_after(flawed)):
        return None
    while flawed - sound > 1:
        middle = (sound + flawed) // 2
        earlier = fault_after(middle)
        sound, flawed, fault = (sound, middle, earlier) if earlier else (middle, flawed, fault)
    return Case(fault.technique, supposition, tuple(chain[:flawed]), fault)


def far_off(position: Position, supposition: Supposition, work: Work) -> Case | None:
    """A fault of the whole position that the supposed pipe causes by itself."""
    chain = _ghost_run(supposition.made(position), position, supposition)
    return _earliest(position, supposition, chain, lambda trial: surveyed(trial, work))


def effort(case: Case) -> float:
    """What it takes to follow a case. A diagonal is harder if it starts elsewhere or ends in a dead end."""
    if case.technique != Technique.DIAGONAL:
        return 1 + len(case.chain) / 4
    indirect = (case.fault.nodes[0] != case.supposition.node) + 2 * (case.fault.technique != case.technique)
    return 1.25 + len(case.chain) / 4 + indirect / 2


def plainest(position: Position, supposition: Supposition, work: Work) -> Case | None:
    """A fault nearby or far off, whichever is easier to follow."""
    near = nearby(position, supposition, work)
    if near and effort(near) == 1:
        return near
    far = far_off(position, supposition, work)
    if far and far.technique == Technique.CHESSBOARD:
        return near
    return min(filter(None, (near, far)), key=effort, default=None)


def crowded(position: Position, supposition: Supposition, work: Work) -> Case | None:
    """A gap that the supposed pipe leaves too narrow."""

    def judge(trial: Position) -> Fault | None:
        work.done += len(trial.need)
        taken = [node for node, need in enumerate(position.need) if need == 2 > trial.need[node]]
        return dead_end(trial) or overfull(trial, taken)

    chain = _ghost_run(supposition.made(position), position, supposition)
    return _earliest(position, supposition, chain, judge)


def short_chain(position: Position, supposition: Supposition, work: Work) -> Case | None:
    """Forced moves of any pipes that end in a dead end. The chain is not yet `trimmed`."""
    trial = supposition.made(position)
    chain = follow(trial, work)
    fault = dead_end(trial)
    return Case(Technique.WHAT_IF, supposition, tuple(chain), fault) if fault else None


def any_chain(position: Position, supposition: Supposition, work: Work) -> Case | None:
    """Forced moves of any pipes that end in any fault. The chain is not yet `trimmed`."""
    chain = follow(supposition.made(position), work)
    case = _earliest(position, supposition, chain, lambda trial: surveyed(trial, work)) if chain else None
    return case and case._replace(technique=Technique.WHAT_IF)


def trimmed(position: Position, case: Case, work: Work) -> Case:
    """A what-if without the forced moves that its fault does not need."""
    if case.technique != Technique.WHAT_IF:
        return case
    chain, fault = list(case.chain), case.fault
    for index in reversed(range(len(chain))):
        rest = chain[:index] + chain[index + 1 :]
        work.done += len(rest)
        if trial := replayed(position, case.supposition, rest):
            left = dead_end(trial) if fault.technique == Technique.DEAD_END else surveyed(trial, work)
            if left:
                chain, fault = rest, left
    return Case(Technique.WHAT_IF if chain else fault.technique, case.supposition, tuple(chain), fault)
