"""What to do with each of a player's pipes: keep it, erase it, or cut it back."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal

from flowlink._board.board import place
from flowlink._board.graph import Path
from flowlink._coach.drawing import Drawing, Pipe
from flowlink._coach.stuck.directions import dot_name, legs
from flowlink._coach.telling.voice import Voice
from flowlink._words import Message, sentences


def stump(pipe: Pipe) -> list[Path]:
    """What stays of a pipe in the game, where a cut leaves only one side: the longer."""
    return pipe.kept if pipe.pair is None else sorted(pipe.kept, key=lambda cells: -len(cells))[:1]


def held(drawing: Drawing) -> tuple[Path, ...]:
    """The pipes in the game once every mistake is taken back."""
    return tuple(cells for pipe in drawing.pipes for cells in stump(pipe))


def as_cut(pipe: Pipe) -> Pipe:
    """A pipe whose `doomed` strokes are all that the game takes away, right or not."""
    if stump(pipe) == pipe.kept:
        return pipe
    keeps_start = stump(pipe) == pipe.kept[:1]
    return replace(pipe, tail=0) if keeps_start else replace(pipe, wrong=[0, *pipe.wrong])


def _gone(pipe: Pipe) -> Path:
    """The cells of a wrong pipe, less what stays."""
    cells = pipe.cells
    for part in stump(pipe):
        is_start = part == pipe.cells[: len(pipe.right) + 1]
        cells = cells[len(part) - 1 :] if is_start else cells[: len(cells) - len(part) + 1]
    return cells


def fate(pipe: Pipe) -> Literal["keep", "erase", "cut", "unsure"]:
    if not pipe.wrong:
        return "unsure" if pipe.unsure else "keep"
    return "cut" if pipe.kept else "erase"


def _what_stays(voice: Voice, cells: Path) -> Message:
    is_dot = any(cells[0] in dots for dots in voice.board.pairs)
    start = dot_name(voice, cells[0]) if is_dot else place(cells[0], voice.board)
    return Message("triage-keep-part", start=start, legs=legs(voice.board, cells))


def action(voice: Voice, drawing: Drawing, pipe: Pipe) -> Message:
    """How to take a wrong pipe back, for someone who is looking at another app."""
    if pipe.pair is None:
        name = Message("triage-piece", place=place(pipe.cells[0], voice.board))
    elif any(other is not pipe and other.pair == pipe.pair for other in drawing.pipes):
        name = Message("triage-pipe-from", dot=dot_name(voice, pipe.cells[0]))
    else:
        name = voice.pair(pipe.pair)
    if not pipe.kept:
        return Message("triage-erase", pipes=[name])
    return sentences(
        Message("triage-cut", pipes=[name]), *(_what_stays(voice, cells) for cells in stump(pipe))
    )


def count(drawing: Drawing) -> Message:
    """How many pipes are wrong, and no more."""
    wrong = sum(bool(pipe.wrong) for pipe in drawing.pipes)
    said = Message("triage-count", count=wrong, total=len(drawing.pipes))
    return sentences(said, *[Message("triage-unsure")] * drawing.unsure)


def summary(voice: Voice, drawing: Drawing) -> Iterator[Message]:
    """All that is to be done, by colour. One that keeps anything is cut back."""
    wrong = dict.fromkeys(pipe.pair for pipe in drawing.pipes if pipe.wrong)
    keeping = {pipe.pair for pipe in drawing.pipes if pipe.kept}
    pairs = sorted(pair for pair in wrong if pair is not None)
    if erased := voice.pairs(pair for pair in pairs if pair not in keeping):
        yield Message("triage-erase", pipes=erased)
    if cut := voice.pairs(pair for pair in pairs if pair in keeping):
        yield Message("triage-cut", pipes=cut)
    if pieces := sum(bool(pipe.wrong) for pipe in drawing.pipes if pipe.pair is None):
        yield Message("triage-pieces", count=pieces)
    if not drawing.unsure and not all(pipe.wrong for pipe in drawing.pipes):
        yield Message("triage-keep-rest")


def facts(voice: Voice, drawing: Drawing, pipe: Pipe) -> dict[str, Any]:
    """A pipe's fate, as JSON."""
    return {
        "pair": pipe.pair,
        "cells": pipe.cells,
        "verdict": fate(pipe),
        "kept": stump(pipe),
        "gone": [_gone(pipe)] if pipe.wrong else [],
        "cuts": [cells[-1] for cells in stump(pipe) if pipe.wrong],
        "action": action(voice, drawing, pipe) if pipe.wrong else "",
    }
