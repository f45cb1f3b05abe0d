"""Every solving method on the same plain levels, by size."""

from bench.solve.sets import HEADER, rows
from bench.support import corpus, report
from bench.support.measure import LIMIT, measure
from bench.support.options import Options
from flowlink._solve.engines import ENGINES

_BANDS = ((5, 8), (9, 12), (13, 15))
_SAMPLE = 8
_SHORT_LIMIT = 1.0


def run(options: Options) -> None:
    name = options.sets[0] if options.sets else corpus.plain_set()
    limit = options.limit or (LIMIT if options.full else _SHORT_LIMIT)
    print(f"CPU time, {limit:g} s a board. z3 is the three-rule neighbour count, which can prove nothing.")
    for low, high in _BANDS:
        band = [case for case in corpus.load(name) if low <= corpus.side(case) <= high]
        cases = options.pick(band, _SAMPLE)
        print(f"\n### {name}, longer side {low} to {high} ({len(cases)} of {len(band)} boards)\n")
        lines: list[tuple[object, ...]] = []
        for engine in options.engines or (*ENGINES, "z3"):
            lines += rows(engine, measure(engine, cases, limit, first=engine == "z3"), engine == "z3")
        report.table(HEADER, lines)
