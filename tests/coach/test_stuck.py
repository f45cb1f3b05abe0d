"""Triage, hints to carry back to the game, their directions, and what changed there."""

import cmath
import json
import math
import random
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

import flowlink
from flowlink._board.board import graph, layout
from flowlink._board.verify import as_solution
from flowlink._bridge import call
from flowlink._cli import main
from flowlink._coach.stuck.directions import legs
from flowlink._words import plain
from tests.support.boards import VARIANTS, random_board
from tests.support.brute import all_solutions
from tests.support.carrying import carried, from_dots, joined, miscarried
from tests.support.positions import links, messy, position, scribbled
from tests.support.sketch import sketch
from tests.support.words import facts, from_json

SEEDS = 16
ROWS = sketch("A..A B..B C..C")
TOP, MIDDLE, BOTTOM = ([(row, column) for column in range(4)] for row in range(3))
DIP = [(0, 0), (0, 1), (1, 1), (1, 2), (0, 2), (0, 3)]


def ask(method, board, **params):
    *_, last = call(f"stuck.{method}", json.dumps({"board": board.to_json(), **params}))
    reply = json.loads(last)
    return reply.get("result") or from_json(reply["error"]["message"])


def solution_of(board):
    return links(flowlink.solve(board).paths)


@pytest.mark.parametrize("fill", [True, False])
@pytest.mark.parametrize("variant", VARIANTS)
def test_hints_are_true_and_lead_to_a_solution_in_an_app_that_draws_only_from_dots(variant, fill):
    rng, kinds = random.Random(f"{variant}/{fill}"), set()
    for seed in range(SEEDS):
        board = random_board(seed, variant, fill, smallest=3, largest=4)
        if not 0 < len(found := list(islice(all_solutions(board), 300))) < 300:
            continue
        solutions, until = list(map(links, found)), rng.choice(("drawable", "pipe"))
        pair = rng.choice((None, rng.randrange(len(board.pairs))))
        pipes, marks = position(rng, board, rng.choice(found))
        first = flowlink.hint(board, pipes, marks=marks, until=until, pair=pair, timeout=None)
        if first.kind == "solved":
            assert links(pipes) in solutions
            continue
        assert not miscarried(board, solutions, pipes, first, until, pair), (board, pipes, marks)
        kinds.add(first.kind)
        hints = list(carried(board, from_dots(board, links(first.pipes)), until, pair, halves=seed % 2))
        for drawn, hint in hints:
            assert hint.kind != "wrong"
            assert not miscarried(board, solutions, drawn, hint, until, pair), (board, drawn)
            kinds.add(hint.kind)
        assert until == "drawable" or len(hints) <= len(board.pairs)
    assert kinds >= {"wrong", "step"}


@pytest.mark.parametrize("until", ["drawable", "pipe"])
def test_messy_levels_are_finished_with_short_reasons(until):
    rng, ideas = random.Random(until), []
    for level in range(44, 112, 17):
        board = flowlink.journey(level).board
        solutions = [solution_of(board)]
        for number, (pipes, hint) in enumerate(carried(board, messy(rng, board), until, halves=level % 2)):
            assert not miscarried(board, solutions, pipes, hint, until), (level, pipes)
            assert hint.kind == "step" or (hint.kind, number) == ("wrong", 0)
            assert all(move.technique != "reveal" for move in hint.moves)
            ideas += [len(hint.moves)] * (hint.kind == "step")
    assert until == "pipe" or sum(count <= 4 for count in ideas) >= 0.9 * len(ideas)


def test_a_drawable_hint_leaves_out_the_ideas_that_it_does_not_need():
    own = chained = 0
    for level in range(40, 100, 5):
        board, pipes = flowlink.journey(level).board, ()
        own += len(flowlink.hint(board, until="drawable").moves)
        while not from_dots(board, links(pipes)):
            pipes, chained = flowlink.hint(board, pipes).pipes, chained + 1
    assert own < chained


