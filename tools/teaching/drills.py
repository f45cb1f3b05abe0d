"""For each technique, positions of generated boards in which it is the coach's next move."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import chain, pairwise
from typing import Any, NamedTuple, get_args

from tqdm import tqdm

from flowlink import Board, hint, solve
from flowlink._board import graph
from flowlink._cli.pool import ordered_map
from flowlink._coach import Move
from flowlink._formats.share import decode, encode
from flowlink._generate.patterns import variant_of
from flowlink._hints import coaching
from flowlink._library import Shelf, stored
from flowlink._shapes import Link, Path
from flowlink._task import Budget, finish
from tools.files import ROOT
from tools.teaching.files import write_lists
from tools.teaching.needs import TAUGHT

DRILLS = ROOT / "site/pages/learn/drills.json"

A_LESSON = 4  # boards: one that is explained, and then the drills
_LARGEST = 100  # squares. A larger board is hard to draw on with a finger.
_LONGEST_STROKE = 8  # links. Beyond that, the idea is lost in what follows from it.
_EARLY_MOVES = 3  # after these, a small board has little but forced runs left
_SHOWN = ("where", "text", "action", "spoken", "note", "pair", "focus", "picture", "draws")


class Spot(NamedTuple):
    """A board's code, the pipes drawn so far, and the move that comes next: of all, or for the pair `asked`."""

    code: str
    pipes: tuple[Path, ...]
    asked: int | None
    move: Move


def spots_of(code: str) -> list[Spot]:
    """An easier move nearly always waits somewhere, so the rare techniques are found by asking pair by pair."""
    board, spots, pipes = decode(code), [], tuple[Path, ...]()
    for number, move in enumerate(finish(coaching(board, Budget())).moves):
        spots.append(Spot(code, pipes, None, move))
        for pair in range(len(board.pairs)) if number < _EARLY_MOVES else ():
            own = hint(board, pipes, pair=pair, timeout=None).coach
            if own and own.pair == pair:
                spots.append(Spot(code, pipes, pair, own))
        pipes += tuple(draw.cells for draw in move.draws)
    return spots


def _clutter(spot: Spot) -> float:
    """How much there is to take in besides the idea."""
    board, move = decode(spot.code), spot.move
    squares = board.width * board.height
    empty = squares - len({cell for pipe in (*spot.pipes, *board.pairs) for cell in pipe})
    cases = {mark["case"] for mark in move.picture} - {0}
    return (
        squares / 4
        + empty / 8
        + 6 * (len(move.draws) - 1)
        + 8 * max(0, len(cases) - 1)
        + max(0, len(move.on) - _LONGEST_STROKE)
        + len(move.picture) / 2
        + 6 * (len(move.on) == 1 and not cases)
        + 5 * (move.pair is None and bool(cases))
        + 10 * (spot.asked is not None)
        + 12 * move.long
        + 20 * (variant_of(board) != ("bridges" if move.technique == "bridge" else "plain"))
    )


def _plainest(spots: Sequence[Spot]) -> list[Spot]:
    """Each from a board of its own, smallest first."""
    of_board: dict[str, Spot] = {}
    for spot in sorted(spots, key=_clutter):
        of_board.setdefault(spot.code, spot)
    return list(of_board.values())[:A_LESSON]


def wrong_links(board: Board, pipes: Sequence[Path], solution: Sequence[Path]) -> Iterator[Link]:
    """The links in no solution that can be drawn without cutting a pipe. One at an end starts there."""
    net = graph(board)
    right = {net.link_numbers[link] for path in solution for link in pairwise(path)}
    room = [2] * len(net.cells)
    dots = (net.nodes_at[dot][0] for pair in board.pairs for dot in pair)
    drawn = (net.links[net.link_numbers[link]] for pipe in pipes for link in pairwise(pipe))
    for node in chain(dots, *drawn):
        room[node] -= 1
    colour = {net.nodes_at[cell][0]: pair for pair, dots in enumerate(board.pairs) for cell in dots}
    for number, ends in enumerate(net.links):
        u, v = sorted(ends, key=room.__getitem__)
        two_colours = u in colour and v in colour and colour[u] != colour[v]
        if number not in right and room[u] and not two_colours:
            yield net.cells[u], net.cells[v]


def _objection(board: Board, pipes: Sequence[Path], link: Link) -> dict[str, Any] | None:
    move = hint(board, [*pipes, link], timeout=None).coach
    if move is None or not move.proven:
        return None
    said = move.to_json()
    return {"link": link, **{key: said[key] for key in ("text", "focus", "pair", "picture")}}


def drill(code: str, pipes: Sequence[Path]) -> dict[str, Any]:
    """A position with the coach's move, and its reason against each wrong link that it can give one for."""
    board = decode(code)
    solution, move = solve(board).paths, hint(board, pipes, timeout=None).coach
    assert solution and move
    said = move.to_json()
    objections = (_objection(board, pipes, link) for link in wrong_links(board, pipes, solution))
    return {
        "code": code,
        "pipes": pipes,
        "solution": solution,
        "move": {key: said[key] for key in ("technique", *_SHOWN)},
        "objections": [objection for objection in objections if objection],
    }


def _spots_by_technique(codes: Sequence[str], processes: int) -> defaultdict[str, list[Spot]]:
    found = defaultdict(list)
    with closing(ordered_map(spots_of, codes, processes)) as results:
        for spot in chain.from_iterable(tqdm(results, "drills", len(codes), disable=None, leave=False)):
            found[spot.move.technique].append(spot)
    return found


def _library() -> list[str]:
    boards = (row.read().board for shelf in get_args(Shelf) for row in stored(shelf))
    return [encode(board) for board in boards if board.width * board.height <= _LARGEST]


def write(processes: int, *, afresh: bool) -> None:
    """The boards of the present drills are tried first, and the library only if they no longer serve."""
    present = json.loads(DRILLS.read_bytes()) if DRILLS.exists() else {}
    codes = sorted({one["code"] for drills in present.values() for one in drills})
    found = _spots_by_technique(codes, processes)
    if afresh or any(len(_plainest(found[name])) < A_LESSON for name in TAUGHT):
        found = _spots_by_technique(sorted({*codes, *_library()}), processes)
    chosen = {name: _plainest(found[name]) for name in TAUGHT}
    if short := [name for name, spots in chosen.items() if len(spots) < A_LESSON]:
        raise SystemExit(f"Too few boards have these as their next move: {', '.join(short)}.")
    write_lists(DRILLS, {name: [drill(spot.code, spot.pipes) for spot in chosen[name]] for name in TAUGHT})
