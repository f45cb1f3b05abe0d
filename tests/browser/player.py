"""A player at a game page, with a mouse, a finger, a pen or a keyboard."""

import datetime
import json
import re
from itertools import pairwise

from playwright.sync_api import expect

from flowlink import Board, solve
from flowlink._board.board import layout
from flowlink._formats.share import decode
from tests.browser.helpers import expect_verdict, link

_CENTRES = """() => Object.fromEntries([...document.querySelectorAll("[data-cell]")].map((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return [cell.dataset.cell, [x + width / 2, y + height / 2, height]];
}))"""
_LABELS = """async () => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const labels = (row) => [...row.children].map((cell) => cell.getAttribute("aria-label"));
    return [...document.querySelectorAll(".board-cells [role=row]")].map(labels);
}"""


def sketch(text, **extra):
    """A board from rows split by spaces: a letter is a dot, `#` a hole and `+` a bridge."""
    rows = text.split()

    def find(mark):
        return [(r, c) for r, row in enumerate(rows) for c, letter in enumerate(row) if letter == mark]

    pairs = [find(letter) for letter in sorted(set(re.findall("[A-Z]", text)))]
    return Board(len(rows[0]), len(rows), pairs, holes=find("#"), bridges=find("+"), **extra)


MONDAY = datetime.date(2027, 1, 4)
ROWS = sketch("A.A B.B C.C")


def heading(page):
    return page.get_by_role("heading", level=1)


def card(page, state):
    """The hint card, once it is drawn in this state."""
    found = page.locator(".hint-card")
    expect(found).to_have_attribute("data-state", state)
    page.evaluate("new Promise(requestAnimationFrame)")
    return found


def stored(page, name):
    text = page.evaluate(
        "(name) => localStorage[Object.keys(localStorage).find((k) => k.endsWith(name))]", name
    )
    return json.loads(text)["data"] if text else None


def free_board(page):
    expect_verdict(page, status="playing")
    return decode(max(stored(page, ":games").values(), key=lambda game: game["at"])["deal"]["code"])


class Player:
    """Positions are (row, column). Fractions lie between centres, and they may be off the board."""

    def __init__(self, page, device="mouse"):
        self.page, self.device = page, device
        self.input = page.context.new_cdp_session(page)
        self.centres, self.at = {}, (0, 0)

    def open(self, url, board):
        self.page.goto(url + link("play", board.to_json()))
        expect(self.page.locator("[data-cell]")).to_have_count(board.width * board.height)
        expect_verdict(self.page, status="playing")
        return self

    def _send(self, phase, position=None):
        if position is not None:
            row, column = position
            last_row, last_column = map(int, list(self.centres)[-1].split(","))
            near = min(max(round(row), 0), last_row), min(max(round(column), 0), last_column)
            x, y, size = self.centres["{},{}".format(*near)]
            self.at = (x + (column - near[1]) * size, y + (row - near[0]) * size)
        point = {"x": self.at[0], "y": self.at[1]}
        if self.device == "touch":
            kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[phase]
            points = [] if phase == "up" else [point]
            self.input.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        else:
            kind = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}[phase]
            button = {"button": "left", "buttons": int(phase != "up"), "clickCount": 1}
            self.input.send(
                "Input.dispatchMouseEvent", {"type": kind, "pointerType": self.device} | point | button
            )

    def press(self, first, *then):
        self.page.wait_for_selector("[data-cell]")
        self.centres = self.page.evaluate(_CENTRES)
        self._send("down", first)
        return self.move(*then)

    def move(self, *positions):
        for position in positions:
            self._send("move", position)
        return self

    def lift(self):
        self._send("up")
        return self

    def swipe(self, *positions):
        return self.press(*positions).lift()

    def draw(self, board, paths):
        """At a warp the finger lifts, and comes down where the pipe comes out."""
        for path in paths:
            self.press(path[0])
            for before, cell in pairwise(path):
                self.move(cell) if layout(board).side_touching(before, cell) else self.lift().press(cell)
            self.lift()
        return self

    def win(self, board):
        self.draw(board, solve(board, first=True).paths)
        expect_verdict(self.page, status="won")
        return self

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def click(self, name):
        self.page.get_by_role("button", name=name).click()
        return self

    def menu(self, name):
        return self.click("Game menu").click(name)

    def counter(self, name):
        return self.page.locator(f'[data-counter="{name}"]')

    def pipes(self):
        """The board as a screen reader hears it: each square's pipe, `+` for two, or `.` for none."""

        def letter(label):
            found = re.findall(r"pipe ([A-Z])\b", label)
            return "+" if len(found) > 1 else found[0] if found else "."

        return " ".join("".join(map(letter, row)) for row in self.page.evaluate(_LABELS))
