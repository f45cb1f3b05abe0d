"""What the site stores of the coach is what the coach says. If not, run ``python -m tools.teaching``."""

import json
from typing import get_args

import pytest

from flowlink import solve
from flowlink._formats.share import decode
from flowlink._library import Shelf, stored
from tests.support.typescript import evaluate
from tests.support.words import from_json
from tools.teaching import drills, efforts, needs
from tools.teaching.files import unpacked
from tools.words import catalogue

STALE = "The coach has changed: run python -m tools.teaching"
DRILLS = unpacked(drills.DRILLS)
SAMPLE = 8  # boards of each shelf


def test_the_table_of_techniques_is_the_coachs():
    assert json.loads(needs.TABLE.read_bytes())["techniques"] == needs.table(), STALE


def test_every_technique_has_a_lesson():
    assert tuple(DRILLS) == needs.TAUGHT
    texts = ("technique-title", "technique-idea", "learn-idea")
    assert {f"{text}-{name}" for text in texts for name in needs.TAUGHT} <= set(catalogue())


def test_the_site_unpacks_the_same_drills_and_has_the_words_for_them():
    found, said = evaluate(
        'import { drillsOf } from "./site/pages/learn/drills.ts"; import { say } from "./site/words/say.ts";'
        "const drills = data.map(drillsOf);"
        "const result = [drills, drills.flat().map(({ move }) => say(move.spoken))];",
        needs.TAUGHT,
    )
    assert found == list(DRILLS.values())
    assert said == [str(from_json(one["move"]["spoken"])) for lesson in found for one in lesson]


@pytest.mark.parametrize("technique", needs.TAUGHT)
def test_each_drill_is_the_coachs_move_on_a_board_with_one_solution(technique):
    assert len({one["code"] for one in DRILLS[technique]}) == drills.A_LESSON
    for one in DRILLS[technique]:
        assert solve(decode(one["code"])).unique
        pipes = [tuple(map(tuple, pipe)) for pipe in one["pipes"]]
        spot = drills.spot_at(one["code"], pipes, one["at"] and tuple(one["at"]))
        assert spot, STALE
        assert spot.move.technique == technique, STALE
        assert drills.drill(spot) == one, STALE


@pytest.mark.parametrize("shelf", get_args(Shelf))
def test_the_stored_needs_are_the_coachs(shelf):
    rows, bits = stored(shelf), json.loads(needs.NEEDS.read_bytes())[shelf]
    assert len(bits) == len(rows), STALE
    stride = len(rows) // SAMPLE + 1
    assert bits[::stride] == [needs.bits_of(row) for row in rows[::stride]], STALE


@pytest.mark.parametrize("shelf", efforts.SHELVES)
def test_each_daily_has_an_effort_near_the_coachs(shelf):
    """Near, since a published par stays when the coach changes."""
    rows, kept = stored(shelf), json.loads(efforts.EFFORTS.read_bytes())[shelf]
    assert len(kept) == len(rows), STALE
    assert kept[::150] == pytest.approx([efforts.effort(row) for row in rows[::150]], rel=0.4, abs=3)
