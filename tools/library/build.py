"""Fill the library's empty slots from generated candidates. A board that is already stored never changes."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeAlias, get_args

from tqdm import tqdm

from flowlink._cli.pool import ordered_map
from flowlink._formats.share import encode
from flowlink._library import Shelf, Stored, file_of, stored
from flowlink._make.generate.fingerprint import Fingerprint, fingerprint
from flowlink._make.generate.order import Order
from flowlink._make.generate.search import searching
from flowlink._solve.task import finish
from tools.library.looks import PolishingWalk, looks
from tools.library.plan import Request, Slot, suits

Job: TypeAlias = tuple[str, Request]  # a seed, and what to make with it

VERSION = 1  # of the stored files
_MOST_ROUNDS = 8  # of extra candidates, where too few were new and had the scores asked for


def _candidate(job: Job) -> tuple[str, Stored | None]:
    seed, request = job
    order = Order(request.width, request.height, variant=request.variant)
    rated = finish(searching(order, request.scores, seed, partial(PolishingWalk, request.polish)))
    if rated is None or rated.score not in request.scores:
        return seed, None
    return seed, Stored(encode(rated.board), rated.score, rated.tier)


class Journal:
    """Candidates by seed, on disk as soon as they are made, so that a build can be stopped and resumed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.found: dict[str, Stored | None] = {}
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a+b") as file:
            file.seek(0)
            text = file.read()
            whole = text[: text.rfind(b"\n") + 1]  # A kill may have cut the last line short.
            file.truncate(len(whole))
        for seed, row in map(json.loads, whole.splitlines()):
            self.found[seed] = row and Stored._make(row)

    def make(self, jobs: Sequence[Job], processes: int) -> None:
        todo = [job for job in jobs if job[0] not in self.found]
        with self.path.open("a") as file, closing(ordered_map(_candidate, todo, processes)) as results:
            for seed, row in tqdm(results, total=len(todo), unit=" candidates", disable=None, leave=False):
                self.found[seed] = row
                print(json.dumps([seed, row]), file=file, flush=True)


def _jobs(shelf: Shelf, slots: Sequence[Slot], extra: int) -> Iterator[Job]:
    """One candidate for every slot, then a second for those that want one, and so on."""
    numbers: Counter[Request] = Counter()
    for turn in range(max(slot.candidates for slot in slots) + extra):
        for request in (slot.request for slot in slots if turn < slot.candidates + extra):
            numbers[request] += 1
            width, height, variant, scores, _ = request
            yield f"{shelf}/{width}x{height}/{variant}/{scores[0]}-{scores[-1]}/{numbers[request]}", request


def _looks(row: Stored) -> int:
    board = row.read().board
    return looks((dot for pair in board.pairs for dot in pair), board.width, board.height)


def _best(rows: Sequence[Stored], wanted: int, taken: set[Fingerprint]) -> list[Stored]:
    """The best-looking boards that are not yet taken, in the order in which they were made."""
    chosen: list[int] = []
    for index in sorted(range(len(rows)), key=lambda index: -_looks(rows[index])):
        if len(chosen) < wanted and (mark := fingerprint(rows[index].read().board)) not in taken:
            taken.add(mark)
            chosen.append(index)
    return [rows[index] for index in sorted(chosen)]


def fill(
    shelf: Shelf, plan: Sequence[Slot], have: int, taken: set[Fingerprint], journal: Journal, processes: int
) -> list[Stored]:
    """Boards for the slots after the first `have`. None has a fingerprint in `taken`, which gains theirs."""
    slots = [slot.request for slot in plan[have:]]
    missing = Counter(slots)
    chosen: defaultdict[Request, list[Stored]] = defaultdict(list)
    for extra in count():
        if not missing:
            break
        if extra > _MOST_ROUNDS:
            raise SystemExit(f"Too few new boards turned up for the {shelf} shelf: {next(iter(missing))}.")
        jobs = list(_jobs(shelf, [slot for slot in plan if slot.request in missing], extra))
        journal.make(jobs, processes)
        for request, wanted in list(missing.items()):
            rows = [row for seed, kind in jobs if kind == request and (row := journal.found[seed])]
            best = _best([row for row in rows if suits(shelf, row.read().board)], wanted, taken)
            chosen[request] += best
            missing -= Counter({request: len(best)})
    if shelf == "journey":
        for rows in chosen.values():
            rows.sort(key=lambda row: row.score)
    return [chosen[slot].pop(0) for slot in slots]


def _write(shelf: Shelf, rows: Sequence[Stored]) -> None:
    lines = ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows)
    draft = file_of(shelf).with_suffix(".part")
    draft.write_text(f'{{"version":{VERSION},"boards":[\n{lines}\n]}}\n')
    draft.replace(file_of(shelf))
    stored.cache_clear()


def build(plans: dict[Shelf, list[Slot]], journal: Journal, processes: int) -> None:
    have = {shelf: stored(shelf) if file_of(shelf).exists() else () for shelf in get_args(Shelf)}
    taken = {fingerprint(row.read().board) for rows in have.values() for row in rows}
    for shelf, plan in plans.items():
        if added := fill(shelf, plan, len(have[shelf]), taken, journal, processes):
            _write(shelf, [*have[shelf], *added])
        print(f"{shelf}: {len(have[shelf])} boards kept, {len(added)} added", flush=True)
