"""The default letter, colour and colour name of each pair."""

from colorsys import hls_to_rgb

from flowlink._words import Message

# The game's sixteen colours, in its order.
GAME_COLOURS: tuple[tuple[str, str], ...] = (
    ("red", "#ff0000"),
    ("green", "#008d00"),
    ("blue", "#0c29fe"),
    ("yellow", "#eae000"),
    ("orange", "#fb8900"),
    ("cyan", "#00ffff"),
    ("magenta", "#ff0ac9"),
    ("maroon", "#a52a2a"),
    ("purple", "#800080"),
    ("white", "#ffffff"),
    ("grey", "#9f9fbd"),
    ("lime", "#00ff00"),
    ("tan", "#a18a51"),
    ("dark blue", "#09199f"),
    ("teal", "#008080"),
    ("pink", "#ff7cec"),
)

# Up to each hue: the names of a strong, a dark and a pale colour, and the value below which it is dark.
_HUES = (
    (14, "red", "maroon", "pink", 180),
    (46, "orange", "brown", "tan", 180),
    (72, "yellow", "olive", "cream", 160),
    (160, "lime", "green", "light-green", 215),
    (192, "cyan", "teal", "cyan", 180),
    (212, "light-blue", "blue", "light-blue", 200),
    (256, "blue", "dark-blue", "light-blue", 180),
    (286, "purple", "purple", "lilac", 180),
    (322, "magenta", "purple", "pink", 180),
    (344, "pink", "maroon", "pink", 180),
    (360, "red", "maroon", "pink", 180),
)
_BLACK_BELOW, _PALE_FROM, _WHITE_FROM = 40, 140, 215
# Saturations, in percent.
_GREY_BELOW, _PALE_BELOW = 20, 55

_GOLDEN_ANGLE = 137.508
_LIGHTNESS = (0.72, 0.55, 0.38)
# Black has the greater contrast from 0.179, but a bold white letter reads better on the game's red and green.
_BLACK_INK_LUMINANCE = 0.22


def default_label(pair: int) -> str:
    """A to Z, then the pair's number counted from 1."""
    return chr(ord("A") + pair) if pair < 26 else str(pair + 1)


def default_colour(pair: int) -> str:
    """The game's colour, then hues a golden angle apart at three lightnesses, as ``#rrggbb``."""
    if pair < len(GAME_COLOURS):
        return GAME_COLOURS[pair][1]
    extra = pair - len(GAME_COLOURS)
    channels = hls_to_rgb((200 + extra * _GOLDEN_ANGLE) % 360 / 360, _LIGHTNESS[extra % 3], 0.7)
    return "#" + "".join(f"{int(channel * 255 + 0.5):02x}" for channel in channels)


def _hue(red: int, green: int, blue: int) -> int:
    """In whole numbers throughout, so that the site names every colour alike."""
    value = max(red, green, blue)
    spread = value - min(red, green, blue)
    if value == red:
        return (360 + 60 * (green - blue) // spread) % 360
    return 120 + 60 * (blue - red) // spread if value == green else 240 + 60 * (red - green) // spread


def colour_name(colour: str) -> Message | None:
    """What a player would call a colour. Black is the ink of numbered pairs, and has no name."""
    channels = bytes.fromhex(colour[1:])
    value = max(channels)
    if value < _BLACK_BELOW:
        return None
    saturation = 100 * (value - min(channels)) // value
    if saturation < _GREY_BELOW:
        return Message("colour-white" if value >= _WHITE_FROM else "colour-grey")
    _, strong, dark, pale, dark_below = next(band for band in _HUES if _hue(*channels) < band[0])
    is_pale = saturation < _PALE_BELOW and value >= _PALE_FROM
    return Message(f"colour-{pale if is_pale else dark if value < dark_below else strong}")


def ink_on(colour: str) -> str:
    """Black or white, whichever reads better on a colour."""
    red, green, blue = (((value / 255 + 0.055) / 1.055) ** 2.4 for value in bytes.fromhex(colour[1:]))
    return "#000000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > _BLACK_INK_LUMINANCE else "#ffffff"
