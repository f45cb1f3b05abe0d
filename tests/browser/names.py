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
            return [re.sub(r"</?\w+>", "", re.sub(r"<\w+/>", _VALUE, element.value))]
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


def _escaped(text):
    """Playwright's selectors end a pattern at a slash, and look for quotes and ``>>`` within it."""
    return re.sub("[/'\"`>]", lambda sign: rf"\x{ord(sign[0]):02x}", re.escape(text))


def _closest(wanted, tag):
    """The translations of the messages that say just this, or else start with it, or else hold it."""
    holding = [(said.strip(_VALUE + " :?…"), own) for said, own in _translations(tag) if wanted in said]
    words = wanted.strip(_VALUE + " :?…")
    exact = [own for said, own in holding if said == words]
    starting = [own for said, own in holding if said.startswith(words)]
    return {text for own in exact or starting or [own for _, own in holding] for text in own}


def named(name, page):
    """Matches a part of a name in English or the pseudo-language, or else its closest translations."""
    name, tag = name.strip(), page.evaluate("document.documentElement.lang")
    letters = dict(zip(ascii_letters, _ACCENTED, strict=True))
    signs = (f"[{sign}{letters[sign]}]" if sign in letters else _escaped(sign) for sign in name)
    patterns = {"[⟦⟧]*".join(signs)}
    if tag != "en":
        wanted = re.sub(r"\d+", _VALUE, name.lower())
        value = r"\d+" if _VALUE in wanted else ".*"
        texts = _closest(wanted, tag)
        patterns |= {value.join(map(_escaped, text.split(_VALUE))) for text in texts if text.strip(_VALUE)}
    return re.compile("|".join(sorted(patterns)), re.IGNORECASE)
