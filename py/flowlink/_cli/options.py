"""Arguments that several commands share."""

import math
import os
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction

from flowlink._words import CATALOGUE, ENGLISH


def seconds(text: str) -> float:
    """An argument type: a length of time."""
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not value > 0:
        raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return value


def positive(text: str) -> int:
    """An argument type: a whole number from 1."""
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _jobs(text: str) -> int:
    return (os.cpu_count() or 1) if text == "auto" else positive(text)


def add_inputs(parser: ArgumentParser, required: bool = True) -> None:
    """``INPUT...`` and ``--fill/--no-fill``."""
    about = "a file in any supported format, a screenshot, a puzzle link (never downloaded), or - for stdin"
    parser.add_argument("inputs", nargs="+" if required else "*", metavar="INPUT", help=about)
    about = "whether pipes must cover every square (default: the rule of the input's format)"
    parser.add_argument("--fill", action=BooleanOptionalAction, help=about)


def add_batch(parser: ArgumentParser, epilog: str) -> None:
    """All that `run_batch` reads."""
    parser.epilog = epilog
    add_inputs(parser)
    add_jobs(parser)
    add_json(parser)


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line, and nothing else")


def add_jobs(parser: ArgumentParser) -> None:
    about = "use N processors, or auto for all; the order of results is kept (default: 1)"
    parser.add_argument("--jobs", "-j", type=_jobs, default=1, metavar="N", help=about)


def add_language(parser: ArgumentParser) -> None:
    tags = {tag.lower(): tag for tag in (ENGLISH, *sorted(file.stem for file in CATALOGUE.glob("*.ftl")))}
    about = "the language of sentences, but never of JSON keys: %(choices)s (default: en)"
    parser.add_argument(
        "--lang",
        type=lambda tag: tags.get(tag.lower(), tag),
        choices=tags.values(),
        default=ENGLISH,
        metavar="TAG",
        help=about,
    )
