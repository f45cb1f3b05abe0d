"""New boards that have one solution, with fill on or off, and that logic alone solves.

`order` says what is wanted; `patterns` draws a shape; `cover` has the core fill it with paths; `walk` makes
the moves that keep the board unique; `search` steers by the measured score, or grows one of the `germs`;
`certificate` checks the result. `unique` does the same around the pairs of a draft.
"""

import os
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from flowlink._board.board import Board, BoardLike, NoDotsError, as_board, graph
from flowlink._board.graph import Shape
from flowlink._make.generate.order import LateError, MissedError, Order
from flowlink._make.generate.patterns import Kind
from flowlink._make.generate.symmetry import Symmetry
from flowlink._make.rating import RatedBoard, Tier, scores_of
from flowlink._solve.task import Budget, Task, finish, within
from flowlink._words import Message


def fresh_seed() -> str:
    return os.urandom(4).hex()


def shape_of(given: BoardLike | Mapping[str, Any]) -> Shape:
    """The shape of a board, or of a JSON object that need have no pairs."""
    try:
        return graph(
            Board.from_json({**given, "pairs": []}) if isinstance(given, Mapping) else as_board(given)
        ).shape
    except NoDotsError as error:
        return error.shape


def generating(order: Order, seed: int | str) -> Task[RatedBoard | None]:
    """A board to order; failing that, one of the nearest tier that turned up, labelled with that tier.

    It reports ``{"tries": n, "limit": n}`` at each fresh start.
    """
    from flowlink._make.generate.search import searching  # Stored boards need not load the core.

    rated = yield from searching(order, order.scores, str(seed))
    if rated is None and order.tier == "expert":  # Some shapes never call for an advanced technique.
        rated = yield from searching(order, scores_of("hard"), str(seed))
    if rated is None:
        return None
    width, height = order.size
    kind = ["shape" if order.shape else order.variant, order.pairs and f"{order.pairs}-pairs", order.symmetry]
    kind.append(order.needs and f"needs-{order.needs}")
    name = f"{width}x{height}/{'-'.join(str(part) for part in kind if part)}/{rated.tier}/{seed}"
    return replace(rated, board=replace(rated.board, id=name))


def why_missed(order: Order, nearest: RatedBoard | None) -> Message | None:
    """A sentence on a search that did not meet its order."""
    from flowlink._make.generate.search import obstacle

    if nearest and order.needed_tier in (None, nearest.tier):
        return None
    if nearest is None:
        return obstacle(order) or Message("generate-missed", order=order.in_words())
    tier = Message(f"tier-{nearest.tier}")
    return Message("generate-missed-tier", order=order.in_words(), tier=tier, score=nearest.score)


def made(order: Order, seed: int | str, budget: Budget) -> RatedBoard:
    """A board to order. Raises `MissedError`."""
    rated = finish(within(budget, generating(order, seed)))
    if rated is None and budget.exhausted:
        raise LateError(Message("generate-late", order=order.in_words()))
    if (missed := why_missed(order, rated)) or rated is None:
        raise MissedError(missed)
    return rated


def generate(
    width: int = 0,
    height: int = 0,
    *,
    tier: Tier | None = None,
    variant: Kind = "plain",
    seed: int | str | None = None,
    pairs: int | None = None,
    symmetry: Symmetry | None = None,
    shape: BoardLike | Mapping[str, Any] | None = None,
    needs: str | None = None,
    timeout: float | None = None,
) -> RatedBoard:
    """A new board that has one solution, with fill on or off, and that `explain` finishes.

    Sizes run from 5x5 to 25x25. ``variant`` is plain, holes, walls, bridges, warps or hexes; or cube,
    stack, rings or mosaic, for polygons with about as many cells. In their place, ``shape`` is a board whose
    dots are ignored, or its JSON object. ``symmetry`` is half or mirror. ``needs`` is a technique, such as
    "chokepoint", that the moves of `explain` are to include. The tier is medium by default, or what suits the
    rest of the order. An expert board needs an advanced technique.

    In one version of Flowlink, a seed gives the same board on every host. Raises `ValueError` for an order
    outside those limits, and `LookupError` if no such board turns up within the search's own limit or
    ``timeout``.
    """
    outline = None if shape is None else shape_of(shape)
    order = Order(width, height, tier, variant, pairs, symmetry, outline, needs)
    return made(order, fresh_seed() if seed is None else seed, Budget(timeout))
