"""The board: an immutable, always valid description of a puzzle."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any, Protocol, TypeAlias

from flowlink._board.graph import Cell, Graph, Hex, Link, Polygon, Shape, graph_of, ordered
from flowlink._board.layout import LAYOUTS, Layout, layout_of
from flowlink._board.palette import colour_name, default_colour, default_label
from flowlink._board.polygons import (
    MAX_ALL_CORNERS,
    MAX_CELLS,
    MAX_COORDINATE,
    MAX_CORNERS,
    first_flaw,
    tidied,
)
from flowlink._words import Message

MAX_SIDE = 100
MAX_LABEL = 64


class BoardError(ValueError):
    """Input that is not a board. The message names the cause and the place; `cells` are the ones at fault."""

    def __init__(self, message: Message | str, cells: Iterable[Cell] = ()) -> None:
        super().__init__(message)
        self.cells = tuple(cells)


class NoDotsError(BoardError):
    """A valid `shape` with nothing on it, which is all that the generator needs."""

    def __init__(self, shape: Shape) -> None:
        super().__init__(Message("board-no-dots"))
        self.shape = shape


def place(cell: Cell, board: "Board | None" = None) -> Message:
    """A cell as a player counts it, from 1. Only code that knows it has a grid may leave out the board."""
    return (layout(board) if board else LAYOUTS[None]).place(cell)


def size_of(board: "Board") -> Message:
    """A board's size for a title: "7x7", or "48 cells"."""
    if board.polygons:
        return Message("name-size-in-cells", cells=board.width - len(board.holes))
    return Message("name-size", width=board.width, height=board.height)


def check_size(width: object, height: object) -> None:
    """Refuse a size before anything is spent on it."""
    for name, side in (("width", width), ("height", height)):
        if type(side) is not int or side < 1:
            raise BoardError(Message(f"board-bad-{name}", most=MAX_SIDE, given=_brief(side)))
        if side > MAX_SIDE:
            raise BoardError(
                Message("board-too-large", width=_brief(width), height=_brief(height), most=MAX_SIDE)
            )


def _brief(value: object) -> Message | str:
    if isinstance(value, int) and abs(value) > 10**30:
        return Message("board-huge-number")
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."


@dataclass(frozen=True)
class Board:
    """A puzzle. Cells are ``(row, column)`` from 0; lists are accepted and stored as tuples.

    ``labels`` and ``colours`` (``#rrggbb``) hold one entry a pair, or none for the defaults. They and
    ``id`` take no part in equality. Raises `BoardError` if the description is not a valid board.

    ``polygons`` makes a board of any shape: each is a list of ``(x, y)`` corners in whole numbers, and
    number ``n`` is the cell ``(0, n)``. So the width is their count and the height is 1.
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
    polygons: tuple[Polygon, ...] = ()
    id: str | None = field(default=None, compare=False)
    labels: tuple[str, ...] = field(default=(), compare=False)
    colours: tuple[str, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "polygons", _tidy_polygons(self.polygons))
        if self.polygons:
            _check_polygons(self)
        else:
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
        """Read a parsed JSON object. Unknown keys are ignored, and null means absent.

        Without ``pairs``, the ends of ``paths`` are the dots.
        """
        if not isinstance(data, Mapping):
            raise BoardError(Message("board-not-object", given=_brief(data)))
        if polygons := data.get("polygons"):
            implied: dict[str, Any] = {"width": len(_items(polygons, "polygons")), "height": 1}
            data = implied | {key: value for key, value in data.items() if value is not None}
        if data.get("pairs") is None and data.get("paths") is not None:
            data = {**data, "pairs": _ends_of(data["paths"])}
        if missing := [key for key in ("width", "height", "pairs") if data.get(key) is None]:
            raise BoardError(Message("board-missing-keys", keys=missing))
        given = {key: data[key] for key in ("id", "fill", *_EXTRA_KEYS) if data.get(key) is not None}
        return cls(whole(data["width"]), whole(data["height"]), data["pairs"], **given)

    @cached_property
    def _graph(self) -> Graph:
        return graph_of(_shape(self))

    @cached_property
    def _layout(self) -> Layout:
        return layout_of(self.hex, self.polygons)

    @cached_property
    def _namesakes(self) -> Counter[Message | None]:
        return Counter(colour_name(self.colour(pair)) for pair in range(len(self.pairs)))

    def __getstate__(self) -> dict[str, object]:
        return {
            key: value
            for key, value in self.__dict__.items()
            if key not in ("_graph", "_layout", "_namesakes")
        }


_EXTRA_KEYS = ("holes", "walls", "bridges", "warps", "hex", "labels", "colours", "polygons")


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


def _shape(board: Board) -> Shape:
    parts = (board.holes, board.walls, board.bridges, board.warps)
    holes, walls, bridges, warps = map(frozenset[Any], parts)
    return Shape(board.width, board.height, holes, walls, bridges, warps, board.hex, board.polygons)


def identity(board: Board) -> Hashable:
    """Equal for one puzzle, whatever the order, direction, labels and colours of its pairs."""
    return _shape(board), board.fill, frozenset(map(frozenset, board.pairs))


def board_on(shape: Shape, pairs: tuple[Link, ...]) -> Board:
    parts: dict[str, Any] = {
        key: tuple(getattr(shape, key)) for key in ("holes", "walls", "bridges", "warps")
    }
    return Board(shape.width, shape.height, pairs, hex=shape.hex, polygons=shape.polygons, **parts)


def graph(board: Board) -> Graph:
    """The board's shape as a graph."""
    return board._graph


