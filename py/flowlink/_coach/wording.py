"""A move's reason in a sentence or two. It points at the picture, or else gives coordinates."""

from flowlink._board import graph, place
from flowlink._coach.either import lacks_a_dot
from flowlink._coach.glance import u_turns
from flowlink._coach.ground import colours
from flowlink._coach.pictures import odd_ends, shades
from flowlink._coach.plans import Case, Fault, Plan, Supposition
from flowlink._coach.techniques import Technique
from flowlink._deduce.position import DEAD, LOOP, MEET, NO_PAIR, TOUCH, TRIED, Position, members
from flowlink._deduce.trials import move
from flowlink._deduce.words import listed, name, sentence, way
from flowlink._palette import colour_name

_BLOCKS = {
    MEET: "other colours",
    LOOP: "a loop",
    DEAD: "a dead end",
    TOUCH: "a U-turn",
    TRIED: "your marks",
}
_MOST_CLAUSES = 2  # more cases than this are left to the picture


class Voice:
    """Names things for someone who sees the picture or, if `spoken`, for someone who does not."""

    def __init__(self, position: Position, *, spoken: bool) -> None:
        self.position, self.board, self.spoken = position, position.board, spoken
        self._cells = graph(self.board).cells

    def place(self, node: int) -> str:
        return place(self._cells[node], self.board)

    def pair(self, pair: int) -> str:
        """A pair by its colour alone, where that is enough."""
        board = self.board
        colour = board.colour(pair)
        plain = (
            not (self.spoken or board.labels) and sum(board.colour(p) == colour for p in self._pairs()) == 1
        )
        return (plain and colour_name(colour)) or name(board, pair)

    def _pairs(self) -> range:
        return range(len(self.board.pairs))

    def square(self, node: int, pointing: str = "this square") -> str:
        return f"the square at {self.place(node)}" if self.spoken else pointing

    def spot(self, node: int) -> str:
        """An end or a square."""
        pair = self.position.pair[node]
        if self.position.need[node] == 2:
            return self.square(node)
        if self.spoken:
            return f"{'the loose end' if pair == NO_PAIR else self.pair(pair)} at {self.place(node)}"
        return "this loose end" if pair == NO_PAIR else f"this end of {self.pair(pair)}"

    def pipe(self, node: int) -> str:
        """What goes on from an end, or through a square."""
        pair = self.position.pair[node]
        if self.position.need[node] == 2:
            return f"the pipe through {self.square(node)}"
        return self.spot(node) if self.spoken or pair == NO_PAIR else self.pair(pair)

    def went(self, supposition: Supposition, pointing: str = "went this way") -> str:
        node, on, off = supposition
        if not self.spoken:
            return pointing if on else "left out the crossed link"
        ways = (
            way(self.board, self._cells[node], self._cells[self.position.across(k, node)]) for k in on or off
        )
        return f"{'went' if on else 'did not go'} {listed(ways)}"

    def area(self, area: int) -> str:
        first, *rest = members(area)
        if not rest:
            return self.square(first, "the tinted square")
        return f"the {len(rest) + 1} squares at {self.place(first)}" if self.spoken else "the tinted area"


def _trial(position: Position, case: Case) -> Position:
    trial = case.supposition.made(position)
    for node in case.chain:
        move(trial, node)
    return trial


def _dead_end(voice: Voice, trial: Position, node: int) -> str:
    pair, tight = trial.pair[node], " but a U-turn" if u_turns(trial, node) else ""
    if trial.need[node] == 2:
        return f"leave {voice.square(node, 'the crossed square')} with no way through{tight}"
    who = "a pipe" if pair == NO_PAIR else voice.pair(pair)
    return f"leave {who} no way out of {voice.square(node, 'the crossed square')}{tight}"


def _miscount(voice: Voice, trial: Position, fault: Fault) -> str:
    area = voice.area(fault.area)
    if ends := odd_ends(trial, fault):
        return f"shut {len(ends)} end{'s' * (len(ends) > 1)} in {area}, and ends join in twos"
    light, dark = (sum(trial.need[node] for node in nodes) / 2 for nodes in shades(trial, fault))
    return (
        f"leave {light:g} light squares and {dark:g} dark in {area}, an end counting half; "
        "pipes alternate, so they need as many of each"
    )


