"""The ``flowlink`` command.

A command is the module of its name in this package, with ``configure(parser)`` and ``run(args)``, which
returns the exit status. Only the command that is asked for is imported.
"""

import argparse
import gc
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

from flowlink._board.board import BoardError
from flowlink._cli.output import BAD_INPUT, BROKEN_PIPE, INTERRUPTED, CommandError, warn
from flowlink._cli.streams import drop_unwritable_output, is_closed_pipe, prepare_streams
from flowlink._solve.engines import EngineError
from flowlink._words import ENGLISH
from flowlink._words.version import __version__

COMMANDS = {
    "solve": "solve boards, and prove whether each solution is the only one",
    "count": "count the solutions of boards, or list them",
    "verify": "check the answers that come with boards",
    "diagnose": "show the links that all solutions of a draft share, or the pairs that clash",
    "convert": "write boards in another format",
    "explain": "walk through a solution by logic alone, or give one hint",
    "site": "write the web site into a folder",
    "serve": "open the web site from this computer",
    "rate": "measure how hard boards are, as a score from 1 to 100 and a tier",
    "generate": "make new boards that have exactly one solution, or make a draft unique",
    "pack": "print one share code for many boards, to be played in order",
    "book": "print boards as a graded book with solutions, in PDF",
    "daily": "show the daily puzzle of a date",
    "journey": "show a level of the Journey, or all 200",
}

# Boards are small tuples in no cycle. At the default of 700, looking takes a twentieth of a batch's time.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000

_EPILOG = """\
examples:
  flowlink solve level.txt
  flowlink solve screenshot.png
  flowlink solve levels.jsonl --json --jobs 4
  flowlink convert level.txt --to puzzlink

"flowlink COMMAND --help" describes a command."""


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    # An abbreviated flag would stop working as soon as another one began the same way.
    style: dict[str, Any] = {"formatter_class": argparse.RawDescriptionHelpFormatter, "allow_abbrev": False}
    about = "Solve, explain and generate Flow Free and Numberlink puzzles."
    parser = argparse.ArgumentParser("flowlink", description=about, epilog=_EPILOG, **style)
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    parser.set_defaults(lang=ENGLISH)  # of what a command says about a board
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    for name in [chosen] if chosen in COMMANDS else COMMANDS:
        summary = COMMANDS[name]
        sentence = f"{summary[0].upper()}{summary[1:]}."
        command = commands.add_parser(name, help=summary, description=sentence, **style)
        if name == chosen:
            import_module(f"{__name__}.{name}").configure(command)
    return parser


def _run(argv: Sequence[str]) -> int:
    parser = _parser(argv[0] if argv else None)
    args, rest = parser.parse_known_args(argv)
    # argparse ends a list of positionals at the first flag; people put INPUTs on both sides of one.
    if rest and (not hasattr(args, "inputs") or any(word[:1] == "-" and word != "-" for word in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if rest:
        args.inputs += rest
    if args.version:
        print("flowlink", __version__)
        return 0
    if args.command is None:
        parser.print_help(sys.stderr)
        return BAD_INPUT
    status: int = import_module(f"{__name__}.{args.command}").run(args)
    return status


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    prepare_streams()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    if sys.stdout is None:
        warn("Standard output is closed.")
        return BAD_INPUT
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except (BoardError, CommandError, EngineError, OSError) as error:
        if isinstance(error, OSError) and is_closed_pipe(error):
            return BROKEN_PIPE
        warn(str(error))
        return BAD_INPUT
    except MemoryError:
        warn("There is not enough memory to go on.")
        return BAD_INPUT
    except Exception:  # Python's own status for a crash is 1, which would say "impossible".
        sys.excepthook(*sys.exc_info())
        return BAD_INPUT
    finally:
        drop_unwritable_output()
    return status
