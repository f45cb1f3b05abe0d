"""Finding a control by its English name, whatever language the page is in."""

import re
from functools import cache
from itertools import product
from string import ascii_letters

from fluent.syntax import ast as ftl

from flowlink._words import CATALOGUE
from tests.project.catalogue import english, parse, within
from tools.files import ROOT

_ACCENTED = re.search('LETTERS = "(.*)"', (ROOT / "site/words/pseudo.ts").read_text("utf-8"))[1]
_VALUE = "\0"


def _wordings(pattern):
    """Each way in which a pattern can come out, with a mark for each value."""

    def ways(element):
        if isinstance(element, ftl.TextElement):
            return [element.value]
        variants = getattr(element.expression, "variants", ())
        return [text for variant in variants for text in _wordings(variant.value)] or [_VALUE]

    return ["".join(parts) for parts in product(*map(ways, pattern.elements))]


@cache
def _translations(tag):
    """Each short English wording, with the other language's."""
    own = within(parse((CATALOGUE / f"{tag}.ftl").read_text("utf-8")), ftl.Message)
    return [
        (text.lower(), _wordings(entry.value))
        for entry in own
        for text in _wordings(english()[entry.id.name].value)
        if len(text) < 60
    ]


def named(name, page):
    """Matches a part of a name in English or the pseudo-language, or else any translation that holds it."""
    name, tag = name.strip(), page.evaluate("document.documentElement.lang")
    letters = dict(zip(ascii_letters, _ACCENTED, strict=True))
    signs = (f"[{sign}{letters[sign]}]" if sign in letters else re.escape(sign) for sign in name)
    patterns = {"[⟦⟧]*".join(signs)}
    if tag != "en":
        wanted = re.sub(r"\d+", _VALUE, name.lower())
        value = r"\d+" if _VALUE in wanted else ".*"
        texts = {text for said, own in _translations(tag) if wanted in said for text in own}
        patterns |= {value.join(map(re.escape, text.split(_VALUE))) for text in texts if text.strip(_VALUE)}
    return re.compile("|".join(sorted(patterns)), re.IGNORECASE)
