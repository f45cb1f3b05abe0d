"""From pixels to a board, its pipes and its doubts, or to the reason why there is none.

The readers are asked in the order of `_READERS`, each only if its condition holds of the answer so far. A
new answer replaces the old, except that no refusal replaces a reading that is vouched for.
"""

from collections.abc import Callable
from math import dist

from flowlink._board.board import BoardError
from flowlink._picture.causes import Cause, Unreadable, has_slanted_lines, is_noise
from flowlink._picture.choose import Check, count_solutions
from flowlink._picture.decode import decode
from flowlink._picture.lines import shows_a_fringe
from flowlink._picture.pixels import Picture
from flowlink._picture.printed.paper import is_graph_paper
from flowlink._picture.reading import Outcome, Reading
from flowlink._picture.shaped.read import trace
from flowlink._picture.squares import Scene, first_look, lattice_dots, photograph, ruled_lines
from flowlink._solve.task import Task, finish
from flowlink._words import sentences

_MOST_OF_THE_WIDTH = 0.7  # a smaller grid leaves room for more of a board beside it
_NOTHING = ("no-board", "no-pairs")

Answer = Reading | Cause


def _is_playable(answer: Answer) -> bool:
    return isinstance(answer, Reading) and not answer.lone and answer.count != "none"


def _is_vouched_for(answer: Answer) -> bool:
    return isinstance(answer, Reading) and (answer.printed or answer.count == "one")


def _is_beyond_doubt(picture: Picture, answer: Answer) -> bool:
    """Without fill, one solution proves little, and only the numbers' likeness does."""
    if not isinstance(answer, Reading) or answer.lone or answer.doubts:
        return False
    is_large = dist(*answer.corners[:2]) > _MOST_OF_THE_WIDTH * min(picture.width, picture.height)
    return answer.printed or (answer.count == "one" and is_large)


def _dialog(scene: Scene) -> Task[Outcome]:
    return "covered" if (yield from shows_a_fringe(scene.picture)) else None


def _shapes(scene: Scene) -> Task[Outcome]:
    return trace(scene.picture, scene.check)


def _slanted_lines(scene: Scene) -> Task[Outcome]:
    return "untraced" if (yield from has_slanted_lines(scene.picture)) else None


_READERS: tuple[tuple[Callable[[Scene], Task[Outcome]], Callable[[Scene, Answer], bool]], ...] = (
    (lattice_dots, lambda scene, _: scene.is_a_game),
    # Print, or a game that is tilted or has lost lines.
    (ruled_lines, lambda _, answer: not _is_playable(answer)),
    # Bold numbers can pass for small or grey dots, so those wait until print is ruled out.
    (lattice_dots, lambda scene, answer: not scene.is_a_game and answer in _NOTHING),
    (_dialog, lambda scene, answer: not scene.layouts and answer in _NOTHING),
    # A grid may be only the square part of a board with other shapes.
    (_shapes, lambda scene, answer: not _is_beyond_doubt(scene.picture, answer)),
    (photograph, lambda scene, answer: not scene.is_square_on and not _is_playable(answer)),
    (_slanted_lines, lambda _, answer: answer in _NOTHING),
)


def read(picture: Picture, check: Check = count_solutions) -> Task[Reading]:
    """Find the board in a picture and read it. Raises `Unreadable` with the cause if that fails."""
    if is_noise(picture):
        raise Unreadable("no-board")
    if (yield from is_graph_paper(picture)):
        raise Unreadable("no-pairs")
    scene = yield from first_look(picture, check)
    answer: Answer = "no-board"
    for reader, is_needed in _READERS:
        found = (yield from reader(scene)) if is_needed(scene, answer) else None
        if isinstance(found, Reading) or (found and not _is_vouched_for(answer)):
            answer = found
    if isinstance(answer, Reading):
        return answer
    raise Unreadable(answer)


def read_file(data: bytes) -> Reading:
    """The reading of a picture file, under CPython.

    Raises `BoardError` unless it is a whole board that may have a solution: nobody reviews this reading, and
    a misreading must not become the verdict "impossible".
    """
    reading = finish(read(decode(data)))
    if not _is_playable(reading):
        raise BoardError(sentences(*reading.notes), [dot.cell for dot in reading.lone])
    return reading
