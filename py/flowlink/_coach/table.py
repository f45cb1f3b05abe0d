"""The techniques that a player can learn, easiest first. docs/hints.md says why each is sound, and where."""

from enum import IntEnum, auto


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

    @property
    def level(self) -> int:
        """0 at a glance, 1 a habit, 2 a pattern to look for, 3 a search."""
        return sum(self >= first for first in (Technique.NO_U_TURN, Technique.DIAGONAL, Technique.WHAT_IF))

    @property
    def is_advanced(self) -> bool:
        return self.level >= 2


TECHNIQUES = {technique.label: technique for technique in Technique}
TAUGHT = tuple(label for label, technique in TECHNIQUES.items() if technique != Technique.REVEAL)
