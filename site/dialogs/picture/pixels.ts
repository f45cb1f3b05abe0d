/** Decoding a picture, and drawing parts of it. */

import { h, type Props } from "../../ui/dom.ts";
import type { Frame } from "../../view/camera.ts";
import { say } from "../../words/say.ts";
import { checkedFormat } from "./header.ts";
import { type Grid, projection } from "./quad.ts";

/** As in Python's reader, which needs no more. */
const WORKING_PIXELS = 3_000_000;
const DARK_INK = 140;
const WIDEST_CROP = 1400;
const GOLDEN_RATIO = 0x9e3779b1;

function context(width: number, height: number): CanvasRenderingContext2D {
  const found = h("canvas", { width, height }).getContext("2d", { willReadFrequently: true });
  if (!found) throw new Error(say("picture-no-memory"));
  return found;
}

/** Whether a picture is mostly transparent and the rest mostly dark, as a drawing meant for a white page is. */
function isInkAlone({ data }: ImageData): boolean {
  let [cover, light] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    cover += data[at + 3];
    light += Math.max(data[at], data[at + 1], data[at + 2]) * data[at + 3];
  }
  return cover < (255 * data.length) / 8 && light < DARK_INK * cover;
}

/** Upright, opaque and in sRGB. Throws if the file cannot be used. */
export async function decode(file: Blob): Promise<ImageData> {
  const format = await checkedFormat(file);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(say(format === "HEIC" ? "picture-file-heic" : "picture-file-damaged", { format }));
  });
  const scale = Math.min(1, Math.sqrt(WORKING_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.floor(side * scale)));
  const target = context(width, height);
  target.imageSmoothingQuality = "high";
  target.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  target.fillStyle = isInkAlone(target.getImageData(0, 0, width, height)) ? "white" : "black";
  target.globalCompositeOperation = "destination-over";
  target.fillRect(0, 0, width, height);
  return target.getImageData(0, 0, width, height);
}

/** Tells a picture from the few others that a user has corrected. */
export function digestOf({ width, height, data }: ImageData): string {
  let hash = 0;
  for (const pixel of new Uint32Array(data.buffer))
    hash = Math.imul(hash ^ (hash >>> 15) ^ pixel, GOLDEN_RATIO);
  return `${width}x${height}:${hash >>> 0}`;
}

function canvasOf(pixels: ImageData): HTMLCanvasElement {
  const target = context(pixels.width, pixels.height);
  target.putImageData(pixels, 0, 0);
  return target.canvas;
}

/** The whole picture, with whatever lies over it. */
export function sheetOf(pixels: ImageData, props: Props | null, ...over: Element[]): HTMLElement {
  const style = { "--ratio": pixels.width / pixels.height };
  return h("div", { ...props, class: "picture-sheet", style }, canvasOf(pixels), ...over);
}

/** What lies in a frame around a grid, square on. The frame is in cells. */
export function crop(pixels: ImageData, { corners, columns, rows }: Grid, frame: Frame): HTMLCanvasElement {
  const pitch = Math.hypot(corners[1][0] - corners[0][0], corners[1][1] - corners[0][1]) / columns;
  const scale = Math.min(Math.max(pitch, 24), WIDEST_CROP / Math.max(frame.width, frame.height));
  const cropped = new ImageData(Math.round(frame.width * scale), Math.round(frame.height * scale));
  const [from, to] = [pixels, cropped].map(({ data }) => new Uint32Array(data.buffer));
  const project = projection(corners);
  for (let index = 0; index < to.length; index++) {
    const across = frame.x + ((index % cropped.width) + 0.5) / scale;
    const down = frame.y + (Math.floor(index / cropped.width) + 0.5) / scale;
    const [x, y] = project(across / columns, down / rows);
    if (x >= 0 && x < pixels.width && y >= 0 && y < pixels.height)
      to[index] = from[Math.floor(y) * pixels.width + Math.floor(x)];
  }
  return canvasOf(cropped);
}
