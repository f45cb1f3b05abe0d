"""Writing a board as a grid, in a form that is read back as known."""

from flowlink._board.board import Board


def write(board: Board) -> str:
    """A letter grid if every label is one character, and spaced labels if not."""
    labels = [board.label(pair) for pair in range(len(board.pairs))]
    rows = [["."] * board.width for _ in range(board.height)]
    for label, pair in zip(labels, board.pairs, strict=True):
        for row, column in pair:
            rows[row][column] = label
    for mark, cells in (("#", board.holes), ("+", board.bridges)):
        for row, column in cells:
            rows[row][column] = mark
    longest = max(map(len, labels))
    lines = [(" " if longest > 1 else "").join(cell.rjust(longest) for cell in row) for row in rows]
    # The size line keeps a very narrow or very low board from being taken for something else.
    # It also vouches for a row of holes, which looks like a comment.
    needs_size = min(board.width, board.height) < 3 or any(row[0] == "#" for row in rows)
    size = [f"{board.width}x{board.height}"] * needs_size
    settings = ["# fill: off"] * (not board.fill)
    if (board.holes or board.bridges) and not any("." in row for row in rows):
        settings.append("# empty: .")
    return "\n".join([*settings, *size, *lines])
