"""What a grid's cells may mean: empty squares, holes, bridges, and dots or the pipes of a solution."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, product

from flowlink._board.board import BoardError
from flowlink._board.graph import Cell
from flowlink._formats.dots import COLOUR_LETTERS, Dots, all_paired, board_of, check_pairs, dots_of
from flowlink._formats.entry import Answer, Reading, quoted
from flowlink._formats.pipes import follow, inner_links, pipe_ends
from flowlink._formats.typed.cells import Table
from flowlink._formats.typed.heading import SIDES, Heading
from flowlink._words import Message

EMPTY = {"", *".-_\u00b7\u2022\u30fb\u25a1\u2b1b\u2b1c"}  # with middle dots and blank squares
_SHAPES = {"+": "bridge"} | dict.fromkeys("#*\u2588\u2591\u2593\u25a0", "hole")  # with shaded blocks
_SYMBOLS = {*EMPTY, *_SHAPES, *(mark for mark in map(chr, range(128)) if not mark.isalnum())}
_MOST_IN_DOUBT = 3
_ALPHANUMERIC_LABELS = 60  # a sized batch turns to punctuation when it runs out of these

_Legend = dict[str, str]  # each mark's role: "empty", "hole", "bridge" or "dot"


def _marks_in(counts: Counter[str]) -> list[str]:
    """The cells that are no labels. Coloured emoji are labels, and so are 0 and -1 among their like."""
    marks = [cell for cell in counts if cell in _SYMBOLS]
    if counts["-1"] not in (0, 2) or (counts["-1"] and sum(cell[:1] == "-" for cell in counts) == 1):
        marks.append("-1")
    has_empty = any(cell in EMPTY or counts[cell] > max(2, counts["0"]) for cell in marks)
    if counts["0"] <= (3 if has_empty else 0):
        return marks
    letters = [cell for cell in counts if cell.isalpha()]
    return [*marks, "0", *letters * (letters in (["O"], ["o"]) and counts["1"] > 0)]  # O is a slip for 0.


def _may_be_mark(cell: str, counts: Counter[str]) -> bool:
    """Whether a letter or a number that is in no pair may be more than a slip."""
    is_alien = cell.isalpha() and sum(map(str.isalpha, counts)) == 1 < sum(map(str.isdecimal, counts))
    return counts[cell] > 4 or is_alien or (cell in ("x", "X") and "V" not in counts)


def _legends(marks: list[str], counts: Counter[str], heading: Heading, table: Table) -> list[_Legend]:
    """One legend if the marks are used as everyone uses them, and otherwise every one that they allow."""
    paired = [mark for mark in marks if mark in ("O", "o") and counts[mark] == 2]
    if table.compact and "." in counts and heading.is_bare and heading.is_binding:
        # In a sized batch, any character that appears twice is a label.
        paired = [mark for mark in marks if mark != "." and counts[mark] == 2]
        if len(counts) > _ALPHANUMERIC_LABELS or not set(paired) <= _SHAPES.keys():
            marks, paired = [mark for mark in marks if mark not in paired], []
    plain = {mark for mark in marks if mark not in _SHAPES}
    has_holes = any(_SHAPES.get(mark) == "hole" for mark in marks)
    if (stated := heading.value("empty")) and plain <= {stated}:
        return [{mark: _SHAPES.get(mark, "") for mark in marks} | {stated: "empty"}]
    if len(marks) == 1:
        return [{marks[0]: "empty"}]
    is_usual = plain in ({"."}, {"0"}) or (len(plain) == 1 and not has_holes)
    names_bridges = any(word.value == "bridges" for word in heading.of("mention"))
    is_usual &= stated not in _SHAPES and ("+" in marks or not names_bridges)
    if not marks or (not paired and (is_usual or (not plain and "+" in marks))):
        return [{mark: _SHAPES.get(mark, "empty") for mark in marks}]
    edge = {*table.rows[0], *table.rows[-1], *(row[at] for row in table.rows for at in (0, -1))}
    roles = [
        {"+": ["bridge"], stated: ["empty"]}.get(mark, ["empty", "hole"])
        + ["bridge"] * (mark not in edge and "+" not in marks)
        + ["dot"] * (mark in paired)
        for mark in marks
    ]
    every = product(*roles) if len(marks) <= _MOST_IN_DOUBT else ()
    return [dict(zip(marks, chosen, strict=True)) for chosen in every if "empty" in chosen]


def _shape(table: Table, legend: _Legend) -> tuple[dict[str, list[Cell]], list[Message]]:
    """The board's holes and bridges, and a note on each mark."""
    shapes = {mark: role + "s" for mark, role in legend.items() if role in ("hole", "bridge")}
    cells = dots_of(table.rows, ()) if shapes else {}
    shape: dict[str, list[Cell]] = {"holes": [], "bridges": []}
    for mark, kind in shapes.items():
        shape[kind] += cells[mark]
    return shape, [Message(f"typed-as-{kind}", text=quoted(mark)) for mark, kind in shapes.items()]


