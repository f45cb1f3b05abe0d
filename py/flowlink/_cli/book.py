"""``flowlink book``."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Generator, Hashable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeAlias

from flowlink._board.board import identity
from flowlink._cli.files import write_files
from flowlink._cli.generate import size
from flowlink._cli.inputs import pack_of, remarks
from flowlink._cli.options import add_inputs, add_jobs, add_language, positive, seconds
from flowlink._cli.output import BAD_INPUT, IMPOSSIBLE, TIMEOUT, CommandError, Report, emit, safe, warn
from flowlink._cli.pool import ordered_map
from flowlink._formats.entry import Entry
from flowlink._make.book.design import FEWEST_PAGES, ORDERS, PER_PAGE, STYLES, Design, Puzzle, graded
from flowlink._make.book.fonts import Typeface
from flowlink._make.book.pages import laid_out
from flowlink._make.book.paper import paper_of
from flowlink._make.book.pdf import pdf_of
from flowlink._make.generate import fresh_seed, made
from flowlink._make.generate.fingerprint import Fingerprint, fingerprint
from flowlink._make.generate.order import LateError, MissedError, Order
from flowlink._make.rating import TIERS, UNFIT, RatedBoard, proving
from flowlink._solve.task import Budget, finish
from flowlink._words import Message, message_of

_MOST_ROUNDS = 20  # of replacing boards that came twice
_PROOF_SECONDS = 60

_Outcome: TypeAlias = tuple[Puzzle | None, Report]

_EPILOG = """\
The puzzles are graded by effort, and stand after the title and the rules and before their solutions. Type,
lines, margins and length suit print on demand, or a warning says why not. A board that comes twice,
or is not proven to have exactly one solution, is left out and named. Generating stops at the first board
that outlasts --timeout, and the book has those made by then.

exit status (the first that applies):
  2 bad input or usage, and no book; 3 a board timed out; 1 a board has no solution or several; 0 all printed

