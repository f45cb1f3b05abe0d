/** Steps and hints as Python sends them, and how they look on a board. No DOM. */

import {
  type Board,
  type Cell,
  cellKey,
  type Link,
  linkKey,
  linksOf,
  type Path,
} from "../../puzzle/board.ts";
import { graphOf } from "../../puzzle/graph.ts";
import type { LooseLink, Mark } from "../../view/scene.ts";

export interface Step {
  readonly rule: string;
  readonly text: string;
  /** The text without its conclusion. */
  readonly why: string;
  readonly on: readonly Link[];
  readonly off: readonly Link[];
  readonly focus: Cell;
  readonly cells: readonly Cell[];
  /** The shut links that the reason relies on. */
  readonly barred: readonly Link[];
  /** A what-if's links in order, each with its pair if that is known. */
  readonly supposed: readonly (readonly [Link, number | null])[];
}

export interface Explanation {
  readonly complete: boolean;
  readonly steps: readonly Step[];
  readonly status: "solved" | "impossible" | "timeout";
  readonly message: string;
}

export interface Hint {
  readonly kind: "wrong" | "step" | "reveal" | "solved" | "impossible" | "unknown";
  readonly where: string;
  readonly why: string;
  readonly move: string;
  /** Null if the hint has no move, only a `why`. */
  readonly focus: Cell | null;
  readonly on: readonly Link[];
  readonly off: readonly Link[];
  readonly steps: readonly Step[];
  /** The player's pipes after the move. */
  readonly pipes: readonly Path[];
}

export interface Check {
  readonly kind: "right" | "wrong" | "solved" | "impossible" | "unknown";
  readonly message: string;
  readonly wrong: readonly Link[];
}

const RULE_TITLES: Record<string, string> = {
  "only-way-out": "Only way out",
  corner: "Corner",
  bridge: "Bridge",
  stranded: "Stranded square",
  "colours-meet": "Colours can’t meet",
  "no-loop": "No loops",
  "never-alongside": "Never alongside itself",
  "dead-end": "Dead end",
  "cut-off": "Pair cut off",
  "sealed-region": "Sealed region",
  chokepoint: "Chokepoint",
  parity: "Parity",
  "what-if": "What if",
};

export function ruleTitle({ rule }: Step): string {
  return RULE_TITLES[rule];
}

/** Each link with the pair whose dot it is joined to by the others, if any. */
export function coloured(board: Board, links: readonly Link[]): LooseLink[] {
  const graph = graphOf(board);
  const wanted = new Set(links.map((link) => linkKey(...link)));
  const pairOf = new Map<string, number>();
  for (const [pair, dots] of board.pairs.entries()) {
    const reached = dots.flatMap((dot) => graph.nodesAt.get(cellKey(dot)) ?? []);
    for (const node of reached) {
      for (const next of graph.neighbours[node]) {
        const key = linkKey(graph.cells[node], graph.cells[next]);
        if (!wanted.delete(key)) continue;
        pairOf.set(key, pair);
        reached.push(next);
      }
    }
  }
  return links.map((link) => ({ link, pair: pairOf.get(linkKey(...link)) }));
}

/** New links, in the colours that they have once they are added to those `drawn`. */
function moveMarks(board: Board, drawn: readonly Link[], links: readonly Link[]): Mark[] {
  const all = coloured(board, [...drawn, ...links]);
  return all.slice(drawn.length).map((loose) => ({ kind: "on", ...loose }));
}

/** What shows why a step holds, without its conclusion. */
function evidenceMarks({ focus, cells, barred, supposed }: Step): Mark[] {
  const numbered = supposed.length > 1;
  return [
    ...cells.slice(1).map((cell): Mark => ({ kind: "evidence", cell })),
    { kind: "focus", cell: focus },
    ...barred.map((link): Mark => ({ kind: "off", link })),
    ...supposed.map(
      ([link, pair], index): Mark => ({
        kind: "maybe",
        link,
        pair,
        text: numbered ? `${index + 1}` : undefined,
      }),
    ),
  ];
}

/** A whole step. A what-if is left as it was supposed: its outcome would cross the pipes that it imagines. */
export function stepMarks(board: Board, drawn: readonly Link[], step: Step): Mark[] {
  return [...evidenceMarks(step), ...(step.supposed.length ? [] : moveMarks(board, drawn, step.on))];
}

/** One press of the hint button. */
export interface Page {
  readonly stage: "where" | "why" | "move";
  readonly title: string;
  readonly text: string;
  readonly focus: Cell;
  readonly marks: readonly Mark[];
}

/** A hint with a move, as the pages that give it away bit by bit. A reason of several steps has one each. */
export function pagesOf(board: Board, pipes: readonly Path[], hint: Hint, focus: Cell): Page[] {
  const drawn = linksOf(pipes);
  const spot: Mark = { kind: "focus", cell: focus };
  const wrong = hint.off.map((link): Mark => ({ kind: "wrong", link }));
  const reasons = hint.steps.map((step, index): Page => {
    const earlier = hint.steps.slice(0, index).flatMap(({ on }) => on);
    const last = index === hint.steps.length - 1;
    const marks = last ? evidenceMarks(step) : stepMarks(board, [...drawn, ...earlier], step);
    return {
      stage: "why",
      title: ruleTitle(step) + (hint.steps.length > 1 ? ` (${index + 1}/${hint.steps.length})` : ""),
      text: last ? step.why : step.text,
      focus: step.focus,
      marks: [...moveMarks(board, drawn, earlier), ...marks],
    };
  });
  const starts = hint.steps.slice(0, -1).map((step): Mark => ({ kind: "evidence", cell: step.focus }));
  const title = hint.kind === "wrong" ? "Why it is wrong" : "No rule applies";
  return [
    {
      stage: "where",
      title: wrong.length ? "A wrong turn" : "Where to look",
      text: hint.where,
      focus,
      marks: [...starts.slice(0, 1), spot],
    },
    ...(reasons.length
      ? reasons
      : [{ stage: "why", title, text: hint.why, focus, marks: [spot, ...wrong] } as const]),
    {
      stage: "move",
      title: "The move",
      text: hint.move,
      focus,
      marks: [spot, ...wrong, ...moveMarks(board, drawn, hint.on)],
    },
  ];
}
