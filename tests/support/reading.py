"""Short ways for a test to read an input."""

import re
from dataclasses import replace

import flowlink


def entries(source):
    return list(flowlink.read(source))


def only(source):
    """The entry of an input that holds exactly one board."""
    (entry,) = entries(source)
    assert entry.error is None
    return entry


def error_of(source):
    (entry,) = entries(source)
    assert entry.board is None
    return entry.error


def answered(text):
    """The board of a text or, if it asks a question, the board that each line which it offers gives."""
    (entry,) = entries(text)
    lines = re.findall(r'"(# read as: .*?)"[ ,.]', entry.error or "")
    return [entry.board] if entry.board else [only(f"{line}\n{text}").board for line in lines]


def unordered(board):
    """What makes it the same puzzle, whatever the order of its pairs and dots."""
    return replace(board, pairs=sorted(map(sorted, board.pairs)), labels=(), colours=())
