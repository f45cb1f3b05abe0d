"""Boards and positions that need a technique, and the promise of an expert board."""

import json
from dataclasses import replace
from itertools import pairwise

import pytest

from flowlink import Board, explain, generate, hint, solve
from flowlink._board.graph import graph_of
from flowlink._bridge import call
from flowlink._cli import main
from flowlink._coach.needs import needing
from flowlink._coach.table import TECHNIQUES
from flowlink._formats.share import decode
from flowlink._library import stored
from flowlink._make.generate import search
from flowlink._make.generate.certificate import certify, coasted
from flowlink._make.generate.cover import Ground, board_of
from flowlink._make.generate.dice import Dice
from flowlink._make.generate.germs import GERMS
from flowlink._make.generate.great import eased
from flowlink._make.generate.patterns import shape_for
from flowlink._make.generate.walk import Walk
from flowlink._solve.task import Budget, finish
from flowlink._solve.verdict import links_of
from flowlink._words import message_of


def used(board):
    return {move.technique for move in explain(board).moves}


def is_advanced(techniques):
    return any(TECHNIQUES[name].is_advanced for name in techniques)


@pytest.mark.parametrize("technique", ["corner", "diagonal", "what-if"])
def test_explain_uses_the_technique_that_was_ordered(technique, capsys):
    assert main(["generate", "--size", "8x9", "--needs", technique, "--seed", "1", "--json"]) == 0
    board = Board.from_json(json.loads(capsys.readouterr().out))
    assert technique in used(board)
    assert solve(replace(board, fill=False)).unique


def test_every_germ_still_needs_its_technique():
    """After a change to the coach, `python -m tools.teaching.germs` finds new ones."""
    for technique, codes in GERMS.items():
        assert [code for code in codes if not finish(certify(decode(code), technique))] == []


def test_an_order_that_cannot_be_met_is_named(monkeypatch, capsys):
    monkeypatch.setattr(search, "_tries_for", lambda order: 2)
    for needs, why in (("bridge", "generate-no-bridge"), ("chessboard", "generate-missed")):
        with pytest.raises(LookupError) as raised:
            generate(5, 5, needs=needs, seed=1)
        assert message_of(raised.value).id == why
        assert main(["generate", "--size", "5", "--needs", needs, "--seed", "1"]) == 3
        assert str(raised.value) in capsys.readouterr().err
    with pytest.raises(ValueError, match="reveal"):
        generate(5, 5, needs="reveal")
    assert main(["generate", "--from", "fl1-zO8EJpfAUZ", "--needs", "corner"]) == 2


def test_a_new_expert_board_needs_an_advanced_technique():
    for seed in range(3):
        board = generate(7, 7, tier="expert", seed=seed).board
        assert is_advanced(used(board)) and is_advanced(finish(needing(board, Budget())).techniques)
    dailies = (row.read().board for row in stored("daily") if row.tier == "expert")
    assert finish(certify(next(board for board in dailies if not is_advanced(used(board))))) is None


def test_a_shape_with_no_advanced_board_gives_a_hard_one_under_its_own_tier(monkeypatch):
    monkeypatch.setattr(search, "_tries_for", lambda order: 4)
    with pytest.raises(LookupError) as raised:
        generate(7, 7, tier="expert", variant="rings", seed=1)
    assert message_of(raised.value).values["tier"].id == "tier-hard"


@pytest.mark.parametrize("technique", ["no-u-turn", "diagonal", "narrow-gap", "chessboard"])
def test_a_position_has_right_moves_of_its_technique(technique):
    *_, last = call("generator.position", json.dumps({"technique": technique, "size": 6, "seed": 1}))
    found = json.loads(last)["result"]
    board = decode(found["code"])
    verdict = solve(board)
    pipes, solution = (
        [[tuple(cell) for cell in path] for path in found[key]] for key in ("pipes", "solution")
    )
    assert verdict.unique and links_of(pipes) < links_of(solution) == links_of(verdict.paths)
    assert {move["technique"] for move in found["moves"]} == {technique}
    for move in found["moves"]:
        drawn = links_of([[tuple(cell) for cell in link] for link in move["on"]])
        assert drawn and drawn <= links_of(solution) - links_of(pipes)
    assert (hint(board, pipes).coach.technique == technique) or not found["alone"]


@pytest.mark.parametrize("variant", ["hexes", "warps", "bridges"])
def test_cuts_keep_a_board_unique_and_leave_it_to_the_beginners_techniques(variant):
    net = graph_of(shape_for(8, 8, variant, dice := Dice(variant)))
    while True:
        walk = Walk(Ground(net, use_warps=True), dice, Budget())
        if finish(walk.start(5)) and not coasted(net, walk.cover, dead_ends=True).solved:
            break
    cover = finish(eased(net, walk.cover))
    assert len(cover) > len(walk.cover) and min(map(len, cover)) >= 3
    assert {step for path in cover for step in pairwise(path)} < {
        step for path in walk.cover for step in pairwise(path)
    }
    assert coasted(net, cover, dead_ends=True).solved
    verdict = solve(replace(board_of(net, cover), fill=False), engine="pysat")
    assert verdict.unique and net.shape.warps <= links_of(verdict.paths)
