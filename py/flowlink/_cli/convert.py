"""``flowlink convert``."""

from argparse import ArgumentParser, Namespace

from flowlink._board.board import Board
from flowlink._cli.inputs import run_batch
from flowlink._cli.options import add_batch, seconds
from flowlink._cli.output import OK, STATUSES, Report, json_line
from flowlink._formats.entry import Entry
from flowlink._formats.writers import FORMATS, written
from flowlink._solve.verdict import solve

# Two blank lines part boards even when they share no label.
_BETWEEN = {"text": "\n\n", "pzprv3": "\n", "adc": "\n", "dimacs": "\n"}

_EPILOG = """\
A board whose shape the format cannot hold is refused (exit status 2). Anything else that is left
out, such as the fill rule or the colours, is named on standard error.

examples:
  flowlink convert levelpack.txt --to json > levels.jsonl
  flowlink convert screenshot.png --to text
  flowlink convert level.txt --to penpa   # with the answer check set, if it has one solution
  flowlink convert level.txt --to svg --solution > level.svg
  flowlink convert level.txt --to dimacs --solution > level.cnf   # unsatisfiable if it is unique"""


def configure(parser: ArgumentParser) -> None:
    add_batch(parser, _EPILOG)
    parser.add_argument("--to", choices=FORMATS, default="json", help="the format to write (default: json)")
    about = "draw a solution too, in svg or pzprv3; exclude it, in dimacs"
    parser.add_argument("--solution", action="store_true", help=about)
    parser.add_argument("--timeout", type=seconds, metavar="S", help="give up on a solution after S seconds")


def _convert(board: Board, entry: Entry, args: Namespace) -> Report:
    verdict = solve(board, first=True, timeout=args.timeout) if args.solution else None
    text, notes = written(board, args.to, (verdict and verdict.paths) or (), args.timeout)
    if verdict and not verdict.paths:
        notes = (verdict.message, *notes)
    if args.json and args.to != "json":
        text = json_line({"id": entry.id, "text": text})
    return Report(
        text, STATUSES[verdict.status] if verdict else OK, tuple(f"{entry.id}: {note}" for note in notes)
    )


def run(args: Namespace) -> int:
    return run_batch(args, _convert, between="" if args.json else _BETWEEN.get(args.to, ""))