def layout(board: Board) -> Layout:
    """Where the board's cells lie."""
    return board._layout


def namesakes(board: Board) -> Counter[Message | None]:
    """How many pairs go by each colour's name."""
    return board._namesakes


def ends(board: Board) -> tuple[tuple[int, int], ...]:
    """The two nodes of each pair."""
    nodes_at = graph(board).nodes_at
    return tuple((nodes_at[a][0], nodes_at[b][0]) for a, b in board.pairs)


def _lists(value: object) -> object:
    return [_lists(item) for item in value] if isinstance(value, tuple) else value


def whole(value: Any) -> Any:
    """JSON may write 5 as 5.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _items(value: object, key: str) -> list[Any] | tuple[Any, ...]:
    if not isinstance(value, list | tuple):
        raise BoardError(Message("board-not-list", key=key, given=_brief(value)))
    return value


def _ends_of(paths: object) -> Any:
    for index, path in enumerate(drawn := _items(paths, "paths")):
        if len(_items(path, f"paths[{index}]")) < 2:
            raise BoardError(Message("board-short-path", key=f"paths[{index}]"))
    return [(path[0], path[-1]) for path in drawn]


def _cell(board: Board, value: Any, key: str, index: int) -> Cell:
    row = column = None
    if isinstance(value, list | tuple) and len(value) == 2:
        row, column = value
        if type(row) is not int or type(column) is not int:
            row, column = whole(row), whole(column)
    if type(row) is not int or type(column) is not int:
        raise BoardError(Message("board-not-cell", key=f"{key}[{index}]", given=_brief(value)))
    if not (0 <= row < board.height and 0 <= column < board.width):
        cell = {"key": f"{key}[{index}]", "row": _brief(row), "column": _brief(column)}
        raise BoardError(Message("board-outside", **cell, bottom=board.height - 1, right=board.width - 1))
    return (row, column)


def _link(board: Board, value: Any, key: str, index: int) -> Link:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise BoardError(Message("board-not-link", key=f"{key}[{index}]", given=_brief(value)))
    return (_cell(board, value[0], key, index), _cell(board, value[1], key, index))


def _corner(value: Any, key: str) -> tuple[int, int]:
    x, y = map(whole, value) if isinstance(value, list | tuple) and len(value) == 2 else (None, None)
    if type(x) is not int or type(y) is not int or max(abs(x), abs(y)) > MAX_COORDINATE:
        raise BoardError(Message("board-not-corner", key=key, most=MAX_COORDINATE, given=_brief(value)))
    return (x, y)


def _tidy_polygons(value: object) -> tuple[Polygon, ...]:
    given = _items(value, "polygons")
    if len(given) > MAX_CELLS:
        raise BoardError(Message("board-many-polygons", count=len(given), most=MAX_CELLS))
    for index, corners in enumerate(given):
        if not 3 <= len(_items(corners, key := f"polygons[{index}]")) <= MAX_CORNERS:
            raise BoardError(Message("board-corner-count", key=key, count=len(corners), most=MAX_CORNERS))
    if (total := sum(map(len, given))) > MAX_ALL_CORNERS:
        raise BoardError(Message("board-many-corners", count=total, most=MAX_ALL_CORNERS))
    return tuple(tidied([_corner(v, f"polygons[{i}]") for v in corners]) for i, corners in enumerate(given))


def _check_polygons(board: Board) -> None:
    count, size = len(board.polygons), (board.width, board.height)
    if size != (count, 1) or any(type(side) is not int for side in size):
        width, height = map(_brief, size)
        raise BoardError(Message("board-polygons-size", count=count, width=width, height=height))
    for key in ("hex", "bridges", "warps"):
        if getattr(board, key):
            raise BoardError(Message("board-polygons-key", key=key))
    if flaw := first_flaw(board.polygons):
        raise BoardError(flaw.message, [(0, index) for index in flaw.cells])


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
        raise BoardError(Message("board-not-fill", given=_brief(board.fill)))
    if board.hex not in (None, "even-q", "odd-q"):
        raise BoardError(Message("board-not-hex", given=_brief(board.hex)))


def _check_names(board: Board) -> None:
    for key, values in (("labels", board.labels), ("colours", board.colours)):
        if values and len(values) != len(board.pairs):
            raise BoardError(Message("board-name-count", key=key, count=len(values), pairs=len(board.pairs)))
    seen: set[str] = set()
    for index, label in enumerate(board.labels):
        key = f"labels[{index}]"
        if not isinstance(label, str) or not 0 < len(label) <= MAX_LABEL:
            raise BoardError(Message("board-not-label", key=key, most=MAX_LABEL, given=_brief(label)))
        if label in seen:
            raise BoardError(Message("board-same-label", key=key, given=_brief(label)))
        seen.add(label)
    for index, colour in enumerate(board.colours):
        if not isinstance(colour, str) or not re.fullmatch("#[0-9a-f]{6}", colour):
            raise BoardError(Message("board-not-colour", key=f"colours[{index}]", given=_brief(colour)))


def _check_shape(board: Board) -> None:
    holes, bridges, warps = set(board.holes), set(board.bridges), set(board.warps)
    if both := sorted(holes & bridges):
        raise BoardError(Message("board-bridge-on-hole", place=place(both[0])), both[:1])
    for a, b in board.walls:
        if not layout(board).side_touching(a, b) and (a, b) not in warps:
            raise BoardError(Message("board-stray-wall", one=place(a, board), other=place(b, board)), (a, b))
    for a, b in board.warps:
        if a == b:
            raise BoardError(Message("board-warp-to-itself", place=place(a)), (a,))
        if (a in bridges or b in bridges) and layout(board).warp_lane(a, b) is None:
            raise BoardError(Message("board-warp-off-lane", one=place(a), other=place(b)), (a, b))


def _check_dots(board: Board) -> None:
    if not board.pairs:
        raise NoDotsError(_shape(board))
    taken = dict.fromkeys(board.holes, "hole") | dict.fromkeys(board.bridges, "bridge")
    for pair, dots in enumerate(board.pairs):
        for cell in dots:
            if cell in taken:
                said = Message(
                    f"board-dot-on-{taken[cell]}", label=board.label(pair), place=place(cell, board)
                )
                raise BoardError(said, (cell,))
            taken[cell] = "dot"
