/** Boots Pyodide from the site's own files, and runs the page's calls. */

import type { PyodideAPI } from "pyodide";
import { english } from "../site/words/message.ts";
import { speak } from "../site/words/say.ts";
import { bytesOf, type Download, download, reasonOf } from "./download.ts";
import type { Boot, FromPython, ToPython } from "./protocol.ts";
import { type Host, hostFlowlink, LOCK_FILE } from "./python-host.ts";
import { Scheduler } from "./scheduler.ts";
import { crash, listen, pause } from "./scope.ts";

/** Of the progress bar; the rest is the boot. */
const DOWNLOAD_SHARE = 0.9;
const CORE_RETRY_MS = 1000;

const post = (message: FromPython) => postMessage(message);

function progressOver(total: number): (count: number) => void {
  let arrived = 0;
  let shown = 0;
  return (count) => {
    arrived += count;
    const percent = Math.floor((100 * arrived) / total);
    if (percent === shown) return;
    shown = percent;
    post({ type: "loading", fraction: (DOWNLOAD_SHARE * percent) / 100 });
  };
}

async function asWasm(file: Download): Promise<Response> {
  const response = await file.response;
  const headers = { "Content-Type": "application/wasm" };
  const labelled = response.headers.get("Content-Type") === headers["Content-Type"];
  return labelled ? response : new Response(response.body, { headers });
}

/**
 * As it is imported, Pyodide decides whether to use wasm-gc, which crashes iOS 18 (WebKit bug 293113). An iPad
 * poses as a Mac but for its touch points, and a worker is not told those.
 */
async function startPyodide(maxTouchPoints: number): Promise<PyodideAPI> {
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  const { loadPyodide } = await import("pyodide");
  const { default: createPyodideModule } = await import("pyodide/pyodide.asm.mjs");
  return loadPyodide({ indexURL: "file:///pyodide/", lockFileContents: LOCK_FILE, createPyodideModule });
}

/** Pyodide fetches by fixed names, and after a failure it logs and waits for ever. This mends both. */
function bootPyodide(wasm: Download, stdlib: Download, maxTouchPoints: number): Promise<PyodideAPI> {
  const never = () => new Promise<never>(() => {});
  globalThis.fetch = async (url) => {
    if (String(url).endsWith("/pyodide.asm.wasm")) return asWasm(wasm).catch(never);
    if (String(url).endsWith("/python_stdlib.zip")) return stdlib.response.catch(never);
    throw new TypeError("Python has no network here.");
  };
  return new Promise((resolve, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) => {
      const result = instantiate(source, imports);
      result.catch(reject);
      return result;
    };
    Promise.all([wasm.done, stdlib.done]).catch(reject);
    startPyodide(maxTouchPoints).then(resolve, reject);
  });
}

function boot({ assets, maxTouchPoints, spoken }: Boot): Promise<Host> {
  if (spoken) speak(...spoken);
  const needed = [assets.pyodide, assets.stdlib, assets.flowlink];
  const onBytes = progressOver(needed.reduce((sum, asset) => sum + asset.bytes, 0));
  const [wasm, stdlib] = [download(assets.pyodide, onBytes), download(assets.stdlib, onBytes)];
  // Python boots without Flowlink, which can thus arrive meanwhile.
  const arrived = Promise.all([wasm.done, stdlib.done]);
  return hostFlowlink(bootPyodide(wasm, stdlib, maxTouchPoints), {
    flowlink: arrived.then(() => bytesOf(download(assets.flowlink, onBytes))),
    restOfStdlib: () => bytesOf(download(assets["stdlib-rest"])),
    core: () => bytesOf(download(assets.core)),
    wheel: async (name) => ({
      filename: assets[name].filename,
      content: await bytesOf(download(assets[name])),
    }),
  });
}

let host: Host;
let scheduler: Scheduler;

/** A call waits a little for a missing core, so that "try again" works at the first try. */
function coreRetried(): Promise<unknown> | undefined {
  const retry = host.retryCore();
  return retry && Promise.race([retry, new Promise((resolve) => setTimeout(resolve, CORE_RETRY_MS))]);
}

async function install(name: string): Promise<void> {
  try {
    await host.install(name);
  } catch (error) {
    post({ type: "missing", name, reason: reasonOf(error) });
  }
}

// The page sends no call before it has heard "ready".
listen<ToPython>(async (message) => {
  if (message.type === "cancel") return scheduler.cancel(message.id);
  if (message.type === "call") return scheduler.add(message.id, message.call, coreRetried());
  try {
    host = await boot(message);
  } catch (error) {
    return post({ type: "unavailable", reason: reasonOf(error) });
  }
  scheduler = new Scheduler(
    { start: host.start, install },
    {
      report: (id, report) => post({ type: "report", id, report }),
      pause,
      crash,
    },
  );
  post({ type: "ready", words: [...english].join("\n") });
});
