/** Python in the caller's thread, for flowlink.mjs. This is a file of its own, in the folder of Pyodide's. */

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Call, Report } from "../../workers/protocol.ts";
import { hostFlowlink, LOCK_FILE } from "../../workers/python-host.ts";
import { Scheduler } from "../../workers/scheduler.ts";
import type { Cell } from "../puzzle/board.ts";
import { say } from "../words/say.ts";
import { pause } from "./pause.ts";

export type Reply = { result: unknown } | { refusal: string; cells: readonly Cell[] };

const FOLDER = new URL(".", import.meta.url);
const IS_ON_DISK = FOLDER.protocol === "file:";

const listeners = new Map<number, (report: Report) => void>();
let booting: Promise<Scheduler> | undefined;
let lastId = 0;

async function read(name: string): Promise<ArrayBuffer> {
  const url = new URL(name, FOLDER);
  if (IS_ON_DISK) return new Uint8Array(await (await import("node:fs/promises")).readFile(url)).buffer;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}

/** Python is beyond use, so every call fails and the next one boots another. */
function crash(cause: unknown): void {
  booting = undefined;
  for (const listener of [...listeners.values()]) listener({ failure: String(cause) });
}

async function boot(core: Uint8Array<ArrayBuffer>): Promise<Scheduler> {
  // Pyodide waits for ever for a file that fails, so they are tried here first. The browser's cache keeps them.
  const [flowlink] = await Promise.all(["flowlink.xz", "python_stdlib.zip", "pyodide.asm.wasm"].map(read));
  const indexURL = IS_ON_DISK ? (await import("node:url")).fileURLToPath(FOLDER) : FOLDER.href;
  const absent = () => Promise.reject(new RangeError());
  const host = await hostFlowlink(
    loadPyodide({ indexURL, lockFileContents: LOCK_FILE, createPyodideModule }),
    {
      flowlink: Promise.resolve(flowlink),
      core: async () => core.slice().buffer,
      restOfStdlib: absent,
      wheel: absent,
    },
  );
  return new Scheduler(host, { report: (id, report) => listeners.get(id)?.(report), pause, crash });
}

export function run(core: Uint8Array<ArrayBuffer>, call: Call, signal?: AbortSignal): Promise<Reply> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const id = ++lastId;
    booting ??= boot(core);
    const ready = booting;
    const forget = () => {
      listeners.delete(id);
      signal?.removeEventListener("abort", abort);
    };
    function abort() {
      forget();
      reject(signal?.reason);
      ready.then((scheduler) => scheduler.cancel(id)).catch(() => {});
    }
    signal?.addEventListener("abort", abort);
    listeners.set(id, (report) => {
      if ("progress" in report) return;
      forget();
      if ("result" in report) resolve(report);
      else if ("error" in report) resolve({ refusal: say(report.error.message), cells: report.error.cells });
      else if ("failure" in report)
        reject(new Error(report.failure.trim().split("\n").at(-1), { cause: report.failure }));
    });
    ready.then((scheduler) => listeners.has(id) && scheduler.add(id, call)).catch(crash);
  });
}