def test_only_an_app_that_shows_two_halves_of_a_pair_is_told_to_draw_a_second():
    board, start = replace(sketch("A..# #..# #..A #### B..B"), fill=False), [(0, 0), (0, 1)]
    two = flowlink.hint(board, [start, [(4, 0), (4, 1)], [(4, 3), (4, 2)]], pair=0, until="drawable")
    one = flowlink.hint(board, [start], pair=0, until="drawable")
    assert [way.cells for way in two.directions] == [((2, 3), (2, 2))]
    assert len(one.held) == 1 and links(one.held) > links([start])


def reach(board, move, start):
    """The cells that a route from one can get to, between the solid pipes of a picture."""
    net = graph(board)
    taken = {cell for pipe in (*move.over, *board.pairs) for cell in pipe}
    found = [start]
    for cell in found:
        if cell == start or cell not in taken:
            beside = {net.cells[to] for to in net.neighbours[net.nodes_at[cell][0]]}
            found += beside - set(found)
    return set(found)


def test_what_a_mistake_points_at_is_there_to_be_seen():
    rng, seen = random.Random(1), Counter()
    for level in range(30, 130, 4):
        board = flowlink.journey(level).board
        if board.bridges:
            continue
        pipes = messy(rng, board)
        for move in flowlink.hint(board, pipes, until="drawable").moves:
            said = facts(move.text)
            if "triage-cuts-off" in said and not move.lead:
                ends = {pipe[0]: pipe[-1] for pipe in move.over}
                heads = [[ends.get(dot, dot) for dot in dots] for dots in board.pairs]
                waiting = [both for pair, both in enumerate(heads) if pair not in joined(board, move.over)]
                assert any(b not in reach(board, move, a) for a, b in waiting), (level, move.pair)
                assert links(move.off) <= links(move.over) <= links(pipes)
            seen.update(said.keys())
    assert all(seen[f"triage-{fact}"] for fact in ("cuts-off", "strands", "shuts-in"))


def test_a_reason_is_short_and_rests_only_on_what_triage_keeps():
    rng, stubs = random.Random(2), 0
    for level in range(60, 130, 9):
        board = flowlink.journey(level).board
        pipes = messy(rng, board)
        sorting = ask("triage", board, pipes=pipes)
        kept = links(as_solution(sorting["kept"]))
        stubs += bool(links(flowlink.hint(board, pipes, until="pipe").pipes) - kept)
        for index in sorting["mistakes"]:
            moves = ask("mistake", board, pipes=pipes, index=index)["moves"]
            marks = [mark for step in moves[0]["steps"] for mark in step["marks"]]
            accused = links(as_solution([mark["cells"] for mark in marks if mark["name"] == "culprit"]))
            assert links(as_solution(moves[0]["over"])) <= kept | accused, (level, index)
            assert sum(len(move["steps"]) + bool(move["draws"]) for move in moves) <= 12
    assert stubs


def test_a_lead_that_is_too_long_is_summed_up_by_what_it_draws(monkeypatch):
    monkeypatch.setattr("flowlink._coach.stuck.blame._MOST_PAGES", 3)
    rng, summed = random.Random(2), 0
    for level in range(60, 130, 9):
        board = flowlink.journey(level).board
        for move in flowlink.hint(board, messy(rng, board), until="pipe").moves:
            if move.lead and "triage-summed-up" in facts((step := move.lead[0].steps[-1]).text):
                drawn = links(as_solution([mark["cells"] for mark in step.marks]))
                assert drawn and drawn <= solution_of(board) & links((*move.lead, move)[1].over)
                summed += 1
    assert summed


@pytest.mark.parametrize(
    ("rows", "pipe", "fact"),
    [
        ("A..A B..B", DIP, "triage-shuts-in"),
        ("A.. ... ..A", [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)], "triage-seals"),
        ("AA .. BB", [(0, 0), (1, 0), (2, 0)], "triage-taken"),
        ("A..A B..B", [(0, 0), (1, 1)], "advice-step-jump"),
    ],
)
def test_a_mistake_says_what_the_pipe_does(rows, pipe, fact):
    (move,) = flowlink.hint(sketch(rows), [pipe], until="pipe").moves
    assert fact in facts(move.text) and move.proven


