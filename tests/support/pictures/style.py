"""The look of one imagined app on one imagined device."""

import colorsys
import random
from dataclasses import dataclass

from flowlink._board.palette import default_colour

SCREENS = (
    (320, 480),
    (480, 800),
    (540, 960),
    (640, 1136),
    (720, 1280),
    (768, 1024),
    (1024, 768),
    (1280, 720),
)


@dataclass(frozen=True)
class Style:
    """Lengths other than the screen's are in cell widths."""

    screen: tuple[int, int] = (540, 960)
    paper: tuple[int, int, int] = (0, 0, 0)
    line: tuple[int, int, int] = (120, 120, 60)
    line_width: float = 0.025
    dot: float = 0.35
    pipe: float = 0.32
    tint: float = 0.22
    glow: float = 0.0
    letters: float = 0.0  # their size
    outline: bool = False
    hue: float = 0.0
    margin: float = 0.004  # in screen widths
    lanes: bool = (
        False  # a warp's lines and pipe fade out past the edge, and a bridge hides the pipe under it
    )
    diagram: bool = False  # a title close above, and neither an outline nor a bridge's rails

    @property
    def light(self):
        return sum(self.paper) > 400

    @property
    def text(self):
        return (30, 30, 30) if self.light else (255, 255, 255)

    @property
    def wall(self):
        return mix(self.line, self.text, 0.55)

    def colour(self, pair):
        hue, saturation, value = colorsys.rgb_to_hsv(*bytes.fromhex(default_colour(pair)[1:]))
        if self.light and saturation == 0:
            value = 40
        return tuple(round(level) for level in colorsys.hsv_to_rgb((hue + self.hue) % 1, saturation, value))


DIAGRAM = Style(line=(58, 84, 104), line_width=0.02, dot=0.38, pipe=0.4, tint=0, margin=0.025, diagram=True)


def mix(a, b, share):
    return tuple(round(x + (y - x) * share) for x, y in zip(a, b, strict=True))


def random_style(seed):
    rng = random.Random(f"style/{seed}")
    light = rng.random() < 0.25
    line = tuple(round(level) for level in colorsys.hsv_to_rgb(rng.random(), 0.5, rng.uniform(110, 140)))
    paper = rng.choice(((255, 255, 255), (244, 238, 224)) if light else ((0, 0, 0), (0, 0, 0), (16, 20, 36)))
    return Style(
        screen=rng.choice(SCREENS),
        paper=paper,
        line=mix(line, paper, 0.4) if light else line,
        line_width=rng.uniform(0.015, 0.04),
        dot=rng.uniform(0.31, 0.39),
        pipe=rng.uniform(0.24, 0.35),
        tint=rng.choice((0, 0.15, 0.22)),
        glow=rng.choice((0, 0.15, 0.25)),
        letters=rng.choice((0, 0, 0.5, 0.7)),
        outline=rng.random() < 0.2,
        hue=rng.choice((0, 0, rng.random())),
        margin=rng.choice((0.004, 0.004, 0.03)),
    )
