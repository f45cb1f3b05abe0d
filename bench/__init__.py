"""Benchmarks. A section is a module, in the folder of what it measures, with ``run(options: Options)``."""

# Each section's module, and what it measures. With no arguments they all run, in this order.
SECTIONS = {
    "sets": "each engine on each set of boards",
    "sizes": "all five engines and a Z3 baseline, by board size",
    "backtracking": "astar and grow on the levels that they should solve",
    "cdcl_pyodide": "the pure-Python solver under Pyodide",
    "rivals": "the core against peers and plain CaDiCaL",
    "repair": "did you mean, on mistyped boards",
    "agreement": "the core against python-sat on fresh random boards",
    "browser": "link to solution, bytes, Python's boot, cancelling and memory, in Chromium",
    "editing": "opening, tapping and panning large boards, in Chromium",
    "streaming": "100,000 boards in flat memory, and the refusal of oversize input",
    "jobs": "how flowlink solve scales over processes",
    "dividing": "one long proof on two workers, by the command and on the site",
    "dragging": "frame times while drawing on 15x18, in a throttled Chromium",
    "coaching": "the coach's moves on real levels: none wrong, how many, how long, and how often a what-if",
    "stuck": "hints on 20,000 messy and scribbled positions of real levels: no crash, and none untrue",
    "carrying": "a stuck player copies hints into an app that draws only from dots, on 200 levels a variant",
    "hints": "the wait for triage, a mistake's reason and a hint on 14x14, under Pyodide",
    "rating": "the rank correlation of score and the coach's effort, within each size",
    "pairs": "the pair counts of generated boards",
    "generating": "the wait for a board of each tier, under Pyodide",
    "design": "drafts made unique, boards to order, and how like the game's new boards are",
    "mending": "published puzzles with several solutions, mended by cuts",
    "fresh": "fresh boards of every variant and tier, confirmed unique by python-sat",
    "screenshots": "real and painted pictures of every shape read, refusals, and the wait under Pyodide",
}
