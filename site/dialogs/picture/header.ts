/** A file is measured by its header, so that a huge picture is refused before it is decoded. */

import { imageMeta } from "image-meta";
import { say } from "../../words/say.ts";

// As in Python's decoder.
const MEGABYTES = 50;
const MEGAPIXELS = 50;
const STRETCH = 50;
const FORMATS = ["png", "jpg", "gif", "webp", "bmp", "avif", "heic"];

function headerOf(bytes: ArrayBuffer) {
  try {
    return imageMeta(new Uint8Array(bytes));
  } catch {
    return null;
  }
}

/** The name of a picture's format. Throws unless the file is a picture within the limits. */
export async function checkedFormat(file: Blob): Promise<string> {
  if (file.size > MEGABYTES * 2 ** 20) throw new Error(say("picture-file-heavy", { most: MEGABYTES }));
  const { type = "", width = 0, height = 0 } = headerOf(await file.arrayBuffer()) ?? {};
  if (!FORMATS.includes(type)) throw new Error(say("picture-file-unknown"));
  if (width * height > MEGAPIXELS * 1e6) throw new Error(say("picture-file-large", { most: MEGAPIXELS }));
  if (Math.max(width / height, height / width) > STRETCH)
    throw new Error(say("picture-file-long", { most: STRETCH }));
  return type.toUpperCase();
}
