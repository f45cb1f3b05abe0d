"""``flowlink generate``."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain, count

from flowlink._board.board import Board, BoardError, graph, size_of
from flowlink._board.graph import Shape, Solution
from flowlink._board.verify import as_solution
from flowlink._cli.board_report import report
from flowlink._cli.inputs import drafts
from flowlink._cli.options import add_jobs, add_json, positive, seconds
from flowlink._cli.output import BAD_INPUT, IMPOSSIBLE, TIMEOUT, CommandError, Report, emit
from flowlink._cli.pool import ordered_map
from flowlink._coach.table import TAUGHT
from flowlink._formats.entry import Entry
from flowlink._make.generate import fresh_seed, made
from flowlink._make.generate.fingerprint import Fingerprint, fingerprint
from flowlink._make.generate.order import MissedError, Order, OrderError, check_size
from flowlink._make.generate.patterns import KINDS
from flowlink._make.generate.symmetry import SYMMETRIES
from flowlink._make.rating import TIERS, RatedBoard
from flowlink._solve.task import Budget, finish

_MOST_REPEATS = 100  # in a row. Small sizes have few boards.

_EPILOG = """\
Every new board has one solution, with fill on or off, and "flowlink explain" finishes it; a hard one may take
a long what-if. Its tier is measured, and the search goes on until a board of the tier turns up. An expert
board also needs an advanced technique: diagonal, or one listed after it. The boards of one run all differ,
even when turned or mirrored. A seed gives the same boards on every host and for any --jobs; each board's id
ends in its own.

--from keeps a draft's shape, rule and pairs, and adds as few pairs as it can to leave one solution. With
--keep dots it may also cut a path in two, and with --keep routes also shift an end by a square; both keep the
routes of pipes drawn in the draft where they can. --count then asks for several results, the least change
first. A draft with no dots is a shape to fill.

exit status:
  0 all made, 1 no pairs could mend the draft, 2 bad input or usage, 3 timed out, or no more turned up

