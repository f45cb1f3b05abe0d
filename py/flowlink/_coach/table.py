"""The techniques that a player can learn, easiest first. docs/hints.md says why each is sound, and where."""

from enum import IntEnum, auto
from typing import NamedTuple


class Technique(IntEnum):
    FORCED_RUN = auto()
    CORNER = auto()
    BRIDGE = auto()
    FOLLOW_NEIGHBOUR = auto()
    NO_U_TURN = auto()
    HUG_THE_WALL = auto()
    DEAD_END = auto()
    DIAGONAL = auto()
    CUT_OFF = auto()
    SEALED_AREA = auto()
    CHOKEPOINT = auto()
    WHICH_WAY_ROUND = auto()
    NARROW_GAP = auto()
    CHESSBOARD = auto()
    WHAT_IF = auto()
    REVEAL = auto()

    @property
    def label(self) -> str:
        """The technique's name in JSON."""
        return self.name.lower().replace("_", "-")


class About(NamedTuple):
    title: str
    level: int  # 0 at a glance, 1 a habit, 2 a pattern to look for, 3 a search
    idea: str


_ABOUT = {
    Technique.FORCED_RUN: About("Only one way", 0, "An end with only one way out must take it."),
    Technique.CORNER: About("Corner", 0, "A square with only two open sides must use both."),
    Technique.BRIDGE: About("Bridge", 0, "Every lane of a bridge is filled, and no pipe turns on it."),
    Technique.FOLLOW_NEIGHBOUR: About(
        "Follow the neighbour", 0, "A pipe fills the nooks beside it, or nothing else could."
    ),
    Technique.NO_U_TURN: About("No U-turns", 1, "A pipe never runs alongside itself."),
    Technique.HUG_THE_WALL: About(
        "Hug the wall", 1, "Two ends on one wall, with nothing between them, nearly always follow it."
    ),
    Technique.DEAD_END: About("Dead end", 1, "No move may strand a square or trap an end."),
    Technique.DIAGONAL: About(
        "A bend needs a dot", 2, "Inside each bend lies another, along the diagonal, until a dot ends them."
    ),
    Technique.CUT_OFF: About("Don't cut a pair off", 2, "Every pair needs a free route between its ends."),
    Technique.SEALED_AREA: About("Sealed area", 2, "Every area needs a colour that can get in and out."),
    Technique.CHOKEPOINT: About("Chokepoint", 2, "Two pairs can't both pass through one square."),
    Technique.WHICH_WAY_ROUND: About(
        "Which way round", 2, "Two pairs whose ends alternate round a wall would have to cross."
    ),
    Technique.NARROW_GAP: About("Count the gap", 2, "A gap takes no more pipes than it has squares."),
    Technique.CHESSBOARD: About(
        "Chessboard count", 2, "Pipes step from light to dark and back, so an area's shades must balance."
    ),
    Technique.WHAT_IF: About("What if", 3, "Suppose a move, follow what it forces, and meet a fault."),
    Technique.REVEAL: About("From the solution", 3, "No reason was found, so the solver gives the move."),
}
TECHNIQUES = {technique.label: about for technique, about in _ABOUT.items()}
