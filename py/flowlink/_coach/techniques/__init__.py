"""Moves, as an expert makes them. Nothing in this package sees a solution or calls an engine.

`techniques` is the table. `glance` finds the moves that need no supposing, and `rims` hugs the wall; `either`
weighs the ways at one spot, which `cases` refutes with the help of `rims` and `gaps`; `choice` picks the next
move, as a plan from `plans`. `moves` and `objections` tell it, in the words of `wording` and the marks of
`pictures`.
"""

from flowlink._coach.techniques.moves import Move
from flowlink._coach.techniques.table import TECHNIQUES

__all__ = ["TECHNIQUES", "Move"]
