"""An unsteady finger that follows a solution wins a perfect game, on random boards of every variant."""

from itertools import product

from flowlink import verify
from tests.support.boards import VARIANTS, random_board
from tests.support.brute import all_solutions
from tests.support.typescript import evaluate

PLAYER = """
import { Table } from "./tests/site/table.ts";

let state = 1;
const wobble = () => ((state = (state * 48271) % 2147483647) / 2147483647 - 0.5) * 0.4;

const result = data.map(([board, paths]) => {
  const table = new Table(board);
  const near = ([row, column]) => [row + wobble(), column + wobble()];
  for (const path of paths) {
    table.press(near(path[0]));
    for (const [at, cell] of path.slice(1).entries()) {
      const gate = table.geometry.gate(path[at], cell);
      if (!gate) table.move(near(cell));
      else {
        table.stroke.move(table.geometry.toward(gate.cell, gate.side, 1));
        table.lift();
        if (at + 2 < path.length) table.press(near(cell));
      }
    }
    table.lift();
  }
  return [table.game.perfect, table.game.snapshot.paths];
});
"""


def test_an_unsteady_finger_wins_every_variant():
    settings = product(range(40), VARIANTS, (True, False))
    boards = [random_board(seed, variant, fill, smallest=3, largest=4) for seed, variant, fill in settings]
    games = [(board, paths) for board in boards if (paths := next(all_solutions(board), None))]
    assert {board.id.split("/")[0] for board, _ in games} == set(VARIANTS)
    played = evaluate(PLAYER, [(board.to_json(), paths) for board, paths in games])
    for (board, paths), (perfect, drawn) in zip(games, played, strict=True):
        assert perfect, (board, paths, drawn)
        assert not verify(board, drawn)
