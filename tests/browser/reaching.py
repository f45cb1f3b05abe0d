"""Whether controls are in reach. With FLOWLINK_SHEETS set to a folder, each state is photographed there."""

import os
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.browser.states import enter
from tools.screenshots import SIZES, contact_sheet, resize

# A screen, the size of its text, and the least that a board's longer side may measure there.
SMALLEST = ("small", 1, 270)
SCREENS = (("phone", 1, 330), ("sideways", 1, 300), SMALLEST, ("small", 1.5, 210))
# Squares of this size are large enough, whatever their board measures.
FINGER = 44


def survey(page, state, size, text):
    """Big text may make the stage's slot scroll."""
    page.evaluate(f"document.documentElement.style.fontSize = '{text:.0%}'")
    resize(page, SIZES[size])
    may_scroll = [state.may_scroll, ".stage-slot, .picture-tray" if text > 1 else ""]
    return page.evaluate("survey", ",".join(filter(None, may_scroll)))


def faults_on(page, url, walk, screens=SCREENS):
    """The steps are taken on the first screen, since a change of size is dear."""
    sheets = os.environ.get("FLOWLINK_SHEETS")
    faults, boards = [], {}
    for state in walk:
        enter(page, url, state, screens[0][0])
        shots = []
        for size, text, least in screens:
            found = survey(page, state, size, text)
            if squares := found["squares"]:
                _, _, width, height, square = squares
                if max(width, height) < least and square < FINGER:
                    found["faults"].append(f"the board has shrunk to {width}x{height}, a square to {square}")
                if boards.setdefault((size, text), squares) != squares:
                    found["faults"].append(f"the board has moved from {boards[size, text]} to {squares}")
            faults += [f"{state.name} ({size}, text {text:.0%}): {fault}" for fault in found["faults"]]
            if sheets:
                shots.append(Image.open(BytesIO(page.screenshot())))
        if sheets:
            contact_sheet([shots]).save(Path(sheets) / f"{state.name}.png")
    return faults
