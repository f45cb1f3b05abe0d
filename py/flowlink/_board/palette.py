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


def colour_name(colour: str) -> Message | None:
    """The everyday name of one of the game's colours."""
    named = (name.replace(" ", "-") for name, value in GAME_COLOURS if value == colour)
    return next((Message(f"colour-{name}") for name in named), None)


def ink_on(colour: str) -> str:
    """Black or white, whichever reads better on a colour."""
    red, green, blue = (((value / 255 + 0.055) / 1.055) ** 2.4 for value in bytes.fromhex(colour[1:]))
    return "#000000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > _BLACK_INK_LUMINANCE else "#ffffff"
