"""``flowlink rate``."""

from argparse import ArgumentParser, Namespace

from flowlink._board.board import Board
from flowlink._cli.inputs import run_batch
from flowlink._cli.options import add_batch, seconds
from flowlink._cli.output import IMPOSSIBLE, TIMEOUT, Report, json_line, safe
from flowlink._formats.entry import Entry
from flowlink._make.rating import UNFIT, Rating, measuring
from flowlink._solve.task import Budget, finish
from flowlink._words import Message

_UNRATED = {"score": None, "tier": None, "effort": None}

_EPILOG = """\
Scores of 1 to 25 are easy, up to 50 medium, up to 75 hard, and above that expert, each for the board's size.
Effort compares boards of any size. Only a board with exactly one solution is rated.

exit status (the first that applies to any board):
  2 bad input or usage, 3 timed out, 1 no solution or several, 0 all rated

examples:
  flowlink rate level.txt
  flowlink rate levels.jsonl --json --jobs 4"""


def configure(parser: ArgumentParser) -> None:
    add_batch(parser, _EPILOG)
    about = "give up on a board after S seconds"
    parser.add_argument("--timeout", type=seconds, metavar="S", help=about)


def _rate(board: Board, entry: Entry, args: Namespace) -> Report:
    found = finish(measuring(board, Budget(args.timeout)))
    if isinstance(found, Rating):
        line = json_line({"id": entry.id, **vars(found)})
        effort = "" if found.effort is None else f", effort {found.effort}"
        return Report(line if args.json else f"{safe(entry.id)}: {found.tier}, score {found.score}{effort}")
    status, why = found if found in UNFIT else "timeout", str(Message(f"rating-{found}"))
    line = json_line({"id": entry.id, **_UNRATED, "status": status, "message": why})
    return Report(
        line if args.json else f"{safe(entry.id)}: {why}", IMPOSSIBLE if found in UNFIT else TIMEOUT
    )


def run(args: Namespace) -> int:
    return run_batch(args, _rate, _UNRATED)
