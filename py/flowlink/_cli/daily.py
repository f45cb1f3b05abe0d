"""``flowlink daily``."""

import datetime
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from flowlink._cli.board_report import report
from flowlink._cli.options import add_json
from flowlink._cli.output import emit
from flowlink._library.daily import CYCLE, FIRST_DAY, TRACKS, daily, read_date

_EPILOG = f"""\
Classic boards score hard or expert: gentlest on Monday, hardest on Sunday. A score is not a promise of any
technique, and many need only the basics. Gentle boards are small, and need no trial.
The variant track has bridges, walls, warps, holes and hexes in turn.

The calendar starts on {FIRST_DAY}. A date outside it has the board of the date, a multiple of {CYCLE} days
away, that lies in its first {CYCLE} days.

examples:
  flowlink daily
  flowlink daily --track gentle
  flowlink daily 2027-01-31 --json | flowlink explain -"""


def _date(text: str) -> datetime.date:
    try:
        return read_date(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def configure(parser: ArgumentParser) -> None:
    parser.epilog = _EPILOG
    parser.add_argument(
        "date", nargs="?", type=_date, metavar="YYYY-MM-DD", help="default: today, local time"
    )
    parser.add_argument("--track", choices=TRACKS, default="classic", help="default: classic")
    add_json(parser)


def run(args: Namespace) -> int:
    return emit([report(daily(args.date or datetime.date.today(), track=args.track), args.json)])
