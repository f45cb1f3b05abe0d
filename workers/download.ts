/** Fetch one of the site's files, or fail with a reason: never wait for ever. */

import type { Asset, Reason } from "./protocol.ts";

const STALL_MS = 30_000;

// The Python worker replaces the global.
const realFetch = globalThis.fetch.bind(globalThis);

class DownloadError extends Error {}

const failure = (cause: Reason) => new DownloadError(String(cause), { cause });

/** Why a file could not be used. The browser's own words go to the console. */
export function reasonOf(error: unknown): Reason {
  if (error instanceof DownloadError) return error.cause as Reason;
  console.warn(error);
  return "start";
}

function lost(error: unknown): never {
  throw error instanceof DownloadError ? error : failure("connection");
}

export interface Download {
  /** Unread, so that the browser can compile it as it arrives and keep the compiled code. */
  readonly response: Promise<Response>;
  /** Settles when the whole file has arrived. */
  readonly done: Promise<void>;
}

async function open({ url }: Asset, signal: AbortSignal): Promise<Response> {
  const response = await realFetch(url, { signal });
  if (!response.ok) throw failure(response.status);
  return response;
}

const unpacked = ({ body }: Response) => new Response(body?.pipeThrough(new DecompressionStream("gzip")));

export function download(asset: Asset, onBytes?: (count: number) => void): Download {
  const abort = new AbortController();
  const watch = () => setTimeout(() => abort.abort(failure("stalled")), STALL_MS);
  let timer = watch();
  const response = open(asset, abort.signal).catch(lost);
  const count = async (copy: Response) => {
    const reader = copy.body?.getReader();
    let total = 0;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      clearTimeout(timer);
      timer = watch();
      total += part.value.length;
      onBytes?.(part.value.length);
    }
    // A captive portal, or a host that answers every address with its front page.
    if (total !== asset.bytes) throw failure("damaged");
  };
  const done = response.then((whole) => count(whole.clone()).catch(lost)).finally(() => clearTimeout(timer));
  return { response: asset.gzipped ? response.then(unpacked) : response, done };
}

export async function bytesOf({ response, done }: Download): Promise<ArrayBuffer> {
  const [whole] = await Promise.all([response, done]);
  return whole.arrayBuffer();
}
