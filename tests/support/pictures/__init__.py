"""Screenshots of our own making: a seeded painter, and the things that happen to pictures in transit."""

import json
from functools import cache
from pathlib import Path

from flowlink import Board, solve


@cache
def levels():
    """Boards from our own generator, each with one solution, by name."""
    rows = map(json.loads, Path(__file__).with_name("levels.jsonl").read_text().splitlines())
    return {row["id"]: Board.from_json(row) for row in rows}


@cache
def solution(name):
    return solve(levels()[name]).paths
