"""The service worker: offline use, updates, neighbours on one origin, and what other apps share."""

import json
import re
import subprocess
import sys
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from flowlink import journey
from flowlink._cli.static_server import Handler
from tests.browser.helpers import (
    THREE_ROWS,
    expect_verdict,
    hold_back_python,
    link,
    place_a_dot,
    screenshot,
    wait_until_offline_ready,
)
from tools import icons, site
from tools.files import CACHE, NODE_MODULES, ROOT, read_tree, write_tree
from tools.serving import serving

CACHED = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(async (name) =>
    [name, (await (await caches.open(name)).keys()).map(({ url }) => url)])))"""
# Resolves with the state in which the new worker's installation ends.
UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    return new Promise((done) => installing.addEventListener("statechange", () => done(installing.state)));
}"""


@pytest.fixture(scope="module")
def next_build(site_dir, tmp_path_factory):
    """The site built from changed sources. Nearly every script has a new name, and marks the page."""
    root = tmp_path_factory.mktemp("next")
    write_tree(read_tree(ROOT / name for name in site.SOURCES if name != "core"), root)
    (root / ".cache").mkdir()
    for step in CACHE.iterdir():
        if step.stem != "dist":
            (root / ".cache" / step.name).symlink_to(step)
    (root / "node_modules").symlink_to(NODE_MODULES)
    with (root / "site" / "ui" / "dom.ts").open("a") as source:
        source.write('document.documentElement.dataset.build = "next";')
    subprocess.run([sys.executable, "-m", "tools.site", "--no-single-file"], cwd=root, check=True)
    return root / "dist" / "site"


@pytest.fixture
def app(new_context):
    page = new_context(service_workers="allow").new_page()
    hold_back_python(page)
    return page


def dot_at(page, cell):
    return expect(page.locator(f'[data-cell="{cell}"]'))


def test_after_one_visit_every_feature_works_with_the_server_stopped(new_context, site_dir):
    app = new_context(service_workers="allow").new_page()
    with serving({"/some/where/": site_dir}) as server:
        app.goto(server.url + "#guide")
        expect(app.locator(".toast")).to_have_text("Flowlink is ready for offline use.")
        session = app.context.new_cdp_session(app)
        assert session.send("Page.getAppManifest")["errors"] == []
        problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    session.send("Network.clearBrowserCache")
    [stored] = app.evaluate(CACHED).values()
    files = {path.relative_to(site_dir).as_posix() for path in site_dir.rglob("*") if path.is_file()}
    unstored = files - {url.removeprefix(server.url) for url in stored}
    for_others = r"flowlink\.\w.*|sw\.js|package\.json|\.nojekyll|preview\.png|assets/(module|words)-.*"
    assert [name for name in unstored if not re.fullmatch(for_others, name)] == []

    page = app.context.new_page()
    page.goto(server.url + "?from=a-friend" + link("solve", THREE_ROWS, "pysat"))
    expect_verdict(page, engine="pysat", status="solved", unique="true")
    for name in ("play", "daily", "journey", "learn", "make", "guide", "ratings", "start"):
        page.evaluate("(name) => (location.hash = name)", name)
        expect(page.locator("main h1, main .stage").first).to_be_attached()
        expect(page.locator("main .page[role=alert]")).to_have_count(0)
    picture = {"name": "shot.png", "mimeType": "image/png", "buffer": screenshot(journey(1).board)}
    page.locator("main:has(.door) input[type=file]").set_input_files(picture)
    expect(page.locator("main .stage [data-cell]")).to_have_count(25)