def _harm(voice: Voice, position: Position, case: Case) -> str:
    """What a case does, as the rest of "it would"."""
    trial, fault = _trial(position, case), case.fault
    names = [voice.pair(pair) for pair in fault.pairs]
    match fault.technique:
        case Technique.DEAD_END if fault.node == case.supposition.node and not case.chain:
            return "run alongside itself" if case.technique == Technique.NO_U_TURN else _misjoins(trial, case)
        case Technique.DEAD_END:
            nested = "nest bends along the diagonal and " if fault.nodes else ""
            return nested + _dead_end(voice, trial, fault.node)
        case Technique.DIAGONAL:
            spot = f" at {voice.place(fault.node)}" if voice.spoken else ""
            return f"nest bends along the diagonal, with no dot{spot} to end them"
        case Technique.CUT_OFF:
            return f"cut the two ends of {names[0]} off from each other"
        case Technique.SEALED_AREA if names:
            return f"leave two separate areas that only {names[0]} can reach, and it can't fill both"
        case Technique.SEALED_AREA:
            return f"seal off {voice.area(fault.area)}: no colour could both get in and get out"
        case Technique.CHOKEPOINT:
            return f"make {listed(names[:2])} both need {voice.square(fault.node, 'the crossed square')}"
        case Technique.WHICH_WAY_ROUND:
            return (
                f"put the ends round one wall in the order {', '.join(names * 2)}, "
                "so they would have to cross"
            )
        case Technique.NARROW_GAP:
            spot = f"at {voice.place(fault.node)}" if voice.spoken else "here"
            return (
                f"leave a gap of {len(fault.nodes)} squares {spot}, "
                f"and {len(names)} pairs must get through it"
            )
    return _miscount(voice, trial, fault)


def _misjoins(trial: Position, case: Case) -> str:
    node = case.supposition.node
    reasons = {trial.reason(link, node, trial.across(link, node)) for link in case.supposition.on}
    return "close a loop" if LOOP in reasons else "join two colours" if MEET in reasons else "have no way on"


def _missing_dot(voice: Voice, case: Case) -> str:
    node = case.supposition.node
    own = case.fault.nodes[0] == node
    start = (
        f"If {voice.pipe(node)} {voice.went(case.supposition, 'bent like this' if own else 'went this way')}"
    )
    spot = f"at {voice.place(case.fault.node)}" if voice.spoken else "here"
    if own and not case.chain:
        return (
            f"{start}, the square inside the bend could not bend too. Only a dot would fit, "
            f"and there is none {spot}."
        )
    forced = "" if own else "it would force a bend, and "
    return (
        f"{start}, {forced}bends would nest along the diagonal. Only a dot can end them, "
        f"and there is none {spot}."
    )


def against(voice: Voice, position: Position, case: Case, *, as_drawn: bool = False) -> str:
    """Why one supposition fails. If `as_drawn`, it is a stretch of a player's pipe, wrong from its start."""
    if as_drawn:
        harm = _harm(voice, position, case)
        return f"As drawn, the pipe would {harm}. The solver finds that it is wrong from here on."
    if case.technique == Technique.DIAGONAL and lacks_a_dot(case):
        return _missing_dot(voice, case)
    subject = "it"
    if case.technique == Technique.WHAT_IF and case.chain:
        count = len(case.chain)
        moves = "the forced move" if count == 1 else f"{count} forced moves"
        subject = moves if voice.spoken else f"{moves} shown"
    node = case.supposition.node
    return (
        f"If {voice.pipe(node)} {voice.went(case.supposition)}, "
        f"{subject} would {_harm(voice, position, case)}."
    )


def _either_or(voice: Voice, plan: Plan) -> str:
    position, first, cases = voice.position, plan.inferences[0], plan.cases
    pipe = voice.pipe(plan.starts[0])
    if len(cases) == 1 and first.cases and first.node == plan.starts[0]:
        return against(voice, position, cases[0])
    if all(map(lacks_a_dot, cases)):
        ways = "Each other way" if voice.spoken else "Each way shown"
        return (
            f"{ways} for {pipe} starts a diagonal of bends, one inside another. "
            "Only a dot can end one, and these have none."
        )
    if len(first.cases) == len(cases) <= _MOST_CLAUSES:
        harms = dict.fromkeys(_harm(voice, position, case) for case in cases)
        chained = ", after forced moves," * any(case.technique == Technique.WHAT_IF for case in cases)
        one, *other = harms
        if other:
            text = f"One way for {pipe}{chained} would {one}. Another would {other[0]}."
        else:
            text = f"Either {'other way' if voice.spoken else 'way shown'} for {pipe}{chained} would {one}."
        if voice.spoken or len(text.split()) <= _LONGEST:
            return text
    tried = f"Each of {len(cases)} other tries" if voice.spoken else "Each try shown"
    return f"{tried} runs into a fault. That leaves {pipe} no choice."


