"""Dots in pairs, by their likeness to each other, and pairs in the game's order."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from math import dist

from flowlink._board.graph import Cell, Link, ordered
from flowlink._board.palette import default_colour
from flowlink._picture.pixels import Colour

Unlikeness = Callable[[Cell, Cell], float]

ALIKE = 42.0  # dots further apart than this are a pair only if the solver agrees
UNLIKE = 110.0  # and further than this, never
_HIDDEN = 2  # how many pairs a doubtful reading may lack altogether


def _swaps(pairs: Sequence[Link], cost: Unlikeness) -> Iterator[tuple[float, int, int, Link, Link]]:
    """Each way for two pairs to trade partners, and what it adds to the sum of squared costs."""
    for (i, (a, b)), (j, (c, d)) in combinations(enumerate(pairs), 2):
        now = cost(a, b) ** 2 + cost(c, d) ** 2
        for first, second in ((ordered(a, c), ordered(b, d)), (ordered(a, d), ordered(b, c))):
            if max(cost(*first), cost(*second)) < UNLIKE:
                yield cost(*first) ** 2 + cost(*second) ** 2 - now, i, j, first, second


def best_pairs(dots: Sequence[Cell], cost: Unlikeness) -> list[Link]:
    """The likest dots first, then trades while any helps. Dots like no other are left out."""
    pairs: list[Link] = []
    taken: set[Cell] = set()
    for apart, a, b in sorted((cost(a, b), a, b) for a, b in combinations(sorted(dots), 2)):
        if apart < UNLIKE and a not in taken and b not in taken:
            pairs.append((a, b))
            taken |= {a, b}
    while (swap := min(_swaps(pairs, cost), default=None)) and swap[0] < -1:
        _, i, j, pairs[i], pairs[j] = swap
    return pairs


def rivals(pairs: list[Link], cost: Unlikeness) -> Iterator[tuple[float, list[Link]]]:
    """Pairings one trade away that are nearly as good, each with its cost from 0 to 1."""
    for extra, i, j, first, second in _swaps(pairs, cost):
        if extra < 2 * ALIKE**2:
            rest = [pair for index, pair in enumerate(pairs) if index not in (i, j)]
            yield (max(extra, 0) / 2) ** 0.5 / ALIKE, [*rest, first, second]


def _distances(colours: Sequence[Colour], letters: int) -> list[list[float]]:
    """For each letter, how far each colour is from the one that it has in the game."""
    gain = 255 / max(1, *map(max, colours))  # a dimmed picture
    palette = [bytes.fromhex(default_colour(letter)[1:]) for letter in range(letters)]
    return [[dist([level * gain for level in colour], slot) for colour in colours] for slot in palette]


def cheapest(cost: Sequence[Sequence[float]]) -> list[int]:
    """A column for each row: the cheapest first, then trades while any helps."""
    taken: dict[int, int] = {}
    for _, row, column in sorted(
        (value, r, c) for r, values in enumerate(cost) for c, value in enumerate(values)
    ):
        if row not in taken and column not in taken.values():
            taken[row] = column
    order = [taken[row] for row in range(len(cost))]
    improved = True
    while improved:
        improved = False
        for i, j in combinations(range(len(order)), 2):
            if cost[i][order[j]] + cost[j][order[i]] < cost[i][order[i]] + cost[j][order[j]] - 1e-6:
                order[i], order[j], improved = order[j], order[i], True
    return order


def game_letters(colours: Sequence[Colour], whole: bool) -> list[int]:
    """The number of the letter that each colour has in the game, as far as colours tell.

    Unless the level is known to be ``whole``, a colour that is plainly the game's claims its letter first,
    so that neither a hidden pair nor a false dot shifts the others.
    """
    count = len(colours)
    apart = _distances(colours, count if whole else count + _HIDDEN)
    letters: dict[int, int] = {}
    for letter, row in enumerate(() if whole else apart):
        nearest = min(range(count), key=row.__getitem__)
        if row[nearest] < ALIKE / 2:
            letters.setdefault(nearest, letter)
    rest = [colour for colour in range(count) if colour not in letters]
    free = [letter for letter in range(len(apart)) if letter not in letters.values()][: len(rest)]
    order = cheapest([[apart[letter][colour] ** 2 for colour in rest] for letter in free])
    letters |= {rest[column]: letter for letter, column in zip(free, order, strict=True)}
    return [letters[colour] for colour in range(count)]
