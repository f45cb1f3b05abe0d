"""Amazon KDP's rules for a paperback's pages, measured in a PDF by a reader that is not ours."""

import io
from math import sqrt

import pytest
from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTCurve
from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import resolve1

GUTTER, EDGE = 27, 18  # up to 150 pages, with no bleed


class _Reader(PDFPageInterpreter):
    """Keeps a line's width unscaled, whether an operator sets it or, as in Chromium's files, a state."""

    def do_w(self, width):
        self.graphicstate.linewidth = width

    def do_gs(self, name):
        if "LW" in (state := resolve1(resolve1(self.resources["ExtGState"])[name.name])):
            self.do_w(state["LW"])


class _Page(PDFPageAggregator):
    def paint_path(self, state, *rest):
        """Lines are then in points. It calls itself for each part of a path."""
        if not hasattr(state, "in_points"):
            state, (a, b, c, d, _, _) = state.copy(), self.ctm
            state.linewidth, state.in_points = state.linewidth * sqrt(abs(a * d - b * c)), True
        super().paint_path(state, *rest)


def _lightness(colour):
    return sum(colour) / len(colour) if isinstance(colour, tuple | list) else colour or 0


def assert_fit_to_print(pdf, size, *, least_pages=24):
    """Returns the text of each page, with no spaces, and the file's metadata."""
    document, resources = PDFDocument(PDFParser(io.BytesIO(pdf))), PDFResourceManager()
    device, texts = _Page(resources), []
    for number, page in enumerate(PDFPage.create_pages(document), 1):
        assert page.mediabox == pytest.approx((0, 0, *size), abs=0.5)
        _Reader(resources, device).process_page(page)
        marks = list(device.get_result())
        letters = [mark for mark in marks if isinstance(mark, LTChar)]
        shapes = [mark for mark in marks if isinstance(mark, LTCurve)]
        lines = [shape for shape in shapes if shape.stroke]
        assert len(letters) + len(shapes) == len(marks), "only vectors"
        assert min(letter.size for letter in letters) >= 7, number
        assert all(line.linewidth >= 0.75 for line in lines), number
        assert lines or number <= 2
        assert all(_lightness(line.stroking_color) <= 0.6 for line in lines if line.linewidth < 2), number
        left, right = (GUTTER, EDGE) if number % 2 else (EDGE, GUTTER)
        for mark in (
            *letters,
            *(one for one in shapes if one.stroke or _lightness(one.non_stroking_color) < 1),
        ):
            assert left <= mark.x0 <= mark.x1 <= size[0] - right, number
            assert EDGE <= mark.y0 <= mark.y1 <= size[1] - EDGE, number
        texts.append("".join(letter.get_text() for letter in letters).replace(" ", ""))
    assert len(texts) >= least_pages
    assert not {"Outlines", "Metadata"} & document.catalog.keys()
    assert all(font.descriptor.get("FontFile2") for font in resources._cached_fonts.values())
    return texts, {key: value for info in document.info for key, value in info.items()}
