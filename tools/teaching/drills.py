"""For each technique, positions of generated boards in which it is the coach's next move."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cache
from itertools import chain, pairwise
from typing import Any, NamedTuple, get_args

from tqdm import tqdm

from flowlink import Board, hint, solve
from flowlink._board.board import graph
from flowlink._board.graph import Cell, Link, Path
from flowlink._cli.pool import ordered_map
from flowlink._coach.coach import Coach, coach_for
from flowlink._coach.drawing import read_drawing
from flowlink._coach.proof import proving
from flowlink._coach.propagation.forcing import Work
from flowlink._coach.propagation.position import Position
from flowlink._coach.table import TAUGHT
from flowlink._coach.techniques.either import Examiner, followed_through
from flowlink._coach.techniques.glance import at_a_glance
from flowlink._coach.techniques.ground import loose_ends
from flowlink._coach.telling.moves import Move
from flowlink._coach.telling.objections import refutation
from flowlink._formats.share import decode, encode
from flowlink._library import Shelf, stored
from flowlink._solve.task import Budget, finish
from flowlink._words import Message
from tools.files import ROOT
from tools.library.looks import variant_of
from tools.teaching.files import packed, unpacked, write_lists
from tools.teaching.scatter import scattered, two_rooms

DRILLS = ROOT / "site/pages/learn/drills.json"

A_LESSON = 4  # boards: one that is explained, and then the drills
_LARGEST = 100  # squares. A larger board is hard to draw on with a finger.
_SHORTLIST = 30  # boards for each technique
_SEEDS = 1_500  # of each kind of random board
_STRIDE = 5  # every fifth stored board is searched
_LONGEST_STROKE = 8  # links. Beyond that, the idea is lost in what follows from it.
_SHOWN = ("where", "action", "spoken", "note", "draws", "pair", "focus", "steps")


class Spot(NamedTuple):
    """A board's code, the pipes drawn so far, and the move that comes next: of all, or for the end `at`."""

    code: str
    pipes: Sequence[Path]
    at: Cell | None
    move: Move


def _coach(board: Board, pipes: Sequence[Path]) -> Coach:
    proof = finish(proving(board, Budget()))
    return finish(coach_for(board, proof, read_drawing(board, pipes, ()), Budget(), Budget()))


def _move_at(coach: Coach, end: int) -> Move | None:
    """The move that an end's own ways decide, each by the easiest case against it."""
    inference = Examiner(coach.position, Work()).infer(end, [refutation])
    return coach.tell(followed_through(coach.position, inference, Work())) if inference else None


def _forks(position: Position) -> list[int]:
    """The ends that have two ways, neither of which a glance rules out."""
    ends = (end for end in loose_ends(position) if position.free[end] == 2)
    return [end for end in ends if not any(at_a_glance(position, [end]))]


def spots_coached(code: str) -> list[Spot]:
    """An easier move nearly always waits somewhere, so the rare techniques are also sought end by end."""
    board, spots, pipes = decode(code), [], tuple[Path, ...]()
    coach, cells = _coach(board, ()), graph(board).cells
    while plan := finish(coach.next_plan()):
        move = coach.tell(plan)
        spots.append(Spot(code, pipes, None, move))
        for end in _forks(coach.position):
            if own := _move_at(coach, end):
                spots.append(Spot(code, pipes, cells[end], own))
        plan.apply(coach.position)
        pipes += tuple(draw.cells for draw in move.draws)
    return spots


def spots_along(code: str) -> list[Spot]:
    """The forks that a player meets who draws one pipe first, from either dot."""
    board, spots = decode(code), []
    coach, net = _coach(board, ()), graph(board)
    blank = coach.position
    for path in solve(board).paths or ():
        for pipe in (way[:length] for way in (path, path[::-1]) for length in range(1, len(path) - 1)):
            coach.position = blank.copy()
            coach.start_from((net.link_numbers[link] for link in pairwise(pipe)), ())
            end = net.nodes_at[pipe[-1]][0]
            if end in _forks(coach.position) and (move := _move_at(coach, end)):
                spots.append(Spot(code, [pipe] if pipe[1:] else [], pipe[-1], move))
    return spots


def spots_of(code: str) -> list[Spot]:
    return spots_coached(code) + spots_along(code)


def spot_at(code: str, pipes: Sequence[Path], at: Cell | None) -> Spot | None:
    """What the coach says when it comes to a position afresh, as it does for a player."""
    board = decode(code)
    if at is None:
        move = hint(board, pipes, timeout=None).coach
    else:
        move = _move_at(_coach(board, pipes), graph(board).nodes_at[at][0])
    return Spot(code, pipes, at, move) if move else None


