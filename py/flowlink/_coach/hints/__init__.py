"""The coach in a player's service: a walk-through, a check, a hint, and what a board needs."""

from flowlink._coach.hints.coach import Course, Needs, coaching, needing
from flowlink._coach.hints.drawn import Check, checking
from flowlink._coach.hints.explanation import Explanation, explain, explaining
from flowlink._coach.hints.hints import Hint, hint, hinting

__all__ = [
    "Check",
    "Course",
    "Explanation",
    "Hint",
    "Needs",
    "checking",
    "coaching",
    "explain",
    "explaining",
    "hint",
    "hinting",
    "needing",
]
