"""Which sentences say why a plan is right, and what to draw."""

from collections.abc import Iterator

from flowlink._coach.propagation.position import DEAD, LOOP, MEET, NO_PAIR, TRIED, Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.either import lacks_a_dot
from flowlink._coach.techniques.glance import u_turns
from flowlink._coach.techniques.ground import is_joined
from flowlink._coach.techniques.plans import Plan, Supposition
from flowlink._coach.telling.suppositions import against, supposing
from flowlink._coach.telling.voice import Voice
from flowlink._words import Message, sentences

_MOST_MESSAGES = 3  # in a reason that has a picture: a phone's card holds no more
_MOST_CASES_SPOKEN = 2
OBSTACLES = {
    MEET: Message("coach-obstacle-colour"),
    LOOP: Message("coach-obstacle-loop"),
    DEAD: Message("coach-obstacle-dead-end"),
    TRIED: Message("coach-obstacle-mark"),
}


def each_case(position: Position, plan: Plan) -> list[Message]:
    """The words for each supposition that a move's picture shows, if it shows several."""
    trial, found = position.scratch(), list[Message]()
    for inference in plan.inferences if plan.cases[1:] else ():
        onward = [Message("coach-further")] * bool(found and plan.technique == Technique.DIAGONAL)
        found += [sentences(*onward, *against(Voice(trial, spoken=False), case)) for case in inference.cases]
        inference.apply(trial)
    return found


def _either_or(voice: Voice, plan: Plan) -> list[Message]:
    first, pipe = plan.inferences[0], voice.pipe(plan.starts[0])
    cases = first.cases if first.node == plan.starts[0] else ()
    if len(cases) == 1:
        return against(voice, cases[0])
    if cases and all(map(lacks_a_dot, cases)):
        return [Message("coach-all-lack-dots", pipe=pipe)]
    faults = [Message("coach-all-fail-spoken" if voice.spoken else "coach-all-fail")]
    if voice.spoken and 0 < len(cases) <= _MOST_CASES_SPOKEN:
        faults = [said for case in cases for said in against(voice, case)]
    return [*faults, Message("coach-no-choice", pipe=pipe)]


def _no_u_turn(voice: Voice, plan: Plan) -> list[Message]:
    start, key, then = plan.starts[0], plan.inferences[plan.key].node, plan.before_key(voice.position)
    if then.need[key] != then.free[key]:
        return [Message("coach-touches-soon" if plan.key else "coach-touches", end=voice.spot(start))]
    if voice.position.need[start] == 2 and plan.key:
        return [
            Message("coach-bends-too", square=voice.square(start, "coach-square-corner"), unit=voice.unit)
        ]
    if then.need[key] == 2:
        return [Message("coach-other-sides", square=voice.square(key, "coach-square-marked"))]
    back = next(link for link, to in then.around[key] if to in u_turns(then, key))
    return [supposing(Voice(then, spoken=voice.spoken), Supposition(key, (back,))), Message("coach-u-turn")]


def _at_a_glance(voice: Voice, plan: Plan) -> Message:
    start, key = plan.starts[0], plan.inferences[plan.key].node
    match plan.technique:
        case Technique.FORCED_RUN if plan.starts[1:] and not voice.spoken:
            return Message("coach-one-way-each")
        case Technique.FORCED_RUN:
            if met := [name for why, name in OBSTACLES.items() if why in voice.position.reasons(start)]:
                return Message("coach-one-way-left", end=voice.spot(start), obstacles=met)
            return Message("coach-one-way", end=voice.spot(start))
        case Technique.CORNER:
            pointing = "coach-square-each" if plan.starts[1:] else "coach-square-this"
            return Message("coach-corner", square=voice.square(start, pointing))
        case Technique.BRIDGE:
            return voice.at(key, "coach-bridge", "coach-bridge-at")
        case Technique.FOLLOW_NEIGHBOUR:
            return Message(
                "coach-nook", square=voice.square(key, "coach-square-marked"), pipe=voice.pipe(start)
            )
    return Message("coach-hug", pair=voice.pair(voice.position.pair[start]), unit=voice.unit)


def _afterwards(voice: Voice, plan: Plan) -> Iterator[Message]:
    """What a move draws beyond the spot that its reason speaks of."""
    rest = plan.inferences[plan.key + 1 :]
    if plan.technique <= Technique.CORNER and not voice.spoken:
        rest = tuple(one for one in rest if one.node not in plan.starts)
    if any(one.cases for one in rest):
        if plan.technique == Technique.DIAGONAL:
            yield Message("coach-then-same")
    elif any(one.technique == plan.technique for one in rest):
        yield Message("coach-then-repeats")
    elif rest:
        yield Message("coach-then-more" if plan.cases else "coach-then-forced")


def reason(voice: Voice, plan: Plan) -> Message:
    """Why a move is right."""
    if plan.cases:
        said = _either_or(voice, plan)
    elif plan.technique == Technique.NO_U_TURN:
        said = _no_u_turn(voice, plan)
    else:
        said = [_at_a_glance(voice, plan)]
    has_room = voice.spoken or len(said) < _MOST_MESSAGES
    return sentences(*said, *(_afterwards(voice, plan) if has_room else ()))


def action(voice: Voice, after: Position, pairs: list[int], plan: Plan) -> Message:
    """What to draw, for someone who is shown it. `pairs` has one for each stroke."""
    names, pieces = voice.pairs(pairs), pairs.count(NO_PAIR)
    if plan.technique == Technique.HUG_THE_WALL:
        return Message("coach-draw-along", pair=names[0])
    if not pieces:
        done = all(is_joined(after, pair) for pair in pairs)
        return Message("coach-finish" if done else "coach-extend", pairs=names)
    if names:
        return Message("coach-extend-and-draw", pairs=names, count=pieces)
    return Message("coach-draw", count=pieces)
