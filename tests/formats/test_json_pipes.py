"""The `paths` of a JSON board are a player's pipes, and an answer to be judged as it was written."""

import json

import pytest

import flowlink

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
