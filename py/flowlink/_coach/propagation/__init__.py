"""Solving by reasons alone. Nothing in this package sees a solution or calls an engine.

`rules` is the table; `position` holds what is decided and applies the rules that look at one node; `regions`
finds what is wrong with a position as a whole; `trials` supposes a link and follows it to a contradiction;
`walk` takes the easiest deduction again and again; `steps` and `words` tell them to a player.
"""

from flowlink._coach.propagation.walk import Effort, measuring

__all__ = ["Effort", "measuring"]
