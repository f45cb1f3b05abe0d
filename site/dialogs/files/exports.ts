/** A board as a file. Python writes every format; the browser turns its SVG into a PNG. */

import type { Board, Solution } from "../../puzzle/board.ts";
import { encode } from "../../puzzle/code.ts";
import { call } from "../../runtime/python.ts";
import { h } from "../../ui/dom.ts";
import { say } from "../../words/say.ts";
import { withCode } from "./png.ts";

export interface Format {
  /** Its name in Python. */
  readonly writer: string;
  /** A message's id. */
  readonly label: string;
  readonly extension: string;
  readonly type: string;
  readonly holdsPaths?: boolean;
  /** For an address: the id of the words on a link to it. */
  readonly visit?: string;
}

export const FORMATS: readonly Format[] = [
  { writer: "json", label: "files-json", extension: "json", type: "application/json" },
  { writer: "text", label: "files-text", extension: "txt", type: "text/plain" },
  {
    writer: "puzzlink",
    label: "files-puzzlink",
    extension: "url.txt",
    type: "text/plain",
    visit: "files-puzzlink-visit",
  },
  {
    writer: "penpa",
    label: "files-penpa",
    extension: "url.txt",
    type: "text/plain",
    visit: "files-penpa-visit",
  },
  { writer: "pzprv3", label: "files-pzprv3", extension: "pzprv3.txt", type: "text/plain", holdsPaths: true },
  { writer: "adc", label: "files-adc", extension: "adc.txt", type: "text/plain" },
  { writer: "svg", label: "files-svg", extension: "svg", type: "image/svg+xml", holdsPaths: true },
  { writer: "svg", label: "files-png", extension: "png", type: "image/png", holdsPaths: true },
];

export interface Exported {
  readonly file: File;
  /** Null for a PNG. */
  readonly text: string | null;
  /** What the format leaves out. */
  readonly notes: readonly string[];
}

/** Phones refuse a larger canvas. */
const LONGEST_SIDE = 4096;

async function toPng(svg: string, board: Board): Promise<Blob> {
  const image = h("img", { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(2, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = h("canvas", {
    width: Math.round(image.width * scale),
    height: Math.round(image.height * scale),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error(say("files-no-png"));
  return withCode(blob, encode(board));
}

/** Rejects with an `InputError` if the format cannot hold the board's shape. */
export async function exportBoard(
  board: Board,
  { writer, extension, type }: Format,
  paths: Solution | null,
  signal: AbortSignal,
): Promise<Exported> {
  const { text, notes } =
    writer === "json"
      ? { text: JSON.stringify(board), notes: [] }
      : await call<{ text: string; notes: string[] }>(
          "formats.write",
          { board, format: writer, paths },
          { signal },
        );
  const stem = board.id?.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60) || `${board.width}x${board.height}`;
  const png = extension === "png";
  const file = new File([png ? await toPng(text, board) : `${text}\n`], `flowlink-${stem}.${extension}`, {
    type,
  });
  return { file, text: png ? null : text, notes };
}

export const visitLink = ({ visit }: Format, href: string | null): HTMLElement | null =>
  visit ? h("a", { class: "button", href, target: "_blank", rel: "noreferrer" }, say(visit)) : null;

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
