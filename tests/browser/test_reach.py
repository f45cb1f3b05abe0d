"""Every control is in reach on a real phone, in every state of every screen. A new state is a line of STATES.

With FLOWLINK_SHEETS set to a folder, each state is also photographed there.
"""

import json
import os
from dataclasses import dataclass
from datetime import timedelta
from io import BytesIO
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from flowlink import daily, journey, solve
from flowlink._board.figures import figure
from flowlink._cli.static_server import serving
from flowlink._library.daily import FIRST_DAY, ROTATION, VARIANT_WEEK
from tests.browser.helpers import NOW, THREE_ROWS, expect_verdict, hold_back_python, link
from tests.browser.player import Player, sketch
from tests.browser.solver_page import tap
from tests.support.pictures import levels
from tests.support.pictures.painter import paint
from tests.support.pictures.style import Style
from tests.support.pictures.wear import saved
from tools import esbuild
from tools.screenshots import SIZES, contact_sheet, resize

# A screen, the size of its text, and the least that a board's longer side may measure there.
SCREENS = (("small", 1, 270), ("phone", 1, 330), ("sideways", 1, 300), ("small", 1.5, 210))
# Squares of this size are large enough, whatever their board measures.
FINGER = 44

DAY = "2026-01-02"
LARGE = daily(DAY).board.to_json()
LARGEST = sketch("A" + "." * 14 + (" " + "." * 15) * 16 + " " + "." * 14 + "A").to_json()
CUBE = {"width": 48, "height": 1, "polygons": figure("cube", 48).polygons, "pairs": [[[0, 0], [0, 9]]]}
MISTYPED = "A.B.C\n..D.E\n.....\n.BC..\n.ADE."
AMBIGUOUS = "A...\n....\n.B.B\n...A"
PAIR_SHORT = "A..A\n....\nB..B"
ROWS = sketch("A.A B.B C.C")
GAPS = sketch("A.A ... B.B")


def press(name):
    return lambda page: page.get_by_role("button", name=name).last.click()


def see(selector):
    return lambda page: expect(page.locator(selector).first).to_be_visible()


def marked(kind):
    return lambda page: expect(page.locator(f".board-art .{kind}").first).to_be_attached()


def swipe(*rows):
    return lambda page: [Player(page).swipe((row, 0), (row, 1), (row, 2)) for row in rows]


def joined(count):
    return lambda page: expect(Player(page).counter("pairs")).to_contain_text(f"{count}/")


def menu(opener, item):
    return press(opener), press(item), see("dialog[open]:not(:has(> .dialog-body > .menu:only-child))")


def choose(name):
    return lambda page: page.get_by_role("dialog").get_by_role("radio", name=name).check()


def touch(cell):
    return lambda page: page.locator(f'dialog [data-cell="{cell}"]').click()


def pick_screenshot(page):
    picture = saved(paint(levels()["plain-8x10"], Style(glow=0.2, margin=0.05)).image())
    file = {"name": "shot.png", "mimeType": "image/png", "buffer": picture}
    page.locator("main input[type=file]").set_input_files(file)


def pick_many_boards(page):
    lines = "\n".join(json.dumps(LARGE | {"id": f"level {number}"}) for number in range(150))
    file = {"name": "a pack of levels.jsonl", "mimeType": "text/plain", "buffer": lines.encode()}
    page.locator("dialog input[type=file]").set_input_files(file)


def start_level(page):
    board = journey(1).board
    Player(page).draw(board, solve(board).paths[:1])


def win_daily(page):
    Player(page).win(daily(DAY).board)


def hint(stage):
    return see(f'.hint-card[data-state="{stage}"]')


def variant_dailies():
    """A day for each variant at each size: they all come round in five weeks."""
    days = {}
    for day in (NOW.date() - timedelta(ago) for ago in range(len(ROTATION) * 7)):
        variant = ROTATION[(day - FIRST_DAY).days % len(ROTATION)]
        days.setdefault(f"daily with {variant} {VARIANT_WEEK[day.weekday()].side}", day)
    return days


@dataclass
class State:
    """``steps`` lead to it from ``address``, or else from the state before, whose board must stay put."""

    name: str
    address: str | None
    steps: tuple = ()
    # A selector for lesser controls, which may have to be scrolled to.
    may_scroll: str = ""
    # Whether the steps start in the dialog of the state before, which is otherwise closed.
    in_dialog: bool = False


