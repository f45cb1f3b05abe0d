"""Every state of every screen, and the steps that lead to it. A new state is a line of STATES."""

import json
from dataclasses import dataclass
from datetime import timedelta
from itertools import pairwise
from random import Random

from playwright.sync_api import expect

from flowlink import daily, journey, solve
from flowlink._board.figures import figure
from flowlink._formats.share import encode_pack
from flowlink._library.daily import FIRST_DAY
from tests.browser.helpers import GUESS, NOW, link, screenshot
from tests.browser.names import named
from tests.browser.player import Player, sketch
from tests.support.pictures import levels
from tests.support.positions import messy
from tools import esbuild
from tools.library.schedule import ROTATION, VARIANT_WEEK
from tools.screenshots import SIZES, resize

DAY = "2026-01-02"
LARGE = daily(DAY).board.to_json()
LARGEST = sketch("A" + "." * 14 + (" " + "." * 15) * 16 + " " + "." * 14 + "A").to_json()
CUBE = {"width": 48, "height": 1, "polygons": figure("cube", 48).polygons, "pairs": [[[0, 0], [0, 9]]]}
MISTYPED = "A.B.C\n..D.E\n.....\n.BC..\n.ADE."
AMBIGUOUS = "A...\n....\n.B.B\n...A"
PAIR_SHORT = "A..A\n....\nB..B"
ROWS = sketch("A.A B.B C.C")
ROWS_TO_REVIEW = sketch("A.A B.B C.C D.D")
GAPS = sketch("A.A ... B.B")
PACK = encode_pack("Задачи для двенадцатого класса, весна", [ROWS, sketch("A.A B.B")])


def press(name):
    return lambda page: page.get_by_role("button", name=named(name, page)).last.click()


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


def type_a_guess(page):
    page.locator("dialog textarea").fill(GUESS)
    page.locator(".files-readings button").first.click(timeout=60_000)


def choose(name):
    return lambda page: page.get_by_role("dialog").get_by_role("radio", name=named(name, page)).check()


def touch(cell):
    return lambda page: page.locator(f'dialog [data-cell="{cell}"]').click()


def pick_messy_screenshot(page):
    board = levels()["plain-14x14"]
    pick_screenshot(page, screenshot(board, messy(Random(1), board)))


def pick_screenshot(page, picture=None):
    picture = picture or screenshot(levels()["plain-8x10"])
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


def win_astray(page):
    Player(page).swipe((0, 0), (0, 1), (1, 1))
    swipe(3, 2, 1, 0)(page)


