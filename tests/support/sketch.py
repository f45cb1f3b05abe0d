"""Small boards written on one line."""

from flowlink import Board


def sketch(rows):
    """Rows apart by spaces: letters from A are dots, # is a hole and + a bridge."""
    grid = rows.split()
    where = {}
    for row, line in enumerate(grid):
        for column, mark in enumerate(line):
            where.setdefault(mark, []).append((row, column))
    pairs = [where[mark] for mark in sorted(where) if mark.isalpha()]
    return Board(
        len(grid[0]), len(grid), pairs, holes=where.get("#", ()), bridges=where.get("+", ()), id=rows
    )
