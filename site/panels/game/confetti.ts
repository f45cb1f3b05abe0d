/** For a special win: the game's colours fall past the screen. They take no tap, and leave nothing. */

import { defaultColour } from "../../puzzle/palette.ts";
import { h, prefersReducedMotion } from "../../ui/dom.ts";

const PIECES = 72;
const COLOURS = 7;
const FALL_MS = 1800;
const SPREAD_MS = 900;

export function confetti(): void {
  if (prefersReducedMotion()) return;
  const sky = document.body.appendChild(h("div", { class: "game-confetti", "aria-hidden": true }));
  for (let piece = 0; piece < PIECES; piece++) {
    const style = { left: `${100 * Math.random()}%`, background: defaultColour(piece % COLOURS) };
    const landed = `translate(${30 * Math.random() - 15}vw, 110vh) rotate(${4 * Math.random() - 2}turn)`;
    const timing = { duration: FALL_MS, delay: SPREAD_MS * Math.random(), easing: "ease-in" };
    sky.appendChild(h("span", { style })).animate({ transform: ["none", landed] }, timing);
  }
  setTimeout(() => sky.remove(), FALL_MS + SPREAD_MS);
}