def test_triage_says_what_to_keep_erase_and_cut_back():
    stray = [(1, 0), (2, 0)]
    found = ask("triage", ROWS, pipes=[DIP, stray, BOTTOM[:1:-1]])
    assert (found["kind"], found["count"], sorted(found["mistakes"])) == ("wrong", 2, [0, 1])
    assert [pipe["verdict"] for pipe in found["pipes"]] == ["cut", "erase", "keep"]
    assert (found["pipes"][0]["cuts"], as_solution(found["pipes"][0]["gone"])) == (
        [[0, 1]],
        (tuple(DIP[1:]),),
    )
    assert links(as_solution(found["kept"])) == links([TOP[:2], BOTTOM[2:]])
    assert facts(from_json(found["message"]))["triage-count"] == {"count": 2, "total": 3}
    *_, objection = ask("mistake", ROWS, pipes=[DIP, stray], index=0)["moves"]
    assert objection["faded"] == [{"cells": [[1, 0], [2, 0]], "pair": 1}]
    assert ask("mistake", ROWS, pipes=[TOP], index=0).id == "triage-no-such-mistake"


def test_triage_claims_nothing_that_is_not_so():
    kinds = [ask("triage", ROWS, pipes=pipes)["kind"] for pipes in ([], [TOP], [TOP, MIDDLE, BOTTOM])]
    assert kinds == ["right", "right", "solved"]
    found = ask("triage", sketch("AB BA"), pipes=[[(0, 0), (0, 1)]])
    assert (found["kind"], found["count"], found["pipes"][0]["verdict"]) == ("impossible", 0, "unsure")


def test_with_several_solutions_a_whole_pipe_is_not_lost_to_the_stump_of_a_wrong_one():
    board = replace(sketch("A...A ..... B...B"), fill=False)
    wrong, whole = [(0, 0), (1, 0), (1, 1), (2, 1)], [(2, 0), (1, 0), (1, 1), (1, 2), (1, 3), (1, 4), (2, 4)]
    assert [pipe["verdict"] for pipe in ask("triage", board, pipes=[wrong, whole])["pipes"]] == [
        "erase",
        "keep",
    ]


def followed(board, cell, leg):
    """The cells that one leg leads through, for someone who knows only the words."""
    ground, net = layout(board), graph(board)
    if leg.id == "route-zigzag":
        return walk(board, cell, leg.values["legs"] * leg.values["count"])
    if leg.id.startswith("route-leg"):
        return walk(board, cell, [leg.values["way"]] * leg.values["count"])
    beside = {net.cells[to] for node in net.nodes_at[cell] for to in net.neighbours[node]}
    sides = {other: ground.side_touching(cell, other) for other in beside}
    if "place" in leg.values:
        return [other for other in beside if ground.place(other) == leg.values["place"]]
    if leg.id == "route-clock":
        hand = cmath.rect(1, (leg.values["hour"] - 3) * math.tau / 12)
        return [min(filter(sides.get, beside), key=lambda other: abs(cmath.phase(sides[other].step / hand)))]
    if leg.id == "route-warp":
        return [other for other in beside if not sides[other]]
    if leg.id == "way-through-warp":
        ways = {other: ground.warp_way(cell, other) for other in beside if not sides[other]}
        return [other for other in ways if f"way-{ways[other]}" == leg.values["way"].id]
    return [other for other in beside if sides[other] and f"way-{sides[other].way}" == leg.id]


def walk(board, cell, some):
    cells = [cell]
    for leg in some:
        cells += followed(board, cells[-1], leg)
    return cells[1:]


@pytest.mark.parametrize("variant", VARIANTS)
def test_directions_lead_along_their_stretch_and_nowhere_else(variant):
    rng = random.Random(variant)
    for seed in range(20):
        board = random_board(seed, variant, True, smallest=4, largest=5)
        for cells in scribbled(rng, board):
            assert walk(board, cells[0], legs(board, cells)) == list(cells[1:]), (board, cells)