SOLVED = see('#verdict[data-unique="true"]')
PLAYING = see('#verdict[data-status="playing"] > .game-goal')
STATES = (
    State("door", "#start", (see(".door"),)),
    State("ways to bring a level", None, (press("Stuck on a level"), see(".menu"))),
    State("empty editor", "#solve", (see(".palette"),)),
    State("folded tabs", None, (lambda page: resize(page, SIZES["small"]), press("Pages"), see(".menu"))),
    State("examples", None, (press("Try an example"), see(".board-gallery"))),
    State("cube", link("edit", CUBE), (see('[data-cell="0,47"]'),)),
    State("size of a figure", None, (press("size and shape"),)),
    State("editor", link("edit", LARGE), (see('.swatch[data-dots="2"]'),)),
    State("board menu", None, (press("More"),)),
    State("size and shape", None, (press("size and shape"),)),
    State("solver settings", None, menu("More", "Settings")),
    State("open", None, menu("More", "Paste a grid")),
    State("share", None, menu("More", "Share")),
    State("solver hint", None, (press("Give me a hint"), hint("where"))),
    State("solver hint's reason", None, (press("Why?"), hint("why"))),
    State("solved", None, (press("Close hint"), press("Solve"), SOLVED)),
    State("explain", None, (press("Explain"), hint("step"))),
    State("solver toast", None, (press("Close explanation"), press("More"), press("Clear"), see(".toast"))),
    State("file of boards", "#solve", (*menu("More", "Paste a grid"), pick_many_boards, see(".files-pager"))),
    State("board of a file", None, (press("level 3 "), see(".solver-pager")), in_dialog=True),
    State("review", "#solve", (see(".palette"), pick_screenshot, see("dialog [data-cell]"))),
    State("review of a square", None, (touch("3,3"),), in_dialog=True),
    State("review of a pipe", None, (choose("Pipe"),), in_dialog=True),
    State("review of walls", None, (choose("Walls"),), in_dialog=True),
    State(
        "grid",
        None,
        (press("Leave this square"), press("Adjust grid"), see(".picture-handle")),
        in_dialog=True,
    ),
    State("repair", link("solve", MISTYPED), (see(".solver-offer .solver-repair"),)),
    State("several solutions", link("solve", AMBIGUOUS), (see('[data-unique="false"]'),), ".solver-result"),
    State("forgotten pair", link("solve", PAIR_SHORT), (see(".solver-offer .solver-repair"),)),
    State(
        "repair for a hint",
        None,
        (press("Edit"), press("Give me a hint"), see(".solver-offer .solver-repair")),
    ),
    State("recent boards", None, menu("More", "Recent boards")),
    State("bad link", link("solve", "A.B\nA.."), (see('[data-status="invalid"]'),)),
    State("daily", f"#daily={DAY}", (PLAYING,)),
    State("game hint", None, (press("Hint"), hint("where"))),
    State("game hint's reason", None, (press("Why?"), hint("why"))),
    State("check", None, (press("Close hint"), press("Check"), hint("right"))),
    State("game menu", None, (press("Done"), press("Game menu"))),
    State("game settings", None, menu("Game menu", "Settings")),
    State("progress", None, menu("Game menu", "Your progress")),
    State("calendar", None, (press("Calendar"),)),
    State("choice of daily", None, (press("choose a daily"), see(".track-board"))),
    State("certificate", None, (press("One solution"),)),
    State("toast in a dialog", None, (press("One solution"), press("Copy a report"), see("dialog .toast"))),
    State("toast after its dialog", None, (press("Close"), see(".stage .toast")), in_dialog=True),
    State(
        "solution shown",
        None,
        (*menu("Game menu", "Show solution"), press("Show solution"), see('[data-status="shown"]')),
    ),
    State("daily won", None, (press("Back to my pipes"), win_daily)),
    State("daily solved before", None, (press("Restart"), PLAYING, see(".game-earlier .button"))),
    State("times", None, (press("choose a daily"), press("Your times"), see(".times-list"))),
    *(State(name, f"#daily={day}&track=variant", (PLAYING,)) for name, day in variant_dailies().items()),
    State("free play", "#play", (PLAYING,)),
    State("choice of board", None, (press("Change"),)),
    State("journey level", "#journey=200", (PLAYING,)),
    State(
        "games under way",
        "#journey=1",
        (
            PLAYING,
            start_level,
            press("Game menu"),
            press("Games under way"),
            see(".under-way"),
        ),
    ),
    State("largest board", link("play", LARGEST), (PLAYING,)),
    State(
        "squares left empty",
        link("play", GAPS.to_json()),
        (PLAYING, swipe(0, 2), see('[data-status="gaps"]')),
    ),
    State("small game", link("play", ROWS.to_json()), (PLAYING,)),
    State("notes", None, (press("Notes"), see(".game-notes"))),
    State("crosses", None, (press("No pipe"), swipe(0), marked("cross"))),
    State("hint over the notes", None, (press("Hint"), see(".hint-card .primary"), swipe(1), joined(1))),
    State(
        "trial", None, (press("Undo"), press("Notes"), press("Start a trial"), swipe(0), marked("link-trial"))
    ),
    State("won", None, (swipe(1, 2), see('[data-status="won"]'))),
    State("lessons", "#learn", (see(".course-lesson"),)),
    State("first lesson", "#learn=basics", (hint("playing"),)),
    State("lesson", "#learn=diagonal", (hint("idea"),)),
    State("lesson's reason", None, (press("Next"), hint("why"))),
    State("studio", link("make", AMBIGUOUS), (see(".make-standing .warn"),)),
    State("order", None, (press("Generate"), see(".make-form"))),
    State("shared links", None, (press("Solutions"), hint("solved"))),
    State("made unique", None, (press("Close findings"), press("Make it unique"), see(".make-tile"))),
    State(
        "finished draft",
        None,
        (press("added"), see(".badge + .badge"), press("Add to the book")),
        in_dialog=True,
    ),
    State("book", "#make=book", (see(".make-pages"),)),
    State("map", "#journey", (see(".map-board"),)),
    State("guide", "#guide", (see("main h1"),)),
)


