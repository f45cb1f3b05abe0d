"""``flowlink explain``."""

import shutil
import textwrap
from argparse import ArgumentParser, Namespace
from typing import TypeAlias, get_args
from unicodedata import east_asian_width

from flowlink._board.board import Board, size_of
from flowlink._cli.inputs import run_batch
from flowlink._cli.options import add_batch, add_language, seconds
from flowlink._cli.output import IMPOSSIBLE, OK, TIMEOUT, Report, json_line, safe
from flowlink._coach.explanation import EXPLAIN_SECONDS, Explanation, explain
from flowlink._coach.hints import Hint, Until, hint
from flowlink._formats.entry import Entry
from flowlink._words import Message, plain, worded

_Paragraphs: TypeAlias = list[tuple[str, Message | str]]  # each with its heading

_STATUSES = {"impossible": IMPOSSIBLE, "timeout": TIMEOUT, "unknown": TIMEOUT}

_NEVER_FIRST = "\u3001\u3002\u300d\u300f\u201d\uff01\uff09\uff0c\uff1a\uff1b\uff1f"  # CJK stops and closers

_EPILOG = """\
Rows and columns are counted from 1 in sentences, and from 0 in JSON.

exit status (the first that applies to any board):
  2 bad input or usage, 3 timed out, 1 impossible, 0 otherwise, even if the reasons run out

examples:
  flowlink explain level.txt
  flowlink explain screenshot.png --hint --until drawable
  flowlink explain levels.jsonl --json --jobs 4"""


def configure(parser: ArgumentParser) -> None:
    add_batch(parser, _EPILOG)
    add_language(parser)
    about = "give one hint, for the pipes that the input shows, instead of the whole walk-through"
    parser.add_argument("--hint", action="store_true", help=about)
    about = "a hint of one idea (as --hint), or until a pipe grows from a dot, or until a pair is joined"
    parser.add_argument("--until", choices=get_args(Until), help=about)
    about = "stop after S seconds on a board, with the moves found so far (default: %(default)g)"
    parser.add_argument("--timeout", type=seconds, default=EXPLAIN_SECONDS, metavar="S", help=about)


def _columns(text: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def _wrapped(text: str, columns: int) -> list[str]:
    if _columns(text) == len(text):
        return textwrap.wrap(text, columns, break_on_hyphens=False)
    # Wide scripts break anywhere, so each line keeps room for two marks that may not start the next.
    lines: list[str] = []
    for line in textwrap.wrap(text, columns // 2 - 2, break_on_hyphens=False):
        rest = line.lstrip(_NEVER_FIRST) if lines else line
        if rest != line:
            lines[-1] += line.removesuffix(rest)
        if rest:
            lines.append(rest.lstrip())
    return lines


def _page(board: Board, entry: Entry, paragraphs: _Paragraphs, language: str) -> str:
    """The board, then each text wrapped beside its heading."""
    from flowlink._cli.board_text import draw

    width = max(40, min(100, shutil.get_terminal_size().columns))
    title = Message("command-title", name=entry.id, size=size_of(board))
    lines = [safe(title.say(language)), draw(board, language=language)]
    for heading, said in paragraphs:
        text, indent = safe(plain(said).say(language)), _columns(heading)
        for number, line in enumerate(_wrapped(text, width - indent)):
            lines.append((" " * indent if number else heading) + line)
    return "\n".join([*lines, ""])


def _moves(found: Explanation) -> _Paragraphs:
    """The moves, and then once what they rest on."""
    paragraphs: _Paragraphs = []
    for number, move in enumerate(found.moves, 1):
        said = Message("command-move", technique=move.technique, proven=move.proven, text=plain(move.spoken))
        paragraphs.append((f"{number:3}. ", said))
    tight = [("", Message("coach-note-tight"))] * any("tight" in move.assumes for move in found.moves)
    return [*paragraphs, ("", found.summary), *tight]


def _explain(board: Board, entry: Entry, args: Namespace) -> Report:
    found = explain(board, timeout=args.timeout)
    status = TIMEOUT if found.limit else _STATUSES.get(found.status, OK)
    if args.json:
        return Report(json_line({"id": entry.id, **worded(found.facts(), args.lang)}), status)
    return Report(_page(board, entry, _moves(found), args.lang), status)


def _stages(found: Hint, language: str) -> _Paragraphs:
    """Where, why and the move. Several ideas or mistakes have a paragraph each."""
    names = [Message(f"command-stage-{stage}").say(language) for stage in ("where", "why", "move")]
    width = max(map(_columns, names)) + 1
    where, why, move = (name + " " * (width - _columns(name)) for name in names)
    if not found.moves[1:]:
        return (
            [(where, found.where), (why, found.why), (move, found.move)] if found.move else [("", found.why)]
        )
    each = [(f"{number}. ".rjust(width), idea.spoken) for number, idea in enumerate(found.moves, 1)]
    notes = [(" " * width, note) for note in dict.fromkeys(idea.note for idea in found.moves) if note]
    return [(where, found.where), *each, *notes, *((move, way.text) for way in found.directions)]


def _hint(board: Board, entry: Entry, args: Namespace) -> Report:
    found = hint(board, entry._drawn, until=args.until or "idea", timeout=args.timeout)
    status = TIMEOUT if found.limit else _STATUSES.get(found.kind, OK)
    if args.json:
        return Report(json_line({"id": entry.id, **worded(found.facts(), args.lang)}), status)
    return Report(_page(board, entry, _stages(found, args.lang), args.lang), status)


def run(args: Namespace) -> int:
    if args.hint or args.until:
        return run_batch(args, _hint)
    return run_batch(args, _explain, {"unique": None, "moves": [], "coached": False})
