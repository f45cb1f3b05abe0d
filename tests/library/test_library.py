"""The boards that ship: each is proven again, and Python and the site deal the same ones."""

import datetime
import hashlib
import json
import random
from dataclasses import replace

import pytest

from flowlink import Board, daily, journey
from flowlink._cli import main
from flowlink._library import stored
from flowlink._library.daily import CYCLE, FIRST_DAY, TRACKS
from flowlink._library.journey import LEVELS
from flowlink._make.generate.fingerprint import fingerprint
from flowlink._make.generate.patterns import VARIANTS
from flowlink._make.rating import TIERS, scores_of
from tests.support.typescript import evaluate
from tools.library import build, check
from tools.library.looks import variant_of
from tools.library.plan import SIZES, Request, Slot
from tools.library.schedule import ROTATION, SCHEDULE

DATES = [FIRST_DAY + datetime.timedelta(day) for day in (-736, -1, 0, 1, 99, 435, CYCLE - 1, CYCLE, 5000)]
DATES += [datetime.date.min, datetime.date.max]


def test_every_slot_holds_its_own_board():
    assert not list(check.plan_faults())


def test_every_board_is_unique_under_both_rules():
    assert not [fault for rated in check.everything() for fault in check.proof_faults(rated)]


def test_a_sample_is_rated_and_explained_again():
    for rated in random.Random(1).sample(check.everything(), 24):
        assert not check.play_faults(rated)


@pytest.mark.parametrize(
    ("shelf", "published", "checksum"),
    [
        ("daily", 735, "9131b952a3633cbd"),
        ("gentle", 735, "14959536d75fcafe"),
        ("variant", 735, "d1ad99db9a50363f"),
        ("journey", 200, "2dd9cb65b4be5180"),
    ],
)
def test_published_boards_never_change(shelf, published, checksum):
    assert hashlib.sha256(json.dumps(stored(shelf)[:published]).encode()).hexdigest()[:16] == checksum


def test_the_checks_can_fail():
    rated = journey(1)
    assert "is stored with the score" in check.board_faults("auto", replace(rated, score=99))[0]
    loose = replace(rated.board, pairs=rated.board.pairs[1:])
    assert "does not have one solution" in check.board_faults("auto", replace(rated, board=loose))[0]


def test_every_week_rises_from_hard_to_expert():
    assert FIRST_DAY.isoformat() == "2026-12-21" and FIRST_DAY.weekday() == 0
    days = stored("daily")
    assert len(days) >= 730
    for monday in range(0, len(days), 7):
        week = days[monday : monday + 7]
        assert [day.score for day in week] == sorted({day.score for day in week})
        assert (week[0].tier, week[-1].tier) == ("hard", "expert")


def test_a_date_outside_the_calendar_repeats_its_weekday():
    for date in DATES:
        twin = FIRST_DAY + datetime.timedelta((date - FIRST_DAY).days % CYCLE)
        assert twin.weekday() == date.weekday()
        assert daily(date) == daily(twin) and daily(date).board.id == f"daily/{date}"
    assert (
        daily(datetime.datetime(2027, 1, 1, 23, 59)).to_json() == daily(datetime.date(2027, 1, 1)).to_json()
    )


def test_each_track_has_its_own_board_on_any_date():
    for date in DATES:
        day = (date - FIRST_DAY).days
        classic, gentle, variant = (daily(date, track=track) for track in TRACKS)
        assert classic.to_json() == daily(date).to_json()
        assert (gentle.board.id, variant.board.id) == (f"gentle/{date}", f"variant/{date}")
        assert gentle.score < classic.score and variant_of(gentle.board) == "plain"
        assert variant_of(variant.board) == ROTATION[day % len(ROTATION)]
    with pytest.raises(ValueError, match="Unknown track 'easy'; choose from classic, gentle, variant"):
        daily(FIRST_DAY, track="easy")


def test_the_journey_grows_and_brings_in_each_variant_gently():
    assert len(SCHEDULE) == LEVELS == 200
    assert [stop.side for stop in SCHEDULE] == sorted(stop.side for stop in SCHEDULE)
    assert {next(stop.tier for stop in SCHEDULE if stop.variant == variant) for variant in VARIANTS} == {
        "easy"
    }
    for first in range(0, 200, 10):
        scores = [level.score for level in stored("journey")[first : first + 10]]
        assert scores == sorted(scores)


