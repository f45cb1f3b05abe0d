"""``flowlink solve``."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from flowlink._board.board import Board, size_of
from flowlink._cli.inputs import run_batch
from flowlink._cli.options import add_batch, add_language, positive, seconds
from flowlink._cli.output import STATUSES, Report, in_language, json_line, safe
from flowlink._cli.pool import is_a_worker
from flowlink._formats.entry import Entry
from flowlink._solve.engines import ENGINES, EngineError
from flowlink._solve.task import Budget, finish, within
from flowlink._solve.verdict import Verdict, solving
from flowlink._words import English, Message, sentences

if TYPE_CHECKING:
    from flowlink._make.repair import Repair

# How long "did you mean" may take: unasked in output for people, and with --suggest.
_GLANCE_SECONDS = 0.5
_SUGGEST_SECONDS = 10
# How long an impossible board is tried without fill.
_LOOSE_STEPS, _LOOSE_SECONDS = 10_000_000, 2.0

_EPILOG = """\
exit status (the first that applies to any board):
  2 bad input or usage, 3 timed out, 1 impossible, 0 all solved

examples:
  flowlink solve level.txt
  flowlink solve 'https://puzz.link/p?numlin/3/3/1g12g23g3'
  flowlink solve levels.jsonl --json --timeout 10 --jobs 4"""


def configure(parser: ArgumentParser) -> None:
    add_batch(parser, _EPILOG)
    add_language(parser)
    parser.add_argument("--first", action="store_true", help="stop at one solution, without the proof")
    about = "default: auto, which is core, or pysat and then cdcl if that fails"
    parser.add_argument("--engine", choices=("auto", *ENGINES), default="auto", help=about)
    parser.add_argument("--timeout", type=seconds, metavar="S", help="give up on a board after S seconds")
    parser.add_argument("--steps", type=positive, metavar="N", help="give up on a board after N engine steps")
    about = 'search harder for the slip that broke a board; with --json, add the key "repairs"'
    parser.add_argument("--suggest", action="store_true", help=about)


def _repairs(board: Board, verdict: Verdict, budget: Budget) -> "list[Repair]":
    """Did you mean, for a board that is impossible or has several solutions."""
    if verdict.status != "impossible" and verdict.unique is not False:
        return []
    from flowlink._make.repair import repairing

    return finish(repairing(board, budget))


def _blaming_the_rule(board: Board, verdict: Verdict, budget: Budget) -> Verdict:
    """Say so if only the fill rule makes a board impossible. Numberlink's puzzles do not have that rule."""
    if verdict.status != "impossible" or not board.fill:
        return verdict
    task = solving(replace(board, fill=False), first=True, budget=Budget(steps=_LOOSE_STEPS))
    with suppress(EngineError):
        if (loose := finish(within(budget.part(at_most=_LOOSE_SECONDS), task))) and loose.paths:
            return replace(verdict, message=English(sentences(verdict.said, Message("command-try-no-fill"))))
    return verdict


def _for_people(board: Board, entry: Entry, verdict: Verdict, repairs: "list[Repair]", language: str) -> str:
    from flowlink._cli.board_text import draw

    def say(message: Message) -> str:
        return safe(message.say(language))

    title = Message(
        "command-title" if board.fill else "command-title-without-fill", name=entry.id, size=size_of(board)
    )
    parts = [say(title), draw(board, verdict.paths or (), language=language)]
    if verdict.second:
        parts += [say(Message("command-another")), draw(board, verdict.second, language=language)]
    if verdict.paths and not verdict.second and not board.fill:
        parts.append(say(Message("verdict-fills" if verdict.fills else "verdict-leaves-gaps")))
    parts.append(f"{say(verdict.said)} [{verdict.engine}, {verdict.ms:.1f} ms]")
    return "\n".join([*parts, *(f"{say(repair.message)} {say(repair.detail)}" for repair in repairs), ""])


def _solve(board: Board, entry: Entry, args: Namespace) -> Report:
    budget = Budget(args.timeout, args.steps, threads=1 if args.jobs == 1 or is_a_worker() else args.jobs)
    task = solving(board, engine=args.engine, first=args.first, budget=budget)
    if not args.json:
        from flowlink._cli.waiting import narrated

        task = narrated(task, board, entry.id, budget, args.lang)
    verdict = finish(task)
    verdict = _blaming_the_rule(board, verdict, budget)
    patience = _SUGGEST_SECONDS if args.suggest else _GLANCE_SECONDS
    repairs = _repairs(board, verdict, budget.part(at_most=patience)) if args.suggest or not args.json else []
    if not args.json:
        return Report(_for_people(board, entry, verdict, repairs, args.lang), STATUSES[verdict.status])
    # The encoder takes the paths' tuples as they are, which is much faster than `Verdict.to_json`.
    message = " ".join([in_language(text, args.lang) for text in (verdict.message, *entry.notes)])
    line = {"id": entry.id, **vars(verdict), "message": message}
    if args.suggest:
        line["repairs"] = [repair.to_json(args.lang) for repair in repairs]
    return Report(json_line(line), STATUSES[verdict.status])


def run(args: Namespace) -> int:
    nothing = Verdict("timeout", None, None, None, "", "", ms=0, load_ms=0)
    return run_batch(args, _solve, vars(nothing) | {"engine": None})