examples:
  flowlink book levels.jsonl --out book.pdf --title "Winter Flows"
  flowlink book --generate 60 --size 7x7..12x12 --page 6x9in --style numbers --out book.pdf"""


def _sizes(text: str) -> list[tuple[int, int]]:
    """An argument type: a size, or each from one to another."""
    first, dots, last = text.partition("..")
    (width, height), (last_width, last_height) = size(first), size(last if dots else first)
    wider, taller = last_width - width, last_height - height
    if min(wider, taller) < 0:
        raise ArgumentTypeError(f"{text!r} must go from the smaller size to the larger, like 7x7..12x12")
    steps = max(wider, taller, 1)
    sizes = ((width + wider * step // steps, height + taller * step // steps) for step in range(steps + 1))
    return list(dict.fromkeys(sizes))


def _pages(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 3):
        raise ArgumentTypeError(f"{text!r} is not a number from 0 to 999")
    return int(text)


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _EPILOG
    add_inputs(parser, required=False)
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="FILE.pdf", help="the file to write")
    add("--title", default="", help=f"default: a pack's own, or {Message('book-title')}")
    add("--author", default="", help="for the title page")
    add("--copyright", default="", metavar="TEXT", help="add a copyright page with this text")
    add("--order", type=str.lower, choices=ORDERS, default="effort", help="default: %(default)s")
    about = "spread a thin book out to N pages, as print on demand needs (default: %(default)s; 0 for never)"
    add("--min-pages", type=_pages, default=FEWEST_PAGES, metavar="N", help=about)
    add("--page", default="a4", help="a4, a5, letter, or a size such as 6x9in or 170x240mm (default: a4)")
    add("--style", type=str.lower, choices=STYLES, default="colour", help="default: %(default)s")
    add("--per-page", type=int, choices=PER_PAGE, help="default: as many as leave room to draw")
    about = "a TrueType font, .ttf or .ttc (default: ours, and installed ones for Japanese and Chinese)"
    add("--font", type=Path, metavar="FILE.ttf", help=about)
    add("--generate", type=positive, default=0, metavar="N", help="add N new boards, spread over the tiers")
    about = "of new boards, or a range such as 7x7..12x12 (default: 9x9)"
    add("--size", type=_sizes, default="9x9", metavar="WxH", help=about)
    add("--seed", metavar="S", help="of new boards: any number or word (default: a random one)")
    about = f"for proving or making each board (default: {_PROOF_SECONDS} to prove, and no limit to make)"
    add("--timeout", type=seconds, metavar="S", help=about)
    add_language(parser)
    add_jobs(parser)


def _new_board(args: Namespace, seed: str, number: int) -> Puzzle:
    """The sizes have equal shares. With fewer boards than sizes, the first and the last are kept."""
    place, sizes = number % args.generate, args.size
    at = place * len(sizes) // args.generate
    if 1 < args.generate < len(sizes):
        at = place * (len(sizes) - 1) // (args.generate - 1)
    width, height = sizes[at]
    make = partial(made, seed=f"{seed}+{number}", budget=Budget(args.timeout))
    try:
        rated = make(Order(width, height, TIERS[number % len(TIERS)]))
    except LateError:
        raise
    except MissedError:  # A small size may lack a tier, and the book grades by effort anyway.
        rated = make(Order(width, height, None))
    return finish(graded(rated))


def _different(args: Namespace, seed: str) -> Iterator[Puzzle]:
    """Boards that all differ, even when turned, from each tier in turn."""
    make = partial(_new_board, args, seed)
    seen: set[Fingerprint] = set()
    wanted: Sequence[int] = range(args.generate)
    for _ in range(_MOST_ROUNDS):
        again = []
        with closing(ordered_map(make, wanted, args.jobs)) as boards:
            for number, rated in zip(wanted, boards, strict=True):
                if (mark := fingerprint(rated.board)) in seen:
                    again.append(number + len(TIERS) * args.generate)
                else:
                    seen.add(mark)
                    yield rated
        if not (wanted := again):
            return
    raise CommandError(f"Only {len(seen)} different boards of that size turned up. Ask for fewer, or larger.")


def _proven(args: Namespace, entry: Entry) -> _Outcome:
    notes = remarks(entry, args)
    if entry.board is None:
        return None, Report("", BAD_INPUT, notes)
    found = finish(proving(replace(entry.board, id=entry.id), Budget(args.timeout or _PROOF_SECONDS)))
    if isinstance(found, RatedBoard):
        return finish(graded(found)), Report("", warnings=notes)
    left_out = Message(f"book-unfit-{found}", board=entry.id).say(args.lang)
    return None, Report("", IMPOSSIBLE if found in UNFIT else TIMEOUT, (*notes, left_out))


def _outcomes(args: Namespace, entries: Iterable[Entry]) -> Generator[_Outcome, None, None]:
    """The INPUTs' boards, and then the new ones, which come proven."""
    yield from ordered_map(partial(_proven, args), entries, args.jobs)
    if not args.generate:
        return
    seed = fresh_seed() if args.seed is None else args.seed
    warn(f"The new boards come from --seed {seed}")
    try:
        yield from ((rated, Report("")) for rated in _different(args, seed))
    except MissedError as error:
        yield (
            None,
            Report(
                "",
                TIMEOUT if isinstance(error, LateError) else BAD_INPUT,
                (message_of(error).say(args.lang),),
            ),
        )


def _sifted(outcomes: Iterable[_Outcome], into: dict[Hashable, Puzzle], language: str) -> Iterator[Report]:
    for puzzle, report in outcomes:
        if puzzle and (first := into.setdefault(identity(puzzle.board), puzzle)) is not puzzle:
            again = Message("book-repeated", board=str(puzzle.board.id), first=str(first.board.id))
            report = Report("", warnings=(*report.warnings, again.say(language)))
        yield report


def run(args: Namespace) -> int:
    if not (args.inputs or args.generate):
        raise CommandError("Name an INPUT, or ask for new boards with --generate N.")
    paper = paper_of(args.page)
    if args.out.suffix.lower() != ".pdf" or args.out.is_dir() or not args.out.parent.is_dir():
        raise CommandError(f"--out must name a .pdf file in a folder that exists, not {args.out}.")
    title, entries = pack_of(args)
    choices = {name: getattr(args, name) for name in ("author", "copyright", "order", "min_pages")}
    design = Design(args.title or title, paper, args.style, args.per_page, args.lang, **choices)
    typeface = Typeface(args.font, design)
    puzzles: dict[Hashable, Puzzle] = {}
    with closing(_outcomes(args, entries)) as outcomes:
        status = emit(_sifted(outcomes, puzzles, args.lang), None if args.inputs else args.generate)
    if status == BAD_INPUT or not puzzles:
        warn("No book was written.")
        return status
    volume = laid_out(list(puzzles.values()), design)
    write_files({args.out: pdf_of(volume, typeface)})
    for warning in volume.warnings:
        warn(warning.say(args.lang))
    done = Message("command-book", file=str(args.out), count=len(puzzles), pages=len(volume.pages))
    print(safe(done.say(args.lang)))
    return status
