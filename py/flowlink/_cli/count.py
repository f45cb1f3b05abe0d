"""``flowlink count``."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial

from flowlink._board.board import Board
from flowlink._board.graph import Solution
from flowlink._cli.board_text import draw
from flowlink._cli.inputs import run_batch
from flowlink._cli.options import add_batch, positive, seconds
from flowlink._cli.output import IMPOSSIBLE, OK, TIMEOUT, Report, json_line, safe
from flowlink._cli.pool import is_a_worker
from flowlink._formats.entry import Entry
from flowlink._solve.listing import Count, counted, solutions

_EPILOG = """\
Solutions are found one by one, and an open board has billions: give --limit or --timeout.

exit status (the first that applies to any board):
  2 bad input or usage, 3 timed out, 1 no solution, 0 all counted, or counted up to the limit

examples:
  flowlink count draft.txt --limit 100
  flowlink count draft.txt --limit 5 --list"""


def configure(parser: ArgumentParser) -> None:
    add_batch(parser, _EPILOG)
    parser.add_argument("--limit", type=positive, metavar="N", help="stop after N solutions")
    parser.add_argument("--list", action="store_true", help="print each solution as it is found")
    parser.add_argument("--timeout", type=seconds, metavar="S", help="stop counting a board after S seconds")


def _in_words(found: Count) -> str:
    solutions = f"{found.count:,} solution{'' if found.count == 1 else 's'}"
    if found.exact:
        return f"exactly {solutions}" if found.count else "no solution"
    return f"at least {solutions}" if found.count else "no solution was found in time, but there may be one"


def _count(board: Board, entry: Entry, args: Namespace) -> Report:
    held: list[str] = []  # A worker's output waits for its turn.
    write: Callable[[str], None] = partial(print, end="", flush=True)
    if is_a_worker() or not args.list:
        write = held.append

    def show(number: int, paths: Solution) -> None:
        if args.list:
            write("," * bool(number) + json_line(paths) if args.json else f"{draw(board, paths)}\n\n")

    if args.json:
        write(f'{{"id":{json_line(entry.id)},' + '"solutions":[' * args.list)
    found = counted(solutions(board, timeout=args.timeout), args.limit, show)
    ending = "]," * args.list + f'"count":{found.count},"exact":{json_line(found.exact)}}}'
    last = ending if args.json else f"{safe(entry.id)}: {_in_words(found)}"
    timed_out = not found.exact and found.count != args.limit
    return Report("".join([*held, last]), TIMEOUT if timed_out else OK if found.count else IMPOSSIBLE)


def run(args: Namespace) -> int:
    if args.list and not args.limit:  # A worker would have to hold a list that may have no end.
        args.jobs = 1
    return run_batch(args, _count, {"count": None, "exact": False}, with_bar=not args.list)