def _is_a_corner(board: Board, cell: Cell) -> bool:
    return len(graph(board).neighbours[graph(board).nodes_at[cell][0]]) == 2


@cache
def _likeness(code: str) -> tuple[int, ...]:
    """The same for a board and its mirror images."""
    return tuple(sorted(map(len, solve(decode(code)).paths or ())))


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
        + 10 * (spot.at is not None)
        + 12 * move.long
        + 15 * (move.technique == "corner" and not _is_a_corner(board, move.focus))
        + 20 * (variant_of(board) != ("bridges" if move.technique == "bridge" else "plain"))
    )


def _like(spot: Spot, pipes: Sequence[Path], at: Cell | None) -> Spot | None:
    """The coach's move with other pipes or at another place, if it is the same technique."""
    found = spot_at(spot.code, pipes, at)
    return found if found and found.move.technique == spot.move.technique else None


def _settled(spot: Spot) -> Spot | None:
    """With as many other pairs joined as leave the move standing, so that it may be the only one in sight."""
    if spot.at is None:
        return _like(spot, spot.pipes, None)
    board = decode(spot.code)
    for path in solve(board).paths or ():
        if spot.at not in path:
            others = [pipe for pipe in spot.pipes if not set(pairwise(pipe)) <= _both_ways(path)]
            spot = _like(spot, [*others, path], spot.at) or spot
    return _like(spot, spot.pipes, None) or _like(spot, spot.pipes, spot.at)


def _both_ways(path: Path) -> set[Link]:
    return {*pairwise(path), *pairwise(reversed(path))}


def _plainest(spots: Sequence[Spot]) -> list[Spot]:
    """Each from a board of its own, plainest first."""
    of_board: dict[tuple[int, ...], Spot] = {}
    for spot in sorted(spots, key=_clutter):
        if (
            len(of_board) < _SHORTLIST
            and _likeness(spot.code) not in of_board
            and (settled := _settled(spot))
        ):
            of_board[_likeness(spot.code)] = settled
    return sorted(of_board.values(), key=_clutter)[:A_LESSON]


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
    return {"link": link, "steps": move.facts()["steps"]}


def drill(spot: Spot) -> dict[str, Any]:
    """A position with the coach's move, and its reason against each wrong link that it can give one for."""
    code, pipes, at, move = spot
    board = decode(code)
    solution = solve(board).paths
    assert solution
    said = move.facts()
    objections = (_objection(board, pipes, link) for link in wrong_links(board, pipes, solution))
    facts = {
        "code": code,
        "pipes": pipes,
        "at": at,
        "solution": solution,
        "move": {key: said[key] for key in _SHOWN},
        "objections": [objection for objection in objections if objection],
    }
    return dict(json.loads(json.dumps(facts, default=Message.to_json)))


def _spots_by_technique(codes: Sequence[str], processes: int) -> defaultdict[str, list[Spot]]:
    found = defaultdict(list)
    with closing(ordered_map(spots_of, codes, processes)) as results:
        for spot in chain.from_iterable(tqdm(results, "drills", len(codes), disable=None, leave=False)):
            found[spot.move.technique].append(spot)
    return found


def _stock() -> list[str]:
    library = (row.read().board for shelf in get_args(Shelf) for row in stored(shelf)[::_STRIDE])
    made = (make(seed) for make in (scattered, two_rooms) for seed in range(_SEEDS))
    boards = chain(library, filter(None, made))
    return [encode(board) for board in boards if board.width * board.height <= _LARGEST]


def write(processes: int, *, afresh: bool) -> None:
    """The boards of the present drills are tried first, and the whole stock only if they no longer serve."""
    present = unpacked(DRILLS) if DRILLS.exists() else {}
    codes = sorted({one["code"] for drills in present.values() for one in drills})
    found = _spots_by_technique(codes, processes)
    chosen = {name: _plainest(found[name]) for name in TAUGHT}
    if afresh or any(len(spots) < A_LESSON for spots in chosen.values()):
        found = _spots_by_technique(sorted({*codes, *_stock()}), processes)
        chosen = {name: _plainest(found[name]) for name in TAUGHT}
    if short := [name for name, spots in chosen.items() if len(spots) < A_LESSON]:
        raise SystemExit(f"Too few boards have these as their next move: {', '.join(short)}.")
    write_lists(DRILLS, packed({name: [drill(spot) for spot in chosen[name]] for name in TAUGHT}))
