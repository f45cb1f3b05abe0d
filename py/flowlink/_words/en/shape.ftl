## The dialog for a board's size and shape

shape-title = Size and shape
shape-sizes = Usual sizes
shape-grid = Grid
shape-squares = Squares
shape-hexes = Hexes
# Hexes, with the other columns lowered.
shape-shifted = Shifted
shape-figure = Figure
shape-rotate = Rotate
shape-mirror = Mirror
shape-flip = Flip
shape-new = This is a new board. Undo or “Recent boards” brings back the last.
shape-done = Done
