"""The site's editor, palette and examples, held to what Python says."""

from itertools import product

from flowlink import Board, solve
from flowlink._board.board import graph
from flowlink._board.palette import GAME_COLOURS, colour_name, default_colour, default_label
from flowlink._board.verify import as_solution, verify
from tests.support.boards import VARIANTS, random_board
from tests.support.typescript import evaluate

MOST_PAIRS = 5000
FEATURES = ("holes", "walls", "bridges", "warps", "hex")


def test_the_palettes_agree():
    source = """
        import { defaultColour, defaultLabel, GAME_COLOURS } from "./site/puzzle/palette.ts";
        const pairs = Array.from({ length: data }, (_, pair) => [defaultLabel(pair), defaultColour(pair)]);
        const result = [GAME_COLOURS, pairs];
    """
    named, pairs = evaluate(source, MOST_PAIRS)
    assert named == [list(entry) for entry in GAME_COLOURS]
    assert pairs == [[default_label(pair), default_colour(pair)] for pair in range(MOST_PAIRS)]


def test_colours_have_the_names_that_players_give_them_in_both_languages():
    others = {"#ff7f00": "orange", "#ffa500": "orange", "#8b4513": "brown", "#87ceeb": "light blue"}
    for colour, name in ({colour: name for name, colour in GAME_COLOURS} | others).items():
        assert str(colour_name(colour)) == name
    assert colour_name("#000000") is None
    colours = ["#" + bytes(channels).hex() for channels in product(range(0, 256, 17), repeat=3)]
    source = """
        import { colourName } from "./site/puzzle/colour-names.ts";
        const result = data.map((colour) => colourName(colour)?.id ?? null);
    """
    assert evaluate(source, colours) == [name and name.id for name in map(colour_name, colours)]


def test_each_example_has_one_solution_and_every_variant_has_an_example():
    examples = evaluate(
        'import { EXAMPLES } from "./site/dialogs/boards/examples.ts"; const result = EXAMPLES;'
    )
    for example in examples:
        for fill in (True, False):
            assert solve(Board.from_json(example["board"] | {"fill": fill})).unique, example["name"]
    assert all(any(example["board"].get(feature) for example in examples) for feature in FEATURES)


def test_whatever_is_done_in_the_editor_gives_a_valid_board():
    source = """
        import { boardOf } from "./site/editor/draft.ts";
        import { monkey } from "./tests/site/monkey.ts";
        const result = [];
        for (let seed = 0; seed < 30; seed++) {
          for (const { draft } of monkey(seed, 150)) result.push(boardOf(draft));
        }
    """
    boards = [Board.from_json(board) for board in evaluate(source) if board["pairs"]]
    assert all(sum(bool(getattr(board, feature)) for board in boards) > 100 for feature in FEATURES)


def test_a_turned_or_mirrored_board_is_the_same_puzzle():
    boards = [random_board(seed, variant, True, smallest=3) for seed in range(25) for variant in VARIANTS]
    solved = [(board, paths) for board in boards if (paths := solve(board, first=True).paths)]
    source = """
        import { boardOf, draftOf } from "./site/editor/draft.ts";
        import { flip, mirror, rotate } from "./site/editor/edits.ts";
        const result = data.map(([board, paths]) => [rotate, mirror, flip]
          .map((edit) => edit(draftOf(board, paths)))
          .map((draft) => [boardOf(draft), draft.pipes]));
    """
    results = evaluate(source, [(board.to_json(), paths) for board, paths in solved])
    assert all(any(getattr(board, feature) for board, _ in solved) for feature in FEATURES)
    for (board, _), images in zip(solved, results, strict=True):
        for data, paths in images:
            image = Board.from_json(data)
            assert not verify(image, as_solution(paths))
            assert len(graph(image).links) == len(graph(board).links)
