"""Reading a board off a screenshot, in pure Python on raw pixels.

`read` holds the order in which the readers are asked: those of `squares`, `printed` and `shaped`. Only
`decode` needs Pillow.
"""
