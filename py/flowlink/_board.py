"""The board: an immutable, always valid description of a puzzle."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any, Protocol, TypeAlias

from flowlink._layout import LAYOUTS, Layout
from flowlink._palette import default_colour, default_label
from flowlink._shapes import Cell, Graph, Hex, Link, Shape, graph_of, ordered

MAX_SIDE = 100
MAX_LABEL = 64


class BoardError(ValueError):
    """Input that is not a board. The message names the cause and the place; `cells` are the ones at fault."""

    def __init__(self, message: str, cells: Iterable[Cell] = ()) -> None:
        super().__init__(message)
        self.cells = tuple(cells)


def place(cell: Cell) -> str:
    """A cell as a player counts it, from 1."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def check_size(width: object, height: object) -> None:
    """Refuse a size before anything is spent on it."""
    for name, side in (("width", width), ("height", height)):
        if type(side) is not int or side < 1:
            raise BoardError(f"The {name} must be a whole number from 1 to {MAX_SIDE}, not {_brief(side)}.")
        if side > MAX_SIDE:
            size = f"{_brief(width)}x{_brief(height)}"
            raise BoardError(f"The board is {size}; the largest supported is {MAX_SIDE}x{MAX_SIDE}.")


def _brief(value: object) -> str:
    if isinstance(value, int) and abs(value) > 10**30:
        return "a huge number"
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."