examples:
  flowlink generate --size 9x9 --tier hard
  flowlink generate --size 8x10 --variant bridges --count 20 --seed 7 --jobs 4 --json
  flowlink generate --size 10x10 --pairs 8 --symmetry half
  flowlink generate --size 9x9 --needs chokepoint
  flowlink generate --from draft.txt --count 3"""


def size(text: str) -> tuple[int, int]:
    """An argument type: the size of a new board."""
    if not (match := re.fullmatch(r"([0-9]{1,9})(?:\s*[xX\u00d7]\s*([0-9]{1,9}))?", text.strip())):
        raise ArgumentTypeError(f"{text!r} is not a size like 9x9")
    width, height = int(match[1]), int(match[2] or match[1])
    try:
        check_size(width, height)
    except OrderError as error:
        raise ArgumentTypeError(str(error)) from None
    return width, height


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _EPILOG
    add, add_either = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add("--size", type=size, metavar="WxH", help="columns by rows, from 5x5 to 25x25")
    add_either("--shape", metavar="INPUT", help="use the shape of this board, which need have no dots")
    add_either("--from", dest="draft", metavar="INPUT", help="give this draft one solution")
    about = "what --from must not change (default: %(default)s)"
    add("--keep", type=str.lower, choices=("pairs", "dots", "routes"), default="pairs", help=about)
    about = "default: medium, or as near to it as the rest of the order allows"
    add("--tier", type=str.lower, choices=TIERS, help=about)
    add("--variant", type=str.lower, choices=KINDS, default="plain", help="default: %(default)s")
    add("--pairs", type=positive, metavar="N", help="exactly N pairs")
    about = "the dots land on dots after a half turn, or in a left-to-right mirror"
    add("--symmetry", type=str.lower, choices=SYMMETRIES, help=about)
    about = f"a technique that the moves of explain include: {', '.join(TAUGHT)}"
    add("--needs", type=str.lower, choices=TAUGHT, metavar="TECHNIQUE", help=about)
    add("--count", type=positive, default=1, metavar="N", help="how many boards (default: 1)")
    add("--seed", metavar="S", help="any number or word (default: a random one)")
    about = "give up on a board or a draft after S seconds, if the search's own limit does not come first"
    add("--timeout", type=seconds, metavar="S", help=about)
    add_jobs(parser)
    add_json(parser)


def _generate(order: Order, timeout: float | None, seed: str) -> RatedBoard:
    return made(order, seed, Budget(timeout))


def _different(args: Namespace, boards: Iterable[RatedBoard]) -> Iterator[Report]:
    seen: set[Fingerprint] = set()
    repeats = 0
    for rated in boards:
        if (mark := fingerprint(rated.board)) not in seen:
            seen.add(mark)
            repeats = 0
            yield report(rated, args.json)
            if len(seen) == args.count:
                return
        elif (repeats := repeats + 1) == _MOST_REPEATS:
            raise MissedError(f"After {len(seen)}, no more different boards turned up.")


def _new_boards(args: Namespace, shape: Shape | None, jobs: int) -> Generator[Report, None, None]:
    width, height = args.size or (0, 0)
    order = Order(width, height, args.tier, args.variant, args.pairs, args.symmetry, shape, args.needs)
    seeds = (args.seed if number == 1 else f"{args.seed}+{number}" for number in count(1))
    make = partial(_generate, order, args.timeout)
    with closing(ordered_map(make, seeds, min(jobs, args.count))) as boards:
        try:
            yield from _different(args, boards)
        except MissedError as error:
            yield Report("", TIMEOUT, (str(error),))


def _made_unique(args: Namespace, draft: Board, drawn: Solution) -> Iterator[Report]:
    from flowlink._make.generate.mend import mending
    from flowlink._make.generate.unique import DraftError, Wish, why_none

    if args.variant != "plain" or args.size not in (None, (draft.width, draft.height)):
        raise OrderError(f"The draft ({size_of(draft)}) sets the shape, so leave out --size and --variant.")
    wish = Wish(args.count, args.symmetry, args.pairs, args.tier)
    budget = Budget(args.timeout)
    try:
        found = finish(mending(draft, wish, args.keep, drawn, args.seed, budget))
    except DraftError as error:
        yield Report("", IMPOSSIBLE, (str(error),))
        return
    yield from (report(rated, args.json) for rated in found)
    if found and found[0].board == draft:
        yield Report("", warnings=("The draft already has one solution, so nothing was added.",))
    elif len(found) < args.count:
        why = "the time limit came" if budget.exhausted else "no more turned up"
        yield Report("", TIMEOUT, (f"After {len(found)}, {why}." if found else str(why_none(budget)),))


def _for_draft(args: Namespace, given: tuple[Entry, Shape | None]) -> list[Report]:
    entry, shape = given
    try:
        if entry.board and args.draft:
            drawn = () if args.keep == "pairs" else as_solution(entry._drawn)
            reports = list(_made_unique(args, entry.board, drawn))
        elif entry.board or shape:
            reports = list(_new_boards(args, graph(entry.board).shape if entry.board else shape, 1))
        else:
            raise OrderError(entry.error or "")
    except (OrderError, BoardError) as error:
        reports = [Report("", BAD_INPUT, (str(error),))]
    reports.insert(0, Report("", warnings=entry.notes))
    return [one._replace(warnings=tuple(f"{entry.id}: {text}" for text in one.warnings)) for one in reports]


def run(args: Namespace) -> int:
    args.seed = fresh_seed() if args.seed is None else args.seed
    if args.keep != "pairs" and not args.draft:
        raise CommandError("--keep is about a draft, so give one with --from.")
    if args.needs and args.draft:
        raise CommandError("--needs is for new boards. To keep only a draft's shape, give it with --shape.")
    if source := args.draft or args.shape:
        with closing(ordered_map(partial(_for_draft, args), drafts(source), args.jobs)) as results:
            return emit(chain.from_iterable(results))
    if not args.size:
        raise CommandError("Give a --size such as 9x9, a --shape, or a draft with --from.")
    with closing(_new_boards(args, None, args.jobs)) as reports:
        return emit(reports, args.count)
