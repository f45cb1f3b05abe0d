"""Steps on the solver page, as a user takes them on a phone."""

from playwright.sync_api import expect


def square(page, cell):
    return page.locator(f'[data-cell="{cell[0]},{cell[1]}"]')


def tap(page, *cells):
    for cell in cells:
        square(page, cell).click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def command(page, name):
    press(page, "More")
    page.get_by_role("dialog").get_by_role("button", name=name).click()


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).click()


def configure(page, **choices):
    """Pick options in Settings, as in ``time_limit="1 s"``."""
    command(page, "Settings")
    for name, label in choices.items():
        page.get_by_role("dialog").get_by_label(name.replace("_", " ")).select_option(label=label)
    press(page, "Close")


def set_shape(page, width, height, grid="Squares"):
    page.get_by_role("button", name="size and shape").click()
    for name, side in (("Rows", height), ("Columns", width)):
        page.get_by_role("spinbutton", name=name).fill(str(side))
        page.keyboard.press("Tab")
    choose(page, grid)
    press(page, "Done")


def enter(page, board):
    """Build a board by hand on an empty page."""
    set_shape(page, board["width"], board["height"], "Hexes" if board.get("hex") else "Squares")
    for key in ("holes", "bridges", "walls", "warps"):
        for item in board.get(key, ()):
            choose(page, key.title())
            tap(page, *(item if key in ("walls", "warps") else [item]))
    choose(page, "Dots")
    tap(page, *(cell for pair in board["pairs"] for cell in pair))


def expect_rows(page, *rows):
    """Wait until these pipes are on show, going by what each square tells a screen reader."""
    page.wait_for_function(
        """(rows) => [...document.querySelectorAll('[role="row"]')].every((row, index) => {
            const pipes = [...row.children].map((cell) => cell.ariaLabel.split("pipe ").slice(1));
            return pipes.map(([one, two]) => (two ? "+" : (one?.[0] ?? "."))).join("") === rows[index];
        })""",
        arg=rows,
    )


def expect_no_verdict(page):
    expect(page.locator("#verdict:not([data-status], [data-unique], [data-engine])")).to_be_visible()
