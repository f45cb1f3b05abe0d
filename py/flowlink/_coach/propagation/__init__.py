"""What follows from the rules of the game alone. It never looks at geometry, so it holds on every variant.

`position` holds what is decided, `forcing` makes the moves that leave no choice, and `faults` finds what is
wrong with a position as a whole.
"""
