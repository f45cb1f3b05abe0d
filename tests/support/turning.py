"""One board seen in other ways."""

import random
from dataclasses import replace
from itertools import product

OTHER_HEX = {None: None, "even-q": "odd-q", "odd-q": "even-q"}


def _moved(board, move, **changes):
    cells = {key: [move(*cell) for cell in getattr(board, key)] for key in ("holes", "bridges")}
    links = {
        key: [(move(*a), move(*b)) for a, b in getattr(board, key)] for key in ("pairs", "walls", "warps")
    }
    return replace(board, **cells, **links, **changes)


def views(board):
    """Every rotation and mirror image, each with its pairs in another order and direction."""
    rng = random.Random(1)
    for mirror, flip, transpose in product((0, 1), (0, 1), (0,) if board.hex or board.polygons else (0, 1)):
        view = board
        if mirror and board.polygons:
            view = replace(view, polygons=[[(-x, y) for x, y in ring] for ring in view.polygons])
        elif mirror:
            hex = view.hex if view.width % 2 else OTHER_HEX[view.hex]
            view = _moved(view, lambda row, column: (row, board.width - 1 - column), hex=hex)
        if flip:
            view = _moved(view, lambda row, column: (board.height - 1 - row, column), hex=OTHER_HEX[view.hex])
        if transpose:
            view = _moved(view, lambda row, column: (column, row), width=board.height, height=board.width)
        yield replace(view, pairs=[rng.sample(pair, 2) for pair in rng.sample(view.pairs, len(view.pairs))])
