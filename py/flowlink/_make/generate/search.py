"""From an order to a finished board: anneal, thin, steer, and then check it as anyone else's would be."""

from collections.abc import Callable
from functools import partial
from math import isqrt

from flowlink._board.board import Board
from flowlink._board.graph import Graph, Shape, graph_of
from flowlink._board.palette import GAME_COLOURS
from flowlink._coach.table import Technique
from flowlink._make.generate.certificate import certify, coasted
from flowlink._make.generate.cover import SHORTEST, Cover, Ground, board_of
from flowlink._make.generate.dice import Dice
from flowlink._make.generate.germs import GermWalk, germs_for
from flowlink._make.generate.great import great_cover
from flowlink._make.generate.order import LARGEST_IN_THE_GAME, Order
from flowlink._make.generate.patterns import shape_for
from flowlink._make.generate.symmetry import images_of, parity_of_pairs
from flowlink._make.generate.walk import Walk
from flowlink._make.rating import RatedBoard, scores_of
from flowlink._solve.task import Budget, Task
from flowlink._words import Message

_NewWalk = Callable[[Ground, Dice, Budget], Walk]

_STEPS_A_CELL = 6_000_000  # for the whole search
_CELLS_FOR_A_TECHNIQUE = 150  # Small boards seldom need one, so they get the steps of this many.
_MOST_MISSES = 5  # that are put to `certify`
_THINNING_PATIENCE = 60
_STEERING_PATIENCE = 60
_SEEKING_PATIENCE = 30
_GERM_GRACE = 3  # pairs, since those round a germ seldom merge with its own
_SPREAD = 4  # how many pairs fewer than the most a board may aim for


