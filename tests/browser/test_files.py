"""Boards by paste, drop, file and link, and out again as links, files and print."""

import io
import json
import re
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

import flowlink
from flowlink import Board
from tests.browser.helpers import (
    GUESS,
    ROWS,
    THREE_ROWS,
    assert_accessible,
    expect_verdict,
    hold_back_python,
    link,
)

MARKUP = '<img src=x onerror="document.title=1">'
WALLED = ROWS | {"walls": [[[0, 1], [1, 1]]], "labels": [MARKUP, "B", "C"], "id": "<b>mine</b>"}

# Fires a paste or a drop as the browser would, with text or with a file's bytes.
CARRY = """([type, selector, text, bytes]) => {
  const data = new DataTransfer();
  if (bytes) data.items.add(new File([new Uint8Array(bytes)], "level.txt", { type: "text/plain" }));
  else data.setData("text/plain", text);
  const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
  const event = type === "paste" ? new ClipboardEvent(type, init) : new DragEvent(type, init);
  document.querySelector(selector).dispatchEvent(event);
}"""


@pytest.fixture
def solver(shared_page, site_url):
    """The solver page with three rows on it. Python stays booted between tests."""
    shared_page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    shared_page.goto(site_url + "#guide")
    shared_page.goto(site_url + link("edit", THREE_ROWS))
    expect(shared_page.locator("[data-cell]")).to_have_count(9)
    return shared_page


def carry(page, kind, content, selector="body"):
    is_text = isinstance(content, str)
    page.evaluate(CARRY, [kind, selector, content if is_text else None, None if is_text else list(content)])


def press(page, name):
    page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()


def from_menu(page, name):
    page.get_by_role("button", name="More").click()
    page.get_by_role("dialog").get_by_role("button", name=re.compile(f"^{name}")).click()


def solve_opened(page, cells):
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("[data-cell]")).to_have_count(cells)
    page.get_by_role("button", name="Solve", exact=True).click()
    expect_verdict(page, status="solved", unique="true")


def downloaded(page):
    with page.expect_download() as download:
        press(page, "Download")
    return download.value.path().read_bytes()


def test_clean_input_needs_no_python(page, site_url):
    hold_back_python(page)
    page.goto(site_url + link("solve", flowlink.write(Board.from_json(WALLED), "share")))
    expect_verdict(page, status="solved", unique="true")
    carry(page, "paste", "https://puzz.link/p?arukone/4/2/1h12h2")
    solve_opened(page, 8)


def test_a_grid_pasted_on_the_page(solver):
    carry(solver, "paste", "Level 3\r\n```\r\nr\u2026r\r\ng\u2026g\r\n```")
    solve_opened(solver, 10)
    expect(solver.locator('[data-cell="1,0"]')).to_have_attribute("aria-label", re.compile("green"))


def test_a_file_dropped_on_the_page(solver):
    carry(solver, "drop", "1;;;1\r\n2;;;2\r\n3;;;3\r\n".encode("utf-16"))
    solve_opened(solver, 12)


def test_a_link_in_a_format_that_only_python_reads(solver, site_url):
    solver.goto(site_url + link("solve", "3,0,8,2,4,0:2:6:8;1,4,7;3,4,5"))
    expect(solver.locator('[data-cell="1,1"]')).to_have_attribute("aria-label", re.compile("bridge"))
    expect_verdict(solver, status="solved", unique="true")


def test_a_guess_waits_to_be_confirmed_and_another_reading_is_a_tap_away(solver, site_url):
    solver.set_viewport_size({"width": 375, "height": 553})
    solver.goto(site_url + link("solve", GUESS))
    dialog = solver.get_by_role("dialog")
    expect(dialog.get_by_role("heading", name="Is this your board?")).to_be_visible(timeout=60_000)
    expect(dialog.locator(".notice")).not_to_have_count(0)
    expect(dialog.locator(".files-guess")).to_be_in_viewport(ratio=1)
    dialog.locator(".files-readings button").first.click()
    expect(dialog.locator(".notice")).to_have_count(0)
    dialog.get_by_role("button", name="Open", exact=True).click()
    expect(solver.locator('[data-cell="1,1"]')).to_be_visible()  # a hole in the solver's own choice


