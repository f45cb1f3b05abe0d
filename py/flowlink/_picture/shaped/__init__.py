"""Boards of any shape, read by tracing the areas that their lines enclose. Points are complex, in pixels."""
