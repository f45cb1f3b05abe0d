"""The rules: each has a board that needs it, and none ever decides a link against any solution."""

from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

import flowlink
from flowlink._board.board import graph
from flowlink._board.graph import ordered
from flowlink._coach.hints import explaining
from flowlink._coach.hints.proof import is_tight, link_set
from flowlink._coach.propagation import measuring
from flowlink._coach.propagation.position import ON, OPEN, Position
from flowlink._coach.propagation.regions import survey
from flowlink._coach.propagation.rules import WEIGHTS, Rule
from flowlink._coach.propagation.trials import Guess
from flowlink._coach.propagation.words import route, way
from flowlink._solve.task import Budget, finish
from flowlink._solve.verdict import links_of
from tests.support.boards import VARIANTS, corpus, random_board
from tests.support.brute import all_solutions
from tests.support.sketch import sketch

# Boards that the easier rules cannot finish, and part of what the player is told.
NEEDS = {
    "only-way-out": ("A..A", "Red A at row 1, column 1 has only one way to go for 3 squares"),
    "corner": ("AA. ... #..", "row 1, column 3 must be filled, and it has only two open sides"),
    "bridge": (".... .++. A..A", "Every lane of the bridge at row 2, column 2 must be filled"),
    "stranded": (".AA. .... ....", "row 2, column 3 has two open sides left"),
    "colours-meet": ("... .AA B.B", "Green B at row 3, column 1 can't go up: it would run into red A"),
    "no-loop": ("..A ... #A.", "can't go up: that would close a loop"),
    "never-alongside": ("A....B ..CA.C .B.... ......", "a pipe never runs alongside itself"),
    "dead-end": ("..BA .... .BA. CC..", "went left, red A at row 4, column 3 would have no way out"),
    "cut-off": ("B...B .C..A .A.C. .....", "the two ends of red A would be cut off from each other"),
    "sealed-region": (".... .BAA ...B ....", "the 2-square area at row 3, column 2 would be sealed off"),
    "chokepoint": ("..C.B A...B ..A.. .C... .....", "would both have to squeeze through row 2, column 4"),
    "parity": (".B.... B..... ..A#.. .#.... ..#... ..A.C. ....C. ......", "an odd number of pipe ends"),
    "what-if": ("..... ....B ..B.. ...AA", "would have to run up and down. But then green B"),
}


def links_on(explanation):
    return [ordered(*link) for step in explanation.steps for link in step.on]


def links_off(explanation):
    return [ordered(*link) for step in explanation.steps for link in step.off]


def assert_sound(board, explanation, solutions):
    on, off = links_on(explanation), links_off(explanation)
    assert len({*on, *off}) == len(on) + len(off), f"{board.id} decides a link twice"
    assert all(step.on or step.off for step in explanation.steps)
    for links in map(links_of, solutions):
        assert links >= set(on) and not links & set(off), board
        assert not explanation.complete or links == set(on), board


def of_each_verdict(variant, fill):
    """Small random boards, with no more ambiguous ones than the others can balance."""
    kinds = {None: [], True: [], False: []}
    for seed in range(200):
        board = random_board(seed, variant, fill, smallest=3, largest=4)
        kinds[flowlink.solve(board).unique].append(board)
    assert kinds[False] and kinds[True] + kinds[None]
    return [board for boards in kinds.values() for board in boards[:30]]


def test_the_table_is_whole():
    assert list(NEEDS) == [rule.label for rule in Rule] == [rule.label for rule in WEIGHTS]


@pytest.mark.parametrize("rule", NEEDS)
def test_each_rule_has_a_board_that_needs_it(rule):
    rows, words = NEEDS[rule]
    explanation = flowlink.explain(board := sketch(rows))
    assert explanation.complete
    assert_sound(board, explanation, all_solutions(board))
    assert max((step.rule for step in explanation.steps), key=list(NEEDS).index) == rule
    assert words in next(step.text for step in explanation.steps if step.rule == rule)


@pytest.mark.parametrize("fill", [True, False])
@pytest.mark.parametrize("variant", VARIANTS)
def test_every_step_holds_in_every_solution(variant, fill):
    for board in of_each_verdict(variant, fill):
        solutions = list(islice(all_solutions(board), 200))
        explanation = flowlink.explain(board)
        assert (explanation.status == "impossible") == (not solutions), board
        assert not explanation.complete or len(solutions) == 1, board
        assert_sound(board, explanation, solutions)
        if len(solutions) != 1 or not is_tight(board, solutions[0]):
            assert not any("alongside" in step.text for step in explanation.steps), board


