"""The effort of each daily, from which the site estimates a par without waiting for Python."""

import json
from contextlib import closing

from tqdm import tqdm

from flowlink import solve
from flowlink._cli.pool import ordered_map
from flowlink._library import Shelf, Stored, stored
from flowlink._make.rating.effort import effort_of
from flowlink._solve.task import finish
from tools.files import ROOT
from tools.teaching.files import write_lists

EFFORTS = ROOT / "site/game/efforts.json"
SHELVES: tuple[Shelf, ...] = ("daily", "gentle", "variant")


def effort(row: Stored) -> int:
    board = row.read().board
    return round(finish(effort_of(board, solve(board, first=True).paths or ())))


def write(processes: int) -> None:
    """Only new boards are measured: a par that players have shared stays, though the coach may change."""
    shelves = json.loads(EFFORTS.read_bytes())
    for shelf in SHELVES:
        rows = stored(shelf)[len(shelves[shelf]) :]
        with closing(ordered_map(effort, rows, processes)) as results:
            shelves[shelf] += tqdm(results, shelf, len(rows), disable=None, leave=False)
    write_lists(EFFORTS, shelves, between=",")
