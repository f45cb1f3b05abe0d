"""``flowlink rate``."""

from argparse import ArgumentParser, Namespace

from flowlink._board.board import Board
from flowlink._cli.inputs import invalid, run_batch
from flowlink._cli.options import add_inputs, add_jobs, add_json, seconds
from flowlink._cli.output import BAD_INPUT, IMPOSSIBLE, TIMEOUT, Report, json_line, safe
from flowlink._formats.entry import Entry
from flowlink._make.rating import proven_rating, why_unrated
from flowlink._solve.task import Budget, finish

_EPILOG = """\
Scores of 1 to 25 are easy, up to 50 medium, up to 75 hard, and above that expert, each for the board's size.
Only a board with exactly one solution has a score.

exit status (the first that applies to any board):
  2 bad input or usage, 3 timed out, 1 no solution or several, 0 all rated

examples:
  flowlink rate level.txt
  flowlink rate levels.jsonl --json --jobs 4"""


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _EPILOG
    add_inputs(parser)
    about = "give up on a board after S seconds"
    parser.add_argument("--timeout", type=seconds, metavar="S", help=about)
    add_jobs(parser)
    add_json(parser)


def _unrated(entry: Entry, status: str, message: str | None) -> str:
    return json_line({"id": entry.id, "score": None, "tier": None, "status": status, "message": message})


def _rate(board: Board, entry: Entry, args: Namespace) -> Report:
    verdict, found = finish(proven_rating(board, Budget(args.timeout)))
    if found:
        line = json_line({"id": entry.id, **vars(found)})
        return Report(line if args.json else f"{safe(entry.id)}: {found.tier}, score {found.score}")
    status = "impossible" if verdict.status == "impossible" else "ambiguous" if verdict.second else "timeout"
    why = why_unrated(verdict)
    text = _unrated(entry, status, why) if args.json else f"{safe(entry.id)}: {why}"
    return Report(text, TIMEOUT if status == "timeout" else IMPOSSIBLE)


def _refuse(entry: Entry, args: Namespace) -> Report:
    return Report(_unrated(entry, "invalid", entry.error), BAD_INPUT) if args.json else invalid(entry, args)


def run(args: Namespace) -> int:
    return run_batch(args, _rate, _refuse)
