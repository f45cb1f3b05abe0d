"""Boards from, and to, the files and links that people have.

`text` decodes a stream, `split` cuts it into pieces of one board each, and a format's module parses a piece.
What no format claims is a `typed` board. `writers` lists the formats that can be written.
"""
