"""Which font sets each letter of a PDF. ReportLab embeds just those letters, and only from TrueType."""

import os
import struct
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain, groupby
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from flowlink._board.board import BoardError
from flowlink._make.book.design import Design
from flowlink._words import Message

_FOLDERS = (
    *("$HOME/.local/share/fonts", "$HOME/.fonts", "/usr/local/share/fonts", "/usr/share/fonts"),
    *("$HOME/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"),
    *("$LOCALAPPDATA/Microsoft/Windows/Fonts", "$WINDIR/Fonts"),
)
# How the files' names start, the best first. The two scripts draw some shared characters differently.
_JAPANESE = (
    *("notosansjp-regular", "bizudgothic-regular", "biz-udgothicr", "yugothm", "meiryo.", "ipaexg", "ipagp"),
    *("ipag", "takaopgothic", "vl-pgothic", "msgothic"),
)
_CHINESE = (
    "notosanssc-regular",
    "msyh.",
    "simhei",
    "stheiti",
    "wqy-microhei",
    "wqy-zenhei",
    "simsun.",
    "songti",
)
_GENERAL = ("dejavusans.", "arial.", "arial unicode", "droidsansfallback")
# Few fonts have these, which French sets before a colon and within a number.
_PLAINER = str.maketrans("\u202f\u2009\u2011", "\u00a0 -")


def _needs_shaping(letter: str) -> bool:
    """ReportLab sets letters one by one from the left, which garbles Arabic, Hebrew, Hindi or Thai."""
    return unicodedata.bidirectional(letter) in ("R", "AL") or unicodedata.category(letter) in ("Mn", "Mc")


def _font(file: str | os.PathLike[str]) -> TTFont:
    try:
        font = TTFont(f"flowlink:{file}", os.fspath(file))
    except (TTFError, struct.error, KeyError) as error:
        raise BoardError(Message("book-bad-font", file=str(file), cause=str(error))) from None
    registerFont(font)
    return font


def _has(font: TTFont, text: str) -> bool:
    return all(font.face.charToGlyph.get(ord(letter)) for letter in text)


class Typeface:
    """The user's font if there is one, then Bitstream Vera from ReportLab, and then those that are installed.

    Raises `BoardError` for a letter that none has: at once, rather than after the boards have been proven.
    """

    def __init__(self, file: str | os.PathLike[str] | None, design: Design) -> None:
        self.given = [] if file is None else [_font(Path(file).absolute())]
        self.regular, self.bold = _font("Vera.ttf"), _font("VeraBd.ttf")
        self.language = design.language
        self._loaded: dict[Path, TTFont | None] = {}
        for text in (*design.texts, design.say("book-rule-unique")):
            self.runs(text)

    @cached_property
    def _files(self) -> list[Path]:
        folders = (Path(os.path.expandvars(name)) for name in _FOLDERS)
        files = sorted(file for top in folders if top.is_absolute() for file in top.rglob("*.[tT][tT][fFcC]"))
        first = {"ja": _JAPANESE, "zh": _CHINESE}.get(self.language.partition("-")[0], _GENERAL[:2])
        names = dict.fromkeys((*first, *_JAPANESE, *_CHINESE, *_GENERAL))
        return [file for name in names for file in files if file.name.lower().startswith(name)]

    def _installed(self) -> Iterator[TTFont]:
        """Each is large, so it is read only when those before it fall short."""
        for file in self._files:
            if file not in self._loaded:
                self._loaded[file] = None
                with suppress(BoardError):  # Its licence may forbid embedding.
                    self._loaded[file] = _font(file)
            if font := self._loaded[file]:
                yield font

    def _font_with(self, text: str, bold: bool) -> TTFont | None:
        fonts = chain(self.given, [self.bold if bold else self.regular], self._installed())
        return next((font for font in fonts if _has(font, text)), None)

    def runs(self, text: str, bold: bool = True) -> list[tuple[TTFont, str]]:
        """The text in one font if it can be, or else in parts."""
        text = text.translate(_PLAINER)
        if shaped := next(filter(_needs_shaping, text), None):
            raise BoardError(Message("book-needs-shaping", text=text, code=f"U+{ord(shaped):04X}"))
        if whole := self._font_with(text, bold):
            return [(whole, text)]
        runs = []
        for font, letters in groupby(text, lambda letter: self._font_with(letter, bold)):
            run = "".join(letters)
            if font is None:
                raise BoardError(
                    Message("book-no-letter", text=text, letter=run[0], code=f"U+{ord(run[0]):04X}")
                )
            runs.append((font, run))
        return runs
