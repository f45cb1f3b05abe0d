"""The facts that one line states."""

import re

from flowlink._formats.shape_words import SHAPE_WORD
from flowlink._formats.text import Line
from flowlink._formats.typed.heading import Fact

TITLE_KEY = re.compile(r"name|title|id$|level|pack|number|difficulty|author|source|comment|descr", re.I)
_OTHER_GRID = re.compile(r"hex|tor(us|oid)|warp|wrap|portal|triang|cub[ei]|3d|(odd|even)-[qr]\b", re.I)

_ROLES = re.compile(
    r"(?:grid|board|num|n)?(?:(?P<side>size|side|dim|dimensions?|n)|(?P<width>width|w|cols|columns)"
    r"|(?P<height>height|h|rows)|(?P<pairs>pairs|colou?rs|flows))"
)
_KIND_KEYS = ("type", "grid", "gridtype", "shape", "topology", "tiling", "geometry", "layout")
_PLAIN_KINDS = re.compile(
    "squar|rect|grid|class|standard|normal|regular|plain|default|flow|link|arukone|level|puzzle|easy|medium|hard"
)
_COUNT = r"[1-9]\d{0,29}"
_BARE = re.compile(rf" *[(\[]?{_COUNT}(?:(?: *[,;\t] *| +){_COUNT}){{0,2}}[)\]]?[.:]? *")
_CROSSED = re.compile(rf"\s*({_COUNT}) *x *({_COUNT})(?:[ ,;]+({_COUNT}))?[\s,;]*", re.I)
_DECLARATION = re.compile(r"\b(const|let|var|final|static|int) |#(const|define) ")
_NAMED = re.compile(r" *([a-z][a-z_ ]*?)[\s:=(\[,;]*+(\d{1,30})(?: *[x, ] *(\d{1,30}))?[)\]]?[\s.,;]*")
_SETTING = re.compile(r"\s*(?:#+|//|%)?\s*([a-z][a-z_ -]*?)\s*[:=]\s*(\S.*?)[\s,;]*", re.I)
_UNPACKED = re.compile(r"^(\w+), *(\w+) *= *(\d+), *(\d+)")  # `rows, cols = 5, 6`
_PLACED_SHAPE = re.compile(rf"\s*{SHAPE_WORD.pattern}([ ,(]+\d+\)?){{2,}}\s*")  # `bridge 1 3`
_AXES = re.compile(r"(?<![a-z])(?:(x\d?\W+y|col\w*\W+row)|y\d?\W+x|row\w*\W+col)(?:umn)?s?\d?\b", re.I)
_LONGEST = 300


def in_words(line: Line) -> list[Fact]:
    """What a title or a comment may say: a shape, an order such as "x, y", or a size by a strange name."""
    shapes = re.finditer(rf"(?i:(?<!no )(?<!without )){SHAPE_WORD.pattern}", line.text[:_LONGEST])
    facts = [Fact("mention", line._replace(text=shape[0]), shape.lastgroup) for shape in shapes]
    if order := _AXES.search(line.text[:_LONGEST]):
        facts.append(Fact("x first", line, bool(order[1])))
    if (loose := re.fullmatch(r"\s*(\w+) ?= ?(\d{1,3});?", line.text)) and not TITLE_KEY.search(loose[1]):
        facts.append(Fact("loose", line, int(loose[2])))
    return facts


def bare_numbers(line: Line) -> list[Fact]:
    """A line of up to three numbers. Only its neighbours can tell whether it is a row instead."""
    is_bare = len(line.text) <= _LONGEST and _BARE.fullmatch(line.text)
    return [Fact("number", line, int(number)) for number in re.findall(r"\d+", line.text)] if is_bare else []


def _named_numbers(line: Line) -> list[Fact]:
    text, facts = _UNPACKED.sub(r"\1=\3 \2=\4", _DECLARATION.sub("", line.text.strip().lower())), []
    while (found := _NAMED.match(text)) and (role := _ROLES.fullmatch(re.sub("[_ ]", "", found[1]))):
        is_a_label = len(found[1]) == 1 and "=" not in found[0]
        if is_a_label or (found[3] and not role["side"]):
            break
        facts += [Fact(str(role.lastgroup), line, int(value)) for value in found.groups()[1:] if value]
        text = text[found.end() :]
    return [] if text else facts


def _setting(name: str, value: str, line: Line) -> list[Fact]:
    key, plain = re.sub("[-_ ]", "", name.lower()), value.lower()
    if key in ("fill", "filled", "fillall", "mustfill", "requirefill"):
        switch = re.match(r"(on|true|yes|1)\b|(off|false|no|0)\b", plain)
        return [Fact("fill", line, bool(switch[1])) if switch else Fact("switch", line)]
    if key == "readas" or (key == "empty" and len(value) == 1):
        return [Fact("empty" if key == "empty" else "read as", line._replace(text=value), value)]
    is_other_kind = key in _KIND_KEYS and re.fullmatch("[a-z]{3,}", plain) and not _PLAIN_KINDS.search(plain)
    is_other_grid = _OTHER_GRID.match(plain) and not TITLE_KEY.search(key)
    lists_shapes = SHAPE_WORD.search(name) and re.search(r"\d\D+\d|^(true|yes|on)$", plain)
    return [Fact("shape", line)] if is_other_kind or is_other_grid or lists_shapes else []


def statement(line: Line) -> list[Fact]:
    """A line that can only be a heading: "5x5", "width = 5" or "# fill: off"."""
    if len(line.text) > _LONGEST:
        return []
    if crossed := _CROSSED.fullmatch(line.text):
        given = zip(("side", "side", "pairs"), crossed.groups(), strict=True)
        return [Fact(kind, line, int(value)) for kind, value in given if value]
    if found := _SETTING.fullmatch(line.text):
        return _named_numbers(line) or _setting(found[1], found[2].strip("\"'"), line)
    return [Fact("shape", line)] if _PLACED_SHAPE.fullmatch(line.text) else _named_numbers(line)
