"""``flowlink verify``."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from flowlink._board.board import Board
from flowlink._cli.inputs import only_board, run_batch
from flowlink._cli.options import add_batch
from flowlink._cli.output import IMPOSSIBLE, OK, Report, json_line, safe
from flowlink._formats.answers import verify
from flowlink._formats.entry import Entry

_EPILOG = """\
An INPUT holds a board with its answer: JSON with "paths", a grid of colours, a drawing, an ADC
answer, a pzprv3 or Janko file, a level pack, or a screenshot. A grid of colours does not say where
its dots are or whether it must be filled: give --board to hold it to a puzzle.

exit status (the first that applies to any board):
  2 bad input or usage, 1 an answer is wrong or unfinished, 0 all are right

examples:
  flowlink verify answers.jsonl
  flowlink verify A01.txt --board Q01.txt"""


def configure(parser: ArgumentParser) -> None:
    add_batch(parser, _EPILOG)
    parser.add_argument("--board", metavar="INPUT", help="the puzzle that every answer must solve")


def _verify(board: Board, entry: Entry, args: Namespace) -> Report:
    board = args.board or board
    faults = verify(board, entry) if args.board else verify(entry)
    status = IMPOSSIBLE if faults else OK
    if args.json:
        line = {"id": entry.id, "valid": not faults, "faults": list(map(asdict, faults))}
        return Report(json_line(line), status)
    rule = "and every square is filled" if board.fill else "on a board that need not be filled"
    words = "not a solution" if faults else f"a solution: every pair is joined, {rule}"
    lines = [f"{entry.id}: {words}", *(f"  {fault.message}" for fault in faults)]
    return Report("\n".join(map(safe, lines)), status)


def run(args: Namespace) -> int:
    args.board = args.board and only_board(args.board, args.fill)
    return run_batch(args, _verify, {"valid": False, "faults": []}, puzzle=args.board)
