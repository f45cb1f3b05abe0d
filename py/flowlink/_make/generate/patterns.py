"""Symmetric shapes for each variant."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Literal, TypeAlias, get_args

from flowlink._board.figures import FIGURES, Figure, figure
from flowlink._board.graph import Cell, Link, Shape, graph_of, ordered
from flowlink._make.generate.dice import Dice
from flowlink._make.generate.symmetry import Symmetry

Variant: TypeAlias = Literal["plain", "holes", "walls", "bridges", "warps", "hexes"]
VARIANTS: tuple[Variant, ...] = get_args(Variant)
Kind: TypeAlias = Variant | Figure
KINDS: tuple[Kind, ...] = (*VARIANTS, *FIGURES)

Motion: TypeAlias = Callable[[Cell], Cell]

_MOTIFS_TRIED = 60


def motions(width: int, height: int) -> dict[str, Motion]:
    """The ways to lay a rectangle on itself, other than leaving it alone."""
    bottom, right = height - 1, width - 1
    found: dict[str, Motion] = {
        "mirror": lambda cell: (cell[0], right - cell[1]),
        "flip": lambda cell: (bottom - cell[0], cell[1]),
        "half turn": lambda cell: (bottom - cell[0], right - cell[1]),
    }
    if width == height:
        found["quarter turn"] = lambda cell: (cell[1], right - cell[0])
        found["quarter turn back"] = lambda cell: (bottom - cell[1], cell[0])
        found["diagonal"] = lambda cell: (cell[1], cell[0])
        found["other diagonal"] = lambda cell: (right - cell[1], bottom - cell[0])
    return found


def _group(shape: Shape, dice: Dice, dots: Symmetry | None) -> list[Motion]:
    """A group of motions that holds the dots' own. Small boards get the smallest, as four copies of a motif
    would crowd them."""
    moves = motions(shape.width, shape.height)
    groups: list[tuple[str, ...]] = [("half turn",), ("mirror",)]
    if min(shape.width, shape.height) > 6:
        groups += [("mirror", "flip", "half turn")] * 3
        groups += [("quarter turn", "half turn", "quarter turn back")] * 2 * ("quarter turn" in moves)
    if dots:
        groups = [group for group in groups if ("half turn" if dots == "half" else "mirror") in group]
    return [lambda cell: cell, *(moves[name] for name in dice.pick(groups))]


def _roomy(shape: Shape) -> bool:
    """Whether the shape is in one piece, with no dead end to give a dot away."""
    neighbours = graph_of(shape).neighbours
    reached, seen = [0], {0}
    for node in reached:
        fresh = [other for other in neighbours[node] if other not in seen]
        seen.update(fresh)
        reached += fresh
    return len(reached) == len(neighbours) and min(map(len, neighbours)) >= 2


def _crowd(cells: Iterable[Cell], others: Iterable[Cell]) -> bool:
    """Whether two sets of cells overlap or meet, if only at a corner."""
    near = {
        (row + down, column + across) for row, column in cells for down in (-1, 0, 1) for across in (-1, 0, 1)
    }
    return not near.isdisjoint(others)


def _pinched(holes: frozenset[Cell]) -> bool:
    """Whether two holes meet at a corner alone, which looks like a gap that a pipe could pass."""
    return any(
        (row + 1, column + side) in holes and not {(row + 1, column), (row, column + side)} & holes
        for row, column in holes
        for side in (-1, 1)
    )


def _hole_motif(shape: Shape, dice: Dice) -> list[Cell]:
    """A cut corner, a courtyard, or a block anywhere."""
    reach = max(1, min(shape.width, shape.height) // 4)
    rows, columns = dice.between(1, reach), dice.between(1, reach)
    kind = dice.below(4)
    if kind == 0:
        return [(row, column) for row in range(rows) for column in range(rows - row)]
    if kind == 1:
        top, left = (shape.height - rows) // 2, (shape.width - columns) // 2
    else:
        top, left = dice.between(0, shape.height - rows), dice.between(0, shape.width - columns)
    return [(top + row, left + column) for row in range(rows) for column in range(columns)]


def _with_holes(shape: Shape, symmetry: list[Motion], dice: Dice) -> Shape:
    area = shape.width * shape.height
    enough = area * dice.between(6, 12) // 100
    for _ in range(_MOTIFS_TRIED):
        added = {move(cell) for cell in _hole_motif(shape, dice) for move in symmetry}
        holed = replace(shape, holes=shape.holes | added)
        fits = len(holed.holes) <= area // 6 and not _crowd(added, shape.holes) and not _pinched(holed.holes)
        if fits and _roomy(holed):
            shape = holed
            if len(shape.holes) >= enough:
                break
    return shape


def _wall_motif(shape: Shape, dice: Dice) -> list[Link]:
    """A straight run of wall."""
    length = dice.between(2, max(2, min(shape.width, shape.height) // 3))
    if dice.below(2):
        row, left = dice.below(shape.height - 1), dice.between(0, shape.width - length)
        return [((row, column), (row + 1, column)) for column in range(left, left + length)]
    top, column = dice.between(0, shape.height - length), dice.below(shape.width - 1)
    return [((row, column), (row, column + 1)) for row in range(top, top + length)]


def _with_walls(shape: Shape, symmetry: list[Motion], dice: Dice) -> Shape:
    area = shape.width * shape.height
    enough = area * dice.between(10, 18) // 100
    for _ in range(_MOTIFS_TRIED):
        added = {ordered(move(a), move(b)) for a, b in _wall_motif(shape, dice) for move in symmetry}
        beside = {cell for wall in shape.walls for cell in wall}
        walled = replace(shape, walls=shape.walls | added)
        if all(beside.isdisjoint(wall) for wall in added) and _roomy(walled):
            shape = walled
            if len(shape.walls) >= enough:
                break
    return shape


def _with_bridges(shape: Shape, symmetry: list[Motion], dice: Dice) -> Shape:
    most = max(2, shape.width * shape.height // 24)
    for _ in range(_MOTIFS_TRIED):
        cell = (dice.between(1, shape.height - 2), dice.between(1, shape.width - 2))
        bridges = shape.bridges | {move(cell) for move in symmetry}
        if len(bridges) <= most and not any(_crowd([one], bridges - {one}) for one in bridges):
            shape = replace(shape, bridges=bridges)
            if 2 * len(bridges) >= most:
                break
    return shape


def _with_warps(shape: Shape, symmetry: list[Motion], dice: Dice) -> Shape:
    bottom, right = shape.height - 1, shape.width - 1
    seams = [((0, column), (bottom, column)) for column in range(1, right)]
    seams += [((row, 0), (row, right)) for row in range(1, bottom)]
    for a, b in dice.shuffled(seams):
        shape = replace(shape, warps=shape.warps | {ordered(move(a), move(b)) for move in symmetry})
        if len(shape.warps) >= (shape.width + shape.height) // 5:
            break
    return shape


_PATTERNS: dict[Kind, Callable[[Shape, list[Motion], Dice], Shape]] = {
    "holes": _with_holes,
    "walls": _with_walls,
    "bridges": _with_bridges,
    "warps": _with_warps,
    "hexes": lambda shape, *_: replace(shape, hex="even-q"),
}


def shape_for(width: int, height: int, variant: Kind, dice: Dice, dots: Symmetry | None = None) -> Shape:
    """A shape that has the variant's feature, or a figure with about as many cells."""
    if variant in FIGURES:
        return figure(variant, width * height)
    shape = plain = Shape(width, height)
    while variant != "plain" and shape == plain:
        shape = _PATTERNS[variant](plain, _group(plain, dice, dots), dice)
    return shape