def enter(page, url, state):
    resize(page, SIZES["phone"])
    page.evaluate("document.documentElement.style.fontSize = ''")
    if not state.in_dialog:
        page.locator(".toast").evaluate_all("(toasts) => toasts.forEach((toast) => toast.remove())")
        page.locator("dialog").evaluate_all("(dialogs) => dialogs.forEach((dialog) => dialog.close())")
    if state.address:
        # Neither the page before nor its address may pass for the new one.
        page.evaluate("document.querySelector('main').replaceChildren(); history.replaceState(null, '', '#')")
        page.goto(url + state.address)
    for step in state.steps:
        step(page)


def survey(page, state, size, text):
    """Big text may make the stage's slot scroll."""
    page.evaluate(f"document.documentElement.style.fontSize = '{text:.0%}'")
    resize(page, SIZES[size])
    may_scroll = [state.may_scroll, ".stage-slot, .picture-tray" if text > 1 else ""]
    return page.evaluate("survey", ",".join(filter(None, may_scroll)))


def walks():
    """Each state that has an address, with those that follow from it."""
    starts = [index for index, state in enumerate(STATES) if state.address]
    return [STATES[start:end] for start, end in pairwise([*starts, None])]


@pytest.fixture(scope="module")
def phone(shared_page, site_url):
    shared_page.emulate_media(reduced_motion="reduce")
    shared_page.context.grant_permissions(["clipboard-write"])
    shared_page.add_init_script(esbuild.script("tests/browser/reach.ts").decode())
    shared_page.goto(site_url + "#guide")
    see("main h1")(shared_page)
    return shared_page


@pytest.mark.parametrize("walk", walks(), ids=lambda walk: walk[0].name.replace(" ", "_"))
def test_every_control_is_in_reach_and_the_board_is_large_and_steady(phone, site_url, walk):
    sheets = os.environ.get("FLOWLINK_SHEETS")
    faults, boards = [], {}
    for state in walk:
        enter(phone, site_url, state)
        shots = []
        for size, text, least in SCREENS:
            found = survey(phone, state, size, text)
            if squares := found["squares"]:
                _, _, width, height, square = squares
                if max(width, height) < least and square < FINGER:
                    found["faults"].append(f"the board has shrunk to {width}x{height}, a square to {square}")
                if boards.setdefault((size, text), squares) != squares:
                    found["faults"].append(f"the board has moved from {boards[size, text]} to {squares}")
            faults += [f"{state.name} ({size}, text {text:.0%}): {fault}" for fault in found["faults"]]
            if sheets:
                shots.append(Image.open(BytesIO(phone.screenshot())))
        if sheets:
            contact_sheet([shots]).save(Path(sheets) / f"{state.name}.png")
    assert not faults, "\n".join(faults)


