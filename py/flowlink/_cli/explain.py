"""``flowlink explain``."""

import shutil
import textwrap
from argparse import ArgumentParser, Namespace
from typing import get_args

from flowlink._board.board import Board, size_of
from flowlink._cli.inputs import run_batch
from flowlink._cli.options import add_batch, seconds
from flowlink._cli.output import IMPOSSIBLE, OK, TIMEOUT, Report, json_line, safe
from flowlink._coach.explanation import EXPLAIN_SECONDS, Explanation, explain
from flowlink._coach.hints import Hint, Until, hint
from flowlink._formats.entry import Entry
from flowlink._words import Message

_STATUSES = {"impossible": IMPOSSIBLE, "timeout": TIMEOUT, "unknown": TIMEOUT}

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
    about = "give one hint, for the pipes that the input shows, instead of the whole walk-through"
    parser.add_argument("--hint", action="store_true", help=about)
    about = "a hint of one idea (as --hint), or until a pipe grows from a dot, or until a pair is joined"
    parser.add_argument("--until", choices=get_args(Until), help=about)
    about = "stop after S seconds on a board, with the moves found so far (default: %(default)g)"
    parser.add_argument("--timeout", type=seconds, default=EXPLAIN_SECONDS, metavar="S", help=about)


def _page(board: Board, entry: Entry, paragraphs: list[tuple[str, str]]) -> str:
    """The board, then each text wrapped beside its heading."""
    from flowlink._cli.board_text import draw

    width = max(40, min(100, shutil.get_terminal_size().columns))
    lines = [f"{safe(entry.id)} ({size_of(board)})", draw(board)]
    for heading, text in paragraphs:
        lines += textwrap.wrap(
            safe(text),
            width,
            initial_indent=heading,
            subsequent_indent=" " * len(heading),
            break_on_hyphens=False,
        )
    return "\n".join([*lines, ""])


def _moves(found: Explanation) -> list[tuple[str, str]]:
    """The moves, and then once what they rest on."""
    paragraphs = [
        (f"{number:3}. ", f"[{move.technique}{'' if move.proven else ', not proven'}] {move.spoken}")
        for number, move in enumerate(found.moves, 1)
    ]
    tight = [("", str(Message("coach-note-tight")))] * any("tight" in move.assumes for move in found.moves)
    return [*paragraphs, ("", found.summary), *tight]


def _explain(board: Board, entry: Entry, args: Namespace) -> Report:
    found = explain(board, timeout=args.timeout)
    status = TIMEOUT if found.limit else _STATUSES.get(found.status, OK)
    if args.json:
        return Report(json_line({"id": entry.id, **found.to_json()}), status)
    return Report(_page(board, entry, _moves(found)), status)


def _stages(found: Hint) -> list[tuple[str, str]]:
    """Where, why and the move. Several ideas or mistakes have a paragraph each."""
    if not found.moves[1:]:
        stages = [("Where: ", found.where), ("Why:   ", found.why), ("Move:  ", found.move)]
        return stages if found.move else [("", found.why)]
    each = [(f"{number:5}. ", move.spoken) for number, move in enumerate(found.moves, 1)]
    notes = [("       ", note) for note in dict.fromkeys(move.note for move in found.moves) if note]
    return [("Where: ", found.where), *each, *notes, *(("Move:  ", way.text) for way in found.directions)]


def _hint(board: Board, entry: Entry, args: Namespace) -> Report:
    found = hint(board, entry.pipes or entry._answer.lines, until=args.until or "idea", timeout=args.timeout)
    status = TIMEOUT if found.limit else _STATUSES.get(found.kind, OK)
    if args.json:
        return Report(json_line({"id": entry.id, **found.to_json()}), status)
    return Report(_page(board, entry, _stages(found)), status)


def run(args: Namespace) -> int:
    if args.hint or args.until:
        return run_batch(args, _hint)
    return run_batch(args, _explain, {"unique": None, "moves": [], "coached": False})
