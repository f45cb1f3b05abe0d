"""Picture files of every kind, in Python, on the command line, and by their headers on the site."""

import json

import pytest
from PIL import Image, ImageCms

from flowlink import Board, BoardError
from flowlink._cli import main
from flowlink._picture.decode import MAX_BYTES, decode, is_picture
from flowlink._picture.pixels import WORKING_PIXELS
from flowlink._picture.read import read_file
from flowlink._words import message_of
from tests.support.pictures import levels
from tests.support.pictures.painter import paint, paint_menu
from tests.support.pictures.style import Style
from tests.support.pictures.wear import claiming, level, saved, turned
from tests.support.typescript import evaluate

BOARD = levels()["plain-8x10"]
STYLE = Style(screen=(320, 480))


@pytest.fixture(scope="module")
def image():
    return paint(BOARD, STYLE).image()


def see_through(image):
    """The black is transparent, with white stored under it."""
    opaque = image.convert("L").point(lambda value: 255 * (value > 0))
    hidden = Image.composite(image, Image.new("RGB", image.size, "white"), opaque)
    hidden.putalpha(opaque)
    return saved(hidden)


FILES = {
    "EXIF rotation": turned,
    "alpha": see_through,
    "palette": lambda image: saved(image.quantize(64)),
    "CMYK": lambda image: saved(image.convert("CMYK"), "JPEG", quality=90),
    "profile": lambda image: saved(
        image, icc_profile=ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    ),
    "broken profile": lambda image: saved(image, icc_profile=b"nonsense"),
    "progressive": lambda image: saved(image, "JPEG", progressive=True),
    "lossless WebP": lambda image: saved(image, "WEBP", lossless=True),
    "WebP with alpha": lambda image: saved(
        Image.merge("RGBA", [*image.split(), Image.new("L", image.size, 250)]), "WEBP"
    ),
    **{name: lambda image, name=name: saved(image, name) for name in ("WEBP", "GIF", "BMP", "TIFF", "AVIF")},
}


@pytest.mark.parametrize("kind", FILES)
def test_every_kind_of_file_reads_the_same(image, kind):
    data = FILES[kind](image)
    assert is_picture(data[:32])
    assert level(read_file(data).board) == level(BOARD)


def test_sixteen_bits_are_scaled_and_not_clipped():
    assert decode(saved(Image.new("I;16", (1, 1), 100 * 257))).rgba[:3] == bytes([100] * 3)


def test_a_large_picture_is_shrunk():
    picture = decode(saved(Image.new("L", (3000, 2000))))
    assert 0.99 * WORKING_PIXELS < picture.width * picture.height <= WORKING_PIXELS


@pytest.mark.parametrize("text", [b"BM..B\nM....\n", b"GIF8.\nGIF8.\n", b"II*..\n", b"RIFF\nR..F\n", b""])
def test_letter_grids_are_not_pictures(text):
    assert not is_picture(text)


def test_bad_files_are_refused_with_the_cause(image):
    for data, cause in (
        (claiming(8000, 7000), "large"),
        (claiming(100_000, 100_000), "large"),
        (claiming(49_000_000, 1), "long"),
        (claiming(30, 100_000), "long"),
        (b"\x89PNG" + bytes(MAX_BYTES), "heavy"),
        (claiming(100, 100), "damaged"),
        (saved(image)[:2000], "damaged"),
        (saved(image, "JPEG")[:3000], "damaged"),
        (b"\0\0\0\x18ftypheic", "heic"),
        (b"hello", "unknown"),
    ):
        with pytest.raises(BoardError) as refusal:
            decode(data)
        assert message_of(refusal.value).id == f"picture-file-{cause}"


def test_the_site_has_the_same_limits(image):
    good = [make(image) for kind, make in FILES.items() if kind != "TIFF"]
    bad = [claiming(8000, 7000), claiming(49_000_000, 1), claiming(30, 100_000), b"hello"]
    source = """
        import { checkedFormat } from "./site/dialogs/picture/header.ts";
        const result = Promise.all(data.map((bytes: number[]) =>
          checkedFormat(new Blob([new Uint8Array(bytes)])).then(() => null, (error) => error.message)));
    """
    refusals = evaluate(source, [list(data[:4000]) for data in good + bad])
    assert refusals[: len(good)] == [None] * len(good)
    for data, refusal in zip(bad, refusals[len(good) :], strict=True):
        with pytest.raises(BoardError) as ours:
            decode(data)
        assert refusal == str(ours.value)


def test_the_command_line_takes_pictures(image, tmp_path, capsys):
    loose = paint(Board(4, 4, [[(0, 0), (0, 3)]]), STYLE).image()
    paths = [tmp_path / f"{name}.png" for name in ("shot", "loose", "menu")]
    for path, picture in zip(paths, (image, loose, paint_menu(STYLE).image()), strict=True):
        picture.save(path)

    assert main(["convert", str(paths[0]), "--to", "json"]) == 0
    assert level(Board.from_json(json.loads(capsys.readouterr().out))) == level(BOARD)

    assert main(["solve", *map(str, paths), "--json"]) == 2
    shot, doubted, menu = map(json.loads, capsys.readouterr().out.splitlines())
    assert (shot["status"], shot["unique"]) == ("solved", True)
    assert "may be misread" in doubted["message"]
    assert menu["status"] == "invalid"
    assert "no pairs" in menu["message"]
