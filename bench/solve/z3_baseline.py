"""The well-known three rules in Z3: a square has one colour, a dot one neighbour of its colour, others two.

They allow stray loops and forbid a path beside itself, so a loop or a refutation leaves the board undecided.
"""

from concurrent.futures import ThreadPoolExecutor, wait

import z3

from bench.support.measure import Answer, CpuBudget
from flowlink import Board, verify
from flowlink._board.board import ends, graph


def _satisfied(solver: z3.Solver, budget: CpuBudget) -> bool:
    """Z3's own timeout is by the clock, which would short-change it on a busy machine."""
    with ThreadPoolExecutor(1) as pool:
        checking = pool.submit(solver.check)
        while wait([checking], timeout=0.02).not_done:
            if budget.exhausted:
                solver.interrupt()
    return bool(checking.result() == z3.sat)


def answer(board: Board, budget: CpuBudget, first: bool) -> Answer:
    net, pairs = graph(board), ends(board)
    pair_at = {node: pair for pair, dots in enumerate(pairs) for node in dots}
    colours = [z3.Int(f"colour{node}") for node in range(len(net.cells))]
    solver = z3.Solver()
    for node, colour in enumerate(colours):
        alike = z3.Sum([z3.If(colours[other] == colour, 1, 0) for other in net.neighbours[node]])
        if node in pair_at:
            solver.add(colour == pair_at[node], alike == 1)
        else:
            solver.add(colour >= 0, colour < len(pairs), alike == 2)
    if not _satisfied(solver, budget):
        return Answer("timeout")
    model = solver.model()
    chosen = [model.eval(colour).as_long() for colour in colours]
    paths = [[start] for start, _ in pairs]
    for pair, path in enumerate(paths):
        for node in path:
            path += [other for other in net.neighbours[node] if chosen[other] == pair and other not in path]
    solution = tuple(map(net.path_of, paths))
    return Answer("timeout") if verify(board, solution) else Answer("solved", None, (solution,))
