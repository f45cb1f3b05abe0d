/** A picture's size, read from its header, so that a huge one is refused before it is decoded. */

export const MAX_BYTES = 50 * 1024 * 1024;
export const MAX_PIXELS = 50_000_000;

/** A file that cannot be opened as a picture. The message is for the user. */
export class PictureError extends Error {}

export const DAMAGED = "The picture is damaged or incomplete, so it cannot be opened.";

type Size = readonly [width: number, height: number];

function textAt(view: DataView, at: number, length: number): string {
  const end = Math.min(at + length, view.byteLength);
  return String.fromCharCode(...Array.from({ length: end - at }, (_, index) => view.getUint8(at + index)));
}

function jpegSize(view: DataView): Size {
  for (let at = 2; ; ) {
    const marker = view.getUint8(at + 1);
    const startsFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (view.getUint8(at) !== 0xff || marker === 0xff) at++;
    else if (startsFrame) return [view.getUint16(at + 7), view.getUint16(at + 5)];
    else at += 2 + view.getUint16(at + 2);
  }
}

function webpSize(view: DataView): Size {
  const bits = (at: number, shift: number, count: number) =>
    (view.getUint32(at, true) >>> shift) % 2 ** count;
  const kind = textAt(view, 12, 4);
  if (kind === "VP8X") return [bits(24, 0, 24) + 1, bits(26, 8, 24) + 1];
  if (kind === "VP8L") return [bits(21, 0, 14) + 1, bits(21, 14, 14) + 1];
  return [bits(26, 0, 14), bits(26, 16, 14)];
}

/** AVIF and HEIC list a size for each tile and thumbnail too; the picture's is the largest. */
function boxedSize(view: DataView): Size {
  let largest: Size = [0, 0];
  for (let at = 0; at < Math.min(view.byteLength - 16, 1 << 18); at++) {
    if (view.getUint8(at) !== 0x69 || textAt(view, at, 4) !== "ispe") continue;
    const size = [view.getUint32(at + 8), view.getUint32(at + 12)] as const;
    if (size[0] * size[1] > largest[0] * largest[1]) largest = size;
  }
  return largest;
}

const FORMATS: readonly (readonly [RegExp, (view: DataView) => Size])[] = [
  [/^\x89PNG/, (view) => [view.getUint32(16), view.getUint32(20)]],
  [/^\xff\xd8\xff/, jpegSize],
  [/^GIF8[79]a/, (view) => [view.getUint16(6, true), view.getUint16(8, true)]],
  [/^RIFF.{4}WEBP/s, webpSize],
  [/^BM.{4}\0{4}/s, (view) => [view.getInt32(18, true), Math.abs(view.getInt32(22, true))]],
  [/^.{4}ftyp(avi[fs]|hei[cxms]|hev[cx]|m[is]f1)/s, boxedSize],
];

export function sizeOf(bytes: ArrayBuffer): Size {
  const view = new DataView(bytes);
  const format = FORMATS.find(([magic]) => magic.test(textAt(view, 0, 16)));
  if (!format) throw new PictureError("The file is not a picture that can be read. Use PNG, JPEG or WebP.");
  try {
    return format[1](view);
  } catch {
    throw new PictureError(DAMAGED);
  }
}

/** Throws a `PictureError` unless the file is a picture within the limits. */
export async function checkHeader(file: Blob): Promise<void> {
  if (file.size > MAX_BYTES)
    throw new PictureError("The picture is over 50 MB. A screenshot is much smaller.");
  const [width, height] = sizeOf(await file.arrayBuffer());
  if (width * height > MAX_PIXELS)
    throw new PictureError("The picture is over 50 megapixels. A screenshot is much smaller.");
}