def go_to(address):
    return lambda page: page.evaluate("address => location.hash = address", address)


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
    State("languages", None, (press("Language"), see("dialog [lang]")), in_dialog=True),
    State("examples", None, (press("Try an example"), see(".board-gallery"))),
    State("cube", link("edit", CUBE), (see('[data-cell="0,47"]'),)),
    State("size of a figure", None, (press("size and shape"),)),
    State("editor", link("edit", LARGE), (see('.swatch[data-dots="2"]'),)),
    State("board menu", None, (press("More"),)),
    State("size and shape", None, (press("size and shape"),)),
    State("solver settings", None, menu("More", "Settings")),
    State("open", None, menu("More", "Paste a grid")),
    State("share", None, menu("More", "Share")),
    State("solved", None, (press("Solve"), SOLVED)),
    State("explain", None, (press("Explain"), hint("step"))),
    State("solver toast", None, (press("Close explanation"), press("More"), press("Clear"), see(".toast"))),
    State("guess", "#solve", (*menu("More", "Paste a grid"), type_a_guess, see(".files-readings"))),
    State("guesses", link("play", "\n\n\n".join(["A.A\nB.B", GUESS, GUESS])), (see(".pack-picture"),)),
    State("file of boards", "#solve", (*menu("More", "Paste a grid"), pick_many_boards, see(".files-pager"))),
    State("board of a file", None, (press("level 3 "), see(".pack-pager")), in_dialog=True),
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
    State("recent boards", None, menu("More", "Recent boards")),
    State("repair for a hint", link("stuck", PAIR_SHORT), (see(".stuck-doubt .solver-repair"),)),
    State("triage", "#start", (see(".door"), pick_messy_screenshot, hint("triage"))),
    State("reason for a mistake", None, (press("Why?"), hint("reason"))),
    State("amounts of help", None, (press("Close the reason"), press("Less or more"))),
    State("one mistake", None, (press("One at a time"), hint("one")), in_dialog=True),
    State(
        "hint to carry back",
        None,
        (press("Less or more"), press("All of them"), press("Now a hint"), hint("directions")),
    ),
    State("whole solution", None, (press("Less or more"), press("whole solution"), hint("solution"))),
    State("own pipes", None, (press("More"), press("Draw my pipes"), hint("drawing"))),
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
    State("result card", None, (press("Share"), see(".daily-card"))),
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
    State(
        "review of a game",
        link("play", ROWS_TO_REVIEW.to_json()),
        (PLAYING, win_astray, press("Review my game"), hint("moment")),
    ),
    State("turning point", None, (press("Find it now"), hint("where"))),
    State("end of a review", None, (swipe(0, 1, 2, 3), press("Next"), hint("finished"))),
    State("board of a pack", f"#play={PACK}", (PLAYING,)),
    State("boards of a pack", None, (press("1 of 2"), see(".pack-picture"))),
    State("sharing a pack", None, (press("1 of 2"), press("Share"), see(".files-pack"))),
    State("next of a pack", None, (swipe(0, 1, 2), see('[data-status="won"]'))),
    State("end of a pack", f"#play={PACK}&board=2", (PLAYING, swipe(0, 1), see('[data-status="won"]'))),
    State("lessons", "#learn", (see(".course-lesson"),)),
    State("practice", "#practice=corner", (hint("where"),)),
    State("strengths", "#practice=diagonal", (press("Why?"), go_to("#learn"), see(".skill"))),
    State("first lesson", "#learn=basics", (hint("playing"),)),
    State("lesson", "#learn=diagonal", (hint("idea"),)),
    State("lesson's reason", None, (press("Next"), hint("why"))),
    State("studio", link("make", AMBIGUOUS), (see(".make-standing .warn"),)),
    State("order", None, (press("Generate"), see(".make-form"))),
    State("other tools", None, (*menu("More", "puzz.link and Penpa"), see("[href*=penpa-edit]"))),
    State("shared links", None, (press("Solutions"), hint("solved"))),
    State("made unique", None, (press("Close findings"), press("Make it unique"), see(".make-tile"))),
    State(
        "finished draft",
        None,
        (
            lambda page: page.locator("dialog .make-tile").first.click(),
            see(".badge + .badge"),
            press("Add to the pack"),
        ),
        in_dialog=True,
    ),
    State("book", None, (go_to("#make=book"), see(".make-pages"))),
    State(
        "moving a board", None, (lambda page: page.locator(".make-handle").first.click(), see("dialog .menu"))
    ),
    State("map", "#journey", (see(".map-board"),)),
    State("guide", "#guide", (see("main h1"),)),
)


_CLEAR_AWAY = """() => {
    for (const toast of document.querySelectorAll(".toast")) toast.remove();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}"""


def walker(page, url, probe):
    """Readies a page for walks, with the globals of the script ``probe``."""
    page.emulate_media(reduced_motion="reduce")
    page.context.grant_permissions(["clipboard-write"])
    page.add_init_script(esbuild.script(f"tests/browser/{probe}").decode())
    page.goto(url + "#guide")
    see("main h1")(page)
    return page


def enter(page, url, state, size="phone"):
    page.evaluate("document.documentElement.style.fontSize = ''")
    resize(page, SIZES[size])
    if not state.in_dialog:
        page.evaluate(_CLEAR_AWAY)
    if state.address:
        # Neither the page before nor its address may pass for the new one.
        page.evaluate("document.querySelector('main').replaceChildren(); history.replaceState(null, '', '#')")
        page.goto(url + state.address)
    for step in state.steps:
        step(page)


def walks():
    """Each state that has an address, with those that follow from it."""
    starts = [index for index, state in enumerate(STATES) if state.address]
    return [STATES[start:end] for start, end in pairwise([*starts, None])]
