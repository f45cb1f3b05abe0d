/** Icons: strokes on a 24 by 24 grid, in the text's colour. */

import { svg } from "./dom.ts";

const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const spot = (x: number, y: number) => ring(x, y, 0.6);
const FRAME = "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z";
const TRAY = "M4 15v2a3 3 0 0 0 3 3h10a3 3 0 0 0 3-3v-2";

const ICONS = {
  pipe: "M5 19v-6a3 3 0 0 1 3-3h3a3 3 0 0 1 3 3v1a2.5 2.5 0 0 0 5 0V5",
  solve: `${ring(5.5, 6, 2.5)}${ring(18.5, 18, 2.5)}M8 6h7a3 3 0 0 1 0 6H9a3 3 0 0 0 0 6h7`,
  play: "M7.5 5v14l11.5-7z",
  skip: "M6 5.5v13l9.5-6.5zM18.5 5.5v13",
  daily: `M7 5h10a3 3 0 0 1 3 3v9a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3zM4 10h16M8.5 3v3M15.5 3v3${spot(15, 15)}`,
  journey: "M6 21V4M6 4.5h12.5L15.5 9l3 4.5H6",
  guide: "M12 7c-2-2-5-2.3-8.5-2v13c3.5-.3 6.5 0 8.5 2 2-2 5-2.3 8.5-2V5C17 4.7 14 5 12 7v13",
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h11a4.75 4.75 0 0 1 0 9.5h-4",
  redo: "M15.5 5 20 9.5 15.5 14M20 9.5H9A4.75 4.75 0 0 0 9 19h4",
  restart: "M4.5 4.5v5h5M4.8 9.5A7.7 7.7 0 1 1 4.7 14.5",
  rotate: "M19.5 4.5v5h-5M19.2 9.5a7.7 7.7 0 1 0 .1 5",
  mirror: "M12 3v2.5M12 10.75v2.5M12 18.5V21M8 7v10H3zM16 7v10h5z",
  flip: "M3 12h2.5M10.75 12h2.5M18.5 12H21M7 8h10V3zM7 16h10v5z",
  trash: "M4 7h16M9.5 4h5M6 7l.8 11a2 2 0 0 0 2 2h6.4a2 2 0 0 0 2-2L18 7M10 11v5M14 11v5",
  hint: "M9.5 21h5M9 17.5v-1.2C9 14.5 6 13.3 6 9a6 6 0 0 1 12 0c0 4.3-3 5.5-3 7.3v1.2z",
  explain: `M10 6.5h10M10 12h10M10 17.5h6${spot(5, 6.5)}${spot(5, 12)}${spot(5, 17.5)}`,
  picture: `${FRAME}M4.5 17l4.5-5 4 4 2.5-2.5 4 4${spot(15, 9)}`,
  open: "M3.5 7.5a2.5 2.5 0 0 1 2.5-2.5h3l2.5 2.5H18a2.5 2.5 0 0 1 2.5 2.5v6.5A2.5 2.5 0 0 1 18 19H6a2.5 2.5 0 0 1-2.5-2.5z",
  share: `${TRAY}M12 15V4M8 7.5l4-4 4 4`,
  download: `${TRAY}M12 4v11M8 11.5l4 4 4-4`,
  copy: "M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM5 15a2 2 0 0 1-1-2V6a2 2 0 0 1 2-2h7a2 2 0 0 1 2 1",
  link: "M9.5 14.5l5-5M11 6.5l1-1a4.6 4.6 0 0 1 6.5 6.5l-1 1M13 17.5l-1 1A4.6 4.6 0 0 1 5.5 12l1-1",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  print:
    "M7 9V4h10v5M7 17H5.5a2 2 0 0 1-2-2v-4a2 2 0 0 1 2-2h13a2 2 0 0 1 2 2v4a2 2 0 0 1-2 2H17M7 14h10v6.5H7z",
  chart: "M5 6h8M5 12h14M5 18h5",
  settings: `M4 7.5h8.5M17.5 7.5H20M4 16.5h2.5M11.5 16.5H20${ring(15, 7.5, 2.5)}${ring(9, 16.5, 2.5)}`,
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  more: `${ring(5, 12, 0.9)}${ring(12, 12, 0.9)}${ring(19, 12, 0.9)}`,
  close: "M6 6l12 12M18 6 6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  left: "M14.5 5.5 8 12l6.5 6.5",
  right: "M9.5 5.5 16 12l-6.5 6.5",
  down: "M6 9.5l6 6 6-6",
  move: "M12 3.5v17M3.5 12h17M9.5 6 12 3.5 14.5 6M9.5 18l2.5 2.5 2.5-2.5M6 9.5 3.5 12 6 14.5M18 9.5l2.5 2.5-2.5 2.5",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  edit: "M4 20l1-4.5L16 4.5a2.5 2.5 0 0 1 3.5 3.5L8.5 19zM14 6.5l3.5 3.5",
  eye: `M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.5 6.5-9.5 6.5S5 16.5 2.5 12z${ring(12, 12, 2.75)}`,
  clock: `${ring(12, 12, 8.5)}M12 7.5V12l3 2`,
  info: `${ring(12, 12, 8.5)}M12 11.5V16M12 8v.1`,
  warning: "M12 4 2.8 19.5h18.4zM12 10.5v3.5M12 16.8v.1",
  star: "M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8z",
  flame: "M12 3c.5 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.2-4.7.3 1.2 1 2 1.8 2.2-.5-3 0-6.5 2-9z",
  shield: "M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V6zM9 12l2.2 2.2L15.2 10",
  sun: `${ring(12, 12, 3.75)}M12 3v1.5M12 19.5V21M3 12h1.5M19.5 12H21M5.6 5.6l1.1 1.1M17.3 17.3l1.1 1.1M5.6 18.4l1.1-1.1M17.3 6.7l1.1-1.1`,
  language: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7.5 7.5 0 0 0 20 14.5z",
  grid: `${FRAME}M4 12h16M12 4v16`,
  hex: "M3 12l4.5-7.8h9L21 12l-4.5 7.8h-9z",
  cube: "M12 3l7.8 4.5v9L12 21l-7.8-4.5v-9zM4.2 7.5 12 12l7.8-4.5M12 12v9",
  stack:
    "M12 2.5l4.5 2.6v5.3L21 13v5.3L16.5 21 12 18.3 7.5 21 3 18.3V13l4.5-2.6V5.1zM7.5 10.4 12 13l4.5-2.6M12 13v5.3",
  rings: `${ring(12, 12, 9)}${ring(12, 12, 3.5)}M12 3v5.5M12 15.5V21M3 12h5.5M15.5 12H21`,
  mosaic: "M4 20V7l4-3 4 3 4-3 4 3v13zM12 7v13M4 13h16",
  dot: `${ring(12, 12, 7)}${ring(12, 12, 1)}`,
  choice: ring(12, 12, 8.5),
  chosen: `${ring(12, 12, 8.5)}M8.5 12.3l2.5 2.5 4.5-5`,
  hole: "M4 8V7a3 3 0 0 1 3-3h1M16 4h1a3 3 0 0 1 3 3v1M20 16v1a3 3 0 0 1-3 3h-1M8 20H7a3 3 0 0 1-3-3v-1M9.5 9.5l5 5M14.5 9.5l-5 5",
  wall: "M10.5 3.5h3v17h-3zM3 12h3.5M17.5 12H21",
  bridge: "M3 9h18M3 15h18M9 3v3M15 3v3M9 18v3M15 18v3",
  warp: "M4 4v4M4 16v4M20 4v4M20 16v4M2 12h7M7 9.5 9.5 12 7 14.5M14.5 12H22",
} as const;

export type IconName = keyof typeof ICONS;

/** Decoration: the control that holds it carries the name. */
export function icon(name: IconName): SVGSVGElement {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: ICONS[name] }),
  );
}
