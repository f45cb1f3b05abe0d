"""Benchmarks. A section is a module of this package with a function ``run(options: Options) -> None``."""

# Each section's module, and what it measures. With no arguments they all run, in this order.
SECTIONS = {
    "sets": "each engine on each set of boards",
    "sizes": "all five engines and a Z3 baseline, by board size",
    "agreement": "the core against python-sat on fresh random boards",
}