def _tries_for(order: Order) -> int:
    """How many fresh starts an order gets. Those on small boards are cheap, and their tiers rarer."""
    return max(40, 12000 // (order.size[0] * order.size[1]))


def _is_gentle(scores: range) -> bool:
    return scores[0] < scores_of("hard")[0]


def _most_pairs(nodes: int, scores: range) -> int:
    """Published levels have about one pair fewer than their side. Gentle and large ones have that one too."""
    side = isqrt(nodes)
    if nodes > LARGEST_IN_THE_GAME:
        return nodes // 20 + 2
    return min(side if _is_gentle(scores) or side >= 15 else side - 1, len(GAME_COLOURS))


def _pair_counts(order: Order, net: Graph, scores: range) -> tuple[list[int], int]:
    """The numbers of pairs to aim for, and the most that will do where thinning stalls."""
    if order.pairs:
        return [order.pairs], order.pairs
    nodes = len(net.cells)
    most = _most_pairs(nodes, scores)
    # Only plain boards promise the game's sixteen colours. Large sparse ones with warps or hexes outrun
    # both the proofs and `explain`, so they do not even try.
    grace = nodes // 40 if order.variant != "plain" or nodes > LARGEST_IN_THE_GAME else 0
    if order.symmetry or order.shape:
        grace += nodes if order.shape else nodes // 20 + 2
    if (net.shape.warps or net.shape.layout.sharp_bends or net.shape.polygons) and nodes >= 120:
        most += nodes // 40
    # Few pairs make a board hard, and a large one slow to prove.
    spread = _SPREAD // (2 if scores[0] < scores_of("medium")[0] or nodes >= 120 else 1)
    fewest = min(most, max(most - spread, (isqrt(nodes) + 1) // 2))
    parity = parity_of_pairs(net.shape, order.symmetry) if order.symmetry else None
    return [count + (parity not in (None, count % 2)) for count in range(fewest, most + 1)], most + grace


def _shape_obstacle(order: Order, shape: Shape) -> Message | None:
    nodes = len(graph_of(shape).cells)
    if (order.pairs or 1) * SHORTEST > nodes:
        return Message("generate-no-room", order=order.in_words(), cells=SHORTEST, pairs=nodes // SHORTEST)
    if order.symmetry and not images_of(shape, order.symmetry):
        return Message("generate-no-image", order=order.in_words())
    parity = parity_of_pairs(shape, order.symmetry) if order.symmetry else None
    if order.pairs and parity not in (None, order.pairs % 2):
        return Message("generate-odd-pipes" if parity else "generate-even-pipes", order=order.in_words())
    return None


def _shape(order: Order, dice: Dice) -> Shape:
    return order.shape or shape_for(order.width, order.height, order.variant, dice, order.symmetry)


def obstacle(order: Order) -> Message | None:
    """Why no board can meet an order, if counting shows it. Chance must have no part in the shape."""
    has_bridges = order.shape.bridges if order.shape else order.variant == "bridges"
    if order.technique == Technique.BRIDGE and not has_bridges:
        return Message("generate-no-bridge", order=order.in_words())
    is_fixed = order.variant not in ("holes", "walls", "bridges", "warps")
    return _shape_obstacle(order, _shape(order, Dice(""))) if is_fixed else None


def _is_great(order: Order, net: Graph) -> bool:
    """Whether an order is for `great_cover`, which can promise nothing but a board."""
    shape = net.shape
    is_dear = shape.warps or shape.bridges or shape.layout.sharp_bends or shape.polygons
    is_free = not (order.tier or order.pairs or order.symmetry or order.needs)
    return bool(is_dear) and is_free and order.size[0] * order.size[1] > LARGEST_IN_THE_GAME


def _attempt(
    order: Order, scores: range, new_walk: _NewWalk, dice: Dice, budget: Budget
) -> Task[tuple[int, Board] | None]:
    """A unique board from one fresh start, and by how many points it misses the scores."""
    shape = _shape(order, dice)
    if _shape_obstacle(order, shape):
        return None
    net = graph_of(shape)
    aims, most = _pair_counts(order, net, scores)
    aim, ground = dice.pick(aims), Ground(net, order.symmetry, use_warps=not order.shape)
    if _is_great(order, net):
        cover = yield from great_cover(ground, aim, dice, budget)
        return (0, board_of(net, cover)) if cover else None
    if order.technique and not order.symmetry and germs_for(order.technique, shape):
        new_walk = partial(GermWalk, order.technique)
        most += 0 if order.pairs else _GERM_GRACE
    walk = new_walk(ground, dice, budget)
    if not (yield from walk.start(aim)):
        return None
    yield from walk.thin(aim, _THINNING_PATIENCE)
    if not (order.pairs or 0) <= len(walk.cover) <= most:
        return None
    if isinstance(walk, GermWalk) and not order.tier:
        return 0, board_of(net, walk.cover)
    miss = yield from walk.steer(scores, _STEERING_PATIENCE)
    is_expert = scores[0] in scores_of("expert")
    if not miss and (is_expert or (order.technique or 0) >= Technique.DEAD_END):

        def suits(cover: Cover) -> bool:
            return not coasted(net, cover, dead_ends=is_expert).solved

        if not (yield from walk.seek(suits, scores, _SEEKING_PATIENCE)):
            return None
    return miss, board_of(net, walk.cover)


def searching(order: Order, scores: range, seed: str, new_walk: _NewWalk = Walk) -> Task[RatedBoard | None]:
    """A board with one of the scores; failing that, the nearest that turned up, if any did."""
    if obstacle(order):
        return None
    width, height = order.size
    dice = Dice(f"{width}x{height}/{order.variant}/{scores[0]}/{seed}")
    least = _CELLS_FOR_A_TECHNIQUE if order.needs or scores[0] in scores_of("expert") else 0
    budget = Budget(steps=_STEPS_A_CELL * min(max(width * height, least), 25 * 25))
    misses: list[tuple[int, Board]] = []
    for tries in range(1, _tries_for(order) + 1):
        if budget.exhausted:
            break
        yield {"tries": tries, "limit": _tries_for(order)}
        if (found := (yield from _attempt(order, scores, new_walk, dice, budget))) is None:
            continue
        if found[0] and order.needed_tier:
            misses.append(found)
        elif rated := (yield from certify(found[1], order.technique, budget)):
            return rated
    for _, board in sorted(misses, key=lambda found: found[0])[:_MOST_MISSES]:
        if rated := (yield from certify(board, order.technique)):
            return rated
    return None
