"""The site's win check and the Python verifier give one answer."""

import random
from collections import Counter
from dataclasses import replace
from itertools import islice, product

from flowlink._board.verify import CHECKS, verify
from tests.support.boards import VARIANTS, random_board
from tests.support.brute import all_solutions
from tests.support.typescript import evaluate


def spoiled(rng, board, solution):
    """The solution with one thing changed, in each way. Some changes leave it right."""
    pair = rng.randrange(len(solution))
    path = solution[pair]
    at = rng.randrange(len(path))
    anywhere = (rng.randint(-1, board.height), rng.randint(-1, board.width))
    changed = (
        path[::-1],
        (),
        path[:1],
        path[:at] + path[at + 1 :],
        (*path[:at], anywhere, *path[at + 1 :]),
        path[: at + 1] + path[max(0, at - 1) :],
        path + path[-2::-1],
    )
    yield from ((*solution[:pair], new, *solution[pair + 1 :]) for new in changed)
    yield from (solution[:-1], (*solution, path), solution[::-1])


def answers(rng, board):
    """Right answers, spoiled ones, and ones that are right only with one of the board's rules dropped."""
    for solution in islice(all_solutions(board), 2):
        yield solution
        yield from spoiled(rng, board, solution)
    for dropped in ({"fill": False}, {"walls": ()}, {"holes": ()}, {"bridges": ()}):
        yield from islice(all_solutions(replace(board, **dropped)), 3)
    alone = [next(all_solutions(replace(board, pairs=[pair], fill=False)), None) for pair in board.pairs]
    if all(alone):
        yield tuple(path for (path,) in alone)


def test_the_win_check_agrees_with_the_verifier():
    rng = random.Random(1)
    settings = product(range(30), VARIANTS, (True, False))
    boards = [random_board(seed, variant, fill, largest=4) for seed, variant, fill in settings]
    cases = [(board, paths) for board in boards for paths in answers(rng, board)]
    results = evaluate(
        'import { solves } from "./site/puzzle/check.ts";'
        "const result = data.map(([board, paths]) => solves(board, paths));",
        [(board.to_json(), paths) for board, paths in cases],
    )
    seen = Counter()
    for (board, paths), won in zip(cases, results, strict=True):
        faults = verify(board, paths)
        assert won == (not faults), (board, paths, faults)
        seen[faults[0].check if faults else "right"] += 1
        seen[board.id.split("/")[0], won] += 1
    for kind in ("right", *CHECKS, *product(VARIANTS, (True, False))):
        assert seen[kind] >= 10, kind
