"""What a grid's cells mean: empty squares, holes, bridges, and dots or the pipes of a solution."""

from collections import Counter
from typing import NamedTuple

from flowlink._board.board import BoardError
from flowlink._board.graph import Cell
from flowlink._formats.dots import COLOUR_LETTERS, Dots, all_paired, board_of, check_pairs, dots_of, listed
from flowlink._formats.entry import Answer, Reading, quoted
from flowlink._formats.pipes import follow, inner_links, pipe_ends
from flowlink._formats.typed.cells import NEGATIVE, Table
from flowlink._formats.typed.heading import Heading
from flowlink._words import Message

EMPTY = {"", *".-_\u00b7\u2022\u30fb\u25a1\u2b1b\u2b1c"}  # with middle dots and blank squares
HOLE, BRIDGE = "#", "+"
_HOLES = {HOLE, "*", NEGATIVE, *"\u2588\u2591\u2593\u25a0"}  # with shaded blocks
_SHAPES = {*_HOLES, BRIDGE}


class _Legend(NamedTuple):
    """The cells that are no dots, and notes on the doubtful ones."""

    empty: set[str]
    shapes: set[str]
    notes: list[Message]


def _usual_empty(counts: Counter[str]) -> set[str]:
    """A mark that always means empty, or else the commonest symbol, or 0."""
    if known := EMPTY & counts.keys():
        return known
    symbols = [cell for cell, _ in counts.most_common() if cell == NEGATIVE or _is_symbol(cell)]
    if set(symbols) == {HOLE, BRIDGE} or (counts["0"] > 2 and set(symbols) <= _SHAPES):
        symbols = []
    return {cell for cell in symbols[:1] if counts[cell] >= counts["0"]} or {"0"} & counts.keys()


def _is_symbol(cell: str) -> bool:
    return len(cell) == 1 and not cell.isalnum()


def _legend(counts: Counter[str], heading: Heading, compact: bool) -> _Legend:
    if compact and heading.is_bare and heading.is_binding and "." in counts:
        # Under a bare size line, any character that appears twice is a label.
        shapes = {cell for cell in _SHAPES & counts.keys() if counts[cell] != 2}
        doubts = [Message("typed-mark-as-label", text=quoted(cell)) for cell in "#*+" if counts[cell] == 2]
        return _Legend({"."}, shapes, doubts)
    empty, notes = {heading.empty} if heading.empty else _usual_empty(counts), []
    if empty == {"0"} and counts["0"] == 2:
        notes.append(Message("typed-zero-twice"))
    elif empty and "0" not in empty and counts["0"] > max(4, sum(counts[cell] for cell in empty)):
        empty.add("0")
        notes.append(Message("typed-zero-often"))
    if "0" in empty and len(counts) > 3 and [cell for cell in counts if cell.isalpha()] in (["O"], ["o"]):
        notes.append(Message("typed-letter-o"))
    shapes = _SHAPES & counts.keys() - empty
    # Coloured emoji are dots, but stray punctuation is not.
    if stray := [
        cell for cell in counts if _is_symbol(cell) and cell.isascii() and cell not in empty | shapes
    ]:
        notes.append(Message("typed-marks-as-empty", marks=listed(map(quoted, stray))))
    return _Legend(empty.union(stray), shapes, notes)


def _letter_for_empty(counts: Counter[str], legend: _Legend) -> _Legend | None:
    """The legend in which a label that is far too common is the empty square, and any other mark a shape."""
    crowded = [cell for cell, count in counts.items() if count > 2 and cell.isalnum()]
    if len(crowded) != 1 or any(counts[cell] > 2 or cell in EMPTY for cell in legend.empty - _SHAPES):
        return None
    return _Legend({*crowded}, _SHAPES & counts.keys(), [Message("typed-label-as-empty", label=crowded[0])])


def _shape(table: Table, marks: set[str]) -> tuple[dict[str, list[Cell]], list[Message]]:
    """The board's holes and bridges, and a note on each mark."""
    cells = dots_of(table.rows, ()) if marks else {}
    shape: dict[str, list[Cell]] = {"holes": [], "bridges": []}
    notes = []
    for mark in sorted(marks):
        shape[kind := "bridges" if mark == BRIDGE else "holes"] += cells[mark]
        notes.append(Message(f"typed-as-{kind}", text=quoted(mark)))
    return shape, notes


