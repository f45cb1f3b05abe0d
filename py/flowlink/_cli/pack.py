"""``flowlink pack``."""

from argparse import ArgumentParser, Namespace

from flowlink._cli.inputs import pack_of, remarks
from flowlink._cli.options import add_inputs
from flowlink._cli.output import OK, CommandError, warn
from flowlink._formats.share import encode_pack, is_whole_text

_EPILOG = """\
The code holds the boards in the order given, with all but their ids and pipes. It is an INPUT to any
command, and #play=CODE after the site's address plays it. The boards are not solved: "flowlink solve CODE"
checks them. If any input is not a board, no code is printed (exit status 2).

examples:
  flowlink pack week1.txt week2.jsonl --title "Room 12"
  flowlink generate --size 7x7 --count 10 --json | flowlink pack -"""


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _EPILOG
    add_inputs(parser)
    parser.add_argument("--title", metavar="T", help="default: that of a pack among the INPUTs, or none")


def run(args: Namespace) -> int:
    if args.title and not is_whole_text(args.title):
        raise CommandError("--title has bytes that are not text in this terminal's encoding.")
    title, entries = pack_of(args)
    for entry in entries:
        for remark in remarks(entry, args):
            warn(remark)
    boards = [entry.board for entry in entries if entry.board]
    if len(boards) < len(entries):
        raise CommandError("No pack was made.")
    print(encode_pack(title if args.title is None else args.title, boards))
    return OK
