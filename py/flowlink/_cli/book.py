"""``flowlink book``."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain
from pathlib import Path

from flowlink._cli.generate import size
from flowlink._cli.inputs import entries
from flowlink._cli.options import add_inputs, add_jobs, positive, seconds
from flowlink._cli.output import BAD_INPUT, IMPOSSIBLE, TIMEOUT, CommandError, Report, emit, safe, warn
from flowlink._cli.pool import ordered_map
from flowlink._formats.entry import Entry
from flowlink._make.book.pages import DEFAULT_TITLE, PER_PAGE, STYLES, Design, cramped, laid_out
from flowlink._make.book.paper import paper_of
from flowlink._make.book.pdf import Typeface, pdf_of
from flowlink._make.book.puzzles import Puzzle, proving
from flowlink._make.generate import fresh_seed, generate
from flowlink._make.generate.looks import Fingerprint, fingerprint
from flowlink._make.rating import TIERS
from flowlink._solve.task import Budget, finish

_MOST_ROUNDS = 20  # of replacing boards that came twice

_EPILOG = """\
The puzzles are ordered by difficulty, after a page of rules and before their solutions. A board that is
not proven to have exactly one solution is left out, and named.

exit status (the first that applies):
  2 bad input or usage, and no book; 3 a board timed out; 1 a board has no solution or several; 0 all printed

examples:
  flowlink book levels.jsonl --out book.pdf --title "Winter Flows"
  flowlink book --generate 60 --size 9x9 --page 6x9in --style numbers --out book.pdf"""


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _EPILOG
    add_inputs(parser, required=False)
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="FILE.pdf", help="the file to write")
    add("--title", default=DEFAULT_TITLE, help="default: %(default)s")
    add("--page", default="a4", help="a4, a5, letter, or a size such as 6x9in or 170x240mm (default: a4)")
    add("--style", type=str.lower, choices=STYLES, default="colour", help="default: %(default)s")
    add("--per-page", type=int, choices=PER_PAGE, help="default: as many as leave room to draw")
    add("--font", type=Path, metavar="FILE.ttf", help="a TrueType font, for letters that ours lacks")
    add("--generate", type=positive, default=0, metavar="N", help="add N new boards, spread over the tiers")
    add("--size", type=size, default="9x9", metavar="WxH", help="of new boards (default: 9x9)")
    add("--seed", metavar="S", help="of new boards: any number or word (default: a random one)")
    add("--timeout", type=seconds, default=60, metavar="S", help="for each board's proof (default: 60)")
    add_jobs(parser)


def _new_board(size: tuple[int, int], seed: str, number: int) -> Entry:
    try:
        board = generate(*size, tier=TIERS[number % len(TIERS)], seed=f"{seed}+{number}").board
    except LookupError as error:
        return Entry(f"New board {number + 1}", error=str(error))
    return Entry(board.id or "", board)


def _new_entries(args: Namespace) -> Iterator[Entry]:
    """Boards that all differ, even when turned, from each tier in turn."""
    make = partial(_new_board, args.size, fresh_seed() if args.seed is None else args.seed)
    seen: set[Fingerprint] = set()
    wanted = list(range(args.generate))
    for _ in range(_MOST_ROUNDS):
        again = []
        with closing(ordered_map(make, wanted, args.jobs)) as made:
            for number, entry in zip(wanted, made, strict=True):
                if entry.board is None:
                    raise CommandError(entry.error)
                if (mark := fingerprint(entry.board)) in seen:
                    again.append(number + len(TIERS) * args.generate)
                else:
                    seen.add(mark)
                    yield entry
        if not (wanted := again):
            return
    raise CommandError(f"Only {len(seen)} different boards of that size turned up. Ask for fewer, or larger.")


def _proven(timeout: float, entry: Entry) -> tuple[Puzzle | None, Report]:
    if entry.board is None:
        return None, Report("", BAD_INPUT, (f"{entry.id}: {entry.error}",))
    notes = tuple(f"{entry.id}: {note}" for note in entry.notes)
    found = finish(proving(entry.board, Budget(timeout)))
    if isinstance(found, Puzzle):
        return found, Report("", warnings=notes)
    left_out = f"{entry.id} {found.reason}, so it is left out."
    return None, Report("", IMPOSSIBLE if found.proven else TIMEOUT, (*notes, left_out))


def _sifted(results: Iterable[tuple[Puzzle | None, Report]], into: list[Puzzle]) -> Iterator[Report]:
    for puzzle, report in results:
        into += [puzzle] if puzzle else []
        yield report


def run(args: Namespace) -> int:
    if not (args.inputs or args.generate):
        raise CommandError("Name an INPUT, or ask for new boards with --generate N.")
    try:
        design = Design(args.title, paper_of(args.page), args.style, args.per_page)
    except ValueError as error:
        raise CommandError(str(error)) from None
    if args.out.suffix.lower() != ".pdf" or not args.out.parent.is_dir():
        raise CommandError(f"--out must name a .pdf file in a folder that exists, not {args.out}.")
    typeface = Typeface(args.font)
    typeface.check(design.title)
    puzzles: list[Puzzle] = []
    wanted = chain(entries(args), _new_entries(args))
    with closing(
        ordered_map(partial(_proven, args.timeout), wanted, args.jobs if args.inputs else 1)
    ) as results:
        status = emit(_sifted(results, puzzles), None if args.inputs else args.generate)
    if status == BAD_INPUT or not puzzles:
        warn("No book was written.")
        return status
    volume = laid_out(puzzles, design)
    args.out.write_bytes(pdf_of(volume, typeface))
    if warning := cramped(volume):
        warn(warning)
    count = len(puzzles)
    print(f"{safe(str(args.out))}: {count} puzzle{'s' * (count > 1)} on {len(volume.pages)} pages")
    return status
