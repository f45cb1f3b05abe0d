"""The boards that ship with the package. The site reads the same files.

Each file is ``{"version": 1, "boards": [[share code, score, tier], ...]}``.
"""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from flowlink._formats.share import decode
from flowlink._make.rating import RatedBoard, Tier

Shelf: TypeAlias = Literal["daily", "gentle", "variant", "journey", "starters"]


class Stored(NamedTuple):
    code: str
    score: int
    tier: Tier

    def read(self, name: str | None = None) -> RatedBoard:
        return RatedBoard(replace(decode(self.code), id=name), self.score, self.tier)


def file_of(shelf: Shelf) -> Path:
    return Path(__file__).with_name(f"{shelf}.json")


@cache
def stored(shelf: Shelf) -> tuple[Stored, ...]:
    return tuple(map(Stored._make, json.loads(file_of(shelf).read_bytes())["boards"]))
