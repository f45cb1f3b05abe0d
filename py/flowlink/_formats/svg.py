"""A board, or any art, as an SVG drawing on white."""

from collections.abc import Sequence
from html import escape

from flowlink._board.board import Board, size_of
from flowlink._board.graph import Path
from flowlink._formats.art import (
    DOT_EDGE,
    DOT_RADIUS,
    PAPER,
    Art,
    Dot,
    Mark,
    Patch,
    Placed,
    Strokes,
    Style,
    Text,
    art_of,
)
from flowlink._formats.share import encode
from flowlink._words import Message

_PIXELS = 48  # between touching cells
_MARGIN = 0.2 + 0.2j


def _xy(point: complex) -> str:
    return f"{round(point.real * _PIXELS, 1):g} {round(point.imag * _PIXELS, 1):g}"


def _escaped(text: str) -> str:
    """Users' text as character data. XML cannot hold control characters at all."""
    printable = "".join(character if character.isprintable() else "\ufffd" for character in text)
    return escape(printable).encode("ascii", "xmlcharrefreplace").decode()


def _strokes(strokes: Strokes) -> str:
    path = "".join("M" + "L".join(map(_xy, line)) for line in strokes.lines)
    ends = "" if strokes.round_ends else ' stroke-linecap="butt"'
    pen = f'stroke="{strokes.colour}" stroke-width="{strokes.width * _PIXELS:.1f}"{ends}'
    return f'<path d="{path}" {pen}/>' if path else ""


def _text(text: Text) -> str:
    x, y = _xy(text.at).split()
    look = f'fill="{text.colour}" font-size="{text.size * _PIXELS:.1f}"'
    look += "" if text.anchor == "middle" else f' text-anchor="{text.anchor}"'
    look += "" if text.bold else ' font-weight="normal"'
    return f'<text x="{x}" y="{y}" {look}>{_escaped(text.text)}</text>'


def _dot(dot: Dot) -> str:
    x, y = _xy(dot.centre).split()
    where = f'cx="{x}" cy="{y}"'
    if dot.axes != (1, 1j):
        axes = " ".join(f"{axis.real:.3f} {axis.imag:.3f}" for axis in dot.axes)
        where = f'transform="matrix({axes} {x} {y})"'
    if dot.edge and dot.edge_width != DOT_EDGE:
        where += f' stroke-width="{dot.edge_width * _PIXELS:.1f}"'
    disc = f'<circle {where} r="{DOT_RADIUS * _PIXELS:.1f}" fill="{dot.fill}" stroke="{dot.edge or "none"}"/>'
    return f"<g><title>{_escaped(dot.name)}</title>{disc}{_text(dot.label)}</g>"


def _element(mark: Mark) -> str:
    match mark:
        case Strokes():
            return _strokes(mark)
        case Patch(corners, colour):
            return f'<path d="M{"L".join(map(_xy, corners))}z" fill="{colour}"/>'
        case Text():
            return _text(mark)
        case Dot():
            return _dot(mark)
        case Placed(marks, scale, shift):
            inner = "".join(map(_element, marks))
            return f'<g transform="translate({_xy(shift)}) scale({scale:.4f})">{inner}</g>'


def drawing(art: Art, title: str, description: str = "") -> str:
    """One line of SVG, with no script and no style sheet."""
    width, height = _xy(art.size).split()
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{_xy(art.corner)} {_xy(art.size)}" '
        f'width="{width}" height="{height}" role="img" fill="none" stroke-linecap="round" '
        'stroke-linejoin="round" font-family="Helvetica, Arial, sans-serif" font-weight="bold" '
        'text-anchor="middle">',
        f"<title>{_escaped(title)}</title>",
        description and f"<desc>{_escaped(description)}</desc>",
        f'<path d="M{_xy(art.corner)}h{width}v{height}h-{width}z" fill="{PAPER}"/>',
        *map(_element, art.marks),
    ]
    return "".join(parts) + "</svg>"


def write(board: Board, paths: Sequence[Path] = (), style: Style = "colour") -> str:
    """A board with its pipes, if they are given."""
    corner, size, marks = art_of(board, paths, style)
    name = board.id or Message("format-svg-unnamed")
    title = str(
        Message("format-svg-fill" if board.fill else "format-svg-no-fill", name=name, size=size_of(board))
    )
    return drawing(Art(corner - _MARGIN, size + 2 * _MARGIN, marks), title, f"Flowlink board {encode(board)}")
