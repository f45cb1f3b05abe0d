"""A move's reason in a sentence or two, and what to draw."""

from flowlink._coach.propagation.faults import Fault
from flowlink._coach.propagation.forcing import move
from flowlink._coach.propagation.position import DEAD, LOOP, MEET, NO_PAIR, TRIED, Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.either import lacks_a_dot
from flowlink._coach.techniques.glance import u_turns
from flowlink._coach.techniques.ground import colours
from flowlink._coach.techniques.plans import Case, Plan, Supposition
from flowlink._coach.telling.pictures import bystanders, odd_ends, shades
from flowlink._coach.telling.voice import Voice
from flowlink._coach.telling.words import listed, sentence

MOST_WORDS = 45
_MOST_CLAUSES = 2  # more cases than this are left to the picture
_BLOCKS = {
    MEET: "meeting another colour",
    LOOP: "closing a loop",
    DEAD: "a dead end",
    TRIED: "crossing a mark",
}


def _reasons(position: Position, node: int) -> set[int]:
    return {position.reason(link, node, other) for link, other in position.obstacles(node)}


def _dead_end(voice: Voice, trial: Position, case: Case) -> str:
    node, reasons = case.fault.node, _reasons(trial, case.fault.node)
    if node == case.supposition.node and not case.chain:
        if case.technique == Technique.NO_U_TURN:
            return f"run alongside itself{voice.either(f' where the red {voice.unit}s touch', '')}"
        return "close a loop" if LOOP in reasons else "join two colours" if MEET in reasons else "be stuck"
    but = " but a U-turn" if u_turns(trial, node) else " but a loop" if LOOP in reasons else ""
    nested = "nest bends along the diagonal, and " if case.fault.nodes else ""
    if trial.need[node] == 2:
        return f"{nested}leave no way through {voice.faulty(node)}{but}"
    who = "the pipe" if trial.pair[node] == NO_PAIR else voice.pair(trial.pair[node])
    return f"{nested}leave {who} no way out of {voice.faulty(node)}{but}"


def _sealed(voice: Voice, trial: Position, fault: Fault) -> str:
    if ends := odd_ends(trial, fault):
        return f"shut an odd number of ends ({len(ends)}) in {voice.area(fault.area)}, and ends join in twos"
    if fault.pairs:
        return f"leave two separate areas that only {voice.pair(fault.pairs[0])} can fill"
    if names := dict.fromkeys(voice.pair(trial.pair[head]) for head, _ in bystanders(trial, fault)):
        area, goal = voice.area(fault.area), "their other ends" if len(names) > 1 else "its other end"
        return f"leave {area} a way in but none out, as {listed(names)} can't reach {goal} that way"
    if not fault.area >> fault.node & 1:
        return f"leave {voice.area(fault.area)} one opening, so a pipe could get in but not out"
    return f"seal off {voice.area(fault.area)}: no pair could both enter and leave it"


def _miscount(voice: Voice, trial: Position, fault: Fault) -> str:
    light, dark = (sum(trial.need[node] for node in nodes) / 2 for nodes in shades(trial, fault))
    area = voice.either("", f" in {voice.area(fault.area)}")
    return (
        f"leave {light:g} light {voice.unit}s but {dark:g} dark{area} (an end counts half), "
        "and pipes use them in turn"
    )


def _harm(voice: Voice, position: Position, case: Case) -> str:
    """What a case does, as the rest of "it would"."""
    trial, fault = case.trial(position), case.fault
    names, there = (
        [voice.pair(pair) for pair in fault.pairs],
        voice.either("", f" at {voice.place(fault.node)}"),
    )
    match fault.technique:
        case Technique.DEAD_END:
            return _dead_end(voice, trial, case)
        case Technique.DIAGONAL:
            return f"nest bends along the diagonal, with no dot{there} to end them"
        case Technique.CUT_OFF:
            return f"cut the two ends of {names[0]} off from each other"
        case Technique.SEALED_AREA:
            return _sealed(voice, trial, fault)
        case Technique.CHOKEPOINT:
            return f"make {listed(names[:2])} both need {voice.faulty(fault.node)}"
        case Technique.WHICH_WAY_ROUND:
            edge = voice.either("the gold edge", "the edge of the open area")
            return f"make {listed(names)} cross, as their ends would alternate along {edge}"
        case Technique.NARROW_GAP:
            return (
                f"leave a gap of {len(fault.nodes)} {voice.unit}s{there} that {len(names)} pairs must "
                "get through"
            )
    return _miscount(voice, trial, fault)


