// Run a step of the build in Pyodide's own Python, whose bytecode no other version can read or write.
// The step finds the job's `data` and `files`, and writes the file "result".

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const { step, data, files, stdLibURL, result } = JSON.parse(readFileSync(0, "utf8"));
// The columns of tracebacks are a fifth of the bytecode, and no use without the sources.
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
for (const [name, path] of Object.entries(files)) pyodide.FS.writeFile(name, readFileSync(path));
try {
  pyodide.runPython(readFileSync(step, "utf8"));
  pyodide.globals.get("main").callKwargs(data);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
writeFileSync(result, pyodide.FS.readFile("result"));
