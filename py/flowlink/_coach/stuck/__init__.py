"""Help for a player who is in another app, which draws only from dots.

`triage` sorts their pipes, `arguments` finds why one is wrong, and `charges` and `blame` tell it. `pursuit`
finds the fewest `ideas` that reach a goal, such as `growth` from a dot. `directions` words what they draw,
and `changes` compares the next drawing.
"""
