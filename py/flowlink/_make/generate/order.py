"""What a new board is to be like, and the orders that are refused before any search."""

from dataclasses import dataclass
from typing import Any

from flowlink._board.figures import FIGURES
from flowlink._board.graph import Shape
from flowlink._make.generate.patterns import KINDS, Kind
from flowlink._make.generate.symmetry import SYMMETRIES, SYMMETRY_NAMES, Symmetry
from flowlink._make.rating import TIERS, Tier

SHORTEST_SIDE, LONGEST_SIDE = 5, 25
LARGEST_IN_THE_GAME = 15 * 18


class OrderError(ValueError):
    """An order that Flowlink does not take."""


class MissedError(LookupError):
    """A search that ended without a board to order."""


class LateError(MissedError):
    """A search that its time limit ended, which says nothing of whether there is such a board."""


def check_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    if value is not None and value not in choices:
        raise OrderError(f"Unknown {name} {value!r:.60}; choose from {', '.join(choices)}.")


def check_number(name: str, value: object) -> None:
    if type(value) is not int or value < 1:
        raise OrderError(f"{name} must be a whole number from 1, not {value!r:.60}.")


def check_size(width: Any, height: Any) -> None:
    if any(type(side) is not int or not SHORTEST_SIDE <= side <= LONGEST_SIDE for side in (width, height)):
        sizes = f"{SHORTEST_SIDE}x{SHORTEST_SIDE} to {LONGEST_SIDE}x{LONGEST_SIDE}"
        raise OrderError(f"Boards are generated from {sizes}, not {width!r:.60}x{height!r:.60}.")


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

    def __post_init__(self) -> None:
        check_choice("tier", self.tier, TIERS)
        check_choice("variant", self.variant or repr(self.variant), KINDS)
        check_choice("symmetry", self.symmetry, SYMMETRIES)
        if self.pairs is not None:
            check_number("pairs", self.pairs)
        if self.shape is None:
            check_size(self.width, self.height)
        elif self.variant != "plain":
            raise OrderError(f"A given shape cannot also be of the variant {self.variant}.")
        elif (self.width or self.shape.width, self.height or self.shape.height) != self.size:
            raise OrderError(f"The given shape is {self.size[0]}x{self.size[1]}, so leave out the size.")
        elif (cells := self.size[0] * self.size[1] - len(self.shape.holes)) > LONGEST_SIDE**2:
            raise OrderError(f"The shape has {cells} cells; boards are made with up to {LONGEST_SIDE**2}.")

    @property
    def size(self) -> tuple[int, int]:
        return (self.shape.width, self.shape.height) if self.shape else (self.width, self.height)

    @property
    def needed_tier(self) -> Tier | None:
        """Medium is the default, but gives way to a great size and to anything else that was asked for."""
        is_great = self.width * self.height > LARGEST_IN_THE_GAME
        return self.tier or (None if is_great or self.pairs or self.symmetry or self.shape else "medium")

    def in_words(self) -> str:
        """Such as "hard 9x9 board with bridges and 7 pairs"."""
        size = "" if self.shape else f"{self.width}x{self.height}"
        noun = "board of this shape" if self.shape else self.variant if self.variant in FIGURES else "board"
        extras = [
            "" if self.variant in ("plain", *FIGURES) else self.variant,
            self.pairs and f"{self.pairs} pair{'s' * (self.pairs != 1)}",
            self.symmetry and SYMMETRY_NAMES[self.symmetry],
        ]
        having = " and ".join(extra for extra in extras if isinstance(extra, str) and extra)
        return " ".join(filter(None, (self.needed_tier, size, noun, having and f"with {having}")))
