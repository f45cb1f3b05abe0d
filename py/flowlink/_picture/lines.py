"""Where grid lines may be: thin straight ridges, and the evenly spaced runs among them.

Sampled rows of the picture are packed into one big integer, a byte a pixel, so that one subtraction compares
every pixel with its neighbour.
"""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import product

from flowlink._picture.pixels import Picture
from flowlink._solve.task import Task

_SAMPLES = 160  # rows or columns sampled across the picture's shorter side
_REACHES = (2, 4, 9)  # a ridge stands out from the pixels this far to each side
_PITCH_PER_REACH = 6.5  # on a finer grid, pipes would pass for lines
_CONTRASTS = (3, 12)  # in half levels of grey; a clear line counts twice
_STRONGEST = 36  # how many lines may start a run
_SAME_PITCH = 0.03  # as a share of it
_SAME_LINE = 0.06  # in pitches
_LIGHTEST = 3  # a line's least weight
_OUTWEIGHED = 16  # and how many times the heaviest may outweigh it
_LEAST_SLACK = 1.6  # how far a line may lie from its place, in pixels
SLACK = 0.045  # and in pitches
_NEARBY = 7  # two neighbours in a run have fewer lines than this between them
_RUNS = 8  # how many are kept along an axis
_LATTICES = 3  # and how many of their pairings
_NARROWEST = 0.7  # a cell's width against its height
_WIDEST = 1.43
_FRINGE_LINES = 16  # how many long lines are searched for teeth
_FRINGE_ROWS = 6  # in this many rows beside each
_UNBROKEN = 1.2  # the weight of a whole line, for each sample along it
_HALF = bytes(min(value // 2, 127 - max(_CONTRASTS)) for value in range(256))
_HALF_INVERTED = _HALF[::-1]


@dataclass(frozen=True)
class Run:
    """Evenly spaced lines along one axis: line ``i`` lies at ``origin + i * pitch``, for ``i < count``."""

    origin: float
    pitch: float
    count: int
    weight: float = 0.0

    def at(self, index: float) -> float:
        return self.origin + index * self.pitch

    def same_as(self, other: "Run") -> bool:
        """Whether the other run's first and last lines are lines of this one."""
        steps = [(other.at(i) - self.origin) / self.pitch for i in (0, other.count - 1)]
        return abs(self.pitch / other.pitch - 1) < _SAME_PITCH and all(
            abs(s - round(s)) < _SAME_LINE for s in steps
        )


@dataclass(frozen=True)
class Lattice:
    """Lines both ways. ``dark`` says that they are darker than the squares."""

    x: Run
    y: Run
    dark: bool = False


def above(values: int, others: int, ones: int, margin: int) -> int:
    """1 in each byte where a value exceeds the other by the margin. Bytes stay under 128 with the margin."""
    return (((values | ones << 7) - others - ones * margin) >> 7) & ones


def halved(grey: bytes, dark: bool) -> int:
    """Grey levels as `above` takes them, with the lines bright."""
    return int.from_bytes(grey.translate(_HALF_INVERTED if dark else _HALF), "little")


def ridges(values: int, ones: int, shift: int, margin: int) -> int:
    """1 in each byte that stands above both of those ``shift`` bytes away."""
    after = values >> 8 * shift
    before = (values << 8 * shift) & ones * 127
    return above(values, after, ones, margin) & above(values, before, ones, margin)


class _Rows:
    """Rows of equal length, packed. Columns serve as well."""

    def __init__(self, rows: list[bytes], dark: bool) -> None:
        self._length, self._size = len(rows[0]), len(rows) * len(rows[0])
        self._values, self._ones = halved(b"".join(rows), dark), int.from_bytes(b"\1" * self._size, "little")

    def lines(self, reach: int) -> list[tuple[float, int]]:
        """The lines that cross the rows. Each weighs as many rows as it runs on from for two more."""
        total, length = 0, self._length
        for margin in _CONTRASTS:
            found = ridges(self._values, self._ones, reach, margin)
            total += found & found >> 8 * length & found >> 16 * length
        counts = total.to_bytes(self._size, "little")
        columns = (counts[place::length] for place in range(length))
        return peaks([column.count(1) + 2 * column.count(2) for column in columns], reach)


def peaks(profile: list[int], reach: int) -> list[tuple[float, int]]:
    """The centre and weight of each line, in order."""
    floor = max(_LIGHTEST, max(profile) // _OUTWEIGHED)
    found = []
    for place, weight in enumerate(profile):
        if weight >= floor:
            start = max(0, place - reach - 1)
            near = profile[start : place + reach + 2]
            if near.index(max(near)) == place - start:
                body = [(start + i + 0.5, w) for i, w in enumerate(near) if 2 * w >= weight]
                found.append((sum(at * w for at, w in body) / sum(w for _, w in body), weight))
    return found


def _fit(lines: dict[int, tuple[float, int]]) -> tuple[float, float]:
    """The origin and pitch of numbered lines, by weighted least squares."""
    total = sum(weight for _, weight in lines.values())
    mean_index = sum(index * weight for index, (_, weight) in lines.items()) / total
    mean_place = sum(place * weight for place, weight in lines.values()) / total
    spread = sum(weight * (index - mean_index) ** 2 for index, (_, weight) in lines.items())
    pitch = sum(w * (i - mean_index) * (place - mean_place) for i, (place, w) in lines.items()) / spread
    return mean_place - mean_index * pitch, pitch


def _grow(peaks: list[tuple[float, int]], first: tuple[float, int], second: tuple[float, int]) -> Run:
    """The run through two neighbouring lines. It may skip a line, at a price."""
    lines = {0: first, 1: second}
    origin, pitch = first[0], second[0] - first[0]
    for index, step in ((2, 1), (-1, -1)):
        while index - step in lines or index - 2 * step in lines:
            place, slack = origin + index * pitch, max(_LEAST_SLACK, SLACK * pitch)
            near = peaks[bisect_left(peaks, (place - slack,)) : bisect_left(peaks, (place + slack,))]
            if near:
                lines[index] = max(near, key=lambda peak: peak[1])
                origin, pitch = _fit(lines)
            index += step
    count = max(lines) - min(lines) + 1
    weights = sorted(weight for _, weight in lines.values())
    typical = weights[len(weights) // 2]
    weight = sum(min(w, 2 * typical) for w in weights) - typical * (count - len(lines)) / 2
    return Run(origin + min(lines) * pitch, pitch, count, weight)


def _runs(peaks: list[tuple[float, int]], least_pitch: float) -> list[Run]:
    """The best few runs, the heaviest first."""
    strongest = sorted(sorted(peaks, key=lambda peak: -peak[1])[:_STRONGEST])
    starts = ((a, b) for i, a in enumerate(strongest) for b in strongest[i + 1 : i + _NEARBY])
    grown = (_grow(peaks, a, b) for a, b in starts if b[0] - a[0] >= least_pitch)
    best: list[Run] = []
    for run in sorted(grown, key=lambda run: -run.weight):
        if len(best) < _RUNS and not any(other.same_as(run) for other in best):
            best.append(run)
    return best


def _step(picture: Picture) -> int:
    return max(2, min(picture.width, picture.height) // _SAMPLES)


def lattices(picture: Picture, dark: bool) -> Task[list[Lattice]]:
    """The likeliest lattices of near-square cells, the heaviest first."""
    axes: list[list[Run]] = []
    for take, count in ((picture.row, picture.height), (picture.column, picture.width)):
        rows = _Rows([take(index) for index in range(0, count, _step(picture))], dark)
        axes.append([])
        for reach in _REACHES:
            yield None
            axes[-1] += _runs(rows.lines(reach), reach * _PITCH_PER_REACH)

    def merit(runs: tuple[Run, ...]) -> float:
        x, y = runs
        return x.weight * y.weight * (min(x.pitch, y.pitch) / max(x.pitch, y.pitch)) ** 4

    found: list[Lattice] = []
    for x, y in sorted(product(*axes), key=merit, reverse=True):
        known = any(other.x.same_as(x) and other.y.same_as(y) for other in found)
        if len(found) < _LATTICES and _NARROWEST < x.pitch / y.pitch < _WIDEST and not known:
            found.append(Lattice(x, y, dark))
    return found


def shows_a_fringe(picture: Picture) -> Task[bool]:
    """Whether a long line has evenly spaced teeth: all that a dialog leaves of the grid under it."""
    step = _step(picture)
    for dark in (False, True):
        columns = _Rows([picture.column(index) for index in range(0, picture.width, step)], dark)
        longest = sorted(columns.lines(4), key=lambda line: -line[1])[:_FRINGE_LINES]
        for (level, weight), way in product(longest, (-1, 1)):
            yield None
            levels = [int(level) + way * (step + i * step // 2) for i in range(_FRINGE_ROWS)]
            if min(levels) >= 0 and max(levels) < picture.height:
                teeth = _Rows([picture.row(index) for index in levels], dark).lines(4)
                for run in _runs(teeth, 8 * step):
                    unbroken = weight > _UNBROKEN * (run.count - 1) * run.pitch / step
                    if (
                        unbroken
                        and run.count >= 4
                        and len(teeth) < 2 * run.count
                        and run.weight > 3 * run.count
                    ):
                        return True
    return False
