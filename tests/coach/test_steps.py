"""A move's steps, checked as a player would check them: from the pipes and the marks on the board alone."""

import random
from collections import Counter
from itertools import islice, pairwise

import pytest

import flowlink
from flowlink._board.board import ends, graph
from flowlink._coach.proof import is_tight, link_set
from flowlink._coach.propagation.forcing import Work
from flowlink._coach.propagation.position import Position
from flowlink._coach.table import Technique
from flowlink._coach.techniques.cases import any_chain, crowded, far_off, nearby, trimmed
from flowlink._coach.techniques.either import ways_to_go
from flowlink._coach.telling.arguments import tell_case
from flowlink._coach.telling.story import Story
from flowlink._formats.share import decode
from flowlink._words import english
from tests.support.boards import VARIANTS, random_board
from tools.teaching.drills import DRILLS, spot_at
from tools.teaching.files import unpacked

FILLS = (True, False)
MOST_WORDS = 42  # that a phone's card holds above a key
WAYS_LEFT = {"step-one-way": 1, "step-two-sides": 2, "step-trapped": 0}
WAYS_COUNTED = ("step-ways", "step-sides", "step-stranded")
POINTERS = {
    "shaded": "area",
    "gold": "rim",
    "ringed": "ring",
    "crossed way": "bar",
    "(crossed)": "bar",
    "arrows": "way",
    "thin line": "route",
    "dotted": "diagonal",
    "dashed": "ghost",
    '"?"': "supposed",
    "marked square": "area",
    "1 to 3": "order",
}
CLOSED = ("step-cut-off", "step-needs-gap", "step-no-entry", "step-no-exit", "step-odd", "step-shades")


def parts(message):
    return [one for part in message.values.get("parts", ()) for one in parts(part)] or [message]


class Sight:
    """What is on the board: the links drawn before a move, and the marks of one step."""

    def __init__(self, board, drawn, step):
        self.net, self.marks = graph(board), step.marks
        self.dots = {node for dots in ends(board) for node in dots}
        self.solid = {*drawn, *self.links("ghost", "pipe", "outline")}
        old = step.marks[: len(step.marks) - step.new]
        self.before = {*drawn, *self.links("ghost", "pipe", "outline", among=old)}

    def links(self, *kinds, among=None):
        marks = (mark for mark in (self.marks if among is None else among) if mark["mark"] in kinds)
        paths = (map(tuple, mark.get("cells") or mark["link"]) for mark in marks)
        return [self.net.link_numbers[link] for path in paths for link in pairwise(path)]

    def nodes(self, *names):
        marks = (mark for mark in self.marks if mark["name"] in names)
        cells = (cell for mark in marks for cell in mark.get("cells") or [mark["cell"]])
        return [node for cell in cells for node in self.net.nodes_at[tuple(cell)]]

    def room(self, node, links):
        return 2 - (node in self.dots) - len(links.intersection(self.net.links_at[node]))

    def ways(self, node, links):
        """The neighbours that look open."""
        gone = {*links, *self.links("bar")}
        around = zip(self.net.links_at[node], self.net.neighbours[node], strict=True)
        return [to for link, to in around if link not in gone and self.room(to, links) > 0]


def assert_counts_hold(board, sight, said):
    """Whatever a sentence counts or closes off, no way that looks open is left out of it."""
    if said.id in WAYS_LEFT or said.id in WAYS_COUNTED:
        node, *lanes = sight.nodes("spot", "end")
        count = WAYS_LEFT.get(said.id, said.values.get("count"))
        assert lanes or len(sight.ways(node, sight.before)) == count
    if said.id in CLOSED and not board.bridges:
        area = set(sight.nodes("reach", "area", "light", "dark"))
        exits = {to for node in area if sight.room(node, sight.solid) for to in sight.ways(node, sight.solid)}
        outside = exits - area - set(sight.nodes("gap"))
        assert all(sight.room(node, sight.solid) == 1 for node in outside)  # only the ends of pipes
        assert said.id != "step-no-entry" or not outside


def assert_named_marks_show(step):
    """Read off the English, so that a new sentence is checked too. Shading under one dot is not seen."""
    kinds = {mark["mark"] for mark in step.marks} | {mark["name"] for mark in step.marks}
    for words, kind in POINTERS.items():
        assert words not in str(step.text).lower() or kind in kinds, (words, step)
    assert all(len(mark["cells"]) > 1 for mark in step.marks if mark["name"] == "reach"), step


