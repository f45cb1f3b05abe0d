"""Re-check stored boards from their codes alone."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from flowlink import explain, rate, solve, verify
from flowlink._board.palette import GAME_COLOURS
from flowlink._library import Shelf, stored
from flowlink._make.generate.fingerprint import Fingerprint, fingerprint
from flowlink._make.rating import RatedBoard, Rating, tier_of
from tools.library.looks import variant_of
from tools.library.plan import plan


def everything() -> list[RatedBoard]:
    return [row.read(f"{shelf}[{at}]") for shelf in get_args(Shelf) for at, row in enumerate(stored(shelf))]


def plan_faults() -> Iterator[str]:
    """Slots that are empty or hold the wrong kind of board, and boards that repeat."""
    for shelf in get_args(Shelf):
        rows = stored(shelf)
        if len(rows) < (wanted := len(plan(shelf))):
            yield f"{shelf} has {len(rows)} of its {wanted} boards"
        for at, (row, (slot, _)) in enumerate(zip(rows, plan(shelf, len(rows)), strict=False)):
            board = row.read().board
            kind = (board.width, board.height, variant_of(board))
            if kind != (slot.width, slot.height, slot.variant) or row.score not in slot.scores:
                yield f"{shelf}[{at}] does not fit its slot"
            if row.tier != tier_of(row.score) or not board.fill or len(board.pairs) > len(GAME_COLOURS):
                yield f"{shelf}[{at}] has the wrong tier, no fill rule or too many pairs"
    seen: dict[Fingerprint, str | None] = {}
    for board in (rated.board for rated in everything()):
        if (first := seen.setdefault(fingerprint(board), board.id)) != board.id:
            yield f"{board.id} repeats {first}"


def proof_faults(rated: RatedBoard, engine: str = "auto") -> list[str]:
    """One solution without fill, which fills the board, is also the only one with fill."""
    verdict = solve(replace(rated.board, fill=False), engine=engine)
    if verdict.paths and verdict.unique and not verify(rated.board, verdict.paths):
        return []
    return [f"{rated.board.id} does not have one solution under both rules ({verdict.engine})"]


def play_faults(rated: RatedBoard) -> list[str]:
    faults = []
    if (measured := rate(rated.board)) != Rating(rated.score, rated.tier):
        faults.append(
            f"{rated.board.id} is stored with the score {rated.score}, but measures {measured.score}"
        )
    if not explain(rated.board).coached:
        faults.append(f"{rated.board.id} is not finished by explain")
    return faults


def board_faults(engine: str, rated: RatedBoard) -> list[str]:
    return proof_faults(rated, engine) or play_faults(rated)
