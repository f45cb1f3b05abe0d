"""The site as `serve` offers it, and as it is built without python-sat."""

import pytest
from playwright.sync_api import expect

from flowlink._cli.local_site import FOLDER, LocalHandler
from tests.browser.helpers import (
    THREE_ROWS,
    expect_verdict,
    hold_back_python,
    link,
    place_a_dot,
    wait_until_offline_ready,
)
from tests.browser.player import Player
from tools import site
from tools.files import write_tree
from tools.serving import serving

SCOPES = "async () => (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope)"
ROOT_WORKER_RETIRES = """async () => {
    const root = await navigator.serviceWorker.getRegistration("/");
    await root?.update().catch(() => {});
    const remains = async () => (await navigator.serviceWorker.getRegistration("/")) ||
        (await caches.keys()).some((name) => name.startsWith("flowlink / "));
    for (const began = Date.now(); await remains(); await new Promise((next) => setTimeout(next, 50)))
        if (Date.now() - began > 60_000) throw new Error("The root's worker or its cache remains.");
}"""


@pytest.mark.parametrize("opened", ["/", FOLDER])
def test_a_browser_that_had_the_site_at_the_root_keeps_its_work_and_frees_the_root(
    new_context, site_dir, opened
):
    page = new_context(service_workers="allow").new_page()
    hold_back_python(page)
    with serving({"/": site_dir}) as server:
        page.goto(server.url + "#solve")
        wait_until_offline_ready(page)
        dot = place_a_dot(page)

        server.folders, server.RequestHandlerClass = {FOLDER: site_dir}, LocalHandler
        page.goto(server.origin + opened)
        if opened == "/":
            page.evaluate("navigator.serviceWorker.ready.then((root) => void root.update())")
            page.get_by_role("button", name="Update").click()
        page.wait_for_url(server.origin + FOLDER + "**")
        expect(page.locator('[data-cell="1,1"]')).to_have_attribute("aria-label", dot)
        wait_until_offline_ready(page)
        page.evaluate(ROOT_WORKER_RETIRES)
        assert page.evaluate(SCOPES) == [server.origin + FOLDER]

        page.goto(server.origin + "/" + link("solve", THREE_ROWS))
        expect_verdict(page, status="solved")


def test_a_build_without_pysat_holds_and_offers_none_of_it(page, site_dir, tmp_path):
    tree = site.assemble(with_single_file=False, with_pysat=False)
    assert not [name for name in tree if name.endswith(".whl") and "webencodings" not in name]
    assert b"Mozilla Public License Version 2.0" in tree["licences.txt"]
    for words in (b"Ergo", b"evaluation and research only"):
        assert words in (site_dir / "licences.txt").read_bytes() and words not in tree["licences.txt"]

    write_tree(tree, tmp_path)
    page.context.route("**/core-*.wasm", lambda route: route.abort())
    with serving({"/": tmp_path}) as server:
        page.goto(server.url + link("solve", THREE_ROWS, "pysat"))
        expect_verdict(page, status="invalid")
        page.goto(server.url + link("solve", THREE_ROWS, "auto"))
        expect_verdict(page, status="solved", unique="true", engine="cdcl")
        player = Player(page).click("More").click("Settings")
        expect(page.get_by_label("Engine").locator("option")).to_have_count(5)
        expect(page.get_by_role("dialog")).not_to_contain_text("pysat")
        player.keys("Escape").click("More").click("Compare")
        expect(page.locator(".compare-chart > li")).to_have_count(4)
        expect(page.get_by_role("dialog")).not_to_contain_text("pysat")
