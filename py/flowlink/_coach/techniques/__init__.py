"""The search for a move, as an expert makes it.

`glance` finds the moves that need no supposing, and `rims` hugs the wall. `either` weighs the ways at one
spot, which `cases` refutes with the help of `rims` and `gaps`. `elimination` is the last resort. `choice`
picks the next move, as a plan from `plans`.
"""
