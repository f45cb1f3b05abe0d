"""Picture files to pixels under CPython, through Pillow. A browser does its own decoding."""

import io
import re
import warnings
from math import sqrt
from typing import TYPE_CHECKING

from flowlink._board.board import BoardError
from flowlink._picture.pixels import WORKING_PIXELS, Picture
from flowlink._words import Message

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_BYTES = 50 * 1024 * 1024
MAX_PIXELS = 50_000_000
MAX_STRETCH = 50  # the longer side against the shorter
_DARK_INK = 140  # in its brightest channel

_FORMATS = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WEBP": rb"RIFF....WEBP",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II\*\0|MM\0\*",
    "AVIF": rb"....ftypavi[fs]",
    "HEIC": rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)",
}


def _format(head: bytes) -> str | None:
    return next((name for name, magic in _FORMATS.items() if re.match(magic, head, re.DOTALL)), None)


def is_picture(head: bytes) -> bool:
    """Whether a file that starts with these bytes is a picture."""
    return _format(head) is not None


def _in_srgb(image: "Image") -> "Image":
    """The colours that a screen shows. An iPhone's screenshots are stored in Display P3."""
    from PIL import ImageCms

    if not (profile := image.info.get("icc_profile")) or image.mode not in ("RGB", "CMYK"):
        return image.convert("RGB")
    try:
        source, target = io.BytesIO(profile), ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, source, target, outputMode="RGB") or image
    except ImageCms.PyCMSError:
        return image.convert("RGB")


def _is_ink_alone(rgba: "Image") -> bool:
    """Whether a picture is mostly transparent and the rest mostly dark, as a drawing for a white page is."""
    from PIL import ImageChops, ImageStat

    red, green, blue, alpha = rgba.split()
    light = ImageChops.multiply(ImageChops.lighter(ImageChops.lighter(red, green), blue), alpha)
    cover = ImageStat.Stat(alpha).mean[0] / 255
    return cover < 0.5 and ImageStat.Stat(light).mean[0] < _DARK_INK * cover


def _eight_bits(image: "Image") -> "Image":
    if image.mode.startswith("I"):
        return image.convert("I").point(lambda level: level / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode in (mode, "CMYK") else image.convert(mode)


def _opaque(image: "Image") -> "Image":
    """Over black where it was transparent, unless black would hide it."""
    from PIL import Image

    if image.mode != "RGBA":
        return image
    ground = Image.new("RGBA", image.size, "white" if _is_ink_alone(image) else "black")
    flat = Image.alpha_composite(ground, image).convert("RGB")
    flat.info = image.info
    return flat


def _pixels(image: "Image") -> Picture:
    """It is shrunk before it is made opaque, which takes several copies."""
    from PIL import Image, ImageOps

    ImageOps.exif_transpose(image, in_place=True)
    image = _eight_bits(image)
    if (scale := sqrt(WORKING_PIXELS / (image.width * image.height))) < 1:
        size = (max(1, int(image.width * scale)), max(1, int(image.height * scale)))
        image = image.resize(size, Image.Resampling.HAMMING)
    return Picture(image.width, image.height, _in_srgb(_opaque(image)).convert("RGBA").tobytes())


def decode(data: bytes) -> Picture:
    """A file's pixels, upright and no more than the working size. Raises `BoardError` if it has none."""
    from PIL import Image

    if len(data) > MAX_BYTES:
        raise BoardError(Message("picture-file-heavy", most=MAX_BYTES // 2**20))
    if (name := _format(data)) is None:
        raise BoardError(Message("picture-file-unknown"))
    if name == "HEIC":
        raise BoardError(Message("picture-file-heic"))
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=[name]) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            if max(image.size) <= MAX_STRETCH * min(image.size):
                return _pixels(image)
    except Image.DecompressionBombError:
        raise BoardError(Message("picture-file-large", most=MAX_PIXELS // 10**6)) from None
    except Exception as error:  # Pillow's decoders raise errors of many kinds on a damaged file.
        raise BoardError(Message("picture-file-damaged", format=name)) from error
    raise BoardError(Message("picture-file-long", most=MAX_STRETCH))
