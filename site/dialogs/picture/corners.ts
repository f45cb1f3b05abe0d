/** Marking the grid by hand: four corners to drag, and a size. */

import { button, stepper } from "../../ui/controls.ts";
import { h, setAttributes, svg } from "../../ui/dom.ts";
import { say } from "../../words/say.ts";
import { sheetOf } from "./pixels.ts";
import { type Grid, isConvex, projection, type Spot } from "./quad.ts";
import type { Step } from "./step.ts";

const NAMES = ["top-left", "top-right", "bottom-right", "bottom-left"];
const ARROWS: Record<string, Spot | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const SIDES = { min: 3, max: 50 };

/** A square in the middle, where most screens have their board. */
export function firstGuess({ width, height }: ImageData): Grid {
  const reach = 0.45 * Math.min(width, height);
  const [left, top, right, bottom] = [
    width / 2 - reach,
    height / 2 - reach,
    width / 2 + reach,
    height / 2 + reach,
  ];
  const corners: Spot[] = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  return { corners, columns: 7, rows: 7 };
}

function linesOf({ corners, columns, rows }: Grid): string {
  const project = projection(corners);
  const steps = (count: number) => Array.from({ length: count + 1 }, (_, index) => index / count);
  return [
    ...steps(columns).map((u) => `M${project(u, 0)}L${project(u, 1)}`),
    ...steps(rows).map((v) => `M${project(0, v)}L${project(1, v)}`),
  ].join("");
}

interface Exits {
  readonly done: (grid: Grid) => void;
  /** Returns to the reading that there already is. */
  readonly back?: () => void;
}

export function markCorners(pixels: ImageData, start: Grid, { done, back }: Exits, problem?: string): Step {
  const { width, height } = pixels;
  let grid = start;
  const lines = [svg("path", { class: "shade" }), svg("path")];
  const handles = NAMES.map(handle);
  const overlay = svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, ...lines);
  const sheet = sheetOf(pixels, null, overlay, ...handles);

  function show(change: Partial<Grid>): void {
    grid = { ...grid, ...change };
    for (const line of lines) setAttributes(line, { d: linesOf(grid) });
    for (const [index, [x, y]] of grid.corners.entries()) {
      handles[index].style.left = `${(100 * x) / width}%`;
      handles[index].style.top = `${(100 * y) / height}%`;
    }
  }

  /** Moves a corner by screen pixels from where it was. */
  function move(index: number, from: Spot, [dx, dy]: Spot): void {
    const scale = width / sheet.clientWidth;
    const within = (at: number, size: number) => Math.min(size, Math.max(0, at));
    const to: Spot = [within(from[0] + dx * scale, width), within(from[1] + dy * scale, height)];
    const corners = grid.corners.map((corner, at) => (at === index ? to : corner));
    if (isConvex(corners)) show({ corners });
  }

  function handle(name: string, index: number): HTMLButtonElement {
    let grip: { from: Spot; x: number; y: number } | undefined;
    const element = h("button", {
      class: "picture-handle",
      "aria-label": say(`picture-corner-${name}`),
      onpointerdown: (event) => {
        grip = { from: grid.corners[index], x: event.clientX, y: event.clientY };
        element.setPointerCapture(event.pointerId);
      },
      onpointermove: (event) => {
        if (grip && element.hasPointerCapture(event.pointerId))
          move(index, grip.from, [event.clientX - grip.x, event.clientY - grip.y]);
      },
      onkeydown: (event) => {
        const arrow = ARROWS[event.key];
        const stride = event.shiftKey ? 10 : 1;
        if (!arrow) return;
        event.preventDefault();
        move(index, grid.corners[index], [arrow[0] * stride, arrow[1] * stride]);
      },
    });
    return element;
  }

  show({});
  const body = [
    problem
      ? h("p", { class: "notice warn", role: "alert" }, problem)
      : h("p", { class: "muted small" }, say("picture-mark-how")),
    stepper({ unit: "columns", value: grid.columns, ...SIDES, onChange: (columns) => show({ columns }) })
      .element,
    stepper({ unit: "rows", value: grid.rows, ...SIDES, onChange: (rows) => show({ rows }) }).element,
  ];
  const actions = [
    back && button({ label: say("picture-back"), onClick: back }),
    button({ label: say("picture-read-grid"), icon: "check", kind: "primary", onClick: () => done(grid) }),
  ];
  const retreat = () => {
    back?.();
    return back !== undefined;
  };
  return { title: say("picture-title-marking"), stage: sheet, body, actions, retreat };
}
