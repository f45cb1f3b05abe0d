"""Find germs for flowlink/_make/generate/germs.py: small boards whose `explain` uses a rare technique.

A walk climbs towards boards that resist the plainer techniques. It prints each technique's first board.
"""

import argparse
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice

from flowlink import solve
from flowlink._board.board import graph
from flowlink._board.graph import Graph, Shape, graph_of
from flowlink._cli.generate import size
from flowlink._coach.proof import link_set
from flowlink._coach.propagation.forcing import OutOfWorkError, Work, follow
from flowlink._coach.propagation.position import Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.cases import nearby, plainest
from flowlink._coach.techniques.choice import Chooser
from flowlink._coach.techniques.either import Examiner
from flowlink._coach.techniques.ground import loose_ends
from flowlink._coach.techniques.rims import hugs
from flowlink._formats.share import decode, encode
from flowlink._make.generate.certificate import certify
from flowlink._make.generate.cover import Cover, Ground, board_of
from flowlink._make.generate.dice import Dice
from flowlink._make.generate.walk import Walk
from flowlink._make.rating import nodes_of, scores_of
from flowlink._solve.task import Budget, finish

_RARE = (Technique.CUT_OFF, Technique.NARROW_GAP, Technique.CHESSBOARD, Technique.WHAT_IF)
_WORK = 30_000
_PATIENCE = 40
_NEAR, _FAR, _DEEP = 1, 4, 20  # the worth of a stall, by what it takes to get on


def _stalls(net: Graph, cover: Cover) -> Iterator[tuple[int, Technique]]:
    """Each time that the easy moves run out. This takes the first way on, where the coach weighs them all."""
    board = board_of(net, cover)
    solution = link_set(board, tuple(tuple(net.cells[node] for node in path) for path in cover))
    position, work = Position(board, tight=True), Work(_WORK)
    with suppress(OutOfWorkError):
        while follow(position, work) is not None and not position.solved:
            position.changed.clear()
            if hug := next((one for one in hugs(position) if solution.issuperset(one.links)), None):
                hug.apply(position)
                continue
            ends, examiner = loose_ends(position), Examiner(position, work)
            squares = [
                node for node, need in enumerate(position.need) if (need, position.free[node]) == (2, 3)
            ]
            tries = ((_NEAR, ends + squares, nearby), (_FAR, ends, plainest))
            found = ((worth, examiner.infer(node, [way])) for worth, nodes, way in tries for node in nodes)
            worth, inference = next((one for one in found if one[1]), (_DEEP, None))
            if not (move := inference or finish(Chooser(position, work, None).next())):
                return
            yield worth, move.technique
            position.take(list(move.links))


class Climb(Walk):
    def germs(self, patience: int) -> Iterator[tuple[Technique, str]]:
        net, wanted, height, idle = self.ground.net, list(_RARE), 0, 0
        while (idle := idle + 1) < patience:
            before, count = self.cover, len(self.cover) + self.dice.pick((-1, 0, 0, 1))
            cover = finish(self._wander(range(count, count + 1)))
            if not (cover and finish(self._step_to(cover))):
                continue
            stalls = list(_stalls(net, cover))
            for technique in sorted({technique for _, technique in stalls}.intersection(wanted)):
                if rated := finish(certify(board_of(net, cover), technique)):
                    wanted.remove(technique)
                    yield technique, encode(rated.board)
            worths = [worth for worth, _ in stalls]
            new = 2 * _DEEP if _DEEP in worths else min(sum(worths), _DEEP)
            if new < height - 1:
                self.cover, self._hop = before, max(1, self._hop // 2)
            elif new > height:
                height, idle = new, 0


def _started(given: str, dice: Dice) -> Climb | None:
    """A walk from a share code's board, or from a new one of a size."""
    if given.startswith("fl"):
        board = decode(given)
        walk = Climb(Ground(graph(board)), dice, Budget())
        walk.cover = [nodes_of(graph(board), path) for path in solve(board).paths or ()]
        return walk
    width, height = size(given)
    walk = Climb(Ground(graph_of(Shape(width, height))), dice, Budget())
    if not finish(walk.start(pairs := min(width, height) - dice.between(0, 2))):
        return None
    finish(walk.thin(pairs, _PATIENCE))
    finish(walk.steer(scores_of("expert"), _PATIENCE))
    return walk


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.teaching.germs", description=__doc__)
    parser.add_argument(
        "starts", nargs="+", help="sizes such as 8x8, or share codes; walks take them in turn"
    )
    parser.add_argument("--walks", type=int, default=100)
    parser.add_argument("--patience", type=int, default=150, help="moves that climb no higher")
    parser.add_argument("--seed", default="")
    args = parser.parse_args()
    dice = Dice(args.seed)
    for given in islice(cycle(args.starts), args.walks):
        if walk := _started(given, dice):
            for technique, code in walk.germs(args.patience):
                print(technique.label, code, flush=True)


if __name__ == "__main__":
    main()
