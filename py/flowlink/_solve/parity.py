"""The chessboard check: a count that refutes many filled boards with no search.

A path steps from light to dark and back. So it covers one light square more than dark if both its dots are
light, one fewer if both are dark, and as many of each otherwise. Paths that fill the board must add up to the
board's own surplus of light squares. A warp between squares of one shade lets a path cover one more of that
shade, so with such warps the paths can reach a range of surpluses.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from flowlink._board.board import Board, ends, graph
from flowlink._board.graph import Cell, Graph

LIGHT, DARK = 1, -1


def _chessboard_shade(cell: Cell) -> int:
    return DARK if sum(cell) % 2 else LIGHT


@lru_cache(maxsize=32)
def node_shades(net: Graph) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Each node's shade and the first node of its part.

    Every link changes shade in a part where that is possible. Any other part is shaded like a chessboard.
    """
    shades, parts = [0] * len(net.cells), [0] * len(net.cells)
    for first, cell in enumerate(net.cells):
        if shades[first]:
            continue
        shades[first], parts[first] = _chessboard_shade(cell), first
        reached, alternates = [first], True
        for node in reached:
            for other in net.neighbours[node]:
                if shades[other] == shades[node]:
                    alternates = False
                elif not shades[other]:
                    shades[other], parts[other] = -shades[node], first
                    reached.append(other)
        if not alternates:
            for node in reached:
                shades[node] = _chessboard_shade(net.cells[node])
    return tuple(shades), tuple(parts)


class _Stock(NamedTuple):
    """What one part of a shape offers, whatever its dots."""

    surplus: int  # of light nodes
    light_warps: int  # those that join two light squares
    dark_warps: int


@lru_cache(maxsize=32)
def _stocks(net: Graph) -> dict[int, _Stock]:
    """By first node, each part in which only warps join squares of one shade."""
    shades, parts = node_shades(net)
    surplus = dict.fromkeys(parts, 0)
    for shade, part in zip(shades, parts, strict=True):
        surplus[part] += shade
    warps: Counter[tuple[int, int]] = Counter()
    for a, b in net.links:
        if shades[a] != shades[b]:
            continue
        if (net.cells[a], net.cells[b]) in net.shape.warps:
            warps[parts[a], shades[a]] += 1
        else:
            surplus.pop(parts[a], None)
    return {part: _Stock(more, warps[part, LIGHT], warps[part, DARK]) for part, more in surplus.items()}


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def _surplus(light: int, dark: int) -> str:
    if light == dark:
        return "as many light squares as dark"
    more, fewer = ("light", "dark") if light > dark else ("dark", "light")
    return f"{_count(abs(light - dark), f'more {more} square')} than {fewer}"


def _shading(net: Graph, squares: dict[Cell, int], whole: bool) -> str:
    """How to shade a part as it was counted. Past a warp, or on other layouts, that may be no chessboard."""
    first, place = next(iter(squares)), net.shape.layout.place
    area = "the board" if whole else f"the area around {place(first)}"
    if not net.shape.polygons and all(shade == _chessboard_shade(cell) for cell, shade in squares.items()):
        return f"Shade {area} like a chessboard whose top left square is light"
    start = f"{place(first)} {'light' if squares[first] == LIGHT else 'dark'}"
    return f"Shade {area} so that every step of a pipe changes shade, with {start}"


def _tally(net: Graph, shades: Sequence[int], nodes: list[int]) -> str:
    """The count of one part, in figures that a player can check on the board."""
    # A bridge has its first lane's shade. Its lanes differ only where the shading is no chessboard.
    squares: dict[Cell, int] = {}
    for node in nodes:
        squares.setdefault(net.cells[node], shades[node])
    seen, covered = Counter(squares.values()), Counter(shades[node] for node in nodes)
    shading = _shading(net, squares, whole=len(nodes) == len(net.cells))
    counted = f"{shading}: it has {_count(seen[LIGHT], 'light square')} and {seen[DARK]} dark"
    if extra := covered - seen:
        counted += (
            f". A bridge is covered once for each way across it, which adds {extra[LIGHT]} light and "
            f"{extra[DARK]} dark"
        )
    return f"{counted}, so the pipes must cover {_surplus(covered[LIGHT], covered[DARK])}."


def _reach(light: int, dark: int, stock: _Stock) -> str:
    """What the pipes can cover, given how many pairs lie wholly on each shade."""
    pairs = f"with {_count(light, 'pair')} wholly on light squares and {dark} wholly on dark"
    steps = f"they step from light to dark and back, so {pairs} they"
    if not stock.light_warps and not stock.dark_warps:
        return f"{steps} always cover {_surplus(light, dark)}"
    needs_light = stock.surplus > light - dark
    shade, warps = ("light", stock.light_warps) if needs_light else ("dark", stock.dark_warps)
    have = "has only " + _count(warps, "warp") if warps else "has no warp"
    return (
        f"{steps} cover {_surplus(light, dark)} if they take no warp. A warp between two {shade} squares "
        f"adds one {shade} square, and the board {have} like that"
    )


def chessboard_mismatch(board: Board) -> str | None:
    """Why the board cannot be filled, or None if the count agrees or does not apply.

    It does not apply without fill, or where squares of one shade touch, as hexes do. Each connected part is
    counted alone.
    """
    if not board.fill or not (stocks := _stocks(net := graph(board))):
        return None
    shades, parts = node_shades(net)
    wholly_on: Counter[tuple[int, int]] = Counter()  # pairs, by their part and the shade of both their dots
    for a, b in ends(board):
        if parts[a] != parts[b]:
            return None
        wholly_on[parts[a], shades[a]] += shades[a] == shades[b]
    for part, stock in stocks.items():
        light, dark = wholly_on[part, LIGHT], wholly_on[part, DARK]
        if not -stock.dark_warps <= stock.surplus - (light - dark) <= stock.light_warps:
            nodes = [node for node, its in enumerate(parts) if its == part]
            return (
                "The pipes cannot fill every square: check for a dot that is one square off. "
                f"{_tally(net, shades, nodes)} But {_reach(light, dark, stock)}."
            )
    return None
