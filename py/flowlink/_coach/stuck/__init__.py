"""Help for a player who is in another app, which draws only from dots.

`triage` sorts their pipes, `arguments` finds why one is wrong and `blame` tells it. `pursuit` finds the
fewest `ideas` that reach a goal, `directions` words what they draw, and `changes` compares the next drawing.
"""