def _one_case(dots: Dots) -> Dots:
    folded: Dots = {}
    for label, cells in dots.items():
        key = label.upper() if label.isascii() and len(label) == 1 else label
        folded[key] = sorted(folded.get(key, []) + cells)
    return folded


def _cased(dots: Dots) -> Dots:
    """Case matters only where it tells pairs or colours apart. Phones capitalise the start of a line."""
    if not any(map(str.islower, dots)):
        return dots
    folded = _one_case(dots)
    if not all_paired(dots):
        return folded if all_paired(folded) else dots
    mere_capitals = len(folded) == len(dots) and folded.keys() <= COLOUR_LETTERS.keys()
    is_lower = not any(map(str.isupper, dots))
    return folded if is_lower or (mere_capitals and not dots.keys() <= COLOUR_LETTERS.keys()) else dots


def pasted_solution(table: Table, marks: list[str], is_answer: bool = False) -> Reading | None:
    """The board of a grid in which every label shows one pipe. Capitals may mark the dots."""
    legend = {mark: _SHAPES.get(mark, "empty") for mark in marks}
    shape, notes = _shape(table, legend)
    # 0 is a colour if that makes a solution.
    for skipped in (legend.keys() - {"0"}, legend.keys()):
        cells, has_gaps = dots_of(table.rows, skipped), any(legend[mark] == "empty" for mark in skipped)
        folded, ends = _one_case(cells), {label: two for label, two in cells.items() if label.isupper()}
        if not (is_marked := all_paired(ends) and folded.keys() == ends.keys()):
            folded = cells if ends else folded
            ends = {label: pipe_ends(pipe, shape["bridges"]) or [] for label, pipe in folded.items()}
        links = inner_links(folded, shape["bridges"])
        is_joined = len(links) >= sum(len(pipe) - 1 for pipe in folded.values())
        # Among empty squares, one long pipe may be a mistyped dot.
        is_long = sum(len(pipe) > 2 for pipe in folded.values()) > (has_gaps and not is_answer)
        if is_long and is_joined and all_paired(ends):
            board = board_of(len(table.rows[0]), len(table.rows), ends, None, fill=not has_gaps, **shape)
            pipes, left = follow(board, links)
            assumed = ("solution",) * (bool(left) and not is_marked)
            notes.insert(0, Message("typed-solution"))
            return Reading(board, tuple(notes), pipes, Answer(is_painted=True), assumed)
    return None


def _puzzles(table: Table, marks: list[str], legends: list[_Legend], fill: bool) -> Iterator[Reading]:
    for legend in legends:
        shape, notes = _shape(table, legend)
        dots = _cased(dots_of(table.rows, (mark for mark, role in legend.items() if role != "dot")))
        check_pairs(dots, table.lines, None if marks else Message("typed-unclear-solution"))
        notes += [Message("typed-full")] * (not marks)
        if len(legends) == 1:
            notes += [Message("typed-as-empty", text=quoted(mark)) for mark in marks if mark.isalpha()]
        is_known = len(legends) == 1 and all(mark in "0xXoOeE" for mark in marks if mark.isalnum())
        assumed = () if is_known else tuple(f"{role} {mark or 'blank'}" for mark, role in legend.items())
        board = board_of(len(table.rows[0]), len(table.rows), dots, None, fill=fill, **shape)
        yield Reading(board, tuple(notes), assumed=assumed)


def _is_janko(table: Table, heading: Heading, counts: Counter[str]) -> bool:
    """Copies of Janko's puzzles, which need not be filled, are spaced numbers under a size line."""
    is_numbers = not table.compact and all(cell.isdecimal() or cell in EMPTY for cell in counts)
    if not (is_numbers and heading.is_binding):
        return False
    size = heading.of(*SIDES)[0].line.text.strip()
    return "x" not in size.lower() and ("-" in counts or bool(re.match(r"size \d", size)))


def interpret(table: Table, heading: Heading) -> list[Reading]:
    """The boards that a rectangle may show: a puzzle, a solution, or a puzzle with letters for marks."""
    counts = Counter(chain(*table.rows))
    marks, fill = _marks_in(counts), not _is_janko(table, heading, counts)
    try:
        return [*_puzzles(table, marks, _legends(marks, counts, heading, table), fill)]
    except BoardError:
        if solution := pasted_solution(table, marks):
            return [solution]
        odd = [cell for cell, count in counts.items() if count != 2 and cell not in marks]
        if not 0 < len(odd) < _MOST_IN_DOUBT or not all(_may_be_mark(cell, counts) for cell in odd):
            raise
    return [*_puzzles(table, marks + odd, _legends(marks + odd, counts, heading, table), fill)]