def test_directions_start_where_the_player_can_find():
    board = sketch("A.. ##. ##A")
    (way,) = flowlink.hint(board, until="pipe").directions
    assert way.text == "From the upper red dot: right 2, down 2. That joins red."
    assert "route-end" in facts(flowlink.hint(board, [[(0, 0), (0, 1)]], until="pipe").directions[0].text)
    (way,) = flowlink.hint(board, [[(0, 0), (0, 1)], [(2, 2), (1, 2)]], until="pipe").directions
    assert way.cells == ((0, 1), (0, 2), (1, 2)) and facts(way.look)["route-dot"]["which"] == "upper"
    stairs = tuple((step // 2, (step + 1) // 2) for step in range(7))
    assert [leg.id for leg in legs(sketch("A... .... .... ...A"), stairs)] == ["route-zigzag"]


@pytest.mark.parametrize(
    ("before", "advised", "now", "copied", "change"),
    [
        ([], [TOP[:3]], [TOP[:3]], "right", "change-longer"),
        ([], [TOP[:3]], [TOP[::-1]], "right", "change-joined"),
        ([], [TOP[:3]], [TOP[:2]], "partly", "change-longer"),
        ([], [TOP[:3]], [], "not", "unchanged"),
        ([], [TOP[:3]], [DIP[:3]], "wrong", "change-longer"),
        ([DIP], [TOP[:2], TOP[2:]], [], "right", "change-erased"),
        ([DIP], [TOP[:2], TOP[2:]], [DIP[:4]], "partly", "change-shorter"),
        ([DIP], [TOP[:2], TOP[2:]], [DIP], "not", "unchanged"),
        ([DIP], None, [TOP], None, "change-redrawn"),
    ],
)
def test_the_next_drawing_is_compared_with_the_last_and_with_the_advice(before, advised, now, copied, change):
    found = ask("changes", ROWS, pipes=now, before=before, advised=advised)
    assert found["copied"] == copied and f"route-{change}" in facts(from_json(found["summary"]))
    assert links(as_solution(found["added"])) == links(now) - links(before)
    assert links(as_solution(found["removed"])) == links(before) - links(now)
    assert bool(found["missing"] or found["astray"]) == (copied not in ("right", None))


@pytest.mark.parametrize(("pipes", "kind"), [([DIP], "wrong"), ([], "reveal")])
def test_advice_is_given_even_if_its_reason_fails(monkeypatch, pipes, kind):
    for part in ("ideas.Ideas.easy", "arguments.Prosecutor.arguments"):
        monkeypatch.setattr(f"flowlink._coach.stuck.{part}", lambda *_: 1 / 0)
    with pytest.warns(RuntimeWarning, match="ZeroDivisionError"):
        hint = flowlink.hint(ROWS, pipes, until="pipe")
    assert (hint.kind, hint.coach.proven) == (kind, False)
    assert not miscarried(ROWS, [solution_of(ROWS)], pipes, hint, "pipe")


def test_one_idea_is_the_default_and_no_other_reach_is_taken():
    hint = flowlink.hint(ROWS, [DIP, [(2, 0), (1, 0)]])
    assert hint.moves == (hint.coach,) and len(hint.off) == 1
    assert links(hint.coach.over) <= solution_of(ROWS) and len(hint.coach.faded) == 2
    with pytest.raises(flowlink.BoardError) as refusal:
        flowlink.hint(ROWS, until="end")
    assert plain(refusal.value.args[0]).id == "advice-bad-until"


def test_the_command_goes_as_far_as_it_is_asked(capsys, tmp_path):
    board = flowlink.journey(150).board
    (file := tmp_path / "board.json").write_text(json.dumps(board.to_json()))
    assert main(["explain", str(file), "--hint", "--until", "pipe", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert joined(board, as_solution(found["pipes"])) and found["coach"] == found["moves"][0]
    assert main(["explain", str(file), "--until", "pipe"]) == 0
    assert found["directions"][0]["text"] in " ".join(capsys.readouterr().out.split())