def test_an_update_survives_a_cut_download_waits_to_be_asked_and_keeps_work(app, site_dir, next_build):
    class Unreliable(Handler):
        cut = ()

        def copyfile(self, source, outputfile):
            content = source.read()
            with suppress(ConnectionError):
                outputfile.write(content[: len(content) // 2] if self.path.endswith(self.cut) else content)

    marked = expect(app.locator("html"))
    with serving({"/app/": site_dir}, Unreliable) as server:
        app.goto(server.url + "#solve")
        dot = place_a_dot(app)
        wait_until_offline_ready(app)

        server.folders["/app/"], Unreliable.cut = next_build, ("embed.html",)
        assert app.evaluate(UPDATE) == "redundant"
        other_tab = app.context.new_page()
        other_tab.goto(server.url + "#journey")
        wait_until_offline_ready(other_tab)
        expect(other_tab.locator("html")).not_to_have_attribute("data-build", "next")

        Unreliable.cut = ()
        assert app.evaluate(UPDATE) == "installed"
        expect(app.locator(".toast", has_text="A new version")).to_be_visible()

    # From here on there is no server. Until the offer is taken, even a reload gives the old build.
    app.reload()
    dot_at(app, "1,1").to_have_attribute("aria-label", dot)
    marked.not_to_have_attribute("data-build", "next")
    app.get_by_role("button", name="Update").click()
    marked.to_have_attribute("data-build", "next")
    dot_at(app, "1,1").to_have_attribute("aria-label", dot)
    wait_until_offline_ready(app)

    # The other tab was not reloaded, and can still load a page of its own build.
    other_tab.goto(server.url + link("solve", THREE_ROWS))
    expect_verdict(other_tab, status="solved")
    expect(other_tab.locator("html")).not_to_have_attribute("data-build", "next")

    other_tab.close()
    app.reload()
    wait_until_offline_ready(app)
    assert len(app.evaluate(CACHED)) == 1


def test_two_copies_on_one_origin_leave_each_other_alone(app, site_dir, next_build):
    inner = app.context.new_page()
    with serving({"/a/": site_dir, "/a/b/": next_build}) as server:
        app.goto(server.url + "#solve")
        dot = place_a_dot(app)
        wait_until_offline_ready(app)
        outer_cache = app.evaluate(CACHED)
        inner.goto(server.url + "b/#solve")
        dot_at(inner, "1,1").not_to_have_attribute("aria-label", dot)
        inner.locator('[data-cell="0,0"]').click()
        wait_until_offline_ready(inner)
    for page in (inner, app):
        page.reload()
        wait_until_offline_ready(page)
    expect(inner.locator("html")).to_have_attribute("data-build", "next")
    dot_at(app, "1,1").to_have_attribute("aria-label", dot)
    caches = app.evaluate(CACHED)
    assert len(caches) == 2
    assert outer_cache.items() < caches.items()
    assert {key.split(":")[1] for key in app.evaluate("Object.keys(localStorage)")} == {"/a/", "/a/b/"}


def test_what_other_apps_share_reaches_the_solver(app, site_url):
    app.goto(site_url + "#guide")
    wait_until_offline_ready(app)
    # An app that is installed with no worker to catch a picture is never given one.
    from_host = app.request.get(site_url + "manifest.webmanifest").json()
    in_use = json.loads(app.context.new_cdp_session(app).send("Page.getAppManifest")["data"])
    assert "files" not in from_host["share_target"]["params"]
    assert in_use["share_target"]["params"]["files"][0]["name"] == "picture"

    def share(fill_in):
        app.goto(site_url + "licences.txt")
        app.evaluate(
            """document.body.innerHTML = `<form method=post action=share enctype=multipart/form-data>
            <textarea name=text></textarea><input type=file name=picture><button>Share</button></form>`"""
        )
        fill_in()
        app.click("button")

    share(lambda: app.fill("textarea", THREE_ROWS))
    expect_verdict(app, status="solved")
    picture = {"name": "shot.png", "mimeType": "image/png", "buffer": icons.png(64)}
    share(lambda: app.set_input_files("input", picture))
    expect(app.get_by_role("dialog")).to_be_visible()
    assert len(app.evaluate(CACHED)) == 1
