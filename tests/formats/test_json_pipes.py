"""The `paths` of a JSON board are a player's pipes, and an answer to be judged as it was written."""

import json

import pytest

import flowlink
from flowlink._bridge.formats import read
from flowlink._solve.task import finish

BOARD = {"width": 3, "height": 2, "pairs": [[[0, 0], [0, 2]], [[1, 0], [1, 2]]]}
TOP, BOTTOM = ((0, 0), (0, 1), (0, 2)), ((1, 0), (1, 1), (1, 2))


@pytest.mark.parametrize(
    ("paths", "pipes"),
    [
        ([TOP, BOTTOM], (TOP, BOTTOM)),
        ([TOP[:2]], (TOP[:2],)),
        ([TOP[::2], BOTTOM], (BOTTOM,)),
        ([[(0, 0), (-1, 0)]], ()),
    ],
)
def test_legal_paths_become_pipes_and_all_are_judged(paths, pipes):
    (entry,) = flowlink.read(json.dumps(BOARD | {"paths": paths}))
    assert entry.pipes == pipes
    assert bool(flowlink.verify(entry)) == (paths != [TOP, BOTTOM])


@pytest.mark.parametrize(
    ("paths", "is_noted"),
    [
        ([], False),
        ([TOP[::-1], BOTTOM[:2], BOTTOM[2:]], False),
        ([TOP[::2], BOTTOM], True),
        ([[(0, 1), (1, 1)]], True),
        ([[(0, 0), (1, 0)]], True),
        ([["a"]], True),
    ],
)
def test_the_site_is_told_of_what_was_dropped(paths, is_noted):
    (entry,) = finish(read(json.dumps(BOARD | {"paths": paths})))["entries"]
    assert bool(entry["notes"]) == is_noted
