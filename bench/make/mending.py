"""Published Numberlink puzzles with several solutions, mended by cuts. python-sat confirms each result."""

from bench.support import corpus, report
from bench.support.measure import LIMIT, CpuBudget, engine_answer
from bench.support.options import Options
from flowlink._make.generate.mend import mending
from flowlink._make.generate.unique import Wish
from flowlink._solve.task import finish

_CHECK_LIMIT = 1.5


def run(options: Options) -> None:
    if "janko" not in corpus.names():
        print("The janko set is absent.")
        return
    limit, check_limit = options.limit or LIMIT, LIMIT if options.full else _CHECK_LIMIT
    print(f"CPU time, {limit:g} s a board. python-sat gets {check_limit:g} s to check a result.\n")
    lines, times = [], []
    for draft in (case.board for case in corpus.load("janko") if case.expect.get("unique") is False):
        budget = CpuBudget(limit)
        found = finish(mending(draft, Wish(), "dots", (), options.seed, budget))
        times.append(budget.spent)
        if not found:
            report.fail(f"{draft.id} was not mended")
            continue
        board = found[0].board
        answer = engine_answer("pysat", board, CpuBudget(check_limit), first=False)
        if answer.status == "impossible" or answer.unique is False:
            report.fail(f"the mended {draft.id} has no unique solution")
        more = len(board.pairs) - len(draft.pairs)
        lines.append((draft.id, more, f"{times[-1]:.2f}", "unique" if answer.unique else "undecided"))
    report.table(("board", "more pairs", "seconds", "python-sat"), lines)
    report.table(report.SPREAD, [report.spread(times)])
