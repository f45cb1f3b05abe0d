"""The coach: a board solved as a person would, one named technique at a time. `table` lists them.

`propagation` keeps a position and finds its faults; `techniques` finds the next move there, as a plan; and
`telling` turns a plan into a `Move`, with its picture and messages. None of the three sees a solution.

`coach` puts them to work with what the solver has proven (`proof`) and what a player has drawn (`drawing`).
It serves `check`, `hints`, `explanation` and `needs`.
"""
