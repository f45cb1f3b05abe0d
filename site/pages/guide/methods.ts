/** The figures of the solver's three approaches: a few moments of each search, and then the engine itself. */

import { linksOf, type Path } from "../../puzzle/board.ts";
import type { Mark, Scene } from "../../view/scene.ts";
import { say } from "../../words/say.ts";
import { FILL, FILL_ROUTES, FIRST, GROWTH, LOOPED, ROUTES, SAT, SHORT_CUT } from "./boards.ts";
import { type Slide, slides, walk } from "./figures.ts";
import type { Tags } from "./prose.ts";

const marked = (kind: Mark["kind"], cells: Path): Mark[] => cells.map((cell) => ({ kind, cell }));

/** A slide of the first board, unless its scene has another. */
export function moment(id: string, scene: Partial<Scene>): Slide {
  const [label, text] = [say(`guide-moment-${id}`), say(`guide-told-${id}`, { routes: FILL_ROUTES })];
  return { label, text, scene: { board: FIRST.board, ...scene } };
}

function detours(): HTMLElement {
  const { board, solutions } = FILL;
  const used = new Set(SHORT_CUT.flat().map(String));
  const empty = solutions[0].flat().filter((cell) => !used.has(String(cell)));
  return slides(say("guide-moments"), [
    moment("direct", { board, paths: SHORT_CUT, marks: marked("empty", empty) }),
    moment("detour", { board, paths: solutions[0] }),
  ]);
}

function clauses(): Slide[] {
  const [link] = linksOf([SAT.guess]);
  return [
    moment("clauses", { paths: SAT.corners }),
    moment("conflict", {
      paths: [...SAT.corners, SAT.guess],
      marks: [{ kind: "trial", link }, ...marked("wrong", [SAT.trapped])],
    }),
    moment("learn", { paths: [...SAT.corners.slice(1), SAT.learned], marks: [{ kind: "cross", link }] }),
    moment("loop", { board: LOOPED.board, paths: [...LOOPED.paths, LOOPED.loop] }),
  ];
}

function routes(): Slide[] {
  return [
    moment("shortest", { paths: [ROUTES.cuts], marks: marked("wrong", FIRST.board.pairs[2]) }),
    moment("longer", { paths: [ROUTES.strands], marks: marked("wrong", ROUTES.stranded) }),
    moment("kept", { paths: [FIRST.solutions[0][0]] }),
  ];
}

function growth(): Slide[] {
  return [
    moment("forced", { paths: GROWTH.forced }),
    moment("dead-end", { paths: GROWTH.turned, marks: marked("wrong", [GROWTH.deadEnd]) }),
    moment("stranded", { paths: [GROWTH.seals], marks: marked("wrong", GROWTH.sealed) }),
  ];
}

export function methods(signal: AbortSignal): Tags {
  const label = say("guide-moments");
  return {
    detours,
    sat: () => walk(label, clauses(), "cdcl", signal),
    astar: () => walk(label, routes(), "astar", signal),
    grow: () => walk(label, growth(), "grow", signal),
  };
}
