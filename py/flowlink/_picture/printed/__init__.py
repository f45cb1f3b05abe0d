"""Reading Numberlink in print: numbers or letters in a ruled grid, which may be dashed and tilted.

`seeds` finds a few squares of a grid, and `grid` grows them into the whole, bending a `mesh` to its lines.
`ink` lifts what is drawn in a square, and `marks` parts numbers from pipes. `likeness` pairs the numbers
without recognising them. `read` runs them in turn.
"""
