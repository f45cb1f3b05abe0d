"""One grid in the layouts that people type, and what they put around it."""

from flowlink import Board

ROWS = ["R...G", ".B.R.", ".....", "Y.BG.", "....Y"]
CLEAN = "\n".join(ROWS)
PAIRS = [((0, 0), (1, 3)), ((0, 4), (3, 3)), ((1, 1), (3, 2)), ((3, 0), (4, 4))]
BOARD = Board(5, 5, PAIRS)
DIGITS = CLEAN.translate(str.maketrans("RGBY", "1234"))


def spread(between, empty=".", text=CLEAN, row="{}", cell="{}"):
    lines = (between.join(cell.format(empty if c == "." else c) for c in line) for line in text.split())
    return "\n".join(map(row.format, lines))


LAYOUTS = {
    "letters": CLEAN,
    "digits": DIGITS,
    "lower case": CLEAN.lower(),
    "dashes": CLEAN.replace(".", "-"),
    "underscores": CLEAN.replace(".", "_"),
    "zeros": CLEAN.replace(".", "0"),
    "digits and zeros": DIGITS.replace(".", "0"),
    "equals signs": CLEAN.replace(".", "="),
    "stars": CLEAN.replace(".", "*"),
    "middle dots": CLEAN.replace(".", "\u00b7"),
    "a phone's ellipsis": CLEAN.replace("...", "\u2026"),
    "a phone's dash": CLEAN.replace(".", "-").replace("--", "\u2014"),
    "full width": "".join(chr(ord(c) + 0xFEE0) if c != "\n" else c for c in CLEAN),
    "spaced": spread(" "),
    "spaced zeros": spread(" ", "0", DIGITS),
    "spaced dashes": spread(" ", "-", DIGITS),
    "aligned": spread("", ".", DIGITS, cell="{:>3}"),
    "hard spaces": spread("\xa0"),
    "csv": spread(",", ""),
    "csv of numbers": spread(",", "", DIGITS),
    "csv with zeros": spread(",", "0", DIGITS),
    "csv with spaces": spread(", ", "."),
    "csv of floats": spread(",", "0", DIGITS, cell="{}.0"),
    "csv quoted": spread(",", "", cell='"{}"'),
    "csv ending in commas": spread(",", "0", DIGITS, row="{},"),
    "semicolons": spread(";", ""),
    "tabs": spread("\t", ""),
    "tabs and dots": spread("\t"),
    "rows ending in semicolons": spread("", row="{};"),
    "quoted rows": spread("", row='"{}",'),
    "lists": spread(", ", "0", DIGITS, row="[{}],"),
    "quoted in mail": spread("", row=">{}"),
    "bullets": spread("", row="- {}"),
    "numbered rows": "\n".join(f"{number}. {row}" for number, row in enumerate(ROWS, 1)),
    "framed": spread("", row="|{}|"),
    "table": spread(" | ", " ", row="| {} |"),
    "sized": "5 5\n" + CLEAN,
    "sized numbers": "5 5\n" + spread(" ", "0", DIGITS),
}

DRESSINGS = {
    "as it is": lambda text: text,
    "final newlines": lambda text: text + "\n\n\n",
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "CR CR LF": lambda text: text.replace("\n", "\r\r\n"),
    "title": lambda text: "Classic pack, level 12\n" + text,
    "title and gap": lambda text: "\n\nLevel 12:\n\n" + text,
    "short title": lambda text: "Monday\n" + text,
    "title in capitals": lambda text: "MY PUZZLE 7\n" + text,
    "underlined title": lambda text: "Daily\n=====\n" + text,
    "title with a size": lambda text: "5x5\n" + text,
    "comments": lambda text: "# saved by me\n// 2026-01-02\n" + text,
    "source": lambda text: "Source: https://example.org/a/b?c=d\n" + text,
    "chat": lambda text: f"Stuck on this one... any idea?\n```text\n{text}\n```\nThanks a lot!",
    "tight fence": lambda text: f"```{text}```",
    "decorated title": lambda text: "--- Level 3 ---\n" + text,
    "dated": lambda text: "2026-01-02\nlevel_12.txt\n\n" + text,
    "footer": lambda text: text + "\nThanks!",
    "indent": lambda text: "\n".join("    " + line for line in text.split("\n")),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "stray blank line": lambda text: "\n\n".join(text.rsplit("\n", 1)),
    "end-of-file mark": lambda text: text + "\n\x1a",
}
