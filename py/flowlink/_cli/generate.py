"""``flowlink generate``."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import count

from flowlink._cli.options import add_jobs, add_json, positive
from flowlink._cli.output import TIMEOUT, Report, emit
from flowlink._cli.pool import ordered_map
from flowlink._cli.rated import report
from flowlink._generate import KINDS, check_request, fresh_seed, generating, why_missed
from flowlink._generate.looks import Fingerprint, fingerprint
from flowlink._rating import TIERS, RatedBoard
from flowlink._task import finish

_MOST_REPEATS = 100  # in a row. Small sizes have few boards.

_EPILOG = """\
Every board has one solution, with fill on or off, and "flowlink explain" finishes it. Its tier is measured,
and the search goes on until a board of the tier turns up. The boards of one run all differ, even when turned
or mirrored. A seed gives the same boards on every host and for any --jobs; each board's id ends in its own.

exit status:
  0 all made, 2 bad usage, 3 no more boards of that tier turned up at that size

examples:
  flowlink generate --size 9x9 --tier hard
  flowlink generate --size 8x10 --variant bridges --count 20 --seed 7 --jobs 4 --json"""


def size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([0-9]{1,9})(?:\s*[xX\u00d7]\s*([0-9]{1,9}))?", text.strip())):
        raise ArgumentTypeError(f"{text!r} is not a size like 9x9")
    width, height = int(match[1]), int(match[2] or match[1])
    try:
        check_request(width, height, TIERS[0], KINDS[0])
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None
    return width, height


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _EPILOG
    add = parser.add_argument
    add("--size", type=size, required=True, metavar="WxH", help="columns by rows, from 5x5 to 15x18")
    add("--tier", type=str.lower, choices=TIERS, default="medium", help="default: %(default)s")
    add("--variant", type=str.lower, choices=KINDS, default="plain", help="default: %(default)s")
    add("--count", type=positive, default=1, metavar="N", help="how many boards (default: 1)")
    add("--seed", metavar="S", help="any number or word (default: a random one)")
    add_jobs(parser)
    add_json(parser)


def _generate(args: Namespace, seed: str) -> RatedBoard | None:
    width, height = args.size
    return finish(generating(width, height, args.tier, args.variant, seed))


def _reports(args: Namespace, boards: Iterable[RatedBoard | None]) -> Iterator[Report]:
    width, height = args.size
    seen: set[Fingerprint] = set()
    repeats = 0
    for rated in boards:
        if rated is None or rated.tier != args.tier:
            yield Report("", TIMEOUT, (why_missed(width, height, args.tier, args.variant, rated),))
            return
        if (mark := fingerprint(rated.board)) not in seen:
            seen.add(mark)
            repeats = 0
            yield report(rated, args.json)
            if len(seen) == args.count:
                return
        elif (repeats := repeats + 1) == _MOST_REPEATS:
            yield Report("", TIMEOUT, (f"After {len(seen)}, no more different boards turned up.",))
            return


def run(args: Namespace) -> int:
    seed = fresh_seed() if args.seed is None else args.seed
    seeds = (seed if number == 1 else f"{seed}+{number}" for number in count(1))
    with closing(ordered_map(partial(_generate, args), seeds, min(args.jobs, args.count))) as boards:
        return emit(_reports(args, boards), args.count)
