"""The rules in a player's service: a whole walk-through, a check of the pipes drawn so far, and a hint."""

from flowlink._hints.drawn import Check, checking
from flowlink._hints.explanation import Explanation, explain, explaining
from flowlink._hints.hints import Hint, hint, hinting

__all__ = ["Check", "Explanation", "Hint", "checking", "explain", "explaining", "hint", "hinting"]
