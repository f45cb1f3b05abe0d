"""The preview of a link to the site."""

import io

import pytest
from PIL import Image

from tools import preview
from tools.files import BuildError


@pytest.mark.parametrize("address", ["https://example.org/a", "https://example.org/a/"])
def test_the_picture_has_an_absolute_address(monkeypatch, address):
    monkeypatch.setenv(preview.ADDRESS, address)
    assert '<meta property="og:image" content="https://example.org/a/preview.png">' in preview.tags()


@pytest.mark.parametrize("address", ["example.org", "/flowlink/", "https://example.org/#daily"])
def test_an_address_that_is_no_folder_is_refused(monkeypatch, address):
    monkeypatch.setenv(preview.ADDRESS, address)
    with pytest.raises(BuildError, match=preview.ADDRESS):
        preview.tags()


def test_the_picture_is_of_the_stated_size_and_small_enough_for_a_chat():
    png = preview.png()
    assert Image.open(io.BytesIO(png)).size == preview.SIZE
    assert len(png) < 300_000
