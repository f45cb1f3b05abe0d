"""Where a grid's points lie in a picture. A quadratic follows a tilt, a slant and a bent page alike."""

from flowlink._picture.pixels import Point
from flowlink._picture.printed.seeds import Seed

# How firmly each term keeps its first value, in sightings: a few squares must not bend the mesh.
_STIFFNESS = (0.01, 0.5, 0.5, 10.0, 40.0, 40.0)


class _Fit:
    """One coordinate as a quadratic in a grid's own, by least squares."""

    def __init__(self, origin: float, right: float, down: float) -> None:
        self._weights = [origin, right, down, 0.0, 0.0, 0.0]
        self._equations = [[0.0] * (len(_STIFFNESS) + 1) for _ in _STIFFNESS]
        for term, (equation, firm) in enumerate(zip(self._equations, _STIFFNESS, strict=True)):
            equation[term], equation[-1] = firm, firm * self._weights[term]

    def __call__(self, u: float, v: float) -> float:
        a, b, c, d, e, f = self._weights
        return a + u * (b + d * v + e * u) + v * (c + f * v)

    def add(self, u: float, v: float, value: float) -> None:
        terms = (1, u, v, u * v, u * u, v * v, value)
        self._equations = [
            [total + factor * term for total, term in zip(equation, terms, strict=True)]
            for equation, factor in zip(self._equations, terms, strict=False)
        ]

    def solve(self) -> None:
        """Gauss-Jordan elimination. The equations are positive definite, so no pivot is zero."""
        rows = self._equations
        for term in range(len(rows)):
            pivot = [value / rows[term][term] for value in rows[term]]
            rows = [[a - row[term] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
            rows[term] = pivot
        self._weights = [row[-1] for row in rows]


class Mesh:
    """Lines lie at whole ``u`` (rightwards) and ``v`` (downwards). Both are 0 at the seed."""

    def __init__(self, seed: Seed) -> None:
        self._x, self._y = (_Fit(*axis) for axis in zip(seed.crossing, seed.right, seed.down, strict=True))

    def at(self, u: float, v: float) -> Point:
        return self._x(u, v), self._y(u, v)

    def sight(self, upright: bool, u: float, v: float, place: float) -> None:
        """Note where a line was seen. An upright one tells its x, and a level one its y."""
        (self._x if upright else self._y).add(u, v, place)

    def refit(self) -> None:
        self._x.solve()
        self._y.solve()
