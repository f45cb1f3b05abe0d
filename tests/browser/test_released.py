"""What each release stored and handed out opens whole. See tests/released/README.md."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from flowlink import Board, read
from flowlink._formats.share import decode
from tests.browser.helpers import expect_verdict, hold_back_python
from tests.browser.player import Player
from tests.browser.solver_page import command, expect_rows, press
from tests.support.typescript import evaluate


class Release:
    def __init__(self, name):
        self.folder = Path(__file__).parents[1] / "released" / name
        self.storage, self.shown = self.read("storage.json"), self.read("shown.json")
        self.stores = {key.rpartition(":")[2]: json.loads(text)["data"] for key, text in self.storage.items()}

    def read(self, name):
        return json.loads((self.folder / name).read_text("utf-8"))


FILL_CACHES = """async (all) => {
    for (const [name, files] of Object.entries(all))
        for (const [path, text] of Object.entries(files))
            await (await caches.open(name)).put(path, new Response(text));
}"""
RELEASES = {name: Release(name) for name in ("a4d4094", "e445614")}


@pytest.fixture(params=RELEASES)
def release(request):
    return RELEASES[request.param]


def visitor(new_context, site_url, storage):
    entries = [{"name": key, "value": text} for key, text in storage.items()]
    origin = {"origin": site_url.removesuffix("/some/where/"), "localStorage": entries}
    page = new_context(
        storage_state={"origins": [origin]}, timezone_id="UTC", reduced_motion="reduce"
    ).new_page()
    page.clock.set_fixed_time("2027-01-05T18:00:00Z")
    return Player(page)


@pytest.fixture
def returning(new_context, site_url, release, request):
    player = visitor(new_context, site_url, release.storage)
    if getattr(request, "param", None) != "with Python":
        hold_back_python(player.page)
    yield player
    # A store that could not be read is left alone, and a spare one opened beside it.
    assert [key for key in player.page.evaluate("Object.keys(localStorage)") if "~" in key] == []
    expect(player.page.locator(".toast.error")).to_have_count(0)


def assert_progress_is_whole(player, site_url, release, games):
    page = player.page
    for address, shown in games.items():
        page.goto(site_url + address)
        expect_rows(page, *shown["pipes"].split())
        expect_verdict(page, status=shown["status"])
        expect(player.counter("moves")).to_have_text(shown["moves"])
    page.goto(site_url + "#daily")
    expect(page.get_by_role("button", name="Streak: 2 days")).to_be_visible()
    page.goto(site_url + "#journey")
    for level, state in enumerate(("perfect", "perfect", "solved", "begun"), 1):
        expect(page.locator(f'[data-level="{level}"]')).to_have_attribute("data-state", state)
    player.click("Export or import")
    with page.expect_download() as download:
        press(page, "Export")
    exported = json.loads(Path(download.value.path()).read_text("utf-8"))
    assert exported["results"] == release.stores["results"]
    for key, game in release.stores["games"].items():
        kept = exported["games"][key]
        assert kept["ms"] >= game["ms"]
        assert kept == kept | game | {"at": kept["at"], "ms": kept["ms"]}


def test_games_and_results(returning, site_url, release):
    assert_progress_is_whole(returning, site_url, release, release.shown["games"])


def test_the_progress_file(new_context, site_url, release):
    player = visitor(new_context, site_url, {})
    hold_back_python(player.page)
    player.page.goto(site_url + "#journey")
    player.click("Export or import")
    player.page.locator("dialog input[type=file]").set_input_files(release.folder / "progress.json")
    expect(player.page.get_by_text(f"Merged in {len(release.stores['results'])} results")).to_be_visible()
    games = {address: shown for address, shown in release.shown["games"].items() if address != "#play"}
    assert_progress_is_whole(player, site_url, release, games)


def test_the_games_settings_the_theme_and_a_spare_board(returning, site_url, release):
    page = returning.page
    page.goto(site_url + "#play")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    returning.menu("Settings")
    expect(page.get_by_label("On pipes")).to_be_checked()
    for name in ("Show the timer", "Vibrate"):
        expect(page.get_by_label(name)).not_to_be_checked()
    spares = [
        one
        for one in release.stores["spare-boards"]
        if one["choice"] == release.stores["play-settings"]["choice"]
    ]
    returning.keys("Escape").click("New board")
    expect(returning.counter("moves")).to_have_text("0")
    returning.win(decode(spares[0]["code"]))


def test_the_editor_with_its_pipes_history_and_settings(returning, site_url, release):
    page = returning.page
    page.goto(site_url + "#solve")
    expect_rows(page, *release.shown["editor"].split())
    command(page, "Settings")
    expect(page.get_by_role("dialog").get_by_label("Engine")).to_have_value("cdcl")
    expect(page.get_by_label("Time limit")).to_have_value("120")
    expect(page.get_by_label("Chessboard shading")).to_be_checked()
    press(page, "Close")
    for draft in reversed(release.stores["editor"]["past"]):
        press(page, "Undo")
        expect(page.locator("[data-cell]")).to_have_count(draft["width"] * draft["height"])
        dots = sum(len(slot["cells"]) for slot in draft["slots"])
        expect(page.get_by_role("gridcell", name=", dot ")).to_have_count(dots)
        for feature in ("hole", "bridge"):
            expect(page.get_by_role("gridcell", name=feature)).to_have_count(len(draft[f"{feature}s"]))
    expect(page.get_by_role("button", name="Undo", exact=True)).to_be_disabled()


@pytest.mark.parametrize(("release", "returning"), [("e445614", "with Python")], indirect=True)
def test_the_kept_file_the_corrections_the_lesson_and_the_book(returning, site_url, release):
    page = returning.page
    page.goto(site_url + "#learn")
    expect(page.locator('[data-standing="mastered"]')).to_have_count(1)
    page.evaluate(FILL_CACHES, release.read("caches.json"))
    page.goto(site_url + "#solve")
    press(page, "Next board")
    expect(page.get_by_role("group", name="Pack")).to_have_text("three.jsonl 3 of 3")
    page.locator('main input[type=file][accept="image/*"]').set_input_files(release.folder / "picture.png")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("6 pairs.*exactly one solution"))
    press(page, "Close")

    book = release.stores["book"]
    page.goto(site_url + "#make=book")
    expect(page.locator(".make-tile")).to_have_count(len(book["codes"]))
    expect(page.get_by_label("Page", exact=True)).to_have_value(book["page"])
    expect(page.locator(".make-pages")).to_contain_text(book["title"])
    press(page, "Play")
    expect(page.get_by_role("heading", level=1)).to_have_text(book["title"])
    assert [entry.board for entry in read(page.url)] == list(map(decode, book["codes"]))
    assert [entry.board for entry in read(release.folder / "book.jsonl")] == list(map(decode, book["codes"]))


def test_share_codes_in_python_and_on_the_site(release):
    entries = list(map(json.loads, (release.folder / "codes.jsonl").read_text("utf-8").splitlines()))
    codes, boards = ([entry[key] for entry in entries] for key in ("code", "board"))
    assert [decode(code) for code in codes] == [Board.from_json(board) for board in boards]
    source = 'import { decode } from "./site/puzzle/code.ts"; const result = data.map(decode);'
    assert evaluate(source, codes) == boards
