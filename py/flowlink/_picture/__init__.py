"""Reading a board off a screenshot, in pure Python on raw pixels.

`lines` proposes lattices, `sides` measures the lines of one, and `layout` finds the board in it. `cells`
tells dots from pipes, `evidence` lists what could be read two ways, and `choose` asks a solver which reading
is the level. `read` runs them in turn; `causes` says why a picture is refused. Only `decode` needs Pillow.
"""
