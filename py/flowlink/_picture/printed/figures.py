"""The page's own marks, recognised by their likeness to plain strokes.

No one mark is certain in every typeface. But a page numbers its pairs from 1 or letters them from A, each
once, and that settles the rest. Recognition names pairs or parts them, and never makes them.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import dist, sqrt
from statistics import fmean
from string import ascii_uppercase

from flowlink._picture.pairing import cheapest
from flowlink._picture.printed.ink import Blot
from flowlink._picture.printed.likeness import Glyph, Ink, apart
from flowlink._solve.task import Task

# Each form of a character is strokes, and a stroke is points: a digit across, then a digit down.
_FORMS = {
    "0": ("3011030618395866635130",),
    "1": ("3039", "123039", "113039 1959", "113039 0969", "213039 2949"),
    "2": ("0211305162540969", "01204051534518096968"),
    "3": ("01204051533424 34556658492908", "006034556658492908"),
    "4": ("49400666", "59500676"),
    "5": ("50100433546658392908", "601014446567492908"),
    "6": ("514020110307183958676554341506", "40220507183958676554341405"),
    "7": ("006029", "02006039", "00604429"),
    "8": ("3011132444535130 241507183958675544",),
    "9": ("182949586662513011020415355463", "29476462513011020415355564"),
    "A": ("093069 1656",),
    "B": ("0009495866554404 0040515344",),
    "C": ("61503011030618395968",),
    "D": ("000939586663513000",),
    "E": ("60000969 0454",),
    "F": ("600009 0454",),
    "G": ("615030110306183959686535",),
    "H": ("0009 6069 0464",),
    "I": ("3039", "3039 1050 1959"),
    "J": ("505748291807", "40483919"),
    "K": ("0009 6005 2469",),
    "L": ("000969",),
    "M": ("0900488089", "0900468089"),
    "N": ("09006960",),
    "O": ("4011030618497886837140",),
    "P": ("0900406163544505",),
    "Q": ("4011030618497886837140 5689",),
    "R": ("0900406163544505 3569",),
    "S": ("614020010314556668492908",),
    "T": ("0060 3039",),
    "U": ("00071839586760",),
    "V": ("003960",),
    "W": ("0029417990",),
    "X": ("0069 6009",),
    "Y": ("003560 3539",),
    "Z": ("00600969",),
}
_WIDTH, _HEIGHT = 16, 20  # in points
_SPREAD = (2.1, 3.4)  # the standard deviation of a character's ink each way, in points
_NARROWEST = 0.45  # of its height's spread: a narrower character is not stretched further
_BETWEEN = 0.2  # how far from an even share of a number's width its digits may part
_LIKE = 0.62  # a mark further than this from a character is not that one
_SECOND_BEST = 0.14  # in a sequence, a mark may be so much further from its character than from another
_CLEAR = 0.06  # outside one, it must be so much nearer


def _glyph(ink: Ink) -> Glyph:
    """At a standard size."""
    mass = sum(depth for _, _, depth in ink)
    x, y = (sum(spot[axis] * spot[2] for spot in ink) / mass for axis in (0, 1))
    wide, tall = (
        sqrt(sum((spot[axis] - mean) ** 2 * spot[2] for spot in ink) / mass) or 1
        for axis, mean in enumerate((x, y))
    )
    across, down = _SPREAD[0] / max(wide, _NARROWEST * tall), _SPREAD[1] / tall
    scaled = (((a - x) * across, (b - y) * down, depth) for a, b, depth in ink)
    inside = [spot for spot in scaled if abs(spot[0]) < _WIDTH / 2 - 1 and abs(spot[1]) < _HEIGHT / 2 - 1]
    return Glyph(inside, 1, _WIDTH, _HEIGHT)


def _inked(form: str) -> Iterator[tuple[float, float, float]]:
    for stroke in form.split():
        points = [(int(x), int(y)) for x, y in zip(stroke[::2], stroke[1::2], strict=True)]
        for a, b in pairwise(points):
            count = round(3 * dist(a, b))
            for share in ((step + 0.5) / count for step in range(count)):
                x, y = a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share
                yield from ((x + dx, y + dy, 1.0) for dx in (-0.35, 0.35) for dy in (-0.3, 0.3))


@cache
def _models(character: str) -> list[Glyph]:
    return [_glyph([*_inked(form)]) for form in _FORMS[character]]


def _parts(ink: Ink, count: int, pixel: float) -> list[Ink]:
    """Cut into characters, where there is least ink."""
    left, right = min(x for x, _, _ in ink), max(x for x, _, _ in ink)
    cuts = [left - pixel]
    for number in range(1, count):
        places = (left + (right - left) * (number + _BETWEEN * step / 3) / count for step in range(-6, 7))
        even = left + (right - left) * number / count
        cuts.append(min(places, key=lambda at: (_ink_near(ink, at, pixel), abs(at - even))))
    return [[spot for spot in ink if a < spot[0] <= b] for a, b in pairwise([*cuts, right])]


def _ink_near(ink: Ink, at: float, pixel: float) -> float:
    return sum(depth * max(0, 1 - abs(x - at) / pixel) for x, _, depth in ink)


class _Mark:
    """One print of a number or a letter."""

    def __init__(self, blot: Blot, pitch: float) -> None:
        ink = [(spot.x, spot.y, abs(spot.depth)) for spot in blot.values()]
        self._cut = cache(lambda count: [_glyph(part) for part in _parts(ink, count, 1 / pitch) if part])
        self._apart = cache(
            lambda count, at, character: min(apart(self._cut(count)[at], each) for each in _models(character))
        )

    def unlikeness(self, text: str) -> float:
        if len(self._cut(len(text))) < len(text):
            return 1.0
        each = [self._apart(len(text), at, character) for at, character in enumerate(text)]
        return (max(each) + fmean(each)) / 2


def _table(pairs: Sequence[Sequence[_Mark]], texts: Sequence[str]) -> Task[list[list[float]]]:
    rows = []
    for marks in pairs:
        yield None
        rows.append([fmean(mark.unlikeness(text) for mark in marks) for text in texts])
    return rows


def _in_sequence(
    pairs: Sequence[Sequence[_Mark]], texts: Sequence[str], others: Sequence[str]
) -> Task[tuple[float, list[str]]]:
    """How unlike these texts the pairs are, and each pair's, if they use every one and none of the others."""
    rows = yield from _table(pairs, [*texts, *others])
    order = cheapest([[value**2 for value in row[: len(texts)]] for row in rows])
    fits = (row[at] < min(_LIKE, min(row) + _SECOND_BEST) for row, at in zip(rows, order, strict=True))
    total = sum(row[at] for row, at in zip(rows, order, strict=True))
    return total, [texts[at] for at in order] if all(fits) else []