def _missing_dot(voice: Voice, position: Position, case: Case) -> str:
    node, line = case.supposition.node, case.fault.nodes
    trial = case.trial(position)
    has_a_way = move(trial, case.fault.node)
    clash = MEET in _reasons(trial, case.fault.node)
    inner, ending = voice.square(case.fault.node, "the red ring"), "Only a dot could sit there."
    if line[0] == node:
        start = f"{voice.supposing(case.supposition, 'bent like this')},"
    else:
        start = f"{voice.supposing(case.supposition)}, it would force a bend, and"
    if len(line) == 2 and has_a_way:
        trouble = "join two colours" if clash else "turn back on itself"
        return f"{start} the only way left through {inner} would {trouble}. {ending}"
    if len(line) == 2:
        trouble = "or meeting another colour" if clash else "inside that bend"
        return f"{start} no pipe could pass through {inner} without a U-turn {trouble}. {ending}"
    trouble = "would join two colours" if clash else "has no room"
    return f"{start} bends would nest along the diagonal, but the last, at {inner}, {trouble}. {ending}"


def against(voice: Voice, position: Position, case: Case) -> str:
    """Why one supposition fails."""
    if case.technique == Technique.DIAGONAL and lacks_a_dot(case):
        return _missing_dot(voice, position, case)
    subject = "it" if case.supposition.on else "that"
    if case.technique == Technique.WHAT_IF and case.chain:
        subject = "the move that it forces" if len(case.chain) == 1 else "the moves that it forces"
    return f"{voice.supposing(case.supposition)}, {subject} would {_harm(voice, position, case)}."


def each_case(position: Position, plan: Plan) -> tuple[str, ...]:
    """A sentence for each supposition that a move's picture shows, if it shows several."""
    trial, found = position.copy(), list[str]()
    for inference in plan.inferences:
        onward = "Further on. " * bool(found and plan.technique == Technique.DIAGONAL)
        found += [onward + against(Voice(trial, spoken=False), trial, case) for case in inference.cases]
        inference.apply(trial)
    return tuple(found) if found[1:] else ()


def contradiction(position: Position, fault: Fault) -> str:
    """Why a position that was reached by reasons has no solution."""
    case = Case(fault.technique, Supposition(-1, ()), (), fault)
    harm = _harm(Voice(position, spoken=True), position, case)
    return f"There is no solution. Whatever is drawn would {harm}."


def as_drawn(voice: Voice, position: Position, case: Case) -> str:
    """Why a stretch of a player's pipe fails, which is wrong from its start."""
    return f"As drawn, it would {_harm(voice, position, case)}. The solver finds it wrong from here on."


def _either_or(voice: Voice, plan: Plan) -> str:
    position, first, pipe = voice.position, plan.inferences[0], voice.pipe(plan.starts[0])
    cases, ways = first.cases, voice.either("way shown", "other way")
    if first.node == plan.starts[0] and len(cases) == 1:
        return against(voice, position, cases[0])
    if first.node == plan.starts[0] and all(map(lacks_a_dot, cases)):
        return (
            f"Each {ways} for {pipe} starts a diagonal of bends, one inside another, with no dot to end it."
        )
    if first.node == plan.starts[0] and len(cases) <= _MOST_CLAUSES:
        one, *other = dict.fromkeys(_harm(voice, position, case) for case in cases)
        chained = ", with what it forces," * any(case.technique == Technique.WHAT_IF for case in cases)
        text = f"Each {ways} for {pipe}{chained} would {one}."
        text = f"One way for {pipe}{chained} would {one}. Another would {other[0]}." if other else text
        if voice.spoken or len(text.split()) <= MOST_WORDS:
            return text
    return f"Each {ways} runs into a fault. That leaves {pipe} no choice."


