/** The share code in our own PNG files: a text chunk, which Python's `_read.py` knows too. */

import { crc32 } from "./crc.ts";

/** The signature and the header chunk, which must come first. */
const HEAD_BYTES = 33;
const SEARCHED_BYTES = 1 << 16;
/** A space ends the code, since the chunk's check value could pass for more of it. */
const CODE = /^.PNG.*?tEXtFlowlink\0(fl\d+-[\w-]+) /s;

function uint32(value: number): ArrayBuffer {
  const view = new DataView(new ArrayBuffer(4));
  view.setUint32(0, value);
  return view.buffer;
}

export function withCode(png: Blob, code: string): Blob {
  const typed = new TextEncoder().encode(`tEXtFlowlink\0${code} `);
  const chunk = [uint32(typed.length - 4), typed, uint32(crc32(typed))];
  return new Blob([png.slice(0, HEAD_BYTES), ...chunk, png.slice(HEAD_BYTES)], { type: png.type });
}

/** Empty if the picture carries none. */
export async function codeIn(picture: Blob): Promise<string> {
  const head = await picture.slice(0, SEARCHED_BYTES).arrayBuffer();
  return CODE.exec(new TextDecoder("latin1").decode(head))?.[1] ?? "";
}
