"""The chessboard check: a count that refutes many filled boards with no search.

A path steps from light to dark and back. So it covers one light square more than dark if both its dots are
light, one fewer if both are dark, and as many of each otherwise. Paths that fill the board must add up to the
board's own surplus of light squares.
"""

from functools import lru_cache

from flowlink._board import Board, ends, graph, place
from flowlink._shapes import Graph


@lru_cache(maxsize=32)
def _shades(net: Graph) -> tuple[tuple[int, ...], tuple[int, ...]] | None:
    """Each node's shade (1 light, -1 dark) and the first node of its part, if links always change shade."""
    shades, parts = [0] * len(net.cells), [0] * len(net.cells)
    for first, (row, column) in enumerate(net.cells):
        if shades[first]:
            continue
        shades[first], parts[first] = -1 if (row + column) % 2 else 1, first
        reached = [first]
        for node in reached:
            for other in net.neighbours[node]:
                if shades[other] == shades[node]:
                    return None
                if not shades[other]:
                    shades[other], parts[other] = -shades[node], first
                    reached.append(other)
    return tuple(shades), tuple(parts)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def _surplus(light: int, dark: int) -> str:
    if light == dark:
        return "as many light squares as dark"
    more, fewer = ("light", "dark") if light > dark else ("dark", "light")
    return f"{_count(abs(light - dark), f'more {more} square')} than {fewer}"


def chessboard_mismatch(board: Board) -> str | None:
    """Why the board cannot be filled, or None if the count agrees or does not apply.

    It does not apply without fill, or where the graph has no two-colouring (hexes, some warps). Each
    connected part is counted alone.
    """
    if not board.fill or (colouring := _shades(graph(board))) is None:
        return None
    shades, parts = colouring
    squares = {part: {1: 0, -1: 0} for part in parts}
    pairs = {part: {2: 0, 0: 0, -2: 0} for part in squares}
    for shade, part in zip(shades, parts, strict=True):
        squares[part][shade] += 1
    for a, b in ends(board):
        if parts[a] != parts[b]:
            return None
        pairs[parts[a]][shades[a] + shades[b]] += 1
    for part, count in squares.items():
        light, dark = pairs[part][2], pairs[part][-2]
        if light - dark != count[1] - count[-1]:
            area = "the board" if len(squares) == 1 else f"the area around {place(graph(board).cells[part])}"
            return (
                f"The pipes cannot fill every square. Shade {area} like a chessboard: it has "
                f"{_surplus(count[1], count[-1])}. Pipes step from light to dark and back, so with "
                f"{_count(light, 'pair')} wholly on light squares and {dark} wholly on dark they always "
                f"cover {_surplus(light, dark)}. Check for a dot that is one square off."
            )
    return None
