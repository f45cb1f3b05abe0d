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
from flowlink._words import Message, sentences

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


def _surplus(light: int, dark: int) -> Message:
    if light == dark:
        return Message("parity-even")
    return Message("parity-more-light" if light > dark else "parity-more-dark", count=abs(light - dark))


def _shading(net: Graph, squares: dict[Cell, int], whole: bool) -> Message:
    """How to shade a part as it was counted. Past a warp, or on other layouts, that may be no chessboard."""
    first = next(iter(squares))
    place = net.shape.layout.place(first)
    if not net.shape.polygons and all(shade == _chessboard_shade(cell) for cell, shade in squares.items()):
        return Message("parity-chessboard", whole=whole, place=place)
    return Message(
        "parity-from-light" if squares[first] == LIGHT else "parity-from-dark", whole=whole, place=place
    )


def _tally(net: Graph, shades: Sequence[int], nodes: list[int]) -> Message:
    """The count of one part, in figures that a player can check on the board."""
    # A bridge has its first lane's shade. Its lanes differ only where the shading is no chessboard.
    squares: dict[Cell, int] = {}
    for node in nodes:
        squares.setdefault(net.cells[node], shades[node])
    seen, covered = Counter(squares.values()), Counter(shades[node] for node in nodes)
    shading = _shading(net, squares, whole=len(nodes) == len(net.cells))
    counted = Message("parity-count", light=seen[LIGHT], dark=seen[DARK])
    tally = {"shading": shading, "counted": counted, "surplus": _surplus(covered[LIGHT], covered[DARK])}
    if extra := covered - seen:
        return Message("parity-tally-bridges", **tally, light=extra[LIGHT], dark=extra[DARK])
    return Message("parity-tally", **tally)


def _reach(light: int, dark: int, stock: _Stock) -> Message:
    """What the pipes can cover, given how many pairs lie wholly on each shade."""
    pairs, surplus = Message("parity-pairs", light=light, dark=dark), _surplus(light, dark)
    if not stock.light_warps and not stock.dark_warps:
        return Message("parity-reach", pairs=pairs, surplus=surplus)
    if stock.surplus > light - dark:
        warps = Message("parity-light-warps", count=stock.light_warps)
    else:
        warps = Message("parity-dark-warps", count=stock.dark_warps)
    return sentences(Message("parity-reach-unwarped", pairs=pairs, surplus=surplus), warps)


def chessboard_mismatch(board: Board) -> Message | None:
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
            return sentences(
                Message("parity-mismatch"), _tally(net, shades, nodes), _reach(light, dark, stock)
            )
    return None
