"""The DIMACS formula, read by a solver that knows nothing of Flowlink."""

import re
from itertools import islice

import pytest
from pysat.formula import CNF
from pysat.solvers import Minisat22

import flowlink
from flowlink import Board, BoardError
from flowlink._cli import main
from flowlink._solve.verdict import links_of
from tests.support.boards import VARIANTS, random_board
from tests.support.brute import all_solutions


def models(text):
    """Each set of links that satisfies the formula."""
    links = {
        int(name): tuple(sorted([(int(a), int(b)), (int(c), int(d))]))
        for name, a, b, c, d in re.findall(r"^c link (\d+) (\d+),(\d+) (\d+),(\d+)$", text, re.M)
    }
    formula = CNF(from_string=text)
    assert f"\np cnf {formula.nv} {len(formula.clauses)}\n" in text
    with Minisat22(bootstrap_with=formula.clauses) as solver:
        while solver.solve():
            values = solver.get_model()[: len(links)]
            solver.add_clause([-value for value in values])
            yield frozenset(links[value] for value in values if value > 0)


@pytest.mark.parametrize("fill", [True, False])
@pytest.mark.parametrize("variant", VARIANTS)
def test_models_are_exactly_the_solutions(variant, fill):
    for seed in range(15):
        board = random_board(seed, variant, fill, largest=4)
        truth = list(islice(all_solutions(board), 201))
        if len(truth) <= 200:
            assert set(models(flowlink.write(board, "dimacs"))) == set(map(links_of, truth)), board.id
        if 0 < len(truth) <= 200:
            others = set(models(flowlink.write(board, "dimacs", paths=truth[0])))
            assert others == set(map(links_of, truth[1:])), board.id


def test_only_a_solution_is_excluded():
    with pytest.raises(BoardError, match="Only a solution"):
        flowlink.write(Board(3, 1, [((0, 0), (0, 2))]), "dimacs", paths=[[(0, 0), (0, 1)]])


def test_the_command(tmp_path, capsys):
    (file := tmp_path / "level.txt").write_text("A.A\nB.B")
    for flags, count in (([], 1), (["--solution"], 0)):
        assert main(["convert", str(file), "--to", "dimacs", *flags]) == 0
        assert len(list(models(capsys.readouterr().out))) == count
