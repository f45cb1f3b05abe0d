/** Runs a Python script under Node as the site's worker would host it. Its job comes on standard input. */

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { hostFlowlink, LOCK_FILE } from "../workers/python-host.ts";

const job = JSON.parse(readFileSync(0, "utf8"));
const read = async (path: string) => new Uint8Array(readFileSync(path)).buffer;

try {
  const booting = loadPyodide({ stdLibURL: job.stdlib, lockFileContents: LOCK_FILE });
  const host = await hostFlowlink(booting, {
    flowlink: read(job.flowlink),
    restOfStdlib: () => read(job.rest),
    core: () => read(job.core),
    wheel: async (name) => ({
      filename: job.wheels[name].filename,
      content: await read(job.wheels[name].path),
    }),
  });
  for (const name of job.needs) await host.install(name);
  const pyodide = await booting;
  for (const [name, path] of Object.entries<string>(job.files))
    pyodide.FS.writeFile(name, readFileSync(path));
  const cpuTime = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
  const globals = pyodide.toPy({ __name__: "__pyodide__", _data: job.data, cpu_time: cpuTime });
  pyodide.runPython("import json as _json; data = _json.loads(_data)", { globals });
  pyodide.runPython(job.script, { globals, filename: "script.py" });
  writeFileSync(job.result, pyodide.runPython("_json.dumps(result)", { globals }));
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
