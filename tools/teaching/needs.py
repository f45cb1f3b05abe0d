"""The table of techniques, and which of them each stored board needs."""

from contextlib import closing
from typing import get_args

from tqdm import tqdm

from flowlink._cli.pool import ordered_map
from flowlink._coach.needs import needing
from flowlink._coach.table import TAUGHT, TECHNIQUES
from flowlink._library import Shelf, Stored, stored
from flowlink._solve.task import Budget, finish
from tools.files import ROOT
from tools.teaching.files import write_lists

TABLE = ROOT / "site/game/techniques.json"
NEEDS = ROOT / "site/game/needs.json"


def table() -> list[dict[str, object]]:
    return [{"id": name, "level": TECHNIQUES[name].level} for name in TAUGHT]


def bits_of(row: Stored) -> int:
    """From the lowest: the coach does not finish it, it takes a long what-if, and then one a technique."""
    needs = finish(needing(row.read().board, Budget()))
    flags = [not needs.coached, needs.long_what_if, *(name in needs.techniques for name in TAUGHT)]
    return sum(flag << place for place, flag in enumerate(flags))


def write(processes: int) -> None:
    shelves = {}
    for shelf in get_args(Shelf):
        with closing(ordered_map(bits_of, stored(shelf), processes)) as results:
            shelves[shelf] = list(tqdm(results, shelf, len(stored(shelf)), disable=None, leave=False))
    write_lists(TABLE, {"techniques": table()})
    write_lists(NEEDS, shelves, between=",")
