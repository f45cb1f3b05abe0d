"""What a player did between two drawings of a level, and whether it was what they were advised to do."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from flowlink._board.board import Board
from flowlink._board.graph import Link, ordered
from flowlink._coach.drawing import Drawing
from flowlink._coach.telling.voice import Voice
from flowlink._words import Message, sentences

_KINDS = ("joined", "longer", "redrawn", "shorter", "erased")


class Copy(NamedTuple):
    """How advice was followed. `missing` links are yet to draw, and those `astray` are wrong."""

    copied: Literal["right", "partly", "wrong", "not"] | None
    message: Message | Literal[""] = ""
    missing: tuple[Link, ...] = ()
    astray: tuple[Link, ...] = ()


def links_of(drawing: Drawing) -> set[Link]:
    return {ordered(*step) for pipe in drawing.pipes for step in pairwise(pipe.cells)}


def _by_pair(drawing: Drawing, *, only_wrong: bool = False) -> defaultdict[int, set[Link]]:
    found = defaultdict[int, set[Link]](set)
    for pipe in drawing.pipes:
        if pipe.pair is not None:
            strokes = [pipe.strokes[index] for index in pipe.wrong] if only_wrong else pipe.strokes
            found[pipe.pair] |= {ordered(*stroke.cells) for stroke in strokes}
    return found


def _is_joined(board: Board, pair: int, links: set[Link]) -> bool:
    """Whether a pair's pipes have no end but its dots."""
    odd = set[tuple[int, int]]()
    for link in links:
        odd ^= set(link)
    return odd == set(board.pairs[pair])


def _change(board: Board, pair: int, old: set[Link], new: set[Link]) -> str | None:
    if old == new:
        return None
    if _is_joined(board, pair, new) and not _is_joined(board, pair, old):
        return "joined"
    return "erased" if not new else "longer" if old < new else "shorter" if new < old else "redrawn"


def summary(voice: Voice, before: Drawing, now: Drawing) -> Message:
    """Each colour that differs."""
    old, new, pairs = _by_pair(before), _by_pair(now), range(len(voice.board.pairs))
    kinds = [_change(voice.board, pair, old[pair], new[pair]) for pair in pairs]

    def said() -> Iterator[Message]:
        for kind in _KINDS:
            if names := voice.pairs(pair for pair in pairs if kinds[pair] == kind):
                yield Message(f"route-change-{kind}", pairs=names)

    return sentences(*said()) if any(kinds) else Message("route-unchanged")


def copy_of(voice: Voice, before: Drawing, advised: Drawing, now: Drawing) -> Copy:
    """`now` is judged. A pipe that leaves the advice for another solution, or goes beyond it, is no slip."""
    old, wanted, new, wrong = (
        _by_pair(before),
        _by_pair(advised),
        _by_pair(now),
        _by_pair(now, only_wrong=True),
    )
    asked = [pair for pair in range(len(voice.board.pairs)) if old[pair] != wanted[pair]]
    if not asked:
        return Copy(None)
    missing = {pair: wanted[pair] - old[pair] - new[pair] for pair in asked}
    left = {pair: wrong[pair] & (old[pair] - wanted[pair]) for pair in asked}
    slips = {pair: wrong[pair] - old[pair] for pair in asked if missing[pair]}
    links = tuple(sorted(set[Link]().union(*missing.values())))
    astray = tuple(sorted(set[Link]().union(*left.values(), *slips.values())))
    if names := voice.pairs(pair for pair in slips if slips[pair]):
        return Copy("wrong", Message("route-copied-wrong", pairs=names, count=len(names)), links, astray)
    if not (names := voice.pairs(pair for pair in asked if missing[pair] or left[pair])):
        return Copy("right", Message("route-copied-right"))
    if all(old[pair] == new[pair] for pair in asked):
        return Copy("not", Message("route-copied-not"), links, astray)
    return Copy("partly", Message("route-copied-partly", pairs=names), links, astray)
