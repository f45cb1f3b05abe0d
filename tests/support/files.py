"""One board in every named format, and plain boards of awkward sizes."""

import json
import re
from urllib.parse import quote

import flowlink
from flowlink import Board
from tests.support.boards import random_board

# Not square, so that a mix-up of width and height shows.
WIDE = Board(4, 3, [((0, 0), (1, 3)), ((1, 0), (2, 3))], fill=False)
WIDE_PATHS = (((0, 0), (0, 1), (0, 2), (0, 3), (1, 3)), ((1, 0), (2, 0), (2, 1), (2, 2), (2, 3)))
WIDE_URL = "https://puzz.link/p?numlin/4/3/1i2h1i2"
WIDE_PZPRV3 = "pzprv3\nnumlin\n3\n4\n1 . . . \n2 . . 1 \n. . . 2 \n"
PZPRV3_VARIANT_URL = "https://puzz.link/p?v:/" + quote(WIDE_PZPRV3.replace("\n", "/"))
WIDE_ADC = "SIZE 4X3\nLINE_NUM 2\nLINE#1 (0,0)-(3,1)\nLINE#2 (0,1)-(3,2)\n"
WIDE_JANKO = (
    "begin\npuzzle arukone\nauthor Somebody Else\nrows 3\ncols 4\nproblem\n1 - - -\n2 - - 1\n- - - 2\n"
    "solution\ne ew ew sw\ns - - n\nne ew ew w\nmoves\nZ2;\nend\n"
)
WIDE_JSON = json.dumps(WIDE.to_json())


SAMPLES = [
    WIDE_URL,
    WIDE_URL + "/",
    "http://pzv.jp/p.html?type=editor&numlin_edit/4/3/1i2h1i2",
    "puzz.link/p?numberlink/4/3/1i2h1i2",
    "numlin/4/3/1i2h1i2",
    "https://puzz.link/p?arukone/e/4/3/1i2h1i2",
    "https://puzz.link/p?numlin/4/3/-10i+100h-10i+100",
    "https://puzz.link/p?numlin/4/3/=001i%002h=001i@002",
    "https://puzz.link/p?numlin/4/3/*0001i$00002h*0001i$00002",
    "https://puzz.link/p?" + quote("numlin/4/3/1i2h1i2", safe=""),
    f"Try [this one]({WIDE_URL}), it is fun.",
    f'<a href="{WIDE_URL}">a puzzle</a>',
    f"{WIDE_URL}.",
    "https://puzz.link/p?" + quote(WIDE_PZPRV3.replace("\n", "/")),
    "http://www.kanpen.net/numberlink.html?problem=3/4/1_._._./2_._._1/._._._2/",
    "http://www.kanpen.net/numberlink.html?pzpr=4/3/1i2h1i2",
    WIDE_PZPRV3,
    WIDE_PZPRV3.replace("\n", "/"),
    WIDE_PZPRV3.replace("pzprv3", "pzprv3.1") + '0 0 0\n0 0 0\n0 0 0\n0 0 0 0\n0 0 0 0\nhistory:{"a":[1]}',
    "pzprv3\narukone\n3\n4\ndontpassallcell\nA . . .\na . . A\n. . . a",
    "pzprv3\narukone\n3\n4\nallowempty\nA . . .\nB . . A\n. . . B",
    WIDE_ADC,
    WIDE_ADC.lower().replace(")-(", ") (").replace("\n", "\n\n"),
    "SIZE 4X3X1\nLINE_NUM 2\nLINE#1 (0,0,1) (3,1,1)\nLINE#2 (0,1,1) (3,2,1)",
    "SIZE 4X3\n01,01,01,01\n02,00,00,01\n02,02,02,02",
    "SIZE 4X3X1\nLAYER 1\n01,01,01,01\n02,00,00,01\n02,02,02,02",
    WIDE_JANKO,
    re.sub("(problem|solution|moves|end)\n", r"[\1]\n", WIDE_JANKO),
    f'<!DOCTYPE html>\n<p>A..A\n<script id="data" type="application/x-janko">\n{WIDE_JANKO}</script>\n1,2',
    WIDE_JSON,
    f"```{WIDE_JSON}```",
    json.dumps([WIDE.to_json() | {"note": {"unknown": ["keys", "]"]}}], indent=2),
    "https://example.org/flowlink/#solve=" + quote(WIDE_ADC, safe="()") + "&engine=cdcl",
    "#edit=" + WIDE_JSON,
    "#play=" + quote(WIDE_URL, safe=""),
    f"Play it: file:///home/me/flowlink.html#play={flowlink.write(WIDE, 'share')}.",
]


def crowded(width, height, count, fill):
    cells = [divmod(index, width) for index in range(width * height)]
    return Board(width, height, list(zip(cells[:count], cells[::-1], strict=False)), fill=fill)


PLAIN = [random_board(seed, "plain", fill, 1, 9) for seed in range(150) for fill in (True, False)]
PLAIN += [
    crowded(*size, fill)
    for size in [
        (12, 9, 30),
        (20, 9, 60),
        (30, 30, 300),
        (1, 70, 30),
        (70, 1, 30),
        (2, 40, 30),
        (8, 8, 32),
        (4, 4, 8),
    ]
    for fill in (True, False)
]
