"""What players send: a level with pipes on it, right or wrong, in the game or in a diagram."""

import random
from dataclasses import replace
from itertools import pairwise

from tests.support.pictures.painter import paint, played
from tests.support.pictures.shape_painter import has_same_pipes, is_same_level, paint_shape
from tests.support.pictures.style import DIAGRAM, random_style
from tests.support.pictures.wear import jpeg, level, saved
from tests.support.positions import messy

_PHONES = ((320, 568), (480, 800), (540, 960), (640, 1136), (720, 1280), (768, 1024), (1080, 1920))
_SMALLEST_CELL = 34  # pixels across


def stuck(board, seed):
    """Near pairs joined by the shortest way, the last of them perhaps only begun."""
    rng = random.Random(f"stuck/{seed}")
    pipes = [pipe[:: rng.choice((1, -1))] for pipe in messy(rng, board)]
    if len(pipes[-1]) > 2 and rng.random() < 0.5:
        pipes[-1] = pipes[-1][: rng.randint(2, len(pipes[-1]) - 1)]
    return [next((pipe for pipe in pipes if pipe[0] in pair), ()) for pair in board.pairs]


def _off_bridges(board, path):
    """The game lets no pipe rest on a bridge."""
    while path and path[-1] in board.bridges:
        path = path[:-1]
    return path if len(path) > 1 else ()


def _has_no_outline(board):
    """Then only lanes can show that it has warps."""
    return len(board.warps) == board.width + board.height


def as_drawn(board, paths):
    """A diagram shows only the warps that its pipes use."""
    steps = {frozenset(step) for path in paths for step in pairwise(path)}
    return replace(board, warps=[warp for warp in board.warps if frozenset(warp) in steps])


def players_picture(board, solution, stage, seed):
    """A file, and the board and pipes that it shows. The stage is "half-played", "finished" or "diagram"."""
    rng = random.Random(f"player/{seed}")
    paths = solution
    if stage == "half-played":
        paths = stuck(board, seed) if rng.random() < 0.7 else played(solution, seed)
        paths = [_off_bridges(board, path) for path in paths]
    wide, high = board.width * _SMALLEST_CELL, board.height * _SMALLEST_CELL / 0.68
    screen = rng.choice([size for size in _PHONES if size[0] > wide and size[1] > high][:4])
    style = replace(DIAGRAM if stage == "diagram" else random_style(seed), screen=screen)
    if stage == "diagram":
        board = as_drawn(board, paths)
    elif rng.random() < 0.5 or _has_no_outline(board):
        style = replace(style, lanes=True, margin=0.06 if board.warps else style.margin)
    image = (paint_shape if board.hex else paint)(board, style, paths, seed).image()
    return (jpeg(image, rng.randint(70, 92)) if rng.random() < 0.4 else saved(image)), board, paths


def shows(reading, board, paths):
    """Whether a reading has this board, and whether it has these pipes too."""
    if board.hex:
        same = is_same_level(reading.board, board)
        return same, same and has_same_pipes(reading, board, paths)
    found, drawn = ({min(tuple(p), tuple(p[::-1])) for p in some if p} for some in (reading.paths, paths))
    same = level(reading.board) == level(board)
    return same, same and found == drawn
