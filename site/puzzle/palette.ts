/** The letter, colour and colour name of each pair. Python's palette gives the same values. */

import { type Message, message } from "../words/message.ts";
import { say } from "../words/say.ts";
import type { Board } from "./board.ts";
import { colourName } from "./colour-names.ts";

/** The game's sixteen colours, in its order. */
export const GAME_COLOURS: readonly (readonly [name: string, colour: string])[] = [
  ["red", "#ff0000"],
  ["green", "#008d00"],
  ["blue", "#0c29fe"],
  ["yellow", "#eae000"],
  ["orange", "#fb8900"],
  ["cyan", "#00ffff"],
  ["magenta", "#ff0ac9"],
  ["maroon", "#a52a2a"],
  ["purple", "#800080"],
  ["white", "#ffffff"],
  ["grey", "#9f9fbd"],
  ["lime", "#00ff00"],
  ["tan", "#a18a51"],
  ["dark blue", "#09199f"],
  ["teal", "#008080"],
  ["pink", "#ff7cec"],
];

/** The pair of a pipe whose colour is not known. */
export const NO_PAIR = -1;

const GOLDEN_ANGLE = 137.508;
const LIGHTNESS = [0.72, 0.55, 0.38];
const SATURATION = 0.7;

/** Where a pair's label is shown; or `numbers`, in black on white with no colours. */
export type Letters = "none" | "dots" | "pipes" | "numbers";

type Names = Pick<Board, "labels" | "colours">;

/** A to Z, then the pair's number counted from 1. */
export function defaultLabel(pair: number): string {
  return pair < 26 ? String.fromCharCode(65 + pair) : String(pair + 1);
}

/** The game's colour, then hues a golden angle apart at three lightnesses, as `#rrggbb`. */
export function defaultColour(pair: number): string {
  if (pair < GAME_COLOURS.length) return GAME_COLOURS[pair][1];
  const extra = pair - GAME_COLOURS.length;
  const hue = (200 + extra * GOLDEN_ANGLE) % 360;
  const lightness = LIGHTNESS[extra % 3];
  const reach = SATURATION * Math.min(lightness, 1 - lightness);
  const channels = [0, 8, 4].map((offset) => {
    const turn = (offset + hue / 30) % 12;
    return lightness - reach * Math.max(-1, Math.min(turn - 3, 9 - turn, 1));
  });
  return `#${channels
    .map((channel) =>
      Math.round(channel * 255)
        .toString(16)
        .padStart(2, "0"),
    )
    .join("")}`;
}

export function labelOf(board: Names, pair: number): string {
  return board.labels?.[pair] ?? defaultLabel(pair);
}

export function colourOf(board: Names, pair: number): string {
  return board.colours?.[pair] ?? defaultColour(pair);
}

/** A dot in a sentence: "A (red)", or its label alone if its colour has no name. */
export function dotOf(label: string, colour: string): Message | string {
  const name = colourName(colour);
  return name ? message("name-dot", { label, colour: name }) : label;
}

export const dotName = (label: string, colour: string) => say("words-plain", { text: dotOf(label, colour) });

/** The board in black and white. A pair's number is its label if all are numbers, else its place from 1. */
export function numbered(board: Board): Board {
  const own = board.labels?.length && board.labels.every((label) => /^\d+$/.test(label));
  const labels = board.pairs.map((_, pair) => (own ? labelOf(board, pair) : String(pair + 1)));
  return { ...board, labels, colours: labels.map(() => "#000000") };
}

export function pairName(board: Names, pair: number): string {
  return dotName(labelOf(board, pair), colourOf(board, pair));
}

/** Relative luminance of `#rrggbb`, from 0 to 1. */
export function luminance(colour: string): number {
  const linear = (at: number) =>
    ((Number.parseInt(colour.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5);
}

/** Black or white, for a bold letter on a colour. */
export function inkOn(colour: string): string {
  return luminance(colour) > 0.22 ? "#000000" : "#ffffff";
}

export const dotStyle = (colour: string) => ({ background: colour, color: inkOn(colour) });
