"""Fresh boards, confirmed by an engine that had no part in making them."""

import random
from collections import Counter

from bench.support import report
from bench.support.options import Options
from flowlink import generate, solve
from flowlink._make.generate.patterns import VARIANTS
from flowlink._make.rating import TIERS
from tools.library.check import proof_faults

_SIDES = (5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 9, 10)


def run(options: Options) -> None:
    rng = random.Random(options.seed)
    made, confirmed, missed = Counter[str](), Counter[str](), Counter[str]()
    while made.total() < options.count(200, 1000):
        variant = VARIANTS[made.total() % len(VARIANTS)]
        width, height, tier = rng.choice(_SIDES), rng.choice(_SIDES), rng.choice(TIERS)
        try:
            rated = generate(width, height, tier=tier, variant=variant, seed=rng.getrandbits(32))
        except LookupError:
            missed[variant] += 1
            continue
        made[variant] += 1
        if proof_faults(rated, "pysat") or not solve(rated.board, engine="pysat").unique:
            report.fail(f"python-sat does not find {rated.board.id} unique")
        else:
            confirmed[variant] += 1
    print(f"Sides of {_SIDES[0]} to {_SIDES[-1]}, every tier; each board is solved with fill on and off.\n")
    rows = [(variant, report.share(confirmed[variant], made[variant]), missed[variant]) for variant in made]
    rows.append(("all", report.share(confirmed.total(), made.total()), missed.total()))
    report.table(("variant", "confirmed unique", "requests with no board of the tier"), rows)
