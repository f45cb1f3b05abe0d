"""A book's art as a PDF, drawn by ReportLab: vectors only, with every font embedded."""

import io
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFInfo
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from flowlink._formats.art import DOT_RADIUS, Dot, Line, Mark, Patch, Placed, Strokes, Text
from flowlink._make.book.fonts import Typeface
from flowlink._make.book.pages import Volume

_BUTT, _ROUND = 0, 1
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}


def _channels(colour: str) -> tuple[float, ...]:
    return tuple(channel / 255 for channel in bytes.fromhex(colour[1:]))


class _Pen:
    """Greys are written as greys, so that a printer takes a book of numbers for black and white."""

    def __init__(self, canvas: Canvas, typeface: Typeface) -> None:
        self.canvas, self.typeface = canvas, typeface

    def fill_with(self, colour: str) -> None:
        red, green, blue = _channels(colour)
        if red == green == blue:
            self.canvas.setFillGray(red)
        else:
            self.canvas.setFillColorRGB(red, green, blue)

    def stroke_with(self, colour: str, width: float) -> None:
        red, green, blue = _channels(colour)
        if red == green == blue:
            self.canvas.setStrokeGray(red)
        else:
            self.canvas.setStrokeColorRGB(red, green, blue)
        self.canvas.setLineWidth(width)

    def path(self, *lines: Line) -> PDFPathObject:
        path = self.canvas.beginPath()
        for start, *rest in lines:
            path.moveTo(start.real, -start.imag)
            for point in rest:
                path.lineTo(point.real, -point.imag)
        return path

    def text(self, mark: Text) -> None:
        runs = self.typeface.runs(mark.text, mark.bold)
        widths = [font.stringWidth(text, mark.size) for font, text in runs]
        left = mark.at.real - _ANCHORS[mark.anchor] * sum(widths)
        self.fill_with(mark.colour)
        for (font, text), width in zip(runs, widths, strict=True):
            self.canvas.setFont(font.fontName, mark.size)
            self.canvas.drawString(left, -mark.at.imag, text)
            left += width

    def dot(self, dot: Dot) -> None:
        canvas, (across, down) = self.canvas, dot.axes
        canvas.saveState()
        canvas.transform(across.real, -across.imag, -down.real, down.imag, dot.centre.real, -dot.centre.imag)
        self.fill_with(dot.fill)
        self.stroke_with(dot.edge or dot.fill, dot.edge_width)
        canvas.circle(0, 0, DOT_RADIUS, stroke=int(bool(dot.edge)), fill=1)
        canvas.restoreState()
        self.text(dot.label)

    def draw(self, mark: Mark) -> None:
        """Art grows downwards and a PDF upwards, so every height changes sign."""
        canvas = self.canvas
        match mark:
            case Strokes(lines, colour, width, round_ends) if lines:
                self.stroke_with(colour, width)
                canvas.setLineCap(_ROUND if round_ends else _BUTT)
                canvas.drawPath(self.path(*lines))
            case Patch(corners, colour):
                self.fill_with(colour)
                canvas.drawPath(self.path(corners), stroke=0, fill=1)
            case Text():
                self.text(mark)
            case Dot():
                self.dot(mark)
            case Placed(marks, factor, shift):
                canvas.saveState()
                canvas.transform(factor, 0, 0, factor, shift.real, -shift.imag)
                for inner in marks:
                    self.draw(inner)
                canvas.restoreState()


class _NoMetadata(PDFInfo):
    def format(self, document: object) -> bytes:
        return b"<< >>"


def pdf_of(volume: Volume, typeface: Typeface) -> bytes:
    """With no bookmarks or metadata, which print on demand refuses. The same book gives the same bytes."""
    file, size = io.BytesIO(), volume.pages[0].size
    # ReportLab would otherwise begin each page in Helvetica, which it does not embed.
    first_font: Any = typeface.regular.fontName  # which the type stubs take for a number
    canvas = Canvas(file, (size.real, size.imag), initialFontName=first_font, invariant=True)
    document: Any = canvas
    document._doc.info = _NoMetadata()  # Its setters can blank an entry, but not remove one.
    pen = _Pen(canvas, typeface)
    for page in volume.pages:
        canvas.setLineJoin(_ROUND)
        pen.draw(Placed(page.marks, 1, -1j * size.imag))
        canvas.showPage()
    canvas.save()
    return file.getvalue()
