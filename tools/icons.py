"""The site's icon, drawn from one description as SVG and as PNG."""

import io
from itertools import pairwise

from PIL import Image, ImageDraw

BACKGROUND = "#0e1019"
_SIDE, _CORNER, _DOT, _PIPE = 32, 9, 3, 1.5  # the last two are radii
_PATHS = {"#ff5470": ((8.5, 23.5), (8.5, 8.5), (23.5, 8.5)), "#35d6ff": ((16, 16), (23.5, 16), (23.5, 23.5))}
_OVERSAMPLING = 3


def svg() -> bytes:
    shapes = [f'<rect width="{_SIDE}" height="{_SIDE}" rx="{_CORNER}" fill="{BACKGROUND}"/>']
    for colour, points in _PATHS.items():
        line = " ".join(f"{x} {y}" for x, y in points)
        stroke = f'stroke="{colour}" stroke-width="{2 * _PIPE}" stroke-linejoin="round"'
        shapes.append(f'<path d="M{line}" fill="none" {stroke}/>')
        shapes += [
            f'<circle cx="{x}" cy="{y}" r="{_DOT}" fill="{colour}"/>' for x, y in (points[0], points[-1])
        ]
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_SIDE} {_SIDE}"'
    return f"<svg {frame}>{''.join(shapes)}</svg>".encode()


def png(pixels: int, *, maskable: bool = False) -> bytes:
    """A maskable icon fills its square and keeps clear of the edge, which the system trims."""
    size = pixels * _OVERSAMPLING
    margin = 4 if maskable else 0
    scale = size / (_SIDE + 2 * margin)
    image = Image.new("RGBA", (size, size))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, size, size), 0 if maskable else _CORNER * scale, BACKGROUND)

    def stroke(a: tuple[float, float], b: tuple[float, float], radius: float, colour: str) -> None:
        box = (a[0] - radius, a[1] - radius, b[0] + radius, b[1] + radius)
        draw.rounded_rectangle([(edge + margin) * scale for edge in box], radius * scale, colour)

    for colour, points in _PATHS.items():
        for step in pairwise(points):
            stroke(min(step), max(step), _PIPE, colour)
        for dot in (points[0], points[-1]):
            stroke(dot, dot, _DOT, colour)
    buffer = io.BytesIO()
    image.reduce(_OVERSAMPLING).save(buffer, "PNG")
    return buffer.getvalue()