@pytest.mark.parametrize("fill", [True, False])
@pytest.mark.parametrize("variant", VARIANTS)
def test_no_part_of_a_solution_has_a_flaw(variant, fill):
    """The rules on regions meet far more positions here than a walk would show them."""
    checked = 0
    for seed in range(60):
        board = random_board(seed, variant, fill, smallest=3, largest=6)
        verdict = flowlink.solve(board)
        for paths in filter(None, (verdict.paths, verdict.second)):
            used = link_set(board, paths)
            position = Position(board, tight=verdict.unique and is_tight(board, paths))
            for link in sorted(range(len(graph(board).links)), key=lambda n: hash((seed, n))):
                if position.state[link] == OPEN:
                    Guess(0, link, link in used).apply(position)
                    assert survey(position) is None, board
                    checked += 1
                assert (position.state[link] == ON) == (link in used), board
            assert position.solved
    assert checked > 300


@pytest.mark.parametrize("name", ["plain", "walls", "holes", "bridges", "warps", "hexes"])
def test_official_levels_are_finished_soundly(name):
    levels = corpus(f"flow_{name}")
    for board, known in levels[:: len(levels) // 8]:
        explanation = flowlink.explain(board, timeout=None)
        assert explanation.complete, board.id
        assert_sound(board, explanation, [[tuple(map(tuple, path)) for path in known["paths"]]])


def test_a_unique_board_that_is_not_tight_is_explained_without_that_rule():
    board = sketch("A... A...")
    explanation = flowlink.explain(board)
    assert explanation.complete and not is_tight(board, flowlink.solve(board).paths)
    assert not any("alongside" in step.text for step in explanation.steps)


def test_a_path_may_cross_itself_on_a_bridge_and_be_tight():
    board = sketch("#.. A+. #A#")
    assert is_tight(board, flowlink.solve(board).paths)


def test_without_a_proof_tightness_is_not_used():
    explanation = finish(explaining(sketch(NEEDS["never-alongside"][0]), Budget(steps=0)))
    assert explanation.unique is None
    assert not any("alongside" in step.text for step in explanation.steps)


def test_the_rules_may_decide_what_the_solver_had_no_time_for():
    solved, crossed = (
        finish(explaining(replace(sketch(rows), fill=False), Budget(steps=0)))
        for rows in ("A.A B.B", "A.B B.A")
    )
    assert (solved.complete, solved.status, crossed.status) == (True, "solved", "impossible")


def test_endings_are_honest():
    ambiguous = flowlink.explain(sketch("A.. ... ..A"))
    assert not ambiguous.complete and "more than one solution" in ambiguous.message
    crossed = flowlink.explain(replace(sketch("A.B ... B.A"), fill=False))
    assert (crossed.complete, crossed.status) == (False, "impossible")
    assert crossed.message.startswith("There is no solution")
    assert "chessboard" in flowlink.explain(sketch("A. .A")).message


@pytest.mark.parametrize("rule", NEEDS)
def test_the_measure_agrees_with_the_explanation(rule):
    board = sketch(NEEDS[rule][0])
    effort = finish(measuring(board, tight=is_tight(board, flowlink.solve(board).paths)))
    told = Counter(step.rule for step in flowlink.explain(board).steps)
    assert effort.complete and set(effort.uses) == set(told)
    assert all(effort.uses[name] == count for name, count in told.items() if name != "only-way-out")


def test_a_long_search_pauses_and_keeps_to_its_allowance():
    board = flowlink.Board(30, 30, [[(3, 3), (20, 21)]])
    assert len(list(measuring(board, tight=False, work=20_000))) > 20
    effort = finish(measuring(board, tight=False, work=20_000))
    assert not effort.complete and effort.work < 25_000


def test_directions():
    hexes = flowlink.Board(3, 3, [[(0, 0), (2, 2)]], hex="odd-q")
    ways = [way(hexes, (1, 1), cell) for cell in ((0, 1), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0))]
    assert ways == ["up", "up-right", "down-right", "down", "down-left", "up-left"]
    plain = sketch("A... .... ...A")
    assert (
        route(plain, [(0, 0), (0, 3), (1, 3), (2, 3), (2, 2)]) == "left through the warp, down 2, then left"
    )
