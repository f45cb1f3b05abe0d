"""In the pseudo-language, no state of any screen shows a word that is not from the catalogue."""

import re

import pytest

from tests.browser.helpers import link
from tests.browser.states import ROWS, State, enter, see, walker, walks
from tools import site
from tools.files import write_tree
from tools.serving import serving

# Addresses, share codes, a page size as it is typed, and the walk's own names for files and boards.
NOT_OURS = re.compile(r"https?://\S+|\bfl[123]-[\w-]+|\dmm|a pack of levels(\.jsonl)?|level \d+|shot\.png")
EMBEDDED = [
    State("embedded solution", "embed.html" + link("solve", ROWS.to_json()), (see("[data-unique]"),)),
    State("embedded game", "embed.html" + link("play", ROWS.to_json()), (see(".game-goal"),)),
    State("embedded fault", "embed.html#solve=", (see('[data-status="invalid"]'),)),
]


@pytest.fixture(scope="module")
def pseudo_url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FLOWLINK_PSEUDO", "1")
        write_tree(site.assemble(with_single_file=False, with_pysat=True), folder)
    with serving({"/": folder}) as server:
        yield server.url


@pytest.fixture(scope="module")
def reader(shared_page, pseudo_url):
    return walker(shared_page, pseudo_url, "texts.ts")


def stray(page):
    """A single letter is a key, and capitals are dots' labels."""
    return {text for text in page.evaluate("texts()") if re.search("[A-Za-z][a-z]", NOT_OURS.sub("", text))}


def test_english_is_seen_wherever_it_stands(reader):
    before = stray(reader)
    reader.evaluate("""() => {
        document.title = "In the title";
        document.querySelector("main").innerHTML = '<p hidden>In text <img alt="In an attribute"></p>';
        const sheet = document.styleSheets[0];
        sheet.insertRule('main > p[hidden]::after { content: "In a style" }', sheet.cssRules.length);
    }""")
    assert stray(reader) - before == {"In the title", "In text ", "In an attribute", '"In a style"'}
    reader.reload()


@pytest.mark.parametrize("walk", [*walks(), EMBEDDED], ids=lambda walk: walk[0].name.replace(" ", "_"))
def test_no_screen_shows_stray_english(reader, pseudo_url, walk):
    found = {}
    for state in walk:
        enter(reader, pseudo_url, state)
        found = dict.fromkeys(stray(reader), state.name) | found
    assert not found, "\n".join(f"{name}: {text}" for text, name in found.items())
