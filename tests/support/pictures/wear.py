"""What happens to a screenshot on its way to us, and what counts as reading it exactly."""

import io
import struct
import zlib

from PIL import Image, ImageEnhance


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **({"compress_level": 1} if format == "PNG" else {}), **options)
    return file.getvalue()


def scaled(image, across, down=None, resample=Image.Resampling.LANCZOS):
    return image.resize((round(image.width * across), round(image.height * (down or across))), resample)


def jpeg(image, quality):
    return saved(image.convert("RGB"), "JPEG", quality=quality)


def dimmed(image, share):
    return ImageEnhance.Brightness(image).enhance(share)


def faded(image, share):
    return ImageEnhance.Color(image).enhance(share)


def framed(image, colour):
    """As one part of a larger screen."""
    page = Image.new("RGB", (image.width * 3 // 2, image.height * 5 // 4), colour)
    page.paste(image, (image.width // 3, image.height // 9))
    return page


def turned(image):
    """Stored on its side, with an EXIF tag that says so."""
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(image.transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif, quality=90)


def claiming(width, height):
    """A PNG's header, with no pixels behind it."""
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\0IDAT"


def level(board):
    """A board, but for the order of its pairs and of their dots."""
    pairs = {frozenset(pair) for pair in board.pairs}
    return (board.width, board.height, pairs, board.holes, board.walls, board.bridges, board.warps)
