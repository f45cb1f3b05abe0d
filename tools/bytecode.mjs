// Compile a zip of Python sources with Pyodide's own Python, whose bytecode no other version can write.
// Usage: node bytecode.mjs SOURCES.zip OUT.zip OPTIMIZE [STDLIB.zip]

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [sources, out, optimize, stdLibURL] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0" } });
pyodide.FS.writeFile("/sources.zip", readFileSync(sources));
try {
  pyodide.runPython(`
import importlib.util, marshal, zipfile

# Flag 1 with no hash: there is no source to compare with, and no date to differ between builds.
header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
with zipfile.ZipFile("/sources.zip") as sources, zipfile.ZipFile("/out.zip", "w") as out:
    for name in sources.namelist():
        content = sources.read(name)
        if name.endswith(".py"):
            # Pyodide reads its own docstrings while it boots.
            level = 0 if name.startswith(("pyodide/", "_pyodide/")) else ${Number(optimize)}
            code = compile(content, name, "exec", dont_inherit=True, optimize=level)
            name, content = name + "c", header + marshal.dumps(code)
        out.writestr(name, content)
`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
writeFileSync(out, pyodide.FS.readFile("/out.zip"));
