"""Boards in a page on another origin: the sample page of the docs."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import (
    GUESS,
    THREE_ROWS,
    assert_accessible,
    expect_verdict,
    hold_back_python,
    link,
    python_worker,
)
from tools import esbuild
from tools.files import ROOT
from tools.serving import serving

SET = "(board, attributes) => Object.entries(attributes).forEach((pair) => board.setAttribute(...pair))"

HIDDEN_VERDICT = """(puzzle) => new Promise((done, fail) => {
    const board = Object.assign(document.createElement("flowlink-board"), { hidden: true });
    board.setAttribute("puzzle", puzzle);
    board.addEventListener("verdict", ({ detail }) => done(detail.status));
    document.body.append(board);
    setTimeout(fail, 60000);
}).finally(() => document.querySelector("flowlink-board[hidden]").remove())"""


@pytest.fixture
def host(new_context, site_url, tmp_path):
    sample = (ROOT / "docs" / "embed-sample.html").read_text("utf-8")
    (tmp_path / "index.html").write_text(
        sample.replace("http://127.0.0.1:8000/flowlink-local/", site_url), "utf-8"
    )
    page = new_context(viewport={"width": 1000, "height": 1200}).new_page()
    with serving({"/": tmp_path}) as server:
        page.goto(server.url)
        yield page


def inside(host, name):
    return host.frame_locator(f"#{name} iframe")


def test_boards_on_another_origin_tell_their_verdicts_and_share_one_python(host):
    log = host.locator("#log")
    expect(log).to_contain_text("rows: Solved. This is the only solution.")
    expect(log).to_contain_text("crossed: There is no solution")
    expect_verdict(inside(host, "rows"), status="solved", unique="true", engine="core")
    assert host.locator("#rows").evaluate("(board) => board.verdict.paths[0]") == [[0, 0], [0, 1], [0, 2]]
    told = host.locator("#rows").evaluate("(board) => board.verdict.message")
    assert told == inside(host, "rows").locator("#verdict").inner_text()

    assert host.evaluate(HIDDEN_VERDICT, THREE_ROWS) == "solved"

    steps = host.evaluate("history.length")
    for name in ("rows", "crossed"):
        host.locator(f"#{name}").evaluate(SET, {"engine": "cdcl", "puzzle": THREE_ROWS})
    for name in ("rows", "crossed"):
        expect_verdict(inside(host, name), unique="true", engine="cdcl")
    assert python_worker(host)
    assert host.evaluate("history.length") == steps

    for path in ("00 01 02 03 13 23 33 32 31 30", "10 11 12", "20 21 22"):
        for step, (row, column) in enumerate(path.split()):
            inside(host, "game").locator(f'[data-cell="{row},{column}"]').hover(force=True)
            if step == 0:
                host.mouse.down()
        host.mouse.up()
        theme = "dark" if path.startswith("1") else "light"
        host.locator("#game").evaluate(SET, {"theme": theme})
        expect(inside(host, "game").locator("html")).to_have_attribute("data-theme", theme)
    expect(log).to_contain_text("game: won in 3 moves")

    # Whichever of the two had lent its Python, the board that remains starts its own.
    host.locator("#game").evaluate(SET, {"mode": "solve", "engine": "cdcl"})
    expect_verdict(inside(host, "game"), engine="cdcl")
    host.evaluate("rows.remove(), crossed.remove()")
    host.locator("#game").evaluate(SET, {"puzzle": "A.<img src=x>"})
    expect_verdict(inside(host, "game"), status="invalid")
    expect(log.locator("li").last).to_have_text(
        "game: " + inside(host, "game").locator("#verdict").inner_text()
    )
    # Nobody can be asked about a guess here.
    host.locator("#game").evaluate(SET, {"puzzle": GUESS})
    expect(log.locator("li").last).to_contain_text("# read as:")
    expect_verdict(inside(host, "game"), status="invalid")
    assert python_worker(host)


@pytest.mark.parametrize(("mode", "status"), [("solve", "solved"), ("play", "playing")])
def test_the_frame_alone_is_accessible_fits_and_stores_nothing(new_context, site_url, mode, status):
    page = new_context(viewport={"width": 320, "height": 400}).new_page()
    hold_back_python(page)
    page.goto(f"{site_url}embed.html{link(mode, THREE_ROWS)}&theme=dark")
    expect_verdict(page, status=status)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert_accessible(page)
    assert page.evaluate("[document.documentElement.scrollHeight, localStorage.length]") == [400, 0]
    if mode == "play":
        page.evaluate(esbuild.script("tests/browser/reach.ts").decode())
        for name in ("Notes", "No pipe", "Start a trial"):
            page.get_by_role("button", name=name).click()
            assert page.evaluate("survey('').faults") == []


def test_a_page_imports_the_module_which_loads_python_only_for_a_hint(page, site_url):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(site_url + "licences.txt")
    use = "async ([name, text]) => (await import('./flowlink.mjs'))[name](text)"
    assert page.evaluate(use, ["solve", THREE_ROWS])["unique"]
    assert not [url for url in asked if "/assets/" in url]
    assert page.evaluate(use, ["hint", THREE_ROWS])["kind"] == "step"
