"""``flowlink count``."""

from argparse import ArgumentParser, Namespace

from flowlink._board.board import Board
from flowlink._cli.board_text import draw
from flowlink._cli.inputs import invalid, run_batch
from flowlink._cli.options import add_inputs, add_jobs, add_json, positive, seconds
from flowlink._cli.output import BAD_INPUT, IMPOSSIBLE, OK, TIMEOUT, Report, json_line, safe
from flowlink._formats.entry import Entry
from flowlink._solve.listing import Count, count

_EPILOG = """\
Solutions are found one by one, and an open board has billions: give --limit or --timeout.

exit status (the first that applies to any board):
  2 bad input or usage, 3 timed out, 1 no solution, 0 all counted, or counted up to the limit

examples:
  flowlink count draft.txt --limit 100
  flowlink count draft.txt --limit 5 --list"""


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _EPILOG
    add_inputs(parser)
    parser.add_argument("--limit", type=positive, metavar="N", help="stop after N solutions")
    parser.add_argument("--list", action="store_true", help="print the solutions too")
    parser.add_argument("--timeout", type=seconds, metavar="S", help="stop counting a board after S seconds")
    add_jobs(parser)
    add_json(parser)


def _in_words(found: Count) -> str:
    solutions = f"{found.count:,} solution{'' if found.count == 1 else 's'}"
    if found.exact:
        return f"exactly {solutions}" if found.count else "no solution"
    return f"at least {solutions}" if found.count else "no solution was found in time, but there may be one"


def _count(board: Board, entry: Entry, args: Namespace) -> Report:
    found = count(board, limit=args.limit, keep=args.list, timeout=args.timeout)
    timed_out = not found.exact and found.count != args.limit
    status = TIMEOUT if timed_out else OK if found.count else IMPOSSIBLE
    if args.json:
        listed = {"solutions": found.solutions} if args.list else {}
        return Report(
            json_line({"id": entry.id, "count": found.count, "exact": found.exact, **listed}), status
        )
    drawings = [f"{draw(board, solution)}\n" for solution in found.solutions]
    return Report("\n".join([*drawings, f"{safe(entry.id)}: {_in_words(found)}"]), status)


def _refuse(entry: Entry, args: Namespace) -> Report:
    line = {"id": entry.id, "count": None, "exact": False, "status": "invalid", "message": entry.error}
    return Report(json_line(line), BAD_INPUT) if args.json else invalid(entry, args)


def run(args: Namespace) -> int:
    return run_batch(args, _count, _refuse)
