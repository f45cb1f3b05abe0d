"""``python -m tools.library build`` and ``python -m tools.library check``."""

import argparse
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import get_args

from tqdm import tqdm

from flowlink._cli.options import add_jobs, positive
from flowlink._cli.pool import ordered_map
from flowlink._library import Shelf
from flowlink._library.daily import CYCLE
from tools.library import check
from tools.library.build import Journal, build
from tools.library.plan import plan

_JOURNAL = Path(__file__).resolve().parents[2] / ".cache" / "candidates.jsonl"


def _build(args: argparse.Namespace) -> int:
    plans = {shelf: plan(shelf, args.days) for shelf in args.shelf or get_args(Shelf)}
    build(plans, Journal(args.journal), args.jobs)
    return 0


def _check(args: argparse.Namespace) -> int:
    boards, faults = check.everything(), list(check.plan_faults())
    with closing(ordered_map(partial(check.board_faults, args.engine), boards, args.jobs)) as results:
        for found in tqdm(results, total=len(boards), unit=" boards", disable=None, leave=False):
            faults += found
    print(*faults, f"{len(boards)} boards checked, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.library", description="The boards that ship.")
    commands = parser.add_subparsers(required=True)
    builder = commands.add_parser("build", help="fill empty slots; it can be stopped, and resumes")
    builder.add_argument("--shelf", action="append", choices=get_args(Shelf), help="default: all")
    builder.add_argument("--days", type=positive, default=CYCLE, help=f"of the calendar (default: {CYCLE})")
    builder.add_argument("--journal", type=Path, default=_JOURNAL, help="where candidates are kept")
    builder.set_defaults(run=_build)
    checker = commands.add_parser("check", help="prove, rate and explain every stored board")
    checker.add_argument("--engine", choices=("auto", "core", "pysat", "cdcl"), default="auto")
    checker.set_defaults(run=_check)
    for command in (builder, checker):
        add_jobs(command)
    args = parser.parse_args()
    try:
        status: int = args.run(args)
    except KeyboardInterrupt:
        return 130
    return status


if __name__ == "__main__":
    sys.exit(main())