def assert_can_be_followed(board, drawn, steps, solution):
    shown = []
    for step in steps:
        sight, why = Sight(board, drawn, step), (board, drawn, step)
        assert step.marks and len(str(step.text).split()) <= MOST_WORDS, why
        assert_named_marks_show(step)
        old, new = step.marks[: len(step.marks) - step.new], step.marks[len(step.marks) - step.new :]
        assert all(mark | {"pair": None} in shown for mark in old), why
        assert all(english(f"step-key-{mark['name']}") for mark in new)
        shown = [mark | {"pair": None} for mark in step.marks]
        outright = [mark for mark in step.marks if not mark["case"]]
        assert solution.issuperset(sight.links("pipe")), why
        assert solution.isdisjoint(sight.links("bar", among=outright)), why
        assert set(drawn).isdisjoint(sight.links("ghost", "pipe", "way", "bar")), why
        assert all(sight.room(node, sight.solid) >= 0 for node in range(len(sight.net.cells))), why
        for route in (mark for mark in step.marks if mark["name"] == "route"):
            along = sight.solid.union(sight.links("line", among=[route]))
            assert all(sight.room(node, along) >= 0 for node in range(len(sight.net.cells))), why
        for said in parts(step.text):
            assert_counts_hold(board, sight, said)


def assert_explained(board):
    numbers, drawn = graph(board).link_numbers, []
    solution = link_set(board, flowlink.solve(board).paths)
    moves = flowlink.explain(board, timeout=None).moves
    for move in moves:
        assert_can_be_followed(board, drawn, move.steps, solution)
        links = [numbers[link] for link in move.on]
        is_argued = move.technique not in ("hug-the-wall", "reveal")
        assert not is_argued or set(Sight(board, [], move.steps[-1]).links("pipe")) >= set(links), move
        drawn += links
    return moves


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_steps_of_every_move_and_of_every_case_are_true_and_leave_nothing_out(variant):
    rng, told = random.Random(variant), Counter()
    boards = (
        random_board(seed, variant, fill, smallest=4, largest=5) for seed in range(40) for fill in FILLS
    )
    for board in islice((board for board in boards if flowlink.solve(board, first=True).paths), 6):
        verdict = flowlink.solve(board)
        assert_explained(board)
        solution = link_set(board, verdict.paths)
        position = Position(board, tight=verdict.unique and is_tight(board, verdict.paths))
        position.take(drawn := [link for link in sorted(solution) if rng.random() < 0.2])
        for way in (way for head in position.heads()[:3] for way in ways_to_go(position, head)):
            for refuter in (nearby, far_off, crowded, any_chain):
                if case := refuter(position, way, Work()):
                    tell_case(story := Story(position), position, trimmed(position, case, Work()))
                    assert_can_be_followed(board, drawn, story.steps, solution)
                    told[case.fault.technique] += 1
    assert told


@pytest.mark.parametrize("technique", [one.label for one in Technique if one != Technique.REVEAL])
def test_each_technique_can_be_followed(technique):
    for drill in unpacked(DRILLS)[technique][:2]:
        board, pipes = decode(drill["code"]), [tuple(map(tuple, pipe)) for pipe in drill["pipes"]]
        move = spot_at(drill["code"], pipes, drill["at"] and tuple(drill["at"])).move
        drawn = [graph(board).link_numbers[link] for pipe in pipes for link in pairwise(pipe)]
        assert_can_be_followed(board, drawn, move.steps, link_set(board, flowlink.solve(board).paths))


def test_a_diagonal_is_argued_once_in_a_move():
    moves = (move for level in (199, 200) for move in assert_explained(flowlink.journey(level).board))
    told = [Counter(said.id for step in move.steps for said in parts(step.text)) for move in moves]
    repeating = [ids for ids in told if ids["step-same-again"]]
    assert repeating and all(ids["step-no-dot"] == 1 for ids in repeating)


def test_a_hard_level_can_be_followed():
    assert {"diagonal", "sealed-area"} <= {
        move.technique for move in assert_explained(flowlink.journey(200).board)
    }


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_sweep_over_overlays_is_as_true_as_a_look_at_the_whole_board(variant, monkeypatch):
    boards = [random_board(seed, variant, fill, smallest=4, largest=5) for seed in (0, 1) for fill in FILLS]
    usual = [flowlink.explain(board, timeout=None) for board in boards]
    monkeypatch.setattr(Position, "is_large", True)
    for board, expected in zip(boards, usual, strict=True):
        if expected.status == "solved" and (moves := assert_explained(board)) and expected.unique:
            assert sum(len(move.on) for move in moves) == sum(len(move.on) for move in expected.moves)


def test_a_large_board_is_explained_without_copying_it(monkeypatch):
    board = flowlink.Board(
        24, 24, [((row, at), (row, at + 3)) for row in range(24) for at in range(0, 24, 4)]
    )
    monkeypatch.setattr(Position, "copy", None)
    assert flowlink.explain(board, timeout=None).coached
