"""`explain` on the official levels: no unsound step, and how many it finishes."""

import time
from collections import Counter

from bench.support import corpus, report
from bench.support.options import Options
from flowlink import explain, solve
from flowlink._board.graph import ordered
from flowlink._board.verify import as_solution
from flowlink._coach.propagation.rules import Rule
from flowlink._solve.verdict import links_of

_SAMPLE = 80
_TARGET = 0.98


def _explain(case: corpus.Case, hardest: Counter[str]) -> bool:
    """Whether the rules finish a level. Steps are held against the published solution, where there is one."""
    found = explain(case.board, timeout=None)
    paths = case.expect.get("paths") or solve(case.board).paths or ()
    solution = links_of(as_solution(paths))
    on = {ordered(*link) for step in found.steps for link in step.on}
    off = {ordered(*link) for step in found.steps for link in step.off}
    if on - solution or off & solution or (found.complete and on != solution):
        report.fail(f"explain made an unsound step on {case.board.id}")
    used = {step.rule for step in found.steps}
    hardest[next((rule.label for rule in reversed(Rule) if rule.label in used), "")] += found.complete
    return found.complete


def run(options: Options) -> None:
    official = [name for name in corpus.names() if name.startswith("flow_")]
    rows, everything, hardest = [], [], Counter[str]()
    for name in options.sets or official or [corpus.plain_set()]:
        seconds, finished, failures = [], 0, len(report.failures)
        for case in options.pick([case for case in corpus.load(name) if case.expect.get("unique")], _SAMPLE):
            began = time.process_time()
            finished += _explain(case, hardest)
            seconds.append(time.process_time() - began)
        unsound = len(report.failures) - failures
        rows.append((name, report.share(finished, len(seconds)), unsound, *report.spread(seconds)))
        everything += seconds
    print("CPU time includes the proof of uniqueness and the sentences.\n")
    report.table(("set", "finished", "unsound", *report.SPREAD), rows)
    report.table(("hardest rule used", "levels"), [(rule.label, hardest[rule.label]) for rule in Rule])
    done = hardest.total()
    print(f"Finished {report.share(done, len(everything))}; target 98%: ", end="")
    print(report.met(done >= _TARGET * len(everything)))