def test_pages_see_the_tests_date_and_not_the_machines(phone):
    assert phone.evaluate("new Date().toLocaleDateString('sv')") == str(NOW.date())


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture(params=["finger", "mouse"])
def double_tap(request, new_context):
    """A page, and a function that taps twice on a button or a spot, with ``between`` run between the taps."""
    page = new_context(viewport=SIZES["phone"], has_touch=True, reduced_motion="reduce").new_page()
    hold_back_python(page)
    page.clock.install(time=NOW)

    def twice(name, between=lambda page: None):
        spot = name if isinstance(name, tuple) else middle(page.get_by_role("button", name=name, exact=True))
        # However slow the machine, no time passes between the taps.
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
        for count in (1, 2):
            if request.param == "finger":
                page.touchscreen.tap(*spot)
            else:
                page.mouse.move(*spot)
                page.mouse.down(click_count=count)
                page.mouse.up(click_count=count)
            between(page)
        page.clock.resume()

    return page, twice


def test_a_double_tap_never_lands_on_a_new_button_and_counts_twice_on_one_that_stays(double_tap, site_url):
    page, twice = double_tap
    page.goto(site_url + link("edit", THREE_ROWS))
    see('.swatch[data-dots="2"]')(page)
    twice("Solve", between=see('.editor-actions .primary:text-is("Explain")'))
    expect_verdict(page, unique="true")
    # A deliberate press on the same spot is only held back for a moment.
    page.get_by_role("button", name="Edit", exact=True).tap()
    twice("More", between=see(".menu"))
    expect(page.get_by_role("dialog")).to_have_accessible_name("Board")
    page.keyboard.press("Escape")

    press("size and shape")(page)
    twice("More rows")
    expect(page.locator("[data-cell]")).to_have_count(15)
    press("Done")(page)
    tap(page, (3, 0), (3, 2))
    twice("Undo")
    expect(page.locator('.swatch:not([data-dots="0"])')).to_have_count(3)


def test_a_double_tap_that_closes_a_dialog_leaves_the_board_alone(double_tap, site_url):
    page, twice = double_tap
    page.goto(site_url + link("edit", ROWS.to_json()))
    see('.swatch[data-dots="2"]')(page)
    backdrop, before = middle(page.locator('[data-cell="0,0"]')), page.get_by_role("grid").aria_snapshot()
    press("size and shape")(page)
    page.get_by_role("dialog").evaluate("(dialog) => dialog.style.height = '200px'")
    twice(backdrop)
    expect(page.get_by_role("dialog")).to_have_count(0)
    press("More")(page)
    twice("Close")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.clock.run_for(100)
    assert page.get_by_role("grid").aria_snapshot() == before


def test_a_board_that_is_only_looked_at_lets_its_host_scroll(new_context, site_url, tmp_path):
    frame = f'<iframe src="{site_url}embed.html{link("solve", LARGEST)}" width="300" height="380"></iframe>'
    (tmp_path / "index.html").write_text(f'<body style="height: 3000px">{frame}', "utf-8")
    page = new_context(viewport=SIZES["phone"], has_touch=True).new_page()
    hold_back_python(page)
    with serving({"/": tmp_path}) as server:
        page.goto(server.url)
        x, y = middle(page.frame_locator("iframe").locator('[data-cell="14,7"]'))
        page.mouse.move(x, y)
        page.mouse.wheel(0, 20)
        page.wait_for_function("() => scrollY === 20")
        finger = page.context.new_cdp_session(page)
        for phase, height in ("Start", y - 20), ("Move", y - 60), ("Move", y - 120):
            touch = {"type": f"touch{phase}", "touchPoints": [{"x": x, "y": height}]}
            finger.send("Input.dispatchTouchEvent", touch)
        page.wait_for_function("() => scrollY > 40")