def _one_case(dots: Dots) -> Dots:
    folded: Dots = {}
    for label, cells in dots.items():
        key = label.upper() if label.isascii() and len(label) == 1 else label
        folded[key] = sorted(folded.get(key, []) + cells)
    return folded


def _cased(dots: Dots, notes: list[Message]) -> Dots:
    """Case matters only where it tells pairs or colours apart. Phones capitalise the start of a line."""
    if not any(map(str.islower, dots)):
        return dots
    folded = _one_case(dots)
    if not any(map(str.isupper, dots)):
        return folded
    if all_paired(dots):
        mere_capitals = len(folded) == len(dots) and folded.keys() <= COLOUR_LETTERS.keys()
        return folded if mere_capitals and not dots.keys() <= COLOUR_LETTERS.keys() else dots
    if all_paired(folded):
        notes.append(Message("typed-one-case"))
        return folded
    return dots


def _solution_ends(dots: Dots, bridges: list[Cell]) -> tuple[Dots, Dots] | None:
    """If every label shows one pipe: the dots, and all the cells of each. Capitals may mark the dots."""
    capitals = {label: cells for label, cells in dots.items() if label.isupper()}
    if capitals and all_paired(capitals) and (folded := _one_case(dots)).keys() == capitals.keys():
        joined = len(inner_links(folded, bridges)) >= sum(len(cells) - 1 for cells in folded.values())
        return (capitals, folded) if joined else None
    ends = {label: found for label, cells in dots.items() if (found := pipe_ends(cells, bridges))}
    return (ends, dots) if len(ends) == len(dots) else None


def _pasted_solution(table: Table, legend: _Legend, is_answer: bool) -> Reading | None:
    width, height = len(table.rows[0]), len(table.rows)
    marks = legend.shapes | legend.empty & {HOLE, BRIDGE}
    shape, notes = _shape(table, marks)
    # 0 is a colour if that makes a solution.
    for gaps in (legend.empty - {"0"} - marks, legend.empty - marks):
        cells = dots_of(table.rows, gaps | marks)
        cells = cells if any(map(str.isupper, cells)) else _one_case(cells)
        has_gaps = any(cell in gaps for row in table.rows for cell in row)
        # Among empty squares, one long pipe may be a mistyped dot.
        long = sum(len(pipe) > 2 for pipe in cells.values())
        if long > (has_gaps and not is_answer) and (found := _solution_ends(cells, shape["bridges"])):
            board = board_of(width, height, found[0], None, fill=not has_gaps, **shape)
            note = Message("typed-solution")
            notes += [Message("typed-zero-as-pipe")] * ("0" in cells and "0" in legend.empty)
            links = tuple(inner_links(found[1], board.bridges))
            pipes, _ = follow(board, links)
            return Reading(board, (*table.notes, note, *notes), pipes, Answer(colouring=links))
    return None


def _hint(dots: Dots, empty: set[str]) -> Message | None:
    if not empty and any(len(cells) > 2 for cells in dots.values()):
        return Message("typed-unclear-solution")
    return Message("typed-zero-as-label") if len(dots.get("0", ())) > 2 else None


def _puzzle(table: Table, legend: _Legend, fill: bool) -> Reading:
    shape, shape_notes = _shape(table, legend.shapes)
    notes = [*table.notes, *legend.notes]
    dots = _cased(dots_of(table.rows, legend.empty | legend.shapes), notes)
    check_pairs(dots, table.lines, _hint(dots, legend.empty))
    if not legend.empty and not legend.shapes:
        notes.append(Message("typed-full"))
    board = board_of(len(table.rows[0]), len(table.rows), dots, None, fill=fill, **shape)
    return Reading(board, (*notes, *shape_notes))


def interpret(table: Table, heading: Heading, fill: bool, is_answer: bool = False) -> Reading:
    """The board that a rectangle of cells shows: a puzzle, or else a solution."""
    counts = Counter(cell for row in table.rows for cell in row)
    legend = _legend(counts, heading, table.compact)
    try:
        return _puzzle(table, legend, fill)
    except BoardError:
        if solution := _pasted_solution(table, legend, is_answer):
            return solution
        if lettered := _letter_for_empty(counts, legend):
            return _puzzle(table, lettered, fill)
        raise
