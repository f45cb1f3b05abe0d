"""Python's end of driver.c, and small boards with all their solutions to give it."""

import subprocess
from functools import cache
from itertools import islice
from typing import NamedTuple

from flowlink._board.board import ends, graph
from flowlink._solve.engines.core import decode, encode
from tests.support.boards import random_board
from tests.support.brute import all_solutions

SLACK, TIGHT, TAUT = range(3)
MOST = 150


class Options(NamedTuple):
    """The numbers of a Job in driver.c. A tactic's fill rule is the one here; a method's is the board's."""

    fill: bool = True
    tension: int = SLACK
    variant: int = 0
    most: int = 10**6
    steps: int = 10**8
    slice: int = 777  # small, so that every search is paused and resumed many times
    cap: int = 2**30
    roomy_slices: int = 0


class Result(NamedTuple):
    solutions: list
    ending: str

    @property
    def complete(self):
        return self.ending in ("complete", "divided")


class Driver:
    def __init__(self, program):
        self.program = program

    def on_words(self, name, jobs):
        """The driver's line of output for each list of words and its options."""
        numbers = ((*options, len(words), *words) for words, options in jobs)
        lines = "".join(f"{name} {' '.join(f'{n:d}' for n in line)}\n" for line in numbers)
        done = subprocess.run([self.program], input=lines, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines()

    def each(self, name, jobs):
        """Run a method or a tactic on each board, with that board's options."""
        lines = self.on_words(name, [(encode(graph(b), ends(b), b.fill), options) for b, options in jobs])
        results = []
        for (board, _), line in zip(jobs, lines, strict=True):
            *found, ending = line.split(";")
            paths = (decode([int(word) for word in words.split()]) for words in found)
            results.append(Result([tuple(map(graph(board).path_of, p)) for p in paths], ending))
        return results

    def __call__(self, name, boards, **options):
        return self.each(name, [(board, Options(**options)) for board in boards])


@cache
def cases(variant, fill):
    """Boards with few enough solutions to list, and those solutions."""
    largest = 4 if variant in ("hexes", "mixed") else 5
    boards = [random_board(seed, variant, fill, largest=largest) for seed in range(70)]
    listed = [(board, set(islice(all_solutions(board), MOST))) for board in boards]
    kept = [(board, solutions) for board, solutions in listed if len(solutions) < MOST]
    assert len(kept) > 20
    return tuple(zip(*kept, strict=True))