def test_no_way_through_a_file_or_a_link_opens_a_guess_unasked(solver, site_url):
    def asks(name):
        expect(solver.get_by_role("dialog").last.get_by_role("heading", name=name)).to_be_visible()
        expect(solver.get_by_role("dialog").last.get_by_role("textbox")).to_contain_text(GUESS)

    def answer(name):
        solver.get_by_role("dialog").last.get_by_role("button", name=name).click()

    mixed = "\n\n\n".join(["A.A\nB.B", GUESS, GUESS, "A..A\nB..B"])
    solver.goto(site_url + link("solve", mixed))
    solver.get_by_role("button", name="Next board").click()
    asks("Is this your board?")
    expect(solver.locator("main [data-cell]")).to_have_count(6)
    answer("Leave out")
    asks("Is this your board?")
    answer("Open")
    expect(solver.locator('main [data-cell="3,3"]')).to_be_visible()
    solver.get_by_role("group", name="Pack").get_by_role("button", name="3").click()
    answer("Play all")
    asks("Are these your boards?")
    assert_accessible(solver)
    answer("Close")
    answer("Play all")
    answer("Leave out")
    expect(solver.get_by_role("button", name="1 of 2")).to_be_visible()

    solver.goto(site_url + link("play", mixed) + "&board=3")
    solver.locator(".pack-entry").last.click()
    answer("Option 2")
    answer("Open")
    answer("Open")
    expect(solver.get_by_role("button", name="3 of 4")).to_be_visible()
    assert [len(entry.board.holes) for entry in flowlink.read(solver.url)] == [0, 4, 0, 0]

    solver.goto(site_url + link("make", GUESS))
    asks("Is this your board?")
    answer("Close")
    expect(solver.locator(".toast").last).to_contain_text("# read as:")


def test_an_error_keeps_the_text_to_be_corrected(solver):
    carry(solver, "drop", b"A..A\nB...")
    expect(solver.get_by_role("alert")).to_contain_text("B appears only once: row 2, column 1")
    assert_accessible(solver)
    box = solver.get_by_role("textbox")
    expect(box).to_have_value("A..A\nB...")
    box.fill("A..A\nB..B")
    solver.get_by_label("Fill rule").select_option(label="Squares may stay empty")
    expect(solver.locator(".files-preview")).to_contain_text("2 pairsSquares may stay empty")
    press(solver, "Open")
    expect(solver.locator("[data-cell]")).to_have_count(8)
    from_menu(solver, "Share")
    (entry,) = flowlink.read(solver.get_by_role("textbox", name="Link").input_value())
    assert entry.board == Board(4, 2, [((0, 0), (0, 3)), ((1, 0), (1, 3))], fill=False)


def test_a_file_of_many_boards_is_listed_by_pages(solver):
    lines = [
        json.dumps({"id": f"w{w}", "width": w, "height": 1, "pairs": [[[0, 0], [0, w - 1]]]})
        for w in range(1, 31)
    ]
    from_menu(solver, "Open")
    file = {"name": "many.jsonl", "mimeType": "text/plain", "buffer": "\n".join(lines).encode()}
    solver.get_by_role("dialog").locator("input[type=file]").set_input_files(file)
    expect(solver.locator(".files-pager")).to_contain_text("to 12 of 30")
    assert_accessible(solver)
    solver.get_by_role("button", name="w1 Not a board").click()
    expect(solver.get_by_role("dialog").locator(".toast", has_text="another dot")).to_be_visible()
    press(solver, "Later boards")
    solver.get_by_role("button", name=re.compile("^w14 ")).click()
    solve_opened(solver, 14)


def test_next_follows_a_file_that_was_corrected_or_is_read_under_another_rule(solver):
    def second_board(row, rule=0):
        from_menu(solver, "Open")
        solver.get_by_label("Fill rule").select_option(index=rule)
        file = {"name": "two.txt", "mimeType": "text/plain", "buffer": f"A.A\nB.B\n\n{row}\nB..B".encode()}
        solver.get_by_role("dialog").locator("input[type=file]").set_input_files(file)
        solver.locator(".files-tile").first.click()
        solver.get_by_role("button", name="Next board").click()
        expect(solver.locator('[data-cell="0,3"]')).to_be_visible()
        solver.get_by_role("button", name="Solve", exact=True).click()

    second_board("A..A")
    expect_verdict(solver, status="solved")
    second_board("A.A.")
    expect_verdict(solver, status="impossible")
    second_board("A.A.", rule=2)
    expect_verdict(solver, status="solved")


