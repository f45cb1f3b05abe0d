"""``flowlink diagnose``."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from flowlink._board.board import Board
from flowlink._cli.board_text import draw
from flowlink._cli.inputs import run_batch
from flowlink._cli.options import add_batch, positive, seconds
from flowlink._cli.output import STATUSES, Report, json_line, safe
from flowlink._formats.entry import Entry
from flowlink._make.diagnosis import DEFAULT_LIMIT, DEFAULT_SECONDS, Diagnosis, diagnose

_EPILOG = """\
A board with solutions is drawn with the links that they all share. An impossible one is drawn with a smallest
set of pairs that cannot coexist. "flowlink generate --from" adds pairs until a draft has one solution.

exit status (the first that applies to any board):
  2 bad input or usage, 3 timed out before a verdict, 1 no solution, 0 otherwise

examples:
  flowlink diagnose draft.txt"""


def configure(parser: ArgumentParser) -> None:
    add_batch(parser, _EPILOG)
    about = "count up to N solutions (default: %(default)s)"
    parser.add_argument("--limit", type=positive, default=DEFAULT_LIMIT, metavar="N", help=about)
    about = "stop after S seconds on a board, with what is proven by then (default: %(default)s)"
    parser.add_argument("--timeout", type=seconds, default=DEFAULT_SECONDS, metavar="S", help=about)


def _picture(board: Board, found: Diagnosis) -> str:
    if found.culprits:
        pairs = tuple(board.pairs[pair] for pair in found.culprits)
        labels, colours = (tuple(map(of, found.culprits)) for of in (board.label, board.colour))
        return draw(replace(board, pairs=pairs, labels=labels, colours=colours))
    if board.polygons and found.shared:
        return f"{draw(board)}\nShared: " + ", ".join(f"{a[1] + 1}-{b[1] + 1}" for a, b in found.shared)
    return draw(board, found.solutions[0], only=found.shared) if found.solutions else draw(board)


def _diagnose(board: Board, entry: Entry, args: Namespace) -> Report:
    found = diagnose(board, limit=args.limit, timeout=args.timeout)
    status = STATUSES[found.status]
    if args.json:
        return Report(json_line({"id": entry.id, **found.to_json()}), status)
    return Report(f"{_picture(board, found)}\n{safe(entry.id)}: {safe(found.message)}\n", status)


def run(args: Namespace) -> int:
    return run_batch(args, _diagnose)
