"""Every board that a block can be, using all its rows. It is known if there is one, assuming nothing."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from flowlink._board.board import MAX_SIDE, Board, BoardError
from flowlink._formats.entry import FORMS, Doubt, LineError, Piece, Reading
from flowlink._formats.text import Line
from flowlink._formats.typed import drawn, points
from flowlink._formats.typed.cells import Table, cell_of
from flowlink._formats.typed.grid import rectangles, table_in
from flowlink._formats.typed.heading import NUMBERS, Fact, Heading, about, sized
from flowlink._formats.typed.lines import seems_code
from flowlink._formats.typed.marks import interpret
from flowlink._formats.typed.statements import bare_numbers
from flowlink._words import Message

Grammar = Callable[[], list[Reading]]  # raises if it finds none, and can say why

_MOST_SAID = 5  # of the captions, and of what is unmet
_SIZE_BEFORE = re.compile(r"\s*(\d{1,3})x(\d{1,3}) ?[:;|]\s*(?=\S)")


def _all_of(grammars: Sequence[Grammar]) -> list[Reading]:
    """Raises the first one's error if none finds a board."""
    found, errors = [], []
    for grammar in grammars:
        try:
            found += grammar()
        except BoardError as error:
            errors.append(error)
    if errors and not found:
        raise errors[0]
    return found


def _of_rectangle(heading: Heading, table: Table) -> list[Reading]:
    width, height = len(table.rows[0]), len(table.rows)
    heading.account(width, height)  # A wrong size would be the cause of any other error.
    found = []
    for one in interpret(table, heading):
        notes = (*heading.account(width, height, len(one.board.pairs)), *table.notes, *one.notes)
        found.append(one._replace(notes=notes, assumed=one.assumed or ("grid",) * table.is_guess))
    return found


def of_table(heading: Heading, table: Table) -> list[Reading]:
    return _all_of([partial(_of_rectangle, heading, one) for one in rectangles(table, heading)])


def of_items(heading: Heading, items: Sequence[points.Item]) -> list[Reading]:
    dots = [item for item in items if cell_of(item.name) != "."] or items
    if len(dots) < len(items):  # Those of no colour make it a list of all the squares.
        heading = heading.plus([Fact("cells", items[0].line, [p for item in items for p in item.points])])
    return _all_of([partial(points.readings, heading, laid, how) for how, laid in points.layouts(dots)])


def _of_grid(heading: Heading, lines: Sequence[Line]) -> list[Reading]:
    if lines[0].text.strip() == "IMPOSSIBLE" and len(lines) == 1:
        raise BoardError(Message("typed-impossible"))
    try:
        return drawn.read(heading, lines) or of_table(heading, table_in(heading, lines))
    except BoardError:
        is_code = 2 * sum(seems_code(line.text[:500]) for line in lines) > len(lines)
        if not is_code and (len(lines) > 1 or heading.lengths or len(lines[0].text) > 500):
            raise
    return []


def _of_list(heading: Heading, lines: Sequence[Line]) -> list[Reading]:
    return of_items(heading, [*points.items_on(heading, lines)])


def _grammars(heading: Heading, lines: Sequence[Line]) -> Iterator[Grammar]:
    """Lines may be a grid or a list. The first may be like the rest, and yet their size or a count."""
    cuts = [(heading, lines)]
    numbers = bare_numbers(lines[0]._replace(text=lines[0].text.rstrip(",;\t"))) if lines[1:] else []
    if numbers[1:] or (numbers and heading.is_binding and len(lines[0].text) < 3):
        cuts.insert(0 if points.seems_a_list(lines, zeros=0.4) else 1, (heading.plus(numbers), lines[1:]))
    for cut in cuts:
        ways = [_of_grid]
        if points.seems_a_list(cut[1]):  # The likelier goes first, since its error is the one given.
            ways.insert(0 if points.seems_a_list(cut[1], zeros=0.4) else 1, _of_list)
        yield from (partial(way, *cut) for way in ways)


def _size(reading: Reading) -> str:
    return f"{reading.board.width}x{reading.board.height}"


