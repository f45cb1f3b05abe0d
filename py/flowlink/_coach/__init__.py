"""Solving as a person does: `propagation` under `techniques`, and `hints` in a player's service."""