def _one_by_one(pairs: Sequence[Sequence[_Mark]], texts: Sequence[str]) -> Task[list[str]]:
    ranked = [sorted(zip(row, texts, strict=True)) for row in (yield from _table(pairs, texts))]
    found = [best[1] for best, second, *_ in ranked if best[0] < min(_LIKE, second[0]) - _CLEAR]
    return found if len(set(found)) == len(pairs) else []


def differ(a: Blot, b: Blot, pitch: float) -> bool:
    """Whether each of two marks is plainly not what the other seems to be."""
    texts, marks = [*map(str, range(100)), *ascii_uppercase], (_Mark(a, pitch), _Mark(b, pitch))
    one, other = (min(texts, key=mark.unlikeness) for mark in marks)
    leads = [mark.unlikeness(other) - mark.unlikeness(one) for mark in marks]
    return min(leads[0], -leads[1]) > _CLEAR


def recognised(blots: Sequence[Sequence[Blot]], pitch: float) -> Task[list[str]]:
    """What each pair's marks say. Nothing, unless all are clear."""
    pairs = [[_Mark(blot, pitch) for blot in pair] for pair in blots]
    count = len(pairs)
    numbers, letters = [str(number) for number in range(max(count + 2, 10))], list(ascii_uppercase)
    sequences = [
        (numbers[1 : count + 1], [numbers[0], *numbers[count + 1 :]]),
        (numbers[:count], numbers[count:]),
        (letters[:count], letters[count:]),
    ]
    tried = []
    for texts, others in sequences:
        if len(texts) == count:
            tried.append((yield from _in_sequence(pairs, texts, others)))
    # Bold letters can pass for figures, so only the likest sequence counts.
    return min(tried)[1] or (yield from _one_by_one(pairs, [*numbers, *letters]))