_LONGEST = 38  # words, which leaves room for what follows


def _blocked_by(position: Position, node: int) -> list[str]:
    reasons = {position.reason(link, node, other) for link, other in position.obstacles(node)}
    return [words for reason, words in _BLOCKS.items() if reason in reasons]


def _no_u_turn(voice: Voice, plan: Plan) -> str:
    position, start, first = voice.position, plan.starts[0], plan.inferences[0]
    if position.need[first.node] != position.free[first.node]:
        return sentence(
            f"{voice.spot(start)} touches its other end. A pipe never runs alongside itself, so they join"
        )
    if position.need[start] == 1:
        shut = "" if voice.spoken else ", which shuts the marked ways"
        return (
            f"A pipe never runs alongside itself{shut}. That leaves {voice.spot(start)} only one way to go."
        )
    if first.technique == Technique.CORNER:
        return sentence(
            f"{voice.square(start, 'this corner')} must bend. The square inside a bend can't join it without "
            "a U-turn, so it bends the same way"
        )
    return sentence(
        f"{voice.square(start)} can't join the pipe beside it without a U-turn, "
        "so it uses its other two sides"
    )


def _at_a_glance(voice: Voice, plan: Plan) -> str:
    position, start, several = voice.position, plan.starts[0], len(plan.starts) > 1
    nooks = [one.node for one in plan.inferences if one.technique in (Technique.CORNER, Technique.BRIDGE)]
    match plan.technique:
        case Technique.FORCED_RUN:
            blocks = listed(blocked, "or") if (blocked := _blocked_by(position, start)) else ""
            text = (
                f"{voice.spot(start)} has only one way to go{f' without meeting {blocks}' if blocks else ''}"
            )
        case Technique.CORNER:
            squares = "each tinted square" if several and not voice.spoken else voice.square(start)
            text = f"{squares} must be filled and has only two open sides, so a pipe uses both"
        case Technique.BRIDGE:
            bridge = f"the bridge at {voice.place(nooks[0])}" if voice.spoken else "this bridge"
            text = f"every lane of {bridge} must be filled, and a pipe can't turn on it"
        case Technique.FOLLOW_NEIGHBOUR:
            squares = (
                "each tinted square"
                if nooks[1:] and not voice.spoken
                else voice.square(nooks[0], "the tinted square")
            )
            text = f"{squares} is left with only two open sides, so {voice.pipe(start)} must pass through it"
        case _:
            return _no_u_turn(voice, plan)
    return sentence(text)


def _afterwards(voice: Voice, plan: Plan) -> str:
    """What a move draws beyond the spot that its reason speaks of."""
    if plan.cases:
        return " The rest is forced." if not plan.inferences[-1].cases else ""
    count = len(plan.starts) - 1
    if not count or (plan.technique == Technique.CORNER and not voice.spoken):
        return ""
    return f" Then the same happens {('once', 'twice', 'three times')[count - 1]} more."


def reason(voice: Voice, plan: Plan) -> str:
    """Why a move is right."""
    if plan.technique == Technique.HUG_THE_WALL:
        who = voice.pair(voice.position.pair[plan.starts[0]])
        wall = "one wall" if voice.spoken else "this wall"
        return (
            f"Both ends of {who} touch {wall}, with no other end between them. "
            "Such a pair nearly always follows it."
        )
    if plan.technique == Technique.REVEAL:
        return "No reason is within reach here, so this move comes from a solution."
    return (_either_or if plan.cases else _at_a_glance)(voice, plan) + _afterwards(voice, plan)


def action(voice: Voice, after: Position, runs: list[list[int]], plan: Plan) -> str:
    """What to draw, for someone who is shown it."""
    found = colours(after)
    pairs = list(dict.fromkeys(found[nodes[0]] for nodes in runs))
    names = [voice.pair(pair) for pair in pairs if pair != NO_PAIR]
    if plan.technique == Technique.HUG_THE_WALL:
        return f"Draw {names[0]} along the wall."
    if NO_PAIR not in pairs:
        done = not set(pairs) & {after.pair[head] for head in after.heads()}
        return f"{'Finish' if done else 'Extend'} {listed(names)}."
    several = sum(found[nodes[0]] == NO_PAIR for nodes in runs) > 1
    pieces = "these pieces" if several else "this piece"
    if names:
        return f"Extend {listed(names)}, and draw {pieces}."
    return f"Draw {pieces}. {'Their colours come' if several else 'Its colour comes'} later."