def _no_u_turn(voice: Voice, plan: Plan) -> str:
    start, key = plan.starts[0], plan.inferences[plan.key]
    then = plan.before_key(voice.position)
    if then.need[key.node] != then.free[key.node]:
        touch = "would soon touch" if plan.key else "touches"
        return sentence(
            f"{voice.spot(start)} {touch} its other end, and no pipe runs alongside itself, so they join"
        )
    if voice.position.need[start] == 2 and plan.key:
        corner = voice.square(start, "this corner")
        return sentence(
            f"{corner} must bend. The {voice.unit} inside a bend can't join it without a U-turn, "
            "so it bends too"
        )
    if then.need[key.node] == 2:
        square = voice.square(key.node, "the marked {}")
        return sentence(
            f"{square} can't join the pipe beside it without a U-turn, so it uses its other two sides"
        )
    ways = voice.ways(key.node, u_turns(then, key.node)[:1])
    pipe = Voice(then, spoken=voice.spoken).pipe(key.node)
    return (
        f"If {pipe} went {voice.either('this way', ways)}, it would run alongside itself. "
        "That leaves one way."
    )


def _at_a_glance(voice: Voice, plan: Plan) -> str:
    start, key = plan.starts[0], plan.inferences[plan.key].node
    match plan.technique:
        case Technique.FORCED_RUN:
            if plan.starts[1:] and not voice.spoken:
                return "Each ringed end has only one way to go."
            blocks = [words for reason, words in _BLOCKS.items() if reason in _reasons(voice.position, start)]
            without = f" without {listed(blocks, 'or')}" if blocks else ""
            return sentence(f"{voice.spot(start)} has only one way to go{without}")
        case Technique.CORNER:
            square = voice.square(start, "each marked {}" if plan.starts[1:] else "this {}")
            return sentence(f"{square} must be filled and has only two open sides, so a pipe uses both")
        case Technique.BRIDGE:
            bridge = voice.either("a bridge", f"the bridge at {voice.place(key)}")
            return f"Every lane of {bridge} must be filled, and a pipe can't turn on it."
        case Technique.FOLLOW_NEIGHBOUR:
            square = voice.square(key, "the marked {}")
            return sentence(f"{square} has only two open sides left, so {voice.pipe(start)} must fill it")
    return _no_u_turn(voice, plan)


def _afterwards(voice: Voice, plan: Plan) -> str:
    """What a move draws beyond the spot that its reason speaks of."""
    rest = plan.inferences[plan.key + 1 :]
    if plan.technique <= Technique.CORNER and not voice.spoken:
        rest = tuple(one for one in rest if one.node not in plan.starts)
    if any(one.cases for one in rest):
        return " The same holds further on." if plan.technique == Technique.DIAGONAL else ""
    if any(one.technique == plan.technique for one in rest):
        return " The idea then repeats."
    if rest and plan.cases:
        return " The right way forces more."
    return " Forced steps follow." if rest else ""


def reason(voice: Voice, plan: Plan) -> str:
    """Why a move is right."""
    if plan.technique == Technique.HUG_THE_WALL:
        who, wall = voice.pair(voice.position.pair[plan.starts[0]]), voice.either("this wall", "one wall")
        return (
            f"Both ends of {who} touch {wall}, with no other end between them. "
            f"A detour would fence {voice.unit}s off from the other pipes, "
            "so such a pair nearly always follows it."
        )
    if plan.technique == Technique.REVEAL:
        return "No reason is within reach here, so this move comes from the solution."
    text = (_either_or if plan.cases else _at_a_glance)(voice, plan)
    whole = text + _afterwards(voice, plan)
    return whole if voice.spoken or len(whole.split()) <= MOST_WORDS else text


def action(voice: Voice, after: Position, runs: list[list[int]], plan: Plan) -> str:
    """What to draw, for someone who is shown it."""
    found = colours(after)
    pairs = [found[nodes[0]] for nodes in runs]
    names = [voice.pair(pair) for pair in dict.fromkeys(pairs) if pair != NO_PAIR]
    if plan.technique == Technique.HUG_THE_WALL:
        return f"Draw {names[0]} along the wall."
    if NO_PAIR not in pairs:
        done = set(pairs).isdisjoint(after.pair[head] for head in after.heads())
        return f"{'Finish' if done else 'Extend'} {listed(names)}."
    several = pairs.count(NO_PAIR) > 1
    pieces = "these pieces" if several else "this piece"
    if names:
        return f"Extend {listed(names)}, and draw {pieces}."
    return f"Draw {pieces}. {'Their colours come' if several else 'Its colour comes'} later."