def test_an_oversize_file_is_refused_unread(solver, tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(50_000_001)
    from_menu(solver, "Open")
    solver.get_by_role("dialog").locator("textarea").fill("A.A\nB.B")
    solver.get_by_role("dialog").locator("input[type=file]").set_input_files(tmp_path / "huge.txt")
    expect(solver.get_by_role("alert")).to_contain_text("over 50 MB")
    expect(solver.get_by_role("dialog").get_by_role("button", name="Open", exact=True)).to_be_disabled()


def test_sharing_keeps_the_board_and_markup_stays_text(solver, site_url):
    solver.goto(site_url + link("solve", WALLED))
    expect_verdict(solver, status="solved")
    expect(solver.locator('[data-cell="0,0"]')).to_have_attribute("aria-label", re.compile(re.escape(MARKUP)))
    from_menu(solver, "Share")
    assert_accessible(solver)
    press(solver, "Copy link")
    copied = solver.evaluate("navigator.clipboard.readText()")
    assert copied == f"{site_url}#play={flowlink.write(Board.from_json(WALLED), 'share')}"
    press(solver, "Copy embed code")
    assert copied.partition("#play=")[2] in solver.evaluate("navigator.clipboard.readText()")

    solver.get_by_role("radio", name="File").check()
    assert next(flowlink.read(downloaded(solver))).board == Board.from_json(WALLED)
    solver.get_by_label("Format").select_option(label="ADC")
    expect(solver.get_by_role("alert")).to_contain_text("cannot hold walls")
    solver.get_by_label("Format").select_option(label="SVG drawing")
    drawing = ElementTree.fromstring(downloaded(solver))
    assert MARKUP in list(drawing.itertext())
    assert not any(element.tag.endswith("img") for element in drawing.iter())
    solver.get_by_label("Format").select_option(label="PNG picture")
    solver.get_by_label("With the solution").check()
    png = downloaded(solver)
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    assert next(flowlink.read(png)).board == Board.from_json(WALLED)
    assert picture.getpixel((picture.width // 2, picture.height // 2)) == (0, 141, 0)
    assert_accessible(solver)
    assert solver.locator("img[src=x], b").count() == 0
    assert solver.title() != "1"


@pytest.mark.parametrize(("label", "kind"), [("PNG picture", "image/png"), ("SVG drawing", "image/svg+xml")])
def test_an_exported_picture_reopens_as_its_board(solver, site_url, label, kind):
    from_menu(solver, "Share")
    solver.get_by_role("radio", name="File").check()
    solver.get_by_label("Format").select_option(label=label)
    exported = {"name": "level", "mimeType": kind, "buffer": downloaded(solver)}
    press(solver, "Close")
    carry(solver, "paste", "A..A\nB..B")
    expect(solver.locator("[data-cell]")).to_have_count(8)
    from_menu(solver, "Open")
    solver.locator("dialog input[type=file]").set_input_files(exported)
    if "svg" in kind:
        expect(solver.locator(".files-preview")).to_be_visible()
        press(solver, "Open")
    expect(solver.locator("dialog[open]")).to_have_count(0)
    expect(solver.locator("[data-cell]")).to_have_count(9)


def test_a_note_is_shown_and_one_tap_turns_fill_off(solver, site_url):
    solver.goto(site_url + link("solve", "A.A\nB.B\n#.#"))
    expect(solver.get_by_text("were read as holes").first).to_be_visible()
    expect_verdict(solver, status="impossible")
    solver.get_by_role("button", name="Turn fill off").click()
    expect_verdict(solver, status="solved")


def test_print_shows_only_the_sheet_and_the_solution_on_request(solver):
    solver.evaluate("window.print = () => { window.printed = (window.printed ?? 0) + 1 }; 0")
    from_menu(solver, "Share")
    solver.get_by_role("radio", name="Print").check()
    for pages in (1, 2):
        solver.get_by_label("Print the solution too").set_checked(pages == 2)
        solver.evaluate("window.printed = 0")
        press(solver, "Print")
        expect(solver.locator(".print-page")).to_have_count(pages)
        assert solver.evaluate("new Promise(requestAnimationFrame).then(() => window.printed)") == 1
        assert len(re.findall(rb"/Type\s*/Page\b", solver.pdf())) == pages
    solver.emulate_media(media="print")
    assert solver.locator("body > :visible").count() == 1
    solver.emulate_media(media="screen")


def test_a_level_pack_opens_without_its_answer(solver):
    level = "4,0,1,3;0,1,2,3;4,5,6,7,11,10,9,8;12,13,14,15"
    for text in (level, f"{level}\n{level}"):
        solver.goto(solver.url.partition("#")[0] + link("edit", THREE_ROWS))
        expect(solver.locator("[data-cell]")).to_have_count(9)
        carry(solver, "paste", text)
        if text != level:
            solver.locator(".files-tile").last.click()
        expect(solver.locator("[data-cell]")).to_have_count(16)
        expect(solver.locator('[data-cell="0,0"]')).to_have_attribute("aria-label", re.compile("red"))
        expect(solver.locator('[data-cell="0,1"]')).to_have_attribute("aria-label", re.compile("empty"))


def test_typed_text_waits_until_it_is_opened(solver):
    from_menu(solver, "Open")
    box = solver.get_by_role("textbox")
    box.fill("A..A\nB..B")
    solver.mouse.click(2, 2)
    expect(box).to_be_visible()
    for leave in (
        lambda: solver.keyboard.press("Escape"),
        lambda: solver.evaluate("location.hash = 'solve'"),
    ):
        leave()
        expect(box).to_have_count(0)
        from_menu(solver, "Open")
        expect(box).to_have_value("A..A\nB..B")
    press(solver, "Open")
    expect(solver.locator("[data-cell]")).to_have_count(8)
    from_menu(solver, "Open")
    expect(box).to_have_value("")
    press(solver, "Close")
