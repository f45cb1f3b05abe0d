"""Picture files of every kind, in Python, on the command line, and by their headers on the site."""

import json

import pytest
from PIL import Image, ImageCms

from flowlink import Board, BoardError
from flowlink._bridge.picture import read_file
from flowlink._cli import main
from flowlink._picture.decode import MAX_BYTES, decode, is_picture
from flowlink._picture.pixels import WORKING_PIXELS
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
        (claiming(8000, 7000), "over 50 megapixels"),
        (claiming(100_000, 100_000), "over 50 megapixels"),
        (b"\x89PNG" + bytes(MAX_BYTES), "over 50 MB"),
        (claiming(100, 100), "PNG file is damaged"),
        (saved(image)[:2000], "PNG file is damaged"),
        (saved(image, "JPEG")[:3000], "JPEG file is damaged"),
        (b"\0\0\0\x18ftypheic", "HEIC"),
        (b"hello", "not a picture"),
    ):
        with pytest.raises(BoardError, match=cause):
            decode(data)


def test_the_site_reads_the_size_from_each_header(image):
    files = [make(image) for kind, make in FILES.items() if kind not in ("TIFF", "EXIF rotation")]
    others = [turned(image), claiming(8000, 7000), saved(image, "JPEG")[:30], b"hello"]
    source = """
        import { sizeOf } from "./site/dialogs/picture/header.ts";
        const result = data.map((bytes: number[]) => {
          try { return sizeOf(new Uint8Array(bytes).buffer); } catch (error) { return String(error); }
        });
    """
    *sizes, damaged, text = evaluate(source, [list(data[:4000]) for data in files + others])
    assert sizes == [[320, 480]] * len(files) + [[480, 320], [8000, 7000]]
    assert "damaged" in damaged
    assert "not a picture" in text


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
