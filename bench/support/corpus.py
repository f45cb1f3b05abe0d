"""Sets of boards: those in ../shared where it is present, and the project's own."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from bench.support.report import Skip
from flowlink import Board

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
CORPUS = SHARED / "corpus"

# A proof of uniqueness is out of reach on these, so the work is to find one solution.
FIRST_ONLY = ("giants", "contest", "hard_proofs")
_FEATURES = ("holes", "walls", "bridges", "warps", "hex")


@dataclass(frozen=True)
class Case:
    """A board and what is known about it: any of ``status``, ``unique`` and the published ``paths``."""

    board: Board
    expect: dict[str, Any]


def _own_random() -> list[Case]:
    from tests.support.boards import VARIANTS, random_board
    from tests.support.brute import truth

    kinds = [(variant, fill) for variant in VARIANTS for fill in (True, False)]
    boards = [random_board(seed, *kind, largest=4) for kind in kinds for seed in range(50)]
    return [Case(board, dict(zip(("status", "unique"), truth(board), strict=True))) for board in boards]


def _own_journey() -> list[Case]:
    from flowlink._library import stored
    from flowlink._library.journey import journey

    boards = [journey(level).board for level in range(1, len(stored("journey")) + 1)]
    return [Case(board, {"status": "solved", "unique": True}) for board in boards]


def _own_plain() -> list[Case]:
    return [case for case in load("own_journey") if not any(getattr(case.board, key) for key in _FEATURES)]


_OWN: dict[str, Callable[[], list[Case]]] = {
    "own_journey": _own_journey,
    "own_plain": _own_plain,
    "own_random": _own_random,
}


def names() -> list[str]:
    """The sets that can be loaded here, the project's own last."""
    return [*sorted(path.stem for path in CORPUS.glob("*.jsonl")), *_OWN]


@cache
def load(name: str) -> list[Case]:
    """A whole set. Raises `Skip` if it is absent."""
    if name in _OWN:
        return _OWN[name]()
    if name not in names():
        raise Skip(f"../shared/corpus/{name}.jsonl is absent (third-party data, not part of the project).")
    rows = map(json.loads, (CORPUS / f"{name}.jsonl").read_text(encoding="utf-8").splitlines())
    return [Case(Board.from_json(row), row.get("expect", {})) for row in rows]


def plain_set() -> str:
    """The name of the best set of plain, uniquely solvable levels that is here."""
    return "flow_plain" if "flow_plain" in names() else "own_plain"


def side(case: Case) -> int:
    return max(case.board.width, case.board.height)
