"""The coach's moves on real levels: none wrong, few, short, and seldom a what-if."""

import statistics
import time
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from bench.support import corpus, report
from bench.support.options import Options
from flowlink import Move, explain, solve
from flowlink._board.graph import ordered
from flowlink._board.verify import as_solution
from flowlink._coach.table import TECHNIQUES
from flowlink._solve.verdict import links_of

_SAMPLE = 40
_LARGE = 144  # cells
_LARGE_PLAIN, _SMALL_JANKO = "flow_plain, 144 cells and more", "janko, up to 144 cells"
_HEADER = (
    *("set", "coached", "moves a pair", "words a pair", "case by case", "longest text"),
    *("with a what-if", "with a long one", "oversize moves", "wrong", "median CPU"),
)


class Level(NamedTuple):
    moves: tuple[Move, ...]
    coached: bool
    pairs: int
    oversize: int  # moves before the last with as many links as the longest path has cells
    wrong: bool
    seconds: float

    @property
    def words(self) -> list[int]:
        return [len(move.text.split()) for move in self.moves]

    @property
    def paged_words(self) -> int:
        """On the site, each of several cases has a page and a sentence, in place of the move's text."""
        return sum(len(text.split()) for move in self.moves for text in move.cases or [move.text])

    @property
    def has_what_if(self) -> bool:
        """A move without a reason counts too."""
        return any(move.technique in ("what-if", "reveal") for move in self.moves)


def _coach(case: corpus.Case) -> Level:
    """Moves are held against the published solution, where there is one."""
    began = time.process_time()
    course = explain(case.board, timeout=None)
    seconds = time.process_time() - began
    paths = as_solution(case.expect.get("paths") or solve(case.board).paths or ())
    on = sorted(ordered(*link) for move in course.moves for link in move.on)
    off = {ordered(*link) for move in course.moves for link in move.off}
    if wrong := on != sorted(links_of(paths)) or not off.isdisjoint(on):
        report.fail(f"the coach made a wrong move on {case.board.id}")
    oversize = sum(len(move.on) >= max(map(len, paths)) for move in course.moves[:-1])
    return Level(course.moves, course.coached, len(paths), oversize, wrong, seconds)


def _groups(name: str) -> Iterator[tuple[str, list[corpus.Case]]]:
    cases = [case for case in corpus.load(name) if case.expect.get("unique")]
    cells = [case.board.width * case.board.height for case in cases]
    if name == "flow_plain":
        yield _LARGE_PLAIN, [case for case, count in zip(cases, cells, strict=True) if count >= _LARGE]
        yield (
            "flow_plain, smaller",
            [case for case, count in zip(cases, cells, strict=True) if count < _LARGE],
        )
    elif name == "janko":
        yield _SMALL_JANKO, [case for case, count in zip(cases, cells, strict=True) if count <= _LARGE]
    else:
        yield name, cases


def _moves_a_pair(levels: list[Level]) -> float:
    return statistics.median(len(level.moves) / level.pairs for level in levels)


def _words_a_pair(levels: list[Level]) -> float:
    return statistics.median(sum(level.words) / level.pairs for level in levels)


def _row(name: str, levels: list[Level]) -> tuple[object, ...]:
    return (
        name,
        report.share(sum(level.coached for level in levels), len(levels)),
        f"{_moves_a_pair(levels):.2f}",
        f"{_words_a_pair(levels):.0f}",
        f"{statistics.median(level.paged_words / level.pairs for level in levels):.0f}",
        max(count for level in levels for count in level.words),
        report.share(sum(level.has_what_if for level in levels), len(levels)),
        sum(any(move.long for move in level.moves) for level in levels),
        sum(level.oversize for level in levels),
        sum(level.wrong for level in levels),
        report.duration(statistics.median(level.seconds for level in levels)),
    )


def _targets(groups: dict[str, list[Level]]) -> Iterator[tuple[str, bool]]:
    if levels := groups.get(_LARGE_PLAIN):
        yield "Large plain levels: at most 3 moves a pair", _moves_a_pair(levels) <= 3
        yield "At most 70 words a pair", _words_a_pair(levels) <= 70
        yield "No text over 45 words", all(max(level.words) <= 45 for level in levels)
        yield "At most 25% with a what-if", sum(level.has_what_if for level in levels) <= len(levels) / 4
        yield "No oversize move", not any(level.oversize for level in levels)
    if levels := groups.get(_SMALL_JANKO):
        yield "Small janko boards: 90% coached", sum(level.coached for level in levels) >= 0.9 * len(levels)


def run(options: Options) -> None:
    real = [name for name in corpus.names() if name.startswith("flow_") or name == "janko"]
    groups = {
        group: [_coach(case) for case in options.pick(cases, _SAMPLE)]
        for name in options.sets or real or ["own_journey"]
        for group, cases in _groups(name)
        if cases
    }
    print("Moves and words a pair are medians over levels. CPU time is a whole level's, with its proof.\n")
    report.table(_HEADER, [_row(name, levels) for name, levels in groups.items()])
    uses = Counter(move.technique for levels in groups.values() for level in levels for move in level.moves)
    report.table(("technique", "moves"), [(name, uses[name]) for name in TECHNIQUES])
    for target, met in _targets(groups):
        print(f"{target}: {report.met(met)}")