@pytest.mark.parametrize("level", [0, 201, -1, 1.0, "1", True])
def test_a_level_that_does_not_exist(level):
    with pytest.raises(ValueError, match="1 to 200"):
        journey(level)


SITE = """
import * as library from "./site/game/library.ts";
const refused = (board) => board.then(() => false, (error) => error instanceof RangeError);
const kinds = library.SIZES.flatMap((size) => library.TIERS.map((tier) => ({ ...size, tier })));
const tracks = ["classic", "gentle", "variant"];
const everything = async () => ({
  constants: [library.FIRST_DAY, library.JOURNEY_LENGTH, library.VARIANTS, library.TIERS],
  sizes: library.SIZES.map(({ width, height }) => [width, height]),
  boards: [
    ...(await Promise.all(data.flatMap((date) => tracks.map((track) => library.dailyBoard(date, track))))),
    await library.journeyBoard(200),
    ...(await library.journeyBoards()),
  ],
  variants: (await library.journeyBoards()).map(library.variantOf),
  starters: await Promise.all(kinds.map((kind) => library.starterBoards({ ...kind, variant: "plain" }))),
  refused: await Promise.all([
    ...["2027-02-30", "2027-1-1", "2027", ""].map((date) => refused(library.dailyBoard(date))),
    ...[0, 201, 1.5].map((level) => refused(library.journeyBoard(level))),
  ]),
});
const result = everything();
"""


def test_the_site_deals_the_same_boards():
    site = evaluate(SITE, [date.isoformat() for date in DATES])
    assert site["constants"] == [FIRST_DAY.isoformat(), len(SCHEDULE), list(VARIANTS), list(TIERS)]
    assert site["sizes"] == [list(size) for size in SIZES]
    ours = [daily(date, track=track) for date in DATES for track in TRACKS]
    ours += map(journey, (200, *range(1, 201)))
    theirs = [Board.from_json(b).to_json() | {"score": b["score"], "tier": b["tier"]} for b in site["boards"]]
    assert theirs == [rated.to_json() for rated in ours]
    assert site["variants"] == [stop.variant for stop in SCHEDULE]
    kinds = [
        {(board["width"], board["height"], board["tier"]) for board in stock} for stock in site["starters"]
    ]
    assert kinds == [{(*size, tier)} for size in SIZES for tier in TIERS]
    assert all(site["refused"])


def test_the_commands_print_boards_with_score_and_tier(capsys):
    for argv, wanted in (
        (["daily", "2027-03-07"], [daily(datetime.date(2027, 3, 7))]),
        (["daily", "2027-03-07", "--track", "gentle"], [daily("2027-03-07", track="gentle")]),
        (["daily", "1999-1-1", "--track", "variant"], [daily("1999-01-01", track="variant")]),
        (["journey", "21"], [journey(21)]),
        (["journey"], map(journey, range(1, 201))),
    ):
        assert main([*argv, "--json"]) == 0
        assert [*map(json.loads, capsys.readouterr().out.splitlines())] == [one.to_json() for one in wanted]


@pytest.mark.parametrize(
    "argv",
    [["daily", "2027-02-30"], ["daily", "7/3/2027"], ["journey", "0"], ["journey", "201"], ["journey", "x"]],
)
def test_the_commands_name_a_bad_argument(argv, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(argv)
    assert stopped.value.code == 2 and repr(argv[1]) in capsys.readouterr().err


def test_a_build_resumes_and_never_changes_a_stored_board(tmp_path, monkeypatch):
    slots = [Slot(Request(6, 6, "plain", scores_of(tier), 5), 2) for tier in ("easy", "medium") * 3]
    path = tmp_path / "journal"
    whole = build.fill("daily", slots, 0, set(), build.Journal(path), 1)
    assert [row.tier for row in whole] == ["easy", "medium"] * 3

    text = path.read_text()
    path.write_text(text[: len(text) // 2 + 3])
    kept, made, candidate = path.read_text().count("\n"), [], build._candidate
    monkeypatch.setattr(build, "_candidate", lambda job: made.append(job) or candidate(job))
    assert build.fill("daily", slots, 0, set(), build.Journal(path), 1) == whole
    assert len(made) == text.count("\n") - kept and path.read_text() == text

    taken = {fingerprint(row.read().board) for row in whole}
    added = build.fill("daily", slots * 2, 6, taken, build.Journal(path), 1)
    assert len(added) == 6 and len(taken) == 12
