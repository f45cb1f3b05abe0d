/** Pyodide with Flowlink in it. The same in a browser's worker and under Node. */

import "words:python";
import type { PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { say } from "../site/words/say.ts";
import { Core } from "./core.ts";
import type { Call, WheelName } from "./protocol.ts";

/** Where the files come from. */
export interface Files {
  /** A zip in xz, as is the rest of the standard library. */
  flowlink: Promise<ArrayBuffer>;
  core(): Promise<ArrayBuffer>;
  /** The modules that Python did not boot with. */
  restOfStdlib(): Promise<ArrayBuffer>;
  wheel(name: WheelName): Promise<{ filename: string; content: ArrayBuffer }>;
}

/** A running `flowlink._bridge.call`. */
export interface Task {
  next(): IteratorResult<string>;
  close(): void;
  destroy(): void;
}

export interface Host {
  /** Throws if Python itself is beyond use. */
  start(call: Call): Task;
  /** Provide what a task has asked for. After a failure, the next request tries again. */
  install(name: string): Promise<void>;
  /** Try again to load the core; nothing if it is there already. Never rejects. */
  retryCore(): Promise<void> | undefined;
}

/** Pyodide's own packages are not shipped, so their long list is not either. */
export const LOCK_FILE = JSON.stringify({ info, packages: {} });

const SITE_PACKAGES = "import site; site.getsitepackages()[0]";
const UNPACK = `
import lzma, pathlib
lambda packed, path: pathlib.Path(path).write_bytes(lzma.decompress(packed.to_bytes()))
`;
const ADD_TO_STDLIB = `
import sys, zipfile
stdlib = next(path for path in sys.path if path.endswith(".zip"))
with zipfile.ZipFile("/tmp/rest.zip") as rest, zipfile.ZipFile(stdlib, "a") as whole:
    for name in rest.namelist():
        whole.writestr(name, rest.read(name))
`;
/** Only with the rest of the standard library: it imports `importlib.metadata`. */
const LOOK_AGAIN = "import importlib; importlib.invalidate_caches()";
/** Python imports from the wheel as it is, which takes no module that it did not boot with. */
const ADD_DECODER = 'import sys; sys.path.append("/decoder.zip")';
const START = `
import sys
sys.path.append("/flowlink.zip")
from flowlink._bridge import call
lambda method, params, data=None: call(method, params, data and data.to_bytes())
`;

/** Remembers success, and forgets failure. */
function untilDone(attempt: () => Promise<void>): () => Promise<void> {
  let current: Promise<void> | undefined;
  return () => {
    current ??= attempt().catch((error) => {
      current = undefined;
      throw error;
    });
    return current;
  };
}

export async function hostFlowlink(booting: Promise<PyodideAPI>, files: Files): Promise<Host> {
  let core: WebAssembly.Module | undefined;
  const compileCore = untilDone(async () => {
    core = await WebAssembly.compile(await files.core());
  });
  const loadCore = () => compileCore().catch(() => {});
  const [pyodide, flowlink] = await Promise.all([booting, files.flowlink, loadCore()]);

  pyodide.registerJsModule("flowlink_host", {
    say: (message: string) => say(JSON.parse(message)),
    new_core() {
      if (!core) throw new Error("core.wasm could not be loaded");
      return new Core(new WebAssembly.Instance(core));
    },
  });
  const extractDir = pyodide.runPython(SITE_PACKAGES);
  const unpack = pyodide.runPython(UNPACK);
  unpack(flowlink, "/flowlink.zip");
  const start = pyodide.runPython(START);

  const installStdlib = untilDone(async () => {
    unpack(await files.restOfStdlib(), "/tmp/rest.zip");
    pyodide.runPython(ADD_TO_STDLIB + LOOK_AGAIN);
    pyodide.FS.unlink("/tmp/rest.zip");
  });

  const installPysat = untilDone(async () => {
    const fetching = (["micropip", "six", "python-sat"] as const).map((name) => files.wheel(name));
    const [[micropip, ...wheels]] = await Promise.all([Promise.all(fetching), installStdlib()]);
    pyodide.unpackArchive(micropip.content, "zip", { extractDir });
    for (const { filename, content } of wheels)
      pyodide.FS.writeFile(`/tmp/${filename}`, new Uint8Array(content));
    const urls = JSON.stringify(wheels.map(({ filename }) => `emfs:/tmp/${filename}`));
    pyodide.runPython(LOOK_AGAIN);
    await pyodide.runPythonAsync(`import micropip; await micropip.install(${urls}, deps=False)`);
    for (const { filename } of wheels) pyodide.FS.unlink(`/tmp/${filename}`);
  });

  const installDecoder = untilDone(async () => {
    const { content } = await files.wheel("webencodings");
    pyodide.FS.writeFile("/decoder.zip", new Uint8Array(content));
    pyodide.runPython(ADD_DECODER);
  });
  const installers = new Map([
    ["stdlib", installStdlib],
    ["python-sat", installPysat],
    ["webencodings", installDecoder],
  ]);

  return {
    start: ({ method, params, data }) => start(method, params, data),
    install: (name) => installers.get(name)?.() ?? Promise.reject(new RangeError(`No ${name} here.`)),
    retryCore: () => (core ? undefined : loadCore()),
  };
}
