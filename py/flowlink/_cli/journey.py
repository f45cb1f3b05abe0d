"""``flowlink journey``."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from flowlink._cli.board_report import report
from flowlink._cli.options import add_json
from flowlink._cli.output import emit
from flowlink._library.journey import LEVELS, journey

_LEVELS = range(1, LEVELS + 1)

_EPILOG = """\
examples:
  flowlink journey 21
  flowlink journey --json | flowlink solve -"""


def _level(text: str) -> int:
    if text.lstrip("0") not in map(str, _LEVELS):
        raise ArgumentTypeError(f"{text!r} is not a level from 1 to {_LEVELS[-1]}")
    return int(text.lstrip("0"))


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _EPILOG
    about = f"from 1 to {_LEVELS[-1]} (default: all)"
    parser.add_argument("level", nargs="?", type=_level, metavar="LEVEL", help=about)
    add_json(parser)


def run(args: Namespace) -> int:
    return emit(report(journey(level), args.json) for level in ([args.level] if args.level else _LEVELS))