def _unmet(heading: Heading, board: Board, is_size_guessed: bool) -> Iterator[Message]:
    """What was left out, and the board does not bear out."""
    likely_sides = range(min(board.width, board.height) - 1, MAX_SIDE + 1)
    for kind, line, value in dict.fromkeys(heading.of("unused", "loose", "mention")):
        if kind == "mention":
            if not getattr(board, "holes" if value == "walls" else value):  # Many call a hole a wall.
                yield about(line, "typed-unmet")
        elif kind == "unused" or (is_size_guessed and value in likely_sides):
            yield about(line, "typed-unused")


def _confirmed(found: list[Reading], read_as: Line, unmet: list[Message]) -> Reading:
    said = set(read_as.text.split(", "))
    if not (found := [one for one in found if said <= {*one.assumed, _size(one)}]):
        raise LineError(about(read_as, "typed-not-so"))
    if found[1:]:
        raise Doubt(found, [])
    return found[0]._replace(notes=(*found[0].notes, *unmet), assumed=())


def decide(heading: Heading, grammars: Sequence[Grammar], first: Line) -> Reading:
    """The known board among those that the grammars find. Raises `Doubt` if it has to be guessed."""
    if refused := heading.of("shape", "switch"):
        raise LineError(about(refused[-1].line, f"typed-{refused[-1].kind}"))
    if not (found := _all_of(grammars)):
        raise LineError(about(first, "typed-unread", kind="row", how=FORMS))
    if captions := [about(fact.line, "typed-caption") for fact in heading.of("caption")[-_MOST_SAID:]]:
        found = [one._replace(notes=(*captions, *one.notes)) for one in found]
    if heading.of("fill"):
        found = [one._replace(board=replace(one.board, fill=heading.value("fill"))) for one in found]
    mentions = Heading(heading.of("mention"))
    found = [one for one in found if not any(_unmet(mentions, one.board, False))] or found
    sizes, foreign, read_as = set(map(_size, found)), heading.of("foreign"), heading.of("read as")
    unmet = [*_unmet(heading, found[0].board, len(sizes) > 1 and not heading.is_binding)][:_MOST_SAID]
    is_exact = len(found) == 1 and not (found[0].assumed or foreign)
    if is_exact and not (unmet or read_as):
        return found[0]._replace(is_by_custom=bool(found[0].board.holes) and not heading.of("empty"))
    is_stopped = bool(heading.of("unused") or (unmet and not is_exact))
    unmet = unmet or [about(fact.line, "typed-unused") for fact in foreign[-1:]]
    names_size = len(sizes) > 1 or any(one.assumed == ("grid",) for one in found)
    for at, one in enumerate(found):
        words = (_size(one),) * names_size + (one.assumed or ("grid",)) + ("ignoring the rest",) * bool(unmet)
        found[at] = one._replace(assumed=words)
    if not read_as:
        raise Doubt(found, unmet, is_stopped)
    return _confirmed(found, read_as[-1].line, unmet)


def _read(heading: Heading, lines: Sequence[Line]) -> Reading:
    if len(lines) == 1 and (prefix := _SIZE_BEFORE.match(lines[0].text)):
        heading = heading.plus(sized(lines[0]._replace(text=prefix[0]), int(prefix[1]), int(prefix[2])))
        lines = [lines[0]._replace(text=lines[0].text[prefix.end() :])]
    return decide(heading, [*_grammars(heading, lines)], lines[0])


def squares(heading: Heading, source: Sequence[Line] | Table, puzzle: Board) -> list[list[str]]:
    """An answer's rows, for a puzzle whose shape is known."""
    if unused := heading.of("unused"):
        raise LineError(about(unused[0].line, "typed-unused"))
    size = sized(Line(0, ""), puzzle.width, puzzle.height)
    if not isinstance(source, Table):
        drawn.read(heading, source)  # A drawing that cannot be followed is no grid of colours.
        source = table_in(heading if heading.lengths else size, source)
    rows = [*rectangles(source, size), source][0].rows
    heading.account(len(rows[0]), len(rows))
    return rows


def piece(heading: Heading, lines: Sequence[Line]) -> Piece:
    start = [*(fact.line for fact in heading.of(*NUMBERS)), *lines][0]
    return Piece(partial(_read, heading, lines), start.number, None, partial(squares, heading, lines))
