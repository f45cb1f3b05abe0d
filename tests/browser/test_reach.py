"""Every control is in reach on a real phone, in every state of every screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import NOW, THREE_ROWS, expect_verdict, hold_back_python, link
from tests.browser.reaching import faults_on
from tests.browser.solver_page import tap
from tests.browser.states import LARGEST, ROWS, press, see, walker, walks
from tools.screenshots import SIZES
from tools.serving import serving


@pytest.fixture(scope="module")
def phone(shared_page, site_url):
    return walker(shared_page, site_url, "reach.ts")


@pytest.mark.parametrize("walk", walks(), ids=lambda walk: walk[0].name.replace(" ", "_"))
def test_every_control_is_in_reach_and_the_board_is_large_and_steady(phone, site_url, walk):
    faults = faults_on(phone, site_url, walk)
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
