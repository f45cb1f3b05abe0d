"""From a request to a finished board: lay, thin, steer, and then check it as anyone else's would be."""

from dataclasses import dataclass, replace
from math import isqrt

from flowlink._board import Board
from flowlink._deduce import measuring
from flowlink._generate.cover import Ground
from flowlink._generate.dice import Dice
from flowlink._generate.patterns import Kind, shape_for
from flowlink._generate.walk import PROOF_STEPS_A_NODE, start
from flowlink._hints.proof import quietly
from flowlink._palette import GAME_COLOURS
from flowlink._rating import RatedBoard, rating, scores_of
from flowlink._shapes import graph_of
from flowlink._solve import solving
from flowlink._task import Budget, Task
from flowlink._verify import verify

_WORK_A_CELL = 1000  # for `explain`. A board that needs more would also make hints slow.
_THINNING_PATIENCE = 80
_STEERING_PATIENCE = 60


@dataclass(frozen=True)
class Request:
    width: int
    height: int
    variant: Kind
    scores: range
    polish: int = 0  # moves tried for the sake of looks


def _tries_for(request: Request) -> int:
    """How many fresh starts a request gets. Those on small boards are cheap, and their tiers rarer."""
    return max(20, 6000 // (request.width * request.height))


def _is_gentle(scores: range) -> bool:
    return scores[0] < scores_of("hard")[0]


def _most_pairs(nodes: int, scores: range) -> int:
    """Published levels have about one pair fewer than their side. Gentle and large ones have that one too."""
    side = isqrt(nodes)
    return min(side if _is_gentle(scores) or side >= 15 else side - 1, len(GAME_COLOURS))


def certify(board: Board) -> Task[RatedBoard | None]:
    """The board with its rating, if it has one verified solution even without fill, that solution fills it,
    and `explain` finishes it."""
    area = board.width * board.height
    budget = Budget(steps=10 * PROOF_STEPS_A_NODE * area)
    verdict = yield from quietly(solving(replace(board, fill=False), engine="core", budget=budget))
    if not (verdict.paths and verdict.unique) or verify(board, verdict.paths):
        return None
    if not (yield from measuring(board, tight=True, work=_WORK_A_CELL * area)).complete:
        return None
    measured = yield from rating(board, verdict.paths)
    return RatedBoard(board, measured.score, measured.tier)


def _attempt(request: Request, dice: Dice) -> Task[tuple[int, Board] | None]:
    """A unique board from one fresh start, and by how many points it misses the request."""
    net = graph_of(shape_for(request.width, request.height, request.variant, dice))
    most = _most_pairs(len(net.cells), request.scores)
    # Only plain boards promise the game's sixteen colours. Large sparse ones with warps or hexes outrun
    # both the proofs and `explain`, so they do not even try.
    grace = 0 if request.variant == "plain" else len(net.cells) // 40
    if (request.variant in ("warps", "hexes") or net.shape.polygons) and grace > 2:
        most += grace
    if (walk := (yield from start(Ground(net), dice))) is None:
        return None
    # A small board is gentle enough as it comes.
    walk.winding = _is_gentle(request.scores) and len(net.cells) > 60
    yield from walk.thin(most, _THINNING_PATIENCE)
    if len(walk.cover.paths) > most + grace:
        return None
    miss = yield from walk.steer(request.scores, max(3, most - 2), _STEERING_PATIENCE)
    if not miss:
        yield from walk.polish(request.scores, request.polish)
    return miss, walk.cover.board()


def searching(request: Request, seed: str) -> Task[RatedBoard | None]:
    """A board with one of the scores asked for; failing that, the nearest that turned up, if any did."""
    dice = Dice(f"{request.width}x{request.height}/{request.variant}/{request.scores[0]}/{seed}")
    misses: list[tuple[int, Board]] = []
    for tries in range(1, _tries_for(request) + 1):
        yield {"tries": tries, "limit": _tries_for(request)}
        if (found := (yield from _attempt(request, dice))) is None:
            continue
        if found[0]:
            misses.append(found)
        elif rated := (yield from certify(found[1])):
            return rated
    for _, board in sorted(misses, key=lambda found: found[0]):
        if rated := (yield from certify(board)):
            return rated
    return None
