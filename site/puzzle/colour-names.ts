/** What a player would call a colour. Python's palette gives the same names. */

import { type Message, message } from "../words/message.ts";

/** Up to each hue: the names of a strong, a dark and a pale colour, and the value below which it is dark. */
const HUES = [
  [14, "red", "maroon", "pink", 180],
  [46, "orange", "brown", "tan", 180],
  [72, "yellow", "olive", "cream", 160],
  [160, "lime", "green", "light-green", 215],
  [192, "cyan", "teal", "cyan", 180],
  [212, "light-blue", "blue", "light-blue", 200],
  [256, "blue", "dark-blue", "light-blue", 180],
  [286, "purple", "purple", "lilac", 180],
  [322, "magenta", "purple", "pink", 180],
  [344, "pink", "maroon", "pink", 180],
  [360, "red", "maroon", "pink", 180],
] as const;
const [BLACK_BELOW, PALE_FROM, WHITE_FROM] = [40, 140, 215];
/** Saturations, in percent. */
const [GREY_BELOW, PALE_BELOW] = [20, 55];

function hueOf(red: number, green: number, blue: number): number {
  const value = Math.max(red, green, blue);
  const turn = (difference: number) => Math.floor((60 * difference) / (value - Math.min(red, green, blue)));
  if (value === red) return (360 + turn(green - blue)) % 360;
  return value === green ? 120 + turn(blue - red) : 240 + turn(red - green);
}

/** Black is the ink of numbered pairs, and has no name. */
export function colourName(colour: string): Message | null {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  const value = Math.max(red, green, blue);
  if (value < BLACK_BELOW) return null;
  const saturation = Math.floor((100 * (value - Math.min(red, green, blue))) / value);
  if (saturation < GREY_BELOW) return message(value >= WHITE_FROM ? "colour-white" : "colour-grey");
  const [[, strong, dark, pale, darkBelow]] = HUES.filter(([end]) => hueOf(red, green, blue) < end);
  const isPale = saturation < PALE_BELOW && value >= PALE_FROM;
  return message(`colour-${isPale ? pale : value < darkBelow ? dark : strong}`);
}
