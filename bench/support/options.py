"""The bench's command line."""

import argparse
import random
import shlex
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from bench import SECTIONS
from flowlink._solve.engines import ENGINES

T = TypeVar("T")


@dataclass(frozen=True)
class Peer:
    name: str
    command: tuple[str, ...]


@dataclass(frozen=True)
class Options:
    sections: Sequence[str] = ()
    sets: Sequence[str] = ()
    engines: Sequence[str] = ()
    limit: float | None = None
    sample: int | None = None
    full: bool = False
    seed: int = 1
    baseline_sample: int = 20
    first_peers: Sequence[Peer] = ()
    unique_peers: Sequence[Peer] = ()
    silent_peers: Sequence[Peer] = ()

    def count(self, default: int, whole: int) -> int:
        """How many of `whole` things to measure: `default`, unless the command line says otherwise."""
        return min(whole, self.sample or (whole if self.full else default))

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """The items in a seeded order, so that every prefix is a fair sample."""
        return random.Random(self.seed).sample(items, len(items))

    def pick(self, items: Sequence[T], default: int) -> list[T]:
        """A seeded sample of `count` items."""
        return self.shuffled(items)[: self.count(default, len(items))]


def _peer(text: str) -> Peer:
    name, _, command = text.partition("=")
    if not name or not command.strip():
        raise argparse.ArgumentTypeError(f"expected NAME=COMMAND, not {text!r}")
    words = shlex.split(command)
    if not shutil.which(words[0]):
        raise argparse.ArgumentTypeError(f"there is no program {words[0]!r}")
    return Peer(name, tuple(words))


def _names(text: str) -> list[str]:
    return text.split(",")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python build.py bench",
        description="Measure Flowlink. A wrong answer is a failure (exit status 1); a missed target is not.",
        epilog="sections:\n" + "\n".join(f"  {name:14}{about}" for name, about in SECTIONS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        argument_default=argparse.SUPPRESS,
    )
    add = parser.add_argument
    add("sections", nargs="*", default=[], metavar="SECTION", help="default: all")
    add("--sets", type=_names, metavar="A,B", help="only these sets of boards")
    add("--engines", type=_names, metavar="A,B", help="only these engines")
    add("--limit", type=float, metavar="S", help="CPU seconds a board")
    add("--sample", type=int, metavar="N", help="a seeded sample of N boards from each set")
    add("--full", action="store_true", help="whole sets; with slow engines this takes hours")
    add("--seed", type=int, help="for samples and random boards (default: 1)")
    add("--baseline-sample", type=int, metavar="N", help="boards a row for plain CaDiCaL (default: 20)")
    for kind, about in (
        ("first", "finds one solution"),
        ("unique", "counts solutions up to two"),
        ("silent", "finds one solution without the cost of printing it"),
    ):
        about = f"a solver that {about} (repeatable; see docs/internals/benchmarks.md)"
        add(
            f"--{kind}-peer",
            dest=f"{kind}_peers",
            type=_peer,
            action="append",
            metavar="NAME=CMD",
            help=about,
        )
    return parser


def parse(arguments: Sequence[str], sets: Sequence[str]) -> Options:
    parser = _parser()
    options = Options(**vars(parser.parse_args(arguments)))
    for kind, given, known in (
        ("section", options.sections, list(SECTIONS)),
        ("set", options.sets, sets),
        ("engine", options.engines, [*ENGINES, "z3"]),
    ):
        if unknown := [name for name in given if name not in known]:
            parser.error(f"unknown {kind} {unknown[0]!r}; choose from {', '.join(known)}")
    if any(n is not None and not n > 0 for n in (options.limit, options.sample, options.baseline_sample)):
        parser.error("limits and samples must be above zero")
    return options