@dataclass(frozen=True)
class Board:
    """A puzzle. Cells are ``(row, column)`` from 0; lists are accepted and stored as tuples.

    ``labels`` and ``colours`` (``#rrggbb``) hold one entry a pair, or none for the defaults. They and
    ``id`` take no part in equality. Raises `BoardError` if the description is not a valid board.
    """

    width: int
    height: int
    pairs: tuple[Link, ...]
    _: KW_ONLY
    fill: bool = True
    holes: tuple[Cell, ...] = ()
    walls: tuple[Link, ...] = ()
    bridges: tuple[Cell, ...] = ()
    warps: tuple[Link, ...] = ()
    hex: Hex | None = None
    id: str | None = field(default=None, compare=False)
    labels: tuple[str, ...] = field(default=(), compare=False)
    colours: tuple[str, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        check_size(self.width, self.height)
        _check_options(self)
        for key, value in _normal_form(self).items():
            object.__setattr__(self, key, value)
        _check_names(self)
        _check_shape(self)
        _check_dots(self)

    def label(self, pair: int) -> str:
        """The text on a pair's dots."""
        return self.labels[pair] if self.labels else default_label(pair)

    def colour(self, pair: int) -> str:
        """A pair's colour, as ``#rrggbb``."""
        return self.colours[pair] if self.colours else default_colour(pair)

    def to_json(self) -> dict[str, Any]:
        """The board as a JSON object, without the keys that are empty."""
        data: dict[str, Any] = {} if self.id is None else {"id": self.id}
        data |= {"width": self.width, "height": self.height, "fill": self.fill, "pairs": _lists(self.pairs)}
        return data | {key: _lists(value) for key in _EXTRA_KEYS if (value := getattr(self, key))}

    @classmethod
    def from_json(cls, data: object) -> "Board":
        """Read a parsed JSON object. Unknown keys are ignored, and null means absent."""
        if not isinstance(data, Mapping):
            raise BoardError(f"A board must be a JSON object, not {_brief(data)}.")
        if missing := [key for key in ("width", "height", "pairs") if data.get(key) is None]:
            raise BoardError("The board has no " + " and no ".join(f'"{key}"' for key in missing) + ".")
        given = {key: data[key] for key in ("id", "fill", *_EXTRA_KEYS) if data.get(key) is not None}
        return cls(_whole(data["width"]), _whole(data["height"]), data["pairs"], **given)

    @cached_property
    def _graph(self) -> Graph:
        parts = (self.holes, self.walls, self.bridges, self.warps)
        holes, walls, bridges, warps = map(frozenset[Any], parts)
        return graph_of(Shape(self.width, self.height, holes, walls, bridges, warps, self.hex))

    def __getstate__(self) -> dict[str, object]:
        return {key: value for key, value in self.__dict__.items() if key != "_graph"}


_EXTRA_KEYS = ("holes", "walls", "bridges", "warps", "hex", "labels", "colours")


class _HasBoard(Protocol):
    @property
    def board(self) -> Board | None: ...


BoardLike: TypeAlias = Board | _HasBoard


def as_board(given: BoardLike) -> Board:
    """What a caller passed as a board: a `Board`, or an `Entry` or `RatedBoard` that holds one."""
    if isinstance(board := getattr(given, "board", given), Board):
        return board
    if board is None and (error := getattr(given, "error", None)):
        raise BoardError(error, getattr(given, "cells", ()))
    raise TypeError(
        f"Expected a Board, an Entry or a RatedBoard, not {_brief(given)}. "
        "read() yields an Entry for each board in a text or file, and Board.from_json() takes a dict."
    )


def graph(board: Board) -> Graph:
    """The board's shape as a graph."""
    return board._graph


def layout(board: Board) -> Layout:
    """Where the board's cells lie."""
    return LAYOUTS[board.hex]


def ends(board: Board) -> tuple[tuple[int, int], ...]:
    """The two nodes of each pair."""
    nodes_at = graph(board).nodes_at
    return tuple((nodes_at[a][0], nodes_at[b][0]) for a, b in board.pairs)


def _lists(value: object) -> object:
    return [_lists(item) for item in value] if isinstance(value, tuple) else value


def _whole(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _items(value: object, key: str) -> list[Any] | tuple[Any, ...]:
    if not isinstance(value, list | tuple):
        raise BoardError(f'"{key}" must be a list, not {_brief(value)}.')
    return value


def _cell(board: Board, value: Any, key: str, index: int) -> Cell:
    row = column = None
    if isinstance(value, list | tuple) and len(value) == 2:
        row, column = value
        if type(row) is not int or type(column) is not int:
            row, column = _whole(row), _whole(column)
    if type(row) is not int or type(column) is not int:
        raise BoardError(f"{key}[{index}]: a cell is [row, column] in whole numbers, not {_brief(value)}.")
    if not (0 <= row < board.height and 0 <= column < board.width):
        raise BoardError(
            f"{key}[{index}]: the cell [{_brief(row)}, {_brief(column)}] is outside the board, which has "
            f"rows 0 to {board.height - 1} and columns 0 to {board.width - 1}."
        )
    return (row, column)


def _link(board: Board, value: Any, key: str, index: int) -> Link:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise BoardError(f"{key}[{index}] must be a list of two cells, not {_brief(value)}.")
    return (_cell(board, value[0], key, index), _cell(board, value[1], key, index))


def _normal_form(board: Board) -> dict[str, object]:
    """The list fields as tuples. Pairs keep their order; the rest are sets, so they are sorted."""
    form: dict[str, object] = {
        "id": None if board.id is None else str(board.id),
        "pairs": tuple(_link(board, v, "pairs", i) for i, v in enumerate(_items(board.pairs, "pairs"))),
        "labels": tuple(str(v) if type(v) is int else v for v in _items(board.labels, "labels")),
        "colours": tuple(v.lower() if isinstance(v, str) else v for v in _items(board.colours, "colours")),
    }
    for key in ("holes", "bridges"):
        items = enumerate(_items(getattr(board, key), key))
        form[key] = tuple(sorted({_cell(board, v, key, i) for i, v in items}))
    for key in ("walls", "warps"):
        items = enumerate(_items(getattr(board, key), key))
        form[key] = tuple(sorted({ordered(*_link(board, v, key, i)) for i, v in items}))
    return form


def _check_options(board: Board) -> None:
    if not isinstance(board.fill, bool):
        raise BoardError(f'"fill" must be true or false, not {_brief(board.fill)}.')
    if board.hex not in (None, "even-q", "odd-q"):
        raise BoardError(f'"hex" must be "even-q" or "odd-q", not {_brief(board.hex)}.')


def _check_names(board: Board) -> None:
    for key, values in (("labels", board.labels), ("colours", board.colours)):
        if values and len(values) != len(board.pairs):
            raise BoardError(f'"{key}" has {len(values)} entries for {len(board.pairs)} pairs.')
    seen: set[str] = set()
    for index, label in enumerate(board.labels):
        if not isinstance(label, str) or not 0 < len(label) <= MAX_LABEL:
            raise BoardError(f"labels[{index}] must be 1 to {MAX_LABEL} characters, not {_brief(label)}.")
        if label in seen:
            raise BoardError(f"labels[{index}]: two pairs are labelled {_brief(label)}.")
        seen.add(label)
    for index, colour in enumerate(board.colours):
        if not isinstance(colour, str) or not re.fullmatch("#[0-9a-f]{6}", colour):
            raise BoardError(f'colours[{index}] must look like "#ff0000", not {_brief(colour)}.')


def _check_shape(board: Board) -> None:
    holes, bridges, warps = set(board.holes), set(board.bridges), set(board.warps)
    if both := sorted(holes & bridges):
        raise BoardError(f"The bridge at {place(both[0])} is on a hole.", both[:1])
    for a, b in board.walls:
        if not layout(board).side_touching(a, b) and (a, b) not in warps:
            raise BoardError(f"A wall lies between {place(a)} and {place(b)}, which do not touch.", (a, b))
    for a, b in board.warps:
        if a == b:
            raise BoardError(f"The warp at {place(a)} leads to its own square.", (a,))
        if (a in bridges or b in bridges) and layout(board).warp_lane(a, b) is None:
            message = f"The warp from {place(a)} to {place(b)} does not line up with a lane of its bridge."
            raise BoardError(message, (a, b))


def _check_dots(board: Board) -> None:
    if not board.pairs:
        raise BoardError("The board has no dots.")
    taken = dict.fromkeys(board.holes, "a hole") | dict.fromkeys(board.bridges, "a bridge")
    for pair, dots in enumerate(board.pairs):
        for cell in dots:
            if cell in taken:
                raise BoardError(
                    f"The dot {board.label(pair)} at {place(cell)} is on {taken[cell]}.", (cell,)
                )
            taken[cell] = "another dot"
