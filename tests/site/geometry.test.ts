import assert from "node:assert/strict";
import { test } from "node:test";
import { type Link, linkKey, linksWithout } from "../../site/puzzle/board.ts";
import { cellsOf, Geometry } from "../../site/puzzle/geometry.ts";
import { graphOf } from "../../site/puzzle/graph.ts";
import { distance, sideTouching } from "../../site/puzzle/layout.ts";
import { hrefOf, parseAddress } from "../../site/ui/route.ts";
import { monkey } from "./monkey.ts";

for (const hex of [null, "even-q", "odd-q"] as const) {
  test(`${hex ?? "square"} cells touch on the screen exactly where they are one step apart`, () => {
    const geometry = new Geometry({ width: 4, height: 5, hex });
    const { layout } = geometry;
    for (const cell of cellsOf(geometry.shape)) {
      for (const other of cellsOf(geometry.shape)) {
        const touch = Math.abs(distance(layout.centre(cell), layout.centre(other)) - 1) < 1e-9;
        assert.equal(sideTouching(layout, [cell, other]) !== undefined, touch);
        assert.equal(layout.stepsApart(cell, other) === 1, touch);
      }
      for (const side of layout.sides(cell)) {
        const nearSide = geometry.toward(cell, side, 0.48, 0.45 * distance(side.line[0], side.line[1]));
        assert.deepEqual(geometry.cellAt(nearSide), cell);
        assert.equal(geometry.sidesFacing(nearSide, cell)[0], side);
        assert.deepEqual(layout.nearestCell(geometry.toward(cell, side, 0.52)), layout.across(cell, side));
        assert.ok(geometry.cellAt(layout.clamp(geometry.toward(cell, side, 9))));
      }
    }
    assert.equal(geometry.cellAt({ x: -0.1, y: 1 }), null);
  });
}

test("every link has a side to leave by, and a bridge's lanes are straight", () => {
  let warps = 0;
  for (let seed = 0; seed < 10; seed++) {
    for (const { draft } of monkey(seed, 150)) {
      const geometry = new Geometry(draft);
      const graph = graphOf(draft);
      const { cells, neighbours } = graph;
      warps += geometry.gates.length;
      for (const [node, cell] of cells.entries()) {
        const exits = neighbours[node].map((other) => geometry.exit(cell, cells[other]));
        assert.ok(exits.every(Boolean));
        const sides = geometry.layout.sides(cell);
        const axes = new Set(exits.map((side) => side && sides.indexOf(side) % (sides.length / 2)));
        if (graph.nodesAt(cell).length !== 1) assert.ok(axes.size <= 1);
      }
    }
  }
  assert.ok(warps > 100);
});

test("an address keeps any text, and survives a stray percent sign", () => {
  const text = "A.A\n+&=#%20 é";
  assert.deepEqual(parseAddress(hrefOf("solve", text, { engine: "cdcl" })), {
    name: "solve",
    value: text,
    params: new Map([["engine", "cdcl"]]),
  });
  assert.equal(parseAddress("#solve=+1%zz%41").value, "+1%zzA");
});

test("a link is taken away in either spelling, and no other with the same middle", () => {
  const cells = cellsOf({ width: 3, height: 3 });
  const links = cells.flatMap((a) => cells.map((b): Link => [a, b]));
  for (const gone of links) {
    const left = links.filter((link) => linkKey(...link) !== linkKey(...gone));
    assert.deepEqual(linksWithout(links, [gone]), left);
  }
});
