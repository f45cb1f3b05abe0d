"""What a new board is to be like, and the orders that are refused before any search."""

from dataclasses import dataclass
from typing import Any

from flowlink._board.board import BoardError
from flowlink._board.figures import FIGURES
from flowlink._board.graph import Shape
from flowlink._coach.table import TAUGHT, TECHNIQUES, Technique
from flowlink._make.generate.patterns import KINDS, Kind
from flowlink._make.generate.symmetry import SYMMETRIES, Symmetry
from flowlink._make.rating import TIERS, Tier, scores_of
from flowlink._words import Message

SHORTEST_SIDE, LONGEST_SIDE = 5, 25
LARGEST_IN_THE_GAME = 15 * 18


class OrderError(BoardError):
    """An order that Flowlink does not take."""


class MissedError(LookupError):
    """A search that ended without a board to order."""


class LateError(MissedError):
    """A search that its time limit ended, which says nothing of whether there is such a board."""


def check_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    if value is not None and value not in choices:
        raise OrderError(Message("generate-unknown", name=name, given=f"{value!r:.60}", choices=choices))


def check_number(name: str, value: object) -> None:
    if type(value) is not int or value < 1:
        raise OrderError(Message("generate-not-whole", name=name, given=f"{value!r:.60}"))


def check_size(width: Any, height: Any) -> None:
    if any(type(side) is not int or not SHORTEST_SIDE <= side <= LONGEST_SIDE for side in (width, height)):
        given = {"width": f"{width!r:.60}", "height": f"{height!r:.60}"}
        raise OrderError(Message("generate-bad-size", least=SHORTEST_SIDE, most=LONGEST_SIDE, **given))


@dataclass(frozen=True)
class Order:
    """A given `shape` takes the place of the size and the variant. Raises `OrderError`."""

    width: int = 0
    height: int = 0
    tier: Tier | None = None
    variant: Kind = "plain"
    pairs: int | None = None
    symmetry: Symmetry | None = None
    shape: Shape | None = None
    needs: str | None = None

    def __post_init__(self) -> None:
        check_choice("tier", self.tier, TIERS)
        check_choice("variant", self.variant or repr(self.variant), KINDS)
        check_choice("symmetry", self.symmetry, SYMMETRIES)
        check_choice("technique", self.needs, TAUGHT)
        if self.pairs is not None:
            check_number("pairs", self.pairs)
        if self.shape is None:
            check_size(self.width, self.height)
        elif self.variant != "plain":
            raise OrderError(Message("generate-shape-and-variant", variant=self.variant))
        elif (self.width or self.shape.width, self.height or self.shape.height) != self.size:
            raise OrderError(Message("generate-shape-and-size", width=self.size[0], height=self.size[1]))
        elif (cells := self.size[0] * self.size[1] - len(self.shape.holes)) > LONGEST_SIDE**2:
            raise OrderError(Message("generate-large-shape", cells=cells, most=LONGEST_SIDE**2))

    @property
    def size(self) -> tuple[int, int]:
        return (self.shape.width, self.shape.height) if self.shape else (self.width, self.height)

    @property
    def needed_tier(self) -> Tier | None:
        """Medium is the default, but gives way to a great size and to anything else that was asked for."""
        is_great = self.size[0] * self.size[1] > LARGEST_IN_THE_GAME
        is_special = self.pairs or self.symmetry or self.shape or self.needs
        return self.tier or (None if is_great or is_special else "medium")

    @property
    def technique(self) -> Technique | None:
        return TECHNIQUES[self.needs] if self.needs else None

    @property
    def scores(self) -> range:
        """Those to steer for: the tier's, or else those among which the technique is common."""
        if self.tier or not self.technique or self.technique <= Technique.NO_U_TURN:
            return scores_of(self.tier or "medium")
        return scores_of("expert" if self.technique.is_advanced else "hard")

    def in_words(self) -> Message:
        """Such as "hard 9x9 board with bridges and 7 pairs"."""
        size = Message("name-size", width=self.width, height=self.height)
        board = Message("generate-board", kind="shape" if self.shape else self.variant, size=size)
        if tier := self.needed_tier:
            board = Message("generate-board-of-tier", tier=Message(f"tier-{tier}"), board=board)
        features = [] if self.variant in ("plain", *FIGURES) else [Message(f"generate-with-{self.variant}")]
        features += [Message("generate-pairs", count=self.pairs)] if self.pairs else []
        features += [Message(f"generate-symmetry-{self.symmetry}")] if self.symmetry else []
        if features:
            board = Message("generate-board-with", board=board, features=features)
        if self.needs:
            title = Message(f"technique-title-{self.needs}")
            board = Message("generate-board-needing", board=board, technique=title)
        return board
